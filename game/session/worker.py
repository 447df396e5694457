"""Slow work runs on a thread, so that it never delays a frame. Whoever makes a worker closes it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    """Runs jobs on one thread, in the order in which they are given."""

    def __init__(self, name: str, sharing: "Worker | None" = None) -> None:
        """Makes a worker with a new thread, or with the thread of `sharing`.

        A worker that shares a thread still delivers and cancels only its own jobs.
        """
        self._pool: ThreadPoolExecutor = sharing._pool if sharing else ThreadPoolExecutor(1, name)
        self._jobs: deque[tuple[Future[Any], Callable[[Any], object] | None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def run(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> Future[T]:
        """Queues the job and returns its future. `deliver` later passes the answer to `then`."""
        future = self._pool.submit(job)
        self._jobs.append((future, then))
        return future

    def deliver(self) -> bool:
        """Passes each ready answer to its callback, and tells whether any callback was called.

        The callbacks run on the caller's thread. If a job raised an error, it is raised again here.
        """
        delivered = False
        while self._jobs and self._jobs[0][0].done():
            future, then = self._jobs.popleft()
            answer = future.result()
            if then:
                then(answer)
                delivered = True
        return delivered

    def drain(self) -> None:
        """Waits for every job, and passes the answers to their callbacks."""
        wait([future for future, _ in self._jobs])
        self.deliver()

    def cancel(self) -> None:
        """Drops every job that has not begun, and every answer that has not been delivered."""
        while self._jobs:
            self._jobs.pop()[0].cancel()

    def close(self) -> None:
        self.cancel()
        self._pool.shutdown(wait=False)
