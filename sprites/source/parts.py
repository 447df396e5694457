"""Shapes shared by every card. A card is 250 by 350.

SDL's SVG loader draws no <text>, <use>, pattern or clip path, so letters are paths and repeats
are written out.
"""

import re

WIDTH, HEIGHT = 250, 350
PAPER, RIM, LINE, GOLD, DEEP_GOLD = "#fdfaf2", "#bdb6a4", "#221f2b", "#e6b64c", "#b5852a"
CRIMSON, NAVY, TEAL, SKIN, SILVER = "#b92b34", "#24426f", "#1f7773", "#f8dfc2", "#dfe3e8"
# The four-colour option swaps these two inks, so nothing else may use them.
BLACK_INK, RED_INK = "#17171f", "#c8202f"
INK = {"spades": BLACK_INK, "clubs": BLACK_INK, "diamonds": RED_INK, "hearts": RED_INK}

# Each suit fills a box from -50 to 50.
PIPS = {
    "spades": "M0-52C10-32 44-14 44 11C44 36 15 41 4 23C5 36 9 45 18 51H-18C-9 45-5 36-4 23"
    "C-15 41-44 36-44 11C-44-14-10-32 0-52Z",
    "hearts": "M0 50C-10 28-46 6-46-21C-46-52-8-55 0-25C8-55 46-52 46-21C46 6 10 28 0 50Z",
    "diamonds": "M0-53Q17-24 41 0Q17 24 0 53Q-17 24-41 0Q-17-24 0-53Z",
    "clubs": "M-10-7A23 23 0 1 1 10-7A23 23 0 1 1 4 21C5 36 9 45 18 51H-18C-9 45-5 36-4 21"
    "A23 23 0 1 1-10-7Z",
}
# The indices, as strokes in a box from -12 to 12 across and 0 to 36 down.
LETTERS = {
    "A": "M-12 36L0 0L12 36M-7.5 25H7.5",
    "2": "M-10 9C-10-3 10-3 10 9C10 19-8 25-10 36H11",
    "3": "M-9 0H9L-2 14C15 13 14 37-1 36.5C-5 36.5-8 35-10 32",
    "4": "M6 36V0L-12 26H12",
    "5": "M9 0H-7L-9 16C0 10 11 14 11 25C11 37-3 39-10 32",
    "6": "M6 0C-4 2-10.5 12-10.5 25A10.5 11.5 0 0 0 10.5 25A10.5 11 0 0 0-10.5 25",
    "7": "M-11 0H11C4 11-1 22-3 36",
    "8": "M0 16.5A9 8.5 0 0 1 0-.5A9 8.5 0 0 1 0 16.5A10.5 10 0 0 0 0 36.5A10.5 10 0 0 0 0 16.5Z",
    "9": "M-6 36C4 34 10.5 24 10.5 11A10.5 11.5 0 0 0-10.5 11A10.5 11 0 0 0 10.5 11",
    "10": "M-16 4L-11.5 0V36M-1.5 11C-1.5-4 15.5-4 15.5 11V25C15.5 40-1.5 40-1.5 25Z",
    "J": "M-1 0H8V25C8 40-10 40-10 27",
    "Q": "M-11.5 14C-11.5-5 11.5-5 11.5 14V21C11.5 40-11.5 40-11.5 21ZM2 26L13 39",
    "K": "M-9 0V36M10 0L-9 22M-2 15L11 36",
}


def _trimmed(path: str) -> str:
    """Without a Z where an outline is back at its start: the loader is slow on a line of no length.

    It looks the same, as fills close by themselves, and ends are as round as corners.
    """

    def trim(outline: re.Match[str]) -> str:
        numbers = [float(n) for n in re.findall(r"-?[\d.]+", outline[1])]
        ends_at_a_point = re.search(r"[LCQSA][^A-Za-z]*$", outline[1])
        return outline[1] if ends_at_a_point and numbers[:2] == numbers[-2:] else outline[0]

    return re.sub(r"(M[^MZ]*)Z", trim, path)


def shape(path: str, fill: str = "none", stroke: str = LINE, width: float = 1.5) -> str:
    return f'<path d="{_trimmed(path)}" fill="{fill}" stroke="{stroke}" stroke-width="{width:g}"/>'


def patch(path: str, fill: str) -> str:
    return f'<path d="{_trimmed(path)}" fill="{fill}"/>'


def dot(x: float, y: float, r: float, fill: str, stroke: str = "none", width: float = 1.2) -> str:
    """Not a <circle>, which the loader ends with such a line."""
    half = f"a{r:g} {r:g} 0 0 0"
    return shape(f"M{x - r:g} {y:g}{half} {2 * r:g} 0{half} {-2 * r:g} 0", fill, stroke, width)


def box(inset: float, radius: float, fill: str, stroke: str = "none", width: float = 1) -> str:
    size = f'width="{WIDTH - 2 * inset:g}" height="{HEIGHT - 2 * inset:g}" rx="{radius:g}"'
    paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{width:g}"'
    return f'<rect x="{inset:g}" y="{inset:g}" {size} {paint}/>'


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{body}</g>'


def flipped(body: str) -> str:
    return f'<g transform="scale(-1 1)">{body}</g>'


def mirrored(body: str) -> str:
    return body + flipped(body)


def both_ways(body: str) -> str:
    return body + placed(body, WIDTH, HEIGHT, turn=180)


def pip(suit: str, x: float, y: float, size: float, turn: float = 0, fill: str = "") -> str:
    return placed(patch(PIPS[suit], fill or INK[suit]), x, y, size / 100, turn)


def svg(body: str, width: int = WIDTH, height: int = HEIGHT) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g>\n</svg>\n'
    )


def card(body: str) -> str:
    return svg(box(0.75, 16, PAPER, RIM, 1.5) + body)


def index(letter: str, suit: str) -> str:
    mark = placed(shape(LETTERS[letter], stroke=INK[suit], width=6), 26, 17)
    return both_ways(mark + pip(suit, 26, 78, 31))
