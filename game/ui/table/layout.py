"""Pure functions work out from a window's size the box of each thing on the table."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.rules.events import DEALER
from game.ui.drawing import CARD_SHAPE, Box
from game.ui.drawing.frame import Size, frame

# A card's corner index needs these shares of its width and height. The key is true for large print.
INDEX = {False: (0.2, 0.29), True: (0.38, 0.55)}
DECK_WIDTH, COACH_WIDTH, BANK_WIDTH = 128, 204, 132
MOTTO_HEIGHT, STAKE_HEIGHT, LABEL_HEIGHT = 50, 58, 46
PILE = 50
# These are the height of another player's label and the width of a split hand's total there.
SEAT_LABEL, SEAT_TOTAL = 22, 34
# Another player's cards have their usual faces if taller than this, and otherwise large print.
FULL_FACES = 80
# The other players take these places in this order. Positive ones are on the player's right.
PLACES = (1, -1, 2, -2)
ROOMY = 1000  # On a cloth wider than this, the coach can come and go without moving the cards.


class SpotBoxes(NamedTuple):
    zone: Box  # The cards lie here.
    label: Box  # The total and the verdict are written here.
    stake: Box = Box(0, 0, 0, 0)


class Seat(NamedTuple):
    """A seat is where another player's things go. Split hands lie in rows, so it never grows."""

    zone: Box
    label: Box
    circle: Box
    card: float  # This is the height of each card.
    # A seat on the player's right has its split hands' totals to the right of the cards.
    is_right: bool

    @property
    def large_print(self) -> bool:
        return self.card <= FULL_FACES


class TableLayout(NamedTuple):
    deck: Box  # This holds the stack of undealt cards, with its count and notes below.
    stack: Box
    coach: Box
    motto: Box
    prompt: Box
    spots: dict[int, SpotBoxes]
    tallest: float  # No card is taller than this.
    bank: Box = Box(0, 0, 0, 0)
    bet: Box = Box(0, 0, 0, 0)  # The next bet waits here.
    insurance: Box = Box(0, 0, 0, 0)
    tray: Box = Box(0, 0, 0, 0)  # The discards lie here.
    # When others are at the table, there is a seat for each of PLACES, taken or not.
    seats: tuple[Seat, ...] = ()
    # When others are at the table, the count is shown here and not under the coach.
    notes: Box = Box(0, 0, 0, 0)
    # A button goes here: to invite other players or, once they are there, to sit out.
    corner: Box = Box(0, 0, 0, 0)


def _surround(size: Size, coach: bool, stack_height: float) -> tuple[Box, Box, Box, Box, float]:
    """Returns the boxes that both games' tables share, and the greatest height of a card.

    The boxes are the deck's area, its stack, the coach's panel and the room between them.
    """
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
    size: Size, hands: int, coach: bool, company: bool = False, tray: bool = False
) -> TableLayout:
    """Returns the layout of the Casino's table when the player holds that many `hands`.

    With other players (`company`), the shoe and the coach keep to the upper half, and the seats
    take the lower. `tray` makes room for the discards, as `company` does too.
    """
    cloth = frame(size).cloth
    stack_height = (116 if cloth.h > 520 else 92) * (0.78 if tray or company else 1)
    deck, stack, panel, stage, tallest = _surround(size, coach, stack_height)
    if company:
        stage = cloth.inset(COACH_WIDTH + 6, 0)
    rest = MOTTO_HEIGHT + LABEL_HEIGHT + STAKE_HEIGHT + 12
    cards = min(stage.h - rest, tallest * 1.6)
    block = stage.sized(stage.w, cards + rest)
    dealer = block.row(2, cards * 0.47)
    motto, strip = dealer.row(dealer.h + 3, MOTTO_HEIGHT), block.foot(STAKE_HEIGHT)
    row, bank = (
        block.cut(top=motto.bottom + 3 - block.y),
        strip._replace(x=cloth.x + 4, w=BANK_WIDTH),
    )
    discards = count = Box(0, 0, 0, 0)
    if tray or company:
        stack = stack._replace(x=deck.x + 12)
        discards = deck.row(6, stack.h + 8).end(deck.w - stack.w - 30).cut(right=6)

    seats = _seats(cloth, strip) if company else ()
    if seats:
        row = row.sized(seats[0].zone.x - seats[1].zone.right - 8, row.h)
        motto = motto.sized(min(motto.w, seats[2].zone.x - seats[3].zone.right - 8), motto.h)
        panel = panel.row(0, seats[2].zone.y - panel.y - 2)
        deck = deck.row(0, stack.h + 40)
        count = panel._replace(x=cloth.x, w=COACH_WIDTH - 16).cut(top=deck.h)
        corner = bank._replace(x=cloth.right - 4 - bank.w).foot(40).inset(8, 2)
    else:
        if hands > 2:  # Three or more hands spread out under the deck.
            row = row._replace(x=cloth.x, w=(panel.x - 8 if coach else cloth.right) - cloth.x)
            deck = deck.row(0, min(deck.h, row.y - deck.y))
        corner = Box(0, 0, 0, 0) if hands > 2 else deck._replace(y=bank.y - 34, h=28)
        deck = deck.row(0, min(deck.h, bank.y - 36 - deck.y))
    if row.columns(hands)[0].cx - PILE < bank.right:  # The stakes have to stay above the bankroll.
        row = row.cut(bottom=STAKE_HEIGHT - 4)
    spots = {n: _players_spot(place, hands) for n, place in enumerate(row.columns(hands))}
    zone = dealer.inset(58 if company else 72, 0)
    spots[DEALER] = SpotBoxes(zone, zone.column(-72, 66).sized(66, 60))
    chips = bank, strip.sized(PILE, PILE), zone.column(zone.w + 6, PILE).sized(PILE, PILE)
    return TableLayout(
        deck,
        stack,
        panel,
        motto,
        motto,
        spots,
        cards * 0.53,
        *chips,
        discards,
        seats,
        count,
        corner,
    )


def _players_spot(place: Box, hands: int) -> SpotBoxes:
    above_stake, pile = place.cut(bottom=STAKE_HEIGHT), min(PILE, place.w * 0.45)
    zone = above_stake.cut(bottom=LABEL_HEIGHT + 4).inset(place.w / 13 if hands > 1 else 0, 0)
    stake = place.foot(STAKE_HEIGHT).sized(pile, pile)
    # The amount is written to the right of the pile, and in a narrow place both must fit.
    stake = stake._replace(x=min(stake.x, place.right - 2 * pile))
    return SpotBoxes(zone, above_stake.foot(LABEL_HEIGHT).inset(2, 0), stake)


def _seats(cloth: Box, players_strip: Box) -> tuple[Seat, ...]:
    """Returns a seat for each of PLACES.

    The betting circles lie on an arc that passes through the player's and bends towards the dealer.
    """
    width = min(cloth.w * 0.15, 190)
    card = min(width * 0.56, 58 + (cloth.h - 434) * 0.4, 110)
    circle, outer = min(card * 0.72, 56), min(cloth.w, 6.4 * width + 30) / 2 - width / 2
    rise = STAKE_HEIGHT / 2 + circle / 2 + max(4, (cloth.h - 434) / 5)
    seats = []
    for place in PLACES:
        across = math.copysign(outer - width - 2 if abs(place) == 1 else outer, place)
        y = players_strip.cy - min(rise, 110) * (across / outer) ** 2
        ring = Box.around(cloth.cx + across, y, circle, circle)
        label = ring.sized(width, circle).row(-SEAT_LABEL - 1, SEAT_LABEL)
        # This height lets four split hands each show at least their ranks.
        tall = card + min(card, 68)
        seats.append(Seat(label.row(-tall, tall), label, ring, card, place > 0))
    return tuple(seats)


def place_of(seat: int, seats: int) -> int:
    """Returns a seat's index in PLACES when `seats` are taken. Seats count from the right.

    That is the order in which they play.
    """
    return PLACES.index(sorted(PLACES[:seats], reverse=True)[seat])


def seat_cards(seat: Seat, hand: int, hands: int, count: int, large_print: bool) -> list[Box]:
    """Returns the boxes of the `count` cards in one of another player's `hands`.

    Each card lies over the last and leaves its corner index showing. An unsplit hand climbs a
    little towards the dealer, and split hands lie in rows.
    """
    zone, height, width = seat.zone.inset(2, 0), seat.card, seat.card * CARD_SHAPE
    if hands > 1:
        row = seat_row(seat, hand, hands).inset(2, 0)
        zone = row.cut(right=SEAT_TOTAL) if seat.is_right else row.cut(left=SEAT_TOTAL)
    step = min(
        width * max(1 / 3, INDEX[large_print][0] + 0.05), (zone.w - width) / max(1, count - 1)
    )
    spread = width + step * max(1, count - 1)
    if hands > 1:  # Each row lies against its total.
        x = zone.right - spread if seat.is_right else zone.x
        return [Box(x + n * step, zone.y, width, height) for n in range(count)]
    first = zone.foot(height).sized(spread, height).column(0, width)
    climb = min(height * 0.1, (zone.h - height) / max(1, count - 1))
    return [first.moved(n * step, -n * climb) for n in range(count)]


def seat_row(seat: Seat, hand: int, hands: int) -> Box:
    """Returns the part of a split hand's row that the next row does not cover."""
    drop = (seat.zone.h - seat.card) / (hands - 1)
    return seat.zone.row(hand * drop, drop)


@lru_cache(maxsize=96)
def card_boxes(count: int, zone: Box, tallest: float, large_print: bool = False) -> list[Box]:
    """Returns the boxes of `count` cards that are as large as fit in `zone`, up to `tallest`.

    The cards overlap, and then wrap into rows, so that every corner index shows.
    """
    # Two slots are kept, so that a hand's first card need not move for its second.
    slots = max(2, count)
    across_share, down_share = INDEX[large_print]

    def height(rows: int) -> float:
        widths = 1 + (math.ceil(slots / rows) - 1) * across_share
        return min(tallest, zone.w / widths / CARD_SHAPE, zone.h / (1 + (rows - 1) * down_share))

    rows = max(range(1, 8), key=height)
    across, h = math.ceil(slots / rows), height(rows)
    w = h * CARD_SHAPE
    step = min(w * 1.06, (zone.w - w) / max(1, across - 1))
    if step < w * 1.06:
        # Cards overlap plainly or not at all. In large print the big suit sign is wholly covered,
        # or a sliver of it would show.
        step = min(step, w * (across_share if large_print else 0.7))
    spread = zone.sized(w + step * (across - 1), h * (1 + (rows - 1) * down_share))
    return [
        Box(spread.x + n % across * step, spread.y + n // across * h * down_share, w, h)
        for n in range(count)
    ]
