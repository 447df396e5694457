import os
import sys
from datetime import date

import pytest

from game.wording.language import use_language

# There is no such audio driver. Even the dummy one takes 60 ms to close, after every test.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", LANGUAGE="en")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the game


@pytest.fixture(scope="session", autouse=True)
def remembered_plans():
    """The window's plans for counting take a second each, so one that is finished is used again."""
    from game.session.counting import planning

    made, make = {}, planning.plan_for

    def plan_for(*table_and_progress):
        table = table_and_progress[:3]
        return made.get(table) or made.setdefault(table, make(*table_and_progress))

    planning.plan_for = plan_for


@pytest.fixture
def start(tmp_path):
    """Starts the game. Starting it again in one test uses the same game folder."""
    from game.ui import system
    from tests.support.driver import Driver

    games = []

    def start(*arguments, folder=tmp_path / "game", **options):
        games.append(Driver(folder, *arguments, **options))
        return games[-1]

    yield start
    for game in games:
        game.close()
        system.copy("")
        game.app.window.close()
    use_language("en")


@pytest.fixture
def today(monkeypatch):
    """Sets the date that the game sees."""
    import game.ui.app  # noqa: F401

    class Day(date):
        @classmethod
        def today(cls):
            return days[-1]

    days = [date.today()]
    for name, module in sys.modules.copy().items():
        if name.startswith("game.") and getattr(module, "date", None) is date:
            monkeypatch.setattr(module, "date", Day)
    return lambda *day: days.append(date(*day))
