"""Gets each sitting's line into results.txt exactly once, with no help from saves.db.

While a sitting runs, the line that it would end with is kept in a small file of its own, under a
lock. A file whose lock is free was left by a crash. The line names its sitting, so results.txt
itself says whether it is still owed.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.storage import results
from game.storage.folders import GameFolder, write_atomically
from game.storage.locks import is_held, lock
from game.storage.results import NotUtf8Error, Result
from game.storage.trouble import Fault, Trouble, reason

PATIENCE = 1.0  # seconds to wait while another copy appends


def put_aside(folder: GameFolder, result: Result, target: Path | None) -> None:
    """`target` is None for the folder's own results.txt, wherever the folder may be by then."""
    note = {"line": result.line, "results": target and str(target)}
    write_atomically(folder.waiting / f"{result.id}.json", json.dumps(note))


def waiting(folder: GameFolder) -> list[tuple[Result, Path]]:
    """Lines that are not in their file yet, oldest first, each with that file."""
    found = []
    for path in sorted(folder.waiting.glob("*.json")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            note = json.loads(path.read_bytes())
            if result := results.parse(note["line"]):
                found.append((result, Path(note["results"] or folder.own_results)))
    return found


class Ledger:
    """For one thread at a time."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._lock: sqlite3.Connection | None = None  # of the sitting in progress
        self._kept: Result | None = None
        self._to_keep: Result | None = None  # This is the latest line that could not be kept.
        self._owed: list[Result] = []  # this run's, which need no file to be remembered
        self._not_kept: Trouble | None = None
        self._not_appended: Trouble | None = None

    @property
    def trouble(self) -> Trouble | None:
        unkept, waits = self._not_kept, self._not_appended
        if waits and unkept:
            return waits._replace(fault=Fault.LINE_AT_RISK, detail=waits.detail or unkept.detail)
        return waits or unkept

    def try_again(self) -> None:
        """Repeats whatever has failed. With no line to keep, it finds out whether one could be."""
        if self._to_keep:
            self.keep(self._to_keep)
        else:
            with self._keeping():
                write_atomically(trial := self._folder.waiting / "trial", "")
                trial.unlink(missing_ok=True)
        if self._not_appended:
            self.publish()

    @contextmanager
    def _keeping(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            self._not_kept = Trouble(Fault.LINE_AT_RISK, self._folder.waiting, reason(error))
        else:
            self._not_kept = None

    def keep(self, result: Result) -> None:
        """Make `result` outlast a crash."""
        folder = self._folder
        if result == self._kept and not self._to_keep:
            return
        self._to_keep = result
        with self._keeping():
            if not result.empty:
                self._lock = self._lock or lock(folder.locks / result.id)
                own = folder.results == folder.own_results
                put_aside(folder, result, None if own else folder.results)
            elif self._kept and self._kept.id == result.id:  # all its hands have been undone
                (folder.waiting / f"{result.id}.json").unlink(missing_ok=True)
            self._kept, self._to_keep = result, None

    def finish(self, result: Result) -> None:
        """Append its line, after any that are still owed."""
        self.keep(result)
        if not result.empty:
            self._owed.append(result)
        self.publish(fresh=result)
        if self._lock:
            self._lock.close()
            self._lock = None
            self._delete_lock_file(result)

    def publish(self, fresh: Result | None = None) -> None:
        """Append what is owed. `fresh` is known not to have been tried before."""
        folder, troubles = self._folder, {}
        with ExitStack() as held:
            with suppress(OSError, sqlite3.Error):  # a folder that takes no lock has no other copy
                held.enter_context(closing(lock(folder.locks / "results", PATIENCE)))
            due = {r.id: (r, to) for r, to in waiting(folder) if not is_held(folder.locks / r.id)}
            due |= {result.id: (result, folder.results) for result in self._owed}
            for result, target in due.values():
                if target not in troubles:  # keep each file's lines in order
                    try:
                        self._append(result, target, again=result is not fresh)
                    except OSError as error:
                        fault = (
                            Fault.NOT_UTF8 if isinstance(error, NotUtf8Error) else Fault.LINE_WAITS
                        )
                        troubles[target] = Trouble(fault, target, reason(error))
        self._not_appended = troubles.get(folder.results)

    def _append(self, result: Result, target: Path, again: bool) -> None:
        if not (again and results.count(target, f"Sitting: {result.id}")):
            results.append(target, result.line, resume=again)
        if result in self._owed:
            self._owed.remove(result)
        if result == self._to_keep:  # A line that is in the file needs no keeping.
            self._to_keep = self._not_kept = None
        with suppress(OSError):
            (self._folder.waiting / f"{result.id}.json").unlink()
        self._delete_lock_file(result)

    def _delete_lock_file(self, result: Result) -> None:
        with suppress(OSError):  # Windows will not delete a file that is open
            (self._folder.locks / result.id).unlink()
