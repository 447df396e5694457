"""Playing cards compare by rank, and add up to a blackjack total."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import cache, reduce
from typing import NoReturn

TARGET = 21
ACE_BONUS = 10  # An ace that counts 11 is worth this much more than one that counts 1.


class Suit(IntEnum):
    SPADES = 1
    CLUBS = 2
    DIAMONDS = 3
    HEARTS = 4
    COMPOSITE = 5


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    COMPOSITE = 14


class CompositeCardError(TypeError):
    """A sum of cards was compared as if it were one card."""


class Card:
    """A card is either one playing card or a composite, which is the sum of several.

    Make one with `Card()`, `Card(rank)`, `Card(suit, rank)` or `Card(suit, rank, points)`. The
    defaults are spades and ace. Equality and hashing look at rank alone, so use `(suit, rank)` or
    `name` to tell cards apart.
    """

    __slots__ = ("_points", "rank", "suit")
    suit: Suit
    rank: Rank
    _points: int

    def __init__(self, *values: int) -> None:
        if len(values) > 3:
            raise TypeError(f"Card takes at most 3 values, not {len(values)}")
        if len(values) < 2:
            values = (Suit.SPADES, values[0] if values else Rank.ACE)
        suit, rank = Suit(values[0]), Rank(values[1])
        if suit is Suit.COMPOSITE or rank is Rank.COMPOSITE:
            whole = suit is Suit.COMPOSITE and rank in (Rank.ACE, Rank.COMPOSITE)
            if not whole or len(values) < 3:
                raise ValueError(
                    "a composite card needs suit Composite, rank Ace or Composite, and its points"
                )
        marked = 1 + ACE_BONUS if rank is Rank.ACE else min(rank.value, 10)
        points = operator.index(values[2]) if len(values) == 3 else marked
        if not (marked <= points <= TARGET if rank is Rank.ACE else points >= 0):
            raise ValueError(f"{points} points is out of range for rank {rank.name.title()}")
        object.__setattr__(self, "suit", suit)
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "_points", points)

    @property
    def name(self) -> str:
        if self.suit is Suit.COMPOSITE:
            return f"Composite of {self._points}"
        return _name(self.suit, self.rank)

    @property
    def soft(self) -> bool:
        """Tells whether the card is an ace, or a sum in which an ace still counts 11."""
        return self.rank is Rank.ACE

    def points(self, ace_high: bool = True) -> int:
        return self._points - ACE_BONUS if self.soft and not ace_high else self._points

    def __add__(self, other: Card | int) -> Card:
        if not isinstance(other, Card | int):
            return NotImplemented
        card = _as_card(other)
        # Every ace counts 1, and then one is raised to 11 if that fits. Two at 11 never fit.
        hard = self.points(ace_high=False) + card.points(ace_high=False)
        if (self.soft or card.soft) and hard + ACE_BONUS <= TARGET:
            return Card(Suit.COMPOSITE, Rank.ACE, hard + ACE_BONUS)
        return Card(Suit.COMPOSITE, Rank.COMPOSITE, hard)

    def __radd__(self, other: int) -> Card:
        return self if other == 0 else self + other  # The built-in sum() starts from 0.

    def _strength(self) -> int:
        if self.suit is Suit.COMPOSITE:
            raise CompositeCardError(
                "a composite card is a sum of cards and has no rank to compare; "
                "compare its points() instead"
            )
        return Rank.KING + 1 if self.rank is Rank.ACE else self.rank

    def _compare(self, other: object, test: Callable[[int, int], bool]) -> bool:
        if not isinstance(other, Card | int):
            return NotImplemented  # type: ignore[no-any-return]
        return test(self._strength(), _as_card(other)._strength())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int) and not Rank.ACE <= other <= Rank.KING:
            self._strength()  # This call raises if the card is a composite.
            return False
        return self._compare(other, operator.eq)

    def __lt__(self, other: Card | int) -> bool:
        return self._compare(other, operator.lt)

    def __le__(self, other: Card | int) -> bool:
        return self._compare(other, operator.le)

    def __gt__(self, other: Card | int) -> bool:
        return self._compare(other, operator.gt)

    def __ge__(self, other: Card | int) -> bool:
        return self._compare(other, operator.ge)

    def __hash__(self) -> int:
        return hash(self.rank.value)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[type[Card], tuple[int, int, int]]:
        return Card, (self.suit, self.rank, self._points)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"


@cache
def _name(suit: Suit, rank: Rank) -> str:
    return f"{rank.name.title()} of {suit.name.title()}"


def _as_card(value: Card | int) -> Card:
    return value if isinstance(value, Card) else Card(value)


def score_hand(cards: Iterable[Card], ace_high: bool = True) -> int:
    """Returns the total with every ace at 11, or with every ace at 1 if `ace_high` is false."""
    return sum(card.points(ace_high) for card in cards)


def add_up(cards: Sequence[Card]) -> Card:
    """Returns the sum of one or more cards as one card, in which an ace counts 11 if it fits."""
    return reduce(operator.add, cards)


STANDARD = [Card(suit, rank) for suit in list(Suit)[:4] for rank in list(Rank)[:13]]
