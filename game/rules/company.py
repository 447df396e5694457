"""The company are the other players at a Casino table. The deck's size limits their number.

Their bets are only for show, and are drawn by ui/table/seats.py.
"""

from collections.abc import Callable

from game.rules.actions import Action
from game.rules.card import Card, add_up
from game.rules.house import DEALER_STANDS_ON, FEWEST_CARDS, MORE_A_SEAT, Rules

# A strategy chooses a move, given a hand, the dealer's up card and the legal moves.
Strategy = Callable[[tuple[Card, ...], Card, frozenset[Action]], Action]
SEAT_STEP = 10  # The first seat's hands lie on the spots -10, -11 and so on, and the next from -20.


def spot_of(seat: int, hand: int = 0) -> int:
    return -SEAT_STEP * (seat + 1) - hand


def seat_of(spot: int) -> tuple[int, int] | None:
    """Returns the seat that owns a spot, and which of that seat's hands lies there.

    Returns None for the player's spots and the dealer's.
    """
    seat, hand = divmod(-spot, SEAT_STEP)
    return (seat - 1, hand) if spot <= -SEAT_STEP else None


def around_the_player(seats: int) -> tuple[range, range]:
    """Returns the seats that play before the player, and the seats that play after."""
    return range((seats + 1) // 2), range((seats + 1) // 2, seats)


def with_room_for(rules: Rules, cards: int) -> Rules:
    """Returns the rules with no more other players than a deck of so many cards can serve."""
    return rules.but(company=max(0, min(rules.company, (cards - FEWEST_CARDS) // MORE_A_SEAT)))


def as_the_dealer(hand: tuple[Card, ...], up: Card, legal: frozenset[Action]) -> Action:
    """Hits below 17 if that is legal, and otherwise stands.

    The other players fall back on this for a hand that the strategy chart does not have.
    """
    draws = Action.HIT in legal and add_up(hand).points() < DEALER_STANDS_ON
    return Action.HIT if draws else Action.STAND
