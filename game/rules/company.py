"""The others at a Casino table: where they sit, and how many a deck can serve."""

from collections.abc import Callable

from game.rules.actions import Action
from game.rules.card import Card, add_up
from game.rules.house import DEALER_STANDS_ON, FEWEST_CARDS, MORE_A_SEAT, Rules

# From a hand, the dealer's up card and the legal moves.
Strategy = Callable[[tuple[Card, ...], Card, frozenset[Action]], Action]
SEAT_STEP = 10  # The first seat's hands lie on the spots -10, -11 and so on, and the next from -20.


def spot_of(seat: int, hand: int = 0) -> int:
    return -SEAT_STEP * (seat + 1) - hand


def seat_of(spot: int) -> tuple[int, int] | None:
    """The seat, and which of its hands. None for the player's spots and the dealer's."""
    seat, hand = divmod(-spot, SEAT_STEP)
    return (seat - 1, hand) if spot <= -SEAT_STEP else None


def around_the_player(seats: int) -> tuple[range, range]:
    """Those who play before the player, and those who play after."""
    return range((seats + 1) // 2), range((seats + 1) // 2, seats)


def with_room_for(rules: Rules, cards: int) -> Rules:
    """With as many of the others as a deck of so many cards can serve."""
    return rules.but(company=max(0, min(rules.company, (cards - FEWEST_CARDS) // MORE_A_SEAT)))


def as_the_dealer(hand: tuple[Card, ...], up: Card, legal: frozenset[Action]) -> Action:
    """For a hand that the chart does not have."""
    draws = Action.HIT in legal and add_up(hand).points() < DEALER_STANDS_ON
    return Action.HIT if draws else Action.STAND
