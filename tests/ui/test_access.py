"""Languages and speech, with no display."""

import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest

from game.desktop import screen_reader
from game.ui.scenes.casino.chart import ORDER
from game.wording.language import LANGUAGES
from tests.support.driver import tally
from tests.support.tidy import assert_tidy
from tests.support.tour import every_screen


class Ears:
    """Takes the place of the screen reader."""

    def __init__(self, game, monkeypatch):
        self.said, self.things, self.focus = "", [], None
        self._game, window = game, game.app.window
        monkeypatch.setattr(window.reader, "show", self._show)
        monkeypatch.setattr(window.reader, "follow_window", lambda *_: None)
        self.at_the_window = True
        monkeypatch.setattr(type(window), "focused", property(lambda _: self.at_the_window))
        window.reader.listening = True
        game.settle()

    def _show(self, things, focus, say):
        self.things, self.focus = things, focus
        if self.at_the_window:  # or else Orca drops it
            self.said = f"{self.said} {say}".strip()

    def after(self, keys):
        self.said = ""
        self._game.press(keys)
        self._game.settle()
        return self.said


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_tidy_and_named_in_large_text(start, monkeypatch, language):
    game = start()
    game.change(language=language, large_text=True)
    ears = Ears(game, monkeypatch)
    for stop in every_screen(game):
        assert game.session.player.settings.language == language, stop
        assert_tidy(game)
        named = [thing.id for thing in ears.things]
        assert len(named) == len(set(named)), stop
        controls = {b.id for b in game.page.buttons if b.enabled and b.tab_stop}
        assert controls <= set(named), stop


def test_the_language_changes_at_once_is_kept_and_leaves_the_results_alone(start):
    game = start("AS KS  2D 2C 2H", "Ada")
    game.press("F2")
    game.click("Language", "Русский", "Закрыть")
    assert "Тузы по 11" in game.words()
    game.press("H")
    (line,) = game.close()
    assert tally(line) == (1, 1, 0, 0) and "".join([*line, *line.values()]).isascii()
    assert "Играть" in start().words()


def test_nothing_is_said_before_it_shows(start, monkeypatch):
    game = start("KS 6H 9D TC 2S 3S", "Ada", table="casino")
    ears = Ears(game, monkeypatch)
    game.press("C")
    waiting = ["King of Spades", "Six of Hearts", "Nine of Diamonds"]
    for key in ("Enter", "S"):
        game.press(key, dt=0)
        for _ in range(100):
            shown = " ".join(game.shown())
            assert not [words for words in waiting if words in ears.said and words not in shown]
            assert key == "S" or "Ten of Clubs" not in f"{ears.said} {ears.things}"
            game.tick(0.05)
        places = [ears.said.index(words) for words in waiting]
        assert places == sorted(places)
        waiting = ["Ten of Clubs", "Two of Spades", "19 beats 18"]


def test_one_key_says_the_table_again(start, monkeypatch):
    game = start("5S 6H KD", "Ada")
    ears = Ears(game, monkeypatch)
    game.press("L")
    ears.said = ""
    game.press("Tab")
    assert not ears.said
    game.press("F12")
    assert "Your cards: Five of Spades, Six of Hearts" in ears.said


def test_a_key_that_switches_or_chooses_says_so(start, monkeypatch):
    game = start("5S 6H KD 2C")
    ears = Ears(game, monkeypatch)
    assert ears.after("Ctrl-3").startswith("Casino, chosen.")
    assert "Casino" not in ears.after("Ctrl-1")
    ears.after("Ctrl-O")
    assert ears.after("F6").startswith("Shuffle: on.")
    ears.after("F6 Esc Enter")
    assert [ears.after("M"), ears.after("M")] == ["Sound: off.", "Sound: on."]
    assert ears.after("C").startswith("Coach: on.")
    assert ears.after("C") == "Coach: off."


def test_a_closed_panel_is_named_and_the_table_is_not_read_again(start, monkeypatch):
    ears = Ears(start("5S 6H KD", "Ada"), monkeypatch)
    assert ears.after("F2").startswith("Settings.")
    assert ears.after("O") == "Speed: Instant, chosen."
    assert ears.after("Esc") == "Closed: Settings."


def test_words_wait_until_the_window_has_the_keyboard(start, monkeypatch):
    game = start("5S 6H KD", "Ada")
    ears = Ears(game, monkeypatch)
    ears.at_the_window = False
    ears.after("L D")
    ears.at_the_window = True
    game.post(pygame.WINDOWFOCUSGAINED)
    assert "King of Diamonds, making 21" in ears.said


def test_the_count_is_said_once_and_after_the_cards(start, monkeypatch):
    game = start("5S 6H 4D TC 2S 3S 9H 9C", "Ada", table="casino")
    game.change(counting="hi-lo", show_count=True)
    ears = Ears(game, monkeypatch)
    ears.said = ""
    game.press("Enter", dt=0)
    for _ in range(100):
        game.tick(0.05)
    assert ears.said.count("Running count") == 1
    assert ears.said.index("Four of Diamonds") < ears.said.index("Running count: +3")


def test_a_shuffle_is_called_one(start, monkeypatch):
    ears = Ears(start("# shuffle: yes\n2S 2H 2D", "Ada"), monkeypatch)
    assert "Reshuffled." in ears.after("L S Enter")


def test_an_undo_says_which_cut_has_gone(start, monkeypatch):
    ears = Ears(start("2S 3S 4S AH KH", "Ada", table="puzzle"), monkeypatch)
    ears.after("Right Right Enter")
    assert ears.after("U").startswith("No cut now after card 2.")


def test_each_true_count_question_tells_the_decks_played(start, monkeypatch):
    game = start(name="Ada", table="trainer", seed=3)
    ears = Ears(game, monkeypatch)
    game.as_counter()
    ears.after("U")
    game.type("1")
    assert "have been played" in ears.after("Enter Enter")


@pytest.mark.parametrize(("density", "right"), [(1, 200), (2, 100)])
def test_macos_is_told_of_the_focus_and_given_retina_pixels(monkeypatch, density, right):
    pytest.importorskip("accesskit")
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(screen_reader, "_mac_pixels_a_point", lambda: 2)
    monkeypatch.setattr(screen_reader.accesskit, "macos", macos := Mock(), raising=False)
    reader, adapter = screen_reader.ScreenReader(""), macos.SubclassingAdapter.for_window()
    reader.attach(Mock())
    reader.follow_window(True, density)
    reader.show([screen_reader.Spoken(None, "GROUP", "Game", (0, 0, 100, 50))], None, "")
    adapter.update_view_focus_state.assert_called_once_with(True)
    adapter.update_view_focus_state.return_value.raise_events.assert_called_once()
    _root, (_number, node) = adapter.update_if_active.call_args.args[0]().nodes
    assert node.bounds.x1 == right


def test_the_chart_can_be_walked_through(start, monkeypatch):
    game = start(name="Ada", table="trainer")
    ears = Ears(game, monkeypatch)
    game.press("B")
    game.settle()
    game.press("Down " * 7)
    assert "Hard 11 against 2: Double" in ears.said
    game.post(pygame.MOUSEMOTION, pos=game.rect_of(ORDER[0]).center)
    assert "Hard 12 against 2: Hit" in ears.after("Down")


def test_it_plays_without_accesskit(tmp_path):
    script = f"""
import sys, pathlib
sys.modules["accesskit"] = None
from tests.support.driver import Driver
game = Driver(pathlib.Path({str(tmp_path)!r}), "AS KS", "Ada")
game.press("H F12")
print(game.close()[0]["Wins"])
"""
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).split() == [
        b"1"
    ]


def test_words_that_were_made_earlier_follow_a_change_of_language(start):
    game = start("joker KH AS 6D 2C 3C 9H", "Ada")
    game.press("L S")
    game.change(language="de")
    game.press("Tab")
    assert "1 Joker" in game.words()
    game.press("Esc P I")
    game.change(language="en")
    game.press("Tab")
    assert "The cards you just played" in game.words()


def test_each_control_has_its_own_place_and_takes_the_focus(start, monkeypatch):
    start(name="play").close()
    start(name="Bo", table="puzzle").close()
    game = start()
    ears = Ears(game, monkeypatch)
    game.settle()
    assert len({thing.id for thing in ears.things}) == len(ears.things)
    game.press("Enter Esc" + " Tab" * 11)
    assert next(t.words for t in ears.things if t.id == ears.focus).startswith("Exactly")


def test_a_settings_key_says_what_it_switched_on_another_tab(start, monkeypatch):
    game = start(name="Ada", table="casino")
    ears = Ears(game, monkeypatch)
    assert "Larger text: on." in ears.after("F2 T")
    assert "Full screen: on." in ears.after("F11")


def test_standing_at_once_reads_out_no_question_that_it_has_answered(start, monkeypatch):
    said = Ears(game := start("KS 9H 2D", "Ada"), monkeypatch).after("S")
    assert "Stood on 19" in said and "or stand?" not in said and game.view.tally.draws == 1


def test_the_title_says_its_deck_and_records_its_figures(start, monkeypatch):
    game = start("KS 9H 2D", "Ada")
    ears = Ears(game, monkeypatch)
    assert "3 cards, in file order" in ears.after("S Esc T")
    assert "1 hand: 0 won, 0 lost, 1 tied" in ears.after("Ctrl-R")


def test_saying_it_again_keeps_the_focus(start, monkeypatch):
    game = start(name="Ada", table="trainer")
    ears = Ears(game, monkeypatch)
    ears.after("Tab Tab")
    focus = ears.focus
    assert "Trainer" in ears.after("F12") and ears.focus == focus is not None
