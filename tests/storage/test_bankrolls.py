"""A bankroll and the records, after renames, merges, edits and a saves.db that is lost."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.saves import left_by, sql, when_free

WINS, LOSES = "KS KC QS 9C", "KS KC 8S 9C"


def sit(start, deck, name, keys, **options):
    game = start(deck, name, table="casino", **options)
    game.press("Esc" if game.scene == "Message" else "")
    game.press(keys)
    game.close()
    return game.folder


def records(start, name="Ada"):
    game = start()
    game.press("Esc" if game.scene == "Message" else "")
    game.type(name)
    game.click("Records", "Casino")
    return game.words()


def end_at(folder, *times):
    """As if the lines had been written by other clocks."""
    times = iter(times)
    text = re.sub(r"Ended: \S+", lambda _: f"Ended: {next(times)}", folder.results.read_text())
    folder.results.write_text(text)


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_chips_won_in_the_first_release_outlast_the_saves(start, tmp_path, lose):
    left_by("1.0.0", tmp_path / "game")
    lose(sit(start, LOSES, "Ada", "End " + "Enter S " * 3).saves)
    assert start().bankrolls == {"Ada": 1000, "Bo": 990, "José": 1000}


def test_lines_that_name_no_bankroll_never_add_up_to_less_than_nothing(start, tmp_path):
    left_by("1.1.0", tmp_path / "game")
    (tmp_path / "game" / "saves.db").unlink()
    assert start().bankrolls["Ada"] == 1000
    results = tmp_path / "game" / "results.txt"
    results.write_text(results.read_text("utf-8").replace("-1500", "-9000"), "utf-8")
    assert start().bankrolls["Ada"] == 0


def test_a_rename_and_a_namesake_outlast_the_saves(start):
    sit(start, WINS, "Ada", "End " + "Enter S " * 3)
    game = start()
    game.click("Records", "Players", "Rename")
    game.type("Eve")
    game.press("Enter")
    sit(start, LOSES, "Eve", "Enter S " * 4)
    sit(start, WINS, "Ada", "Enter S").saves.write_bytes(b"")
    assert start().bankrolls == {"Eve": 500, "Ada": 1010}


@pytest.mark.parametrize("later_first", [False, True])
def test_of_two_merged_folders_the_later_sitting_has_the_bankroll(start, tmp_path, later_first):
    one = sit(start, LOSES, "Ada", "End Enter S Down Enter S")
    two = sit(start, LOSES, "Ada", "End Enter S Down Down Enter S", folder=tmp_path / "copy")
    into, other = (two, one) if later_first else (one, two)
    into.results.write_text(into.results.read_text() + other.results.read_text())
    assert start(folder=into.path).bankrolls == {"Ada": 20}


@pytest.mark.parametrize("lost", [False, True])
def test_a_copys_line_for_the_same_sitting_takes_no_hands_back(start, tmp_path, lost):
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S")
    shutil.copytree(game.folder.path, tmp_path / "copy", ignore=shutil.ignore_patterns("locks"))
    game.press("Enter S " * 4)
    game.close()
    copy = start(folder=tmp_path / "copy")
    assert copy.close()[0]["Hands"] == "1"
    with game.folder.results.open("a") as file:
        file.write(copy.folder.results.read_text())
    if lost:
        game.folder.saves.unlink()
    assert "1 sitting · 5 hands" in records(start) and start().bankrolls == {"Ada": 1050}


@pytest.mark.parametrize("lost", [False, True])
def test_times_in_different_zones_are_compared_as_moments(start, lost):
    sit(start, LOSES, "Ada", "End Enter S")
    folder = sit(start, WINS, "Ada", "Enter S")
    end_at(folder, "2026-12-02T01:00:00+09:00", "2026-12-01T12:00:00-05:00")  # an hour later
    if lost:
        folder.saves.unlink()
    assert "Highest bankroll: 1,000" in records(start) and start().bankrolls == {"Ada": 1000}
    game = start(table="casino")
    game.type("Ada")
    game.click("Records", "Casino", "Sittings")
    assert game.words().index("+500") < game.words().index("−500")


def test_a_line_from_a_clock_that_ran_ahead_does_not_stay_the_latest(start):
    end_at(sit(start, LOSES, "Ada", "End Enter S"), "2099-01-01T00:00:00+00:00")
    for _ in range(2):
        sit(start, WINS, "Ada", "Home Enter S")
    assert start().bankrolls == {"Ada": 520}


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("stacked.txt", "friday.txt").encode(),
        lambda text: text.replace("Wins: 5\tLosses: 0", "Wins: 4\tLosses: 1").encode(),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    ],
)
def test_an_edited_line_is_still_one_sitting(start, tmp_path, release, edit):
    left_by(release, tmp_path / "game")
    before = start().bankrolls
    results = tmp_path / "game" / "results.txt"
    results.write_bytes(edit(results.read_text("utf-8")))
    game = start()
    game.click("José", "Records", "Twenty-One")
    assert "1 sitting · 5 hands" in game.words() and game.bankrolls == before


def test_an_edited_results_file_is_read_again(start):
    folder = sit(start, WINS, "Ada", "Enter S Enter S")
    start().close()
    folder.results.write_text(folder.results.read_text().replace("2\tLosses: 0", "1\tLosses: 1"))
    assert "2 hands: 1 won, 1 lost" in records(start)


def test_a_sitting_known_only_by_its_line_has_no_exact_streak_or_peak(start):
    folder = sit(start, f"{WINS} {WINS} {LOSES}", "Ada", "Enter S " * 3)
    assert "Longest streak: 2 | Highest bankroll: 1,020" in records(start)
    folder.saves.unlink()
    assert "Longest streak: at least 1 | Highest bankroll: at least 1,010" in records(start)


def test_answers_given_in_two_windows_are_all_kept(start):
    games = [start(name="Ada", table="trainer", seed=1) for _ in range(2)]
    for n in range(17):
        games[n % 3 == 0].session.people.learn("Ada", "chart", "hard 16 10 Rh", 0.1 * (n == 16))
        games[n % 3 == 0].finish_saving()
    cells, days = start().session.people.training("Ada")
    assert [*days["chart"].values()] == [(16, 17, 0, 0)] and cells[
        "hard 16 10 Rh"
    ].answers == "11111110"


def test_a_clock_that_is_put_back_in_mid_sitting_loses_no_chips(start, monkeypatch):
    sit(start, LOSES, "Ada", "End Enter S")
    game = start(WINS, "Ada", table="casino")
    monkeypatch.setattr("game.session.sitting.now", lambda: "2020-01-01T00:00:00+00:00")
    game.press("Enter S Enter S")
    game.close()
    assert start().bankrolls == {"Ada": 1500}


def test_a_name_in_another_case_finds_its_player_when_the_saves_are_lost(start):
    sit(start, WINS, "Ada", "End Enter S").saves.unlink()
    sit(start, WINS, "ada", "Enter S")
    assert start().bankrolls == {"Ada": 1510}


def test_players_are_found_again_if_only_their_table_is_lost(start):
    folder = sit(start, WINS, "Ada", "End Enter S")
    start().close()
    sql(folder.saves, "DROP TABLE players")
    assert start().bankrolls == {"Ada": 1500}


def test_a_rename_is_made_though_the_saves_were_lost_meanwhile(start):
    folder, game = sit(start, WINS, "Ada", "End Enter S"), start()
    game.click("Records", "Players", "Rename")
    game.type("Eve")
    when_free(Path.unlink)(folder.saves)
    game.press("Enter")
    assert game.bankrolls == {"Eve": 1500}


def test_a_merge_makes_one_player_of_a_name_in_two_cases(start, tmp_path):
    here = sit(start, WINS, "Bo", "Enter S")
    there = sit(start, LOSES, "bo", "Enter S Enter S", folder=tmp_path / "there")
    end_at(there, "2099-01-01T00:00:00+00:00")
    here.results.write_bytes(there.results.read_bytes() + here.results.read_bytes())
    assert start().bankrolls == {"Bo": 980}


def test_those_who_were_two_in_the_first_release_stay_two_without_the_saves(start, tmp_path):
    line = (
        "Name: {}\tHands: 1\tWins: 1\tLosses: 0\tDraws: 0\tTable: Casino\tDeck: a\tEnded: {}\t{}\n"
    )
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "results.txt").write_text(
        line.format("Lee", "2027-01-01", "Chips: +10")
        + line.format("lee", "2027-01-02", "Chips: +20")
        + line.format("lee", "2027-01-03", "Chips: +30\tBankroll: 1050\tSitting: a")
    )
    assert start().bankrolls == {"Lee": 1010, "lee": 1050}
