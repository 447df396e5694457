"""Pictures, rasterised from SVG at the size at which they are shown."""

import io
from functools import lru_cache

import pygame

from game.rules.card import Card, Suit
from game.session.background import lane
from game.storage.folders import SPRITES
from game.ui import theme
from game.ui.layout import CARD_SHAPE

BLACK_INK, RED_INK = "#17171f", "#c8202f"
FOUR_COLOURS = {Suit.CLUBS: "#11723a", Suit.DIAMONDS: "#1656b8"}
SHADOW_REACH = 0.08  # of a card's height, on every side


def rasterise(body: str, size: tuple[int, int], view: str) -> pygame.Surface:
    """`view` is the part of `body` that fills the picture: left, top, width and height."""
    # Not a viewBox: the SDL in pygame's Windows wheel cannot read one.
    width, height = max(1, size[0]), max(1, size[1])
    x, y, across, down = map(float, view.split())
    fit = f"scale({width / across:f} {height / down:f}) translate({-x:f} {-y:f})"
    svg = f'<svg width="{width}" height="{height}"><g transform="{fit}">{body}</g></svg>'
    loaded = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))  # the fast format for blits


@lru_cache(maxsize=96)
def drawing(body: str, pixels: int) -> pygame.Surface:
    """A small square picture whose coordinates run from -50 to 50."""
    return rasterise(body, (pixels, pixels), "-50 -50 100 100")


def ink(card: Card, four_colours: bool) -> str:
    usual = BLACK_INK if card.suit in (Suit.SPADES, Suit.CLUBS) else RED_INK
    return FOUR_COLOURS.get(card.suit, usual) if four_colours else usual


def _inside(name: str) -> str:
    """What is inside a sprite's <svg> element."""
    source = (SPRITES / f"{name}.svg").read_text(encoding="utf-8")
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]


def _sprite(card: Card | None, four_colours: bool) -> str:
    """None is the back."""
    if card is None:
        return _inside("back")
    face = _inside(card.name.lower().replace(" ", "_"))
    return face.replace(ink(card, False), ink(card, four_colours))


def icon() -> pygame.Surface:
    return rasterise(_inside("icon"), (64, 64), "0 0 256 256")


def card_picture(card: Card | None, height: int, four_colours: bool) -> pygame.Surface:
    return rasterise(
        _sprite(card, four_colours), (round(height * CARD_SHAPE), height), "0 0 250 350"
    )


class CardArt:
    """One card's picture. It is rasterised on another thread while the card slides face down."""

    def __init__(self, card: Card | None, height: int, four_colours: bool) -> None:
        self.made_for = (height, four_colours)
        self._full = lane("art").submit(card_picture, card, height, four_colours)
        self._scaled: dict[tuple[int, int], pygame.Surface] = {}

    def at(self, size: tuple[int, int], moving: bool) -> pygame.Surface:
        full = self._full.result()
        if size == full.get_size():
            return full
        if size not in self._scaled:
            if moving:  # too fast for the eye to see that this is rough
                return pygame.transform.scale(full, size)
            # Two sizes are kept: the back shows on the stack and as the hole card.
            self._scaled = dict([*list(self._scaled.items())[-1:], (size, _shrink(full, size))])
        return self._scaled[size]


def _shrink(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    small, lift = pygame.transform.smoothscale(picture, size), pygame.Surface(size, pygame.SRCALPHA)
    lift.fill((3, 3, 3, 6))  # smoothscale rounds down, which would let the card below show through
    small.blit(lift, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return small


@lru_cache(maxsize=1)
def back(height: int) -> CardArt:
    return CardArt(None, height, False)


def _shade(layers: int, opacity: float) -> str:
    """The loader has no blur, so a soft shadow is a few faint layers."""
    return "".join(
        f'<rect x="{-n}" y="{7 - n}" width="{250 + 2 * n}" height="{350 + 2 * n}" '
        f'rx="{16 + n}" fill-opacity="{opacity}"/>'
        for n in range(-2, 16, 18 // layers)
    )


@lru_cache(maxsize=1)
def _small_shadow() -> pygame.Surface:
    picture = rasterise(_shade(9, 0.042), (102, 135), "-28 -28 306 406")
    picture.fill(0, picture.get_rect().inflate(-28, -28))  # under the card, and quicker clear
    return picture


@lru_cache(maxsize=4)
def _smooth_shadow(size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(_small_shadow(), size)


def shadow(size: tuple[int, int], moving: bool) -> pygame.Surface:
    return pygame.transform.scale(_small_shadow(), size) if moving else _smooth_shadow(size)


@lru_cache(maxsize=1)
def outline(size: tuple[int, int]) -> pygame.Surface:
    """A place for a card, marked on the cloth."""
    mark = (
        '<rect x="2" y="2" width="246" height="346" rx="16" fill-opacity=".1" '
        f'stroke="{theme.BRASS}" stroke-opacity=".4" stroke-width="3"/>'
    )
    return rasterise(mark, size, "0 0 250 350")


def title_fan(size: tuple[int, int], four_colours: bool) -> pygame.Surface:
    """Turned in the SVG, where the edges stay sharp. Its shape is 2 to 1."""
    cards = (Card(3, 11), Card(2, 12), Card(4, 13), Card())
    body = "".join(
        f'<g transform="translate(0 820) rotate({turn}) translate(-125 -820)">'
        f"{_shade(6, 0.06)}{_sprite(card, four_colours)}</g>"
        for card, turn in zip(cards, (-19.5, -6.5, 6.5, 19.5), strict=True)
    )
    return rasterise(body, size, "-470 -25 940 470")


def chip(value: int) -> str:
    spots = "".join(
        f'<rect x="-7" y="-47" width="14" height="11" rx="2" fill="{theme.CREAM}" '
        f'transform="rotate({turn})"/>'
        for turn in range(0, 360, 45)
    )
    return (
        f'<circle r="49.5" fill-opacity=".55"/><circle r="47.5" fill="{theme.CHIPS[value]}"/>'
        f"{spots}"
        f'<circle r="34" fill="none" stroke="{theme.CREAM}" stroke-opacity=".55" stroke-width="2"/>'
    )


def pile(values: list[int]) -> str:
    """Chips in a stack, seen from the side. The first is at the bottom."""
    layers = []
    for n, value in enumerate(values):
        y = 5 * len(values) - 10 * n - 10
        layers.append(
            f'<path d="M-45 {y}v10a45 21 0 0 0 90 0v-10Z" fill="{theme.CHIPS[value]}" '
            'stroke="#000" stroke-opacity=".6" stroke-width="2"/>'
            f'<path d="M-45 {y + 5}a45 21 0 0 0 90 0" fill="none" stroke="{theme.CREAM}" '
            f'stroke-width="6" stroke-dasharray="0 {4 + n % 2 * 9} 9 8"/>'
            f'<g transform="translate(0 {y}) scale(.92 .44)">{chip(value)}</g>'
        )
    return "".join(layers)


def stroke(path: str, colour: str, width: float = 14) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def ring(colour: str, width: float) -> str:
    return f'<circle r="{49 - width / 2}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


@lru_cache(maxsize=1)
def chart(
    points: tuple[int, ...], span: tuple[int, int], size: tuple[int, int], scale: float
) -> pygame.Surface:
    """A line through `points`, shaded to zero, with a margin of 5 units."""
    (low, high), width, height = span, size[0] / scale - 10, size[1] / scale - 10
    zero, *ys = (height * (high - point) / (high - low) for point in (0, *points))
    xs = [width * n / max(1, len(points) - 1) for n in range(len(points))]
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in zip(xs, ys, strict=True))
    dots = list(zip(xs, ys, strict=True))[0 if len(points) <= 30 else -1 :]
    body = (
        f'<path d="{path}V{zero}Z" fill="{theme.BRASS}" fill-opacity=".14"/>'
        + stroke(path, theme.BRASS, 2)
        + "".join(f'<circle cx="{x}" cy="{y}" r="3" fill="{theme.BRASS_LIGHT}"/>' for x, y in dots)
    )
    return rasterise(body, size, f"-5 -5 {width + 10} {height + 10}")
