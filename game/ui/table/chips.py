"""The Casino's chips: the bankroll, the stakes, and those in flight between them."""

from game.rules.events import BetSet, ChipsMoved, Place
from game.rules.house import MINIMUM_BET, Action
from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Press
from game.ui.table.hands import LayOut
from game.ui.table.layout import PILE, TableLayout
from game.ui.table.timeline import Timeline, ease
from game.ui.widgets.page import Button, Page
from game.wording import table
from game.wording.language import number


def add_chips(page: Page, timeline: Timeline, lay_out: LayOut, take_back: Press | None) -> None:
    shown, begun, layout = timeline.shown, timeline.begun, lay_out(timeline.begun)
    flights = [
        (step, share) for step in timeline.steps if 0 <= (share := timeline.progress(step)) < 1
    ]
    counted = float(shown.bankroll)
    for step, share in flights:
        if isinstance(step.event, ChipsMoved):
            way = (step.event.target is Place.BANKROLL) - (step.event.source is Place.BANKROLL)
            counted += way * step.event.chips * share
    _add_bank(page, layout.bank, shown.bankroll, round(counted))

    # A chip leaves its pile as it starts, and joins the next only when it lands.
    stakes = {seat: hand.stake for seat, hand in enumerate(shown.hands)}
    for seat, hand in enumerate(begun.hands if begun.number == shown.number else ()):
        _add_pile(page, min(hand.stake, stakes.get(seat, 0)), layout.seats[seat].stake)
    if insured := min(shown.insurance, begun.insurance):
        page.say(table.figure(table.Table.insurance, number(insured)), layout.insurance)
        page.shape(shapes.pile(insured), layout.insurance)
        page.text(number(insured), layout.insurance.row(PILE, 20), theme.BOLD, caption=True)
    paying = any(isinstance(s.event, ChipsMoved) and s.end > timeline.now for s in timeline.steps)
    if Action.DEAL in shown.legal and Action.DEAL in begun.legal and not paying:
        _add_next_bet(page, layout.bet, min(shown.bet, begun.bet), begun.bet, take_back)

    for step, share in flights:
        match step.event:
            case ChipsMoved(chips, source, target):
                placed = source is Place.BANKROLL and begun.number != timeline.before.number
                start = layout.bet if placed else _place(source, layout)
                box = start.towards(_place(target, layout), ease(share))
                page.shape(shapes.pile(chips), box)
            case BetSet(bet):
                ends = (_place(Place.BANKROLL, layout), layout.bet)
                start, end = ends if bet > shown.bet else ends[::-1]
                page.shape(shapes.pile(abs(bet - shown.bet)), start.towards(end, ease(share)))


def _place(place: Place | int, layout: TableLayout) -> Box:
    if place is Place.BANKROLL:
        return layout.bank.column(0, PILE).sized(PILE, PILE)
    if place is Place.HOUSE:
        return layout.insurance._replace(y=layout.deck.y - 6)
    return layout.insurance if place is Place.INSURANCE else layout.seats[place].stake


def _add_bank(page: Page, box: Box, bankroll: int, counted: int) -> None:
    page.say(table.figure(table.Table.bankroll, number(bankroll)), box)
    if bankroll > 0:
        page.shape(shapes.pile(bankroll, in_hundreds=True), box.column(0, PILE).sized(PILE, PILE))
    words = box.cut(left=PILE + 4).sized(box.w - PILE - 4, 46)
    page.text(number(counted), words.row(0, 26), theme.HEADING, Ink.CREAM, "left", caption=True)
    page.text(table.Table.bankroll, words.foot(20), theme.SMALL, Ink.MUTED, "left", caption=True)


def _add_pile(page: Page, chips: int, box: Box) -> None:
    if chips:
        page.say(table.bet(chips), box)
        page.shape(shapes.pile(chips), box)
        page.text(number(chips), box.column(PILE + 2, 48), theme.BOLD, align="left", caption=True)


def _add_next_bet(page: Page, box: Box, lying: int, bet: int, take_back: Press | None) -> None:
    spot = box.inset(-5, -5)
    lit = False
    if take_back and bet > MINIMUM_BET:
        feel = page.add(Button("stake", table.Table.take_back, spot, take_back, repeats=True))
        lit = feel.hover or feel.focus
    page.shape(shapes.ring(5 if lit else 2.5, opacity=1 if lit else 0.6), spot, Ink.BRASS)
    page.shape(shapes.pile(lying), box.inset(2, 2))
    page.text(table.bet(bet), spot.column(spot.w + 6, 130), theme.HEADING, align="left")
    if lit:
        hint = spot.column(-126, 120)
        page.text(table.Table.take_back, hint, theme.SMALL, Ink.MUTED, "right", caption=True)
