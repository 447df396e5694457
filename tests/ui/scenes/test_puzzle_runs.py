"""A run has three spare moves, can be taken up again, and keeps its best."""

from contextlib import closing
from queue import Queue
from threading import current_thread

import pygame
import pytest

from game import run_puzzle
from game.session.puzzles.run import RunState
from game.session.session import Session
from game.storage.folders import GameFolder
from game.ui import system
from game.ui.scenes.puzzles import run as run_scene
from game.ui.widgets import Page
from tests.support.helpers import slow
from tests.support.puzzles import cut, solve, work

CTRL = pygame.KMOD_CTRL
SWAP_ROW = "TS6HAD9C8S4H5DKC swap"  # Swapping the ace and the 5 makes 10 6 5, 9 8 4 and A K.


def paste(game, text):
    system.copy(text)
    game.press("V", mod=CTRL)


@pytest.fixture
def game(start):
    game = start(name="Ada", table="puzzle")
    paste(game, "Run 88190")
    return game


def spares(game):
    return game.session.solving.spares


def end_the_run(game):
    game.press("W Y")
    assert game.session.solving.over


def at_row(start, key, row=2, **state):
    """Takes up a run at that row, which has these cards."""
    game = start(name="Ada", table="puzzle")
    game.change(run=RunState(1, row, key=key, **state).text)
    game.press("Esc N")
    return game


def test_taking_back_costs_a_spare_move_and_a_plain_redo_none(game):
    cut(game, 1, 2)
    assert spares(game) == 3
    game.press("U")
    assert spares(game) == 2
    game.press("Y", mod=CTRL)
    assert (spares(game), game.session.solving.cutting.cuts) == (2, {1, 2})
    game.press("R")
    assert spares(game) == 1


@pytest.mark.parametrize(
    ("moves", "before", "after"), [((), 3, 2), ((), 1, 0), ((), 0, 0), ((4,), 1, 1)]
)
def test_a_hint_costs_one_and_is_not_sold_at_a_dead_end(start, moves, before, after):
    game = at_row(start, SWAP_ROW, moves=moves, spares=before)
    assert game.button("Hint (−1)").enabled == (after < before)
    game.press("I")
    assert (spares(game), bool(game.top.board.hinted)) == (after, after < before)


def test_with_no_spare_move_a_run_goes_on_until_one_is_needed(start):
    game = at_row(start, SWAP_ROW, spares=0)
    run = game.session.solving
    cut(game, 3)
    assert not game.button("Undo (−1)").enabled and "ends the run" in game.words()
    game.click("Take back the cut after card 3")
    assert "You have no spare move left" in game.words()
    game.press("Esc")
    assert (run.over, run.spares, run.cutting.cuts) == (False, 0, {3})
    cut(game, 4)
    assert "The run is over: 1 row." in game.words() and "dead end" in game.words()
    assert game.session.puzzles.run is None and game.top.board.cutting.score == 3


@pytest.mark.parametrize(
    ("win", "before", "after"),
    [
        ("7S7H7D", 1, 2),
        ("9H8H4H", 0, 1),
        ("2S3H4D5C7S", 2, 3),
        ("7S7H7D", 3, 4),
        ("9H8H4S", 0, 0),
        ("2S3H6DKC", 1, 1),
    ],
)
def test_a_rare_21_earns_a_spare_move(tmp_path, win, before, after):
    with closing(Session(GameFolder(tmp_path))) as session:
        session.start_run(RunState(1, spares=before, key=f"{win}ASKD"))
        run = session.solving
        run.play(run.cutting.after(len(win) // 2))
        assert (run.solved, run.over, run.spares) == (True, False, after)


@pytest.mark.parametrize(
    ("row", "button", "left"),
    [(2, "Next row", 2), (3, "Next row (−1)", 1), (4, "Next row (−1)", 1)],
)
def test_each_row_after_the_third_costs_a_spare_move(start, row, button, left):
    game = at_row(start, SWAP_ROW, row, spares=2)
    solve(game)
    assert ("From here on, each row costs a spare move." in game.words()) == (row == 3)
    game.click(button)
    assert (game.session.solving.row, spares(game)) == (row + 1, left)


def test_a_row_is_paid_for_once_when_the_run_is_left_before_it(start):
    game = at_row(start, SWAP_ROW, 3, spares=2)
    solve(game)
    game.press("Esc N Esc N")
    assert (game.session.solving.row, spares(game)) == (4, 1)


@pytest.mark.parametrize(
    ("keys", "before", "said"),
    [
        ("", 0, "A perfect run: 6 rows. Your best yet! | Nobody can get further"),
        ("I", 1, "The run is over: 6 rows. Your best yet! | No spare move is left for"),
        ("1 U Esc N", 1, "The run is over: 6 rows. Your best yet! | No spare move is left for"),
    ],
)
def test_a_run_ends_on_the_solved_row_after_which_it_cannot_pay(start, keys, before, said):
    game = at_row(start, SWAP_ROW, 6, spares=before)
    assert ("This is your last row" in game.words()) == (before == 0)
    work(game, keys)
    solve(game)
    assert said in game.words() and "new card design" in game.words()
    run = game.session.solving
    game.press("Esc")
    assert "Best run: 6 rows" in game.words() and game.session.puzzles.run is None
    assert (run.row, run.spares) == (6, 0)
    assert [line["Rows"] for line in game.close()] == ["6"]


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("TS6SAD9C8S4H5SKC swap", "Solving this row will earn 1 spare move, for a rare 21."),
        ("TS6HAD9C8S4H5DKC swap", None),
        ("ASKD2D9DQH", None),  # K, 2 and 9 of diamonds would cost both of the other wins.
    ],
)
def test_a_rare_21_is_foretold_only_if_the_solution_has_it(start, key, said):
    shown = at_row(start, key, 4).words().split(" | ")
    assert [words for words in shown if "will earn" in words] == [said] * bool(said)


@pytest.mark.parametrize("undo", [lambda game: game.press("U"), lambda game: game.click("Undo")])
def test_undo_puts_down_a_picked_card_for_nothing(start, undo):
    game = at_row(start, SWAP_ROW, moves=(6,))
    game.click("1. Ten of Spades")
    undo(game)
    assert (game.top.board.picked, game.session.solving.cutting.cuts) == (None, {6})
    assert spares(game) == 3


def test_a_hint_shows_something_new_when_its_hand_is_already_cut_out(start):
    game = at_row(start, SWAP_ROW, moves=(3,))
    game.press("I")
    assert (list(game.top.board.hinted), spares(game)) == ([6, 7], 2)


def test_even_the_tall_cards_of_a_run_are_in_large_print(start, monkeypatch):
    game, prints = at_row(start, "ASKD5C6DTC"), []
    monkeypatch.setattr(Page, "card", lambda *_, large_print, shadow: prints.append(large_print))
    game.words()
    assert prints and all(prints)


def test_a_run_that_is_given_up_is_not_perfect(game):
    solve(game)
    game.press("Enter")
    end_the_run(game)
    assert "The run is over: 1 row." in game.words()


def test_a_rare_21_in_the_last_row_pays_for_another(start):
    game = at_row(start, "7S7H7DASKD", 6, spares=0)
    assert "will earn" in game.words() and "last row" not in game.words()
    cut(game, 3)
    game.click("Next row (−1)")
    assert (game.session.solving.row, spares(game)) == (7, 0)


def test_the_next_row_is_dealt_on_another_thread_once_the_cards_lie_still(game, monkeypatch):
    solve(game)
    asked = Queue()
    monkeypatch.setattr(run_scene, "run_puzzle", lambda *row: asked.put((row, current_thread())))
    game.press("Enter", dt=0)
    assert game.stage.in_motion and asked.empty()
    game.settle()
    row, thread = asked.get(timeout=60)
    assert (row, asked.empty()) == ((88190, 3), True) and thread is not current_thread()


@pytest.mark.parametrize("ending", ["kill", *slow("close")])
def test_a_run_is_taken_up_where_it_was_left(game, start, ending):
    solve(game)
    game.press("Enter I")
    cut(game, 1)
    getattr(game, ending)()
    game = start(name="Ada", table="puzzle")
    game.press("Esc N")
    run = game.session.solving
    assert (run.number, run.row, run.spares, run.cutting.moves) == (88190, 2, 2, (1,))
    assert run.puzzle.key == run_puzzle(88190, 2).key
    assert [line["Rows"] for line in game.close()] == ["1"]


def test_a_hint_stays_until_it_is_followed_even_after_leaving(start):
    game = at_row(start, SWAP_ROW)
    game.press("I")
    cut(game, 6)
    game.press("Esc N")
    assert (list(game.top.board.hinted), spares(game)) == ([0, 1, 2], 2)
    cut(game, 3)
    assert not game.top.board.hinted
    game.press("U")
    assert list(game.top.board.hinted) == [0, 1, 2]


def test_the_next_hint_is_the_swap_even_after_leaving_and_it_is_paid_for_once(start):
    game = at_row(start, SWAP_ROW, spares=9)
    game.press("I")
    cut(game, 3)
    game.press("Esc N I I")
    assert (list(game.top.board.hinted), spares(game)) == ([2, 6], 7)


@pytest.mark.parametrize(
    ("moves", "dead_end"),
    [
        ((), False),
        ((3, 6), False),
        (((2, 6), 3), False),
        ((4,), True),
        (((2, 7),), True),
        (((2, 6), 7), True),
    ],
)
def test_a_run_says_at_once_when_something_must_be_taken_back(start, moves, dead_end):
    game = at_row(start, SWAP_ROW, moves=moves)
    assert ("cannot be solved from here. Take something back." in game.words()) == dead_end


def test_a_run_can_be_ended_at_any_time_but_asks_first(game):
    game.click("End the run")
    game.click("Not now")
    assert game.session.puzzles.run
    end_the_run(game)
    assert game.session.puzzles.run is None


def test_the_row_that_beats_the_best_run_says_so(game):
    solve(game)
    game.press("Enter")
    end_the_run(game)
    game.press("Enter")
    solve(game)
    game.press("Enter")
    solve(game)
    assert "Row solved! Your best yet!" in game.words()


def test_each_rare_21_earns_a_spare_move_and_is_named_only_once_the_row_is_solved(start):
    game = at_row(start, "9H8H4H7S7H7DASKD5C6DTC")
    cut(game, 3)
    assert "21 in three or more of one suit!" not in game.words()
    cut(game, 6, 8)
    assert (
        "21 in three or more of one suit! Three sevens! That earns 2 spare moves." in game.words()
    )
    assert spares(game) == 5


def test_a_record_run_is_still_the_best_yet_after_it_is_taken_up(game):
    solve(game)
    game.press("Enter Esc N")
    end_the_run(game)
    assert "The run is over: 1 row. Your best yet!" in game.words()


@pytest.mark.parametrize(("ending", "row"), [("close", 2), ("kill", 1)])
def test_a_row_that_was_left_solved_is_counted_once(game, start, ending, row):
    solve(game)
    getattr(game, ending)()
    game = start(name="Ada", table="puzzle")
    game.press("Esc N")
    assert (game.session.solving.row, "Row solved!" in game.words()) == (row, row == 1)
    assert [line["Rows"] for line in game.close()] == ["1"]


def test_the_best_run_outlasts_a_worse_one_and_the_loss_of_the_saves(game, start):
    for _ in range(2):
        solve(game)
        game.press("Enter")
    end_the_run(game)
    game.press("Enter")
    assert "Row 1 · Your best: 2" in game.words()
    solve(game)
    assert "Your best yet!" not in game.words()
    game.press("Esc")
    assert "Row 2 · Your best: 2" in game.words()
    game.close()
    game.folder.saves.unlink()
    game = start(name="Ada", table="puzzle")
    game.press("Esc")
    assert "Best run: 2 rows" in game.words()
    game.press("Esc Ctrl-R")
    game.click("Sittings")
    game.settle()
    assert "Run 88190, 2 rows" in game.words()


def test_a_pasted_result_opens_the_same_run_at_its_first_row(game, start, tmp_path):
    first = game.session.solving.puzzle.key
    solve(game)
    game.press("Enter")
    end_the_run(game)
    game.press("Y")
    result = system.clipboard()
    assert result == "Blackjack · Run 88190 · 🏁 1 row"
    friend = start(name="Bo", table="puzzle", folder=tmp_path / "friend")
    paste(friend, result)
    run = friend.session.solving
    assert (run.number, run.row, run.spares, run.puzzle.key) == (88190, 1, 3, first)
