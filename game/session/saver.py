"""The player's files are written on a thread, so that no move waits for the disk.

Only `read_now`, `wait_for`, `claim_bankroll` and `close` make their caller wait.
"""

import os
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from sqlite3 import Connection as Db
from typing import TypeVar

from game.session.worker import Worker
from game.storage import bankrolls, sittings
from game.storage.claims import Claim
from game.storage.folders import GameFolder
from game.storage.ledger import Ledger
from game.storage.results import Result
from game.storage.saves import Saves, SavesError
from game.storage.trouble import Fault, Trouble

T = TypeVar("T")
Job = Callable[[Db], T]
Writes = dict[Hashable, Job[object]]
RETRY_AFTER = 2.0  # A failed write is tried again after this many seconds.


class InUseError(Exception):
    """Another copy of the game is already playing with the same bankroll, or at the same puzzle."""


class Saver:
    """Writes to saves.db and results.txt on one thread.

    Jobs run in the order given, so a sitting's line for results.txt is always safe on disk before
    saves.db has the sitting.
    """

    def __init__(self, folder: GameFolder) -> None:
        self._folder, self._worker = folder, Worker("saves")
        # Writes, and the line for results.txt, wait here until the thread is free.
        self._writes: Writes = {}
        self._line: Result | None = None
        self._finishing: Future[None] | None = None
        self._shown: object = None
        self.notices: deque[Trouble] = deque()  # The player is told of each of these once.
        # Only the saver's thread changes the attributes below.
        self._saves, self._ledger = Saves(folder, self.notices.append), Ledger(folder)
        self._bankroll_claim = Claim(folder.locks, "seat")
        self._owed: Writes = {}  # These writes have not reached saves.db yet.
        self._retry_at = 0.0
        self.saves_trouble: Trouble | None = None

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._due

    @property
    def appending(self) -> bool:
        return self._finishing is not None and not self._finishing.done()

    @property
    def results_trouble(self) -> Trouble | None:
        return self._ledger.trouble

    @property
    def troubles(self) -> list[Trouble]:
        """Returns the lasting troubles with results.txt and saves.db, which show until they end."""
        return [trouble for trouble in (self.results_trouble, self.saves_trouble) if trouble]

    def with_its_like(self, notice: Trouble) -> list[Trouble]:
        """Returns all the lasting troubles if `notice` is one of them, or else `notice` alone.

        Lasting troubles are told together, as what is safe depends on all of them.
        """
        return self.troubles if notice in self.troubles else [notice]

    def read_now(self, job: Job[T]) -> T:
        """Runs the job on the caller's thread and returns its answer, which lacks queued writes.

        If saves.db is missing or unusable, the job runs on a copy in memory, so a missing file is
        not made.
        """
        if os.path.exists(self._folder.saves):
            with suppress(SavesError):
                return self._saves.run(job)
        return self._saves.run_on_a_copy(job)

    def write(self, key: Hashable, job: Job[object]) -> None:
        """Queues a write to saves.db, which is tried until it works.

        The job replaces any unwritten job that has the same key.
        """
        self._writes[key] = job

    def keep(self, result: Result) -> None:
        """Queues the result to be kept on disk as the sitting's line, in case the game crashes."""
        self._line = result

    def finish(self, result: Result) -> None:
        def finish() -> None:
            self._ledger.finish(result)
            self._bankroll_claim.release()

        self._line = None
        self._finishing = self._worker.run(finish)

    def ask(self, job: Job[T], then: Callable[[T], object]) -> None:
        """Queues the job, and has `deliver` pass its answer to `then`.

        The job sees all the results that any copy of the game has written.
        """
        self._send()
        self._worker.run(partial(self._answer, job), then)

    def wait_for(self, job: Job[T]) -> T:
        self._send()
        return self._worker.run(partial(self._answer, job)).result()

    def try_once(self, job: Job[None], then: Callable[[], object]) -> None:
        """Tries a change once, and then calls `then`, or adds a notice if the change failed."""

        def change() -> bool:
            try:
                self._run(partial(self._caught_up, job))
            except SavesError as error:
                self.notices.append(error.trouble._replace(fault=Fault.UNCHANGED))
                return False
            return True

        self._send()
        self._worker.run(change, lambda changed: changed and then())

    def claim_bankroll(self, player: str) -> int:
        """Waits for the player's bankroll, reserves it for this copy of the game, and returns it.

        The bankroll is reserved until `finish`. Raises InUseError if another copy has it.
        """

        def take() -> int | None:
            if not self._bankroll_claim.take(player):
                return None
            return self._answer(partial(bankrolls.take_up, player=player))

        self._send()
        if (bankroll := self._worker.run(take).result()) is None:
            raise InUseError
        return bankroll

    def deliver(self) -> bool:
        """Hands over ready answers, sends due writes, and tells whether there is news to show."""
        answered = self._worker.deliver()
        if not self._worker.busy and self._due:
            self._send()
        before, self._shown = self._shown, (self.troubles, self.appending)
        return answered or self._shown != before

    def close(self) -> None:
        def last_chance() -> None:
            self._retry_at = 0.0
            self._store(None, {})
            self._bankroll_claim.release()

        self._send()
        self._worker.run(last_chance).result()
        self._worker.close()

    @property
    def _due(self) -> bool:
        retry = bool(self.troubles) and time.monotonic() >= self._retry_at
        return bool(self._line or self._writes or retry)

    def _send(self) -> None:
        if self._due:
            self._worker.run(partial(self._store, self._line, self._writes))
            self._line, self._writes = None, {}

    # The methods below run on the saver's thread.

    def _store(self, line: Result | None, writes: Writes) -> None:
        if line:
            self._ledger.keep(line)
        self._owed |= writes
        retries = time.monotonic() >= self._retry_at
        if self._owed or self.saves_trouble:
            with suppress(SavesError):
                self._try(lambda db: None)
        if retries and self.results_trouble:
            self._retry_at = time.monotonic() + RETRY_AFTER
            self._ledger.try_again()

    def _answer(self, job: Job[T]) -> T:
        caught_up = partial(self._caught_up, job)
        self._ledger.publish()
        try:
            return self._try(caught_up)
        except SavesError:
            return self._saves.run_on_a_copy(partial(self._after_owed, caught_up))

    def _try(self, job: Job[T]) -> T:
        """Runs the job on saves.db and returns its answer, or raises SavesError.

        For RETRY_AFTER seconds after a failure the error is raised without trying the file, or else
        each job would wait its turn to fail.
        """
        if self.saves_trouble and time.monotonic() < self._retry_at:
            raise SavesError(self.saves_trouble)
        try:
            return self._run(job)
        except SavesError as error:
            self._retry_at, self.saves_trouble = time.monotonic() + RETRY_AFTER, error.trouble
            self._ledger.try_again()  # The player is told that results are safe only if they are.
            raise

    def _run(self, job: Job[T]) -> T:
        answer = self._saves.run(partial(self._after_owed, job), write=True)
        self._owed, self.saves_trouble = {}, None
        return answer

    def _caught_up(self, job: Job[T], db: Db) -> T:
        # A results file that cannot be read is reported when a line is appended to it.
        with suppress(OSError):
            sittings.catch_up(db, self._folder)
        return job(db)

    def _after_owed(self, job: Job[T], db: Db) -> T:
        for write in self._owed.values():
            write(db)
        return job(db)
