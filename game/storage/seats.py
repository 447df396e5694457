"""A bankroll is played with in one copy of the game at a time."""

import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.locks import is_held, lock


class SeatTakenError(Exception):
    """Another copy of the game is playing with this bankroll."""


class Seats:
    def __init__(self, locks: Path) -> None:
        self._locks = locks
        self._held: dict[str, sqlite3.Connection] = {}
        self.sitting = ""  # whoever is at the Casino in this copy

    def is_taken(self, name: str) -> bool:
        return name not in self._held and is_held(self._lock_of(name))

    def take(self, name: str) -> None:
        """Raises SeatTakenError."""
        if self.is_taken(name):
            raise SeatTakenError
        if name not in self._held:
            with suppress(OSError, sqlite3.Error):  # a folder that takes no lock keeps no bankroll
                self._held[name] = lock(self._lock_of(name), 0.05)
        self.sitting = name

    def free_the_empty(self) -> None:
        """Not until their sittings are in results.txt."""
        for name in self._held.keys() - {self.sitting}:
            self._held.pop(name).close()

    def _lock_of(self, name: str) -> Path:
        return self._locks / f"seat-{zlib.crc32(name.encode()):x}"
