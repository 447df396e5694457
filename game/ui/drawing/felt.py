"""The table itself: lit felt with a fine grain, inside a wooden rail."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, product
from random import Random

import pygame

from game.ui.drawing import text, theme
from game.ui.drawing.art import rasterise
from game.ui.drawing.theme import INKS, Ink, Look

CORNER = 56  # units of the rail's corner piece
RAIL = 9  # of which this much lies outside the felt
ARC_RADIUS = 2800
TILE = 104  # units of the repeating weave
# An ogee lattice with a flower in each cell, a shade lighter than the cloth.
_FLOWER = (
    "M{} {}c9-7 7-14 0-22c-7 8-9 15 0 22c9 7 7 14 0 22c-7-8-9-15 0-22"
    + "c5 7 11 5 16 0c-5-5-11-7-16 0c-5 7-11 5-16 0c5-5 11-7 16 0Z"
)
DAMASK = (
    '<g fill="WEAVE" stroke="WEAVE" opacity=".04"><path fill="none" stroke-width="1.6" '
    'd="M50 0C50 25 0 25 0 50S50 75 50 100C50 75 100 75 100 50S50 25 50 0"/><path stroke="none" d="'
    + "".join(_FLOWER.format(*at) for at in ((50, 50), (0, 0), (100, 0), (0, 100), (100, 100)))
    + '"/></g>'
)


@lru_cache(maxsize=1)
def table(
    size: tuple[int, int], felt: tuple[int, int, int, int], scale: float, look: Look
) -> pygame.Surface:
    picture = pygame.Surface(size)
    _lay_cloth(picture, scale, look)  # all over: smoothscale cannot draw into part of a surface
    (width, height), area, rail = size, pygame.Rect(felt), round(RAIL * scale)
    picture.fill(INKS[Ink.RAIL], (0, 0, width, area.top))
    picture.fill(INKS[Ink.RAIL], (0, area.bottom, width, height))
    picture.fill(INKS[Ink.RAIL], (0, 0, area.left, height))
    picture.fill(INKS[Ink.RAIL], (area.right, 0, width, height))
    _fit_rail(picture, area.inflate(2 * rail, 2 * rail), scale)
    return picture


def _lay_cloth(cloth: pygame.Surface, scale: float, look: Look) -> None:
    light = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="46" r="68">'
        f'<stop offset=".12" stop-color="{look.colour(Ink.FELT)}"/>'
        f'<stop offset=".55" stop-color="{look.colour(Ink.FELT_MIDDLE)}"/>'
        f'<stop offset="1" stop-color="{look.colour(Ink.FELT_EDGE)}"/></radialGradient>'
        '<rect x="-9" y="-9" width="118" height="118" fill="url(#g)"/>'
    )
    lit = rasterise(light, (96, 64), "0 0 100 100").convert(cloth)
    pygame.transform.smoothscale(lit, cloth.get_size(), cloth)
    side = round(TILE * scale)
    grain = pygame.image.frombytes(Random(21).randbytes(side * side), (side, side), "P")
    thread = pygame.Color(look.colour(Ink.WEAVE))[:3]
    grain.set_palette([tuple(n * (90 + part) // 9000 for part in thread) for n in range(256)])
    weave = grain.convert(cloth)
    damask = DAMASK.replace("WEAVE", look.colour(Ink.WEAVE))
    weave.blit(rasterise(damask, (side, side), "0 0 100 100"), (0, 0))
    for x in range(cloth.get_width() // 2 % side - side, cloth.get_width(), side):
        for y in range(0, cloth.get_height(), side):
            cloth.blit(weave, (x, y), special_flags=pygame.BLEND_RGB_ADD)


def _fit_rail(picture: pygame.Surface, outer: pygame.Rect, scale: float) -> None:
    """Draws one corner, mirrors it, and stretches its ends along the sides."""

    def band(inset: float, width: float, colour: str, opacity: float = 1) -> str:
        r = 44 - inset
        return (
            f'<path d="M{inset} 99V44A{r} {r} 0 0 1 44 {inset}H99" fill="none" stroke="{colour}" '
            f'stroke-width="{width}" stroke-opacity="{opacity}"/>'
        )

    shade = "".join(band(RAIL, width, "#000", 0.045) for width in range(4, 26, 3))
    rail = band(-10, 24, INKS[Ink.RAIL]) + band(4.8, 8.4, INKS[Ink.WOOD])
    rail += "".join(band(4, width, INKS[Ink.WOOD_LIGHT], 0.25) for width in (1, 2.5, 4, 5.5))
    side = min(round(CORNER * scale), outer.w // 2, outer.h // 2)
    body = shade + rail + band(RAIL, 1.4, INKS[Ink.BRASS_DARK])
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


def lettering(motto: tuple[str, str], width: int, scale: float) -> Callable[[], pygame.Surface]:
    """The table's rule along an arc, as on a casino's cloth.

    Fonts belong to the main thread, so this sets the letters and returns the slower rest as a job.
    """
    # Turned letters blur and land on whole pixels, so this works large and shrinks the result.
    zoom = 3 if scale < 1.2 else 2 if scale < 2.2 else 1
    unit, middle, size = zoom * scale, zoom * width / 2, (width, round(50 * scale))
    letters: list[tuple[pygame.Surface, float, int]] = []
    for line, style, spacing, level in zip(
        motto, (theme.BOLD, theme.SMALL), (3, 0.3), (18, 39), strict=True
    ):
        natural = (
            text.width(line, round(style.size * unit), "Semibold") + len(line) * spacing * unit
        )
        squeeze = min(1, (2 * middle - 50 * unit) / natural)  # for a language that is long
        style, spacing = style._replace(size=int(style.size * squeeze)), spacing * squeeze
        row = [
            text.render(c, round(style.size * unit), "Semibold", INKS[Ink.BRASS]).copy()
            for c in line
        ]
        widths = [letter.get_width() - 1 + spacing * unit for letter in row]
        for letter, wide, end in zip(row, widths, accumulate(widths), strict=True):
            letters.append((letter, end - wide / 2 - sum(widths) / 2, level))

    def arc(x: float, level: float) -> tuple[int, int]:
        return round(middle + x), round(level * unit - x * x / (2 * ARC_RADIUS * unit))

    def job() -> pygame.Surface:
        picture = pygame.Surface((zoom * size[0], zoom * size[1]), pygame.SRCALPHA)
        picture.fill(f"{INKS[Ink.BRASS]}00")
        for letter, x, level in letters:
            turned = pygame.transform.rotozoom(letter, math.degrees(x / ARC_RADIUS / unit), 1)
            picture.blit(turned, turned.get_rect(center=arc(x, level)))
        start = 18 * unit - letters[0][1]
        for side, level in product((-1, 1), (16, 20)):  # pinstripes carry the arc on
            points = [arc(side * (start + (middle - start) * n / 8), level) for n in range(9)]
            pygame.draw.lines(picture, INKS[Ink.BRASS_DARK], False, points, round(unit))
        return pygame.transform.smoothscale(picture, size)

    return job
