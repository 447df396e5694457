"""How a sitting went, luck and skill apart, in memory that does not grow with its length."""

from typing import NamedTuple

from game.rules.card import Card
from game.rules.coach import Advice, CasinoPosition, Position, amount, is_tie
from game.rules.view import Action

COSTLIEST = 3
CHART_POINTS = 512


class Mistake(NamedTuple):
    cost: float
    unit: str
    hand: tuple[Card, ...]
    up: Card | None
    played: str
    better: str

    @property
    def words(self) -> tuple[str, str]:
        return f"{self.played} cost {amount(self.cost, self.unit)}", f"{self.better} was better"


class Review:
    def __init__(self) -> None:
        self.decisions = 0
        self.best = 0
        self.cost = 0.0
        self.costliest: list[Mistake] = []
        self.last_mistake: Mistake | None = None  # of the latest decision, if it was one
        self.chart = [0]  # the standing after every `_stride` rounds, and after the latest
        self._rounds = 0
        self._stride = 1

    def judge(self, position: Position, advice: Advice, action: Action) -> None:
        self.last_mistake = None
        if len(advice.moves) < 2:
            return
        best = advice.moves[0]
        played = next(move for move in advice.moves if move.action is action)
        self.decisions += 1
        if is_tie(best.worth, played.worth):
            self.best += 1
            return
        cost = best.worth - played.worth
        up = position.up if isinstance(position, CasinoPosition) else None
        self.last_mistake = Mistake(cost, advice.unit, position.hand, up, played.name, best.name)
        self.cost += cost
        ranked = sorted([*self.costliest, self.last_mistake], key=lambda mistake: -mistake.cost)
        self.costliest = ranked[:COSTLIEST]

    def plot(self, standing: int) -> None:
        if self._rounds % self._stride:
            self.chart.pop()
        self.chart.append(standing)
        self._rounds += 1
        if self._rounds == self._stride * CHART_POINTS:
            self.chart = self.chart[::2]
            self._stride *= 2
