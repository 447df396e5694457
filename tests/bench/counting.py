"""How long a plan for counting takes, and whether the real table bears it out."""

import math
from concurrent.futures import ProcessPoolExecutor
from random import Random

from game import count_plan
from game.coach.chart import cell_of
from game.coach.counter import by_count, judge_bet, planned_bet
from game.coach.counts import count_now
from game.coach.indices import INSURANCE
from game.coach.review import Review
from game.rules.casino import Casino
from game.rules.house import Action, Rules
from game.rules.shoe import Shoe
from tests.bench.report import row, timed
from tests.support.helpers import STANDARD

RAMP = {0: 10, 1: 30, 2: 60, 3: 100, 4: 120}
ROUNDS = 500_000  # on each of two cores


def play(seed, rounds=ROUNDS):
    """By the plan's listed plays and its bets. Returns the chips won, and the summary's luck."""
    plan, review = count_plan(STANDARD * 6), Review()
    table = Casino(Shoe(STANDARD * 6, Random(seed)), Rules(), 10**9)
    for _ in range(rounds):
        _, true = count_now("hi-lo", table.view.full, table.view.unseen)
        table.set_bet(bet := planned_bet(RAMP, true, 10**9))
        review.counted.add(bet, judge_bet(plan, RAMP, true, bet, 10**9))
        table.play(Action.DEAL)
        while at := table.position():
            insuring = Action.DECLINE in at.legal
            cell = INSURANCE if insuring else cell_of(at.hand, at.up, Action.SPLIT in at.legal)
            said = by_count(plan, cell, at.legal, count_now("hi-lo", table.view.full, at.unseen)[1])
            review.counted.indices += at.stake * said.gains[said.move] if said else 0
            table.play(said.move if said else Action.HIT)
    return table.view.net, review.shares(table.view.net)["luck"]


def run():
    for count, hands in (("hi-lo", 2), ("hi-lo", 4), ("omega-2", 4)):
        took = timed(lambda c=count, n=hands: count_plan(STANDARD * 6, c, split_hands=n))
        row(f"count_plan, six decks, {count}, {hands} hands", f"{took:.0f} ms")
    plan = count_plan(STANDARD * 6)
    row("outlook of a changed bet", f"{timed(plan.outlook, RAMP, 5000, runs=5):.2f} ms")
    with ProcessPoolExecutor(2) as pool:
        won, luck = (sum(each) * 50 / ROUNDS for each in zip(*pool.map(play, (1, 2)), strict=True))
    win, deviation, _ = plan.outlook(RAMP, 5000)
    within = 1.96 * deviation / math.sqrt(2 * ROUNDS / 100)
    row(
        f"won in 100 rounds, over {2 * ROUNDS:,}",
        f"{won:+.1f}",
        f"plan {win:+.1f} ± {within:.1f} (95%)",
    )
    row("the summary's luck in 100 rounds", f"{luck:+.1f}", f"0 ± {within:.1f}")
    assert abs(won - win) < within and abs(luck) < within
