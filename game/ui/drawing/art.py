"""Pictures, rasterised from SVG at the size at which they are shown."""

import io
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.rules.card import Card
from game.storage.folders import SPRITES
from game.ui.drawing import theme
from game.ui.drawing.frame import CARD_SHAPE
from game.ui.drawing.theme import Look

SHADOW_REACH = 0.08  # of a card's height, on every side
FAN_SHAPE = 1.7  # its width over its height
Pixels = tuple[int, int]


def rasterise(body: str, size: Pixels, view: str) -> pygame.Surface:
    """`view` is the part of `body` that fills the picture: left, top, width and height."""
    # Not a viewBox: the SDL in pygame's Windows wheel cannot read one.
    width, height = max(1, size[0]), max(1, size[1])
    x, y, across, down = map(float, view.split())
    fit = f"scale({width / across:f} {height / down:f}) translate({-x:f} {-y:f})"
    svg = f'<svg width="{width}" height="{height}"><g transform="{fit}">{body}</g></svg>'
    picture = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))  # the form that blits fastest


@lru_cache(maxsize=96)
def drawing(body: str, pixels: int) -> pygame.Surface:
    """A small square picture whose coordinates run from -50 to 50."""
    return rasterise(body, (pixels, pixels), "-50 -50 100 100")


class Face(NamedTuple):
    """One side of a card: its file in sprites/, and a change of ink."""

    sprite: str
    ink: str = ""
    new_ink: str = ""


def face(card: Card | None, look: Look) -> Face:
    """None is the back."""
    if card is None:
        return Face(f"back_{look.back if look.back in theme.BACKS else next(iter(theme.BACKS))}")
    sprite = f"{'large/' if look.large_print else ''}{card.rank.name}_of_{card.suit.name}".lower()
    return Face(sprite, ink(card, False), ink(card, look.four_colours))


def ink(card: Card, four_colours: bool) -> str:
    return theme.SUIT_INKS[four_colours][card.suit - 1]


def _svg(side: Face) -> str:
    """What is inside the sprite's <svg> element."""
    source = (SPRITES / f"{side.sprite}.svg").read_text(encoding="utf-8")
    body = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    return body.replace(side.ink, side.new_ink)


def icon() -> pygame.Surface:
    return rasterise(_svg(Face("icon")), (64, 64), "0 0 256 256")


def card_picture(side: Face, height: int) -> pygame.Surface:
    return rasterise(_svg(side), (round(height * CARD_SHAPE), height), "0 0 250 350")


def shrink(picture: pygame.Surface, size: Pixels) -> pygame.Surface:
    small, lift = pygame.transform.smoothscale(picture, size), pygame.Surface(size, pygame.SRCALPHA)
    lift.fill((3, 3, 3, 6))  # smoothscale rounds down, which would let the card below show through
    small.blit(lift, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return small


def _shade() -> str:
    """The loader has no blur, so a soft shadow is a few faint layers."""
    return "".join(
        f'<rect x="{-n}" y="{7 - n}" width="{250 + 2 * n}" height="{350 + 2 * n}" '
        f'rx="{16 + n}" fill-opacity=".042"/>'
        for n in range(-2, 16, 2)
    )


@lru_cache(maxsize=1)
def small_shadow() -> pygame.Surface:
    picture = rasterise(_shade(), (102, 135), "-28 -28 306 406")
    picture.fill(0, picture.get_rect().inflate(-28, -28))  # under the card, and quicker clear
    return picture


def _rim(colour: str, opacity: float, width: float, shade: float = 0) -> str:
    return (
        f'<rect x="2" y="2" width="246" height="346" rx="16" fill-opacity="{shade}" '
        f'stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{width}"/>'
    )


def outline(size: Pixels, colour: str) -> pygame.Surface:
    """A place for a card, marked on the cloth."""
    return rasterise(_rim(colour, 0.3, 3, shade=0.08), size, "0 0 250 350")


def pip(side: Face, pixels: int) -> pygame.Surface:
    """The large suit sign of a large-print card, on its paper."""
    return rasterise(_svg(side), (pixels, pixels), "79 177 162 162")


def veil(size: Pixels) -> pygame.Surface:
    return rasterise(
        '<rect width="250" height="350" rx="16" fill-opacity=".28"/>', size, "0 0 250 350"
    )


def fan(sides: tuple[Face, ...], height: int) -> pygame.Surface:
    """Up to four cards, turned in the SVG, where the edges stay sharp."""
    shadow = f'<g transform="translate(0 4)">{_rim("#000", 0.22, 12)}</g>'
    body = "".join(
        f'<g transform="translate(0 820) rotate({13 * (n - (len(sides) - 1) / 2)}) '
        f'translate(-125 -820)">{shadow}{_svg(side)}</g>'
        for n, side in enumerate(sides)
    )
    return rasterise(body, (round(height * FAN_SHAPE), height), "-400 -25 800 470")


def arc(size: Pixels, scale: float, gap: float, colour: str) -> pygame.Surface:
    """Draws a line from one upper corner down and up to the other, with a gap in its middle."""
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
    """Draws the middle one of five lines, and shades between each pair around it."""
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
    """A line through `points`, shaded to zero, with a margin of 5 units."""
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
