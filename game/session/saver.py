"""The saves behind their own thread. Nothing else touches them."""

import sqlite3
from collections.abc import Callable, Mapping
from functools import partial

from game.session.worker import Worker
from game.storage.folders import GameFolder
from game.storage.saves import Checkpoint, Saves, Trouble


class Saver:
    def __init__(self, folder: GameFolder) -> None:
        self._saves = Saves(folder)
        self._worker = Worker("saves")
        self.settings, self.notice = self._saves.settings, self._saves.notice  # as at launch
        self.trouble: Trouble | None = None  # with the latest results

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def remember(self, changes: Mapping[str, object]) -> None:
        self._worker.run_later(partial(self._saves.remember, changes))

    def bankroll(self, name: str) -> int:
        return self._worker.run(partial(self._saves.bankroll, name)).result()

    def checkpoint(self, checkpoint: Checkpoint, then: Callable[[int | None], None]) -> None:
        def store() -> int | None:
            try:
                return self._saves.checkpoint(checkpoint)
            except (OSError, sqlite3.Error):
                return None  # Saves keeps it to try again, and the summary reports a lasting fault

        self._worker.run_later(store, then)

    def publish(self) -> None:
        self._worker.run(self._saves.publish, partial(setattr, self, "trouble"))

    def deliver(self) -> bool:
        return self._worker.deliver()

    def close(self) -> None:
        self._worker.run(self._saves.close).result()
        self._worker.deliver()
        self._worker.close()
