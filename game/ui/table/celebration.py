"""For a solved puzzle or a perfect drill: sparks, a wave through the cards, the stars in turn."""

import math

from game.storage.progress import Stars
from game.storage.settings import Settings
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.table.timeline import ease
from game.ui.widgets import Page
from game.wording import puzzles

WAVE, HOP, FIRST_STAR, NEXT_STAR, POP, LASTS = 0.7, 0.45, 0.2, 0.22, 0.35, 2.2  # seconds
SPARKS, STAR = 44, 36


class Celebration:
    def __init__(self) -> None:
        self._now = 0.0

    def update(self, dt: float, settings: Settings) -> bool:
        moving = self._now < LASTS
        self._now += dt if settings.motion else LASTS
        return moving

    def lift(self, along: float) -> float:
        """From 0 to 1, for a card that far along the winning ones."""
        share = (self._now - along * WAVE) / HOP
        return math.sin(math.pi * share) if 0 < share < 1 else 0.0

    def add_named_stars(self, page: Page, box: Box, earned: Stars) -> None:
        widths = [
            page.width(puzzles.star(star, star in earned), theme.SMALL_BOLD) + STAR + 6
            for star in Stars
        ]
        for n, (star, place) in enumerate(zip(Stars, box.spread(widths, 22), strict=True)):
            share = (self._now - FIRST_STAR - n * NEXT_STAR) / POP
            sign, won = place.column(0, STAR).sized(STAR, STAR), star in earned
            if share <= 0:
                page.say(puzzles.star(star, won), place)
                continue
            size = STAR + 2 * round(12 * math.sin(math.pi * min(1, share))) * won
            page.shape(shapes.STAR if won else shapes.EMPTY_STAR, sign.sized(size, size), Ink.BRASS)
            style = theme.SMALL_BOLD if won else theme.NOTE
            page.text(puzzles.star(star, won), place.cut(left=STAR + 6), style)

    def add_sparks(self, page: Page, room: Box) -> None:
        """They are thrown up from the middle, and fall."""
        for n in range(SPARKS):
            share = (self._now - 0.1 - n % 11 * 0.06) / 1.4
            if 0 < share < 1:
                across, power = n * 0.618 % 1 - 0.5, 0.45 + n * 0.377 % 0.5
                x = room.cx + across * (room.w - 40) * ease(share)
                y = room.bottom - 20 - (room.h - 40) * power * 4 * share * (1 - share)
                size = 4 * round((4 + n % 3 * 1.5) * math.sin(math.pi * share))
                sign = shapes.STAR if n % 4 == 0 else shapes.SPARK
                ink = Ink.CREAM if n % 3 == 0 else Ink.BRASS_LIGHT
                page.shape(sign, Box.around(x, y, size, size), ink)
