"""A counting system gives each card a tag, and the running count adds up the tags seen so far."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.card import Card
from game.rules.shoe import CardsByValue, kind

DECK = 52
# A system's tags are what each card adds to the running count, from aces to tens.
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
}
# A player may misjudge the decks left by this many, or by a quarter of them if that is less.
MISJUDGED = 0.5
LARGEST_SHOE = 16 * DECK  # A counting plan is made for at most this many cards.


class UnbalancedError(ValueError):
    """The deck has no true count, as its tags do not add up to 0 or are all 0."""


class TooManyCardsError(ValueError):
    pass


def running_count(count: str, cards: Iterable[Card]) -> int:
    return sum(TAGS[count][kind(card)] for card in cards)


class Count(NamedTuple):
    """A count holds the running count at one moment, and gives the true count that follows."""

    running: int
    unseen: int  # This is the number of cards that have not been seen.

    @property
    def decks(self) -> float:
        return self.unseen / DECK

    @property
    def exact(self) -> float:
        return self.running * DECK / self.unseen

    @property
    def true(self) -> int:
        """Returns the running count divided by the number of unseen decks, rounded down."""
        return self.running * DECK // self.unseen

    @property
    def near(self) -> range:
        """Returns the true counts that a player who judges the decks left by eye may arrive at."""
        out = min(MISJUDGED, self.decks / 4)
        low, high = sorted(math.floor(self.running / (self.decks + by)) for by in (-out, out))
        return range(low, high + 1)


def count_now(count: str, full: CardsByValue, unseen: CardsByValue) -> Count:
    running = sum(tag * (all_ - n) for tag, all_, n in zip(TAGS[count], full, unseen, strict=True))
    return Count(running, max(1, sum(unseen)))


def step_of(count: str) -> int:
    """Returns the system's largest tag, by which its true counts are scaled.

    A count with tags of 2 moves about twice as far for the same cards.
    """
    return max(TAGS[count])
