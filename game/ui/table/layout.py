"""Where things go on the table: pure functions from a window size to boxes."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.rules.company import around_the_player
from game.rules.events import DEALER
from game.ui.drawing import CARD_SHAPE, Box
from game.ui.drawing.frame import Size, frame

# The share of a card that its corner index needs, across and down, by whether it is large print.
INDEX = {False: (0.2, 0.29), True: (0.38, 0.55)}
DECK_WIDTH, COACH_WIDTH, BANK_WIDTH = 128, 204, 132
MOTTO_HEIGHT, STAKE_HEIGHT, LABEL_HEIGHT = 50, 58, 46
PROMPT_HEIGHT, SEAT_LABEL, PILE = 34, 20, 50
SIDE = 0.26  # the share of the row that the others take at each side
SEAT_CARD, SMALLEST_CARD = 68, 40
ROOMY = 1000  # on a wider cloth, the coach can come and go without moving the cards


class SpotBoxes(NamedTuple):
    zone: Box  # for the cards
    label: Box  # for the total and the verdict
    stake: Box = Box(0, 0, 0, 0)


class TableLayout(NamedTuple):
    deck: Box  # the stack, with its count and notes below
    stack: Box
    coach: Box
    motto: Box
    prompt: Box
    spots: dict[int, SpotBoxes]
    tallest: float  # of the cards
    bank: Box = Box(0, 0, 0, 0)
    bet: Box = Box(0, 0, 0, 0)  # where the next bet waits
    insurance: Box = Box(0, 0, 0, 0)
    tray: Box = Box(0, 0, 0, 0)  # for the discards
    seats: tuple[Box, ...] = ()  # of the others, each with room for a label below the cards


def _surround(size: Size, coach: bool, stack_height: float) -> tuple[Box, Box, Box, Box, float]:
    """The deck, its stack, the coach's panel, the room between them, and the tallest card."""
    cloth = frame(size).cloth
    roomy = cloth.w > ROOMY
    panel = cloth.end(COACH_WIDTH).row(2, min(cloth.h - 4, 560))
    left = 8 + (COACH_WIDTH if roomy else DECK_WIDTH)
    right = 8 + (COACH_WIDTH if roomy or coach else DECK_WIDTH)
    deck = cloth.column(0, DECK_WIDTH).row(2, 320)
    stack = deck.row(10, stack_height).sized(stack_height * CARD_SHAPE, stack_height)
    tallest = max(size[1] * 0.26, min(size[1] * 0.4, size[0] * 0.36))
    return deck, stack, panel, cloth.cut(left=left, right=right), tallest


@lru_cache(maxsize=4)
def solo_layout(size: Size, coach: bool) -> TableLayout:
    cloth, words = frame(size).cloth, 62 + 48
    deck, stack, panel, stage, tallest = _surround(size, coach, 116)
    if size[1] > max(1100, 1.3 * size[0]):
        # In a tall window one large hand needs the whole width, so the rest goes above it.
        panel = panel.row(0, 420)
        stage = cloth.cut(top=430 if coach else 330)
    zone = min(stage.h - MOTTO_HEIGHT - words - 14, tallest * (1.15 if cloth.w > ROOMY else 2.2))
    block = stage.sized(stage.w, MOTTO_HEIGHT + 14 + zone + words)
    spot = SpotBoxes(block.row(MOTTO_HEIGHT + 10, zone), block.foot(words).row(0, 62))
    motto, prompt = block.row(0, MOTTO_HEIGHT), block.foot(48)
    return TableLayout(deck, stack, panel, motto, prompt, {0: spot}, min(tallest, zone))


@lru_cache(maxsize=8)
def casino_layout(
    size: Size, hands: int, coach: bool, company: int = 0, tray: bool = False
) -> TableLayout:
    """The others sit to either side of the player. A split needs that room, so they then move up
    into a band under the dealer."""
    cloth, banded = frame(size).cloth, company > 0 and hands > 1
    stack_height = 116 if cloth.h > 520 else 92
    deck, stack, panel, stage, tallest = _surround(
        size, coach, stack_height * (0.78 if tray or company else 1)
    )
    words = PROMPT_HEIGHT + SEAT_LABEL if banded else MOTTO_HEIGHT
    rest = words + LABEL_HEIGHT + STAKE_HEIGHT + 12
    cards = min(stage.h - rest, tallest * (2 if banded else 1.6))
    dealers, seated, players = (0.33, 0.2, 0.47) if banded else (0.47, 0, 0.53)
    block = stage.sized(stage.w, cards + rest)
    dealer = block.row(2, cards * dealers)
    motto = dealer.row(dealer.h + 3, PROMPT_HEIGHT if banded else MOTTO_HEIGHT)
    wide = block if coach or cloth.w > ROOMY else block.sized(cloth.w - 60, block.h)
    band = wide.row(motto.bottom - wide.y, (cards * seated + SEAT_LABEL) * banded)
    discards = Box(0, 0, 0, 0)
    if tray or company:
        stack = stack._replace(x=deck.x + 12)
        discards = deck.row(6, stack.h + 8).end(deck.w - stack.w - 30).cut(right=6)
    if company and band.x < deck.right:
        deck = deck.row(0, band.y - deck.y)
    strip = block.foot(STAKE_HEIGHT)
    row = block.cut(top=band.bottom + 3 - block.y)
    if hands > 2:  # they spread out under the deck
        row = row._replace(x=cloth.x, w=(panel.x - 8 if coach else cloth.right) - cloth.x)
        deck = deck.row(0, min(deck.h, row.y - deck.y))
    bank = strip._replace(x=cloth.x + 4, w=BANK_WIDTH)
    places = row.columns(hands)
    if places[0].cx - PILE < bank.right:  # the stakes have to stay above the bankroll
        places = row.cut(bottom=STAKE_HEIGHT - 4).columns(hands)
    spots = {n: _players_spot(place, hands) for n, place in enumerate(places)}
    if company and not banded:
        level = spots[0].zone.sized(wide.w, spots[0].zone.h)
        seats = _beside(level, company)
        spots[0] = spots[0]._replace(zone=level.inset(level.w * SIDE, 0))
    else:
        seats = _in_a_band(band, company)
    spots[DEALER] = SpotBoxes(dealer.inset(72, 0), dealer.column(0, 66).sized(66, 60))
    deck = deck.row(0, min(deck.h, bank.y - deck.y))
    chips = bank, strip.sized(PILE, PILE), dealer.end(66).sized(PILE, PILE)
    return TableLayout(
        deck, stack, panel, motto, motto, spots, cards * players, *chips, discards, seats
    )


def _players_spot(place: Box, hands: int) -> SpotBoxes:
    above_stake = place.cut(bottom=STAKE_HEIGHT)
    zone = above_stake.cut(bottom=LABEL_HEIGHT + 4).inset(place.w / 13 * (hands > 1), 0)
    label = above_stake.foot(LABEL_HEIGHT).inset(2, 0)
    return SpotBoxes(zone, label, place.foot(STAKE_HEIGHT).sized(PILE, PILE))


def _beside(room: Box, company: int) -> tuple[Box, ...]:
    """Down the left side and up the right, as the cards go round."""
    before, after = around_the_player(company)
    height = min(SEAT_CARD + SEAT_LABEL, room.h / 2)
    upper, lower = room.row(2, height), room.foot(height).moved(0, 4)
    left = [level.column(0, room.w * SIDE - 8) for level in (upper, lower)[: len(before)]]
    right = [level.end(room.w * SIDE - 8) for level in (upper, lower)[: len(after)]]
    return (*left, *reversed(right))


def _in_a_band(band: Box, company: int) -> tuple[Box, ...]:
    before, after = around_the_player(company)
    left, right = band.columns(2, band.w * 0.04)
    return (*left.columns(2)[2 - len(before) :], *right.columns(2)[: len(after)])


def seat_spot(seat: Box, hand: int, hands: int) -> SpotBoxes:
    place = seat.inset(3, 0).columns(hands, 12 if hands == 2 else 3)[hand]
    return SpotBoxes(place.cut(bottom=SEAT_LABEL), place.foot(SEAT_LABEL))


def seat_card_height(count: int, zone: Box) -> float:
    """Small cards that overlap read as one number, so they first shrink to lie side by side."""
    return max(SMALLEST_CARD, zone.w / max(2, count) / 1.07 / CARD_SHAPE)


@lru_cache(maxsize=96)
def card_boxes(count: int, zone: Box, tallest: float, large_print: bool = False) -> list[Box]:
    """Cards as large as fit, overlapping and then wrapping so that every index shows."""
    slots = max(2, count)  # so that a hand's first card need not make room for its second
    across_share, down_share = INDEX[large_print]

    def height(rows: int) -> float:
        widths = 1 + (ceil(slots / rows) - 1) * across_share
        return min(tallest, zone.w / widths / CARD_SHAPE, zone.h / (1 + (rows - 1) * down_share))

    rows = max(range(1, 8), key=height)
    across, h = ceil(slots / rows), height(rows)
    w = h * CARD_SHAPE
    step = min(w * 1.06, (zone.w - w) / max(1, across - 1))
    if step < w * 1.06:
        # Overlap plainly, or not at all. Large print hides its pip whole, or a sliver would show.
        step = min(step, w * (across_share if large_print else 0.7))
    spread = zone.sized(w + step * (across - 1), h * (1 + (rows - 1) * down_share))
    return [
        Box(spread.x + n % across * step, spread.y + n // across * h * down_share, w, h)
        for n in range(count)
    ]
