"""The canvas takes sizes in layout units, and paints sharply at any window size."""

from collections.abc import Callable

import pygame

from game.ui.drawing import art, felt, shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.frame import CARD_SHAPE, frame, scale_for
from game.ui.drawing.pictures import Pictures
from game.ui.drawing.theme import Look

Scaler = Callable[[pygame.Surface, art.Pixels], pygame.Surface]


class Canvas:
    def __init__(self, surface: pygame.Surface, density: float = 1) -> None:
        self.look = Look()
        self.pictures = Pictures()
        self.use(surface, density)

    def use(self, surface: pygame.Surface, density: float) -> None:
        self.surface, self.density = surface, density
        self.pixels = width, height = surface.get_size()
        self.scale = density * scale_for(width / density, height / density)
        self.size = (max(800, width / self.scale), max(600, height / self.scale))
        self.frame = frame(self.size)

    def rect(self, box: Box) -> pygame.Rect:
        (x, y, w, h), scale = box, self.scale
        return pygame.Rect(
            round(x * scale), round(y * scale), round(w * scale) or 1, round(h * scale) or 1
        )

    def from_mouse(self, point: Point) -> Point:
        return point[0] * self.density / self.scale, point[1] * self.density / self.scale

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def blit(self, picture: pygame.Surface, at: tuple[int, int] | pygame.Rect) -> None:
        self.surface.blit(picture, at, special_flags=pygame.BLEND_ALPHA_SDL2)

    def centred(self, picture: pygame.Surface, box: Box) -> None:
        self.blit(picture, picture.get_rect(center=self.rect(box).center))

    def shape(self, body: str, box: Box, ink: str) -> None:
        coloured = body.replace("INK", self.look.colour(ink)) if ink else body
        self.centred(art.drawing(coloured, self.px(min(box.w, box.h))), box)

    def table(self) -> None:
        felt.paint(self.surface, self.rect(self.frame.felt), self.scale, self.look)

    def dim(self) -> None:
        # A strip is blitted, because a fill that multiplies is far slower.
        strip = pygame.Surface((self.pixels[0], 32))
        strip.fill((90, 90, 90))
        for y in range(0, self.pixels[1], 32):
            self.surface.blit(strip, (0, y), special_flags=pygame.BLEND_RGB_MULT)

    def fill(self, box: Box, ink: str) -> None:
        self.surface.fill(self.look.colour(ink), self.rect(box))

    def panel(self, box: Box, ink: str, edge: str, radius: float, line: float) -> None:
        rect, corner, edge_width = self.rect(box), self.px(radius), self.px(line) if edge else 0
        if edge:
            self._rounded(rect, edge, corner)
        self._rounded(rect.inflate(-2 * edge_width, -2 * edge_width), ink, corner - edge_width)

    def _rounded(self, rect: pygame.Rect, ink: str, radius: int) -> None:
        """Fills a rounded rectangle. Its corners are quarters of a disc, as pygame's are jagged."""
        surface, colour = self.surface, self.look.colour(ink)
        radius = max(0, min(radius, rect.w // 2, rect.h // 2))
        disc = art.drawing(shapes.disc(colour), 2 * radius)
        for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
                surface.blit(disc, (x, y), (from_x, from_y, radius, radius))
            surface.fill(colour, (x, rect.y + radius, radius, rect.h - 2 * radius))
        surface.fill(colour, rect.inflate(-2 * radius, 0))

    def card(self, side: art.Face, box: Box, tallest: float, shadow: bool, moving: bool) -> None:
        rect, picture = self.rect(box), self.pictures.get(art.card_picture, side, self.px(tallest))
        if shadow:
            reach, smooth = 2 * art.SHADOW_REACH, pygame.transform.smoothscale
            around = rect.inflate(round(rect.w * reach / CARD_SHAPE), round(rect.h * reach))
            self.blit(self._fitted(art.small_shadow(), around.size, moving, smooth), around)
        if abs(picture.get_width() - rect.w) > 1 or picture.get_height() != rect.h:
            picture = self._fitted(picture, rect.size, moving, art.shrink)
        self.blit(picture, rect)

    def _fitted(
        self, picture: pygame.Surface, size: art.Pixels, moving: bool, smoothly: Scaler
    ) -> pygame.Surface:
        if moving:  # The card moves too fast for the eye to see that this scaling is rough.
            return pygame.transform.scale(picture, size)
        return self.pictures.get(smoothly, picture, size)
