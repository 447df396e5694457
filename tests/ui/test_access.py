"""Languages and speech, with no display."""

import os
import subprocess
import sys

import pytest

from game.wording.language import LANGUAGES
from tests.support.driver import tally
from tests.support.tidy import assert_tidy
from tests.support.tour import every_screen


class Ears:
    """Takes the place of the screen reader."""

    def __init__(self, game, monkeypatch):
        self.said, self.things, self.focus = "", [], None
        monkeypatch.setattr(game.app.window.reader, "show", self._show)
        game.app.window.reader.listening = True

    def _show(self, things, focus, say, _focused):
        self.said, self.things, self.focus = f"{self.said} {say}".strip(), things, focus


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
    game.click("Русский", "Закрыть")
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


def test_the_chart_can_be_walked_through(start, monkeypatch):
    game = start(name="Ada", table="trainer")
    ears = Ears(game, monkeypatch)
    game.press("B")
    game.settle()
    game.press("Down " * 7)
    assert "Hard 11 against 2: Double" in ears.said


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
    game = start("joker KH 5S 6D 2C 3C 9H", "Ada")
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
