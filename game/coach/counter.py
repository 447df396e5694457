"""What a counter is held to: their count's index plays and their own bets, and no more."""

import math
from typing import TYPE_CHECKING, NamedTuple

from game.coach.bets import Ramp, bet_at
from game.coach.chart import Cell, chart_move
from game.coach.counts import step_of
from game.coach.indices import IndexPlay
from game.rules.house import Action, allowed_bet

if TYPE_CHECKING:
    from game.coach.odds.plan import CountPlan


class ByCount(NamedTuple):
    true: float
    move: Action  # the chart's, unless an index play says otherwise
    allowed: frozenset[Action]
    gains: dict[Action, float]  # over the chart's move, in bets, at this true count
    play: IndexPlay | None  # for this hand, whether or not the count has reached its index


class Bet(NamedTuple):
    true: float
    planned: int
    right: bool
    edge: float  # the house's, on a fresh shoe
    gain: float  # of this round by the chart, in bets
    cost: float  # in chips, of leaving the plan


def _near(plan: "CountPlan", true: float) -> range:
    """The decks left are judged by eye, so what is right one true count away is right too."""
    band, step = math.floor(true), step_of(plan.count)
    return range(band - step, band + step + 1)


def by_count(
    plan: "CountPlan", cell: Cell, legal: frozenset[Action], true: float
) -> ByCount | None:
    if cell not in plan.basic:
        return None
    band, usual = math.floor(true), chart_move(plan.basic[cell], legal)
    about = [
        play
        for play in plan.plays
        if (play.cell, play.usual) == (cell, usual) and {play.below, play.above} <= legal
        if not (play.no_surrender and Action.SURRENDER in legal)
    ]
    play = max(about, key=lambda play: play.move(band) is not usual, default=None)
    move = play.move(band) if play else usual
    near = {chart_move(plan.entries(n)[cell], legal) for n in _near(plan, true)}
    worths = plan.entries(band)[cell].worths
    gains = {action: worth - worths[usual] for action, worth in worths.items()}
    return ByCount(true, move, frozenset({move, *near}), gains, play)


def planned_bet(ramp: Ramp, true: float, bankroll: int) -> int:
    return allowed_bet(int(bet_at(ramp, true)), bankroll)


def judge_bet(plan: "CountPlan", ramp: Ramp, true: float, made: int, bankroll: int) -> Bet:
    near = [planned_bet(ramp, band, bankroll) for band in _near(plan, true)]
    planned, right = planned_bet(ramp, true, bankroll), min(near) <= made <= max(near)
    gain, by_chart = plan.gains(true)
    cost = 0.0 if right else max(0.0, (planned - made) * gain)
    return Bet(true, planned, right, plan.edge, by_chart, cost)
