"""Stars, days and streaks are as safe as chips: results.txt alone brings them back."""

from datetime import date

import pygame
import pytest

from game.rules.puzzle import PuzzleDeck
from game.storage import saves
from game.storage.daily_puzzles import Dailies, is_in_time
from game.storage.puzzle_progress import Progress
from game.ui import system
from tests.support.driver import tally
from tests.support.puzzles import cut, solve
from tests.support.saves import locked


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(saves, "PATIENCE", 0.02)


def solve_days(start, today, *days, **options):
    for day in days:
        today(2027, 2, day)
        game = start(name="Ada", table="puzzle", **options)
        game.press("Esc D")
        solve(game)
        game.close()
    return game.folder


def test_a_solved_puzzles_line_says_so(start, today):
    solve_days(start, today, 2)
    (line,) = start().close()
    assert (line["Daily"], line["Stars"], line["In time"]) == ("2027-02-02", "3", "yes")
    assert list(line)[-1] == "Sitting"


@pytest.mark.parametrize("how", ["lost", "locked", "moved"])
def test_the_results_alone_restore_the_ladder_the_days_and_the_streak(start, today, tmp_path, how):
    game = start(name="Ada", table="puzzle")
    game.close()
    holder = locked(game.folder.saves) if how == "locked" else None
    game = start(name="Ada", table="puzzle")
    game.settle()
    game.press("Esc" if how == "locked" else "")
    game.press("I")
    solve(game)
    for day in (1, 3, 4):
        today(2027, 2, day)
        game.press("Esc D")
        solve(game)
    game.close()
    folder = game.folder.path
    if how == "moved":
        (folder := tmp_path / "new").mkdir()
        (folder / "results.txt").write_bytes(game.folder.results.read_bytes())
    elif how == "lost":
        game.folder.saves.unlink()
    game = start(folder=folder)
    game.settle()
    game.press("Esc" if how == "locked" else "")
    game.type("Ada")
    assert "Today's puzzle, solved on the day, 2 days in a row" in game.words()
    game.click("Puzzles")
    assert "Exactly twenty-one, 2 stars" in game.words()
    game.click("Calendar")
    assert "Mon 1 Feb 2027, solved on the day, 3 stars" in game.buttons
    assert "Tue 2 Feb 2027" in game.buttons
    del holder


def test_two_computers_days_make_one_streak(start, today, tmp_path):
    here = solve_days(start, today, 1, 3)
    there = solve_days(start, today, 2, folder=tmp_path / "there")
    here.results.write_bytes(there.results.read_bytes() + here.results.read_bytes())
    today(2027, 2, 3)
    assert "3 days in a row" in start().words()


def test_hands_that_were_cut_while_the_saves_were_locked_count_once(start):
    deck = "AS KS AH KH 2S 3S 4S AD KD"
    game = start(deck, "Ada", table="puzzle")
    holder = locked(game.folder.saves)
    cut(game, 2, 4)
    game.close()
    holder.close()
    game = start(deck, "Ada", table="puzzle")
    cut(game, 2, 4, 7)
    assert [tally(line) for line in game.close()] == [(2, 2, 0, 0), (2, 1, 0, 1)]


def test_a_friends_daily_for_tomorrow_counts_for_its_day(start, today):
    solve_days(start, today, 1, 2)
    game = start()
    system.copy("Blackjack · Puzzle of 2027-02-03 · ★★★ · 9 days in a row")
    game.press("V", mod=pygame.KMOD_CTRL)
    solve(game)
    game.close()
    today(2027, 2, 3)
    game = start()
    assert "Today's puzzle, solved on the day, 3 days in a row" in game.words()
    game.click("Puzzles", "Calendar")
    assert "Wed 3 Feb 2027, solved on the day, 3 stars" in game.buttons
    game.close()
    solve_days(start, today, 4)
    assert "4 days in a row" in start().words()


def test_the_title_screen_shows_the_new_day_after_midnight(start, today):
    solve_days(start, today, 1)
    game = start()
    assert "Today's puzzle, solved on the day, 1 day in a row" in game.buttons
    game.settle()
    today(2027, 2, 2)
    game.tick()
    assert "Today's puzzle, 1 day in a row" in game.buttons


@pytest.mark.parametrize(
    ("begun", "solved", "counts"),
    [(9, 9, True), (9, 11, True), (10, 11, True), (10, 12, False), (11, 11, False)],
)
def test_when_the_tenth_counts_for_the_streak(begun, solved, counts):
    assert is_in_time(*(date(2027, 2, day) for day in (10, begun, solved))) == counts


def test_a_gap_or_a_late_day_ends_a_streak():
    days = {1: True, 2: True, 3: True, 4: False, 5: True, 7: True, 8: True}
    dailies = Dailies(
        Progress(PuzzleDeck((), "", day=date(2027, 2, day)), 3, in_time)
        for day, in_time in days.items()
    )
    assert dailies.longest_streak == 3
    assert [dailies.streak(date(2027, 2, day)) for day in (4, 5, 6, 8, 9, 10)] == [3, 1, 1, 2, 2, 0]


def test_lock_files_do_not_pile_up(start):
    game = start(name="Ada", table="puzzle")
    (game.folder.locks / "puzzle-left-by-a-crash").touch()
    for _ in range(4):
        solve(game)
        game.press("Enter")
    assert len(list(game.folder.locks.glob("puzzle*"))) == 1
    game.close()
    assert {path.name for path in game.folder.locks.iterdir()} <= {"results", "saves"}
