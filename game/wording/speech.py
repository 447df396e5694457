"""What a screen reader says as things happen."""

from game.rules import events
from game.rules.events import DEALER, Event, Place
from game.rules.house import Action
from game.rules.view import View
from game.wording import cards, table
from game.wording.language import _, number


def of(event: Event, view: View | None = None) -> str:
    """`view` is the table just after it, if totals are wanted."""
    match event:
        case events.Dealt(seat, _serial, card):
            return _dealt(seat, cards.name(card), view if card is not None else None)
        case events.Turned(card):
            return _dealt(DEALER, cards.name(card), view)
        case events.Settled(seat, verdict):
            split = view and len(view.hands) > 1
            return (
                table.figure(_holder(seat, view), table.verdict(verdict))
                if split
                else table.verdict(verdict)
            )
        case events.ChipsMoved(target=Place.BANKROLL) if view:
            return table.figure(table.Table.bankroll, number(view.bankroll))
        case events.BetSet(bet):
            return table.bet(bet)
        case events.StartedOver():
            return table.Table.started_over
        case events.Asked(legal=legal) if view:
            moves = [
                table.move(a, view.game, table.is_even_money(view)) for a in Action if a in legal
            ]
            return f"{table.prompt(view)} {', '.join(moves)}".strip()
    return ""


def _holder(seat: int, view: View | None) -> str:
    if seat == DEALER:
        return table.Table.dealer
    return _("Split hand {number}", number=seat + 1) if view and len(view.hands) > 1 else _("You")


def _dealt(seat: int, card: str, view: View | None) -> str:
    said = table.figure(_holder(seat, view), card)
    if view and len(held := view.seats[seat].cards) > 1:
        return _("{card}, making {total}", card=said, total=cards.total(held, view.aces))
    return said
