"""The workshop's unsaved work is kept in draft files, so that it survives a crash.

Each workshop has a file of its own, under a lock, so none can overwrite another's. A file whose
lock is free was left behind, and is offered to the player.
"""

import json
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from game.decks.writer import Draft
from game.rules.card import Card, Rank, Suit
from game.storage.folders import GameFolder, write_atomically
from game.storage.locks import is_held, lock
from game.text import printable

LARGEST_DRAFT = 1040  # This is twenty decks.
PUZZLES = ("", "yes", "swap")  # A deck is plain, a puzzle, or a puzzle with a swap.
# A lock is awaited for this many seconds, as another copy of the game holds it for a moment when it
# looks for drafts.
PATIENCE = 0.1


class Work(NamedTuple):
    draft: Draft = Draft()
    # The changes started from this, which tells whether the deck's file has changed since.
    saved: Draft = Draft()
    path: Path | None = None  # This is the deck's file, if it is edited in place.


class SpoiltDraftError(Exception):
    pass


class DraftTakenError(Exception):
    """Another copy of the game has the draft, or has dealt with it."""


def left_behind(folder: GameFolder) -> list["DraftFile"]:
    """Returns the drafts that no workshop has open, the latest first."""
    paths = sorted(folder.drafts.glob("[!.]*.json"), reverse=True)
    files = [DraftFile(folder, path.stem) for path in paths if path.is_file()]
    return [file for file in files if not file.in_use]


class DraftFile:
    """A draft file holds one workshop's unsaved work. Only one thread may use it at a time."""

    def __init__(self, folder: GameFolder, name: str = "") -> None:
        name = name or f"{time.time_ns():x}-{uuid4().hex[:8]}"
        self._folder = folder
        self.path = folder.drafts / f"{name}.json"
        self._lock_path = folder.locks / f"draft-{name}"
        self._lock: sqlite3.Connection | None = None

    @property
    def in_use(self) -> bool:
        return is_held(self._lock_path)

    def read(self) -> Work:
        """Returns the work in the file, or raises SpoiltDraftError if it cannot be read."""
        try:
            note = json.loads(self.path.read_bytes())
            path = self._folder.library().get(note["file"])
            return Work(_from_json(note["draft"]), _from_json(note["saved"]), path)
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise SpoiltDraftError from error

    def take(self) -> Work:
        """Locks a draft that was left behind, and returns its work.

        Raises DraftTakenError if another copy of the game has it, or if it can no longer be read.
        """
        try:
            self._hold()
        except (OSError, sqlite3.Error):
            # If nobody holds the lock, the folder allows none, and the work is opened without one.
            if self.in_use:
                raise DraftTakenError from None
        try:
            return self.read()
        except SpoiltDraftError:
            self.release()
            raise DraftTakenError from None

    def keep(self, work: Work) -> None:
        """Locks the draft and writes `work` to it. Raises OSError or sqlite3.Error on failure."""
        self._hold()
        note = {
            "file": work.path and work.path.name,
            "draft": _to_json(work.draft),
            "saved": _to_json(work.saved),
        }
        write_atomically(self.path, json.dumps(note, separators=(",", ":")))

    def remove(self) -> None:
        with suppress(OSError):  # At worst, the draft is offered again.
            self.path.unlink()
        self.release()

    def set_aside(self) -> Path:
        """Renames a spoilt draft, so that it is neither lost nor offered again.

        Returns its path, which is the old one if it could not be renamed.
        """
        with suppress(OSError):
            self.path = self.path.replace(self.path.with_suffix(".spoilt"))
        return self.path

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None
            # While there is a draft, another copy may be about to lock this same file.
            with suppress(OSError):
                if not self.path.exists():
                    self._lock_path.unlink()

    def _hold(self) -> None:
        self._lock = self._lock or lock(self._lock_path, PATIENCE)


def _to_json(draft: Draft) -> dict[str, object]:
    return draft._asdict() | {"cards": [(card.suit, card.rank) for card in draft.cards]}


def _from_json(note: Any) -> Draft:
    cards = tuple(Card(Suit(suit), Rank(rank)) for suit, rank in note["cards"])
    if (
        len(cards) > LARGEST_DRAFT
        or not isinstance(note["title"], str)
        or note["puzzle"] not in PUZZLES
    ):
        raise ValueError
    return Draft(cards, printable(note["title"]), bool(note["shuffle"]), note["puzzle"])
