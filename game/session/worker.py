"""Slow work runs on a thread, so that it never costs a frame. Whoever makes a worker closes it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")


class Worker:
    """One thread, so its jobs run in the order given."""

    def __init__(self, name: str, sharing: "Worker | None" = None) -> None:
        """One that is `sharing` another's thread still has its own jobs to cancel."""
        self._pool: ThreadPoolExecutor = sharing._pool if sharing else ThreadPoolExecutor(1, name)
        self._jobs: deque[tuple[Future[Any], Callable[[Any], object] | None]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def run(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> Future[T]:
        """`then` gets the answer on the owner's thread, in `deliver`."""
        future = self._pool.submit(job)
        self._jobs.append((future, then))
        return future

    def deliver(self) -> bool:
        """Hand over the answers that are ready, and raise a job's error. True if any was taken."""
        delivered = False
        while self._jobs and self._jobs[0][0].done():
            future, then = self._jobs.popleft()
            answer = future.result()
            if then:
                then(answer)
                delivered = True
        return delivered

    def drain(self) -> None:
        """Wait for every job, and hand over the answers."""
        wait([future for future, _ in self._jobs])
        self.deliver()

    def cancel(self) -> None:
        """Drop every job that has not begun, and every answer that has not been delivered."""
        while self._jobs:
            self._jobs.pop()[0].cancel()

    def close(self) -> None:
        self.cancel()
        self._pool.shutdown(wait=False)
