"""The counts that can be learnt, and what they say of the cards that have been seen."""

from collections.abc import Iterable

from game.rules.card import Card
from game.rules.shoe import Counts, kind

DECK = 52
# What each kind adds to the running count, from aces to tens.
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "hi-opt-2": (0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
}
LARGEST_SHOE = 16 * DECK  # that a plan is made for


class UnbalancedError(ValueError):
    """The deck's tags do not add up to nothing, so it has no true count."""


class TooManyCardsError(ValueError):
    pass


def running_count(count: str, cards: Iterable[Card]) -> int:
    return sum(TAGS[count][kind(card)] for card in cards)


def count_now(count: str, full: Counts, unseen: Counts) -> tuple[int, float]:
    """The running count of the cards seen, and the true count: that for each unseen deck."""
    running = sum(tag * (all_ - n) for tag, all_, n in zip(TAGS[count], full, unseen, strict=True))
    return running, running * DECK / max(1, sum(unseen))


def step_of(count: str) -> int:
    """A count with tags of 2 moves about twice as far for the same cards."""
    return max(TAGS[count])
