"""What the Trainer shows, and saves as a picture, of how a player is getting on."""

import pytest

from game.desktop import programs
from game.session import odds
from tests.coach.test_chart import chart


@pytest.fixture(autouse=True)
def ready_chart(monkeypatch):
    ready = chart()
    monkeypatch.setattr(odds, "chart_for", lambda *_: ready)


def test_the_line_under_the_graph_is_about_the_latest_day(start, today):
    for day in (1, 2):
        today(2030, 5, day)
        game = start(name="Ada", table="trainer", seed=1)
        game.click("My weak hands", "Stand", "Finish")
        assert f"2030-05-0{day} · " in game.words() and " of 1 right" in game.words()
        game.close()


def test_the_picture_of_what_is_known_does_not_replace_that_of_the_moves(start, monkeypatch):
    monkeypatch.setattr(programs, "open_folder", lambda path: None)
    game = start(name="Ada", table="trainer")
    game.press("B")
    game.settle()
    game.press("P")
    (moves,) = game.folder.path.glob("charts/*.png")
    before = moves.read_bytes()
    game.click("What I know")
    game.press("P")
    (known,) = set(game.folder.path.glob("charts/*.png")) - {moves}
    assert moves.read_bytes() == before != known.read_bytes()
