"""A card counter is judged only by the chart, their own index plays and their own bets.

An index play is a move that replaces the chart's on one side of some true count, its index.
"""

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

# A mistake costs at least this many bets, so that ignoring one's own index is charged even where it
# hardly matters.
LEAST_COST = 0.001


class CountersMove(NamedTuple):
    """A counter's move describes one decision as the player's count sees it."""

    true: int
    usual: Action  # This is the chart's move.
    move: Action  # This is the move to make: the chart's, unless an index play changes it.
    allowed: frozenset[Action]  # None of these moves is a mistake.
    worths: dict[Action, float]  # The worths are in bets, at this true count.
    # This is the player's index play for the hand, whether or not the count has reached its index.
    play: IndexPlay | None

    def cost(self, action: Action) -> float:
        """Returns what the move gives up against the player's own strategy, in bets."""
        if action in self.allowed:
            return 0.0
        return max(LEAST_COST, self.worths[self.move] - self.worths[action])

    def skill(self, action: Action) -> str | None:
        """Returns the skill that making this move tests, which is "chart" or "indices".

        Returns None for an allowed move other than `move`. For example, where the decks left are
        too close to call, keeping to the chart shows nothing either way.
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
    """A bet records what was staked on one round, beside what the player's plan called for."""

    true: int
    made: int
    planned: int
    right: bool
    # A bet tests the player if the plan called for a change from its least bet, or they made one.
    is_a_test: bool
    cost: float  # The cost is in chips. Too high a bet at a good count costs only risk.


class Counter:
    """A counter knows the chart and some index plays, and plays at the table that `plan` is for."""

    def __init__(self, plan: "CountPlan", plays: Sequence[IndexPlay]) -> None:
        self.plan, self.plays = plan, plays
        self.gains, self.chart_gains = plan.gains(plays), plan.gains(())

    def decide(
        self, cell: Cell, cards: int, legal: frozenset[Action], count: Count
    ) -> CountersMove | None:
        """Returns how the counter should play a hand of so many `cards` at this count.

        Returns None for a hand that the chart has no cell for.
        """
        if not (basic := self.plan.basic.get(cell)):
            return None
        # If two cards may not make the chart's best move, they are played as a longer hand is.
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
        """Judges the bet `made` by a player who has `chips`. The first of `ramps` is their plan.

        A bet is right if it lies within the bets that the ramps give at the true counts which a
        player might fairly estimate.
        """
        near = [planned_bet(ramp, true, chips) for ramp in ramps for true in count.near]
        planned, right = planned_bet(ramps[0], count.true, chips), min(near) <= made <= max(near)
        least = allowed_bet(int(min(filter(None, ramps[0].values()))), chips)
        cost = 0.0 if right else max(0.0, (planned - made) * self.gains.at(count.true))
        return Bet(count.true, made, planned, right, made != least or not right, cost)


def planned_bet(ramp: Ramp, true_count: int, chips: int) -> int:
    """Returns the ramp's bet as far as the table and the chips allow, or 0 for sitting out."""
    bet = int(bet_at(ramp, true_count))
    return bet and allowed_bet(bet, chips)
