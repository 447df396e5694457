"""Small drawings are SVG in a square from -50 to 50. The canvas replaces INK with a colour."""

from functools import lru_cache

from game.ui.drawing.theme import CHIPS, INKS, Ink

TALLEST_PILE = 7


def _line(path: str, width: float = 13) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="INK" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _solid(path: str) -> str:
    return f'<path d="{path}" fill="INK"/>'


def disc(colour: str, radius: float = 50, opacity: float = 1) -> str:
    return f'<circle r="{radius}" fill="{colour}" fill-opacity="{opacity}"/>'


def ring(width: float, radius: float = 49, opacity: float = 1) -> str:
    return (
        f'<circle r="{radius - width / 2}" fill="none" stroke="INK" stroke-width="{width}" '
        f'stroke-opacity="{opacity}"/>'
    )


def _turned(body: str, *turns: float) -> str:
    return "".join(f'<g transform="rotate({turn})">{body}</g>' for turn in turns)


TICK = _line("M-34 4L-10 28L34-26")
CROSS = _line("M-27-27L27 27M27-27L-27 27")
PLUS = _line("M-36 0H36M0-36V36")
LEAVE = ring(6, 44) + _line("M-18 0H18", 8)
EQUALS = _line("M-30-16H30M-30 16H30")
_STAR = "M0-45L12-15L45-14L20 7L28 39L0 21L-28 39L-20 7L-45-14L-12-15Z"
STAR, EMPTY_STAR = _solid(_STAR), _line(_STAR, 7)
SCISSORS = _line("M-24-46L14 16M24-46L-14 16", 10) + _line(
    "M-10 30a15 15 0 1 0 0 1M40 30a15 15 0 1 0 0 1", 9
)
SWAP = _line("M-40-20H40M18-42L40-20L18 2M40 22H-40M-18 0L-40 22L-18 44", 11)
BOOKMARK = _solid("M-30-50H30V48L0 22L-30 48Z")
STEPS = _line("M-42 40H-16V12H12V-16H40V-42", 10)
LOCK = _line("M-18-6V-22A18 18 0 0 1 18-22V-6", 10) + _solid("M-32-6H32V44H-32Z")
DECK = _line("M-42-26H12V46H-42ZM-16-30V-46H40V26H16", 7)
SPARK = _solid("M0-50Q6-6 50 0Q6 6 0 50Q-6 6-50 0Q-6-6 0-50Z")
HELP = ring(7) + _line("M-14-12C-14-31 15-31 15-13C15-1 0-3 0 9M0 26V26.5", 8)
GEAR = ring(17, 35) + _turned(_solid("M-10-30L-7-48H7L10-30Z"), *range(0, 360, 45))
SILENT = _solid("M-46-15H-28L-4-38V38L-28 15H-46Z") + _line("M14-14L42 14M42-14L14 14", 8)
GRID = _line("M-42-42H42V42H-42ZM-14-42V42M14-42V42M-42-14H42M-42 14H42", 7)
ARROWS = {
    name: _turned(_line("M0 38V-38M-26-12L0-38L26-12", 11), turn)
    for name, turn in (("Up", 0), ("Right", 90), ("Down", 180), ("Left", 270))
}


@lru_cache(maxsize=3)
def medal(stars: int) -> str:
    """Returns the SVG of a medal on its ribbon, with one to three stars on it."""
    size, ribbon = (
        (0.5, 0.3, 0.23)[stars - 1],
        '<path d="M-30-50H-6L0-36L6-50H30L12-12H-12Z" fill="#b92b34"/>',
    )
    marks = "".join(
        f'<path d="{_STAR}" '
        f'transform="translate({(n - (stars - 1) / 2) * size * 84} 0) scale({size})"/>'
        for n in range(stars)
    )
    face = f'<circle r="35" fill="INK"/><g fill="{INKS[Ink.BLACK]}" fill-opacity=".75">{marks}</g>'
    return f'{ribbon}<g transform="translate(0 14)">{face}</g>'


@lru_cache(maxsize=2)
def dots(count: int) -> str:
    """Returns the SVG of an upright line of `count` dots, which must be at least two."""
    step = 90 / (count - 1)
    return _line("".join(f"M0 {n * step - 45}v0.1" for n in range(count)), step / 3)


@lru_cache(maxsize=8)
def chip(value: int) -> str:
    spot = _solid("M-5-47H5Q7-47 7-45V-38Q7-36 5-36H-5Q-7-36-7-38V-45Q-7-47-5-47")
    marks = _turned(spot, *range(0, 360, 45)) + ring(2, 35, 0.55)
    return (
        disc("#000", 49.5, 0.55) + disc(CHIPS[value], 47.5) + marks.replace("INK", INKS[Ink.CREAM])
    )


def chips_for(amount: int) -> list[int]:
    """Returns the values of the fewest chips that make `amount`, largest first.

    The list is cut off at TALLEST_PILE chips.
    """
    values = []
    for value in CHIPS:
        values += [value] * min(amount // value, TALLEST_PILE)
        amount %= value
    return values[:TALLEST_PILE]


@lru_cache(maxsize=32)
def pile(amount: int, in_hundreds: bool = False) -> str:
    """Returns the SVG of a pile of chips worth `amount`, seen from the side.

    With `in_hundreds`, an amount over 100 is a token heap, and only its height follows the amount.
    """
    layers, values = [], chips_for(amount)
    if in_hundreds and amount > 100:
        values = [100, 500, 100, 50, 100, 500, 50][: 1 + amount // 250]
    for n, value in enumerate(values):
        y = 4 * len(values) - 8 * n - 8
        layers.append(
            f'<path d="M-42 {y}v8a42 20 0 0 0 84 0v-8Z" fill="{CHIPS[value]}" '
            'stroke="#000" stroke-opacity=".6" stroke-width="1.5"/>'
            f'<path d="M-42 {y + 4}a42 20 0 0 0 84 0" fill="none" stroke="{INKS[Ink.CREAM]}" '
            f'stroke-width="5" stroke-dasharray="0 {4 + n % 2 * 9} 9 8"/>'
        )
        if n == len(values) - 1:
            layers.append(f'<g transform="translate(0 {y}) scale(.86 .42)">{chip(value)}</g>')
    return "".join(layers)
