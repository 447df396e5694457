"""Drawing in layout units, sharp at any window size."""

from functools import lru_cache
from typing import Literal

import pygame

from game.ui import art, felt, layout, text, theme
from game.ui.box import Box, Point
from game.ui.theme import Style

Align = Literal["left", "centre", "right"]
SMALL_PANEL = 12_000  # square units: buttons and key caps, which are worth keeping as pictures


class Canvas:
    def __init__(self, surface: pygame.Surface, density: float) -> None:
        self.use(surface, density)

    def use(self, surface: pygame.Surface, density: float) -> None:
        self.surface = surface
        self.pixels = width, height = surface.get_size()
        self.scale = density * layout.scale_for(width / density, height / density)
        self.size = (max(800, width / self.scale), max(600, height / self.scale))
        self.frame = layout.frame(self.size)

    def rect(self, box: Box) -> pygame.Rect:
        (x, y, w, h), scale = box, self.scale
        return pygame.Rect(
            round(x * scale), round(y * scale), round(w * scale) or 1, round(h * scale) or 1
        )

    def point(self, pixel: Point) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def blit(self, picture: pygame.Surface, at: tuple[int, int] | pygame.Rect) -> None:
        self.surface.blit(picture, at, special_flags=pygame.BLEND_ALPHA_SDL2)

    def centred(self, picture: pygame.Surface, box: Box) -> None:
        self.blit(picture, picture.get_rect(center=self.rect(box).center))

    def drawing(self, body: str, box: Box) -> None:
        self.centred(art.drawing(body, self.px(min(box.w, box.h))), box)

    def table(self) -> None:
        x, y, w, h = self.rect(self.frame.felt)
        self.surface.blit(felt.table(self.pixels, (x, y, w, h), self.scale), (0, 0))

    def dim(self) -> None:
        strip = pygame.Surface((self.pixels[0], 32), pygame.SRCALPHA)
        strip.fill((0, 0, 0, 165))
        for y in range(0, self.pixels[1], 32):
            self.blit(strip, (0, y))

    def fill(self, box: Box, colour: str) -> None:
        self.surface.fill(colour, self.rect(box))

    def panel(
        self, box: Box, colour: str, edge: str = "", radius: float = 9, line: float = 1
    ) -> None:
        rect, corner, edge_width = self.rect(box), self.px(radius), self.px(line) if edge else 0
        if box.w * box.h < SMALL_PANEL:
            self.blit(_small_panel(rect.size, colour, edge, corner, edge_width), rect)
        else:
            _panel(self.surface, rect, colour, edge, corner, edge_width)

    def width(self, line: str, style: Style) -> float:
        return text.width(line, self.px(style.size), style.weight) / self.scale

    def text(
        self, line: str, box: Box, style: Style, colour: str = theme.CREAM, align: Align = "centre"
    ) -> None:
        """One line, centred up and down, and shortened if it would leave the box."""
        rect, pixels = self.rect(box), self.px(style.size)
        line = text.shorten(line, rect.w + 1, pixels, style.weight)
        picture = text.render(line, pixels, style.weight, colour)
        at = picture.get_rect(center=rect.center)
        if align != "centre":
            at.x = rect.x if align == "left" else rect.right - at.w
        self.blit(picture, at)

    def lines(self, words: str, box: Box, style: Style) -> tuple[str, ...]:
        most = max(1, int(box.h / style.leading))
        return text.wrap(words, self.px(box.w), self.px(style.size), style.weight, most)

    def paragraph(
        self, words: str, box: Box, style: Style, colour: str = theme.CREAM, align: Align = "left"
    ) -> float:
        """Returns the height that it took."""
        lines = self.lines(words, box, style)
        for n, line in enumerate(lines):
            self.text(line, box.row(n * style.leading, style.leading), style, colour, align)
        return len(lines) * style.leading

    def card(
        self, picture: art.CardArt, box: Box, shadow: bool = True, moving: bool = False
    ) -> None:
        rect = self.rect(box)
        if shadow:
            reach = 2 * art.SHADOW_REACH
            around = rect.inflate(round(rect.w * reach / layout.CARD_SHAPE), round(rect.h * reach))
            self.blit(art.shadow(around.size, moving), around)
        self.blit(picture.at(rect.size, moving), rect)

    @property
    def card_pixels(self) -> int:
        return self.px(layout.card_height(self.size))


@lru_cache(maxsize=64)
def _small_panel(
    size: tuple[int, int], colour: str, edge: str, radius: int, line: int
) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    _panel(picture, picture.get_rect(), colour, edge, radius, line)
    return picture


def _panel(
    surface: pygame.Surface, rect: pygame.Rect, colour: str, edge: str, radius: int, line: int
) -> None:
    if edge:
        _rounded(surface, rect, edge, radius)
    _rounded(surface, rect.inflate(-2 * line, -2 * line), colour, radius - line)


def _rounded(surface: pygame.Surface, rect: pygame.Rect, colour: str, radius: int) -> None:
    """pygame's own rounded corners are jagged, so these are the quarters of a smooth disc."""
    radius = max(0, min(radius, rect.w // 2, rect.h // 2))
    disc = art.drawing(f'<circle r="50" fill="{colour}"/>', 2 * radius)
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(disc, (x, y), (from_x, from_y, radius, radius))
        surface.fill(colour, (x, rect.y + radius, radius, rect.h - 2 * radius))
    surface.fill(colour, rect.inflate(-2 * radius, 0))
