"""The twelve court figures. Each is drawn once, about x = 0, down to the card's middle."""

from sprites.source.parts import (
    CRIMSON,
    DEEP_GOLD,
    GOLD,
    INK,
    LINE,
    NAVY,
    PAPER,
    SILVER,
    SKIN,
    TEAL,
    both_ways,
    dot,
    flipped,
    mirrored,
    patch,
    pip,
    placed,
    shape,
)

# Robe, lining, and the wash behind the figure.
COLOURS = {
    "spades": (NAVY, CRIMSON, "#e3e9f0"),
    "hearts": (CRIMSON, NAVY, "#f9e7dc"),
    "clubs": (TEAL, CRIMSON, "#e4eee2"),
    "diamonds": (CRIMSON, TEAL, "#faefd2"),
}
DARK, BROWN, AUBURN, GREY = "#3a3345", "#7a4a2b", "#b8602b", "#eceae6"
HAIR = {
    "king": {"spades": GREY, "hearts": DEEP_GOLD, "clubs": BROWN, "diamonds": GREY},
    "queen": {"spades": DARK, "hearts": AUBURN, "clubs": DEEP_GOLD, "diamonds": BROWN},
    "jack": {"spades": BROWN, "hearts": GOLD, "clubs": DARK, "diamonds": AUBURN},
}
HALF_FRAME = "M125 24H193Q200 24 200 31V319Q200 326 193 326H125"
FRAME = f"{HALF_FRAME}H57Q50 326 50 319V31Q50 24 57 24Z"


def court(rank: str, suit: str) -> str:
    robe, lining, wash = COLOURS[suit]
    figure = {"king": _king, "queen": _queen, "jack": _jack}[rank]
    half = figure(suit, robe, lining, HAIR[rank][suit]) + _held(rank, suit, lining)
    halo = dot(0, 90, 52, PAPER) + pip(suit, -57, 44, 24)
    studs = "".join(pip("diamonds", x, 0, 8, fill=lining) for x in range(19, 70, 12))
    belt = shape("M-75-6H75V6H-75Z", GOLD) + mirrored(studs)
    clasp = dot(0, 0, 12, GOLD, LINE, 1.5) + dot(0, 0, 7.5, robe, LINE) + dot(0, 0, 2.5, PAPER)
    return (
        patch(FRAME, wash)
        + both_ways(placed(halo + half, 125, 0))
        + placed(belt + clasp, 125, 175)
        + both_ways(shape(HALF_FRAME, stroke=INK[suit], width=2))
    )


def _face(brow: float, lips: bool, glance: float) -> str:
    eye = shape("M4.5 89Q10 83.5 15.5 89Q10 92.5 4.5 89Z", "#ffffff", width=1.1)
    features = mirrored(eye + shape(f"M4 {82 + brow}Q10 78 17 82", width=1.6))
    features += dot(10 + glance, 88.2, 2.3, LINE) + dot(-10 + glance, 88.2, 2.3, LINE)
    features += shape(f"M{glance} 90L{glance * 2.6} 100Q0 102.5 {-glance * 1.6} 100.5", width=1.2)
    if lips:
        mouth = patch("M-6.5 108Q-3 104.5 0 106.3Q3 104.5 6.5 108Q0 114.5-6.5 108Z", CRIMSON)
    else:
        mouth = shape("M-6 108Q0 111.5 6 108", stroke=CRIMSON, width=1.8)
    return (
        patch("M-10 108V122L0 133L10 122V108Z", SKIN)
        + mirrored(shape("M10 108V120"))
        + shape("M-22 68V92C-22 108-10 119 0 119C10 119 22 108 22 92V68Z", SKIN)
        + mirrored(dot(13.5, 100, 4.3, "#f3bfa6"))
        + features
        + mouth
    )


def _glance(suit: str) -> float:
    return 1.3 if suit in ("spades", "diamonds") else -1.3


def _robe(suit: str, robe: str, lining: str, shoulder: int) -> str:
    """Sleeves strewn with the suit, and a front panel that is each suit's own."""
    sleeve = shape(f"M0 122H18C40 {shoulder} 72 {shoulder + 4} 75 162V175H0Z", robe)
    sleeve += "".join(pip(suit, x, y, 9, fill=GOLD) for x, y in ((50, 146), (62, 158), (44, 160)))
    trim = {
        "spades": "M0 148L12 139M0 158L16 146M0 168L18 154",
        "hearts": "M0 146Q7 155 14 146M0 156Q8 165 16 156",
        "clubs": "M5 140V170M12 140V170",
        "diamonds": "M0 140L16 156L0 172M14 142L0 156L14 170",
    }[suit]
    panel = shape("M-24 124H24L18 175H-18Z", lining)
    return mirrored(sleeve) + panel + mirrored(shape(trim, stroke=GOLD, width=2))


def _king(suit: str, robe: str, lining: str, hair: str) -> str:
    locks = shape("M18 66H27C33 80 30 92 34 102C41 116 26 124 18 114Z", hair)
    locks += shape("M26 82C28 94 27 100 30 108", width=1)
    ermine = shape("M14 118L40 125C42 142 32 158 30 175H15C17 156 22 140 14 118Z", "#ffffff")
    for x, y in ((32, 132), (27, 146), (24, 160)):
        ermine += patch(f"M{x} {y - 3}l2.4 7l-2.4 -1.6l-2.4 1.6Z", LINE)
    point = {"spades": "0 148", "hearts": "0 138", "clubs": "9 144L0 135", "diamonds": "0 143"}
    beard = f"M0 113C8 113 17 108 22 95C27 116 17 134 {point[suit]}"
    whiskers = patch(beard + "Z", hair) + shape(beard)
    whiskers += shape("M6 119Q7 126 4 132M14 115Q15 122 11 129", width=1)
    moustache = shape("M0 103C6 100 11 107 19 103C17 112 6 111 0 106Z", hair, width=1.2)
    crown = shape("M-24 60C-26 36 26 36 24 60Z", lining)
    crown += shape("M-25 64L-33 40L-14 53L0 34L14 53L33 40L25 64Z", GOLD)
    crown += shape("M-26 62Q0 57 26 62L25 73Q0 68-25 73Z", GOLD)
    crown += mirrored(dot(33, 39, 3.4, PAPER, LINE) + dot(15, 66, 2.3, lining))
    crown += dot(0, 33, 3.8, PAPER, LINE) + dot(0, 65, 2.8, robe) + pip(suit, 0, 50, 11)
    return (
        _robe(suit, robe, lining, 124)
        + mirrored(ermine + locks)
        + _face(1.5, False, _glance(suit))
        + mirrored(whiskers + moustache)
        + crown
    )


def _queen(suit: str, robe: str, lining: str, hair: str) -> str:
    veil = shape("M0 56C30 52 38 76 39 96C40 112 47 122 50 134H0Z", lining)
    tresses = shape("M12 62C34 64 30 88 32 100C34 112 41 122 35 134C30 143 16 138 12 120Z", hair)
    tresses += shape("M26 100C26 112 34 122 29 132", stroke=GOLD, width=1)
    neckline = shape("M-10 120L-27 127Q-22 152 0 154Q22 152 27 127L10 120Z", GOLD)
    neckline += shape("M-10 120L-20 125Q-16 145 0 147Q16 145 20 125L10 120Z", SKIN)
    pearls = mirrored(
        "".join(dot(x, y, 2.1, PAPER, LINE, 0.8) for x, y in ((11, 124), (8, 128), (4, 131)))
    )
    fringe = shape("M0 69C5 78 15 77 22 88C27 78 26 64 14 62H0Z", hair)
    tiara = shape(
        "M-21 66L-27 48Q-18 56-13 45Q-7 53 0 39Q7 53 13 45Q18 56 27 48L21 66Q0 60-21 66Z", GOLD
    )
    tiara += mirrored(dot(27, 46, 2.8, PAPER, LINE) + dot(13, 42.5, 2.8, PAPER, LINE))
    tiara += dot(0, 36, 3.2, PAPER, LINE) + dot(0, 55, 3.2, robe) + mirrored(dot(13, 57, 2, lining))
    return (
        mirrored(veil)
        + _robe(suit, robe, lining, 130)
        + mirrored(tresses)
        + neckline
        + _face(-0.5, True, _glance(suit))
        + pearls
        + pip(suit, 0, 137, 10)
        + mirrored(fringe + dot(23, 101, 2.6, GOLD, LINE, 0.9) + shape("M15.5 89L18.5 86.5"))
        + tiara
    )


def _jack(suit: str, robe: str, lining: str, hair: str) -> str:
    bob = shape("M16 68H27C30 82 28 92 32 100C36 112 22 116 16 108Z", hair)
    ruff = shape("M0 131L13 117L33 126L25 131L27 139L16 137L11 145Z", "#ffffff")
    stripes = shape("M28 140L23 175H31L37 129L33 127Z", GOLD)
    plume = shape(
        "M8 56C8 36 26 27 47 31C41 34 44 35 39 38C36 40 38 42 32 45C28 52 18 55 8 56Z", PAPER
    )
    plume += shape("M10 54C16 42 26 35 38 33", stroke=DEEP_GOLD, width=1.2)
    cap = shape("M-25 70C-46 62-36 42-8 44C16 45 38 56 26 68Z", robe)
    cap += shape("M-20 50Q-24 58-18 66M-6 47Q-9 56-5 64", stroke=GOLD, width=1.4)
    cap += (
        plume + shape("M-26 66Q0 58 27 64L26 73Q0 67-25 75Z", lining) + dot(11, 64, 5, GOLD, LINE)
    )
    return (
        _robe(suit, robe, lining, 126)
        + mirrored(stripes + bob)
        + _face(0, False, _glance(suit))
        + mirrored(ruff)
        + (cap if suit in ("spades", "hearts") else flipped(cap))
    )


def _held(rank: str, suit: str, lining: str) -> str:
    """What the figure holds upright in one hand, at y = 150."""
    staff = shape("M-2.2 70H2.2V169H-2.2Z", GOLD, width=1.2)
    stem = shape("M0 160C2 140-2 120 0 100", stroke=TEAL, width=2.6)
    stem += mirrored(shape("M0 128C2 118 8 114 13 114C12 122 7 127 0 128Z", TEAL, width=1))
    sword = shape("M0 40L5.5 52V134H-5.5V52Z", SILVER) + shape("M0 54V130", width=0.9)
    sword += shape("M-2.5 138H2.5V163H-2.5Z", lining) + dot(0, 163, 4, GOLD, LINE)
    sword += shape("M-13 131Q0 136 13 131V137Q0 142-13 137Z", GOLD)

    def bloom(petals: int, reach: float, colour: str) -> str:
        petal = shape(f"M0 0C-9-5-6{-reach} 0{-reach}C6{-reach} 9-5 0 0Z", colour, width=1.1)
        ring = "".join(placed(petal, 0, 96, turn=n * 360 / petals) for n in range(petals))
        return stem + ring + dot(0, 96, 3.8, GOLD, LINE)

    things = {
        ("king", "spades"): sword,
        ("king", "hearts"): staff + dot(0, 66, 11, GOLD, LINE, 1.5) + pip(suit, 0, 67, 13),
        ("king", "clubs"): staff
        + shape("M-2 42H2V47H7V51H2V60H-2V51H-7V47H-2Z", GOLD, width=1.2)
        + dot(0, 68, 10, lining, LINE, 1.5)
        + shape("M-9 68H9M0 59V68", stroke=GOLD, width=2.4),
        ("king", "diamonds"): staff
        + mirrored(shape("M2 62Q8 60 10 52Q19 68 10 84Q8 76 2 74Z", SILVER))
        + shape("M0 46L3 58V78H-3V58Z", GOLD, width=1.2),
        ("queen", "spades"): stem
        + shape("M0 106C-14 106-12 92-12 84L-5 91L0 80L5 91L12 84C12 92 14 106 0 106Z", lining),
        ("queen", "hearts"): bloom(5, 14, CRIMSON),
        ("queen", "clubs"): bloom(8, 14, PAPER),
        ("queen", "diamonds"): bloom(4, 15, NAVY),
        ("jack", "spades"): staff + shape("M0 38C10 56 8 66 0 76C-8 66-10 56 0 38Z", SILVER),
        ("jack", "hearts"): shape("M0 74C16 92 12 118 0 134C-12 118-14 94 0 74Z", TEAL)
        + shape("M0 86V164M0 104L6 96M0 104L-6 96M0 118L6 110M0 118L-6 110", stroke=GOLD),
        ("jack", "clubs"): staff
        + shape("M0 40L8 58H2.2V72H-2.2V58H-8Z", SILVER)
        + mirrored(shape("M2 116L9 123V138L2 131Z", lining, width=1.2)),
        ("jack", "diamonds"): staff
        + shape("M0 38L4 52V76H-4V52Z", SILVER)
        + shape("M-4 60Q-10 58-12 52Q-21 68-12 82Q-10 74-4 72ZM4 62L13 66L4 71Z", SILVER),
    }
    hand = shape("M-6 143H5Q9 143 9 150Q9 157 5 157H-6Q-9 150-6 143Z", SKIN, width=1.2)
    hand += shape("M-6 147.5H2M-6 152H2", width=0.9)
    return placed(things[rank, suit] + hand, 57, 0)
