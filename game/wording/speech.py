"""A screen reader says these words as things happen."""

from collections.abc import Sequence

from game.rules import events
from game.rules.actions import Action
from game.rules.company import seat_of
from game.rules.events import DEALER, ChipPlace, Event
from game.rules.view import View
from game.wording import cards, screens, table
from game.wording.language import _, number


def together(sentences: Sequence[str]) -> str:
    return " ".join(words if words[-1] in ".?!…" else f"{words}." for words in sentences)


def resting() -> str:
    """Returns the name that is spoken while no control has the focus.

    It is not "Blackjack", which would sound like the result of a hand.
    """
    return _("Game")


def closed(title: str) -> str:
    return _("Closed: {title}", title=title)


def switched(name: str, on: bool) -> str:
    return _("{switch}: on", switch=name) if on else _("{switch}: off", switch=name)


def chosen(name: str) -> str:
    return _("{choice}, chosen", choice=name)


def named(group: str, choice: str) -> str:
    return table.labelled(group, choice) if group else choice


def about(purpose: str, key: str) -> str:
    """Returns a control's spoken description, with its key.

    AccessKit has a field for the key, but does not pass it on to screen readers.
    """
    return ", ".join(filter(None, [purpose, key and _("key {key}", key=screens.key(key))]))


def of_all(
    happened: Sequence[tuple[Event, View]], words: table.GameWords, shuffles: bool, totals: bool
) -> list[str]:
    """Returns what is said about some events, each paired with the table just after it.

    The other players' cards come first and together, by value alone, as that is all that a count
    needs.
    """
    theirs = [
        _("ace") if event.card.soft else str(event.card.points())
        for event, _view in happened
        if isinstance(event, events.Dealt) and seat_of(event.spot) and event.card is not None
    ]
    others = [_("Others: {cards}", cards=", ".join(theirs))] if theirs else []
    # A question that has been answered already is not read out.
    answered = [n for n, step in enumerate(happened) if isinstance(step[0], events.Asked)][:-1]
    told = (step for n, step in enumerate(happened) if n not in answered)
    return [*others, *(of(event, words, view, shuffles, totals) for event, view in told)]


def of(event: Event, words: table.GameWords, view: View, shuffles: bool, totals: bool) -> str:
    """Returns what is said about an event, or "" if nothing is. `view` is the table after it."""
    match event:
        case events.Dealt(spot, _serial, card) if not seat_of(spot):
            return _dealt(spot, cards.name(card), view, totals and card is not None)
        case events.Turned(card):
            return _dealt(DEALER, cards.name(card), view, totals)
        case events.Settled(spot, verdict):
            split = len(view.hands) > 1
            return (
                table.labelled(_holder(spot, view), table.verdict(verdict))
                if split
                else table.verdict(verdict)
            )
        case events.ChipsMoved(target=ChipPlace.BANKROLL):
            return table.labelled(table.TableWords.bankroll, number(view.bankroll))
        case events.BetSet(bet):
            return table.bet(bet)
        case events.CutCardOut() if view.company:
            return table.TableWords.cut_card
        case events.StartedOver():
            return table.TableWords.reshuffled if shuffles else table.TableWords.started_over
        case events.Asked(legal=legal):
            offered = legal - {Action.SIT_OUT}  # Only card counters have that button.
            moves = [words.move(a, table.is_even_money(view)) for a in Action if a in offered]
            return f"{words.prompt(view)} {', '.join(moves)}".strip()
    return ""


def _holder(spot: int, view: View) -> str:
    if spot == DEALER:
        return table.TableWords.dealer
    return _("Split hand {number}", number=spot + 1) if len(view.hands) > 1 else _("You")


def _dealt(spot: int, card: str, view: View, with_total: bool) -> str:
    said = table.labelled(_holder(spot, view), card)
    if with_total and len(held := view.spots[spot].cards) > 1:
        return _("{card}, making {total}", card=said, total=cards.total(held, view.aces))
    return said
