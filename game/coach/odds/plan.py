"""A plan for counting at one table: the gain at each true count, and the plays that it changes.

The shoe that is typical of each of a few true counts is solved, and the rest lies between them.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.coach import bets
from game.coach.chart import TWO_TENS, Cell, Chart, Entry
from game.coach.counts import DECK, TAGS, step_of
from game.coach.indices import INSURANCE, IndexPlay, index_plays
from game.coach.odds.cells import CHART_ROWS, MEMBERS, cell_worths, chart_of
from game.coach.odds.sets import Array, ratio
from game.coach.odds.solver import BLACKJACK, FIRST, SECOND, openings
from game.coach.odds.true_counts import Band, bands, typical_shoe
from game.rules.house import Action, Rules, insurance_gain, kept_back
from game.rules.shoe import Counts

SOLVED_AT = (-11, -8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 6, 8, 12)  # true counts, for tags of 1
COUNTED_ONCE = [row != TWO_TENS for row in CHART_ROWS]


class Solved(NamedTuple):
    """One typical shoe, or with one more axis in front, all of them."""

    true_count: Array
    gain: Array  # of a round, with best play and with insurance where it pays
    chart_gain: Array  # the same, if each first move is the chart's
    seen: Array  # [chart row, up]: the true count once those three cards are seen
    worths: Array  # [move, chart row, up]
    ace_seen: Array  # the true count once an ace is up
    insuring: Array  # what that gains then, in bets


def _between(xs: Array, ys: Array, x: float) -> Array:
    """Along the first axis, by straight lines that run on past either end."""
    below = np.clip((xs <= x).sum(0, keepdims=True) - 1, 0, len(xs) - 2)
    (x0, x1), (y0, y1) = ([np.take_along_axis(v, below + n, 0) for n in (0, 1)] for v in (xs, ys))
    return np.asarray((y0 + (y1 - y0) * ratio(x - x0, x1 - x0))[0])


class CountPlan:
    """Raises TooFewCardsError. `progress` is told the share that is done, and may raise to stop."""

    def __init__(
        self, shoe: Counts, count: str, rules: Rules, progress: Callable[[float], None]
    ) -> None:
        self.count, self._rules = count, rules
        self._shoe, self._tags = np.array(shoe), np.array(TAGS[count])
        fresh = openings(shoe, rules)
        self.edge = fresh.edge
        self._reached, worths, self._legal = cell_worths(fresh)
        self._chart_moves = np.where(self._legal, worths, -np.inf).argmax(0)[None]
        found = bands(self._shoe, self._tags, kept_back(sum(shoe), rules), 2 + rules.company)
        solved, usual = [], sum(band.chance * band.left for band in found.values())
        for n, at in enumerate(step_of(count) * at for at in SOLVED_AT):
            progress((n + 1) / (len(SOLVED_AT) + 2))
            solved.append(self._solve(found.get(at, Band(0, at + 0.5, usual))))
        self._solved = all_ = Solved(*map(np.array, zip(*solved, strict=True)))
        self._charts: dict[int, Chart] = {}
        self.counts = {
            at: (float(band.chance), _between(all_.true_count, all_.gain, band.true_count).item())
            for at, band in found.items()
        }
        pays = all_.insuring[-1] > all_.insuring[0]
        self.insurance = _between(all_.insuring, all_.ace_seen, 0).item() if pays else math.inf
        self.basic = chart_of(self._reached, worths, self._legal)
        self.basic[INSURANCE] = self._insurance_entry(_insuring(self._shoe))
        self.plays: list[IndexPlay] = index_plays(self.basic, self.counts, self.entries)

    def chart(self, true_count: float) -> dict[Cell, str]:
        """As `strategy_chart`, for that true count with the hand and the up card seen."""
        return {cell: entry.code for cell, entry in self._chart_at(true_count).items()}

    def outlook(self, ramp: bets.Ramp, bankroll: float) -> bets.Outlook:
        """The win and its deviation in 100 rounds, and the chance of ever losing the bankroll."""
        return bets.outlook(self.counts, ramp, bankroll)

    def entries(self, band: int) -> Chart:
        """For the true counts that round down to `band`, with insurance as one more cell."""
        if band not in self._charts:
            gain = _between(self._solved.ace_seen, self._solved.insuring, band + 0.5).item()
            insurance = self._insurance_entry(gain)
            self._charts[band] = self._chart_at(band + 0.5) | {INSURANCE: insurance}
        return self._charts[band]

    def gains(self, true_count: float) -> tuple[float, float]:
        """Of a round that starts there: with every index play, and by the chart alone."""
        solved = self._solved
        gain = _between(solved.true_count, solved.gain, true_count).item()
        return gain, _between(solved.true_count, solved.chart_gain, true_count).item()

    def _chart_at(self, true_count: float) -> Chart:
        worths = _between(self._solved.seen[:, None], self._solved.worths, true_count)
        return chart_of(self._reached, worths, self._legal)

    def _insurance_entry(self, gain: float) -> Entry:
        moves = [(Action.DECLINE, 0.0), (Action.INSURE, gain)]
        aces = float(self._shoe[0] / self._shoe.sum())
        return Entry(aces, dict(sorted(moves, key=lambda move: -move[1])))

    def _solve(self, band: Band) -> Solved:
        tags, (_, true_count, left) = self._tags, band
        shoe, running = typical_shoe(self._shoe, tags, true_count, left), true_count * left / DECK
        deals = openings(shoe.tolist(), self._rules)
        reached, worths, legal = cell_worths(deals)
        held = MEMBERS @ (deals.chance * (tags[FIRST] + tags[SECOND])[:, None])
        seen = running + tags + ratio(held, MEMBERS @ deals.chance)
        by_chart = np.take_along_axis(worths, self._chart_moves, 0)[0]
        by_count = np.where(legal, worths, -np.inf).max(0)
        # A counter plays by the total, so blackjacks aside, a round is worth its cell's move.
        rest = (deals.chance * np.where(BLACKJACK[:, None], deals.best, deals.reached - 1)).sum()
        chart_gain, gain = (
            rest + (reached * played)[COUNTED_ONCE].sum() for played in (by_chart, by_count)
        )
        insuring = _insuring(shoe)
        gain += shoe[0] / left * max(0, insuring)
        ace_seen = (running + tags[0]) * DECK / (left - 1)
        seen = seen * DECK / (left - 3)
        figures = true_count, gain, chart_gain, seen, worths, ace_seen, insuring
        return Solved(*map(np.asarray, figures))


def _insuring(shoe: Array) -> float:
    """What half a bet on the hole card gains, with an ace up."""
    return insurance_gain(float(shoe[-1] / (shoe.sum() - 1)))
