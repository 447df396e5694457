"""All that differs by system or by pygame edition is kept here, out of the rest of the interface.

A few things come from pygame's own copy of SDL. pygame does not tell where a desktop's panels are,
what state a window is in or the system's language. It cannot sleep until there is input, and it
stops every thread to open audio.
"""

import ctypes
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import pygame

from game.desktop.screen_reader import ScreenReader

COMMUNITY_EDITION = getattr(pygame, "IS_CE", False)
# While the coach thinks, the loop waits this many seconds each time it needs the interpreter back.
# Windows counts that wait in whole milliseconds, and would spin on less.
THREAD_TURN = 0.001 if sys.platform == "win32" else 0.0002
SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Without this, Windows stretches a small picture.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
SDL_INIT_AUDIO = 0x10
# The device is opened in the sound files' format: 22,050 samples a second, 16 bits, one channel.
SOUND_FORM = 22050, 0x8010, 1
MINIMISED, MAXIMISED, FOCUSED = 0x40, 0x80, 0x200  # These are SDL's window flags.


class NoDisplayError(Exception):
    pass


def open_display() -> bool:
    """Starts pygame's display, and returns whether a person can see it.

    Raises NoDisplayError if it cannot start, or if SDL picks an invisible driver unasked.
    """
    for hint, value in SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    # The class name ties the window to its menu entry. pygame has set it to the script's name.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "blackjack"
    if COMMUNITY_EDITION and os.environ.get("WAYLAND_DISPLAY"):
        # Wayland is tried first, because Xwayland stretches the picture.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(error) from None
    # These events would redraw the window whenever the sound thread opens or closes the device.
    pygame.event.set_blocked([pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED])
    driver = pygame.display.get_driver()
    # With no display SDL falls back on an invisible window, which would run for ever.
    if driver in UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError
    # X11 draws ten times faster without acceleration, but Wayland cannot draw without it.
    if driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver not in UNSEEN_DRIVERS


def preferred_languages() -> list[str]:
    """Returns the codes of the user's languages, with the preferred one first.

    They come from SDL, because Windows and macOS do not put them in the environment.
    """
    _sdl().SDL_GetPreferredLocales.restype = ctypes.POINTER(ctypes.c_char_p)
    # SDL gives a flat array in which each language is followed by its country.
    pairs, codes = _sdl().SDL_GetPreferredLocales(), list[str]()
    while pairs and (code := pairs[2 * len(codes)]):
        codes.append(code.decode())
    _sdl().SDL_free(pairs)
    return codes


def wait_for_input(seconds: float) -> None:
    """Sleeps until there is an event or `seconds` have passed. The event stays in the queue.

    SDL does the waiting, because pygame's own wait wakes a thousand times a second.
    """
    _sdl().SDL_WaitEventTimeout(None, round(1000 * seconds))


def usable_areas() -> list[pygame.Rect]:
    """Returns each screen's area without panels, docks and taskbar. The main screen is first."""
    areas = []
    for screen in range(pygame.display.get_num_displays()):
        area = (ctypes.c_int * 4)()
        if _sdl().SDL_GetDisplayUsableBounds(screen, area) == 0 and min(area[2:]) > 0:
            areas.append(pygame.Rect(*area))
    return areas or [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def places_by_frame() -> bool:
    """Tells whether the position asked for a new window is given to its frame, not its inside."""
    return pygame.display.get_driver() == "x11"


class NativeWindow:
    """This wraps a window of pygame or pygame-ce. Its place is in points, its surface in pixels."""

    def __init__(
        self, title: str, icon: pygame.Surface, place: pygame.Rect, reader: ScreenReader
    ) -> None:
        self._window: Any
        try:
            if COMMUNITY_EDITION:  # Only pygame-ce can have more pixels than points.
                self._window = vars(pygame)["Window"](
                    title,
                    place.size,
                    place.topleft,
                    hidden=True,
                    resizable=True,
                    allow_high_dpi=True,
                )
                self._window.set_icon(icon)
            else:
                from pygame._sdl2.video import Window

                os.environ["SDL_VIDEO_WINDOW_POS"] = f"{place.x},{place.y}"
                pygame.display.set_caption(title)
                # The icon is set before the window is made, or pygame loads its own.
                pygame.display.set_icon(icon)
                pygame.display.set_mode(place.size, pygame.RESIZABLE | pygame.HIDDEN)
                with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                    self._window = Window.from_display_module()
                _borrowed.append(self._window)
        except pygame.error as error:
            raise NoDisplayError(error) from None
        self._handle = ctypes.c_void_p(_sdl().SDL_GetWindowFromID(self._window.id))
        # An invisible driver has no window to attach to.
        if pygame.display.get_driver() not in UNSEEN_DRIVERS:
            reader.attach(self._system_handle)
        self._window.show()
        pygame.event.pump()  # SDL learns from the events where the window went.

    def _system_handle(self) -> object:
        return self._window.handle if COMMUNITY_EDITION else pygame.display.get_wm_info()["window"]

    @property
    def surface(self) -> pygame.Surface:
        surface = self._window.get_surface() if COMMUNITY_EDITION else pygame.display.get_surface()
        assert isinstance(surface, pygame.Surface)
        return surface

    def flip(self) -> None:
        (self._window if COMMUNITY_EDITION else pygame.display).flip()

    @property
    def place(self) -> pygame.Rect:
        """Returns the window's rectangle without its frame. Wayland hides the position."""
        return pygame.Rect(self._window.position, self._window.size)

    @place.setter
    def place(self, place: pygame.Rect) -> None:
        if self._window.size != place.size:
            self._window.size = place.size
        if self._window.position != place.topleft:
            self._window.position = place.topleft

    @property
    def borders(self) -> tuple[int, ...]:
        """Returns the thickness of the window's frame at the top, left, bottom and right."""
        sides = [ctypes.c_int() for _ in range(4)]
        _sdl().SDL_GetWindowBordersSize(self._handle, *map(ctypes.byref, sides))
        return tuple(side.value for side in sides)

    def is_(self, state: int) -> bool:
        return bool(_sdl().SDL_GetWindowFlags(self._handle) & state)

    def maximise(self) -> None:
        self._window.maximize()

    def fill_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        if COMMUNITY_EDITION:
            self._window.destroy()


# pygame crashes if the wrapper of its own window is ever collected, so this list keeps it alive.
_borrowed: list[object] = []


def copy(text: str) -> bool:
    """Puts `text` on the clipboard. Returns False if the system would not take it.

    This function and `clipboard` call SDL, as pygame's own clipboard differs by edition and system.
    """
    return bool(_sdl().SDL_SetClipboardText(text.encode(errors="replace")) == 0)


def clipboard() -> str:
    sdl = _sdl()
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    text = ctypes.c_void_p(sdl.SDL_GetClipboardText())
    pasted = ctypes.string_at(text) if text else b""
    sdl.SDL_free(text)
    return pasted.decode(errors="ignore")


def alert(title: str, message: str) -> None:
    """Shows an error in the system's message box, which works when the game's drawing does not."""
    with suppress(RuntimeError):
        if COMMUNITY_EDITION:
            vars(pygame.display)["message_box"](title, message, "error")
        else:
            from pygame._sdl2.video import messagebox

            messagebox(title, message, error=True, buttons=("OK",))


@contextmanager
def speaker(files: Iterable[Path]) -> Iterator[Callable[[Path], object]]:
    """Holds the audio device open, and yields a function that plays any one of `files`.

    With no device, that function does nothing.
    """
    sdl, mixer = _sdl(), _library(pygame.mixer, "SDL2_mixer.dll")
    mixer.Mix_LoadWAV_RW.restype = sdl.SDL_RWFromFile.restype = ctypes.c_void_p
    chunks: dict[Path, ctypes.c_void_p] = {}
    with ExitStack() as opened:
        with _without_alsa_complaints():
            if sdl.SDL_InitSubSystem(SDL_INIT_AUDIO) == 0:
                opened.callback(sdl.SDL_QuitSubSystem, SDL_INIT_AUDIO)
                if mixer.Mix_OpenAudio(*SOUND_FORM, 512) == 0:
                    opened.callback(mixer.Mix_CloseAudio)
                    for path in files:
                        source = ctypes.c_void_p(sdl.SDL_RWFromFile(os.fsencode(path), b"rb"))
                        chunks[path] = ctypes.c_void_p(mixer.Mix_LoadWAV_RW(source, True))
                        opened.callback(mixer.Mix_FreeChunk, chunks[path])
        yield lambda path: chunks and mixer.Mix_PlayChannelTimed(-1, chunks[path], 0, -1)


@contextmanager
def _without_alsa_complaints() -> Iterator[None]:
    """Discards standard error on Linux, where ALSA writes a screenful if there is no sound card.

    ALSA writes straight to file descriptor 2, so that is what is redirected.
    """
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    saved = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def _sdl() -> ctypes.CDLL:
    sdl = _library(pygame.display, "SDL2.dll")
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


@cache
def _library(module: ModuleType, dll: str) -> ctypes.CDLL:
    """Returns the copy of an SDL library that pygame has already loaded.

    On Windows it is found by the name `dll`. Elsewhere pygame's `module` is opened, which gives the
    functions of the libraries that it is linked to.
    """
    if sys.platform == "win32":
        # The DLL's path varies: conda keeps it apart from pygame, and a bundle holds a second copy.
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        return ctypes.CDLL(dll, handle=loaded(dll))
    return ctypes.CDLL(module.__file__)
