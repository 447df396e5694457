"""These functions find how often a round starts at each true count, and its typical shoe."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from game.coach.counting.systems import DECK
from game.coach.odds.sets import Array, ratio

HIGH_POINTS = np.array([11, *range(2, 11)])
# HAND_LENGTHS[n] is the chance that a hand ends with n cards. The average is 2.7 cards.
HAND_LENGTHS = (0, 0, 0.48, 0.37, 0.12, 0.03)


class Band(NamedTuple):
    """A band is the rounds whose true count at the deal rounds down to one number."""

    chance: float
    true_count: float  # This is the average of the exact true counts.
    left: float  # This is the average number of cards that are left.


def bands(shoe: Array, tags: Array, kept_back: int, hands: int) -> dict[int, Band]:
    """Returns the band for each whole true count at which a round can start.

    Each round has so many `hands`, the dealer's among them. The shoe is shuffled once fewer than
    `kept_back` cards are left.
    """
    size, reach = int(shoe.sum()), int(shoe @ np.abs(tags))
    deepest = max(0, size - kept_back)
    # ways[cards seen, running count] is the number of sets of cards, built up a card at a time.
    ways = np.zeros((deepest + 1, reach + 1))
    ways[0, reach // 2] = 1
    for tag in np.repeat(tags, shoe):
        ways[1:] += np.roll(ways[:-1], tag, 1)
    seen, starts = np.arange(deepest + 1), _starts(deepest, hands)
    running, left = np.arange(reach + 1) - reach // 2, (size - seen)[:, None]
    # High cards make short rounds, so more rounds start once they are gone: the cut-card effect.
    points_a_tag = (shoe * tags) @ HIGH_POINTS / (shoe @ tags**2)
    pace = 1 + points_a_tag * ratio(running, seen[:, None]) / (shoe @ HIGH_POINTS / size)
    weight = ratio(ways, ways.sum(1, keepdims=True)) * starts[:, None] * pace.clip(0)
    weight /= weight.sum()
    floors = running * DECK // left
    lowest = floors.min()

    def by_band(values: Array) -> Array:
        return np.bincount((floors - lowest).ravel(), (weight * values).ravel())

    chance, count, cards = by_band(np.ones(1)), by_band(running * DECK / left), by_band(left)
    return {
        int(lowest + n): Band(chance[n], count[n] / chance[n], cards[n] / chance[n])
        for n in np.flatnonzero(chance > 1e-9)
    }


def _starts(deepest: int, hands: int) -> Array:
    """Returns the chance that some round starts after each number of cards, up to `deepest`."""
    lengths = reduce(np.convolve, [np.array(HAND_LENGTHS)] * hands)
    starts = np.zeros(deepest + len(lengths))
    starts[0] = 1
    for depth in range(deepest):
        starts[depth : depth + len(lengths)] += starts[depth] * lengths
    return starts[: deepest + 1]


def tilted(shoe: Array, tags: Array, true_count: float) -> Array:
    """Returns a shoe of the same size, with the mix of cards that is typical of that true count.

    Each kind is short in proportion to its tag, so the cards are not whole numbers.
    """
    share = shoe / shoe.sum()
    above_mean = tags - share @ tags
    too_high = share @ tags + true_count / DECK
    share = share * np.maximum(0.01, 1 - above_mean * too_high / (share @ above_mean**2))
    return np.asarray(shoe.sum() * share / share.sum())
