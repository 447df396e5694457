"""How a sitting went, luck and skill apart, in memory that does not grow with its length."""

from typing import NamedTuple

from game.coach.advice import Advice
from game.rules.house import Action

COSTLIEST = 3
CHART_POINTS = 512


class Mistake(NamedTuple):
    advice: Advice
    played: Action

    @property
    def cost(self) -> float:
        return self.advice.cost(self.played)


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

    def judge(self, advice: Advice, action: Action) -> None:
        self.last_mistake = None
        if len(advice.moves) < 2:
            return
        self.decisions += 1
        if action in advice.best:
            self.best += 1
            return
        self.last_mistake = Mistake(advice, action)
        self.cost += self.last_mistake.cost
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
