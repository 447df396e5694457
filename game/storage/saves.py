"""saves.db, opened afresh for each job: a sync tool may swap the file at any time."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

from game.storage.folders import GameFolder
from game.storage.formats import FORMAT, Db, format_of, migrate, rescue
from game.storage.locks import lock
from game.storage.trouble import Fault, Trouble, reason

T = TypeVar("T")
PATIENCE = 0.3  # seconds to wait for another program
# A missing table or column is SQLITE_ERROR.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class SavesError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


class _DamagedError(Exception):
    pass


class Saves:
    def __init__(self, folder: GameFolder) -> None:
        self._folder, self._path = folder, folder.saves
        self.failing = False  # the last time
        self.set_aside: Path | None = None  # where a damaged file went

    def run(self, job: Callable[[Db], T], write: bool = False) -> T:
        """As one transaction. It makes, migrates or mends the file as needed. Raises SavesError."""
        try:
            try:
                return self._run(job, write)
            except _DamagedError:
                with closing(lock(self._folder.locks / "saves", 5 * PATIENCE)):
                    with suppress(_DamagedError):  # another copy may have just mended it
                        return self._run(job, write)
                    self._rebuild()
                return self._run(job, write)
        except (OSError, sqlite3.Error, _DamagedError) as error:
            self.failing = True
            raise SavesError(Trouble(Fault.UNUSABLE, self._path, reason(error))) from error

    def _run(self, job: Callable[[Db], T], write: bool) -> T:
        if not self._path.exists():
            raise _DamagedError
        try:
            with closing(_connect(self._path)) as db:
                version = format_of(db)
                if version > FORMAT:
                    raise SavesError(Trouble(Fault.NEWER, self._path))
                # SQLite does not notice a last page that is a few bytes short.
                if version < 1 or self._path.stat().st_size % 512:
                    raise _DamagedError
                if version < FORMAT and not write:  # reading must work even if writing does not
                    with closing(_connect(":memory:")) as copy:
                        rescue(db, copy, self._folder)
                        migrate(copy, self._folder)
                        return job(copy)
                if version < FORMAT:
                    migrate(db, self._folder)
                with db:
                    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    answer = job(db)
                self.failing = False
                return answer
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE:
                raise _DamagedError(error) from error
            raise

    def _rebuild(self) -> None:
        """The new file is made whole beside the old, so that dying here loses nothing."""
        path, new = self._path, self._path.with_suffix(".new")
        self._folder.decks.mkdir(parents=True, exist_ok=True)
        new.unlink(missing_ok=True)
        with closing(_connect(new)) as fresh:
            fresh.execute("PRAGMA journal_mode = MEMORY")
            if path.exists():
                with closing(_connect(path)) as damaged:
                    rescue(damaged, fresh, self._folder)
            migrate(fresh, self._folder)
        aside = None
        if path.exists():  # named by its contents, so that trying again makes no second copy
            data = path.read_bytes()
            aside = path.with_name(f"saves-damaged-{date.today():%Y%m%d}-{zlib.crc32(data):08x}.db")
            aside.write_bytes(data)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        new.replace(path)
        self.set_aside = aside


def _connect(path: Path | str) -> Db:
    db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db
