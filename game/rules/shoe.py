"""A shoe deals a deck in file order or shuffled, and starts over when it runs out."""

import copy
from array import array
from collections.abc import Iterable, Sequence
from operator import attrgetter, countOf
from random import Random
from typing import TypeVar

from game.rules.card import Card, Rank

T = TypeVar("T")
CardsByValue = tuple[int, ...]  # These ten numbers count the aces, twos to nines, and ten-values.


def draw_card(cards: Sequence[T], position: int) -> tuple[T, int]:
    """Returns the card at `position` and the next position, which is 0 after the last card.

    Raises ValueError if `position` is outside the deck.
    """
    if not 0 <= position < len(cards):
        raise ValueError(f"position {position} is outside a deck of {len(cards)} cards")
    return cards[position], (position + 1) % len(cards)


def kind(card: Card) -> int:
    """Returns the card's place in `CardsByValue`, from 0 for an ace to 9 for a ten-value."""
    return card.points(ace_high=False) - 1


def cards_by_value(cards: Iterable[Card]) -> CardsByValue:
    ranks = list(map(attrgetter("rank"), cards))
    low = [countOf(ranks, rank) for rank in Rank if rank < Rank.TEN]
    return (*low, len(ranks) - sum(low))


class Shoe:
    """A shoe deals `cards` in order, or shuffled by `rng` if one is given."""

    def __init__(self, cards: Sequence[Card], rng: Random | None = None) -> None:
        self.cards = cards
        self.full = cards_by_value(cards)
        self.shuffled = rng is not None
        self._rng = rng
        self._position = 0
        self._face_down: Card | None = None
        # The set holds places in `cards`, as cards themselves compare by rank.
        self._on_table: set[int] = set()
        self.start_over()

    @property
    def left(self) -> int:
        return sum(self._left)

    def deal(self, face_down: bool = False) -> Card:
        if not self.left:
            self.start_over()
        order, at = self._order, self._position
        if self._rng:
            # Each card takes one step of a Fisher-Yates shuffle, so that dealing from a huge deck
            # costs no more than from a small one.
            pick = self._rng.randrange(at, len(order))
            order[at], order[pick] = order[pick], order[at]
        place, self._position = draw_card(order, at)
        card = self.cards[place]
        self._on_table.add(place)
        self._left[kind(card)] -= 1
        if face_down:
            self._face_down = card
        return card

    def copy(self) -> "Shoe":
        twin = copy.copy(self)
        twin._rng, twin._on_table = copy.copy(self._rng), set(self._on_table)
        twin._order, twin._left = self._order[:], self._left[:]
        return twin

    def turn_up(self) -> None:
        self._face_down = None

    def clear_table(self) -> None:
        self._on_table.clear()

    def start_over(self) -> None:
        held = self._held_back()
        self._order = array("I", range(len(self.cards)))
        for place in sorted(held, reverse=True):
            del self._order[place]
        self._left = list(self._without(held))
        self._position = 0
        if not held:
            self._face_down = None  # The whole deck is back, so none of it is face down.

    def unseen(self) -> CardsByValue:
        """Counts the cards that are left to deal, together with the face-down card."""
        cards = self._left.copy()
        if self._face_down is not None:
            cards[kind(self._face_down)] += 1
        return tuple(cards)

    def passes(self) -> tuple[CardsByValue, ...]:
        """Returns the batches of cards that a hand which kept drawing would be dealt from, in turn.

        They are the cards that are left, then the discards if the shoe is shuffled during the hand,
        and then the whole deck, which repeats. An empty batch is left out.
        """
        passes = [tuple(self._left), self.full]
        if self._held_back():
            rest = zip(self._without(self._on_table), self._left, strict=True)
            passes.insert(1, tuple(off_table - left for off_table, left in rest))
        return tuple(cards for cards in passes if any(cards))

    def _held_back(self) -> set[int]:
        """Returns the places of the cards that a shuffle leaves out because they are on the table.

        None are left out if the shoe deals in order, or if that would leave nothing to deal.
        """
        return self._on_table if self.shuffled and len(self._on_table) < len(self.cards) else set()

    def _without(self, places: set[int]) -> CardsByValue:
        gone = cards_by_value(self.cards[place] for place in places)
        return tuple(n - out for n, out in zip(self.full, gone, strict=True))
