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
        assert f"{day} May 2030 · " in game.words() and " of 1 right" in game.words()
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


def test_the_graph_of_several_days_has_their_dates(start, today):
    for day in (1, 9):
        today(2030, 5, day)
        game = start(name="Ada", table="trainer", seed=1)
        game.click("My weak hands", "Stand", "Finish")
        words = game.words()
        game.close()
    assert "1 May 2030 | 9 May 2030" in words


def test_the_path_leads_to_the_first_step_that_is_not_learnt(start):
    game = start(name="Ada", table="trainer")
    steps = [button.words for button in game.page.buttons if isinstance(button.id, tuple)]
    assert steps == ["Chart, Not tried, next", "The test, 0 of 3 in a row"]
    assert "Learn to count" in game.buttons and "ndex" not in game.words()
    game.change(counting="hi-lo")
    game.press("Tab")
    assert len(game.buttons) < 18
    for skill in ["chart"] * 20 + ["running"] * 3:
        game.session.people.practise("Ada", skill, True, 20)
    game.press("Tab Tab")
    assert "Running count, 100% right, learnt | True count, Not tried, next" in game.words()
    game.click("Practise")
    assert game.scene == "TrueCount"
    game.click("Finish", "Bets", "Practise")
    assert game.scene == "BetDrill"
