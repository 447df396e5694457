"""A solved puzzle or a perfect drill earns sparks, a wave through the cards, and stars in turn."""

import math

from game.storage.puzzle_progress import MOST_STARS
from game.storage.settings import Settings
from game.ui.drawing import Box, Ink, shapes
from game.ui.table.timeline import ease
from game.ui.widgets import Page

# These times are in seconds.
WAVE, HOP, FIRST_STAR, NEXT_STAR, POP, LASTS = 0.7, 0.45, 0.2, 0.22, 0.35, 2.2
SPARKS, STAR = 44, 36


class Celebration:
    def __init__(self, over: bool = False) -> None:
        """Starts a celebration. If it is already `over`, nothing moves and only the stars show."""
        self._now = LASTS if over else 0.0

    def update(self, dt: float, settings: Settings) -> bool:
        moving = self._now < LASTS
        self._now += dt if settings.motion else LASTS
        return moving

    def lift(self, along: float) -> float:
        """Returns how high the wave lifts a card, from 0 to 1.

        `along` is the card's place among the winning cards, also from 0 to 1.
        """
        share = (self._now - along * WAVE) / HOP
        return math.sin(math.pi * share) if 0 < share < 1 else 0.0

    def add_stars(self, page: Page, box: Box, earned: int) -> None:
        """Adds the stars, which pop up one after another. The first `earned` of them are filled."""
        for n, place in enumerate(box.spread([STAR] * MOST_STARS, 4)):
            if (share := (self._now - FIRST_STAR - n * NEXT_STAR) / POP) <= 0:
                continue
            size = STAR + 2 * round(12 * math.sin(math.pi * min(1, share))) if n < earned else STAR
            sign = shapes.STAR if n < earned else shapes.EMPTY_STAR
            page.shape(sign, place.sized(size, size), Ink.BRASS)

    def add_sparks(self, page: Page, room: Box) -> None:
        """Adds the sparks, which are thrown up from the bottom middle of `room` and fall back."""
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
