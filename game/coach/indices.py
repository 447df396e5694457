"""Index plays: a counter's moves against the chart, from some true count or below it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.coach.bets import Gains
from game.coach.chart import TWO_TENS, Cell, Chart, Entry
from game.rules.house import Action

INSURANCE: Cell = "insurance", 0, 1
LISTED = 24  # plays. The rest are worth too little to learn, so a counter is not held to them
RAREST = 0.002  # true count that is looked at
SPREAD = 8  # the largest bet, in least bets, when plays are ranked
GAIN_A_BET = 0.004  # each such gain adds one least bet


class IndexPlay(NamedTuple):
    cell: Cell
    at: int  # its index
    below: Action
    above: Action  # from the index up
    usual: Action  # whichever of the two is the chart's
    no_surrender: bool  # it is for a hand that can no longer surrender
    worth: float = 0.0  # in bets a round

    @property
    def name(self) -> str:
        """For the player's record of it."""
        return "index {} {} {} {} {}".format(*self.cell, self.below.value, self.above.value)

    def move(self, band: int) -> Action:
        return self.above if band >= self.at else self.below

    def among(self, entry: Entry) -> Entry:
        """With only the moves that this hand has."""
        left_out = (Action.SURRENDER, Action.DOUBLE) if self.no_surrender else ()
        return entry._replace(worths={m: w for m, w in entry.worths.items() if m not in left_out})


def index_plays(basic: Chart, gains: Gains, entries: Callable[[int], Chart]) -> list[IndexPlay]:
    """The most valuable first."""
    weights = {
        band: chance * min(SPREAD, 1 + max(0, gain) / GAIN_A_BET)
        for band, (chance, gain) in gains.items()
        if chance > RAREST
    }

    def valued(play: IndexPlay) -> IndexPlay:
        worths = {band: entries(band)[play.cell].worths for band in weights}
        gaps = (weights[n] * (w[play.move(n)] - w[play.usual]) for n, w in worths.items())
        return play._replace(worth=basic[play.cell].chance * sum(gaps))

    bands = range(min(weights), max(weights) + 1)
    cells = (cell for cell in basic if cell[:2] != TWO_TENS)
    plays = [valued(play) for cell in cells for play in _turns(cell, basic[cell], bands, entries)]
    return sorted((play for play in plays if play.worth > 0), key=lambda p: -p.worth)[:LISTED]


def _turns(
    cell: Cell, basic: Entry, bands: range, entries: Callable[[int], Chart]
) -> Iterator[IndexPlay]:
    """Each true count at which the best move turns to the chart's, or away from it."""
    for no_surrender in {False, basic.best is Action.SURRENDER and cell[0] == "hard"}:
        usual, *moves = (
            entry.otherwise if no_surrender else entry.best
            for entry in (basic, *(entries(band)[cell] for band in bands))
        )
        for band, below, above in zip(bands[1:], moves, moves[1:], strict=False):
            if below is not above and usual in (below, above):
                yield IndexPlay(cell, band, below, above, usual, no_surrender)
