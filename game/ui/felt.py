"""The table itself: lit felt with a fine grain, inside a wooden rail."""

from functools import lru_cache
from random import Random

import pygame

from game.ui import theme
from game.ui.art import rasterise

CORNER = 56  # units of the rail's corner piece
RAIL = 9  # of which this much lies outside the felt
GRAIN = 128  # pixels of the repeating tile


@lru_cache(maxsize=1)
def table(size: tuple[int, int], felt: tuple[int, int, int, int], scale: float) -> pygame.Surface:
    picture = pygame.Surface(size).convert()
    _lay_cloth(picture)  # all over: smoothscale cannot draw into part of a surface
    (width, height), area, rail = size, pygame.Rect(felt), round(RAIL * scale)
    picture.fill(theme.RAIL, (0, 0, width, area.top))
    picture.fill(theme.RAIL, (0, area.bottom, width, height))
    picture.fill(theme.RAIL, (0, 0, area.left, height))
    picture.fill(theme.RAIL, (area.right, 0, width, height))
    _fit_rail(picture, area.inflate(2 * rail, 2 * rail), scale)
    return picture


def _lay_cloth(cloth: pygame.Surface) -> None:
    light = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="46" r="68">'
        f'<stop offset=".12" stop-color="{theme.FELT}"/><stop offset=".55" stop-color="#0f4534"/>'
        f'<stop offset="1" stop-color="{theme.FELT_EDGE}"/></radialGradient>'
        '<rect x="-9" y="-9" width="118" height="118" fill="url(#g)"/>'
    )
    lit = rasterise(light, (96, 64), "0 0 100 100").convert(cloth)
    pygame.transform.smoothscale(lit, cloth.get_size(), cloth)
    grain = pygame.image.frombytes(Random(21).randbytes(GRAIN * GRAIN), (GRAIN, GRAIN), "P")
    grain.set_palette([(n // 64, n // 40, n // 52) for n in range(256)])
    grain = grain.convert(cloth)
    for x in range(0, cloth.get_width(), GRAIN):
        for y in range(0, cloth.get_height(), GRAIN):
            cloth.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def _fit_rail(picture: pygame.Surface, outer: pygame.Rect, scale: float) -> None:
    """Draws one corner, mirrors it, and stretches its ends along the sides."""

    def band(inset: float, width: float, colour: str, opacity: float = 1) -> str:
        r = 44 - inset
        return (
            f'<path d="M{inset} 99V44A{r} {r} 0 0 1 44 {inset}H99" fill="none" stroke="{colour}" '
            f'stroke-width="{width}" stroke-opacity="{opacity}"/>'
        )

    shade = "".join(band(RAIL, width, "#000", 0.09) for width in (5, 10, 16, 24))
    rail = band(-10, 24, theme.RAIL) + band(5, 8, theme.WOOD) + band(3.6, 2, theme.WOOD_LIGHT)
    side = min(round(CORNER * scale), outer.w // 2, outer.h // 2)
    body = shade + rail + band(RAIL, 1.4, theme.BRASS_DARK)
    corner = rasterise(body, (side, side), f"0 0 {CORNER} {CORNER}")
    top = pygame.transform.scale(
        corner.subsurface(side - 1, 0, 1, side), (outer.w - 2 * side, side)
    )
    left = pygame.transform.scale(
        corner.subsurface(0, side - 1, side, 1), (side, outer.h - 2 * side)
    )
    for far_x, x in ((False, outer.left), (True, outer.right - side)):
        picture.blit(pygame.transform.flip(left, far_x, False), (x, outer.top + side))
        for far_y, y in ((False, outer.top), (True, outer.bottom - side)):
            picture.blit(pygame.transform.flip(corner, far_x, far_y), (x, y))
            if far_x:
                picture.blit(pygame.transform.flip(top, False, far_y), (outer.left + side, y))
