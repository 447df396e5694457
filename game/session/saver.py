"""The player's files behind two threads, so that a stuck saves.db never holds up a result."""

import os
import time
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import TypeVar

from game.rules.house import FRESH_BANKROLL
from game.session.worker import Worker
from game.storage import ledger, players, results, sittings
from game.storage.folders import GameFolder
from game.storage.formats import Db
from game.storage.results import Result
from game.storage.saves import Saves, SavesError
from game.storage.seats import Seats
from game.storage.trouble import Fault, Trouble

T = TypeVar("T")
Write = Callable[[Db], object]
RETRY_AFTER = 2.0  # seconds


class Saver:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._saves, self._ledger = Saves(folder), ledger.Ledger(folder)
        self._saves_worker, self._results_worker = Worker("saves"), Worker("results")
        self._owed: dict[Hashable, Write] = {}  # each stays until it has been written
        self._write_at = 0.0
        self._latest: Result | None = None
        self.seats = Seats(folder.locks)
        self._answered = False
        self._banked: dict[str, tuple[str | None, int]] = {}  # for the saves' thread alone
        self._notices: list[Trouble] = []
        self.saves_trouble: Trouble | None = None
        self.results_trouble: Trouble | None = None
        self.bankrolls: dict[str, int] = {}  # of all players, once they have been read
        self.roster = players.Roster({}, {}, [], False, {}, {})  # as at launch
        try:
            if os.path.exists(folder.saves):  # the first job on the saves' thread makes it
                self.roster = self._saves.run(players.load)
        except SavesError as error:
            self._note(error.trouble)
        if self.roster.senseless or self.roster.senseless_starts:
            self._notices.append(Trouble(Fault.MENDED, folder.saves))
            self.write("mend", partial(players.mend, roster=self.roster))

    @property
    def busy(self) -> bool:
        due = bool(self._owed) and time.monotonic() >= self._write_at
        return due or self._saves_worker.busy or self._results_worker.busy

    @property
    def _results_at_risk(self) -> bool:
        return self.results_trouble is not None and self.results_trouble.fault is Fault.LINE_AT_RISK

    @property
    def appending(self) -> bool:
        return self._results_worker.busy

    @property
    def troubles(self) -> list[Trouble]:
        return [trouble for trouble in (self.results_trouble, self.saves_trouble) if trouble]

    def take_notice(self) -> Trouble | None:
        """Something to tell the player once."""
        if aside := self._saves.set_aside:
            self._saves.set_aside = None
            return Trouble(Fault.DAMAGED, aside)
        return self._notices.pop() if self._notices else None

    def write(self, key: Hashable, job: Write) -> None:
        """Soon, and again until it works. It replaces an unwritten job with the same key."""
        self._owed[key] = job

    def ask(self, job: Callable[[Db], T], then: Callable[[T], object], write: bool = False) -> None:
        """After all that is owed. If the saves fail, the player is told in place of `then`."""

        def take(answer: T | SavesError) -> None:
            self._answered = True
            if not isinstance(answer, SavesError):
                self.saves_trouble = self.saves_trouble if self._owed else None
                then(answer)
            elif write:
                self._notices.append(answer.trouble._replace(fault=Fault.UNCHANGED))
            else:
                self._note(answer.trouble)

        self._flush()
        self._saves_worker.run(partial(self._attempt, job, write), take)

    def _attempt(self, job: Callable[[Db], T], write: bool) -> T | SavesError:
        try:
            return self._saves.run(job, write)
        except SavesError as error:
            return error

    def keep(self, result: Result) -> None:
        """The line that the sitting would end with, if the game died now."""
        self._latest = result

        def keep_latest() -> Trouble | None:  # a slow disk skips to the newest
            latest = self._latest
            return self._ledger.keep(latest if latest and latest.id == result.id else result)

        self._results_worker.run_later(keep_latest, self._note_keeping)

    def finish(self, result: Result) -> None:
        self._latest, self.seats.sitting = result, ""
        self._results_worker.run(partial(self._ledger.finish, result), self._note_results)

    def catch_up(self, first: bool = False) -> Future[tuple[dict[str, int], Trouble | None]]:
        """Append what a crash left, take in what other copies played, and read the bankrolls."""
        published = self._results_worker.run(self._ledger.publish, self._note_results)

        def catch_up(db: Db) -> dict[str, int]:
            db.execute("DELETE FROM charts WHERE name = ''")  # a write, to show up a read-only file
            sittings.catch_up(db, self._folder)
            self._banked = sittings.banked(db)
            return players.bankrolls(db)

        def run() -> tuple[dict[str, int], Trouble | None]:
            published.exception()
            found = self._attempt(catch_up, write=True)
            if isinstance(found, SavesError):
                return self._bankrolls_by_results(), found.trouble
            return found, None

        def take(answer: tuple[dict[str, int], Trouble | None]) -> None:
            found, trouble = answer
            self.bankrolls = found | self.bankrolls if self._results_at_risk else found
            self._note(trouble, announce=first)

        self._flush()
        return self._saves_worker.run(run, take)

    def _bankrolls_by_results(self) -> dict[str, int]:
        """For when saves.db cannot be brought up to date."""
        changes = dict(self._banked)
        with suppress(SavesError):
            changes = self._saves.run(sittings.banked)
        waiting = (result for result, _ in ledger.waiting(self._folder))
        with suppress(OSError):
            for result in chain(results.read(self._folder.results), waiting):
                changes[result.id] = changes.get(result.id, (result.name,))[0], result.banked
        banked: Counter[str] = Counter()
        for player, chips in changes.values():
            if player:
                banked[player] += chips
        starts = dict.fromkeys(banked, FRESH_BANKROLL) | self.roster.starts
        return {name: start + banked[name] for name, start in starts.items()}

    def deliver(self) -> bool:
        """True if there may be something new to show."""
        before = self.troubles
        delivered = self._results_worker.deliver() | self._saves_worker.deliver()
        if not self._saves_worker.busy and time.monotonic() >= self._write_at:
            self._flush()
        answered, self._answered = self._answered, False
        return answered or (delivered and (self.troubles != before or not self.seats.sitting))

    def close(self) -> None:
        if self.results_trouble:
            self._results_worker.run(self._ledger.publish, self._note_results)
        if self._saves.failing:  # each job in the queue would only wait its turn to fail
            self._saves_worker.cancel()
        self._flush()
        workers = self._results_worker, self._saves_worker
        for worker in workers:
            worker.drain()
        for worker in workers:
            worker.close()
        self.seats.sitting = ""
        self.seats.free_the_empty()

    def _flush(self) -> None:
        batch = dict(self._owed)

        def write(db: Db) -> None:
            # The newest of each: another copy may have read a finished sitting in from its line
            # while this batch waited, and an earlier state must not replace that.
            for key, job in batch.items():
                self._owed.get(key, job)(db)

        def written(error: SavesError | None) -> None:
            self._note(error.trouble if error else None)
            self._write_at = time.monotonic() + RETRY_AFTER * bool(error)
            if not error:
                self._owed = {k: job for k, job in self._owed.items() if batch.get(k) is not job}

        def run(noted: Future[None]) -> SavesError | None:
            noted.result()  # or a crash could leave a sitting in the saves that has no line
            return self._attempt(write, True)

        if batch:
            self._saves_worker.run(partial(run, self._results_worker.mark()), written)

    def _note(self, trouble: Trouble | None, announce: bool = False) -> None:
        self.saves_trouble = trouble
        if trouble and announce:
            self._notices.append(trouble)

    def _note_keeping(self, trouble: Trouble | None) -> None:
        if trouble or (self.results_trouble and self.results_trouble.path == self._folder.waiting):
            self.results_trouble = trouble

    def _note_results(self, trouble: Trouble | None) -> None:
        self.results_trouble = trouble
        if not self._results_worker.busy:
            self.seats.free_the_empty()
