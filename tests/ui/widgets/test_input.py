"""Faults of input and window that players of other games have reported."""

from random import Random

import pygame
import pytest

from game.desktop import programs
from game.ui.scenes.decks.picker import DeckPicker
from game.ui.widgets import text_field
from tests.support.driver import tally
from tests.support.helpers import slow

TWOS = "2S " * 40


@pytest.mark.parametrize(
    ("keys", "label", "scene", "hand"),
    [
        ("Enter L S Esc", "Play again", "TableScene", 1),
        ("Enter L S Esc", "Title screen", "NameEntry", 1),
        ("Enter L S", "Finish", "Summary", 1),
        ("Enter L S", "Next hand", "TableScene", 2),
        ("F2 A Esc Enter S", "Next hand", "TableScene", 2),
    ],
)
def test_a_double_click_is_one_action(start, keys, label, scene, hand):
    game = start("2S 2S" + " AS KS" * 9)
    game.press(keys)
    spot = game.where(label)
    game.click_at(spot)
    game.tick(0.08)
    view = game.view
    game.click_at(spot)
    assert (game.scene, game.view.number, game.stage.running) == (scene, hand, True)
    assert game.view is view


@pytest.mark.parametrize(
    ("keys", "label"),
    [("Enter P", "Stand"), ("Enter P", "Double"), ("PgUp " * 5 + "Enter S Enter S", "New chips")],
)
def test_a_double_click_is_one_action_at_the_casino(start, keys, label):
    game = start("8S KS 8H KH", "Ada", table="casino")
    game.press(keys)
    spot = game.where(label)
    game.click_at(spot)
    view = game.view
    game.click_at(spot)
    assert game.view is view


def tap_foot_or_end(game, button):
    """The pointer comes in at its top left, and the press and release share a frame."""
    rect = game.canvas.rect(button.box).inflate(-4, -4)
    for pos in (rect.topleft, rect.bottomright):
        game.post(pygame.MOUSEMOTION, 1, pos=pos)
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1))
    game.post(pygame.MOUSEBUTTONUP, pos=pos, button=1)


def test_a_quick_tap_acts_where_it_lands(start):
    game = start()
    game.type("Ada")
    tap_foot_or_end(game, game.button("Your name: Ada"))
    game.type("m")
    assert game.top.field.text == "Adam"
    game.folder.decks.mkdir(exist_ok=True)
    for n in range(30):
        (game.folder.decks / f"z{n:02}.txt").write_text("AS KH")
    game.press("Ctrl-O")
    game.settle()
    tap_foot_or_end(game, next(b for b in game.page.buttons if b.repeats and not b.words))
    assert "z29.txt" in game.words()


def test_a_held_button_draws_one_card_on_release(start):
    game = start(TWOS, "Ada")
    game.press("L")
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("Draw"), button=1)
    game.tick(2)
    assert len(game.held) == 2
    game.post(pygame.MOUSEBUTTONUP, 9, pos=game.where("Draw"), button=1)
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("Draw"), button=1)
    game.post(pygame.MOUSEBUTTONUP, pos=(5, 5), button=1)
    assert len(game.held) == 3


def test_a_held_key_draws_one_card_even_when_focus_returns(start):
    game = start(TWOS, "Ada")
    game.press("L")
    game.post(pygame.KEYDOWN, key=pygame.K_d)
    pygame.event.post(pygame.event.Event(pygame.KEYUP, key=pygame.K_d))
    game.post(pygame.WINDOWFOCUSLOST)
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSGAINED))
    game.post(pygame.KEYDOWN, 2, key=pygame.K_d)
    assert len(game.held) == 3


def test_a_held_backspace_repeats(start):
    game = start()
    game.type("Adalbert")
    game.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    assert game.top.field.text == "Adalber"
    for _ in range(20):
        game.tick(0.1)
    assert game.top.field.text == ""


def test_editing_the_name(start):
    game = start()
    game.type("Aa Lovelace")
    game.press("Home Right")
    game.post(pygame.TEXTEDITING, text="ㄷ", start=0, length=1)
    game.press("Enter")  # it belongs to the input method
    game.type("d")
    game.press("End")
    game.press("Left " * 9, mod=pygame.KMOD_SHIFT)
    game.press("Delete")
    assert game.top.field.text == "Ada"


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_the_wheel_and_other_buttons_do_nothing(start, button):
    game = start(TWOS, "Ada")
    game.press("L")
    game.click_at(game.where("Draw"), button)
    game.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert len(game.held) == 2


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        ("José", "José"),
        ("민수", "민수"),
        ("Sam😀", "Sam😀"),
        ("=1+1", "=1+1"),
        ("A\x00d\ta\ud800", "Ada"),
        ("\u200b", "Player"),
        ("\ufe0f\u00ad", "Player"),
        ("", "Player"),
        pytest.param("x" * 10_000, "x" * 40, id="10,000 characters"),
    ],
)
def test_a_name(start, monkeypatch, pasted, kept):
    monkeypatch.setattr(text_field, "clipboard", lambda: pasted)
    game = start(TWOS)
    game.press("V", mod=pygame.KMOD_CTRL)
    game.press("Enter L S Esc")
    assert game.close()[0]["Name"] == kept


def test_keys_work_with_caps_lock_and_on_a_cyrillic_layout_but_not_as_shortcuts(start):
    game = start(TWOS, "Ada")
    game.press("L D", mod=pygame.KMOD_CAPS)
    game.post(pygame.KEYDOWN, key=ord("в"), scancode=pygame.KSCAN_D)
    game.press("D", mod=pygame.KMOD_ALT)
    assert len(game.held) == 4


def strike(game, letter, place, mod=0):
    """As SDL does on X11 with a Russian layout: the text comes even with Ctrl held."""
    key = {"unicode": letter, "key": ord(letter), "scancode": place, "mod": mod}
    game.post(pygame.KEYDOWN, **key)
    game.type(letter)
    game.post(pygame.KEYUP, **key)


def test_shortcuts_in_a_name_work_on_a_russian_layout_and_type_nothing(start, monkeypatch):
    monkeypatch.setattr(text_field, "clipboard", lambda: "Ада")
    game = start()
    game.type("Ева")
    for letter, place in (("ф", 4), ("я", 29), ("м", 25)):  # at A, Z and V
        strike(game, letter, place, pygame.KMOD_LCTRL)
    strike(game, "м", 25)
    assert game.top.field.text == "Адам"


def test_altgr_types_though_windows_sends_it_as_ctrl_and_alt(start):
    game = start()
    game.type("M")
    game.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    game.post(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    game.type("ą")
    assert game.top.field.text == "Mą"


def test_after_a_resize_clicks_land_on_the_new_places(start):
    game = start(TWOS, "Ada")
    game.settle()
    old = game.where("Aces low")
    game.resize((1500, 1100))
    game.click_at(old)
    assert game.view.aces is None
    game.click("Aces low")
    assert "Hand 1 · Aces low" in game.words()


def test_a_hand_plays_with_no_audio_device(start, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonexistent")
    game = start(TWOS, "Ada")
    game.press("L D S")
    assert "Stood on 6" in game.words() and capfd.readouterr() == ("", "")


@pytest.mark.parametrize("keys", ["", "Enter", "F1", "F2", "F3", "Esc", "Esc T", "Enter Esc"])
def test_the_close_button_works_on_every_screen(start, keys):
    game = start(TWOS, "Ada")
    game.press(f"L S {keys}")
    game.post(pygame.QUIT)
    assert not game.stage.running
    assert [tally(line) for line in game.close()] == [(1, 0, 0, 1)]


@pytest.mark.parametrize(
    "keys", ["", "F1", "F2", "Ctrl-O", "Enter C", "Enter L S Esc", "Ctrl-3 Enter Enter"]
)
def test_left_alone_it_draws_nothing(start, monkeypatch, keys):
    game = start(TWOS)
    game.press(keys)
    game.settle()
    frames = []
    monkeypatch.setattr(game.app.window, "flip", lambda: frames.append(1))
    game.settle()
    assert not frames
    game.post(pygame.MOUSEMOTION, pos=(3, 300))
    frames.clear()  # it may have come to a button
    game.post(pygame.MOUSEMOTION, pos=(4, 301))
    game.post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    game.settle()
    game.post(pygame.WINDOWMINIMIZED)
    game.press("F1")
    assert not frames
    game.post(pygame.WINDOWRESTORED)
    assert frames


def test_an_action_is_drawn_in_the_frame_that_takes_it(start):
    game = start(TWOS, "Ada")
    game.press("L")
    game.settle()
    before = pygame.image.tobytes(game.canvas.surface, "RGB")
    game.post(pygame.KEYDOWN, key=pygame.K_d)
    assert pygame.image.tobytes(game.canvas.surface, "RGB") != before


@pytest.mark.parametrize("seed", [0, *slow(1, 2, 3, 4, 5)])
def test_random_keys_clicks_and_resizes(start, monkeypatch, seed):
    monkeypatch.setattr(DeckPicker, "_browse", lambda self: None)
    monkeypatch.setattr(programs, "open_folder", lambda path: None)
    rng = Random(seed)
    game = start(
        ["AS 8H 8D KC 5S AH 2D", None][seed % 2],
        table=["casino", "twenty-one"][seed % 3 > 0],
        seed=seed,
    )
    keys = "Enter Enter Space Esc Tab H L D S P R Y N C M T A O 1 3"
    keys += " Up Down Right PgUp F1 F2 F3 Ctrl-1 Ctrl-3 Ctrl-O"
    game.press("Enter Enter L N S")  # so that there is a line, wherever the walk goes
    sittings = {game.session.sitting: None}
    for _ in range(350):
        game.stage.running, roll = True, rng.random()
        canvas = game.canvas
        if roll < 0.45:
            game.press(rng.choice(keys.split()), dt=rng.choice([0, 0.016, 0.2, 9]))
        elif roll < 0.85:
            game.tick(rng.choice([0, 0.1, 0.5, 9]))
            if enabled := [button for button in game.page.buttons if button.enabled]:
                game.click_at(canvas.rect(rng.choice(enabled[:6]).box).center)
        elif roll < 0.93:
            game.click_at(tuple(map(rng.randrange, canvas.pixels)), rng.randint(1, 3))
        elif roll < 0.97:
            game.type(rng.choice(["a", " ", "é", "\u200b"]))
        else:
            game.resize((rng.choice([1, 90, 800, 1100]), rng.choice([1, 70, 600, 900])))
        sittings[game.session.sitting] = None
    lines = [
        tally(line) for line in game.close() if line["Table"] != "Puzzle" and line["Hands"] != "0"
    ]
    played = [
        sitting.table.view.tally
        for sitting in sittings
        if sitting and sitting.table.view.tally.hands
    ]
    assert (
        lines
        == [(wins + losses + draws, wins, losses, draws) for wins, losses, draws in played]
        != []
    )
