"""The table is painted as lit felt with a fine grain, inside a wooden rail."""

import math
from functools import lru_cache
from itertools import accumulate, product
from operator import add
from random import Random

import pygame

from game.ui.drawing import text, theme
from game.ui.drawing.art import Pixels, rasterise
from game.ui.drawing.theme import INKS, Ink, Look

CORNER = 56  # The rail's corner piece is this many layout units square.
RAIL = 9  # The rail reaches this many units outside the felt.
ARC_RADIUS = 2800
TILE = 104  # The weave repeats after this many units.
LIT = 100  # This is the shade under the lamp. The darkest is 0, and the weave adds to both.
GRAIN = bytes(n // 14 for n in range(256))
# The pattern is a curved lattice with a flower in each cell, a shade lighter than the cloth.
_FLOWER = (
    "M{} {}c9-7 7-14 0-22c-7 8-9 15 0 22c9 7 7 14 0 22c-7-8-9-15 0-22"
    + "c5 7 11 5 16 0c-5-5-11-7-16 0c-5 7-11 5-16 0c5-5 11-7 16 0Z"
)
DAMASK = (
    '<g stroke="#000" opacity=".045"><path fill="none" stroke-width="1.6" '
    'd="M50 0C50 25 0 25 0 50S50 75 50 100C50 75 100 75 100 50S50 25 50 0"/><path stroke="none" d="'
    + "".join(_FLOWER.format(*at) for at in ((50, 50), (0, 0), (100, 0), (0, 100), (100, 100)))
    + '"/></g>'
)


def paint(surface: pygame.Surface, felt: pygame.Rect, scale: float, look: Look) -> None:
    width, height = surface.get_size()
    surface.blit(_cloth(felt.size, scale, look.colour(Ink.FELT_EDGE), look.colour(Ink.FELT)), felt)
    surface.fill(INKS[Ink.RAIL], (0, 0, width, felt.top))
    surface.fill(INKS[Ink.RAIL], (0, felt.bottom, width, height))
    surface.fill(INKS[Ink.RAIL], (0, felt.top, felt.left, felt.h))
    surface.fill(INKS[Ink.RAIL], (felt.right, felt.top, width, felt.h))
    for piece, at, part in _rail((*felt.topleft, *felt.size), scale):
        surface.blit(piece, at, part, pygame.BLEND_ALPHA_SDL2)


@lru_cache(maxsize=1)
def _cloth(size: Pixels, scale: float, dark: str, lit: str) -> pygame.Surface:
    """Returns the felt: a lamp's light from `dark` to `lit`, with the weave added tile by tile."""
    lamp = b"".join(_shade(dark, lit, _light(x / 16, y / 10)) for y in range(11) for x in range(17))
    small = pygame.image.frombuffer(lamp, (17, 11), "RGB").convert(pygame.Surface((1, 1), 0, 32))
    cloth, side = pygame.transform.smoothscale(small, size), round(TILE * scale)
    damask = pygame.image.tobytes(rasterise(DAMASK, (side, side), "0 0 100 100"), "RGBA")[3::4]
    grain = Random(21).randbytes(side * side).translate(GRAIN)
    weave = pygame.image.frombuffer(bytes(map(add, damask, grain)), (side, side), "P")
    lift = (pygame.Color(lit) - pygame.Color(dark))[:3]
    weave.set_palette([[part * shade // LIT for part in lift] for shade in range(LIT)])
    tile = weave.convert(cloth)
    for at in product(range(size[0] // 2 % side - side, size[0], side), range(0, size[1], side)):
        cloth.blit(tile, at, special_flags=pygame.BLEND_RGB_ADD)
    return cloth


def _shade(dark: str, lit: str, light: int) -> bytes:
    return bytes(pygame.Color(dark).lerp(lit, light / LIT)[:3])


def _light(x: float, y: float) -> int:
    """Returns the light, from 0 to LIT, that a lamp over the middle of the felt casts on a point.

    `x` and `y` run from 0 to 1 across the felt.
    """
    away = math.hypot(1.44 * (x - 0.5), 1.18 * (y - 0.46))
    return round(LIT * max(0, min(1, 1.1 - 0.87 * away, 1.37 - 1.37 * away)))


@lru_cache(maxsize=1)
def _rail(
    felt: tuple[int, int, int, int], scale: float
) -> list[tuple[pygame.Surface, Pixels, tuple[int, int, int, int]]]:
    """Returns the pieces of the rail, each as a picture, its position and the part of it to draw.

    One corner is mirrored to make all four, and its ends are repeated to make the sides.
    """
    outer = pygame.Rect(felt).inflate(2 * round(RAIL * scale), 2 * round(RAIL * scale))
    side = min(round(CORNER * scale), outer.w // 2, outer.h // 2)
    inner, corner, flip = outer.inflate(-2 * side, -2 * side), _corner(side), pygame.transform.flip
    top = pygame.transform.scale(corner.subsurface(side - 1, 0, 1, side), (side, side))
    left = pygame.transform.scale(corner.subsurface(0, side - 1, side, 1), (side, side))
    xs, ys = (outer.left, inner.right), (outer.top, inner.bottom)
    pieces = [
        (flip(corner, x > xs[0], y > ys[0]), (x, y), (0, 0, side, side)) for x, y in product(xs, ys)
    ]
    for x, piece in zip(xs, (left, flip(left, True, False)), strict=True):
        pieces += [(piece, (x, y), (0, 0, side, ys[1] - y)) for y in range(inner.top, ys[1], side)]
    for y, piece in zip(ys, (top, flip(top, False, True)), strict=True):
        pieces += [(piece, (x, y), (0, 0, xs[1] - x, side)) for x in range(inner.left, xs[1], side)]
    return pieces


def _corner(side: int) -> pygame.Surface:
    def band(inset: float, width: float, colour: str, opacity: float = 1) -> str:
        r = 44 - inset
        return (
            f'<path d="M{inset} 99V44A{r} {r} 0 0 1 44 {inset}H99" fill="none" stroke="{colour}" '
            f'stroke-width="{width}" stroke-opacity="{opacity}"/>'
        )

    shade = "".join(band(RAIL, width, "#000", 0.045) for width in range(4, 26, 3))
    rail = band(-10, 24, INKS[Ink.RAIL]) + band(4.8, 8.4, INKS[Ink.WOOD])
    rail += "".join(band(4, width, INKS[Ink.WOOD_LIGHT], 0.25) for width in (1, 2.5, 4, 5.5))
    body = shade + rail + band(RAIL, 1.4, INKS[Ink.BRASS_DARK])
    return rasterise(body, (side, side), f"0 0 {CORNER} {CORNER}")


@lru_cache(maxsize=1)
def lettering(motto: tuple[str, str], width: int, scale: float) -> pygame.Surface:
    """Returns the two lines of `motto` lettered along an arc, as on a casino's cloth.

    The picture is cached here, so that it outlasts the frames in which it is hidden.
    """
    # Rotated letters blur and land on whole pixels, so they are drawn large and then shrunk.
    zoom = math.ceil(2.2 / scale)
    unit, middle, size = zoom * scale, zoom * width / 2, (width, round(50 * scale))
    letters: list[tuple[pygame.Surface, float, int]] = []
    for line, style, spacing, level in zip(
        motto, (theme.BOLD, theme.SMALL), (3, 0.3), (18, 39), strict=True
    ):
        natural = (
            text.width(line, round(style.size * unit), "Semibold") + len(line) * spacing * unit
        )
        squeeze = min(1, (2 * middle - 50 * unit) / natural)  # A long translation is shrunk to fit.
        style, spacing = style._replace(size=int(style.size * squeeze)), spacing * squeeze
        pixels = round(style.size * unit)
        glyphs = {c: text.render(c, pixels, "Semibold", INKS[Ink.BRASS]) for c in set(line)}
        row = [glyphs[c] for c in line]
        widths = [letter.get_width() - 1 + spacing * unit for letter in row]
        for letter, wide, end in zip(row, widths, accumulate(widths), strict=True):
            letters.append((letter, end - wide / 2 - sum(widths) / 2, level))

    def arc(x: float, level: float) -> tuple[int, int]:
        return round(middle + x), round(level * unit - x * x / (2 * ARC_RADIUS * unit))

    picture = pygame.Surface((zoom * size[0], zoom * size[1]), pygame.SRCALPHA)
    picture.fill(f"{INKS[Ink.BRASS]}00")
    for letter, x, level in letters:
        turned = pygame.transform.rotozoom(letter, math.degrees(x / ARC_RADIUS / unit), 1)
        picture.blit(turned, turned.get_rect(center=arc(x, level)))
    start = 18 * unit - letters[0][1]
    for side, level in product((-1, 1), (16, 20)):  # Thin stripes continue the arc to each side.
        points = [arc(side * (start + (middle - start) * n / 8), level) for n in range(9)]
        pygame.draw.lines(picture, INKS[Ink.BRASS_DARK], False, points, round(unit))
    return pygame.transform.smoothscale(picture, size)
