"""The Casino's chips are drawn here: the bankroll, the stakes, and those in flight between them."""

from collections.abc import Callable
from functools import partial

from game.rules.actions import Action
from game.rules.events import BetSet, ChipPlace, ChipsMoved
from game.rules.house import BET_STEP, MAXIMUM_BET, MINIMUM_BET
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.route import Press
from game.ui.table.hands import LayOut
from game.ui.table.layout import PILE, TableLayout
from game.ui.table.timeline import Timeline, ease
from game.ui.widgets import Button, Page, key_cap
from game.wording import table
from game.wording.language import number
from game.wording.screens import Keys

# Each row holds a chip's value, the key that adds it and the key that takes it off.
CHIP_KEYS = (
    (BET_STEP, "Up", "Down"),
    (50, "Right", "Left"),
    (100, "PgUp", "PgDn"),
    (MAXIMUM_BET, "End", "Home"),
)


def add_chip_tray(page: Page, click: Callable[[int], None], add: Callable[[int], None]) -> None:
    """Adds the chips that change the bet, beside Deal and clear of where Hit and Stand just were.

    A click calls `click` with the chip's value. A key or a right click calls `add` with the change.
    """
    footer = page.canvas.frame.footer
    tray = footer.column(footer.w / 2 - 376, 228).columns(len(CHIP_KEYS))
    listed = Keys.bet_10, Keys.bet_50, Keys.bet_100, Keys.bet_limits
    for (value, more, less), box, keys in zip(CHIP_KEYS, tray, listed, strict=True):
        most, take_off = value == MAXIMUM_BET, partial(add, -value)
        page.key(keys, {more: partial(add, value), less: take_off})
        words = table.TableWords.bet_most if most else table.chip(value)
        button = Button(value, words, partial(click, value), more, repeats=True)
        state = page.add(box, button._replace(right_press=take_off))
        disc = Box.around(box.cx, box.cy - (3 if state.hover and not state.pressed else 0), 50, 50)
        page.shape(shapes.chip(value), disc)
        if state.hover or state.focus:
            page.shape(shapes.ring(4), disc.inset(-3, -3), Ink.BRASS_LIGHT)
        label = table.TableWords.most if most else f"{value}"
        page.caption(label, disc.inset(6, 14), theme.SMALL_BOLD)
        if state.key_shown:
            key_cap(page, more, box.row(-6, 0))


def add_chips(page: Page, timeline: Timeline, lay_out: LayOut, take_back: Press | None) -> None:
    shown, begun, layout = timeline.shown, timeline.begun, lay_out(timeline.begun)
    flights = [
        (step, share) for step in timeline.steps if 0 <= (share := timeline.progress(step)) < 1
    ]
    so_far = float(shown.bankroll)
    for step, share in flights:
        if isinstance(step.event, ChipsMoved):
            bank = ChipPlace.BANKROLL
            way = 1 if step.event.target is bank else -1 if step.event.source is bank else 0
            so_far += way * step.event.chips * share
    _add_bank(page, layout.bank, shown.bankroll, round(so_far))

    # A chip leaves its pile as it starts, and joins the next only when it lands.
    stakes = {spot: hand.stake for spot, hand in enumerate(shown.hands)}
    for spot, hand in enumerate(begun.hands if begun.number == shown.number else ()):
        _add_pile(page, min(hand.stake, stakes.get(spot, 0)), layout.spots[spot].stake)
    if insured := min(shown.insurance, begun.insurance):
        page.say(table.labelled(table.TableWords.insurance, number(insured)), layout.insurance)
        page.shape(shapes.pile(insured), layout.insurance)
        page.caption(number(insured), layout.insurance.row(PILE, 20), theme.BOLD)
    paying = any(isinstance(s.event, ChipsMoved) and s.end > timeline.now for s in timeline.steps)
    if Action.DEAL in shown.legal and Action.DEAL in begun.legal and not paying:
        _add_next_bet(page, layout.bet, min(shown.bet, begun.bet), begun.bet, take_back)

    for step, share in flights:
        match step.event:
            case ChipsMoved(chips, source, target):
                placed = source is ChipPlace.BANKROLL and begun.number != timeline.before.number
                start = layout.bet if placed else _place(source, layout)
                box = start.towards(_place(target, layout), ease(share))
                page.shape(shapes.pile(chips), box)
            case BetSet(bet):
                ends = (_place(ChipPlace.BANKROLL, layout), layout.bet)
                start, end = ends if bet > shown.bet else ends[::-1]
                page.shape(shapes.pile(abs(bet - shown.bet)), start.towards(end, ease(share)))


def _place(place: ChipPlace | int, layout: TableLayout) -> Box:
    if place is ChipPlace.BANKROLL:
        return layout.bank.column(0, PILE).sized(PILE, PILE)
    if place is ChipPlace.HOUSE:
        return layout.insurance._replace(y=layout.deck.y - 6)
    return layout.insurance if place is ChipPlace.INSURANCE else layout.spots[place].stake


def _add_bank(page: Page, box: Box, bankroll: int, so_far: int) -> None:
    page.say(table.labelled(table.TableWords.bankroll, number(bankroll)), box)
    if bankroll > 0:
        page.shape(shapes.pile(bankroll, in_hundreds=True), box.column(0, PILE).sized(PILE, PILE))
    words = box.cut(left=PILE + 4).sized(box.w - PILE - 4, 46)
    page.caption(number(so_far), words.row(0, 26), theme.HEADING.left)
    page.caption(table.TableWords.bankroll, words.foot(20), theme.NOTE.left)


def _add_pile(page: Page, chips: int, box: Box) -> None:
    if chips:
        page.say(table.bet(chips), box)
        page.shape(shapes.pile(chips), box)
        page.caption(number(chips), box.column(box.w * 1.18, box.w * 0.82), theme.BOLD.left)


def _add_next_bet(page: Page, box: Box, lying: int, bet: int, take_back: Press | None) -> None:
    spot = box.inset(-5, -5)
    lit = False
    if take_back and bet > MINIMUM_BET:
        state = page.add(spot, Button("stake", table.TableWords.take_back, take_back, repeats=True))
        lit = state.hover or state.focus
    page.shape(shapes.ring(5 if lit else 2.5, opacity=1 if lit else 0.6), spot, Ink.BRASS)
    page.shape(shapes.pile(lying), box.inset(2, 2))
    page.text(table.bet(bet), spot.column(spot.w + 6, 112), theme.HEADING.left)
    if lit:
        hint = spot.column(-118, 112)
        page.caption(table.TableWords.take_back, hint, theme.NOTE.right)
