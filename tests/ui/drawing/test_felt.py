import math

import pygame
import pytest

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Look


def table(size, cloth=""):
    pygame.display.init()
    canvas = Canvas(pygame.Surface(size))
    canvas.look = Look(cloth)
    canvas.surface.fill("magenta")
    canvas.table()
    return canvas.surface, canvas.rect(canvas.frame.felt), canvas.px(5)


@pytest.mark.parametrize("cloth", theme.CLOTHS)
def test_the_cloth_has_its_colour_under_the_lamp_and_darkens_to_the_corner(cloth):
    surface, felt, _ = table((1280, 800), cloth)
    lit, dark = (pygame.Color(theme.CLOTHS[cloth][ink])[:3] for ink in ("felt", "felt_edge"))
    middle, corner = (
        pygame.transform.average_color(surface, (*at, 20, 20))[:3]
        for at in (felt.center, felt.inflate(-100, -100).bottomleft)
    )
    assert middle == pytest.approx(lit, abs=14)
    assert math.dist(corner, dark) < math.dist(corner, lit)


@pytest.mark.parametrize("size", [(800, 600), (1023, 701), (1922, 1079), (333, 1200)])
def test_the_table_covers_the_window_and_its_rail_has_no_gap(size):
    surface, felt, half_rail = table(size)
    assert not pygame.mask.from_threshold(surface, pygame.Color("magenta"), (90, 90, 90)).count()
    rail = felt.inflate(2 * half_rail, 2 * half_rail)
    across, down = range(felt.left + 90, felt.right - 90), range(felt.top + 90, felt.bottom - 90)
    sides = [[(x, y) for x in across] for y in (rail.top, rail.bottom - 1)]
    sides += [[(x, y) for y in down] for x in (rail.left, rail.right - 1)]
    for side in sides:
        ((red, green, blue),) = {surface.get_at(at)[:3] for at in side}
        assert red > green > blue and red > 60  # wood
