from datetime import date
from random import Random

import pytest

from game import Card, par
from game.coach.par import planned, solved
from game.decks import puzzles
from game.rules.codes import spell
from tests.support.helpers import cards, reference


def test_the_reference_file():
    rows = reference("par.csv")
    assert len(rows) == 30
    for row in rows:
        deck = cards(row.pop("cards"))
        assert [par(deck), planned(deck, 1), planned(deck, 2)] == [*map(int, row.values())]


def brute(deck, hand=(), high=None):
    """Every sequence of moves, on bare ranks."""
    if not hand:
        return max(brute(deck[2:], deck[:2], high) for high in (0, 1)) if len(deck) > 1 else 0
    total = sum(11 if rank == 1 and high else rank for rank in hand)
    if total >= 21:
        return brute(deck) + (1 if total == 21 else -1)
    return max([brute(deck), *([brute(deck[1:], hand + deck[:1], high)] if deck else [])])


def test_par_is_the_best_of_every_sequence_of_moves_and_the_guide_reaches_it():
    rng = Random(1)
    for _ in range(250):
        ranks = rng.choices([1, 1, 2, 3, 5, 6, 9, 10, 10], k=rng.randint(0, 10))
        deck = [*map(Card, ranks)]
        assert par(iter(deck)) == brute(ranks)
        assert not deck or solved(deck).score == brute(ranks)


def test_the_ladder_is_graded():
    ladder = puzzles.ladder()
    sizes = [len(layout.cards) for layout in ladder]
    assert len(ladder) == len({layout.title for layout in ladder}) == 31
    assert (sizes[0], sizes[-1]) == (min(sizes), max(sizes)) == (5, 52)
    assert all(layout.notes for layout in ladder[:5])
    assert all(planned(layout.cards, 1) < par(layout.cards) for layout in ladder[3:])
    assert all(planned(layout.cards, 2) < par(layout.cards) for layout in ladder[-10:])


@pytest.mark.parametrize(
    ("layout", "dealt"),
    [
        (puzzles.daily(date(2027, 1, 1)), "4S7D3H3S8DTDKSJC7C6H8S5S7HQSTH4CAD3C3D6S2C4DQH9DQC2H"),
        (puzzles.daily(date(2028, 2, 29)), "6D2DTC9CAC4S7S8SQS9D6CJCJDKH2H5H2CJH3D5D7C9S4C3HTDKD"),
        (puzzles.daily(date(2040, 12, 31)), "AS9D6HAHQH7S6S5C9H2DQS4H3S8STD2SKS8CKD5SJD4C3H5D9SAC"),
        (puzzles.numbered(1), "QD4S2S2C9S9CAH5DJH4H6DAC7H8SKH7STHJD9DQCQS6C4DTCQHAD"),
    ],
)
def test_deals_never_change(layout, dealt):
    assert spell(layout.cards).startswith(dealt)


def test_no_deal_falls_to_planning_one_hand():
    days = [puzzles.daily(date.fromordinal(740_000 + n)) for n in range(60)]
    for layout in days + [puzzles.numbered(n) for n in range(-5, 40)]:
        assert planned(layout.cards, 1) < par(layout.cards)
        assert len({card.name for card in layout.cards}) == len(layout.cards)
