"""The window remembers its place, can fill the screen, and relates points to pixels."""

import re
from collections.abc import Sequence
from contextlib import suppress

import pygame

from game.desktop.screen_reader import ScreenReader
from game.storage.settings import Settings
from game.ui.drawing.art import icon
from game.ui.system import (
    FOCUSED,
    MAXIMISED,
    MINIMISED,
    NativeWindow,
    places_by_frame,
    usable_areas,
)
from game.wording.screens import GAME_NAME

GEOMETRY = r"([1-9]\d{2,4})x([1-9]\d{2,4})([+-]\d{1,5})([+-]\d{1,5})"


def opening_size(screen: tuple[int, int]) -> tuple[int, int]:
    width, height = screen
    tall = min(max(800, height * 0.74), max(min(600, height), height * 0.86))
    return round(min(tall * 1.6, max(min(800, width), width * 0.94))), round(tall)


def opening_place(
    remembered: str, areas: Sequence[pygame.Rect], borders: Sequence[int] = (0, 0, 0, 0)
) -> pygame.Rect:
    """Returns where to open the window: at its `remembered` place, or else mid-screen.

    `areas` are the screens, with the main one first. The place is moved and shrunk until all of the
    window shows, with its `borders` at the top, left, bottom and right.
    """
    place = pygame.Rect((0, 0), opening_size(areas[0].size))
    place.center = areas[0].center
    if found := re.fullmatch(GEOMETRY, remembered):
        width, height, x, y = map(int, found.groups())
        place = pygame.Rect(x, y, width, height)
    area = max(areas, key=lambda area: area.clip(place).w * area.clip(place).h)
    if not area.colliderect(place):  # The screen that the window was on has gone.
        place.center = area.center
    top, left, bottom, right = borders
    room = pygame.Rect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
    place.size = min(place.w, room.w), min(place.h, room.h)
    return place.clamp(room)


def _spelt(place: pygame.Rect) -> str:
    return f"{place.w}x{place.h}{place.x:+}{place.y:+}"


class Window:
    def __init__(self, settings: Settings) -> None:
        pygame.font.init()
        areas = usable_areas()
        self.reader = ScreenReader(GAME_NAME)
        # The frame's size is known only once the window is up. Allowing for the frame of the last
        # run saves having to move the window then.
        top, side = settings.title_bar, settings.border
        place = opening_place(settings.window, areas, (top, side, side, side))
        if places_by_frame():
            place.move_ip(-side, -top)
        self._native = NativeWindow(GAME_NAME, icon(), place, self.reader)
        self._borders = self._native.borders
        # With no place remembered, the window stays wherever the system put it.
        wanted = settings.window or _spelt(self._native.place)
        self._native.place = self._windowed = opening_place(wanted, areas, self._borders)
        self._maximised = settings.maximised
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self.full_screen = False
        # A window manager that is asked for both states at once forgets the window's place.
        if settings.full_screen:
            self.toggle_full_screen()
        elif settings.maximised:
            self._native.maximise()

    @property
    def surface(self) -> pygame.Surface:
        """Returns the surface to draw on, which pygame resizes with the window."""
        return self._native.surface

    @property
    def density(self) -> float:
        """Returns the pixels per point, which is 2 on a Retina screen. The mouse reports points."""
        return self.surface.get_width() / self._native.place.w

    @property
    def focused(self) -> bool:
        return self._native.is_(FOCUSED)

    def flip(self) -> None:
        self._native.flip()

    def resize(self, size: tuple[int, int]) -> None:
        self._native.place = pygame.Rect(self._native.place.topleft, size)

    def toggle_full_screen(self) -> None:
        with suppress(RuntimeError):
            self._native.fill_screen(not self.full_screen)
            self.full_screen = not self.full_screen
        if self._maximised and not self.full_screen:
            self._native.maximise()

    def placement(self) -> dict[str, str | int]:
        """Returns the settings that would reopen the window in its present place and state."""
        if not self.full_screen and not self._native.is_(MINIMISED):
            self._maximised = self._native.is_(MAXIMISED)
            if not self._maximised:
                self._windowed = self._native.place
        return {
            "window": _spelt(self._windowed),
            "title_bar": self._borders[0],
            "border": self._borders[1],
            "maximised": self._maximised,
            "full_screen": self.full_screen,
        }

    def point_with(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # Not every video driver has cursors.
                pygame.mouse.set_cursor(cursor)

    def close(self) -> None:
        self._native.close()
