"""A curve follows one decision, such as hard 16 against a ten, over all its true counts."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.coach.chart import Entry
from game.coach.odds.sets import Array, ratio
from game.rules.actions import Action


class Turn(NamedTuple):
    """At this true count, the best move changes from `below` to `above`."""

    true_count: float
    below: Action
    above: Action


class Curve(NamedTuple):
    """A curve holds each move's worth at one decision, for each of `true_counts`.

    The other arrays have a value for each band, which is the rounds whose true count at the deal
    rounds down to one number.
    """

    true_counts: Array
    worths: dict[Action, Array]  # Each move has its worth in bets at each of `true_counts`.
    chance: Array  # This is the chance that a round in each band comes to this decision.
    mean: Array  # This is the average true count by the time of the decision.
    deviation: Array  # This is how far the cards that are seen on the way scatter that count.

    def entry(self, true_count: float) -> Entry:
        at = {m: float(np.interp(true_count, self.true_counts, w)) for m, w in self.worths.items()}
        return Entry(1.0, dict(sorted(at.items(), key=lambda move: -round(move[1], 12))))

    @property
    def best(self) -> Array:
        return np.asarray(np.max(list(self.worths.values()), 0))

    def turns(self) -> Iterator[Turn]:
        moves, worths = list(self.worths), np.array(list(self.worths.values()))
        best = worths.round(12).argmax(0)
        for n in np.flatnonzero(np.diff(best)):
            below, above = best[n : n + 2]
            lead = worths[above, n : n + 2] - worths[below, n : n + 2]
            crossing = np.interp(0, lead, self.true_counts[n : n + 2])
            yield Turn(float(crossing), moves[below], moves[above])

    def gain_by_band(self, gain_by_count: Array) -> Array:
        """Turns what a move gains at each true count into what it adds to a round in each band."""
        away = (self.true_counts - self.mean[:, None]) / self.deviation[:, None]
        weights = np.exp(-(away**2) / 2)
        return np.asarray(self.chance * ratio(weights @ gain_by_count, weights.sum(1)))
