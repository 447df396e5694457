"""Bets within a risk, and trips."""

import math
import re
from itertools import combinations_with_replacement
from random import Random
from statistics import NormalDist, mean

import pytest

from game.coach.counting.bets import Gains, Limits, Outlook, outlook, propose, sitting_out
from game.coach.counting.systems import Count
from game.coach.counting.trips import Trip
from game.session.counting.own_plan import OwnPlan
from game.storage.settings import Settings
from tests.support.counting import RAMP, counter, plan

GAINS = Gains({-1: (0.5, -0.01), 1: (0.25, 0.01), 3: (0.25, 0.02)}, 1.3)


def test_an_outlook_worked_by_hand():
    found = outlook(GAINS, {0: 10, 3: 100}, 1000)
    assert found[:2] == pytest.approx((47.5, math.sqrt(100 * 1.3 * 2575)))
    assert found.ruin == pytest.approx(math.exp(-2 * 0.475 * 1000 / (1.3 * 2575)))
    assert outlook(GAINS, {0: 10, 3: 100}, found.bankroll_for(0.1)).ruin == pytest.approx(0.1)
    assert found.rounds_to_outweigh_luck == pytest.approx(1.3 * 2575 / 0.475**2)
    assert outlook(GAINS, {0: 100, 1: 10}, 1000).ruin == 1


def test_a_round_that_is_sat_out_wins_and_risks_nothing():
    ramp = sitting_out({0: 10, 3: 100}, below=0)
    assert ramp == {-1: 0, 0: 10, 3: 100}
    assert outlook(GAINS, ramp, 0)[:2] == pytest.approx((52.5, math.sqrt(100 * 1.3 * 2525)))


@pytest.mark.parametrize("seed", range(5))
def test_no_proposal_exceeds_the_risk_and_a_refusal_names_a_bankroll_that_does(seed):
    rng = Random(seed)
    for _ in range(12):
        least, ruin = rng.choice([5, 10, 25, 50]), rng.choice([0.01, 0.05, 0.2])
        most, bankroll = least * rng.choice([8, 12, 50]), rng.choice([1000, 10_000, 100_000])
        try:
            ramp = plan().propose(bankroll, least, most, ruin)
        except ValueError as refusal:
            needed = int(re.search(r"bankroll of (\d+)", str(refusal))[1])
            assert needed > bankroll
            ramp, bankroll = plan().propose(needed, least, most, ruin), needed
            with pytest.raises(ValueError, match="bankroll"):
                plan().propose(needed * 0.9, least, most, ruin)
        win, _, risk = plan().outlook(ramp, bankroll)
        bets = list(ramp.values())
        assert win > 0 and risk <= ruin
        assert bets == sorted(bets) and bets[0] == least and bets[-1] <= most


@pytest.mark.parametrize("bankroll", [9_500, 12_000, 20_000])
def test_a_proposal_wins_about_as_much_as_the_best_of_all_ramps(bankroll):
    gains, steps = plan().gains(plan().plays), (0, 1, 2, 4)
    every = combinations_with_replacement(range(10, 151, 10), 3)
    outlooks = [outlook(gains, dict(zip(steps, (10, *b), strict=True)), bankroll) for b in every]
    best = max(one.win for one in outlooks if one.ruin <= 0.05)
    proposed = propose(gains, steps, Limits(bankroll, 10, 150, 0.05))
    assert outlook(gains, proposed, bankroll).win > 0.97 * best


def test_bets_that_cannot_win_and_limits_that_make_no_sense_are_refused():
    with pytest.raises(ValueError, match="no bets from 10 to 20 win"):
        plan().propose(10**6, 10, 20)
    for limits in ((1000, 0, 10, 0.05), (1000, 20, 10, 0.05), (1000, 10, 20, 5)):
        with pytest.raises(ValueError, match="least is a whole number"):
            plan().propose(*limits)


def test_a_trips_ruin_is_the_textbook_formula():
    win, deviation, ever = plan().outlook(RAMP, 2000)
    m, s, phi = 15 * win, math.sqrt(15) * deviation, NormalDist().cdf
    expected = phi((-2000 - m) / s) + math.exp(-2 * m * 2000 / s**2) * phi((m - 2000) / s)
    assert plan().trip_ruin(RAMP, bankroll=2000, rounds=1500) == pytest.approx(expected)
    assert plan().trip_ruin(RAMP, 2000, 10**9) == pytest.approx(ever)
    assert plan().trip_ruin(RAMP, 2000, 0) == plan().trip_ruin({0: 0}, 2000, 99) == 0
    assert plan().trip_ruin({0: 10}, 10**7, 100) == 0  # Losing bets must not overflow the formula.


@pytest.mark.parametrize("win", [30, -30])
def test_a_trip_ends_as_random_walks_do(win):
    def walk():
        chips = 0
        for _ in range(400):
            if (chips := chips + rng.gauss(win / 100, 10)) <= -200 + 6:  # A step overshoots by 6.
                return -200
        return chips

    rng, trip = Random(1), Trip(Outlook(win, 100, 0), 200, 400)
    ends = sorted(walk() for _ in range(1500))
    assert ends.count(-200) / 1500 == pytest.approx(trip.ruin, abs=0.035)
    assert mean(ends) == pytest.approx(trip.average, abs=14)
    assert ends[1250] == pytest.approx(trip.result_at(5 / 6), abs=20)


def test_sitting_out_leaves_the_bets_at_the_counts_that_are_played():
    assert sitting_out({0: 10, 2: 40, 4: 120}, 2) == {1: 0, 2: 40, 4: 120}


@pytest.mark.parametrize(("count", "first_played"), [("hi-lo", -1), ("zen", -2)])
def test_a_count_with_tags_of_two_sits_out_at_twice_the_true_count(count, first_played):
    settings = Settings(counting=count, sit_out_below=-1, own_bets="10 40 80")
    ramp = OwnPlan(plan(count=count), settings).ramp
    assert min(true for true, bet in ramp.items() if bet) == first_played


def test_a_bet_is_right_by_the_whole_plan_or_by_the_one_for_the_chips_in_hand():
    ramps, true_5 = [{0: 10, 4: 50}, {0: 10, 4: 120}], Count(21, 208)
    right = [counter().judge_bet(ramps, true_5, bet, 1000).right for bet in (40, 50, 120, 130)]
    assert right == [False, True, True, False]
