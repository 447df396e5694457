"""Slow work runs on a thread, so that it never costs a frame. Whoever makes a worker closes it."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import Any, TypeVar

T = TypeVar("T")
Then = Callable[[Any], object] | None


class Worker:
    """One thread, so its jobs run in the order given."""

    def __init__(self, name: str) -> None:
        self._pool = ThreadPoolExecutor(1, name)
        self._waiting: deque[tuple[Callable[[], Any], Then]] = deque()
        self._jobs: deque[tuple[Future[Any], Then]] = deque()
        self._cancellations = 0
        self._running_since = 0  # the count of cancellations when the running job was given
        self._may_run = Event()
        self._may_run.set()

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._waiting)

    def run(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> Future[T]:
        """`then` gets the answer on the owner's thread, in `deliver`."""
        self._start_waiting()
        return self._start(job, then)

    def run_later(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """Not until `deliver`, which the loop calls once a frame is out: the two would compete."""
        self._waiting.append((job, then))

    def deliver(self) -> bool:
        """Hand over the answers that are ready, and raise a job's error. True if there were any."""
        delivered = False
        while self._jobs and self._jobs[0][0].done():
            future, then = self._jobs.popleft()
            answer = future.result()
            if then:
                then(answer)
                delivered = True
        self._start_waiting()
        return delivered

    def mark(self) -> Future[None]:
        """It is done once all the jobs given so far are. Any thread may wait for it."""
        self._start_waiting()
        return self._pool.submit(lambda: None)

    def drain(self) -> None:
        """Wait for every job, and hand over the answers."""
        self.mark().result()
        self.deliver()

    def _start_waiting(self) -> None:
        while self._waiting:
            self._start(*self._waiting.popleft())

    def _start(self, job: Callable[[], T], then: Then) -> Future[T]:
        since = self._cancellations

        def start() -> T:
            self._running_since = since
            return job()

        future = self._pool.submit(start)
        self._jobs.append((future, then))
        return future

    @contextmanager
    def paused(self) -> Iterator[None]:
        """A job stands still at its next `check`, so nothing inside may wait for one."""
        self._may_run.clear()
        try:
            yield
        finally:
            self._may_run.set()

    def check(self) -> None:
        """For a long job to call often. It waits out a pause, and ends a job that is cancelled."""
        if not self._may_run.is_set():
            self._may_run.wait()
        if self._running_since != self._cancellations:
            raise CancelledError

    def cancel(self) -> None:
        """Drop every job, and every answer that has not been delivered."""
        self._cancellations += 1
        self._waiting.clear()
        while self._jobs:
            self._jobs.pop()[0].cancel()

    def close(self) -> None:
        self.cancel()
        self._pool.shutdown(wait=False)
