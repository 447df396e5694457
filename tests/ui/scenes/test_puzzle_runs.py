"""A run has three spare moves, can be taken up again, and keeps its best."""

from contextlib import closing

import pygame
import pytest

from game import run_puzzle
from game.session.puzzles.run import RunState
from game.session.session import Session
from game.storage.folders import GameFolder
from game.ui import system
from tests.support.helpers import slow
from tests.support.puzzles import cut, solve

CTRL = pygame.KMOD_CTRL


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


def test_taking_back_and_hints_spend_spare_moves_and_a_plain_redo_does_not(game):
    cut(game, 1, 2)
    assert spares(game) == 3
    game.press("U")
    assert spares(game) == 2
    game.press("Y", mod=CTRL)
    assert (spares(game), game.session.solving.cutting.cuts) == (2, {1, 2})
    game.press("I")
    assert spares(game) == 1
    game.press("R")
    assert spares(game) == 0


def test_with_no_spare_move_a_run_goes_on_until_one_is_needed(game):
    game.press("I I I")
    run = game.session.solving
    cut(game, 1)
    for key in "URI":
        game.press(key)
        assert "You have no spare move left" in game.words()
        game.press("Esc")
        assert (run.over, run.spares, run.cutting.cuts) == (False, 0, {1})
    game.press("U")
    game.click("End the run")
    assert "The run is over: 0 rows." in game.words() and game.session.puzzles.run is None
    assert game.top.board.cutting.score == run.guide.par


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


def test_a_hint_that_was_paid_for_is_still_there_after_leaving(game):
    game.press("I I")
    hint = game.top.hint
    game.press("Esc N")
    assert (game.top.hint, spares(game)) == (hint, 1)
    cut(game, 1)
    assert game.top.hint is None
    game.press("U")
    assert game.top.hint == hint
    game.press("Ctrl-Y Esc N")
    assert game.top.hint is None


def test_a_record_run_is_still_the_best_yet_after_it_is_taken_up(game):
    solve(game)
    game.press("Enter Esc N I I I W")
    assert "The run is over: 1 row. Your best yet!" in game.words()


def test_a_row_that_was_left_solved_is_counted_once(game):
    solve(game)
    game.press("Esc N")
    assert "Row solved!" in game.words()
    game.press("Enter")
    assert game.session.solving.row == 2 and len(game.close()) == 1


def test_the_best_run_outlasts_a_worse_one_and_the_loss_of_the_saves(game, start):
    for _ in range(2):
        solve(game)
        game.press("Enter")
    game.press("I I I W Enter")
    solve(game)
    game.press("Esc")
    assert "Row 1 · Best run: 2" in game.words()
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
    game.press("Enter I I I W Y")
    result = system.clipboard()
    assert result == "Blackjack · Run 88190 · 🏁 1 row"
    friend = start(name="Bo", table="puzzle", folder=tmp_path / "friend")
    paste(friend, result)
    run = friend.session.solving
    assert (run.number, run.row, run.spares, run.puzzle.key) == (88190, 1, 3, first)
