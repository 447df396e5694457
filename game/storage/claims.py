"""Claims on a player, by which copies of the game keep out of each other's way."""

import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.locks import is_held, lock

PATIENCE = 0.05  # seconds; another copy takes a lock for a moment just to see if it is free


class Claim:
    """On one player at a time. Any number of copies can hold a shared one."""

    def __init__(self, locks: Path, kind: str, shared: bool = False) -> None:
        self._locks, self._kind, self._shared = locks, kind, shared
        self._held: sqlite3.Connection | None = None
        self._name = ""

    def is_taken(self, name: str) -> bool:
        """By another copy."""
        return not (self._held and name == self._name) and is_held(self._lock_of(name))

    def take(self, name: str) -> bool:
        """False if another copy has it. A folder that takes no lock has no other copy."""
        self.release()
        with suppress(OSError, sqlite3.Error):
            self._held = lock(self._lock_of(name), PATIENCE, self._shared)
        self._name = name
        return not self.is_taken(name)

    def release(self) -> None:
        if self._held:
            self._held.close()
            self._held = None
            self._sweep()

    def _sweep(self) -> None:
        """Deletes each lock file of this kind that no copy holds, those left by a crash too."""
        with suppress(OSError):  # Windows will not delete a file that another copy has just opened.
            for path in self._locks.glob(f"{self._kind}-*"):
                if not is_held(path):
                    path.unlink()

    def _lock_of(self, name: str) -> Path:
        return self._locks / f"{self._kind}-{zlib.crc32(name.encode()):x}"
