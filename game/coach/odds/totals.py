"""Hand totals as small integers, so that the solvers add by looking up what the rules gave."""

from functools import cache

from game.rules.card import Card, Rank, Suit
from game.rules.house import Aces, total_of

SOFT = 32  # added to the points while an ace counts 11; no total reaches it


def encode(hand: Card) -> int:
    return hand.points() + SOFT * hand.soft


def decode(total: int) -> Card:
    return Card(Suit.COMPOSITE, Rank.ACE if total >= SOFT else Rank.COMPOSITE, total % SOFT)


@cache
def after(total: int, aces: Aces = Aces.AUTOMATIC) -> tuple[int, ...]:
    """The total after one more card of each of the ten kinds."""
    return tuple(encode(total_of([decode(total), Card(rank)], aces)) for rank in range(1, 11))
