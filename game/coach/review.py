"""How a sitting went, luck and skill apart, in memory that does not grow with its length."""

from typing import NamedTuple

from game.coach.advice import Advice
from game.rules.house import Action

COSTLIEST = 3
GRAPH_POINTS = 512


class Decision(NamedTuple):
    advice: Advice
    played: Action

    @property
    def cost(self) -> float:
        return self.advice.blame(self.played)


class Review:
    def __init__(self) -> None:
        self.decisions = 0
        self.best = 0
        self.cost = 0.0
        self.costliest: list[Decision] = []
        self.charted = False
        self.counting = 0.0  # what the exact best moves were worth beyond the chart's
        self.last: Decision | None = None  # the latest decision, whether or not it cost anything
        self.standings = [0]  # the standing after every `_stride` rounds, and after the latest
        self._rounds = 0
        self._stride = 1

    def judge(self, advice: Advice, action: Action) -> None:
        if len(advice.moves) < 2:
            return
        self.decisions += 1
        self.last = Decision(advice, action)
        if advice.chart:
            self.charted = True
            self.counting += advice.cost(advice.chart)
        if not self.last.cost:
            self.best += 1
            return
        self.cost += self.last.cost
        ranked = sorted([*self.costliest, self.last], key=lambda decision: -decision.cost)
        self.costliest = ranked[:COSTLIEST]

    def plot(self, standing: int) -> None:
        if self._rounds % self._stride:
            self.standings.pop()
        self.standings.append(standing)
        self._rounds += 1
        if self._rounds == self._stride * GRAPH_POINTS:
            self.standings = self.standings[::2]
            self._stride *= 2
