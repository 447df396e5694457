"""A full garbage collection is rare, so whatever is caught in a cycle stays for a long time."""

import gc
import weakref

import pytest

from game.ui.scene import Scene
from game.ui.widgets.page import Page
from tests.support.tour import every_screen


@pytest.fixture
def alive(monkeypatch):
    """The pages and scenes that have not been freed, with the collector off."""
    made = weakref.WeakSet()
    for kind in (Page, Scene):

        def noted(self, *arguments, init=kind.__init__, **options):
            made.add(self)
            init(self, *arguments, **options)

        monkeypatch.setattr(kind, "__init__", noted)
    gc.disable()
    yield made
    gc.enable()


@pytest.mark.slow
def test_a_screen_that_has_been_left_is_freed_at_once_with_its_pictures(start, alive):
    game = start()
    for stop in every_screen(game):
        assert set(alive) == {game.page, *game.stage.scenes}, stop


@pytest.mark.slow
def test_composing_a_page_changes_nothing(start):
    def state(scene):
        parts = [scene, *vars(scene).values()]
        return [dict(vars(part)) for part in parts if hasattr(part, "__dict__")]

    game = start()
    for stop in every_screen(game):
        game.canvas.pictures.end_frame()
        before = state(game.top)
        game.top.compose(Page(game.canvas))
        assert state(game.top) == before and not game.canvas.pictures._this_frame, stop
