"""The workshop's draft is written on a thread, so that a slow disk never delays a frame."""

import sqlite3
from functools import partial

from game.decks.workshop_drafts import DraftFile, Work
from game.session.worker import Worker
from game.storage.trouble import reason

TRY_AGAIN = 2.0  # A failed write is tried again after this many seconds.


class DraftSaver:
    def __init__(self, file: DraftFile, kept: Work) -> None:
        # If the draft cannot be written, this says why in the system's own words.
        self.trouble = ""
        self._file, self._sent = file, kept
        self._worker = Worker("draft")
        self._try_in = 0.0

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def update(self, work: Work, dt: float) -> bool:
        """Starts to write `work` if a write is due, and tells whether `trouble` has changed.

        `dt` is the seconds since the last call. Changes that are made during one write go together
        in the next.
        """
        before = self.trouble
        self._worker.deliver()
        self._try_in -= dt
        if not self.busy and (self._is_new(work) or (self.trouble and self._try_in <= 0)):
            self._send(work)
        return self.trouble != before

    def flush(self, work: Work) -> None:
        """Waits until `work` has been written, or until `trouble` says why it could not be."""
        self._worker.drain()
        if self._is_new(work) or self.trouble:
            self._send(work)
            self._worker.drain()

    def close(self, work: Work) -> None:
        self.flush(work)
        self._worker.close()
        self._file.release()

    def _is_new(self, work: Work) -> bool:
        # Cards are equal if their ranks are, so equality would miss a change of suit.
        return work.draft is not self._sent.draft or work.saved is not self._sent.saved

    def _send(self, work: Work) -> None:
        self._sent, self._try_in = work, TRY_AGAIN
        self._worker.run(partial(self._write, work), partial(setattr, self, "trouble"))

    def _write(self, work: Work) -> str:
        try:
            if work.draft.text == work.saved.text:
                self._file.remove()
            else:
                self._file.keep(work)
        except (OSError, sqlite3.Error) as error:
            return reason(error)
        return ""
