"""Large pictures, each kept for as long as every frame asks for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import TypeVarTuple

from pygame import Surface

from game.session.worker import Worker

Arguments = TypeVarTuple("Arguments")

Job = Callable[[], Callable[[], Surface]]  # it runs on the main thread, and returns the slow part


class Pictures:
    def __init__(self) -> None:
        self._worker = Worker("art")
        self._kept: dict[Hashable, Future[Surface]] = {}
        self._wanted: dict[Hashable, Job] = {}
        self._used: dict[Hashable, Future[Surface]] = {}

    @property
    def busy(self) -> bool:
        return self._worker.busy or bool(self._wanted)

    def now(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        def made() -> Future[Surface]:
            future: Future[Surface] = Future()
            future.set_result(make(*arguments))
            return future

        return self._get((make, arguments), made).result()

    def soon(self, key: Hashable, job: Job) -> Future[Surface]:
        """Made on another thread, starting now."""
        return self._get(key, lambda: self._start(job))

    def ahead(self, key: Hashable, job: Job) -> Surface | None:
        """Made between frames, so that it competes with none. None until it is ready."""
        if key in self._kept or key in self._used:
            future = self.soon(key, job)
            return future.result() if future.done() else None
        self._wanted[key] = job
        return None

    def end_frame(self) -> None:
        self._kept, self._used = self._used, {}

    def work(self) -> bool:
        """Call it between frames. True if a picture has been finished."""
        finished = self._worker.deliver()
        if self._wanted and not self._worker.busy:
            key = next(iter(self._wanted))
            job = self._wanted.pop(key)
            self._kept[key] = self._kept.get(key) or self._start(job)
        return finished

    def close(self) -> None:
        self._worker.close()

    def _start(self, job: Job) -> Future[Surface]:
        return self._worker.run(job(), then=lambda _: None)  # with a `then`, `deliver` reports it

    def _get(self, key: Hashable, start: Callable[[], Future[Surface]]) -> Future[Surface]:
        if key not in self._used:
            self._used[key] = self._kept.get(key) or start()
        return self._used[key]
