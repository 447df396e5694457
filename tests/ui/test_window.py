import pytest
from pygame import Rect

from game.ui.window import opening_place

FRAME = (30, 2, 2, 2)
MAIN, LEFT = Rect(0, 40, 1920, 1040), Rect(-1280, 0, 1280, 1024)  # the first has a panel on top


@pytest.mark.parametrize(
    "screen", [(800, 600), (1024, 768), (1366, 768), (1080, 1920), (3840, 2160)]
)
def test_the_window_opens_at_a_size_that_fits(screen):
    place = opening_place("", [Rect((0, 0), screen)])
    assert place.w >= 800 and place.h >= 600 and Rect((0, 0), screen).contains(place)


@pytest.mark.parametrize(
    ("remembered", "place"),
    [
        pytest.param("900x700+100+200", (100, 200, 900, 700), id="as it was"),
        pytest.param("900x700-1000+50", (-1000, 50, 900, 700), id="on the second screen"),
        pytest.param("900x700+100+0", (100, 70, 900, 700), id="under the panel"),
        pytest.param("900x700+1500+900", (1018, 378, 900, 700), id="over the edge"),
        pytest.param("900x700+5000+100", (510, 210, 900, 700), id="its screen has gone"),
        pytest.param("3000x2000+0+0", (2, 70, 1916, 1008), id="too large"),
        pytest.param("0x0+0+0", (320, 160, 1280, 800), id="nonsense"),
        pytest.param("000x000+5+5", (320, 160, 1280, 800), id="padded nonsense"),
    ],
)
def test_a_remembered_place_is_kept_where_it_all_shows(remembered, place):
    assert opening_place(remembered, [MAIN, LEFT], FRAME) == place


def test_a_click_lands_where_there_are_two_pixels_a_point(start, monkeypatch):
    monkeypatch.setattr("game.ui.window.Window.density", 2)
    game = start("5S 6S", "Ada", (1600, 1200))
    game.settle()
    assert game.canvas.size == (800, 600)
    game.click_at(tuple(pixel / 2 for pixel in game.where("Aces low")))
    assert "Hand 1 · Aces low" in game.words()
