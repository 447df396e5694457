"""The database saves.db is opened afresh for each job, as a sync tool may swap it at any time."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection as Db
from typing import TypeVar

from game.storage.folders import GameFolder
from game.storage.formats import format_of, lacks_a_column, migrate, rescue
from game.storage.locks import lock
from game.storage.schema import FORMAT
from game.storage.trouble import Fault, Trouble, reason

T = TypeVar("T")
PATIENCE = 0.3  # A job waits this many seconds for another program to let go of the file.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class SavesError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble


class _RebuildError(Exception):
    """The file saves.db is missing or damaged, and has to be made anew."""


class Saves:
    def __init__(self, folder: GameFolder, tell: Callable[[Trouble], object]) -> None:
        """Takes a function, `tell`, to call whenever a damaged file has been set aside."""
        self._folder, self._path, self._tell = folder, folder.saves, tell

    def run(self, job: Callable[[Db], T], write: bool = False) -> T:
        """Runs the job on saves.db as one transaction, and returns its answer.

        The file is made, migrated or mended as needed. Raises SavesError if it cannot be used, or
        is from a newer version of the game.
        """
        try:
            try:
                return self._run(job, write)
            except _RebuildError:
                with closing(lock(self._folder.locks / "saves", 5 * PATIENCE)):
                    with suppress(_RebuildError):  # Another copy may have just mended the file.
                        return self._run(job, write)
                    self._rebuild()
                return self._run(job, write)
        except (OSError, sqlite3.Error, _RebuildError) as error:
            raise SavesError(Trouble(Fault.UNUSABLE, self._path, reason(error))) from error

    def run_on_a_copy(self, job: Callable[[Db], T]) -> T:
        """Runs the job on a copy in memory of all that can be read, and returns its answer.

        The copy is made whatever locks are held, so it serves when `run` fails. The job's changes
        are not saved.
        """
        with closing(_connect(":memory:")) as copy:
            with (
                suppress(sqlite3.Error),
                closing(_connect(f"{self._path.as_uri()}?mode=ro&immutable=1", uri=True)) as stuck,
            ):
                rescue(stuck, copy, self._folder)
            migrate(copy, self._folder)
            return job(copy)

    def _run(self, job: Callable[[Db], T], write: bool) -> T:
        if not self._path.exists():
            raise _RebuildError
        with closing(_connect(self._path)) as db:
            try:
                version = format_of(db)
                if version > FORMAT:
                    raise SavesError(Trouble(Fault.NEWER, self._path))
                # SQLite does not notice a last page that is a few bytes short.
                if version < 1 or self._path.stat().st_size % 512:
                    raise _RebuildError
                if version < FORMAT:
                    migrate(db, self._folder)
                with db:
                    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    # The empty deletion reveals a read-only file, even if the job has nothing to
                    # write.
                    if write:
                        db.execute("DELETE FROM bookmarks WHERE FALSE")
                    return job(db)
            except sqlite3.DatabaseError as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code in DAMAGE or (
                    code == sqlite3.SQLITE_ERROR and lacks_a_column(db, self._folder)
                ):
                    raise _RebuildError(error) from error
                raise

    def _rebuild(self) -> None:
        """Makes a new saves.db from whatever can be rescued, and sets any old file aside.

        The new file is finished beside the old one, so that a crash on the way loses nothing.
        """
        path, new = self._path, self._path.with_suffix(".new")
        # This also makes the game folder, if it is missing.
        self._folder.decks.mkdir(parents=True, exist_ok=True)
        new.unlink(missing_ok=True)
        with closing(_connect(new)) as fresh:
            fresh.execute("PRAGMA journal_mode = MEMORY")
            if path.exists():
                with closing(_connect(path)) as damaged:
                    rescue(damaged, fresh, self._folder)
            migrate(fresh, self._folder)
        aside = None
        # The copy is named by its contents, so that trying again makes no second copy.
        if path.exists():
            data = path.read_bytes()
            aside = path.with_name(f"saves-damaged-{date.today():%Y%m%d}-{zlib.crc32(data):08x}.db")
            aside.write_bytes(data)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        new.replace(path)
        if aside:
            self._tell(Trouble(Fault.DAMAGED, aside))


def _connect(path: Path | str, uri: bool = False) -> Db:
    db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, uri=uri)
    db.text_factory = lambda data: data.decode(errors="replace")
    return db
