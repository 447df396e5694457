"""The window, and all that differs by system or by pygame edition."""

import os
import sys
import warnings
from contextlib import suppress
from functools import cache
from typing import Any

import pygame

from game.ui.art import icon

TITLE = "Blackjack"
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows stretches a small picture
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    pass


def opening_size(screen: tuple[int, int]) -> tuple[int, int]:
    width, height = screen
    tall = min(max(800, height * 0.74), max(min(600, height), height * 0.86))
    return round(min(tall * 1.6, max(min(800, width), width * 0.94))), round(tall)


class Window:
    def __init__(self) -> None:
        for hint, value in SDL_HINTS.items():
            os.environ.setdefault(hint, value)
        # Ties the window to its menu entry. pygame has already set one, to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "blackjack"
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            self.visible = driver not in UNSEEN_DRIVERS
            # With no display SDL falls back on an invisible window, which would run for ever.
            if not self.visible and driver != os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found")
            if driver == "x11":  # ten times faster there, but Wayland cannot draw without it
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.font.init()
            pygame.display.set_caption(TITLE)
            pygame.display.set_icon(icon())
            size = opening_size(pygame.display.get_desktop_sizes()[0])
            pygame.display.set_mode(size, pygame.RESIZABLE)
        except pygame.error as error:
            raise NoDisplayError(error) from None
        self._native: Any = None
        self._full_screen = False
        self._cursor = pygame.SYSTEM_CURSOR_ARROW

    @property
    def surface(self) -> pygame.Surface:
        """pygame resizes it with the window."""
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def toggle_full_screen(self) -> None:
        # display.toggle_fullscreen() does not give the window its old size back.
        from pygame._sdl2.video import Window as Native

        if self._native is None:  # pygame crashes if this object is ever collected
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._native = Native.from_display_module()
        with suppress(RuntimeError):
            if self._full_screen:
                self._native.set_windowed()
            else:
                self._native.set_fullscreen(desktop=True)
            self._full_screen = not self._full_screen

    def point_with(self, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # not every driver has cursors
                pygame.mouse.set_cursor(cursor)


def wait_for_input(seconds: float) -> None:
    """Sleeps in SDL's own wait. pygame's wakes a thousand times a second to look."""
    _sdl().SDL_WaitEventTimeout(None, round(1000 * seconds))


@cache
def _sdl() -> Any:
    """The SDL that pygame has loaded. Outside Windows, a module finds what it is linked to."""
    from ctypes import CDLL

    # By its full path, as a Windows bundle holds a second copy under the same name.
    dll = os.path.join(os.path.dirname(pygame.__file__), "SDL2.dll")
    return CDLL(dll if sys.platform == "win32" else pygame.display.__file__)


def clipboard() -> str:
    with suppress(pygame.error):
        if hasattr(pygame.scrap, "get_text"):  # pygame-ce
            return str(pygame.scrap.get_text())
        pygame.scrap.init()
        data = pygame.scrap.get("text/plain;charset=utf-8") or b""
        encoding = "utf-16-le" if sys.platform == "win32" else "utf-8"
        return data.decode(encoding, "ignore").partition("\0")[0]
    return ""


def alert(message: str) -> None:
    """The system's own message box, which works when the game's drawing does not."""
    with suppress(RuntimeError):
        if hasattr(pygame.display, "message_box"):  # pygame-ce
            pygame.display.message_box(TITLE, message, "error")
        else:
            from pygame._sdl2.video import messagebox

            messagebox(TITLE, message, error=True, buttons=("Close",))
