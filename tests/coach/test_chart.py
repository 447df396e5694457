import gc
from functools import cache
from random import Random

import pytest

from game import strategy_chart
from game.coach.advice import advise, with_chart
from game.coach.chart import Entry, chart_move
from game.coach.odds.hands import Hands
from game.coach.review import Review
from game.coach.trainer.drills import Drill, Known, cost_in_100_hands, deal, name_of
from game.coach.values import work_out
from game.rules.actions import Action
from game.rules.house import Rules
from game.wording import coach
from tests.support.helpers import STANDARD, best_total, cards, casino, from_counts, play
from tests.support.learner import questions_needed
from tests.support.tables import reference_charts

SIX_DECKS = (24,) * 9 + (96,)


@cache
def chart():
    return work_out(SIX_DECKS, Rules())


@pytest.mark.parametrize(("shoe", "rules", "cells"), reference_charts())
def test_the_reference_charts(shoe, rules, cells):
    assert strategy_chart(shoe, **rules) == cells and len(cells) == 340


def test_a_deck_that_is_too_small_is_refused():
    with pytest.raises(ValueError, match="run out"):
        strategy_chart(cards("2 3 4 5 6 K"))


def test_the_second_letter_is_played_where_the_first_is_not_allowed():
    plain = frozenset([Action.HIT, Action.STAND])
    cells = [("soft", 18, 4), ("hard", 11, 6), ("hard", 16, 10)]
    assert [chart_move(chart()[cell], plain).value for cell in cells] == ["stand", "hit", "hit"]


def test_where_chart_and_count_differ_both_are_named_and_neither_is_blamed():
    low_cards = from_counts([4, 7, 7, 7, 4, 3, 3, 3, 3, 9])  # no time to double 11
    position = play(casino(cards("6 9 5") + low_cards), "deal").position()
    advice, review = with_chart(advise(position), SIX_DECKS), Review()
    assert (advice.chart, advice.best) == (Action.DOUBLE, [Action.HIT])
    assert "The chart says “Double”" in coach.against_the_chart(advice)
    for action in (Action.DOUBLE, Action.HIT, Action.SURRENDER):
        review.judge(advice, action)
    worth = dict(advice.moves)
    assert (review.scores["chart"].right, review.cost) == (
        2,
        pytest.approx(worth[Action.DOUBLE] - worth[Action.SURRENDER]),
    )


@pytest.mark.slow
def test_a_simulated_learner_needs_under_half_the_questions_of_uniform_drilling():
    ours, uniform = (
        sum(questions_needed(chart(), seed, way) for seed in range(8)) for way in (False, True)
    )
    assert ours < uniform / 2


def test_a_missed_hand_comes_back_soon_and_a_known_one_rarely():
    drill, knowledge, asked = Drill(chart(), "soft", Random(1)), {}, []
    for n in range(80):
        asked.append(cell := drill.next_cell(knowledge))
        name = name_of(cell, chart()[cell])
        knowledge[name] = knowledge.get(name, Known()).after(0.1 * (n == 0))
    assert asked[4] == asked[0] and len(set(asked)) > 55


def test_the_cards_of_a_question_make_its_cell():
    rng = Random(1)
    for kind, total, up in set(chart()) - {("hard", 20, up) for up in range(11)}:
        hand, shown = deal((kind, total, up), STANDARD, rng)
        points = [min(10, card.rank) for card in hand]
        assert min(10, shown.rank) == up and (points[0] == points[1]) == (kind == "pair")
        assert (
            points[0] == total
            if kind == "pair"
            else (best_total(points), 1 in points) == (total, kind == "soft")
        )


def test_what_mistakes_cost_in_100_hands():
    entry = Entry(0.02, {Action.HIT: 0.1, Action.STAND: -0.2})
    always_wrong = {"hard 12 2 H": Known("00", 0.3)}
    assert cost_in_100_hands({("hard", 12, 2): entry}, always_wrong) == pytest.approx(0.6)


@pytest.mark.parametrize("seed", range(5))
def test_a_round_of_pairs_is_not_all_tens(seed):
    drill = Drill(chart(), "pair", Random(seed))
    asked = [drill.next_cell({}) for _ in range(20)]
    assert len({pair for _, pair, _ in asked}) >= 7 and len({up for *_, up in asked}) >= 7
    assert sum(chart()[cell].code == "P" for cell in asked) >= 4


@pytest.mark.parametrize("missed", [0, 0.3, 1])
@pytest.mark.parametrize("seed", range(5))
def test_a_first_round_has_every_kind_of_hand_and_a_pair_besides_tens(seed, missed):
    drill, knowledge, rng, asked = Drill(chart(), None, Random(seed)), {}, Random(seed), []
    for _ in range(20):
        asked.append(cell := drill.next_cell(knowledge))
        name = name_of(cell, chart()[cell])
        knowledge[name] = knowledge.get(name, Known()).after(0.1 * (rng.random() < missed))
    kinds = {kind for kind, total, _ in asked if (kind, total) != ("pair", 10)}
    assert kinds == {"hard", "soft", "pair"}


def test_a_search_is_freed_without_waiting_for_the_collector():
    gc.collect()
    gc.disable()
    try:
        work_out((4,) * 9 + (16,), Rules())
        assert not [thing for thing in gc.get_objects() if isinstance(thing, Hands)]
    finally:
        gc.enable()


@pytest.mark.parametrize("only", [None, "hard", "soft", "pair"])
def test_hands_that_are_always_missed_do_not_take_over_a_round(only):
    drill, knowledge = Drill(chart(), only, Random(1)), {}
    for _ in range(20):
        cell = drill.next_cell(knowledge)
        knowledge[name_of(cell, chart()[cell])] = Known("0", 0.5)
    assert len(knowledge) >= 10  # none more than twice
