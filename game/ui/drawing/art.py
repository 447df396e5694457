"""Pictures are rasterised from SVG at the size at which they are shown."""

import io
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.rules.card import Card
from game.storage.folders import SPRITES
from game.ui.drawing import theme
from game.ui.drawing.frame import CARD_SHAPE
from game.ui.drawing.theme import Look

SHADOW_REACH = 0.08  # A shadow reaches this share of a card's height beyond each side.
FAN_SHAPE = 1.7  # This is the width of a fan of cards divided by its height.
Pixels = tuple[int, int]


def rasterise(body: str, size: Pixels, view: str) -> pygame.Surface:
    """Returns a picture of the SVG elements in `body`.

    `view` is the part that fills the picture, given as "left top width height".
    """
    # A transform stands in for a viewBox, which the SDL in pygame's Windows wheel cannot read.
    width, height = max(1, size[0]), max(1, size[1])
    x, y, across, down = map(float, view.split())
    fit = f"scale({width / across:f} {height / down:f}) translate({-x:f} {-y:f})"
    svg = f'<svg width="{width}" height="{height}"><g transform="{fit}">{body}</g></svg>'
    picture = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    # This pixel format blits fastest.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=96)
def drawing(body: str, pixels: int) -> pygame.Surface:
    """Returns a square picture of the SVG `body`, whose coordinates run from -50 to 50."""
    return rasterise(body, (pixels, pixels), "-50 -50 100 100")


class Face(NamedTuple):
    """A face is one side of a card: a file in sprites/, drawn with `new_ink` in place of `ink`."""

    sprite: str
    ink: str = ""
    new_ink: str = ""


def face(card: Card | None, look: Look) -> Face:
    """Returns the face that shows `card` in the player's `look`, or the back if `card` is None."""
    if card is None:
        return Face(f"back_{look.back if look.back in theme.BACKS else next(iter(theme.BACKS))}")
    sprite = f"{'large/' if look.large_print else ''}{card.rank.name}_of_{card.suit.name}".lower()
    return Face(sprite, ink(card, False), ink(card, look.four_colours))


def ink(card: Card, four_colours: bool) -> str:
    return theme.SUIT_INKS[four_colours][card.suit - 1]


def _svg(side: Face) -> str:
    """Returns what is inside the sprite's <svg> element, with its ink replaced."""
    source = (SPRITES / f"{side.sprite}.svg").read_text(encoding="utf-8")
    body = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    return body.replace(side.ink, side.new_ink)


def icon() -> pygame.Surface:
    return rasterise(_svg(Face("icon")), (64, 64), "0 0 256 256")


def card_picture(side: Face, height: int) -> pygame.Surface:
    return rasterise(_svg(side), (round(height * CARD_SHAPE), height), "0 0 250 350")


def shrink(picture: pygame.Surface, size: Pixels) -> pygame.Surface:
    small, lift = pygame.transform.smoothscale(picture, size), pygame.Surface(size, pygame.SRCALPHA)
    # Smooth scaling rounds down, which would let the card below show through.
    lift.fill((3, 3, 3, 6))
    small.blit(lift, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return small


def _shade() -> str:
    """Returns the SVG of a card's soft shadow, as a few faint layers, since SDL has no blur."""
    return "".join(
        f'<rect x="{-n}" y="{7 - n}" width="{250 + 2 * n}" height="{350 + 2 * n}" '
        f'rx="{16 + n}" fill-opacity=".042"/>'
        for n in range(-2, 16, 2)
    )


@lru_cache(maxsize=1)
def small_shadow() -> pygame.Surface:
    picture = rasterise(_shade(), (102, 135), "-28 -28 306 406")
    # The card hides the middle, which is quicker to draw when it is clear.
    picture.fill(0, picture.get_rect().inflate(-28, -28))
    return picture


def _rim(colour: str, opacity: float, width: float, shade: float = 0) -> str:
    return (
        f'<rect x="2" y="2" width="246" height="346" rx="16" fill-opacity="{shade}" '
        f'stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width}"/>'
    )


def outline(size: Pixels, colour: str) -> pygame.Surface:
    """Returns the outline that marks a card's place on the cloth."""
    return rasterise(_rim(colour, 0.3, 3, shade=0.08), size, "0 0 250 350")


def pip(side: Face, pixels: int) -> pygame.Surface:
    """Returns the large suit sign of a large-print card, with the card's paper behind it."""
    return rasterise(_svg(side), (pixels, pixels), "79 177 162 162")


def veil(size: Pixels) -> pygame.Surface:
    return rasterise(
        '<rect width="250" height="350" rx="16" fill-opacity=".28"/>', size, "0 0 250 350"
    )


def fan(sides: tuple[Face, ...], height: int) -> pygame.Surface:
    """Returns a fan of up to four cards. They are rotated in the SVG, so their edges stay sharp."""
    shadow = f'<g transform="translate(0 4)">{_rim("#000", 0.22, 12)}</g>'
    body = "".join(
        f'<g transform="translate(0 820) rotate({13 * (n - (len(sides) - 1) / 2)}) '
        f'translate(-125 -820)">{shadow}{_svg(side)}</g>'
        for n, side in enumerate(sides)
    )
    return rasterise(body, (round(height * FAN_SHAPE), height), "-400 -25 800 470")


def arc(size: Pixels, scale: float, gap: float, colour: str) -> pygame.Surface:
    """Returns a curve that dips from one upper corner to the other, with a gap in its middle."""
    half, height = size[0] / scale / 2, size[1] / scale
    xs = [gap / 2 + (half - gap / 2) * n / 20 for n in range(21)]
    sides = (
        "L".join(f"{side * x:.1f} {height * (1 - (x / half) ** 2):.1f}" for x in xs)
        for side in (-1, 1)
    )
    line = f'fill="none" stroke="{colour}" stroke-width="2" stroke-opacity=".5"'
    body = f'<path d="M{"M".join(sides)}" {line}/>'
    return rasterise(body, size, f"{-half} 0 {2 * half} {height}")


def fan_chart(
    xs: tuple[float, ...],
    lines: tuple[tuple[float, ...], ...],
    span: tuple[float, float],
    size: Pixels,
    scale: float,
    colour: str,
) -> pygame.Surface:
    """Returns a graph of the middle one of five `lines`, shaded between each pair around it.

    `xs` run from 0 to 1, and `span` holds the values at the bottom and the top.
    """
    (low, high), width, height = span, size[0] / scale, size[1] / scale
    lowest, lower, middle, higher, highest = (
        [
            f"{x * width:.1f} {height * (high - y) / (high - low):.1f}"
            for x, y in zip(xs, line, strict=True)
        ]
        for line in lines
    )
    body = "".join(
        f'<path d="M{"L".join(under + over[::-1])}Z" fill="{colour}" fill-opacity="{opacity}"/>'
        for under, over, opacity in ((lowest, highest, 0.16), (lower, higher, 0.32))
    )
    body += f'<path d="M{"L".join(middle)}" fill="none" stroke="{colour}" stroke-width="2.5"/>'
    return rasterise(body, size, f"0 0 {max(1, width)} {max(1, height)}")


def graph(
    points: tuple[float, ...], span: tuple[float, float], size: Pixels, scale: float, colour: str
) -> pygame.Surface:
    """Returns a line graph of `points`, shaded to zero, with a margin of 5 layout units.

    `span` holds the values at the bottom and the top, and `scale` is the pixels per unit.
    """
    (low, high), width, height = span, size[0] / scale - 10, size[1] / scale - 10
    zero, *ys = (height * (high - point) / (high - low) for point in (0, *points))
    xs = [width * n / max(1, len(points) - 1) for n in range(len(points))]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in zip(xs, ys, strict=True))
    dots = list(zip(xs, ys, strict=True))[0 if len(points) <= 30 else -1 :]
    body = (
        f'<path d="{path}V{zero:.1f}H0Z" fill="{colour}" fill-opacity=".14"/>'
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2" stroke-linejoin="round"/>'
        + "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{colour}"/>' for x, y in dots)
    )
    return rasterise(body, size, f"-5 -5 {max(1, width + 10)} {max(1, height + 10)}")
