"""Basic strategy, worked out for one shoe and one table's rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.coach.edge import openings
from game.coach.odds.search import Check, unchecked
from game.rules.card import Card, add_up
from game.rules.house import Action, Rules, is_blackjack
from game.rules.position import CasinoPosition
from game.rules.shoe import Counts, kind

ROWS = {"hard": range(5, 21), "soft": range(13, 21), "pair": (*range(2, 11), 1)}
UPS = (*range(2, 11), 1)
LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.SPLIT: "P",
    Action.DOUBLE: "D",
    Action.SURRENDER: "R",
}
Cell = tuple[str, int, int]  # the kind of hand, its total or pair, and the up card; an ace is 1


def beyond_rounding(gap: float) -> float:
    """Moves that differ only by rounding error are equally good."""
    return gap if gap > 1e-9 else 0.0


class Entry(NamedTuple):
    chance: float  # that a round comes to this decision
    worths: dict[Action, float]  # in bets, best first

    @property
    def best(self) -> Action:
        return next(iter(self.worths))

    @property
    def otherwise(self) -> Action:
        """Where doubling and surrendering are not allowed."""
        plain = {Action.HIT, Action.STAND}
        if self.best is not Action.DOUBLE:
            plain.add(Action.SPLIT)
        return next(action for action in self.worths if action in plain)

    @property
    def code(self) -> str:
        if (best := self.best) in (Action.DOUBLE, Action.SURRENDER):
            return LETTERS[best] + LETTERS[self.otherwise].lower()
        return LETTERS[best]

    def cost(self, action: Action) -> float:
        return beyond_rounding(self.worths[self.best] - self.worths[action])

    @property
    def margin(self) -> float:
        """What the likeliest error costs."""
        return self.cost(list(self.worths)[1])


Chart = dict[Cell, Entry]


def cell_of(hand: Sequence[Card], up: Card, may_split: bool) -> Cell:
    total = add_up(hand)
    if may_split:
        return "pair", kind(hand[0]) + 1, kind(up) + 1
    # Two aces or two twos that cannot be split make a total that the chart has no row for.
    return "soft" if total.soft else "hard", total.points(), kind(up) + 1


def _cells_of(position: CasinoPosition) -> Iterator[Cell]:
    """A pair is no part of its total's row, but only two tens make hard 20."""
    pair = Action.SPLIT in position.legal
    if not is_blackjack(position.hand):
        yield cell_of(position.hand, position.up, pair)
    if pair and position.hand[0].points() == 10:
        yield cell_of(position.hand, position.up, False)


def work_out(
    shoe: Counts, rules: Rules, check: Check = unchecked, only: Cell | None = None
) -> Chart:
    """Raises TooFewCardsError. A cell that the shoe cannot deal is left out."""
    reached: dict[Cell, float] = defaultdict(float)
    sums: dict[Cell, dict[Action, float]] = defaultdict(lambda: defaultdict(float))
    for chance, position, moves in openings(
        shoe, [rules], check, [only[2] - 1] if only else range(10)
    ):
        for cell in _cells_of(position):
            if moves.peek_passes and only in (None, cell):
                legal = position.legal if cell[0] == "pair" else position.legal - {Action.SPLIT}
                reached[cell] += chance * moves.peek_passes
                for action, gain in moves.gains(position._replace(legal=legal)).items():
                    sums[cell][action] += chance * gain
    chart = {}
    for cell, gains in sums.items():
        ranked = sorted(gains.items(), key=lambda move: -round(move[1] / reached[cell], 12))
        chart[cell] = Entry(
            reached[cell], {action: gain / reached[cell] for action, gain in ranked}
        )
    return chart


def entry_for(shoe: Counts, rules: Rules, cell: Cell, check: Check) -> Entry | None:
    """One cell alone, which is quick enough to work out at the table."""
    known = _cells_known(shoe, rules)
    if cell not in known:
        known[cell] = work_out(shoe, rules, check, cell).get(cell)
    return known[cell]


@lru_cache(maxsize=1)
def _cells_known(shoe: Counts, rules: Rules) -> dict[Cell, Entry | None]:
    return {}


def chart_move(entry: Entry, legal: frozenset[Action]) -> Action:
    return next((move for move in (entry.best, entry.otherwise) if move in legal), Action.STAND)
