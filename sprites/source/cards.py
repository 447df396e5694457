"""The number cards, the aces, the back and the icon."""

from game import Rank
from sprites.source.courts import court
from sprites.source.parts import (
    BLACK_INK,
    DEEP_GOLD,
    GOLD,
    INK,
    LETTERS,
    PAPER,
    PIPS,
    both_ways,
    box,
    card,
    dot,
    index,
    mirrored,
    patch,
    pip,
    placed,
    shape,
    svg,
)

RANKS = [rank.name.lower() for rank in Rank if rank is not Rank.COMPOSITE]
MARKS = dict(zip(RANKS, LETTERS, strict=True))
# Each back's ground, its deeper shade, the colour of its pattern, and the pattern.
BACKS = {
    "wine": ("#7d1d2c", "#57121e", "#a5443f", "M{} {}q2 8 10 10q-8 2-10 10q-2-8-10-10q8-2 10-10"),
    "navy": ("#24426f", "#172c4d", "#44689c", "M{} {}m-10 18q10-26 20 0q-10-14-20 0"),
    "onyx": ("#26242b", "#121115", "#55492f", "M{} {}l10 10l-10 10l-10-10Zm0 4l-6 6l6 6l6-6Z"),
}
# These are earned. Each also has a centre of its own: a petal, and how many go round.
EARNED_BACKS = {
    "jade": (
        ("#0f5c5a", "#083c3b", "#2c8580", "M{} {}m-9 19q-2-18 18-18q2 18-18 18"),
        ("M0-14C26-20 22-46 0-55C8-40-14-30 0-14Z", 7),
    ),
    "amethyst": (
        ("#4b2a73", "#301850", "#7450a3", "M{} {}m0 1l8 5v8l-8 5l-8-5v-8Z"),
        ("M0-14L15-38L0-56L-15-38ZM0-14V-56M-15-38H15", 6),
    ),
    "copper": (
        ("#7a3b1c", "#522410", "#a8613a", "M{} {}m-10 12l10-9l10 9v5l-10-9l-10 9Z"),
        ("M-4-16L-9-44A10 10 0 1 1 9-44L4-16Z", 10),
    ),
    "sun": (
        (
            "#1c1a38",
            "#0e0c22",
            "#8a7036",
            "M{} {}m0 4l1.5 4.5l4.5 1.5l-4.5 1.5l-1.5 4.5l-1.5-4.5l-4.5-1.5l4.5-1.5Z",
        ),
        ("M-6-18C-9-32 6-38 0-57C14-38 0-32 6-18Z", 12),
    ),
    "frost": (
        ("#2f5d7e", "#1c3d56", "#6594b5", "M{} {}m-1 2h2v7h7v2h-7v7h-2v-7h-7v-2h7Z"),
        ("M0-16V-56M-12-42L0-32L12-42M-8-52L0-45L8-52", 6),
    ),
}
ROSE = "M0-16C12-26 9-42 0-52C-9-42-12-26 0-16Z", 8


def _columns(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (-1, 1)]


# Across from -1 to 1, and down from -1 to 1.
LAYOUTS: dict[str, list[tuple[float, float]]] = {
    "two": [(0, -1), (0, 1)],
    "three": [(0, -1), (0, 0), (0, 1)],
    "four": _columns(-1, 1),
    "five": [*_columns(-1, 1), (0, 0)],
    "six": _columns(-1, 0, 1),
    "seven": [*_columns(-1, 0, 1), (0, -0.5)],
    "eight": [*_columns(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "nine": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "ten": [*_columns(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def face(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        size = 50 if rank in ("nine", "ten") else 56
        body = "".join(
            pip(suit, 125 + x * 43, 175 + y * 108, size, 180 * (y > 0)) for x, y in LAYOUTS[rank]
        )
    elif rank == "ace":
        body = placed(_ace_of_spades() if suit == "spades" else _ace(suit), 125, 175)
    else:
        body = court(rank, suit)
    return card(body + index(MARKS[rank], suit))


def large_face(rank: str, suit: str) -> str:
    """One index, as large as overlapping allows, and one pip."""
    narrow = 0.72 if rank == "ten" else 0.92
    letter = shape(LETTERS[MARKS[rank]], stroke=INK[suit], width=5.6)
    mark = f'<g transform="translate(52 24) scale({2.7 * narrow:g} 2.55)">{letter}</g>'
    return card(mark + pip(suit, 52, 162, 56) + pip(suit, 160, 256, 146))


def _around(body: str, times: int) -> str:
    return "".join(placed(body, 0, 0, turn=n * 360 / times) for n in range(times))


def _ace(suit: str) -> str:
    ring = dot(0, 0, 72, "none", GOLD, 1.5) + _around(patch("M0-85L3.5-79L0-75L-3.5-79Z", GOLD), 16)
    return ring + pip(suit, 0, 0, 100)


def _ace_of_spades() -> str:
    leaf = patch("M0 0C-8-5-8-15 0-23C8-15 8-5 0 0Z", DEEP_GOLD)
    sprig = placed(placed(leaf, 0, 0, 0.8, -58) + placed(leaf, 0, 0, 0.8, -118), 0, -88)
    wreath = shape("M0 88A88 88 0 0 0 68-56", stroke=DEEP_GOLD, width=1.6)
    wreath += "".join(placed(sprig, 0, 0, turn=turn) for turn in range(52, 176, 13))
    scroll = shape(
        "M0 16C6 4 14-4 24-1C34 3 32 19 22 19C15 19 14 10 20 9M0-2C2-12 8-17 14-15C18-13 16-8 13-9",
        stroke=GOLD,
        width=1.5,
    )
    spade = (
        patch(PIPS["spades"], BLACK_INK)
        + placed(
            shape(
                PIPS["spades"].replace("C5 36 9 45 18 51H-18C-9 45-5 36-4 23", "Q0 17-4 23"),
                stroke=GOLD,
                width=1.2,
            ),
            0,
            0,
            0.88,
        )
        + mirrored(scroll + dot(20, 9, 1.8, GOLD))
        + patch("M0-33C5-26 4-20 0-13C-4-20-5-26 0-33Z", GOLD)
        + pip("diamonds", 0, 39, 9, fill=GOLD)
    )
    crown = patch("M-17 0L-22-19L-9-10L0-25L9-10L22-19L17 0ZM-17 3H17V7H-17Z", DEEP_GOLD)
    crown += dot(0, -28, 2.6, DEEP_GOLD) + mirrored(dot(23, -22, 2.4, DEEP_GOLD))
    return placed(mirrored(wreath), 0, 0, 0.95) + placed(spade, 0, -3, 1.36) + placed(crown, 0, -92)


def back(ground: str, deep: str, thread: str, star: str, centre: tuple[str, int] = ROSE) -> str:
    stars = "".join(star.format(35 + 20 * x, 25 + 20 * y) for x in range(10) for y in range(15))
    petal, petals = shape(centre[0], ground if "Z" in centre[0] else "none", GOLD, 1.4), centre[1]
    medal = dot(0, 0, 66, deep, GOLD, 2.5) + dot(0, 0, 59, "none", GOLD, 1)
    medal += placed(_around(petal, petals), 0, 0, 0.92, 180 / petals) + _around(petal, petals)
    medal += dot(0, 0, 17, GOLD) + _around(patch("M0-13L3.5 0H-3.5Z", deep), 8)
    corner = patch("M21 21H55A34 34 0 0 1 21 55Z", deep)
    corner += shape("M55 21A34 34 0 0 1 21 55", stroke=GOLD) + pip("spades", 35, 35, 17, -45, GOLD)
    finial = pip("diamonds", 125, 88, 30, fill=GOLD) + dot(125, 64, 3.5, GOLD)
    corners = placed(mirrored(placed(corner, -125, 0)), 125, 0)
    return card(
        box(11, 9, ground)
        + patch(stars, thread)
        + both_ways(corners + finial)
        + box(21, 2, "none", GOLD, 2)
        + placed(medal, 125, 175)
    )


def icon() -> str:
    tile = '<rect x="10" y="10" width="236" height="236" rx="50" fill="#14553f" stroke-width="6"'

    def small_card(suit: str) -> str:
        blank = placed(box(0, 26, PAPER, "#0b2f24", 6), -125, -175)
        return blank + pip(suit, 0, 0, 175)

    return svg(
        f'{tile} stroke="{GOLD}"/>'
        + placed(small_card("hearts"), 92, 124, 0.42, -15)
        + placed(small_card("spades"), 156, 132, 0.44, 11),
        256,
        256,
    )
