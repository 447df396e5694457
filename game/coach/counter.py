"""What a counter is held to: the chart, their own index plays and their own bets, and no more."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.coach.chart import Cell, chart_move
from game.coach.counting.bets import Ramp, bet_at
from game.coach.counting.indices import IndexPlay
from game.coach.counting.systems import Count
from game.rules.actions import Action
from game.rules.house import allowed_bet

if TYPE_CHECKING:
    from game.coach.odds.plan import CountPlan

LEAST_COST = 0.001  # This is charged, in bets, for leaving one's own index where it hardly matters.


class CountersMove(NamedTuple):
    """One decision, as the player's count sees it."""

    true: int
    usual: Action  # This is the chart's move.
    move: Action  # This is the chart's too, unless one of the player's index plays changes it.
    allowed: frozenset[Action]  # None of these is a mistake.
    worths: dict[Action, float]  # These are in bets, at this true count.
    play: IndexPlay | None  # It is for this hand, whether or not the count has reached its index.

    def cost(self, action: Action) -> float:
        """Returns what the move gives up against the player's own strategy, in bets."""
        if action in self.allowed:
            return 0.0
        return max(LEAST_COST, self.worths[self.move] - self.worths[action])

    def skill(self, action: Action) -> str | None:
        """Tells whether making this move shows knowledge of the "chart", of the "indices", or none.

        Where the decks left are too close to call, keeping to the chart shows nothing either way.
        """
        if action is not self.move and action in self.allowed:
            return None
        about_index = self.play and action in (self.play.below, self.play.above)
        return (
            "indices"
            if self.move is not self.usual or (about_index and self.cost(action))
            else "chart"
        )


class Bet(NamedTuple):
    """One round's bet, beside the plan's."""

    true: int
    made: int
    planned: int
    right: bool
    is_a_test: bool  # The plan called for a change from its least bet, or the player made one.
    cost: float  # This is in chips. Too high a bet at a good count costs only risk.


class Counter:
    """A player who knows the chart and some index plays, at the table that the plan is for."""

    def __init__(self, plan: "CountPlan", plays: Sequence[IndexPlay]) -> None:
        self.plan, self.plays = plan, plays
        self.gains, self.chart_gains = plan.gains(plays), plan.gains(())

    def decide(
        self, cell: Cell, cards: int, legal: frozenset[Action], count: Count
    ) -> CountersMove | None:
        """Returns None for a hand that the chart has no cell for."""
        if not (basic := self.plan.basic.get(cell)):
            return None
        # Two cards that may not make their first move have the choices of a longer hand.
        drawn = cards > 2 or (basic.best not in legal and cell[0] != "pair")
        usual = chart_move(basic, legal)
        plays = [
            play
            for play in self.plays
            if (play.cell, play.usual) == (cell, usual) and play.is_for(drawn)
            if {play.below, play.above} <= legal
        ]

        def own_move(true: int) -> Action:
            return next((p.move(true) for p in plays if p.move(true) is not usual), usual)

        def worths_at(true: float) -> dict[Action, float]:
            worths = self.plan.entry(cell, drawn, true).worths
            return {action: worth for action, worth in worths.items() if action in legal}

        move, worths = own_move(count.true), worths_at(count.exact)
        # Someone who knows a play beyond their list is not wrong to make it.
        best = {next(iter(worths_at(true + 0.5))) for true in count.near} | {next(iter(worths))}
        allowed = {own_move(true) for true in count.near} | (best - {usual})
        play = max(plays, key=lambda play: play.move(count.true) is not usual, default=None)
        return CountersMove(count.true, usual, move, frozenset(allowed), worths, play)

    def judge_bet(self, ramps: Sequence[Ramp], count: Count, made: int, chips: int) -> Bet:
        """The first ramp is the plan. A bet is right if any has it at a count that is near."""
        near = [planned_bet(ramp, true, chips) for ramp in ramps for true in count.near]
        planned, right = planned_bet(ramps[0], count.true, chips), min(near) <= made <= max(near)
        least = allowed_bet(int(min(filter(None, ramps[0].values()))), chips)
        cost = 0.0 if right else max(0.0, (planned - made) * self.gains.at(count.true))
        return Bet(count.true, made, planned, right, made != least or not right, cost)


def planned_bet(ramp: Ramp, true_count: int, chips: int) -> int:
    """Returns the ramp's bet as far as the table and the chips allow, or 0 for sitting out."""
    bet = int(bet_at(ramp, true_count))
    return bet and allowed_bet(bet, chips)
