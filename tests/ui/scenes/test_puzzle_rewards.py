"""Medals, chapters and card backs follow from results.txt, and Records is careful with rates."""

from datetime import date

import pytest

from game.decks.puzzles import chapters
from game.rules.puzzle import PuzzleDeck
from game.storage.daily_puzzles import Dailies, Medal
from game.storage.puzzle_progress import Progress
from game.ui.route import Go
from tests.support.puzzles import solve

OLD_BACKS = {"wine", "navy", "onyx"}
NEW_BACKS = {"jade", "amethyst", "copper", "sun", "frost"}


def line(deck, more, wins=1, table="Puzzle", name="Ada"):
    return (
        f"Name: {name}\tHands: {wins}\tWins: {wins}\tLosses: 0\tDraws: 0\tTable: {table}"
        f"\tDeck: {deck}\tEnded: 2027-03-01T10:00:00+00:00{more}\n"
    )


def days(count):
    """Returns lines for the first days of February, each solved late and with one star."""
    return [
        line("daily", f"\tCards: ASKS{'2S' * n}\tDaily: 2027-02-{n:02}\tStars: 1")
        for n in range(1, count + 1)
    ]


def rungs(*names, but=0):
    solved = [rung for name in names or chapters() for rung in chapters()[name]][but:]
    return [line(rung.name, f"\tCards: {rung.key}\tStars: 1") for rung in solved]


def run(rows):
    return [line("run 5", f"\tRows: {rows}")]


@pytest.fixture
def after(start, today, tmp_path):
    """Starts the game in a folder that has only these lines."""

    def after(lines, table="puzzle"):
        today(2027, 3, 1)
        (tmp_path / "game").mkdir()
        (tmp_path / "game" / "results.txt").write_text("".join(lines), encoding="utf-8")
        return start(name="Ada", table=table)

    return after


@pytest.mark.parametrize(
    ("year", "month", "length"), [(2027, 1, 31), (2027, 2, 28), (2028, 2, 29), (2027, 4, 30)]
)
def test_medals_come_at_ten_days_at_twenty_and_at_all(year, month, length):
    def played(day, stars):
        return Progress(PuzzleDeck((), "daily", day=day), stars)

    expected = [None] * 10 + [Medal.BRONZE] * 10 + [Medal.SILVER] * (length - 20) + [Medal.GOLD]
    for solved, medal in enumerate(expected):
        its_days = [played(date(year, month, n + 1), int(n < solved)) for n in range(length)]
        dailies = Dailies([*its_days, played(date(year - 1, month, 1), 3)])
        assert dailies.medal(date(year, month, 15)) is medal


def test_a_past_day_earns_the_medal_and_its_back(after):
    game = after(days(9))
    game.press("Esc K")
    assert "9 days solved · Bronze takes 1 more" in game.words()
    game.click("Mon 15 Feb 2027")
    solve(game)
    assert "10 days solved · Bronze · Silver takes 10 more" in game.words()
    assert "You have unlocked a new card design" in game.words()


def test_a_chapter_is_marked_once_its_last_puzzle_is_solved(after):
    game = after(rungs("lessons", but=1))
    assert game.session.puzzles.finished_chapters == []
    solve(game)
    assert "Chapter finished: First cuts." in game.words()
    game.press("Esc")
    assert "First cuts: finished" in game.words() and game.words().count(": finished") == 1


@pytest.mark.parametrize(
    ("lines", "earned"),
    [
        (rungs("easy", but=1) + days(9) + run(5), set()),
        (rungs("easy"), {"jade"}),
        pytest.param(rungs(but=1), {"jade"}, marks=pytest.mark.slow),
        (rungs(), {"jade", "amethyst"}),
        (days(10), {"copper"}),
        pytest.param(days(27), {"copper"}, marks=pytest.mark.slow),
        (days(28), {"copper", "sun"}),
        (run(6), {"frost"}),
    ],
)
def test_a_back_can_be_chosen_only_once_it_is_earned(after, lines, earned):
    game = after(lines)
    game.press("F2 F")
    chosen = set()
    for back in sorted(OLD_BACKS | NEW_BACKS):
        next(button for button in game.page.buttons if button.id == ("back", back)).press()
        chosen.add(game.session.player.settings.back)
    assert chosen == OLD_BACKS | earned


@pytest.mark.parametrize("hands", [99, 100])
def test_records_states_no_rate_from_under_a_hundred_hands(after, hands):
    lines = [line("deck.txt", "", hands, "Twenty-One", name) for name in ("Ada", "Bo")]
    game = after(lines, table="twenty-one")
    game.stage.go(Go.RECORDS)
    assert f"Hands: {hands}" in game.words()
    assert ("%" in game.words()) == (hands == 100)
    game.click("Compare")
    assert ("too few hands" in game.words()) == (hands == 99)


def test_a_later_and_worse_solve_takes_away_neither_stars_nor_the_streak(after):
    daily = "\tCards: ASKS\tDaily: 2027-02-28"
    lines = [line("daily", f"{daily}\tStars: 3\tIn time: yes"), line("daily", f"{daily}\tStars: 1")]
    book = after(lines).session.puzzles
    assert (book.dailies.stars(date(2027, 2, 28)), book.streak) == (3, 1)


def test_of_two_puzzles_for_one_day_the_one_that_was_in_time_keeps_the_streak():
    day = date(2027, 2, 28)
    puzzle = PuzzleDeck((), "daily", day=day)
    assert Dailies([Progress(puzzle, 1, in_time=True), Progress(puzzle, 3)]).streak(day) == 1
