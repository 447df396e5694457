import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.house import Game
from game.rules.view import Tally
from game.storage import results
from game.storage.folders import GameFolder
from game.storage.results import Result, read_history
from game.storage.saves import Checkpoint, Saves
from game.wording.saves import trouble

ADA = Result("Ada", Tally(2, 1, 2), Game.TWENTY_ONE, "input_deck.txt", "2027-01-01T14:03:09+01:00")
LINE = (
    b"Name: Ada\tHands: 5\tWins: 2\tLosses: 1\tDraws: 2\tTable: Twenty-One\t"
    b"Deck: input_deck.txt\tEnded: 2027-01-01T14:03:09+01:00\n"
)


@pytest.fixture
def folder(tmp_path):
    return GameFolder(tmp_path)


def finish(folder, result=ADA):
    with closing(Saves(folder)) as saves:
        saves.checkpoint(Checkpoint("a", result, 0, ended=True))
        return saves.publish()


def relaunch(folder):
    with closing(Saves(folder)) as saves:
        return saves.publish()


@pytest.mark.parametrize(
    ("before", "glue"),
    [
        (b"", b""),
        (b"notes\n", b""),
        (b"\xff\x00notes", b"\n"),
        (LINE, b""),
        (LINE[:-1], b"\n"),
        (b"Name", b"\n"),
    ],
)
def test_the_line_is_appended_and_nothing_is_rewritten(folder, before, glue):
    folder.results.write_bytes(before)
    assert finish(folder) == relaunch(folder) is None
    assert folder.results.read_bytes() == before + glue + LINE


def test_a_casino_line_ends_with_the_net_and_text_stays_text():
    line = ADA._replace(name="=1+1\t\n\x1b\u2028\ud800", deck="a\tb", chips=35).line
    assert (
        line.startswith("Name: =1+1\tHands")
        and "\tDeck: ab\t" in line
        and line.endswith("\tChips: +35")
    )


def test_an_unwritable_file_gets_its_line_at_the_next_chance(folder):
    folder.results.mkdir()
    assert "results.txt cannot be written" in trouble(finish(folder))
    folder.results.rmdir()
    assert relaunch(folder) is None
    assert folder.results.read_bytes() == LINE


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named(tmp_path):
    assert "No space left" in trouble(finish(GameFolder(tmp_path, Path("/dev/full"))))


@pytest.mark.parametrize("written", [0, 30, len(LINE) - 1, len(LINE)])
def test_dying_at_any_point_of_the_append_leaves_one_line(folder, monkeypatch, written):
    def die(path, *_, **__):
        with path.open("ab") as file:
            file.write(LINE[:written])
        raise SystemExit

    folder.results.write_bytes(LINE)  # an equal line, from another sitting
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(results, "append", die)
        finish(folder)
    relaunch(folder)
    assert folder.results.read_bytes().splitlines() == [LINE[:-1]] * 2


@pytest.mark.parametrize("deleted", [False, True])
def test_results_land_once_when_the_saves_stop_working(folder, deleted):
    with closing(Saves(folder)) as saves:
        if deleted:
            saves.checkpoint(Checkpoint("a", ADA, 0, ended=False))
        saves._db.close()  # every write now fails, as on a disk that has gone read-only
        if deleted:
            folder.saves.unlink()
        with pytest.raises(sqlite3.Error):
            saves.checkpoint(Checkpoint("a", ADA, 0, ended=True))
        assert saves.publish() == saves.publish() is None
    relaunch(folder)
    assert folder.results.read_bytes() == LINE


def test_a_running_copy_is_not_taken_for_crashed_until_it_is_gone(folder):
    with closing(Saves(folder)) as running:
        running.checkpoint(Checkpoint("a", ADA, 0, ended=False))
        relaunch(folder)
        running.publish()
        assert not folder.results.exists()
    relaunch(folder)
    assert folder.results.read_bytes() == LINE


def test_two_copies_add_up_their_winnings_and_their_settings(folder):
    with closing(Saves(folder)) as one, closing(Saves(folder)) as two:
        one.checkpoint(Checkpoint("a", ADA, 50, False))
        two.checkpoint(Checkpoint("b", ADA, -20, False))
        assert one.checkpoint(Checkpoint("a", ADA, 80, False)) == 1060
        assert two.bankroll("Bo") == 1000
        one.remember({"sound": False})
        two.remember({"coach": True})
    with closing(Saves(folder)) as saves:
        assert (saves.settings.sound, saves.settings.coach) == (False, True)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_damaged_saves_are_set_aside(folder, damage):
    finish(folder)
    folder.saves.write_bytes(damaged := damage(folder.saves.read_bytes()))
    with closing(Saves(folder)) as saves:
        (aside,) = folder.path.glob("saves-damaged-*")
        assert aside.read_bytes() == damaged and aside.name in trouble(saves.notice)
        assert saves.bankroll("Ada") == 1000


def test_saves_of_a_newer_format_are_left_alone_and_results_still_land(folder):
    with closing(sqlite3.connect(folder.saves)) as db:
        db.execute("PRAGMA user_version = 2")
    before = folder.saves.read_bytes()
    with closing(Saves(folder)) as saves:
        assert "newer version" in trouble(saves.notice)
    finish(folder)
    assert (folder.saves.read_bytes(), folder.results.read_bytes()) == (before, LINE)


def test_read_only_saves_are_announced_and_results_still_land(folder):
    relaunch(folder)
    data = bytearray(folder.saves.read_bytes())
    data[18] = 3  # a write version that SQLite only reads; unlike chmod, it binds root too
    folder.saves.write_bytes(data)
    with closing(Saves(folder)) as saves:
        assert "bankrolls will not be kept" in trouble(saves.notice)
    finish(folder)
    assert (folder.saves.read_bytes(), folder.results.read_bytes()) == (data, LINE)


def test_format_1_opens_whole(folder):
    with closing(sqlite3.connect(folder.saves)) as db:
        db.executescript((Path(__file__).parents[1] / "data" / "saves-1.sql").read_text())
        db.execute("UPDATE sittings SET results = ?", (bytes(folder.results),))
        db.commit()
    with closing(Saves(folder)) as saves:
        assert (saves.settings.name, saves.settings.coach, saves.bankroll("Ada")) == (
            "Ada",
            True,
            1235,
        )
        saves.publish()
    assert folder.results.read_bytes() == LINE


def test_history_passes_over_lines_that_are_not_ours(folder):
    casino = ADA._replace(game=Game.CASINO, chips=-15)
    others = [b"notes \xff\n", b"Name: Ada\tHands: many\n", LINE.replace(b"Ada", b"Adam")]
    folder.results.write_bytes(
        b"\xef\xbb\xbf" + LINE + b"".join(others) + casino.line.encode() + b"\r\n"
    )
    assert read_history(folder.results, "Ada") == (2, (4, 2, 4), -15, (casino, ADA))
