"""Pictures that are slow to make, each kept for as long as every frame asks for it."""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar, TypeVarTuple

from pygame import Surface

from game.session.worker import Worker

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

Slow = Callable[[], Surface]
# It runs on the main thread. Files are read there: another would queue for Python after each read.
Job = Callable[[], Slow]
Order = tuple[Future[Surface], Slow]


class _InUse(Generic[T]):
    """What has been asked for since the sweep before last."""

    def __init__(self) -> None:
        self._older: dict[Hashable, T] = {}
        self._newer: dict[Hashable, T] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._newer or key in self._older

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._newer:
            self._newer[key] = self._older.get(key) or make()
        return self._newer[key]

    def sweep(self) -> None:
        self._older, self._newer = self._newer, {}


class Pictures:
    def __init__(self) -> None:
        self._worker = Worker("art")
        self._quick: _InUse[Surface] = _InUse()
        self._slow: _InUse[Future[Surface]] = _InUse()
        self._orders: deque[Order] = deque()  # that no thread has begun
        self._wanted: dict[Hashable, Job] = {}
        self._wanted_before = False

    @property
    def busy(self) -> bool:
        return self._worker.busy or bool(self._wanted)

    def now(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        return self._quick.get((make, arguments), lambda: make(*arguments))

    def soon(self, key: Hashable, job: Job) -> Future[Surface]:
        """Made on another thread, starting now."""
        return self._slow.get(key, lambda: self._order(job))

    def wait_for(self, picture: Future[Surface]) -> Surface:
        """Rather than stand idle, this thread makes pictures too, from the other end."""
        while self._orders and not picture.done():
            _make(self._orders.pop)
        return picture.result()

    def ahead(self, key: Hashable, job: Job) -> Surface | None:
        """Made between frames, so that it competes with none. None until it is ready."""
        if key in self._slow:
            future = self.soon(key, job)
            return future.result() if future.done() else None
        self._wanted[key] = job
        return None

    def composed(self) -> None:
        """All the slow ones have been asked for, so the last screen's can make room for them."""
        self._slow.sweep()

    def painted(self) -> None:
        """The quick ones are asked for up to the last stroke."""
        self._quick.sweep()

    def work(self) -> bool:
        """Call it between frames. True if a picture has been finished."""
        finished = self._worker.deliver()
        # The frame that first asks is often a screen's first, which has no time to spare.
        if self._wanted and self._wanted_before and not self._worker.busy:
            key = next(iter(self._wanted))
            self.soon(key, self._wanted.pop(key))
        self._wanted_before = bool(self._wanted)
        return finished

    def close(self) -> None:
        self._worker.close()

    def _order(self, job: Job) -> Future[Surface]:
        self._orders.append((picture := Future[Surface](), job()))
        # With a `then`, `deliver` reports it.
        self._worker.run(partial(_make, self._orders.popleft), then=lambda _: None)
        return picture


def _make(take: Callable[[], Order]) -> None:
    try:
        picture, make = take()
    except IndexError:  # the other thread has taken the last
        return
    try:
        picture.set_result(make())
    except Exception as error:
        picture.set_exception(error)
