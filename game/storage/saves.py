"""saves.db: settings, bankrolls, and each sitting until its line is safely in results.txt.

A sitting's row is rewritten after every hand, in the same transaction as the bankroll. A row is
*due* once its sitting has ended or the copy of the game that owns it has died.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.rules.house import FRESH_BANKROLL
from game.rules.view import Tally
from game.storage import results
from game.storage.folders import GameFolder
from game.storage.locks import is_held, lock
from game.storage.settings import Settings, usable

FORMAT = 1
PATIENCE = 5.0  # seconds to wait for another copy of the game
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS bankrolls (name TEXT PRIMARY KEY, chips INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS sittings (
    id TEXT PRIMARY KEY,
    owner TEXT,              -- the lock file of the copy playing it; NULL once it has ended
    results BLOB NOT NULL,   -- the file that its line belongs in
    line TEXT NOT NULL,
    banked INTEGER NOT NULL, -- how far it has changed the bankroll
    copies INTEGER           -- equal lines in that file, counted just before appending
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# A read-only file opens, and even locks, without complaint. Only a write shows it up.
TRIAL_WRITE = f"BEGIN IMMEDIATE; PRAGMA user_version = {FORMAT}; ROLLBACK"


class Checkpoint(NamedTuple):
    """A sitting as it stands. Each replaces the last, so a later one makes up for a failed one."""

    id: str
    result: results.Result
    banked: int
    ended: bool


class Fault(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNUSABLE = auto()
    LINE_WAITS = auto()
    LINE_AT_RISK = auto()


class Trouble(NamedTuple):
    fault: Fault
    path: Path
    detail: str = ""  # the system's own words


class NewerFormatError(sqlite3.OperationalError):
    pass


class Saves:
    """After it is made, use it from one thread at a time."""

    def __init__(self, folder: GameFolder) -> None:
        self.notice: Trouble | None = None  # if the saves did not open cleanly
        self._folder = folder
        self._owner = f"{os.urandom(8).hex()}.running"
        self._running: sqlite3.Connection | None = None
        self._unsaved: dict[str, Checkpoint] = {}
        self._stored: set[str] = set()  # the sittings of this run that have had a row
        self._on_disk = True
        try:
            folder.decks.mkdir(parents=True, exist_ok=True)
            self._open_or_set_aside()
        except (OSError, sqlite3.Error) as error:
            fault = Fault.NEWER if isinstance(error, NewerFormatError) else Fault.UNUSABLE
            self.notice = Trouble(fault, folder.saves, reason(error))
            self._on_disk = False
            self._open(":memory:")

    def _open_or_set_aside(self) -> None:
        path = self._folder.saves
        try:
            self._open(path)
        except sqlite3.OperationalError:
            raise  # busy, read-only or newer, which is not damage
        except (sqlite3.DatabaseError, ValueError):
            stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{self._owner[:4]}"
            aside = path.rename(path.with_name(f"saves-damaged-{stamp}.db"))
            self.notice = Trouble(Fault.DAMAGED, aside)
            self._open(path)

    def _open(self, path: Path | str) -> None:
        db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise NewerFormatError
            db.executescript(TRIAL_WRITE if version else SCHEMA)
            (health,) = db.execute("PRAGMA quick_check").fetchone()
            tables = {name for (name,) in db.execute("SELECT tbl_name FROM sqlite_master")}
            if health != "ok" or tables != {"settings", "bankrolls", "sittings"}:
                raise sqlite3.DatabaseError(health)
            stored = {name: json.loads(text) for name, text in db.execute("SELECT * FROM settings")}
        except (sqlite3.Error, ValueError):
            db.close()
            raise
        self._db = db
        self.settings = Settings(**usable(stored))  # as they were at launch

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def remember(self, changes: Mapping[str, object]) -> None:
        """Store only what changed, so that two copies do not undo each other's settings."""
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        with self._transaction():
            self._db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

    def bankroll(self, name: str) -> int:
        row = self._db.execute("SELECT chips FROM bankrolls WHERE name = ?", (name,)).fetchone()
        return int(row[0]) if row else FRESH_BANKROLL

    def checkpoint(self, checkpoint: Checkpoint) -> int:
        """Store the sitting, and return the player's bankroll."""
        self._unsaved[checkpoint.id] = checkpoint
        self._store_unsaved()
        return self.bankroll(checkpoint.result.name)

    def _store_unsaved(self) -> None:
        if not self._unsaved:
            return
        if self._on_disk and not self._running:
            with self._one_at_a_time():  # or a tidying copy could delete it before it is held
                self._running = lock(self._folder.locks / self._owner)
        with self._transaction():
            for checkpoint in self._unsaved.values():
                self._store(checkpoint)
        self._stored.update(self._unsaved)
        self._unsaved.clear()

    def _store(self, checkpoint: Checkpoint) -> None:
        db, result = self._db, checkpoint.result
        before = db.execute("SELECT banked FROM sittings WHERE id = ?", (checkpoint.id,)).fetchone()
        # Add the change and never set the total: another copy may be playing under this name.
        if change := checkpoint.banked - (before[0] if before else 0):
            chips = max(0, self.bankroll(result.name) + change)
            db.execute("REPLACE INTO bankrolls VALUES (?, ?)", (result.name, chips))
        db.execute(
            "REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, NULL)",
            (
                checkpoint.id,
                None if checkpoint.ended else self._owner,
                os.fsencode(self._folder.results),
                result.line if result.tally.hands else "",
                checkpoint.banked,
            ),
        )

    def _one_at_a_time(self) -> AbstractContextManager[object]:
        if not self._on_disk:
            return nullcontext()
        return closing(lock(self._folder.locks / "results", PATIENCE))

    def publish(self) -> Trouble | None:
        """Append every due line to its results file, once. Returns what went wrong, if anything."""
        problems: dict[Path, str] = {}
        try:
            self._store_unsaved()
            with self._one_at_a_time():
                for id_, path, line, copies in self._due():
                    if path not in problems:  # keep each file's lines in order
                        try:
                            self._publish(id_, path, line, copies)
                        except OSError as error:
                            problems[path] = reason(error)
        except (OSError, sqlite3.Error) as error:
            if not self._append_unsaved():
                return Trouble(self._outlook(), self._folder.saves, reason(error))
        if why := problems.get(self._folder.results):
            return Trouble(self._outlook(), self._folder.results, why)
        return None

    def _append_unsaved(self) -> bool:
        """With the database down, go straight to the file. True if nothing is left owing."""
        owing = not self._unsaved
        for id_, checkpoint in self._unsaved.items():
            result = checkpoint.result
            if not checkpoint.ended or not result.tally.hands:
                continue
            if id_ in self._stored and self._folder.saves.exists():
                owing = True  # its earlier row will be appended one day, so this would count twice
                continue
            try:
                results.append(self._folder.results, result.line)
            except OSError:
                return False
            self._unsaved[id_] = checkpoint._replace(result=result._replace(tally=Tally()))
        return not owing

    def _outlook(self) -> Fault:
        return Fault.LINE_WAITS if self._on_disk and not self._unsaved else Fault.LINE_AT_RISK

    def _due(self) -> list[tuple[str, Path, str, int | None]]:
        alive = set()
        if self._on_disk:
            for path in self._folder.locks.glob("*.running"):
                if is_held(path):
                    alive.add(path.name)
                else:
                    with suppress(OSError):  # Windows will not delete what another copy has open
                        path.unlink()
        # A half-done append comes first, before any equal line can confuse its count.
        rows = self._db.execute(
            "SELECT id, owner, results, line, copies FROM sittings ORDER BY copies ISNULL, rowid"
        )
        return [
            (id_, Path(os.fsdecode(path)), line, copies)
            for id_, owner, path, line, copies in rows
            if owner not in alive and owner != self._owner
        ]

    def _publish(self, id_: str, path: Path, line: str, copies: int | None) -> None:
        # The file and the database cannot change together. Counting first tells a later
        # attempt whether this one died before or after its append.
        if line:
            now = results.count_copies(path, line)
            if copies is None:
                self._db.execute("UPDATE sittings SET copies = ? WHERE id = ?", (now, id_))
            if copies is None or now <= copies:
                results.append(path, line, resume=copies is not None)
        self._db.execute("DELETE FROM sittings WHERE id = ?", (id_,))

    def close(self) -> None:
        self._db.close()
        if self._running:
            self._running.close()
            with suppress(OSError):
                (self._folder.locks / self._owner).unlink()


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
