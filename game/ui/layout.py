"""Where things go: pure functions from a view and a window size to boxes.

Sizes are in layout units. `scale_for` makes every window at least 800 by 600 of them.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.view import Action, View
from game.ui.box import Box

Size = tuple[float, float]

CARD_SHAPE = 250 / 350
INDEX_WIDTH, INDEX_HEIGHT = 0.2, 0.29  # the share of a card that its corner index needs
TOP_RAIL, BOTTOM_RAIL, SIDE_RAIL = 64, 84, 12
WIDEST = 1320
DECK_WIDTH, DECK_HEIGHT, BANK_HEIGHT = 148, 320, 172
COACH_WIDTH, COACH_HEIGHT = 204, 392
BUTTON_HEIGHT = 50
MOTTO_HEIGHT = 56


def scale_for(width: float, height: float) -> float:
    """Points a unit."""
    return max(0.2, min(width / 800, height / 600, max(1.0, min(width / 1000, height / 700))))


class Frame(NamedTuple):
    """What every screen shares."""

    header: Box
    felt: Box
    cloth: Box  # the part of the felt that is used
    footer: Box


@lru_cache(maxsize=2)
def frame(size: Size) -> Frame:
    w, h = size
    felt = Box(SIDE_RAIL, TOP_RAIL, w - 2 * SIDE_RAIL, h - TOP_RAIL - BOTTOM_RAIL)
    used = min(w - 52, WIDEST)
    return Frame(
        header=Box.around(w / 2, 28, used, 44),
        felt=felt,
        cloth=felt.sized(used, felt.h - 20),
        footer=Box.around(w / 2, h - 37, used + 24, BUTTON_HEIGHT),
    )


def card_height(size: Size) -> float:
    """The largest that a card is drawn."""
    return max(size[1] * 0.26, min(size[1] * 0.4, size[0] * 0.36))


class Seat(NamedTuple):
    zone: Box  # for the cards
    badge: Box  # for the total, the stake and the verdict


class TableLayout(NamedTuple):
    deck: Box  # the stack with its name, count and notes
    coach: Box | None
    motto: Box
    prompt: Box
    hands: tuple[Seat, ...]
    dealer: Seat | None = None
    bank: Box | None = None  # the bankroll, the bet and the chips

    @property
    def stack(self) -> Box:
        return Box.around(self.deck.cx, self.deck.y + 66, 116 * CARD_SHAPE, 116)


def table_layout(view: View, size: Size, coach: bool) -> TableLayout:
    cloth = frame(size).cloth
    roomy = cloth.w > 1000  # then the coach can come and go without moving the cards
    prompt = cloth.row(cloth.h - 30, 28).inset(4 + (COACH_WIDTH if roomy else DECK_WIDTH), 0)
    deck = Box(cloth.x, cloth.y + 2, DECK_WIDTH, min(DECK_HEIGHT, cloth.h - BANK_HEIGHT - 6))
    panel = (
        Box(cloth.right - COACH_WIDTH, cloth.y + 2, COACH_WIDTH, COACH_HEIGHT) if coach else None
    )
    bank = Box(cloth.x, cloth.bottom - BANK_HEIGHT - 4, DECK_WIDTH, BANK_HEIGHT)
    stage = cloth.row(4, cloth.h - 38)
    if view.dealer is None and size[1] > max(1100, 1.3 * size[0]):
        # In a tall window one large hand needs the whole width, so the rest goes above it.
        above = 12 + (COACH_HEIGHT if coach else DECK_HEIGHT)
        stage = stage.row(above, stage.h - above)
    else:
        if panel and roomy:
            panel = panel._replace(h=min(cloth.h - 6, 560))
        left = 10 + (COACH_WIDTH if roomy else DECK_WIDTH)
        right = 10 + (COACH_WIDTH if roomy or coach else DECK_WIDTH)
        stage = stage.column(left, stage.w - left - right)
    tallest = card_height(size)
    if view.dealer is None:
        zone = min(stage.h - MOTTO_HEIGHT - 76, 2.2 * tallest)  # a long hand takes several rows
        block = stage.sized(stage.w, MOTTO_HEIGHT + zone + 76)
        seat = Seat(block.row(MOTTO_HEIGHT + 4, zone), block.row(block.h - 60, 56))
        return TableLayout(deck, panel, block.row(0, MOTTO_HEIGHT), prompt, (seat,))
    gap = min(16, 4 + (stage.h - 380) / 16)
    rest = MOTTO_HEIGHT + 40 + 4 * gap
    zone = min((stage.h - rest) / 2, tallest * 0.85)
    block = stage.sized(stage.w, 2 * zone + rest)
    dealer = block.row(gap / 2, zone)
    motto = dealer.row(zone + gap / 2, MOTTO_HEIGHT)
    seats = motto.row(MOTTO_HEIGHT + gap / 2, zone).columns(max(1, len(view.hands)))
    apart = 0 if len(seats) == 1 else seats[0].w / 14
    return TableLayout(
        deck,
        panel,
        motto,
        prompt,
        hands=tuple(Seat(seat.inset(apart, 0), seat.row(zone + gap + 2, 40)) for seat in seats),
        dealer=Seat(dealer.inset(78, 0), dealer.column(0, 68).sized(68, 52)),
        bank=bank,
    )


def bet_buttons(bank: Box) -> list[Box]:
    """Two ways down, then the three chips."""
    inner = bank.inset(6, 0)
    return [*inner.row(121, 45).columns(2, 4), *inner.row(52, 64).columns(3)]


def fan(count: int, zone: Box, tallest: float) -> list[Box]:
    """Cards as large as fit, overlapping and then wrapping so that every index shows."""
    slots = max(2, count)  # so that a hand's first card need not make room for its second

    def height(rows: int) -> float:
        widths = 1 + (ceil(slots / rows) - 1) * INDEX_WIDTH
        return min(tallest, zone.w / widths / CARD_SHAPE, zone.h / (1 + (rows - 1) * INDEX_HEIGHT))

    rows = max(range(1, 8), key=height)
    across, h = ceil(slots / rows), height(rows)
    w = h * CARD_SHAPE
    step = min(w * 1.06, (zone.w - w) / max(1, across - 1))
    if step < w * 1.06:
        step = min(step, w * 0.7)  # overlap plainly, or not at all
    spread = zone.sized(w + step * (across - 1), h * (1 + (rows - 1) * INDEX_HEIGHT))
    return [
        Box(spread.x + n % across * step, spread.y + n // across * h * INDEX_HEIGHT, w, h)
        for n in range(count)
    ]


def action_row(footer: Box, view: View) -> list[Box]:
    """A button for each choice, and one to finish."""
    with_totals = (Action.ACES_HIGH, Action.ACES_LOW)
    widths = [174.0 if choice.action in with_totals else 106.0 for choice in view.choices] + [106.0]
    gaps = 8 * len(view.choices) + 16
    stretch = min(1.3, (footer.w - gaps) / sum(widths))
    boxes = footer.spread([width * stretch for width in widths], 8)
    # The last two are about the sitting, not the hand, so they stand apart.
    return [box.moved(-8, 0) for box in boxes[:-2]] + [box.moved(8, 0) for box in boxes[-2:]]
