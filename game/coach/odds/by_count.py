"""This module finds each move's worth at each true count, for the hands that a player really holds.

The whole shoe is tilted to a few true counts, which gives it their typical mix of cards. Each is
solved, and a polynomial is fitted through each figure. The shoe keeps its full size, as a small one
would make too much of each card that is seen.

A whole shoe's figure f is an average over the counts that it has by the time that fewer cards are
left. So where the count is known at that depth, the figure is f - f'' * variance / 2.

Arrays over decisions are [length, chart row, up]. Length 0 is for the first two cards, and length 1
for hands of three cards or more, which are weighted by the chance that a chart player holds them.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from game.coach.chart import TWO_TENS
from game.coach.counting.systems import DECK
from game.coach.odds.cells import CHART_ROWS, MEMBERS, cell_worths
from game.coach.odds.sets import BUST, CARDS, SCORE, SOFT, Array, ratio
from game.coach.odds.solver import BLACKJACK, Openings, WholeShoe, move_gains
from game.coach.odds.true_counts import tilted
from game.rules.card import TARGET
from game.rules.house import Rules

# The shoe is solved at these true counts, times the system's largest tag.
SOLVED_AT = np.array([-13, -9, -6, -3, -1, 1, 3, 5, 8, 11, 15])
DEGREE = 5
STAND, HIT, DOUBLE, SPLIT = range(4)  # These are the moves' places in the solver's MOVES.
LENGTHS, KIND_OF = CARDS.sum(1), np.where(SOFT, "soft", "hard")
# LONGER[chart row, set] tells whether the set is one of that row's hands of three cards or more.
LONGER = np.array([(kind == KIND_OF) & (n == SCORE) & (LENGTHS > 2) for kind, n in CHART_ROWS])
ONCE = np.array([row != TWO_TENS for row in CHART_ROWS])
BY_MISTAKE = 1e-6  # Any hand is hit this often, so that each total has some hands to average.
# Each first move has a mean squared result: its stake squared, less the share that ties.
SQUARES = np.array([0.91, 0.92, 3.7, 3.6, 0.25])


class Figures(NamedTuple):
    """These figures describe one shoe that is tilted to a true count.

    With one more axis in front, they hold the coefficients of the polynomials through all such
    shoes.
    """

    chart_gain: Array  # This is the gain of a round that is played by the chart, in bets.
    variance: Array  # This is the variance of a round with the best first moves, in bets squared.
    chance: Array  # This is the chance that a round comes to each decision.
    no_blackjack: Array  # This is the chance that the peek lets the hand be played.
    # These are multiplied by the chance of no dealer's blackjack. The first axis is the move.
    gains: Array
    resplits: Array  # This is what splitting again adds. It has a kink, so it is kept apart.


class ByCount:
    """Solves a shoe at several true counts, and estimates its figures at any other.

    Raises TooFewCardsError if the cards could run out within a round. `progress` is called with the
    share of the work that is done, and may raise to stop it.
    """

    def __init__(
        self, shoe: Array, tags: Array, rules: Rules, progress: Callable[[float], None]
    ) -> None:
        self._shoe, self._tags, self._rules = shoe, tags, rules
        self._fresh = WholeShoe(shoe.tolist(), rules.hits_soft_17)
        deals = Openings(self._fresh, rules)
        self.edge = deals.edge
        self.fresh_cells = _, worths, legal = cell_worths(deals)
        self._first_moves = MEMBERS[ONCE].T @ np.where(legal, worths, -np.inf).argmax(0)[ONCE]
        self._hits = LONGER.T @ (worths[HIT] > worths[STAND])
        self._hits[self._fresh.rows] = (self._first_moves == HIT) & ~BLACKJACK[:, None]
        self._members = np.zeros((2, len(CHART_ROWS), BUST))
        self._members[0][:, self._fresh.rows], self._members[1] = MEMBERS, LONGER
        self._weights = self._held(self._fresh)
        self.tags_seen = self._average((CARDS @ tags)[:, None] + tags)
        self.cards_seen = self._average(LENGTHS[:, None] + 1)

        self._counts, solved = SOLVED_AT * tags.max(), list[Figures]()
        for true_count in self._counts:
            progress((len(solved) + 2) / (len(SOLVED_AT) + 2))
            solved.append(self._solve(true_count))
        self._fitted = Figures(*(self._fit(np.array(each)) for each in zip(*solved, strict=True)))

    def round_at(self, true_count: float, left: float) -> tuple[float, float, Array]:
        """Returns a round's gain by the chart, its variance, and the chance of each decision.

        The round starts at that true count, with `left` cards unseen.
        """
        gain, variance, chance = (self._at(each, true_count, left) for each in self._fitted[:3])
        return gain.item(), variance.item(), chance.clip(0)

    def worths(self, true_count: float, left: float) -> Array:
        """Returns each move's worth as [move, decision], given that any peek found no blackjack.

        The true count includes the hand and the up card, and `left` cards are unseen.
        """
        size, fitted = self._shoe.sum(), self._fitted
        before_deal = (true_count * (size - self.cards_seen) - self.tags_seen * DECK) / size
        gains = self._at(fitted.gains, before_deal, left)
        splits = gains[SPLIT] > gains[[STAND, HIT, DOUBLE]].max(0)
        gains[SPLIT] += splits * self._at(fitted.resplits, before_deal, left).clip(0)
        return ratio(gains, self._at(fitted.no_blackjack, before_deal, left))

    def _at(self, fitted: Array, true_count: float | Array, left: float) -> Array:
        """Returns the value of a fitted figure at that true count, with `left` cards unseen.

        Past the counts that were solved a polynomial means nothing, so the count is clipped to
        them.
        """
        size, x = self._shoe.sum(), np.clip(true_count, self._counts[0], self._counts[-1])
        variance = DECK**2 * (self._shoe @ self._tags**2 / size) * (1 / left - 1 / size)
        whole, bend = (polynomial.polyval(x, polynomial.polyder(fitted, n), False) for n in (0, 2))
        return np.asarray(whole - bend * variance / 2)

    def _fit(self, values: Array) -> Array:
        fitted = polynomial.polyfit(self._counts, values.reshape(len(values), -1), DEGREE)
        return fitted.reshape(-1, *values.shape[1:])

    def _solve(self, true_count: float) -> Figures:
        shoe, rules = tilted(self._shoe, self._tags, true_count), self._rules
        whole = WholeShoe(shoe.tolist(), rules.hits_soft_17, like=self._fresh)
        deals, held = Openings(whole, rules), self._held(whole)
        gains = move_gains(whole.hands, np.arange(BUST), rules, np.zeros_like(held))
        gains[:, whole.rows] = Openings(whole, rules.but(split_hands=2)).gains
        resplits = np.zeros_like(held)
        resplits[whole.rows] = deals.gains[SPLIT] - gains[SPLIT, whole.rows]
        passes = whole.hands.no_blackjack if rules.hole_card else np.ones_like(held)
        return Figures(
            self._chart_gain(deals, held, gains),
            self._variance(deals),
            self._members @ (held * passes) * ONCE[:, None],
            self._average(passes),
            np.array([self._average(move) for move in gains]),
            self._average(resplits),
        )

    def _average(self, values: Array) -> Array:
        """Turns a figure for each [set, up] into one for each decision."""
        return ratio(self._members @ (self._weights * values), self._members @ self._weights)

    def _held(self, whole: WholeShoe) -> Array:
        """Returns the chance that a chart player holds each set and up card, as [set, up]."""
        hits = np.maximum(self._hits, BY_MISTAKE) * (SCORE < TARGET)[:, None]
        return np.asarray(whole.hands.chance_of_holding(hits) * whole.up_chance)

    def _chart_gain(self, deals: Openings, held: Array, gains: Array) -> Array:
        """Returns best play's gain, less what the chart's move gives up at each hand it reaches."""
        first = np.take_along_axis(deals.gains, self._first_moves[None], 0)[0]
        first_losses = np.where(deals.legal, deals.gains, -np.inf).max(0) - first
        later_losses = gains[[STAND, HIT]].max(0) - np.where(self._hits, gains[HIT], gains[STAND])
        losses = (deals.chance * first_losses)[~BLACKJACK].sum()
        return np.asarray(-deals.edge - losses - (held * later_losses)[LONGER.any(0)].sum())

    def _variance(self, deals: Openings) -> Array:
        played = SQUARES[np.where(deals.legal, deals.gains, -np.inf).argmax(0)]
        squares = played * deals.reached + 1 - deals.reached
        squares[BLACKJACK] = self._rules.blackjack_pays**2 * deals.no_blackjack[BLACKJACK]
        return np.asarray((deals.chance * squares).sum())
