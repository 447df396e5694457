"""A counting plan gives one table's gain at each true count, and the plays that the count changes.

A band is the rounds whose true count at the deal rounds down to one number.
"""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from game.coach.chart import Cell, Entry, chart_move
from game.coach.counting import bets
from game.coach.counting.indices import HIT_OR_STAND, INSURANCE, LISTED, Held, IndexPlay
from game.coach.counting.systems import DECK, TAGS, step_of
from game.coach.counting.trips import Trip
from game.coach.odds.by_count import ByCount
from game.coach.odds.cells import CHART_ROWS, chart_of
from game.coach.odds.curves import Curve
from game.coach.odds.sets import ONE, Array
from game.coach.odds.solver import MOVES
from game.coach.odds.true_counts import bands, tilted
from game.rules.actions import Action
from game.rules.house import Rules, insurance_gain, kept_back
from game.rules.shoe import CardsByValue

# Moves are worked out between these true counts, times the system's largest tag.
LOWEST, HIGHEST = -13, 15
RAREST = 0.001  # A true count that comes up less often than this gets no index.
# Plays are ranked for bets from 1 to SPREAD units, with one more unit for each GAIN_A_UNIT of gain.
SPREAD, GAIN_A_UNIT = 8, 0.004
SMALLEST_SHARE = 0.0005  # A play with a smaller share of what all plays add is not listed.
SAME_INDEX = 0.5  # Hands of any length share an index if theirs are this close, for tags of 1.


class CountPlan:
    """Works out the gains and the index plays of one counting system at one table.

    Raises TooFewCardsError if the cards could run out within a round. `progress` is called with the
    share of the work that is done, and may raise to stop it.
    """

    def __init__(
        self, shoe: CardsByValue, count: str, rules: Rules, progress: Callable[[float], None]
    ) -> None:
        self.count, self._company = count, rules.company
        self._shoe, self._tags = np.array(shoe), np.array(TAGS[count])
        solved = ByCount(self._shoe, self._tags, rules, progress)
        self.edge, self.basic = solved.edge, chart_of(*solved.fresh_cells)
        found = bands(self._shoe, self._tags, kept_back(sum(shoe), rules), 2 + rules.company)
        self._bands = np.array(list(found))
        self._chances, self._true_counts, self._left = np.array(list(found.values())).T
        rounds = [solved.round_at(band.true_count, band.left) for band in found.values()]
        self._chart_gains, variances, reaching = map(np.array, zip(*rounds, strict=True))
        self._counts = np.arange(LOWEST * step_of(count), HIGHEST * step_of(count), 0.5) + 0.25
        self._curves = dict(self._decisions(solved, reaching))
        self._add_insurance()

        all_indices = sum(self._most_added(*decision) for decision in self._curves)
        self._units = self._chances * (1 + self._chart_gains / GAIN_A_UNIT).clip(1, SPREAD)
        squares = self._units**2 / self._chances
        self._variance = float(variances @ squares / squares.sum())
        self._with_every_index = self._gains(all_indices)
        self.counts = self._with_every_index.by_count
        self._all_indices_add = float(np.sum(self._units * all_indices))
        self.plays = self._ranked_plays()

    def chart(self, true_count: float, drawn: bool = False) -> dict[Cell, str]:
        """Returns the best move's code for each cell of the chart at that true count.

        The count includes the hand and the up card. With `drawn`, the chart is for hands of three
        cards or more, which can only hit or stand. Raises ValueError if the count is NaN.
        """
        if math.isnan(true_count):
            raise ValueError("the true count is not a number")
        return {
            cell: curve.entry(true_count).code
            for (cell, is_drawn), curve in self._curves.items()
            if is_drawn == bool(drawn) and cell != INSURANCE
        }

    def outlook(self, ramp: bets.Ramp, bankroll: float) -> bets.Outlook:
        """Returns the win and its deviation in 100 rounds, and the chance of ever being ruined."""
        return bets.outlook(self._with_every_index, ramp, bankroll)

    def propose(
        self, bankroll: float, least: int, most: int, ruin: float = bets.USUAL_RUIN
    ) -> dict[int, int]:
        """Returns the bets that win most within that chance of ruin, with nobody sitting out.

        Where there are none, it raises ValueError, which names the bankroll that it would take.
        """
        steps = range(-1, (HIGHEST - 2) * step_of(self.count))
        return bets.propose(self._with_every_index, steps, bets.Limits(bankroll, least, most, ruin))

    def trip_ruin(self, ramp: bets.Ramp, bankroll: float, rounds: float) -> float:
        """Returns the chance of losing the bankroll within so many rounds, sat out or played."""
        if rounds < 0:
            raise ValueError(f"rounds is 0 or more, not {rounds!r}")
        return Trip(self.outlook(ramp, bankroll), bankroll, rounds).ruin

    def gains(self, plays: Iterable[IndexPlay]) -> bets.Gains:
        """Returns the gains of someone who plays by the chart and just these index plays."""
        return self._gains(sum(map(self._added_by, plays)))

    def share_of(self, play: IndexPlay) -> float:
        """Returns the play's share of what the best move at every count would add to the chart."""
        return float(self._units @ self._added_by(play)) / (self._all_indices_add or 1)

    def entry(self, cell: Cell, drawn: bool, true_count: float) -> Entry:
        """Returns each move's worth in a cell at that true count.

        With `drawn`, hitting and standing are valued for a hand of three cards or more.
        """
        entry = self._curves[cell, False].entry(true_count)
        if drawn and (cell, True) in self._curves:
            worths = entry.worths | self._curves[cell, True].entry(true_count).worths
            entry = Entry(1.0, dict(sorted(worths.items(), key=lambda move: -move[1])))
        return entry

    def _gains(self, added: Array | float) -> bets.Gains:
        figures = zip(self._chances.tolist(), (self._chart_gains + added).tolist(), strict=True)
        return bets.Gains(dict(zip(self._bands.tolist(), figures, strict=True)), self._variance)

    def _decisions(
        self, solved: ByCount, reaching: Array
    ) -> Iterator[tuple[tuple[Cell, bool], Curve]]:
        left = np.interp(self._counts, self._true_counts, self._left)
        worths = np.array([solved.worths(*at) for at in zip(self._counts, left, strict=True)])
        for cell, entry in self.basic.items():
            for drawn in (False, True):
                at = int(drawn), CHART_ROWS.index(cell[:2]), cell[2] - 1
                if cards := solved.cards_seen[at]:
                    moves = [m for m in entry.worths if not drawn or m in HIT_OR_STAND]
                    by_move = {m: worths[:, MOVES.index(m), *at].copy() for m in moves}
                    # Hands with the same total add different amounts to the running count.
                    # That spread is treated as one unknown card.
                    seen = self._seen(solved.tags_seen[at], cards, unknown=1)
                    yield (cell, drawn), Curve(self._counts, by_move, reaching[:, *at], *seen)

    def _add_insurance(self) -> None:
        def gain(shoe: Array) -> float:
            return insurance_gain(float(shoe[-1] / shoe.sum()))

        self.insurance = math.inf
        if not self._shoe[0]:
            return
        rest = self._shoe - ONE[0]
        gains = np.array([gain(tilted(rest, self._tags, count)) for count in self._counts])
        aces = [tilted(self._shoe, self._tags, count)[0] for count in self._true_counts]
        worths = {Action.DECLINE: np.zeros_like(gains), Action.INSURE: gains}
        seen = self._seen(self._tags[0], cards=3, unknown=2)
        curve = Curve(self._counts, worths, np.array(aces) / self._shoe.sum(), *seen)
        self._curves[INSURANCE, False] = curve
        fresh = [(Action.DECLINE, 0.0), (Action.INSURE, gain(rest))]
        self.basic[INSURANCE] = Entry(0.0, dict(sorted(fresh, key=lambda move: -move[1])))
        self.insurance = next((turn.true_count for turn in curve.turns()), math.inf)

    def _seen(self, tags: float, cards: float, unknown: int) -> tuple[Array, Array]:
        """Returns the true count's mean and deviation in each band, after a round's first cards.

        So many `cards` are seen, and add `tags` to the running count on average. The scatter is
        that of `unknown` cards, and of two more for each other player.
        """
        a_tag = DECK / np.maximum(1, self._left - cards)
        scatter = (unknown + 2 * self._company) * self._shoe @ self._tags**2 / self._shoe.sum()
        mean = (self._true_counts * self._left / DECK + tags) * a_tag
        within_band = 1 / 12
        deviation = np.sqrt(within_band + scatter * a_tag**2)
        return mean.clip(self._counts[0], self._counts[-1]), deviation

    def _usual(self, cell: Cell, drawn: bool) -> Action:
        return chart_move(self.basic[cell], frozenset(self._curves[cell, drawn].worths))

    def _most_added(self, cell: Cell, drawn: bool) -> Array | float:
        """Returns what best play at every count adds to the chart at this decision, by band."""
        curve = self._curves[cell, drawn]
        gain = curve.best - curve.worths[self._usual(cell, drawn)]
        return curve.gain_by_band(gain) if gain.any() else 0.0

    def _added_by(self, play: IndexPlay) -> Array:
        """Returns what the play adds to a round's gain in each band."""
        added = np.zeros(len(self._bands))
        for drawn in (False, True):
            if play.is_for(drawn):
                curve = self._curves[play.cell, drawn]
                below, above = curve.worths[play.below], curve.worths[play.above]
                played = np.where(self._counts >= play.at, above, below)
                added += curve.gain_by_band(played - curve.worths[play.usual])
        return added

    def _ranked_plays(self) -> list[IndexPlay]:
        """Returns the index plays that are worth listing, with the most valuable first."""
        plays = (play for cell in self.basic for play in self._plays_for(cell))
        valued = (play._replace(share=self.share_of(play)) for play in plays)
        ranked = sorted(valued, key=lambda play: -play.share)[:LISTED]
        return [play for play in ranked if play.share >= SMALLEST_SHARE]

    def _plays_for(self, cell: Cell) -> list[IndexPlay]:
        """Returns the cell's index plays. Longer hands get their own only if the index differs."""
        two, longer = (dict(self._turns(cell, drawn)) for drawn in (False, True))
        plays = []
        for moves in two.keys() & longer.keys():
            (first, play), (second, _) = two[moves], longer[moves]
            close = abs(first - second) < SAME_INDEX * step_of(self.count)
            if close or round(first) == round(second):
                plays.append(play._replace(at=round((first + second) / 2), held=Held.ANY))
                del two[moves], longer[moves]
        return plays + [play for _, play in (*two.values(), *longer.values())]

    def _turns(
        self, cell: Cell, drawn: bool
    ) -> Iterator[tuple[tuple[Action, ...], tuple[float, IndexPlay]]]:
        """Yields each change of the best move to or from the chart's, as a key and a value.

        The key is the move below, the move above and the chart's move. The value is the exact true
        count and the index play. Changes at counts that hardly come up are left out.
        """
        if (cell, drawn) not in self._curves:
            return
        usual, met = self._usual(cell, drawn), self._bands[self._chances > RAREST]
        for count, below, above in self._curves[cell, drawn].turns():
            if usual in (below, above) and met.min() < round(count) <= met.max():
                held = Held.LONGER if drawn else Held.TWO
                play = IndexPlay(cell, round(count), below, above, usual, held)
                yield (below, above, usual), (count, play)
