import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game import load_deck
from game.rules.casino import Casino
from game.rules.games import Game
from game.rules.view import Tally
from game.storage import formats, hands
from game.storage.folders import GameFolder
from game.storage.results import Result
from tests.support.driver import ask, tally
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
    assert game.session.people.puzzles("Ada")["2S3S4SASKS"].stars == 2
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
        ("ALTER TABLE sittings RENAME COLUMN {column} TO gone;", True),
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
    game.press("Esc Esc Ctrl-2 Enter")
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
    assert game.buttons[:2] == ["Deal 7", "Puzzle of 2 Jan 2027"]
    game.click("Deal 7")
    assert "Score: 1" in game.words()
    game.click("Undo", "Cut after card 5")  # The win is in a line already.
    # The new lines are for the sitting that Bo was killed in, and for Eve's three solved puzzles.
    assert [line["Hands"] for line in game.close()[10:]] == ["0", "0", "0", "2"]
    assert names(load_deck(game.folder.decks / "my_deck.txt")) == names(cards("A K"))


def test_a_folder_left_by_the_third_release_opens_whole(start, tmp_path, today):
    today(2027, 1, 2)
    left_by("1.2.0", tmp_path / "game")
    game = start()
    assert "“Half done” was left unsaved in the workshop, with 2 cards" in game.words()
    assert game.bankrolls == {"Fay": 1000, "Gus": 955, "Hal": 2000}
    gus = game.session.people.settings("Gus")
    assert (gus.back, gus.counting, gus.rules.company) == ("navy", "hi-lo", 3)
    assert game.session.people.training("Gus").cells
    rounds = ask(game.session, lambda db: hands.load(db, "664180dc4c3bf335a", 0, -1))
    assert (len(rounds), sum(one.replay(Casino)[-1].net for one in rounds)) == (12, -45)
    game.press("Esc")
    game.click("Fay", "Puzzles", "First cuts")
    # She solved the last of the three days a day early, from a friend's result.
    assert "Exactly twenty-one, 3 stars" in game.words() and "3 days in a row" in game.words()
    game.click("Unfinished", "Next door")
    assert game.session.solving.cutting.swap == (2, 3)
    game.click("All puzzles", "Unfinished", "Deal 7")
    assert game.session.solving.cutting.cuts == {2, 5, 9}
    assert [line["Hands"] for line in game.close()[7:]] == ["0"] * 4


@pytest.mark.parametrize(("release", "name", "days"), [("1.1.0", "Eve", 2), ("1.2.0", "Fay", 3)])
def test_stars_from_an_earlier_release_move_with_the_results(
    start, tmp_path, today, release, name, days
):
    today(2027, 1, 2)
    left_by(release, tmp_path / "game")
    start().close()
    (new := tmp_path / "new").mkdir()
    (new / "results.txt").write_bytes((tmp_path / "game" / "results.txt").read_bytes())
    game = start(folder=new)
    game.click(name, "Puzzles", "First cuts")
    assert "Exactly twenty-one, 3 stars" in game.words() and f"{days} days in a row" in game.words()


@pytest.mark.parametrize(("version", "counted"), [(2, ""), (3, "0 0 1")])
def test_a_hand_whose_ace_was_counted_the_worse_way_is_not_counted_again(
    start, tmp_path, version, counted
):
    left_by({2: "1.1.0", 3: "1.2.0"}[version], tmp_path / "game")
    columns = "player, cards, name, title, stars, day, moves, helped" + ", counted" * bool(counted)
    row = ("Eve", "ASKS5S6SKD", "x.txt", "", 0, "", "low stand", 0, *filter(None, [counted]))
    sql(tmp_path / "game" / "saves.db", f"INSERT INTO puzzles ({columns}) VALUES {row}")
    game = start("AS KS 5S 6S KD", "Eve", table="puzzle")
    assert game.session.solving.solved and tally(game.close()[-1]) == (1, 1, 0, 0)


@pytest.mark.parametrize(
    ("moves", "dealt", "hands_played"),
    [
        ("split", "AS9CAH9DADKS", 2),
        ("split stand", "AS9CAH9DADKS", 2),
        ("split split", "AS9CAH9DADKSACQS", 3),
    ],
)
def test_split_aces_of_format_2_replay_as_they_went(start, tmp_path, moves, dealt, hands_played):
    """Where no move follows a second ace, the player could not pay to split again."""
    rules = '{"split_hands": 4, "resplit_aces": true}'
    from_sample(
        tmp_path / "game" / "saves.db",
        2,
        f"INSERT INTO hands VALUES ('x', 1, '{rules}', 500, '{dealt}', '{moves}');",
    )
    (stored,) = ask(start().session, lambda db: hands.load(db, "x", 0, -1))
    *asked, end = stored.replay(Casino)
    assert all(move.action in view.legal for move, view in zip(stored.moves, asked, strict=True))
    assert (end.in_play, end.tally.hands) == (False, hands_played)


def test_the_steps_lead_to_todays_schema(tmp_path):
    def layout(*formats_passed):
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            for to in (*formats_passed, formats.FORMAT):
                formats.migrate(db, GameFolder(tmp_path), to)
            named = db.execute("SELECT type, name FROM sqlite_master").fetchall()
            return {n: db.execute(f"PRAGMA {kind}_info({n})").fetchall() for kind, n in named}

    assert layout(1) == layout() and "sittings_of" in layout()


def test_counts_asked_at_the_table_are_added_to_that_days_drills(start, tmp_path):
    left_by("1.2.0", tmp_path / "game")
    rows = (
        "('Hal', 'running', '2027-01-01', 2, 3, 0, 0), ('Hal', 'table', '2027-01-01', 4, 7, 0, 0)"
    )
    sql(tmp_path / "game" / "saves.db", f"INSERT INTO days VALUES {rows}")
    query = "SELECT skill, correct, asked FROM days WHERE player = 'Hal' AND day = '2027-01-01'"
    assert ask(start().session, lambda db: db.execute(query).fetchall()) == [("running", 6, 10)]


def test_two_players_who_had_solved_one_puzzle_alike_each_get_a_line(start, tmp_path):
    left_by("1.2.0", tmp_path / "game")
    copy = "CREATE TEMP TABLE t AS SELECT * FROM puzzles; UPDATE t SET player = 'Hal';"
    sql(tmp_path / "game" / "saves.db", f"{copy} INSERT INTO puzzles SELECT * FROM t")
    solved = [line["Name"] for line in start().close() if line.get("Cards") == "7H4SKD9C8H"]
    assert sorted(solved) == ["Fay", "Hal"]
