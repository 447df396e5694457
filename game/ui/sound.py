"""Sound effects. With no audio device the game is silent and says nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import pygame

from game.storage.folders import SPRITES


class Sounds:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] | None = None

    def open(self) -> None:
        """This can take a tenth of a second, so it is called when nothing is moving yet."""
        if self._effects is None:
            self._effects = {}
            with _hushed(), suppress(pygame.error, ImportError):
                mixer = import_module("pygame.mixer")  # left out at start-up, to paint sooner
                mixer.init(22050, channels=1, buffer=1024)
                paths = (SPRITES / "sounds").glob("*.wav")
                self._effects = {path.stem: mixer.Sound(path) for path in paths}

    def play(self, name: str) -> None:
        if self._effects:
            self._effects[name].play()


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes its complaints straight to file descriptor 2."""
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
