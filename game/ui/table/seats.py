"""The other players' seats are drawn on an arc, with their circles, chips, totals and outcomes."""

from game.rules.actions import Action
from game.rules.card import TARGET
from game.rules.house import total_of
from game.rules.outcome import Outcome
from game.rules.view import Hand, View
from game.ui.drawing import Box, Ink, art, shapes, theme
from game.ui.table.hands import OUTCOME_INKS, add_outcome_badge
from game.ui.table.layout import SEAT_TOTAL, Seat, TableLayout, place_of, seat_row
from game.ui.table.timeline import Timeline
from game.ui.widgets import Button, Page, key_cap
from game.ui.widgets.button import quiet
from game.wording import cards, table

BETS = (30, 50, 20, 100)  # The player in each place always bets the same amount.


def add_seats(page: Page, layout: TableLayout, timeline: Timeline, totals: bool) -> None:
    view, canvas = timeline.shown, page.canvas
    *_, right, left = (seat.circle for seat in layout.seats)
    arc = Box(left.cx, left.cy, right.cx - left.cx, layout.bet.cy - left.cy)
    playing = timeline.begun.in_play or not timeline.begun.legal
    # The gap leaves room for the amounts beside the player's own chips.
    gap = 2 * (layout.spots[len(layout.spots) - 2].stake.right + 50 - arc.cx) if playing else 250
    page.picture(
        arc, art.arc, canvas.rect(arc).size, canvas.scale, gap, canvas.look.colour(Ink.BRASS)
    )
    for seat in layout.seats:
        _add_circle(page, seat.circle)
    for stake in [s.stake for n, s in layout.spots.items() if n >= 0] if playing else [layout.bet]:
        _add_circle(page, stake.inset(-stake.w / 10, -stake.w / 10))
    in_round = view.company if timeline.begun.number == view.number else ()
    hands_at = {place_of(n, len(in_round)): (n, hands) for n, hands in enumerate(in_round)}
    for place, seat in enumerate(layout.seats[: view.rules.company]):
        number, hands = hands_at.get(place, (0, ()))
        if chips := _chips(BETS[place], hands):
            page.shape(shapes.pile(chips), seat.circle.inset(3, 3))
        if hands and all(hand.cards for hand in hands):
            _add_words(page, seat, number, hands, totals)


def _add_circle(page: Page, circle: Box) -> None:
    page.shape(shapes.disc("INK"), circle, Ink.HOVER)
    page.shape(shapes.ring(3, opacity=0.6), circle, Ink.BRASS)


def _chips(bet: int, hands: tuple[Hand, ...]) -> int:
    """Returns the chips in a seat's circle: the stakes or, once settled, what came of them."""
    stakes = [bet * 2 if hand.last_move is Action.DOUBLE else bet for hand in hands]
    outcomes = [hand.verdict.outcome.value if hand.verdict else 0 for hand in hands]
    return (
        sum(stake * (1 + won) for stake, won in zip(stakes, outcomes, strict=True))
        if hands
        else bet
    )


def _add_words(page: Page, seat: Seat, number: int, hands: tuple[Hand, ...], totals: bool) -> None:
    for n, hand in enumerate(hands):
        total = total_of(hand.cards).points()
        shown = f"{total}" if totals or hand.verdict else ""
        state = table.others_state(hand)
        said = ", ".join(filter(None, [cards.names(hand.cards), shown, state]))
        page.say(table.labelled(table.seat(number), said), seat.zone)
        outcome = hand.verdict.outcome if hand.verdict else None
        if len(hands) == 1:
            words = " · ".join(filter(None, [shown, state]))
            _add_line(page, seat.label, words, outcome, total > TARGET, not seat.large_print)
        else:
            row = seat_row(seat, n, len(hands))
            row = row.end(SEAT_TOTAL) if seat.is_right else row.column(0, SEAT_TOTAL)
            _add_line(page, row.row(0, min(row.h, 20)), shown, outcome, total > TARGET, large=False)
    if len(hands) > 1:
        page.caption(
            " · ".join(dict.fromkeys(filter(None, map(_outcome_word, hands)))),
            seat.label,
            theme.NOTE,
        )


def _outcome_word(hand: Hand) -> str:
    return table.others_state(hand) if hand.verdict else ""


def _add_line(
    page: Page, box: Box, words: str, outcome: Outcome | None, bust: bool, large: bool
) -> None:
    ink = OUTCOME_INKS[outcome] if outcome else Ink.BAD if bust else Ink.CREAM
    style = (theme.BOLD if large else theme.SMALL_BOLD).inked(ink)
    if outcome:
        size = min(16, box.h - 2, box.w * 0.4)
        badge, box = box.spread([size, min(page.width(words, style), box.w - size - 3)], 3)
        add_outcome_badge(page, outcome, badge.sized(size, size))
    page.caption(words, box, style)


def add_seat_buttons(
    page: Page, layout: TableLayout, view: View, join: Button, leave: Button
) -> None:
    """Adds `join` as a button on the next empty seat, and `leave` beside the last seat taken."""
    taken = view.rules.company
    if taken < len(layout.seats):
        seat = layout.seats[taken]
        state = page.add(seat.circle.inset(-4, -4), join)
        lit = state.hover or state.focus
        page.shape(shapes.ring(6 if lit else 3, opacity=1 if lit else 0.6), seat.circle, Ink.BRASS)
        page.shape(shapes.PLUS, seat.circle.sized(18, 18), Ink.BRASS_LIGHT if lit else Ink.BRASS)
        page.caption(join.words, seat.label.moved(0, -5), theme.ACCENT if lit else theme.NOTE)
        if state.key_shown:
            key_cap(page, join.key, seat.circle.column(seat.circle.w + 8, 20))
    circle = layout.seats[taken - 1].circle
    quiet(page, circle.column(circle.w - 4, 26).foot(26).moved(0, -8), leave, shapes.LEAVE)
