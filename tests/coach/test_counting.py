import math
from copy import copy
from functools import cache
from itertools import groupby

import pytest

from game import Card, count_plan, load_deck, strategy_chart
from game.coach.advice import advise, with_chart, with_count
from game.coach.bets import outlook, propose
from game.coach.counter import judge_bet
from game.coach.counts import count_now
from game.coach.review import Review
from game.rules.house import Action, Rules, legal_moves
from game.rules.position import CasinoPosition
from game.storage.folders import shipped_decks
from tests.support.helpers import STANDARD, cards, reference, slow
from tests.support.tables import rules_of, shoe_of

TABLES = [[*rows] for _, rows in groupby(reference("counts.csv"), lambda row: [*row.values()][:6])]
SIX_DECKS = (24,) * 9 + (96,)
RAMP = {0: 10, 2: 40, 4: 120}


def plan(surrender=True):
    return _plan(surrender)


@cache
def _plan(surrender):
    return count_plan(STANDARD * 6, surrender=surrender)


@pytest.mark.parametrize("at", [2, *slow(0, 1, 3, 4)])
def test_a_plan_agrees_with_a_billion_simulated_rounds(at):
    rows, table = {int(row["true_count"]): row for row in TABLES[at]}, TABLES[at][0]
    made = count_plan(shoe_of(table), table["count"], float(table["dealt"]), **rules_of(table))
    within = {"1": 0.35, "2": 0.2}.get(table["decks"], 0.1)
    win = variance = bet = 0
    for count, row in rows.items():
        chance, gain = float(row["chance"]), float(row["gain_percent"])
        assert made.counts[count][0] == pytest.approx(chance, abs=0.012)
        assert chance < 0.01 or 100 * made.counts[count][1] == pytest.approx(gain, abs=within)
        chips = 120 if count >= 4 else 40 if count >= 2 else 10
        win, bet = win + chance * gain * chips, bet + chance * chips
        variance += chance * float(row["variance"]) * chips**2
    won, deviation, _ = made.outlook(RAMP, bankroll=5000)
    assert won / bet == pytest.approx(win / bet, abs=within)
    assert deviation == pytest.approx(math.sqrt(100 * variance), rel=0.05)
    assert sum(chance for chance, _ in made.counts.values()) == pytest.approx(1)


@pytest.mark.parametrize("row", reference("indices.csv"), ids=lambda r: f"{r['hand']}v{r['up']}")
def test_the_published_indices(row):
    made, cell = (
        plan(row["late_surrender"] == "yes"),
        (row["kind"], int(row["hand"]), int(row["up"])),
    )
    moves = [made.chart(int(row["index"]) + off)[cell][0] for off in (-1.25, 1.25)]
    assert moves == [row["below"], row["from_index"]]


def test_insurance_comes_first_and_a_neutral_count_gives_nearly_the_chart():
    assert plan().insurance == pytest.approx(3, abs=1.25)
    assert [play.cell for play in plan().plays[:2]] == [("insurance", 0, 1), ("hard", 16, 10)]
    basic = strategy_chart(STANDARD * 6)
    assert (
        len(basic.items() - plan().chart(0).items()) < 8 and plan().chart(0).keys() == basic.keys()
    )


def test_an_outlook_worked_by_hand():
    gains = {-1: (0.5, -0.01), 1: (0.25, 0.01), 3: (0.25, 0.02)}
    win, deviation, ruin = outlook(gains, {0: 10, 3: 100}, 1000)
    assert (win, deviation) == pytest.approx((47.5, math.sqrt(100 * 1.3 * 2575)))
    assert ruin == pytest.approx(math.exp(-2 * 0.475 * 1000 / (1.3 * 2575)))
    needed = outlook(gains, {0: 10, 3: 100}, 1000).bankroll_needed
    assert outlook(gains, {0: 10, 3: 100}, needed).ruin == pytest.approx(0.1)
    assert outlook(gains, {0: 100, 1: 10}, 1000).ruin == 1


@pytest.mark.parametrize(("least", "most"), [(10, 120), (50, 50), (20, 500)])
def test_proposed_bets_rise_within_their_limits(least, most):
    bets = [*propose(plan().counts, 1, 5000, least, most).values()]
    assert bets == sorted(bets) and (bets[0], bets[-1]) <= (least, most) and bets[0] == least


@pytest.mark.parametrize(
    ("deck", "options", "said"),
    [
        (load_deck(shipped_decks() / "spanish_48.txt") * 6, {}, "add up to 24, not to 0"),
        ([Card(8)] * 99, {}, "no card that hi-lo counts"),
        (STANDARD * 17, {}, "832 cards at most"),
        (cards("2 K"), {}, "run out"),
        (STANDARD, {"count": "ko"}, "count is"),
        (STANDARD, {"dealt": 75}, "dealt is"),
    ],
    ids=range(6),
)
def test_where_there_can_be_no_plan_it_says_why(deck, options, said):
    with pytest.raises(ValueError, match=said):
        count_plan(deck, **options)


def advice_at(hand, up, unseen, true):
    held, shown = tuple(cards(hand)), cards(up)[0]
    insuring = frozenset([Action.INSURE, Action.DECLINE])
    legal = insuring if up == "A" else legal_moves(Rules(), held, shown)
    assert count_now("hi-lo", SIX_DECKS, unseen)[1] == pytest.approx(true, abs=0.1)
    position = CasinoPosition(Rules(), held, shown, unseen, legal, 100)
    return with_count(with_chart(advise(position), SIX_DECKS), SIX_DECKS, plan())


@pytest.mark.parametrize(
    ("hand", "up", "unseen", "true", "move"),
    [
        ("9 7", "A", (22, 10, 10, 10, 10, 10, 14, 14, 14, 46), 5.8, Action.INSURE),
        ("6 4", "K", (6, 10, 10, 10, 10, 10, 20, 20, 1, 56), 4.1, Action.DOUBLE),
        ("K 2", "4", (10, 17, 17, 14, 8, 8, 4, 4, 4, 49), -1.9, Action.HIT),
    ],
)
def test_a_play_that_is_right_by_the_count_is_never_a_mistake(hand, up, unseen, true, move):
    advice = advice_at(hand, up, unseen, true)
    assert advice._replace(counted=None).blame(move) > 0  # the exact cards are against it
    assert advice.blame(move) == 0 and advice.better is move


@pytest.mark.parametrize(("tens", "true", "mistake"), [(56, 3.5, False), (52, 2.4, True)])
def test_a_play_may_be_one_true_count_early(tens, true, mistake):
    advice = advice_at("6 4", "K", (6, 10, 10, 10, 10, 10, 20, 20, 24, tens), true)
    assert advice.better is Action.HIT and bool(advice.blame(Action.DOUBLE)) == mistake


def test_the_charts_move_is_a_mistake_well_past_the_index_and_the_parts_add_up():
    advice, review = advice_at("K 2", "3", (16, 9, 9, 9, 9, 9, 12, 12, 12, 47), 6.5), Review()
    assert advice.chart is Action.HIT and advice.blame(Action.HIT) > 0
    review.judge(advice, Action.STAND)
    earned = review.shares(0)["indices"]
    assert review.cost == 0 and 3 < earned < 9  # Hi-Lo gains about 1.3 points a count here
    review.judge(advice, Action.HIT)
    review.counted.add(10, judge_bet(plan(), RAMP, 6.0, 10, 1000))
    shares = review.shares(-70)
    assert sum(shares.values()) == pytest.approx(-70) and shares["table"] == round(-0.0038 * 10, 1)
    # At +6 the simulation gains about 3.5%, and 110 chips too few were bet.
    assert shares["mistakes"] == pytest.approx(-review.cost - 0.035 * 110, abs=0.3)


@pytest.mark.parametrize(
    ("true", "made", "bankroll", "right"),
    [(6, 10, 1000, False), (6, 60, 60, True), (3.5, 120, 1000, True), (2.9, 120, 1000, False)],
)
def test_a_bet_may_be_one_true_count_out(true, made, bankroll, right):
    assert judge_bet(plan(), RAMP, true, made, bankroll).right == right


@pytest.mark.parametrize(("true", "right"), [(2.5, True), (1.5, False)])
def test_a_count_with_tags_of_two_may_be_two_true_counts_out(true, right):
    zen = copy(plan())
    zen.count = "zen"
    assert judge_bet(zen, RAMP, true, 120, 1000).right == right
