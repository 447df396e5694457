import shutil
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.games import Game
from game.rules.view import Tally
from game.storage import results
from game.storage.folders import GameFolder
from game.storage.ledger import Ledger
from game.storage.locks import lock
from game.storage.results import Result
from game.wording.saves import troubles

ENDED = "2027-01-01T14:03:09+01:00"
ADA = Result("Ada", Tally(2, 1, 2), Game.TWENTY_ONE, "input_deck.txt", ENDED, id="a1")
OLD = (
    b"Name: Ada\tHands: 5\tWins: 2\tLosses: 1\tDraws: 2\tTable: Twenty-One\t"
    b"Deck: input_deck.txt\tEnded: 2027-01-01T14:03:09+01:00\n"
)
LINE = OLD[:-1] + b"\tSitting: a1\n"


@pytest.fixture
def folder(tmp_path):
    return GameFolder(tmp_path / "game")


def finish(folder):
    ledger = Ledger(folder)
    ledger.finish(ADA)
    return ledger.trouble


def crash(folder):
    ledger = Ledger(folder)
    ledger.keep(ADA)
    ledger._lock.close()  # as the system does


@pytest.mark.parametrize(
    ("before", "glue"),
    [(b"", b""), (b"notes\n", b""), (b"\xff\x00notes", b"\n"), (OLD[:-1], b"\n"), (b"Name", b"\n")],
)
def test_the_line_is_appended_and_nothing_is_rewritten(folder, before, glue):
    folder.path.mkdir()
    folder.results.write_bytes(before)
    assert finish(folder) is None
    Ledger(folder).publish()
    assert folder.results.read_bytes() == before + glue + LINE


def test_a_casino_line_has_the_net_and_text_stays_text():
    line = ADA._replace(name="=1+1\t\n\x1b\u2028\ud800", deck="a\tb", chips=35, granted=995)
    line = line._replace(bankroll=0).line
    assert line.startswith("Name: =1+1\tHands") and "\tDeck: ab\t" in line
    assert line.endswith(f"\tEnded: {ENDED}\tChips: +35\tGranted: 995\tBankroll: 0\tSitting: a1")


@pytest.mark.parametrize("why", ["cannot be written", "UTF-16"])
def test_a_line_waits_for_a_file_that_cannot_take_it(folder, why):
    folder.path.mkdir()
    spoilt = OLD.decode().encode("utf-16")
    folder.results.write_bytes(spoilt) if why == "UTF-16" else folder.results.mkdir()
    assert why in troubles([finish(folder)])
    assert folder.results.is_dir() or folder.results.read_bytes() == spoilt
    folder.results.rename(folder.path / "away")
    Ledger(folder).publish()
    assert folder.results.read_bytes() == LINE


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named(tmp_path):
    assert "No space left" in troubles([finish(GameFolder(tmp_path, Path("/dev/full")))])


@pytest.mark.parametrize("written", [0, 30, len(OLD) - 1, len(LINE) - 2, len(LINE)])
def test_dying_at_any_point_of_the_append_leaves_one_line(folder, written):
    crash(folder)
    folder.results.write_bytes(OLD + LINE[:written])
    Ledger(folder).publish()
    assert folder.results.read_bytes() == OLD + LINE and not list(folder.waiting.iterdir())


def test_a_running_copy_is_not_taken_for_crashed(folder):
    running = Ledger(folder)
    running.keep(ADA)
    Ledger(folder).publish()
    assert not folder.results.exists()
    running.finish(ADA)
    assert folder.results.read_bytes() == LINE


def test_a_crashed_sitting_is_left_to_a_copy_that_is_slow_to_append(folder, monkeypatch):
    monkeypatch.setattr("game.storage.ledger.PATIENCE", 0)
    crash(folder)
    with closing(lock(folder.locks / "results")):
        Ledger(folder).publish()
    assert not folder.results.exists()
    Ledger(folder).publish()
    assert folder.results.read_bytes() == LINE


def test_a_copied_folder_appends_to_its_own_results(folder, tmp_path):
    crash(folder)
    copy = GameFolder(shutil.copytree(folder.path, tmp_path / "copy"))
    for each in (copy, folder):
        Ledger(each).publish()
    assert folder.results.read_bytes() == copy.results.read_bytes() == LINE


def test_a_crashed_sitting_goes_to_the_results_file_that_it_was_given(folder, tmp_path):
    crash(GameFolder(folder.path, tmp_path / "mine.txt"))
    Ledger(folder).publish()
    assert (tmp_path / "mine.txt").read_bytes() == LINE and not folder.results.exists()


def test_reading_passes_over_lines_that_are_not_ours(tmp_path):
    path = tmp_path / "results.txt"
    path.write_bytes(
        b"\xef\xbb\xbf" + OLD + b"notes \xff\nName: Ada\tHands: many\n" + LINE[:-1] + b"\r\n"
    )
    assert list(results.read(path)) == [ADA._replace(id=""), ADA]
