"""Dailies, deals and runs keep their cards, and the rows of a run keep their rule."""

from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from statistics import geometric_mean, mean

import pytest

from game import daily_puzzle, run_puzzle
from game.decks.puzzles import numbered
from tests.support.helpers import slow
from tests.support.plain_puzzles import (
    best_score,
    best_wins,
    digest,
    luck,
    orders,
    plain_par,
    twenty_ones,
)

# The digests of dailies and deals were computed with the code of commit 3107777.
DAILIES = {14: "fe9c5ee69b20c0c7", 365: "f803d99617742afd"}
# Friends compare runs by number, so these must be the same in every release and on every system.
RUNS = {1: "bbb6d0e55daf8194", 20: "bd587902ff412b62"}
ROWS = range(1, 12)  # Later rows are made as the last of these is.
row_of = cache(run_puzzle)


@pytest.mark.parametrize("days", [14, *slow(365)])
def test_the_dailies_have_the_cards_of_the_last_release(days):
    dailies = (daily_puzzle(date(2027, 1, 1) + timedelta(n)) for n in range(days))
    assert digest(dailies) == DAILIES[days]


def test_numbered_deals_have_the_cards_of_the_last_release(start):
    assert digest(map(numbered, range(-2, 50))) == "701e5232932ec3d2"
    game = start(name="Ada", table="puzzle", seed=7)
    assert digest([game.session.solving.puzzle]) == "9dd48a89d457fcda"


@pytest.mark.parametrize("runs", [1, *slow(20)])
def test_the_rows_of_a_run_never_change(runs):
    assert digest(row_of(number, row) for number in range(runs) for row in ROWS) == RUNS[runs]


@pytest.mark.parametrize("number", [0, *slow(88190, -5, *range(1, 20))])
def test_the_first_row_is_a_cut_and_each_later_one_has_one_good_swap_and_decoys(number):
    first, *later = (row_of(number, row) for row in (*ROWS, 40))
    assert not first.swap and plain_par(first) >= 2
    for row, puzzle in enumerate(later, 2):
        dealt, *others = orders(puzzle)
        second, best = sorted(others, key=best_score)[-2:]
        assert puzzle.swap and best_score(dealt) < best_score(best) > best_score(second)
        assert len(twenty_ones(dealt) - set(best_wins(best))) >= (2 if row < 8 else 3)
        assert len({card.name for card in puzzle.cards}) == len(puzzle.cards)


@pytest.mark.slow
def test_trying_the_aces_first_is_no_way_to_beat_a_run():
    def moves_an_ace(puzzle):
        dealt, *others = orders(puzzle)
        best = max(others, key=best_score)
        return any(was == 1 != now for was, now in zip(dealt, best, strict=True))

    share = mean(moves_an_ace(row_of(n, row)) for n in range(20) for row in ROWS[1:])
    assert 0.15 < share < 0.45


@pytest.mark.parametrize(
    ("runs", "rows"), [(2, (1, 2, 6)), pytest.param(20, ROWS, marks=pytest.mark.slow)]
)
def test_later_rows_are_less_often_solved_by_luck(runs, rows):
    lucks = [geometric_mean(luck(row_of(n, row)) for n in range(runs)) for row in rows]
    assert all(earlier > later for earlier, later in pairwise(lucks)), lucks
