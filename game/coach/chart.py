"""A chart holds basic strategy, as worked out for one shoe and one table's rules."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.actions import Action
from game.rules.card import Card, add_up
from game.rules.company import Strategy, as_the_dealer
from game.rules.shoe import kind

TWO_TENS = "hard", 20  # This row repeats the pair of tens, so sums and drills leave it out.
ROWS = {"hard": range(5, 21), "soft": range(13, 21), "pair": (*range(2, 11), 1)}
UPS = (*range(2, 11), 1)
LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.SPLIT: "P",
    Action.DOUBLE: "D",
    Action.SURRENDER: "R",
}
# A cell names the kind of hand, its total or paired card, and the up card. An ace is 1.
Cell = tuple[str, int, int]


def beyond_rounding(gap: float) -> float:
    """Returns `gap`, or 0 if it is negative or so small that it is only rounding error."""
    return gap if gap > 1e-9 else 0.0


class Entry(NamedTuple):
    chance: float  # This is the chance that a round comes to this decision.
    worths: dict[Action, float]  # The worths are in bets, and the best comes first.

    @property
    def best(self) -> Action:
        return next(iter(self.worths))

    @property
    def otherwise(self) -> Action:
        """Returns the move to make where doubling and surrendering are not allowed."""
        plain = {Action.HIT, Action.STAND, Action.DECLINE}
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
        """Returns what the second-best move, which is the likeliest error, costs in bets."""
        return self.cost(list(self.worths)[1])


Chart = dict[Cell, Entry]


def cell_of(hand: Sequence[Card], up: Card, may_split: bool) -> Cell:
    total = add_up(hand)
    if may_split:
        return "pair", kind(hand[0]) + 1, kind(up) + 1
    # Two aces or two twos that cannot be split make a total that the chart has no row for.
    return "soft" if total.soft else "hard", total.points(), kind(up) + 1


def playing_by(chart: Chart) -> Strategy:
    """Returns a strategy for the other players that follows the chart.

    With a hand that the chart lacks, it hits below 17 as a dealer does.
    """

    def move(hand: tuple[Card, ...], up: Card, legal: frozenset[Action]) -> Action:
        entry = chart.get(cell_of(hand, up, Action.SPLIT in legal))
        return chart_move(entry, legal) if entry else as_the_dealer(hand, up, legal)

    return move


def chart_move(entry: Entry, legal: frozenset[Action]) -> Action:
    return next((move for move in (entry.best, entry.otherwise) if move in legal), Action.STAND)
