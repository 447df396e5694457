import subprocess
import sys

import pytest

from game import load_deck
from game.rules.house import Game
from game.rules.view import Tally
from game.storage.results import Result
from tests.support.driver import tally
from tests.support.helpers import cards, names
from tests.support.saves import from_sample, left_by, read_only, sql

TWO_LEES = "INSERT INTO bankrolls VALUES ('Lee', 700), ('lee', 40);"
CRASHED_AT_THE_CASINO = (
    "INSERT INTO sittings VALUES ('b', 'gone.running', '/gone/results.txt', 'Name: Lee\tHands: 1\t"
    "Wins: 0\tLosses: 1\tDraws: 0\tTable: Casino\tDeck: a\tEnded: 2027-01-01\t"
    "Chips: -300', -300, NULL);"
)
DIES_IN_THE_MIGRATION = """
import os, sqlite3, sys
from pathlib import Path
from game.storage import formats
from game.storage.folders import GameFolder

folder, left = GameFolder(Path(sys.argv[1])), [int(sys.argv[2])]
db = sqlite3.connect(folder.saves, isolation_level=None)
db.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the file
db.set_trace_callback(lambda _: left.__setitem__(0, left[0] - 1) or left[0] or os._exit(9))
formats.migrate(db, folder)
"""


def assert_whole(start):
    game = start()
    assert (
        game.scene == "NameEntry"
        and "Your name: Ada" in game.words()
        and game.session.player.settings.coach
    )
    assert game.bankrolls == {"Ada": 1235, "Lee": 700, "lee": 40}
    assert [(line["Name"], tally(line)) for line in game.close()] == [
        ("Ada", (5, 2, 1, 2)),
        ("Lee", (1, 0, 1, 0)),
    ]


def test_format_1_opens_whole(start, tmp_path):
    from_sample(tmp_path / "game" / "saves.db", 1, TWO_LEES + CRASHED_AT_THE_CASINO)
    assert_whole(start)
    assert_whole(start)
    assert start(name="lee", table="casino").view.bankroll == 40


@pytest.mark.parametrize("statements", [3, 8, 14, 19, 30, 42])
def test_a_migration_that_is_killed_is_done_again(start, tmp_path, statements):
    from_sample(tmp_path / "game" / "saves.db", 1, TWO_LEES + CRASHED_AT_THE_CASINO)
    command = [sys.executable, "-c", DIES_IN_THE_MIGRATION, tmp_path / "game", str(statements)]
    assert subprocess.call(command) == 9
    assert_whole(start)


def test_a_line_that_format_1_had_just_appended_is_not_added_again(start, tmp_path):
    from_sample(tmp_path / "game" / "saves.db", 1, "UPDATE sittings SET copies = 0;")
    (tmp_path / "game" / "results.txt").write_text(
        "Name: Ada\tHands: 5\tWins: 2\tLosses: 1\tDraws: 2\tTable: Twenty-One\t"
        "Deck: input_deck.txt\tEnded: 2027-01-01T14:03:09+01:00\n"
    )
    assert len(start().close()) == 1


def test_format_2_opens_whole(start, tmp_path):
    from_sample(tmp_path / "game" / "saves.db", 2)
    game = start()
    assert game.session.player.settings.cloth == "blue" and game.bankrolls == {"Ada": 980}
    assert game.session.people.puzzles("Ada")["2S3S4SASKS"].stars == 3
    assert game.session.people.training("Ada") == (
        {"hard 16 10 Rh": ("101", 0.04)},
        {"chart": {"2027-01-01": (2, 3, 0, 0)}},
    )
    game.click("Records", "Sittings")
    game.press("Tab " * (len(game.buttons) - 4) + "Enter")
    assert "Bust on 30: −20" in game.words() and "“Stand” was better." in game.words()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("damage", "told"),
    [
        ("ANALYZE; CREATE TABLE notes (text);", False),
        ("UPDATE settings SET json = '{' WHERE name = 'coach';", True),
        (
            "UPDATE settings SET name = 'casino_deck', json = '\"a\\u0000\"' WHERE name = 'coach';",
            True,
        ),
        ("ALTER TABLE sittings DROP COLUMN {column};", True),
        ("INSERT INTO {players} VALUES ('Bo', 'abc');", True),
    ],
)
def test_one_spoilt_value_loses_nothing_else(start, tmp_path, version, damage, told):
    path = tmp_path / "game" / "saves.db"
    from_sample(path, version)
    column, players = {1: ("copies", "bankrolls"), 2: ("peak", "players")}[version]
    sql(path, damage.replace("{column}", column).replace("{players}", players))
    if version == 2:  # a line to read in, so that the sittings are written to
        (path.parent / "results.txt").write_text(Result("Cy", Tally(1), Game.CASINO, "a", "").line)
    game = start()
    assert ("About your saved games" in game.words()) == told
    assert game.session.player.settings.name == "Ada"
    assert game.bankrolls["Ada"] == {1: 1235, 2: 980}[version]
    game.close()
    assert "About your saved games" not in start().words()


def test_format_1_that_cannot_be_written_is_still_read(start, tmp_path):
    from_sample(tmp_path / "game" / "saves.db", 1)
    read_only(tmp_path / "game" / "saves.db")
    game = start(name="ada", table="casino")
    assert (game.session.player.name, game.view.bankroll) == ("Ada", 1235)


def records_of(game, name, table):
    game.click(name, "Records", table)
    words = game.words()
    game.press("Esc")
    return words


def test_a_folder_left_by_the_first_release_opens_whole(start, tmp_path):
    left_by("1.0.0", tmp_path / "game")
    game = start()
    assert (
        game.bankrolls == {"Ada": 2500, "Bo": 990, "José": 1000}
        and game.session.player.settings.coach
    )
    assert "Longest streak: 5" in records_of(game, "José", "Twenty-One")
    # Bo's went 1,000, 1,030, 990, which the line does not tell.
    assert "Highest bankroll: at least 1,000" in records_of(game, "Bo", "Casino")
    assert len(game.close()) == 3


def test_a_folder_left_by_the_second_release_opens_whole(start, tmp_path, today):
    today(2027, 1, 2)
    left_by("1.1.0", tmp_path / "game")
    game = start()
    assert game.bankrolls == {"Eve": 2000, "Bo": 1010, "José": 1000}
    assert "3 sittings · 8 hands: 5 won, 3 lost" in records_of(game, "Eve", "Casino")
    assert "Longest streak: 5" in records_of(game, "José", "Twenty-One")
    game.click("Eve", "Records", "Casino", "Sittings")
    game.click(next(label for label in game.buttons if "+1,000" in label))
    assert game.words().count("Dealer busts: +500") == 2  # the split that used up her chips
    game.press("Esc Esc F9 Enter")
    settings, words = game.session.player.settings, game.words()
    assert (settings.cloth, settings.rules.split_hands, settings.rules.resplit_aces) == (
        "blue",
        4,
        True,
    )
    assert "Exactly twenty-one, 3 stars" in words and "2 days in a row" in words
    assert game.session.people.training("Eve").days == {"chart": {"2027-01-02": (1, 3, 0, 0)}}
    assert len(game.session.people.training("Eve").cells) == 3
    game.press("U")
    assert game.buttons[:2] == ["Deal 7", "Puzzle of 2027-01-02"]
    game.click("Deal 7")
    assert "Score: 1" in game.words()
    game.press("U D")  # the win is in a line already
    assert len(game.close()) == 11  # with the sitting that Bo was killed in
    assert names(load_deck(game.folder.decks / "my_deck.txt")) == names(cards("A K"))
