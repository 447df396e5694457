"""A try keeps its hands, stars and streak, however it is left and taken up."""

from datetime import date

import pytest

from game import daily_puzzle
from tests.support.driver import tally
from tests.support.puzzles import FAVOUR, cut, follow_the_hints, work
from tests.support.tidy import assert_tidy


@pytest.mark.parametrize(
    ("keys", "stars"),
    [
        ("3", 3),
        ("I 3", 2),
        ("I I 3", 2),
        ("W 3", 3),  # The solution is on offer only after a hint.
        ("I W Enter 3", 1),
        ("2 U 3", 3),
        ("2 2 3", 3),
        ("2 R 3", 3),
        ("3 R I 3", 3),
        ("2 4", 0),
    ],
)
def test_stars_are_kept_by_the_cards_and_undone_hands_are_not_counted(start, keys, stars):
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, keys)
    assert tally(game.close()[0]) == ((2, 1, 0, 1) if stars else (2, 0, 0, 2))
    again = start("# Another name\n" + FAVOUR.replace(" ", "\n"), "Ada", table="puzzle")
    assert again.session.puzzles.stars(again.session.solving.puzzle) == stars


def test_a_sitting_that_is_all_undone_leaves_no_line(start):
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, "2 R")
    assert not list(game.folder.waiting.glob("*.json")) and game.close() == []


def test_an_unfinished_puzzle_is_taken_up_and_no_hand_counts_twice(start):
    game = start(f"{FAVOUR} 5S", "Ada", table="puzzle")
    cut(game, 3)
    game.close()
    game = start(name="Ada")
    cut(game, 5)
    assert "Solved" in game.words()
    assert [tally(line) for line in game.close()] == [(1, 0, 0, 1), (1, 1, 0, 0)]


def test_a_best_line_can_be_watched_and_earns_nothing(start):
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, "2 4 I W")
    assert "21, a win" in game.words() and not game.session.puzzles.stars(
        game.session.solving.puzzle
    )


def test_the_daily_streak(start, today):
    today(2027, 2, 2)
    game = start(name="Ada", table="puzzle")
    game.press("Esc D")
    assert game.session.solving.puzzle == daily_puzzle(date(2027, 2, 2))
    follow_the_hints(game)
    game.press("Esc")
    assert "1 day in a row" in game.words()
    game.press("Esc")
    assert "Today's puzzle, solved on the day, 1 day in a row" in game.words()
    game.press("Ctrl-R")
    assert "Puzzles solved: 1 | Stars: 2 | Days in a row: 1 | Longest streak: 1" in game.words()
    assert "Puzzle of 2 Feb 2027, 2 stars" in game.words() and "%" not in game.words()
    game.click("Sittings")
    assert "Puzzle of 2 Feb 2027" in game.words() and "daily" not in game.words()
    assert "Compare" not in game.buttons  # with nobody to compare
    game.session.people.welcome("Bob")
    game.click("Overview", "Compare")
    assert "1. Ada | 1 puzzle solved · 1 day in a row | 2 stars" in game.words()


@pytest.mark.parametrize("afterwards", ["R", "R 2", "U", "U U R 2 4 U"])
def test_a_finished_try_is_never_taken_back(start, afterwards):
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, f"3 {afterwards}")
    assert tally(game.close()[0]) == (2, 1, 0, 1)


def test_a_try_runs_until_it_is_solved_and_the_next_has_its_own_line(start):
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, "2 4 R  2 4 U U 3  R 3")
    assert [tally(line) for line in game.close()] == [(2, 1, 0, 1), (2, 1, 0, 1)]


@pytest.mark.parametrize("leave", ["Esc Enter", "kill"])
def test_each_hand_of_a_try_counts_once(start, leave):
    game = start("AS KS AH KH 5S 5H 2S 3S AD KD 4S", "Ada", table="puzzle")
    for keys in ("2 4", "U 4", "U 4", "U 4"):
        work(game, keys)
        if leave == "kill":
            game.kill()
            game = start(name="Ada")
        else:
            game.press(leave)
    cut(game, 6, 8, 10)
    assert [tally(line) for line in game.close()] == [(2, 2, 0, 0), (3, 1, 0, 2)]


@pytest.mark.parametrize(("day", "streak_"), [(3, True), (4, False)])
def test_a_daily_begun_before_midnight_keeps_its_title_and_its_streak(start, today, day, streak_):
    today(2027, 2, 2)
    game = start(name="Ada", table="puzzle")
    work(game, "Esc D 2")
    game.close()
    today(2027, 2, day)
    game = start(name="Ada")
    assert "Puzzle of 2 Feb 2027" in game.words()
    game.press("R")
    follow_the_hints(game)
    assert game.session.puzzles.dailies.streak(date(2027, 2, 3)) == streak_


def test_a_list_left_open_over_midnight_offers_the_new_days_puzzle(start, today):
    today(2027, 2, 2)
    game = start(name="Ada", table="puzzle")
    game.press("Esc")
    game.settle()
    today(2027, 2, 3)
    game.press("D")
    assert "Puzzle of 3 Feb 2027" in game.words()


@pytest.mark.parametrize(("day", "stars"), [(2, 1), (3, 3)])
def test_a_solution_that_was_watched_costs_two_stars_for_that_day(start, today, day, stars):
    today(2027, 2, 2)
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, "2 4 I W")
    game.close()
    today(2027, 2, day)
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, "R 3")
    assert game.session.puzzles.stars(game.session.solving.puzzle) == stars


def test_every_unfinished_puzzle_is_offered_and_marked(start):
    game = start(name="Ada", table="puzzle", seed=7)
    work(game, "2 Esc")
    game.click("High or low")
    work(game, "1 Esc")
    game.click("Exactly twenty-one")
    work(game, "3 Esc")
    assert "High or low, 0 stars, Unfinished" in game.words()
    game.click("Unfinished")
    assert game.buttons[:2] == ["High or low", "Deal 7"]
    assert_tidy(game)
    game.click("Deal 7")
    assert "Deal 7" in game.words() and game.session.solving.cutting.cuts == {2}


def test_only_the_daily_makes_a_streak(start):
    game = start(FAVOUR, "Ada", table="puzzle")
    work(game, "3 Esc")
    assert "A new one every day" in game.words() and "in a row" not in game.words()


def test_a_win_that_replaces_a_loss_of_an_earlier_sitting_is_counted(start):
    game = start("TS 7S 8S TS 3S 4S", "Ada", table="puzzle")
    work(game, "3 Esc Enter U 2 5")
    assert "Solved" in game.words()
    assert [tally(line) for line in game.close()] == [(1, 0, 1, 0), (2, 1, 0, 1)]


def test_one_puzzle_is_played_in_one_window_at_a_time(start):
    one, two = (start(f"{FAVOUR} 5S", "Ada", table="puzzle") for _ in range(2))
    assert "open in another window" in two.words()
    work(one, "3 Esc")
    two.press("Esc Enter Enter")
    assert two.session.solving.cutting.cuts == {3}
