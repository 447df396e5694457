"""The counts that can be learnt, and what they say of the cards that have been seen."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.card import Card
from game.rules.shoe import CardsByValue, kind

DECK = 52
# What each kind adds to the running count, from aces to tens.
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
}
MISJUDGED = 0.5  # The decks left may be judged this far out, or by a quarter if that is less.
LARGEST_SHOE = 16 * DECK  # that a plan is made for


class UnbalancedError(ValueError):
    """The deck's tags do not add up to nothing, so it has no true count."""


class TooManyCardsError(ValueError):
    pass


def running_count(count: str, cards: Iterable[Card]) -> int:
    return sum(TAGS[count][kind(card)] for card in cards)


class Count(NamedTuple):
    """Where a count stands."""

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
        """Returns the running count for each unseen deck, rounded down."""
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
    """A count with tags of 2 moves about twice as far for the same cards."""
    return max(TAGS[count])
