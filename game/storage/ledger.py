"""The ledger gets each sitting's line into results.txt exactly once, with no help from saves.db.

While a sitting runs, the line that it would end with is kept in a small file of its own, under a
lock. A file whose lock is free was left by a crash. The line names its sitting, so results.txt
itself says whether the line has still to be appended.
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

PATIENCE = 1.0  # The ledger waits this many seconds while another copy appends.


def put_aside(folder: GameFolder, result: Result, target: Path | None) -> None:
    """Writes the result's line to a file in waiting/, with the results file that it is meant for.

    `target` is None for the game folder's own results.txt, wherever the folder may be by then.
    Raises OSError if the file cannot be written.
    """
    note = {"line": result.line, "results": target and str(target)}
    write_atomically(folder.waiting / f"{result.id}.json", json.dumps(note))


def waiting(folder: GameFolder) -> list[tuple[Result, Path]]:
    """Returns the results that wait to be appended, oldest first, each with its results file."""
    found = []
    for path in sorted(folder.waiting.glob("*.json")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            note = json.loads(path.read_bytes())
            if result := results.parse(note["line"]):
                found.append((result, Path(note["results"] or folder.own_results)))
    return found


class Ledger:
    """Keeps and appends the sittings' lines. Only one thread at a time may use a ledger."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        # This lock is held while a sitting is in progress.
        self._lock: sqlite3.Connection | None = None
        self._kept: Result | None = None
        self._to_keep: Result | None = None  # This is the latest line that could not be kept.
        # These results of this launch have still to be appended, and are remembered even if no file
        # can be written.
        self._owed: list[Result] = []
        self._not_kept: Trouble | None = None
        self._not_appended: Trouble | None = None

    @property
    def trouble(self) -> Trouble | None:
        unkept, waits = self._not_kept, self._not_appended
        if waits and unkept:
            return waits._replace(fault=Fault.LINE_AT_RISK, detail=waits.detail or unkept.detail)
        return waits or unkept

    def try_again(self) -> None:
        """Repeats whatever has failed. With no line to keep, it tests whether one could be kept."""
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
        """Writes the result to waiting/, so that it outlasts a crash. A failure sets `trouble`."""
        folder = self._folder
        if result == self._kept and not self._to_keep:
            return
        self._to_keep = result
        with self._keeping():
            if not result.empty:
                self._lock = self._lock or lock(folder.locks / result.id)
                own = folder.results == folder.own_results
                put_aside(folder, result, None if own else folder.results)
            # All the hands of the sitting have been undone.
            elif self._kept and self._kept.id == result.id:
                (folder.waiting / f"{result.id}.json").unlink(missing_ok=True)
            self._kept, self._to_keep = result, None

    def finish(self, result: Result) -> None:
        """Appends a finished sitting's line after any that still wait, and frees its lock."""
        self.keep(result)
        if not result.empty:
            self._owed.append(result)
        self.publish(fresh=result)
        if self._lock:
            self._lock.close()
            self._lock = None
            self._delete_lock_file(result)

    def publish(self, fresh: Result | None = None) -> None:
        """Appends the waiting line of each sitting that is over. A failure here sets `trouble`.

        `fresh` is known not to have been tried before, so the file is not searched for its line.
        """
        folder, troubles = self._folder, {}
        with ExitStack() as held:
            try:
                held.enter_context(closing(lock(folder.locks / "results", PATIENCE)))
                left = waiting(folder)
            except (OSError, sqlite3.Error):
                # A copy that still has the lock may be appending the waiting lines itself. A folder
                # in which no lock can be made is taken to have no other copy.
                left = [] if is_held(folder.locks / "results") else waiting(folder)
            due = {r.id: (r, to) for r, to in left if not is_held(folder.locks / r.id)}
            due |= {result.id: (result, folder.results) for result in self._owed}
            for result, target in due.values():
                # After a failure, a file's later lines wait too, so that they stay in order.
                if target not in troubles:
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
        if result == self._to_keep:  # A line that is in the results file needs no copy in waiting/.
            self._to_keep = self._not_kept = None
        with suppress(OSError):
            (self._folder.waiting / f"{result.id}.json").unlink()
        self._delete_lock_file(result)

    def _delete_lock_file(self, result: Result) -> None:
        with suppress(OSError):  # Windows will not delete a file that is open.
            (self._folder.locks / result.id).unlink()
