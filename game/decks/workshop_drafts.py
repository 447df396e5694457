"""The workshop's unsaved work, kept where a crash cannot reach it.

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

LARGEST_DRAFT = 1040  # twenty decks
PUZZLES = ("", "yes", "swap")  # what a deck can ask to be played as
PATIENCE = 0.1  # seconds; another copy holds a lock for a moment when it looks for drafts


class Work(NamedTuple):
    draft: Draft = Draft()
    saved: Draft = Draft()  # what the changes started from, to tell if the file still holds it
    path: Path | None = None  # the deck's file, if it is edited in place


class SpoiltDraftError(Exception):
    pass


class DraftTakenError(Exception):
    """Another copy of the game has the draft, or has dealt with it."""


def left_behind(folder: GameFolder) -> list["DraftFile"]:
    """The latest first."""
    paths = sorted(folder.drafts.glob("[!.]*.json"), reverse=True)
    files = [DraftFile(folder, path.stem) for path in paths if path.is_file()]
    return [file for file in files if not file.in_use]


class DraftFile:
    """For one thread at a time."""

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
        """Raises SpoiltDraftError."""
        try:
            note = json.loads(self.path.read_bytes())
            path = self._folder.library().get(note["file"])
            return Work(_from_json(note["draft"]), _from_json(note["saved"]), path)
        except (OSError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise SpoiltDraftError from error

    def take(self) -> Work:
        """Make a draft that was left behind this copy's own. Raises DraftTakenError."""
        try:
            self._hold()
        except (OSError, sqlite3.Error):
            if self.in_use:  # if not, the folder takes no lock, and the work still matters more
                raise DraftTakenError from None
        try:
            return self.read()
        except SpoiltDraftError:
            self.release()
            raise DraftTakenError from None

    def keep(self, work: Work) -> None:
        """Raises OSError or sqlite3.Error."""
        self._hold()
        note = {
            "file": work.path and work.path.name,
            "draft": _to_json(work.draft),
            "saved": _to_json(work.saved),
        }
        write_atomically(self.path, json.dumps(note, separators=(",", ":")))

    def remove(self) -> None:
        with suppress(OSError):  # at worst it is offered again
            self.path.unlink()
        self.release()

    def set_aside(self) -> Path:
        """So that a spoilt one is neither lost nor met again. Returns where it is."""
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
