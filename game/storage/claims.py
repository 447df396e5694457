"""Copies of the game keep out of each other's way by claiming a player, a bankroll or a puzzle."""

import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from game.storage.locks import is_held, lock

# A claim waits this many seconds, as another copy takes a lock for a moment just to see if it is
# free.
PATIENCE = 0.05


class Claim:
    """Holds a lock on one name at a time. Any number of copies can hold a shared claim at once."""

    def __init__(self, locks: Path, kind: str, shared: bool = False) -> None:
        self._locks, self._kind, self._shared = locks, kind, shared
        self._held: sqlite3.Connection | None = None
        self._name = ""

    def is_taken(self, name: str) -> bool:
        """Tells whether another copy of the game holds a claim on the name."""
        return not (self._held and name == self._name) and is_held(self._lock_of(name))

    def take(self, name: str) -> bool:
        """Gives up any earlier claim and claims the name. Returns False if another copy has it.

        A folder in which no lock can be made is taken to have no other copy, so the claim succeeds.
        """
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
        """Deletes each lock file of this kind that no copy holds, including any left by a crash."""
        with suppress(OSError):  # Windows will not delete a file that another copy has just opened.
            for path in self._locks.glob(f"{self._kind}-*"):
                if not is_held(path):
                    path.unlink()

    def _lock_of(self, name: str) -> Path:
        return self._locks / f"{self._kind}-{zlib.crc32(name.encode()):x}"
