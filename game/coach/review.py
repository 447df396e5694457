"""A review tells how a sitting at a table went, and separates luck from skill.

Its memory does not grow with the number of rounds.
"""

from typing import NamedTuple

from game.coach.advice import Advice
from game.coach.counter import Bet
from game.rules.actions import Action
from game.rules.position import CasinoPosition

COSTLIEST = 3
GRAPH_POINTS = 512


class Decision(NamedTuple):
    advice: Advice
    played: Action

    @property
    def cost(self) -> float:
        return self.advice.blame(self.played)


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    def after(self, right: bool) -> "Score":
        return Score(self.right + right, self.asked + 1)


class Review:
    def __init__(self, mistakes_kept: int = COSTLIEST) -> None:
        self._mistakes_kept = mistakes_kept
        # A game with no chart has its moves scored under "chart" too.
        self.scores = dict.fromkeys(("chart", "indices", "bets"), Score())
        self.cost = 0.0  # This is the cost of all the mistakes, wrong bets among them.
        self.costliest: list[Decision | Bet] = []
        self.charted = False
        self.last: Decision | None = None  # This is the latest decision, right or wrong.
        self.last_bet: Bet | None = None
        self.counted_rounds = 0
        # The graph has one score for every `_stride` rounds, and one for the latest round.
        self.standings = [0]
        self._expected = dict.fromkeys(("table", "bets", "plays"), 0.0)
        self._rounds = 0
        self._stride = 1

    @property
    def has_judged(self) -> bool:
        return any(score.asked for score in self.scores.values())

    def judge(self, advice: Advice, action: Action) -> None:
        if len(advice.moves) < 2:
            return
        self.last = Decision(advice, action)
        self.charted |= advice.chart is not None
        skill: str | None = "chart"
        if (counters_move := advice.counters_move) and isinstance(advice.position, CasinoPosition):
            gain = counters_move.worths[action] - counters_move.worths[counters_move.usual]
            self._expected["plays"] += advice.position.stake * gain
            skill = counters_move.skill(action)
        if skill:
            self._score(skill, self.last, right=not self.last.cost)

    def note_round(self, chips: int, least: int, chart_gain: float, bet: Bet | None) -> None:
        """Records a round on which a card counter bet `chips`, where their least bet is `least`.

        `chart_gain` is what play by the chart gains for each chip at that count. `bet` is the
        judged bet, or None if no betting plan applies.
        """
        self.counted_rounds += 1
        self._expected["table"] += chart_gain * min(least, chips)
        self._expected["bets"] += chart_gain * max(0, chips - least)
        self.last_bet = bet
        if bet and bet.is_a_test:
            self._score("bets", bet, bet.right)

    def _score(self, skill: str, choice: Decision | Bet, right: bool) -> None:
        self.scores[skill] = self.scores[skill].after(right)
        if not right:
            self.cost += choice.cost
            self.costliest = sorted([*self.costliest, choice], key=lambda one: -one.cost)[
                : self._mistakes_kept
            ]

    def shares(self, result: int) -> dict[str, float]:
        """Splits a counter's result into what their own bets and moves were worth, and luck.

        "table" is the least bet played by the chart, "bets" is all that was bet above that, and
        "plays" is every move that left the chart, for better or for worse.
        """
        parts = {name: round(chips, 1) for name, chips in self._expected.items()}
        return parts | {"luck": round(result - sum(parts.values()), 1)}

    def plot(self, standing: int) -> None:
        if self._rounds % self._stride:
            self.standings.pop()
        self.standings.append(standing)
        self._rounds += 1
        if self._rounds == self._stride * GRAPH_POINTS:
            self.standings = self.standings[::2]
            self._stride *= 2
