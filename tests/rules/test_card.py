import copy
import operator
import pickle
import subprocess
import sys
from itertools import product

import pytest

from game import Card, CompositeCardError, Rank, Suit, score_hand
from tests.support.helpers import best_total, cards

AH, AD, KS, KC, JD = cards("AH AD KS KC JD")
REQUIRED = {
    "AH == AD": True,
    "AH == KS": False,
    "KC == KS": True,
    "AD > KS": True,
    "AD > AH": False,
    "JD > KS": False,
    "KS > JD": True,
    "KS < JD": False,
    "JD < KS": True,
    "AH + AD": 12,
    "AH + AD + AD": 13,
    "AH + KC + KS": 21,
    "KC + AH + KS": 21,
    "KC + KS + AH": 21,
    "AH + KC + KS + AD + KC + AD": 33,
    "KC + AH + KC + KS + AD + KC + AD": 43,
    "KC + 7": 17,
    "AH > 2": True,
    "AH == 1": True,
    "AH < 2": False,
}


@pytest.mark.parametrize(("expression", "expected"), REQUIRED.items())
def test_required_value(expression, expected):
    value = eval(expression)
    assert value.points() == expected if "+" in expression else value is expected


def test_plus_matches_an_independent_scorer_in_every_order_and_grouping():
    # Each hand's sums under every grouping, built up from those of its two halves.
    sums = {(rank,): {(Suit.SPADES, rank, Card(rank).points())} for rank in range(1, 14)}
    added = {}
    for size in range(2, 6):
        for hand in product(range(1, 14), repeat=size):
            found = set()
            for cut in range(1, size):
                for pair in product(sums[hand[:cut]], sums[hand[cut:]]):
                    if pair not in added:
                        total = Card(*pair[0]) + Card(*pair[1])
                        added[pair] = (total.suit, total.rank, total.points())
                    found.add(added[pair])
            hard = sum(min(rank, 10) for rank in hand)
            points = best_total(hand) if 1 in hand else hard
            assert found == {(5, 1 if points > hard else 14, points)}, hand
            if size < 5:
                sums[hand] = found


def test_the_four_forms():
    assert Card().name == "Ace of Spades"
    assert Card(12).name == "Queen of Spades"
    assert str(Card(Suit.HEARTS, Rank.SEVEN)) == "Seven of Hearts"
    assert Card(Suit.COMPOSITE, Rank.COMPOSITE, 17).points() == 17


@pytest.mark.parametrize(
    "values", [(0,), (14,), (15,), (0, 1), (6, 1), (5, 3), (1, 14), (5, 14, -1), (5, 1, 22)]
)
def test_a_value_out_of_range_is_refused(values):
    with pytest.raises(ValueError):
        Card(*values)


def test_points():
    assert [Card(rank).points() for rank in range(1, 14)] == [11, *range(2, 11), 10, 10, 10]
    assert AH.points(ace_high=False) == 1
    assert (score_hand([AH, AD], True), score_hand([AH, AD], False)) == (22, 2)


def test_an_integer_is_a_spade_on_either_side():
    assert (7 + KC).points() == 17
    assert 2 < AH and 13 == KS and 13 >= KS and 11 <= KS and 2 != KS  # noqa: SIM300


def test_a_number_that_is_no_rank_is_unequal():
    assert AH != 21


def test_hash_agrees_with_equality():
    assert len({KS, KC, 13}) == 1


def test_a_card_is_immutable_and_can_be_copied():
    with pytest.raises(AttributeError):
        AH.rank = Rank.TWO
    assert pickle.loads(pickle.dumps(AH)).name == copy.deepcopy(AH).name == "Ace of Hearts"


@pytest.mark.parametrize("test", ["eq", "ne", "lt", "le", "gt", "ge"])
@pytest.mark.parametrize("pair", [(AH + KS, KS), (KS, KS + KC), (7, AH + KS)], ids=repr)
def test_comparing_a_composite_raises(test, pair):
    with pytest.raises(CompositeCardError, match="no rank to compare"):
        getattr(operator, test)(*pair)


def test_uncaught_it_is_a_message_and_status_1_and_pygame_is_not_imported():
    code = "import sys; from game import *; print('pygame' in sys.modules); Card() + 2 > 3"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (run.returncode, run.stdout.strip()) == (1, "False")
    assert "CompositeCardError: a composite card" in run.stderr


def test_sum_adds_up_a_hand():
    assert sum([Card(1), Card(1), Card(13)]).points() == 12
    assert sum([Card(4, 7)]).name == "Seven of Hearts" and (6 + Card()).points() == 17
