"""The cards on the table are drawn here, with their totals and verdicts."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.rules.card import Card
from game.rules.company import seat_of
from game.rules.events import DEALER, Reason, Turned, Verdict
from game.rules.house import total_of
from game.rules.outcome import Outcome
from game.rules.view import Hand, View
from game.ui.drawing import CARD_SHAPE, Box, Ink, art, shapes, theme
from game.ui.table.layout import Seat, SpotBoxes, TableLayout, card_boxes, place_of, seat_cards
from game.ui.table.timeline import CARD_EVENTS, Timeline, ease
from game.ui.widgets import Page
from game.wording import cards, table

BADGES = {
    Outcome.WIN: (shapes.TICK, Ink.BRASS, Ink.BLACK),
    Outcome.LOSS: (shapes.CROSS, Ink.LOSS, Ink.CREAM),
    Outcome.DRAW: (shapes.EQUALS, Ink.PANEL, Ink.CREAM),
}
OUTCOME_INKS = {Outcome.WIN: Ink.BRASS_LIGHT, Outcome.LOSS: Ink.BAD, Outcome.DRAW: Ink.CREAM}
PERFECT = (Reason.TWENTY_ONE, Reason.BLACKJACK)
NARROW = 330  # A hand whose label is narrower than this shows its verdict on two lines.
LayOut = Callable[[View], TableLayout]


class Pose(NamedTuple):
    box: Box
    card: Card | None
    turned: float  # This runs from 0, face down, to 1, face up.
    moving: bool = False
    seat: Seat | None = None  # The seat is set only for another player's card.


def add_hands(page: Page, timeline: Timeline, lay_out: LayOut, totals: bool = True) -> None:
    """Adds every card on the table, with the totals and verdicts of the player and the dealer.

    Without `totals`, the player has to add up each hand until it is settled.
    """
    shown, layout = timeline.shown, lay_out(timeline.shown)
    poses = _poses(page, timeline, lay_out)
    cleared = timeline.begun.number != shown.number
    labelled = (
        {}
        if cleared
        else {n: hand for n, hand in shown.spots.items() if hand.dealt and not seat_of(n)}
    )
    for spot, hand in labelled.items():
        won = hand.verdict and hand.verdict.outcome is Outcome.WIN
        if won or (spot == shown.turn and len(shown.hands) > 1 and not timeline.cards_moving):
            for serial, _ in hand.dealt:
                box = poses[serial].box
                page.panel(box.inset(-4, -4), Ink.BRASS, radius=box.h / 22 + 4)
        if hand.verdict and hand.verdict.reason in PERFECT:
            _flourish(page, _around([poses[serial].box for serial, _ in hand.dealt]), timeline)
    if not timeline.begun.number:
        for spot_place in layout.spots.values():
            for box in card_boxes(2, spot_place.zone, layout.tallest):
                add_outline(page, box)
    # A split is under way, and it moves every hand.
    parting = len(timeline.begun.hands) != len(shown.hands)
    for spot, hand in sorted(labelled.items()):
        place, held = layout.spots[spot], _around([poses[serial].box for serial, _ in hand.dealt])
        page.say(
            table.hand(cards.names(card for _, card in hand.dealt), spot == DEALER), place.zone
        )
        if spot == DEALER:
            label = place.label.moved(max(0, held.x - place.zone.x), 0)
            page.caption(table.TableWords.dealer, label.row(0, 20), theme.NOTE)
            if totals or not shown.in_play:
                page.text(f"{total_of(hand.cards).points()}", label.cut(top=20), theme.LARGE)
        elif not parting and (totals or hand.verdict):
            _add_label(page, hand, place, shown, held.bottom, waiting=spot != shown.turn)
    # The cards are added last, as they fly over the words.
    for box, card, turned, moving, seat in poses.values():
        narrowed = box.sized(box.w * abs(math.cos(math.pi * turned)), box.h)
        face = card if turned > 0.5 else None
        tallest, large_print = (seat.card, seat.large_print) if seat else (layout.tallest, False)
        page.card(face, narrowed, tallest, moving=moving, large_print=large_print)


def add_outline(page: Page, box: Box) -> None:
    page.picture(box, art.outline, page.canvas.rect(box).size, page.canvas.look.colour(Ink.BRASS))


def _at_rest(page: Page, view: View, layout: TableLayout) -> dict[int, Pose]:
    poses, large_print, mine = {}, page.canvas.look.large_print, layout.tallest
    for spot, hand in enumerate(view.hands):  # The player's split hands share one size.
        zone = layout.spots[spot].zone
        mine = min(mine, card_boxes(len(hand.dealt) or 2, zone, mine, large_print)[0].h)
    for spot, hand in view.spots.items():
        count, at_seat = len(hand.dealt), None
        if not count:
            continue
        if seated := seat_of(spot):
            seat, n = seated
            if (place := place_of(seat, len(view.company))) >= view.rules.company:
                continue  # That player has left since the round.
            at_seat, hands = layout.seats[place], len(view.company[seat])
            places = seat_cards(at_seat, n, hands, count, large_print or at_seat.large_print)
        else:
            zone = layout.spots[spot].zone
            places = card_boxes(
                count, zone, layout.tallest if spot == DEALER else mine, large_print
            )
            # A split hand's lone card waits centred over its total.
            if count == 1 and len(view.hands) > 1 and spot >= 0:
                places = [places[0].moved(zone.cx - places[0].cx, 0)]
        for (serial, card), box in zip(hand.dealt, places, strict=True):
            poses[serial] = Pose(box, card, card is not None, seat=at_seat)
    return poses


def _poses(page: Page, timeline: Timeline, lay_out: LayOut) -> dict[int, Pose]:
    """Returns where each card is at this moment and how far it is turned, by its serial number.

    Each step that is under way pulls every card towards where that step leaves it.
    """
    steps = [step for step in timeline.steps if isinstance(step.event, CARD_EVENTS)]
    resting = [timeline.before, *(step.view for step in steps if timeline.progress(step) == 1)][-1]
    poses = _at_rest(page, resting, lay_out(resting))
    for step in steps:
        if not 0 <= (share := timeline.progress(step)) < 1:
            continue
        layout = lay_out(step.view)
        targets = _at_rest(page, step.view, layout)
        for serial, pose in poses.items():
            # A card that leaves the table is swept to the tray, or off the side.
            if serial not in targets and not pose.moving:
                swept = pose.box.moved(page.canvas.size[0] * share**2, 0)
                if tray := layout.tray.w and layout.tray.sized(12 * CARD_SHAPE, 12):
                    swept = pose.box.towards(tray, share**2)
                poses[serial] = pose._replace(box=swept, moving=True)
        for serial, target in targets.items():
            pose = poses.get(serial, Pose(layout.stack, None, 0))
            turning = max(0, (share - 0.3) / 0.7) if serial not in poses else share
            flipped = isinstance(step.event, Turned) or serial not in poses
            turned = pose.turned + ((target.turned - pose.turned) * turning if flipped else 0)
            box = pose.box.towards(target.box, ease(share))
            moving = pose.moving or box.h != target.box.h or 0 < turned < 1
            poses[serial] = Pose(box, target.card, turned, moving, target.seat)
    return poses


def _around(boxes: list[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(b.right for b in boxes) - left, max(b.bottom for b in boxes) - top)


def _add_label(
    page: Page, hand: Hand, spot: SpotBoxes, view: View, under: float, waiting: bool
) -> None:
    box = spot.label.moved(0, min(0, under - spot.zone.bottom))
    style = theme.TITLE if box.h > 50 else theme.LARGE
    if not hand.verdict:
        page.text(
            cards.total(hand.cards, view.aces),
            box,
            style.inked(Ink.MUTED if waiting else Ink.CREAM),
        )
    elif box.w >= NARROW and hand.verdict.reason is not Reason.DEALER_BUST:
        add_verdict(page, hand.verdict, table.verdict(hand.verdict), box, style)
    elif box.w >= NARROW:
        words = f"{hand.verdict.points} · {table.verdict(hand.verdict)}"
        add_verdict(page, hand.verdict, words, box, style)
    else:
        add_verdict(page, hand.verdict, table.payout(hand.verdict), box.row(2, 24), theme.HEADING)
        reason = table.reason(hand.verdict)
        page.say(reason, box)
        # The dealer's bust alone would not show the player's total.
        if hand.verdict.reason is Reason.DEALER_BUST:
            reason = f"{hand.verdict.points} · {reason}"
        fits = page.width(reason, theme.SMALL) <= box.w * 1.1
        page.caption(reason if fits else f"{hand.verdict.points}", box.row(26, 20), theme.SMALL)


def add_verdict(page: Page, verdict: Verdict, words: str, room: Box, style: theme.Style) -> None:
    """Adds `words` beside a badge, so that outcomes differ by shape as well as by colour."""
    size = min(style.size, room.h)
    width = min(page.width(words, style), room.w - size * 1.3)
    badge, line = room.spread([size, width], size * 0.3)
    add_outcome_badge(page, verdict.outcome, badge.sized(size, size))
    page.text(words, line, style.inked(OUTCOME_INKS[verdict.outcome]).left)


def add_outcome_badge(page: Page, outcome: Outcome, box: Box) -> None:
    sign, fill, ink = BADGES[outcome]
    page.panel(box, fill, Ink.BRASS_DARK, box.h / 2)
    page.shape(sign, box.sized(box.w * 0.64, box.h * 0.64), ink)


def _flourish(page: Page, hand: Box, timeline: Timeline) -> None:
    """Adds sparks to either side of a hand's cards, clear of the words above and below."""
    share = timeline.since_landing / theme.FLOURISH
    for n in range(16 if 0 <= share < 1 and timeline.moving else 0):
        size = 4 * round((3 + 2 * (n % 3)) * math.sin(math.pi * share))
        reach = hand.w / 2 + ease(share) * hand.h * (0.1 + 0.09 * (n * 5 % 4))
        x, y = hand.cx + reach * (-1) ** n, hand.y + hand.h * (n // 2 + 1) / 9
        page.shape(shapes.SPARK, Box.around(x, y, size, size), Ink.BRASS_LIGHT)
