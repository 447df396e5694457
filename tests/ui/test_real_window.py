"""The game as a process of its own, in a real window, worked by xdotool.

BLACKJACK_PROGRAM names an installed or bundled program to try in place of the checkout.
"""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.decks.workshop_drafts import DraftFile
from game.storage.folders import GameFolder
from tests.support.driver import read_results, tally
from tests.support.screen import MISSING, PROGRAM, Screen, wait_for

pytestmark = [pytest.mark.window, pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}")]
SIZE = (1000, 700)
# A win, a loss, then a draw that starts over in mid-hand.
STACKED = "AS KH  TC 9D 5S  2C 3D"


@pytest.fixture
def results(tmp_path):
    return lambda: read_results(tmp_path / "results.txt")


def click_through(screen, twin, *labels):
    """A twin of the game, with no display, says where each button is."""
    screen.resize(SIZE)
    for label in labels:
        twin.settle()
        screen.click(twin.where(label))
        twin.click(label)


def test_a_win_a_loss_and_a_draw_by_keys_and_by_clicks(screen, launch, results, start):
    game = launch(STACKED)
    screen.press("F2 o Escape")
    screen.xdotool("type", "Ada")
    screen.press("Return h Return l d space l d s Escape Escape")
    assert game.wait(30) == 0
    game = launch(STACKED)
    hands = ("Aces high", "Next hand", "Aces low", "Draw", "Next hand", "Aces low", "Draw", "Stand")
    click_through(screen, start(STACKED, size=SIZE), "Play", *hands, "Finish", "Quit")
    assert game.wait(30) == 0
    assert [(line["Name"], tally(line)) for line in results()] == [("Ada", (3, 1, 1, 1))] * 2


def test_letters_typed_in_the_frame_in_which_a_panel_closes(screen, launch, results):
    game = launch(STACKED)
    screen.press("F2")
    time.sleep(1)  # for text input to go off
    game.send_signal(signal.SIGSTOP)  # so that all the keys arrive in one frame
    screen.press("Escape A d a space 2")
    game.send_signal(signal.SIGCONT)
    screen.press("Return h Escape Escape")
    assert game.wait(30) == 0
    assert results()[0]["Name"] == "Ada 2"


@pytest.mark.parametrize("end", ["killed", "display", "closed"])
def test_the_workshops_draft_is_offered_at_the_next_launch(screen, launch, tmp_path, end):
    def kept():
        return [file.read().draft for file in map(draft_file, tmp_path.glob("drafts/[!.]*"))]

    def draft_file(path):
        return DraftFile(GameFolder(tmp_path), path.stem)

    game = launch(STACKED)
    screen.press("ctrl+o n F r i d a y Return k h 5 d")
    wait_for(lambda: any("Five of Diamonds" in draft.text for draft in kept()), kept)
    ends = {"killed": game.kill, "display": screen.server.terminate}
    ends.get(end, lambda: screen.press("alt+F4"))()
    game.wait(30)
    assert not list(tmp_path.glob("decks/*"))
    with Screen() as another:
        another.launch("--data-dir", tmp_path)
        another.press("Return Escape Return")
        wait_for(lambda: not list(tmp_path.glob("drafts/*")), "the draft to go")
    saved = (tmp_path / "decks" / "friday.txt").read_text()
    assert saved == "# Friday\n\nKing of Hearts\nFive of Diamonds\n"


def test_a_split_and_a_double_by_mouse(screen, launch, results, start):
    deck = "8S 6H 8D TC 3C 9H KD 2C"  # a doubled 20 and an 18, against 18
    game = launch(deck, "--name", "Ada", "--table", "casino")
    twin = start(deck, "Ada", SIZE, table="casino")
    screen.press("F2 o Escape")
    click_through(
        screen,
        twin,
        "Chip of 50",
        "Chip of 10",
        "Deal",
        "Split",
        "Double",
        "Stand",
        "Finish",
        "Quit",
    )
    assert game.wait(30) == 0
    assert [(tally(line), line["Chips"]) for line in results()] == [((2, 1, 0, 1), "+120")]


def test_the_shipped_deck_from_any_folder(screen, results, tmp_path):
    options = {"program": [PROGRAM]} if PROGRAM else {}
    game = screen.launch("--data-dir", tmp_path, "--no-shuffle", cwd=tmp_path, **options)
    screen.press("Return h d d d Escape Escape")  # an ace played high, 2, 3, 4 and 5: bust
    assert game.wait(30) == 0
    assert [(tally(line), line["Deck"]) for line in results()] == [((1, 0, 1, 0), "input_deck.txt")]


def test_a_key_held_through_full_screen_draws_one_card(screen, launch, results):
    game = launch("5S 6S 4S KS", "--name", "Ada")  # a second card would bust
    size = screen.size()
    screen.press("l")
    screen.xdotool("keydown", "d", "sleep", 1, "key", "F11", "sleep", 1, "keyup", "d")
    assert screen.size() == (1920, 1200)
    screen.xdotool("keydown", "F11", "sleep", 1.5, "keyup", "F11")
    assert screen.size() == size
    screen.press("alt+F4")
    assert game.wait(30) == 0
    assert [tally(line) for line in results()] == [(1, 0, 0, 1)]


def test_an_unexpected_error_is_shown_in_a_message_box(screen, tmp_path):
    broken = "import game.ui.app as a, game.__main__ as m; a.App.step = None; exit(m.main())"
    game = screen.spawn([sys.executable, "-c", broken, "--data-dir", tmp_path])
    wait_for((tmp_path / "error.log").exists, "the log")
    time.sleep(1)
    assert game.poll() is None  # the box is up
    wait_for(lambda: screen.press("Return") or game.poll() is not None, "the box to close")
    assert game.returncode == 1


def test_after_the_display_dies_the_next_launch_appends_the_line(screen, launch, results, tmp_path):
    def stored():
        return list(tmp_path.glob("waiting/*.json"))

    game = launch(STACKED, "--name", "Ada")
    screen.press("h")
    wait_for(stored, "the hand")
    screen.server.terminate()
    game.wait(30)
    for _ in range(2):
        with Screen() as another:
            another.launch("--data-dir", tmp_path)
    assert [tally(line) for line in results()] == [(1, 1, 0, 0)]


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_pasting_a_name(screen, launch, results, tmp_path):
    (tmp_path / "name").write_text("José 민수", encoding="utf-8")
    screen.spawn(
        ["xclip", "-quiet", "-selection", "clipboard", tmp_path / "name"], stderr=subprocess.DEVNULL
    )
    game = launch(STACKED)
    screen.press("ctrl+v Return h Escape Escape")
    assert game.wait(30) == 0
    assert results()[0]["Name"] == "José 민수"


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_another_program_can_paste_a_shared_puzzle(screen, launch):
    launch("# Café\n# puzzle: swap\n5D 9H AC 7C KS", "--name", "Ada")
    screen.press("ctrl+c")
    paste = ["xclip", "-out", "-selection", "clipboard"]
    wait_for(
        lambda: (
            subprocess.run(paste, env=screen.environment, capture_output=True)
            .stdout.decode()
            .endswith("] Café")
        ),
        "the line",
    )


def test_browsing_to_a_deck(screen, launch, results, tmp_path):
    if not PROGRAM and subprocess.call([sys.executable, "-c", "import tkinter"]):
        pytest.skip("needs Tk")
    (tmp_path / "browsed.txt").write_text("AS KS")
    game = launch(STACKED)
    screen.press("ctrl+o b")
    wait_for(
        lambda: screen.xdotool("getactivewindow", "getwindowname") == "Choose a deck file", "Tk"
    )
    time.sleep(0.5)
    screen.xdotool("type", tmp_path / "browsed.txt")
    screen.press("Return")
    wait_for(lambda: screen.xdotool("getactivewindow") == screen.window, "the game")
    time.sleep(1)
    screen.press("Return h Escape Escape")
    assert game.wait(30) == 0
    assert results()[0]["Deck"] == "browsed.txt"


@pytest.mark.skipif(
    not PROGRAM or "_internal" not in os.listdir(Path(PROGRAM).parent), reason="needs a bundle"
)
def test_a_bundle_deals_the_decks_beside_it(screen, results, tmp_path):
    folder = shutil.copytree(Path(PROGRAM).parent, tmp_path / "unpacked hére", symlinks=True)
    (folder / "decks" / "input_deck.txt").write_text("AS AH")
    bare = {"DISPLAY": screen.environment["DISPLAY"], "HOME": str(tmp_path), "PATH": ""}
    game = screen.launch(
        "--data-dir", tmp_path, program=[folder / Path(PROGRAM).name], cwd="/", env=bare
    )
    screen.press("Return h Escape Escape")
    assert game.wait(30) == 0
    assert [tally(line) for line in results()] == [(1, 0, 1, 0)]


def test_size_place_and_full_screen_are_remembered(screen, launch):
    def reopen(game):
        screen.press("alt+F4")
        assert game.wait(30) == 0
        return launch(STACKED)

    game = launch(STACKED)
    screen.resize((900, 640))
    screen.xdotool("windowmove", "--sync", screen.window, 150, 90)
    place = screen.place()
    game = reopen(game)
    assert screen.place() == place
    screen.press("F11")
    reopen(game)
    assert screen.size() == (1920, 1200)
    screen.press("F11")
    wait_for(lambda: screen.place() == place, "the old place")


def test_under_full_screen_it_is_still_maximised_and_under_that_in_its_place(screen, launch):
    def toggle_maximised():
        screen.xdotool("mousemove", "--window", screen.window, 200, 0)
        screen.xdotool("mousemove_relative", "--", 0, -8, "click", "--repeat", 2, "--delay", 60, 1)

    game = launch(STACKED)
    place = screen.place()
    toggle_maximised()
    wait_for(lambda: screen.size()[0] == 1920, "it to be maximised")
    time.sleep(1)  # its state is noted once it is at rest
    maximised = screen.place()
    screen.press("F11 alt+F4")
    assert game.wait(30) == 0
    launch(STACKED)
    screen.press("F11")
    wait_for(lambda: screen.place() == maximised, "it to be maximised again")
    toggle_maximised()
    wait_for(lambda: screen.place() == place, screen.place)


def test_the_window_opens_where_it_stays(screen, tmp_path):
    code = """if True:
        from game.__main__ import main
        from game.ui.system import NativeWindow
        def report(window, place):
            print("stays" if window.place == place else "jumps")
        NativeWindow.place = NativeWindow.place.setter(report)
        main()
    """
    for _first_and_remembered in range(2):
        game = screen.launch(
            "--data-dir", tmp_path, program=[sys.executable, "-c", code], stdout=subprocess.PIPE
        )
        screen.xdotool("windowmove", "--sync", screen.window, 150, 90)
        screen.press("alt+F4")
        assert game.communicate(timeout=30)[0].split() == [b"stays"]


def test_a_key_held_while_focus_comes_and_goes_draws_one_card(screen, launch, results, tmp_path):
    screen.launch("--data-dir", tmp_path / "other")
    other = screen.window
    game = launch("5S 6S 4S KS", "--name", "Ada")  # a second card would bust
    screen.press("l")
    screen.xdotool("keydown", "d")
    for window in (other, screen.window) * 3:
        screen.xdotool("windowactivate", "--sync", window, "sleep", 0.5)
    screen.xdotool("keyup", "d")
    screen.press("alt+F4")
    assert game.wait(30) == 0
    assert [tally(line) for line in results()] == [(1, 0, 0, 1)]


def test_every_game_is_played_and_saved(screen, tmp_path):
    def play(table, keys, deck=""):
        (path := tmp_path / f"{table}.txt").write_text(deck)
        given = [path] if deck else []
        game = screen.launch(*given, "--data-dir", tmp_path, "--name", "Ada", "--table", table)
        for key in keys.split():
            screen.press(key)
            time.sleep(1.5)
        game.terminate()
        assert game.wait(10) == 0

    play("twenty-one", "h", "AS KS")
    play("casino", "Return s", "KS KC QS 9C")
    play("puzzle", "Right Right Right Return", "2S 3S 4S AS KS")
    play("trainer", "Return s")
    lines = read_results(tmp_path / "results.txt")
    assert [(line["Table"], line["Wins"]) for line in lines] == [
        ("Twenty-One", "1"),
        ("Casino", "1"),
        ("Puzzle", "1"),
    ]
    with closing(sqlite3.connect(tmp_path / "saves.db")) as db:
        rows = [
            db.execute(f"SELECT * FROM {t}").fetchall() for t in ("sittings", "puzzles", "cells")
        ]
    assert [*map(len, rows)] == [3, 1, 1] and not (tmp_path / "error.log").exists()
