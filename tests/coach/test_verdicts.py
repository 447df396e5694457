"""How a counter's moves and bets are judged."""

import math

import pytest

from game.coach.advice import advise_at_casino
from game.coach.counter import Bet, Counter
from game.coach.counting.systems import Count
from game.coach.review import Review
from game.rules.actions import Action
from game.rules.house import Rules, legal_moves
from game.rules.position import CasinoPosition
from game.wording import coach
from tests.support.counting import (
    RAMP,
    by_the_chart,
    by_the_plan,
    counter,
    never_drawing,
    plan,
    sitting,
)
from tests.support.helpers import cards, slow

SIX_DECKS = (24,) * 9 + (96,)


def advice_at(hand, up, running, who=None, insuring=False):
    """Three decks are left, so the true count is a third of `running`. Only fives are amiss."""
    held, shown = tuple(cards(hand)), cards(up)[0]
    unseen = (12, 12, 12, 12, 12 - running, 12, 12, 12 + running, 12, 48)
    legal = legal_moves(Rules(), held, shown)
    legal = frozenset([Action.INSURE, Action.DECLINE]) if insuring else legal
    position = CasinoPosition(Rules(), held, shown, unseen, legal, 100)
    return advise_at_casino(position, SIX_DECKS, who or counter())


def test_the_coach_its_bars_and_the_list_agree_on_a_long_sixteen():
    high, low = (advice_at("Q 3 3", "K", running) for running in (1, -3))
    assert high.to_play == high.best == [Action.STAND] and high.blame(Action.HIT) > 0
    assert low.to_play == low.best == [Action.HIT] and low.blame(Action.STAND) > 0


def test_insuring_by_the_count_is_right_whatever_the_exact_cards():
    advice = advice_at("9 7", "A", 12, insuring=True)  # Only 48 of the 156 cards are tens.
    assert advice.best == [Action.INSURE] and advice.blame(Action.DECLINE) > 0
    assert coach.against_the_chart(advice) == (
        "True count: +4. “Insure” from a true count of +3 up, and “No insurance” below that."
    )


@pytest.mark.parametrize(
    ("running", "move", "scored"),
    [
        (12, Action.INSURE, (1, 1)),
        (12, Action.DECLINE, (0, 1)),
        (9, Action.INSURE, (1, 1)),
        (9, Action.DECLINE, (0, 0)),  # Half a deck more makes it +2, so it shows nothing.
        (8, Action.INSURE, (0, 0)),
        (6, Action.INSURE, (0, 1)),
    ],
)
def test_the_decks_left_may_be_judged_half_a_deck_out(running, move, scored):
    review = Review()
    review.judge(advice_at("9 7", "A", running, insuring=True), move)
    assert (review.scores["indices"], review.scores["chart"]) == (scored, (0, 0))
    assert bool(review.costliest) == (scored == (0, 1))


def test_a_player_is_held_to_their_own_plays_and_indices():
    insurance = plan().plays[0]
    without, from_five = Counter(plan(), ()), Counter(plan(), [insurance._replace(at=5)])
    for who in (without, from_five):
        advice = advice_at("9 7", "A", 12, who, insuring=True)
        assert advice.to_play == [Action.DECLINE]
        assert advice.blame(Action.DECLINE) == advice.blame(Action.INSURE) == 0
    from_one = Counter(plan(), [insurance._replace(at=1)])
    assert advice_at("9 7", "A", 6, from_one, insuring=True).blame(Action.DECLINE) > 0


def test_a_mistake_is_told_with_its_true_count():
    review = Review()
    review.judge(advice_at("K 7", "A", 12), Action.SURRENDER)
    assert coach.better(*review.costliest) == "At a true count of +4: “Stand”, not “Surrender”."


@pytest.mark.parametrize(
    ("running", "made", "chips", "right"),
    [(18, 10, 1000, False), (18, 60, 60, True), (10, 120, 1000, True), (9, 120, 1000, False)],
)
def test_a_bet_is_right_if_half_a_deck_more_or_less_would_call_for_it(running, made, chips, right):
    assert counter().judge_bet([RAMP], Count(running, 156), made, chips).right == right


def test_the_margin_grows_with_the_count_so_tags_of_two_get_twice_as_much():
    assert [Count(running, 156).near for running in (0, 15, 30)] == [
        range(1),
        range(4, 7),
        range(8, 13),
    ]


def test_someone_who_never_counts_is_credited_with_nothing_that_they_did_not_do():
    review, result = sitting(1500, by_the_chart, bets={0: 10})
    chart, indices, bets = review.scores.values()
    assert chart.right == chart.asked > 1000
    assert indices.right == bets.right == 0 and indices.asked > 30 < bets.asked
    assert (review.shares(result)["bets"], review.shares(result)["plays"]) == (0, 0)
    assert all(isinstance(mistake, Bet) for mistake in review.costliest)
    assert review.cost > sum(mistake.cost for mistake in review.costliest) > 0


def test_someone_who_follows_the_plan_scores_full_marks():
    review, _ = sitting(1500, by_the_plan)
    assert all(score.right == score.asked > 30 for score in review.scores.values())
    assert (review.cost, review.costliest) == (0, [])


@pytest.mark.parametrize("rounds", [6000, *slow(60_000)])
def test_over_many_rounds_luck_averages_nothing(rounds):
    """This player gives up a fifth of each bet, which would show as luck if it were not booked."""
    review, result = sitting(rounds, never_drawing, bets={0: 100})
    deviation = 100 * math.sqrt(rounds)
    assert result < -10 * deviation and abs(review.shares(result)["luck"]) < 3 * deviation
