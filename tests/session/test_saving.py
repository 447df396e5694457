"""Results and chips, whatever becomes of saves.db."""

import time

import pytest

from game.session import saver
from game.storage import bankrolls, ledger, saves, sittings
from game.wording.saves import troubles
from tests.support.driver import ask, tally
from tests.support.puzzles import work
from tests.support.saves import BREAKS, locked
from tests.support.screen import wait_for

WINS = "KS KC QS 9C"


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(saves, "PATIENCE", 0.02)


@pytest.mark.parametrize("how", BREAKS)
def test_ten_hands_are_ten_hands_however_the_saves_break(start, how):
    def play(hands):
        for _ in range(hands):
            game.press("Enter")
            if game.scene == "Message":  # it says what happened
                game.press("Esc")
            game.press("S")

    game = start(WINS, "Ada", table="casino")
    play(2)
    holder = BREAKS[how](game.folder.saves)
    play(8)
    assert ("Saving failed" in game.words()) == (how in ("read-only", "full", "locked", "newer"))
    game.press("Esc Enter")
    assert game.view.bankroll == 1100
    assert [(tally(line), line["Chips"]) for line in game.close()] == [((10, 10, 0, 0), "+100")]
    again = start(WINS, "Ada", table="casino")
    assert again.view.bankroll == 1100 and len(again.close()) == 1
    del holder


@pytest.mark.parametrize("how", ["cut to 5,000 bytes", "a byte short", "empty", "junk"])
def test_damaged_saves_are_set_aside_and_announced(start, how):
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S")
    game.close()
    BREAKS[how](game.folder.saves)
    damaged, again = game.folder.saves.read_bytes(), start()
    (aside,) = game.folder.path.glob("saves-damaged-*")
    assert aside.read_bytes() == damaged and aside.name in again.words()
    assert again.bankrolls == {"Ada": 1010}


@pytest.mark.parametrize(
    ("how", "said"), [("newer", "newer version"), ("read-only", "cannot be used")]
)
def test_saves_that_cannot_be_used_are_announced_and_left_alone(start, how, said):
    game = start()
    game.close()
    BREAKS[how](game.folder.saves)
    before, again = game.folder.saves.read_bytes(), start(WINS)
    assert said in again.words()
    again.press("Esc Enter L S")
    assert len(again.close()) == 1 and game.folder.saves.read_bytes() == before


def test_a_setting_that_cannot_be_written_is_reported_and_tried_again(start, monkeypatch):
    monkeypatch.setattr(saver, "RETRY_AFTER", 0.2)
    game = start(WINS, "Ada")
    holder = locked(game.folder.saves)
    game.press("C")
    game.click("Saving failed")
    assert "database is locked" in game.words()
    holder.close()
    wait_for(lambda: game.tick() or not game.session.saver.troubles, "the retry")
    assert start().session.player.settings.coach


def test_one_bankroll_is_used_in_one_window_at_a_time(start):
    one, two = (start(WINS, "Ada", table="casino") for _ in range(2))
    assert "in another window" in two.words()
    one.press("Enter S Esc")
    two.press("Esc Enter")
    assert (two.scene, two.view.bankroll) == ("TableScene", 1010)


def test_fresh_chips_are_in_the_line_so_that_results_add_up_to_the_bankroll(start):
    game = start("KS KC 8S 9C", "Ada", table="casino")
    game.press("End Enter S Enter S Enter Enter S")
    (line,) = game.close()
    game.folder.saves.unlink()
    assert (line["Chips"], line["Granted"]) == ("-1010", "1000")
    assert start(name="Ada", table="casino").view.bankroll == 990


def test_fresh_chips_get_a_line_even_with_no_hand_played(start):
    game = start("KS KC 8S 9C", "Ada", table="casino")
    game.press("End Enter S Enter S Esc Enter Enter Esc")
    assert [(line["Hands"], line.get("Granted")) for line in game.close()] == [
        ("2", None),
        ("0", "1000"),
    ]


def test_a_brief_lock_does_not_bring_back_chips_lost_in_another_window(start):
    two, one = start("KS KC 8S 9C"), start("KS KC 8S 9C", "Ada", table="casino")
    one.press("End Enter S")
    one.close()
    holder = locked(two.folder.saves)
    two.type("Ada")
    two.press("Ctrl-3 Enter Enter", dt=0)
    two.settle()
    holder.close()
    assert two.view.bankroll + two.view.hands[0].stake == 500


@pytest.mark.parametrize("short", [3, 60])
def test_a_torn_line_and_a_stale_note_are_not_counted(start, short):
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S")
    (note,) = game.folder.waiting.glob("*.json")
    stale = note.read_bytes()
    game.press("Enter S")
    game.close()
    whole = game.folder.results.read_bytes()
    for text in (whole[:-short], whole):
        note.write_bytes(stale)
        game.folder.results.write_bytes(text)
        stored = saves.Saves(game.folder, print)
        stored.run(lambda db: sittings.catch_up(db, game.folder), write=True)
        assert stored.run(lambda db: bankrolls.bankroll(db, "Ada")) == 1020


@pytest.mark.parametrize("table", ["casino", "puzzle", "twenty-one", "trainer"])
@pytest.mark.parametrize("change", ["Rename", "Remove"])
def test_a_player_who_is_playing_elsewhere_is_neither_renamed_nor_removed(start, table, change):
    start(WINS, "Ada", table=table)
    game = start()
    game.click("Records", "Players", change)
    assert "in another window" in game.words()


def test_a_player_who_sits_down_elsewhere_while_the_question_is_open_is_not_renamed(start):
    start(WINS, "Ada").close()
    game = start()
    game.click("Records", "Players", "Rename")
    other = start(WINS, "Ada")
    game.type("Eve")
    game.press("Enter")
    assert "in another window" in game.words() and game.session.people.names == ["Ada"]
    other.press("Esc")
    game.press("Esc Enter")
    assert game.session.people.names == ["Eve"]


def test_a_name_that_was_changed_elsewhere_starts_afresh_here(start):
    game = start("2S 3S 4S AS KS", "Ada", table="puzzle")
    work(game, "3 Esc Esc")
    other = start()
    other.click("Records", "Players", "Rename")
    other.type("Eve")
    other.press("Enter")
    game.press("Enter")
    assert not game.session.people.puzzles("Ada") and game.session.people.puzzles("Eve")


def test_a_write_that_was_held_up_does_not_undo_a_finished_sitting(start):
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S")
    stale = game.session.sitting.result
    game.press("Enter S Enter S Esc")
    ask(game.session, lambda db: sittings.store(db, stale, 1, 1010))
    assert game.bankrolls == {"Ada": 1030}


def test_a_faulty_query_is_not_taken_for_a_damaged_file(start):
    game, told = start(), []
    with pytest.raises(saves.SavesError):
        saves.Saves(game.folder, told.append).run(lambda db: db.execute("SELECT x FROM players"))
    assert not told and not list(game.folder.path.glob("saves-damaged-*"))


def test_a_renamed_players_chips_are_read_past_a_lock(start):
    game = start(WINS, "Ada", table="casino")
    game.press("End Enter S Esc T")
    game.click("Records", "Players", "Rename")
    game.type("Eve")
    game.press("Enter")
    game.close()
    holder = locked(game.folder.saves)
    assert start(WINS, "Eve", table="casino").view.bankroll == 1500
    holder.close()


def test_a_rename_that_cannot_be_written_says_that_it_was_not_made(start):
    game = start(WINS, "Ada")
    game.press("Esc Ctrl-R P")
    game.click("Rename")
    game.type("Bo")
    holder = locked(game.folder.saves)
    game.press("Enter")
    holder.close()
    assert "Nothing was changed" in game.words() and game.session.people.names == ["Ada"]
    game.press("Esc Esc")
    assert "Saving failed" not in game.words()


def test_no_sitting_is_in_the_saves_before_its_line_is_safe(start, monkeypatch):
    game, order = start(WINS, "Ada", table="casino"), []

    def slow_disk(*_):
        time.sleep(0.1)
        order.append("line")

    monkeypatch.setattr(ledger, "put_aside", slow_disk)
    monkeypatch.setattr(sittings, "store", lambda *_, **__: order.append("saves"))
    game.press("Enter")
    assert order[:2] == ["line", "saves"]


def test_half_a_line_from_another_copy_hides_no_whole_line(start):
    game, other = start(WINS, "Ada", table="casino"), start(WINS, "Bo", table="casino")
    other.press("Enter S")
    game.press("Enter S Esc")
    with game.folder.results.open("a") as file:
        file.write("Name: Bo\tHands: 1")
    game.folder.saves.unlink()
    assert game.bankrolls == {"Ada": 1010, "Bo": 1010}


def test_a_line_that_could_not_be_kept_is_tried_again_with_no_move(start, monkeypatch):
    """On Windows a file cannot be replaced while another program has it open."""

    def in_use(*_):
        raise PermissionError(13, "in use")

    monkeypatch.setattr(saver, "RETRY_AFTER", 0.05)
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S")
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "write_atomically", in_use)
        game.press("Enter S")
        assert "Saving failed" in game.words()
    wait_for(lambda: game.tick() or not game.session.saver.troubles, "the retry")
    assert [result.tally.wins for result, _ in ledger.waiting(game.folder)] == [2]


def test_where_nothing_can_be_written_nothing_is_called_safe(start, tmp_path):
    (tmp_path / "file").touch()
    game = start(folder=tmp_path / "file" / "game")
    assert "may be lost" in game.words() and "safe" not in game.words()
    game.press("Esc Enter L S")
    game.close()
    said = troubles(game.session.saver.troubles, has_quit=True)
    assert "is not in results.txt" in said and "are not saved" in said
    assert not [claim for claim in ("safe", "is kept", "keeps trying") if claim in said]


def test_a_locked_saves_says_what_is_safe_and_what_is_not(start):
    game = start(WINS, "Ada")
    holder = locked(game.folder.saves)
    game.press("C")
    game.click("Saving failed")
    assert "Your results, chips, stars and streaks are safe. Settings, training" in game.words()
    holder.close()


def test_a_chart_that_does_not_fit_on_the_disk_leaves_a_message_and_no_file(start, monkeypatch):
    def full(_file):
        raise OSError(28, "No space left on device")

    game = start(name="Ada", table="trainer")
    game.press("B")
    game.settle()
    monkeypatch.setattr("os.fsync", full)
    game.press("P")
    assert "No space left on device" in game.words()
    assert not list((game.folder.path / "charts").iterdir())
