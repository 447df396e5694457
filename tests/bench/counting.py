"""How long a plan for counting takes, and whether the real table bears it out."""

import math
from concurrent.futures import ProcessPoolExecutor
from random import Random

from game import count_plan
from game.coach.advice import advise_at_casino
from game.coach.chart import playing_by
from game.coach.counter import planned_bet
from game.coach.counting.bets import outlook, sitting_out
from game.coach.counting.systems import count_now
from game.rules.actions import Action
from game.rules.casino import Casino
from game.rules.house import MINIMUM_BET, Rules
from game.rules.shoe import Shoe
from game.session.counting.own_plan import OwnPlan
from game.storage.settings import Settings
from tests.bench.report import in_release, row, timed
from tests.support.counting import RAMP, by_the_plan, counter, plan, sitting
from tests.support.helpers import STANDARD

ROUNDS = 250_000  # These are played on each of two cores, and so are the trips.
TRIPS, TRIP_ROUNDS, MONEY = 400, 1500, 2000
TIMES = """
import os; os.environ["OPENBLAS_NUM_THREADS"] = "1"
from game import count_plan, house_edge
from tests.bench.report import timed
from tests.support.helpers import STANDARD
print(timed(lambda: count_plan(STANDARD * 6, split_hands=4), runs=3))
print(timed(lambda: house_edge(STANDARD * 6, split_hands=4), runs=9))
"""


def luck(seed):
    review, result = sitting(ROUNDS, by_the_plan, seed=seed)
    return result, review.shares(result)["luck"]


def goes_broke(ramp, rng):
    """Plays one trip at the real table, with only the chips that are left."""
    rules = Rules(company=1 if 0 in ramp.values() else 0)
    table = Casino(Shoe(STANDARD * 6, rng), rules, MONEY, company=playing_by(plan().basic))
    for _ in range(TRIP_ROUNDS):
        view = table.view
        bet = planned_bet(ramp, count_now("hi-lo", view.full, view.unseen).true, view.bankroll)
        table.set_bet(bet)
        table.play(Action.DEAL if bet else Action.SIT_OUT)
        while position := table.position():
            table.play(advise_at_casino(position, view.full, counter()).better)
        if table.view.bankroll < MINIMUM_BET:
            return True
    return False


def broke_trips(ramp, seed):
    rng = Random(seed)
    return sum(goes_broke(ramp, rng) for _ in range(TRIPS))


def speed():
    before, now = (map(float, in_release(commit, TIMES).split()) for commit in ("3107777", "HEAD"))
    for what, was, took in zip(("count_plan", "house_edge"), before, now, strict=True):
        row(f"{what}, six decks, four hands", f"{took:.0f} ms", f"{took / was:.2f} of 3107777's")
    for decks, count in ((1, "hi-lo"), (8, "zen"), (16, "omega-2")):
        took = timed(lambda d=decks, c=count: count_plan(STANDARD * d, c))
        row(f"count_plan, {decks} decks, {count}", f"{took:.0f} ms")
    settings = Settings(counting="hi-lo")
    changes = {"a bet": {"own_bets": "10 50 90"}, "the risk": {"ruin": 0.1}}
    changes["the index plays"] = {"plays_learnt": 48}
    for what, change in {"nothing": {}, **changes}.items():
        took = timed(lambda c=change: OwnPlan(plan(), settings.but(**c)).outlook)
        if change:
            row(f"the outlook after changing {what}", f"{took:.1f} ms")
    row("propose, for bets from 10 to 500", f"{timed(plan().propose, 10_000, 10, 500):.1f} ms")


def table():
    with ProcessPoolExecutor(2) as pool:
        won, lucky = (sum(each) * 50 / ROUNDS for each in zip(*pool.map(luck, (1, 2)), strict=True))
    win, deviation, _ = outlook(counter().gains, RAMP, 0)
    within = 1.96 * deviation / math.sqrt(2 * ROUNDS / 100)
    beside = f"plan {win:+.1f} ± {within:.1f} (95%)"
    row(f"won in 100 rounds, over {2 * ROUNDS:,}", f"{won:+.1f}", beside)
    row("the summary's luck in 100 rounds", f"{lucky:+.1f}", f"0 ± {within:.1f}")
    assert abs(won - win) < within and abs(lucky) < within


def trips():
    for what, ramp in (("playing every round", RAMP), ("sitting out", sitting_out(RAMP, 0))):
        with ProcessPoolExecutor(2) as pool:
            share = sum(pool.map(broke_trips, [ramp] * 2, (1, 2))) / (2 * TRIPS)
        foretold = plan().trip_ruin(ramp, MONEY, TRIP_ROUNDS)
        within = 1.96 * math.sqrt(foretold * (1 - foretold) / (2 * TRIPS))
        beside = f"trip_ruin {foretold:.1%} ± {within:.1%} (95%)"
        row(f"{2 * TRIPS:,} trips that go broke, {what}", f"{share:.1%}", beside)
        assert abs(share - foretold) < within


def run(*parts):
    for part in parts or ("speed", "table", "trips"):
        globals()[part]()
