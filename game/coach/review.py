"""How a sitting went, luck and skill apart, in memory that does not grow with its length."""

from typing import NamedTuple

from game.coach.advice import Advice
from game.coach.counter import Bet
from game.rules.house import Action
from game.rules.position import CasinoPosition

COSTLIEST = 3
GRAPH_POINTS = 512


class Decision(NamedTuple):
    advice: Advice
    played: Action

    @property
    def cost(self) -> float:
        return self.advice.blame(self.played)


class Counted:
    """What a counter's sitting was expected to bring, in chips."""

    def __init__(self) -> None:
        self.table = self.bets = self.indices = self.bet_cost = 0.0
        self.bets_made = self.bets_right = 0
        self.last: Bet | None = None
        self.worst: Bet | None = None  # of those that left the plan
        self._unplanned = 0  # chips that were bet before there was a plan

    def add(self, chips: int, bet: Bet | None) -> None:
        self.last, self._unplanned = bet, self._unplanned + chips
        if bet:
            self.table, self._unplanned = self.table - bet.edge * self._unplanned, 0
            self.bets += (bet.gain + bet.edge) * chips + bet.cost
            self.bet_cost += bet.cost
            self.bets_made += 1
            self.bets_right += bet.right
            if not bet.right and (self.worst is None or bet.cost > self.worst.cost):
                self.worst = bet


class Review:
    def __init__(self) -> None:
        self.decisions = 0
        self.best = 0
        self.cost = 0.0
        self.costliest: list[Decision] = []
        self.charted = False
        self.counted = Counted()
        self.last: Decision | None = None  # the latest decision, whether or not it cost anything
        self.standings = [0]  # the standing after every `_stride` rounds, and after the latest
        self._rounds = 0
        self._stride = 1

    def judge(self, advice: Advice, action: Action) -> None:
        if len(advice.moves) < 2:
            return
        self.decisions += 1
        self.last = Decision(advice, action)
        self.charted |= advice.chart is not None
        if (by_count := advice.counted) and isinstance(advice.position, CasinoPosition):
            # A mistake's cost is measured from the count's move, so that move is credited here.
            move = by_count.move if self.last.cost else action
            self.counted.indices += advice.position.stake * by_count.gains.get(move, 0)
        if not self.last.cost:
            self.best += 1
            return
        self.cost += self.last.cost
        ranked = sorted([*self.costliest, self.last], key=lambda decision: -decision.cost)
        self.costliest = ranked[:COSTLIEST]

    def shares(self, result: int) -> dict[str, float]:
        """They are rounded before luck is found, so that they add up as they are shown."""
        of = self.counted
        parts = {"table": of.table, "bets": of.bets, "indices": of.indices}
        parts["mistakes"] = -self.cost - of.bet_cost
        parts = {name: round(chips, 1) for name, chips in parts.items()}
        return parts | {"luck": round(result - sum(parts.values()), 1)}

    def plot(self, standing: int) -> None:
        if self._rounds % self._stride:
            self.standings.pop()
        self.standings.append(standing)
        self._rounds += 1
        if self._rounds == self._stride * GRAPH_POINTS:
            self.standings = self.standings[::2]
            self._stride *= 2
