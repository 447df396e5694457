"""Work in the workshop outlasts every way out, a full disk and a second copy."""

import errno
import os
import threading

import pygame
import pytest

from game import load_deck
from game.decks.workshop_drafts import left_behind
from game.ui.route import Go
from tests.support.tidy import assert_tidy
from tests.support.workshop import MINE, drafts, held, write


@pytest.fixture
def fill_disk(monkeypatch):
    """`fill_disk(False)` makes room again."""
    real = os.fsync

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda filled=True: monkeypatch.setattr(os, "fsync", full if filled else real)


def test_every_kind_of_change_reaches_the_draft(game):
    seen = set()
    changes = [lambda: game.type("Mine"), lambda: game.press("Enter K")]
    for change in changes + [lambda key=key: game.press(key) for key in ("H", "F6", "F4", "F5")]:
        change()
        (path,) = drafts(game)
        assert path.read_text() not in seen
        seen.add(path.read_text())


def test_a_slow_disk_stalls_no_frame_and_the_last_change_is_kept(game, monkeypatch):
    written, threads = threading.Event(), set()
    monkeypatch.setattr(
        os, "fsync", lambda _: (threads.add(threading.current_thread()), written.wait(5))
    )
    game.press("Enter A K Q", dt=0)
    written.set()
    game.close()
    assert threading.main_thread() not in threads
    assert len(left_behind(game.folder)[0].read().draft.cards) == 3


def test_after_the_close_button_the_draft_is_offered_and_edits_the_same_file(start, mine):
    game = start()
    game.click("Decks", "Edit")
    game.press("Delete F6")
    game.press("Tab", mod=pygame.KMOD_SHIFT)
    write(game, "Friday")
    game.post(pygame.QUIT)
    assert not game.stage.running
    game.close()
    assert mine.read_text() == MINE
    game = start()
    assert "“Friday” was left unsaved in the workshop, with 2 cards" in game.words()
    game.click("Carry on", "Close", "Save")
    assert mine.read_text() == "# Friday\n# shuffle: yes\n\nAce of Spades\nTwo of Hearts\n"
    assert not drafts(game) and not list(game.folder.locks.glob("draft*"))


def test_a_draft_does_not_overwrite_a_file_that_has_changed_since(start, mine):
    game = start()
    game.click("Decks", "Edit", "Remove card")
    game.close()
    mine.write_text(MINE + "Ten of Clubs\n")
    start().click("Carry on", "Close", "Save")
    assert sorted(len(load_deck(path)) for path in mine.parent.iterdir()) == [2, 4]


def test_a_draft_that_is_put_off_outlasts_a_later_one(game, start):
    write(game, "First\rk")
    game.close()
    game = start()
    game.click("Not now", "Decks", "New deck")
    write(game, "Second\rq")
    game.close()
    game = start()
    for name in ("Second", "First"):
        assert name in game.words()
        game.click("Discard")
    assert game.scene == "NameEntry" and not drafts(game)


def test_the_offer_waits_behind_another_message(game, start):
    game.press("F4")
    game.close()
    game = start("not a card")
    assert "is not a card" in game.words()
    game.press("Esc")
    assert "52 cards" in game.words() and "Carry on" in game.buttons


def test_a_live_draft_is_not_offered_to_another_copy(game, start):
    game.press("F4")
    assert drafts(game) and start().scene == "NameEntry"


@pytest.mark.parametrize("answer", ["Carry on", "Discard"])
def test_a_draft_that_another_copy_has_just_taken_is_left_alone(game, start, answer):
    game.press("F4")
    game.close()
    game = start()
    (other,) = left_behind(game.folder)
    other.take()
    game.click(answer)
    assert "in another window" in game.words() and drafts(game)
    other.release()


GOOD = '{"cards":[[1,1]],"title":"","shuffle":false}'


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\0\xff",
        "[]",
        "[" * 100_000,
        '{"file":null}',
        f'{{"file":[],"draft":{GOOD},"saved":{GOOD}}}',
        *(
            f'{{"file":null,"draft":{GOOD.replace(*wrong)},"saved":{GOOD}}}'
            for wrong in [("1,1", "9,1"), ('""', "7"), ("[1,1]", "[1,1]," * 1040 + "[1,1]")]
        ),
    ],
    ids=range(9),
)
def test_a_spoilt_draft_is_set_aside_and_hides_no_other(game, start, text):
    game.press("F4")
    game.close()
    (game.folder.drafts / "z.json").write_text(text, encoding="latin-1")
    game = start()
    assert "cannot be read" in game.words()
    assert (game.folder.drafts / "z.spoilt").read_text(encoding="latin-1") == text
    game.click("Next draft", "Carry on")
    assert len(held(game)) == 52


def test_a_full_disk_is_said_and_the_draft_is_kept_once_there_is_room(game, fill_disk):
    fill_disk()
    game.press("Enter K")
    assert "No draft can be kept (No space left on device)" in game.words()
    assert not drafts(game)
    assert_tidy(game)
    fill_disk(False)
    assert "No draft" not in game.words() and drafts(game)


@pytest.mark.parametrize("way", ["close", "play", "drop", "quit"])
def test_no_way_out_drops_the_work_on_a_full_disk(start, mine, fill_disk, way):
    game = start()
    game.click("Decks", "Edit")
    fill_disk()
    game.press("K")
    {
        "close": lambda: game.click("Close"),
        "play": lambda: game.click("Save and play, Casino"),
        "drop": lambda: game.drop(mine),
        "quit": lambda: game.post(pygame.QUIT),
    }[way]()
    if way != "play":
        game.click("Save")
    assert "could not be saved" in game.words() and "No space left" in game.words()
    assert game.stage.running and len(held(game)) == 4
    assert list(mine.parent.iterdir()) == [mine] and mine.read_text() == MINE
    fill_disk(False)
    game.click("Close", "Close", "Save")
    assert len(load_deck(mine)) == 4


def test_stopped_on_a_full_disk_it_writes_the_deck_to_the_terminal(game, fill_disk, capsys):
    fill_disk()
    game.press("Enter K H")
    game.close()
    assert "King of Hearts" in capsys.readouterr().err


def test_a_dropped_file_waits_for_the_question(game, tmp_path):
    (dropped := tmp_path / "dropped.txt").write_text("rubbish")
    game.press("Enter K")
    game.drop(dropped)
    assert "Discard" not in game.buttons
    dropped.write_text("AS KS")
    game.drop(dropped)
    game.click("Keep editing")
    assert held(game) == ["King of Spades"] and game.session.decks.deck.path != dropped
    game.drop(dropped)
    game.click("Save")
    assert game.session.decks.deck.path == dropped and (game.folder.decks / "my_deck.txt").exists()


def test_any_other_way_out_leaves_the_draft(game):
    game.press("F4")
    game.stage.go(Go.TITLE)
    assert len(left_behind(game.folder)) == 1
