"""Dailies, deals and runs keep their cards, and the rows of a run keep their rule."""

from datetime import date, timedelta
from itertools import pairwise
from statistics import geometric_mean

import pytest

from game import daily_puzzle, run_puzzle
from game.decks.puzzles import numbered
from tests.support.helpers import slow
from tests.support.plain_puzzles import best_score, digest, luck, orders, plain_par

# The digests of dailies and deals were computed with the code of commit 3107777.
DAILIES = {14: "fe9c5ee69b20c0c7", 365: "f803d99617742afd"}
# Friends compare runs by number, so these must be the same in every release and on every system.
RUNS = {2: "9ac5ecbc26458d8c", 40: "9a4956d76e62d597"}


@pytest.mark.parametrize("days", [14, *slow(365)])
def test_the_dailies_have_the_cards_of_the_last_release(days):
    dailies = (daily_puzzle(date(2027, 1, 1) + timedelta(n)) for n in range(days))
    assert digest(dailies) == DAILIES[days]


def test_numbered_deals_have_the_cards_of_the_last_release(start):
    assert digest(map(numbered, range(-2, 50))) == "701e5232932ec3d2"
    game = start(name="Ada", table="puzzle", seed=7)
    assert digest([game.session.solving.puzzle]) == "9dd48a89d457fcda"


@pytest.mark.parametrize("runs", [2, *slow(40)])
def test_the_rows_of_a_run_never_change(runs):
    rows = (run_puzzle(number, row) for number in range(runs) for row in range(1, 8))
    assert digest(rows) == RUNS[runs]


@pytest.mark.parametrize("number", [88190, *slow(*range(-5, 35))])
def test_every_row_has_a_par_of_two_or_a_swap_that_raises_it(number):
    for row in (*range(1, 8), 40):
        puzzle = run_puzzle(number, row)
        as_dealt = best_score(orders(puzzle)[0])
        assert plain_par(puzzle) > as_dealt if puzzle.swap else as_dealt >= 2
        assert puzzle.swap == (row >= 3)
        assert len({card.name for card in puzzle.cards}) == len(puzzle.cards)


@pytest.mark.parametrize(
    ("runs", "rows"), [(5, (1, 2, 4, 6)), pytest.param(60, range(1, 7), marks=pytest.mark.slow)]
)
def test_later_rows_are_less_often_solved_by_luck(runs, rows):
    lucks = [geometric_mean(luck(run_puzzle(n, row)) for n in range(runs)) for row in rows]
    assert all(earlier > later for earlier, later in pairwise(lucks)), lucks
