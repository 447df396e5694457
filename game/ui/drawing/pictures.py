"""Pictures that are slow to make, each kept for as long as every frame asks for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Any, TypeVarTuple

from pygame import Surface

from game.session.worker import Worker

Arguments = TypeVarTuple("Arguments")

Job = Callable[[], Callable[[], Surface]]  # it runs on the main thread, and returns the slow part


class Pictures:
    def __init__(self) -> None:
        self._worker = Worker("art")
        self._kept: dict[Hashable, Any] = {}  # pictures, and futures of them
        self._used: dict[Hashable, Any] = {}
        self._wanted: dict[Hashable, Job] = {}

    @property
    def busy(self) -> bool:
        return self._worker.busy or bool(self._wanted)

    def now(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        picture: Surface = self._get((make, arguments), lambda: make(*arguments))
        return picture

    def soon(self, key: Hashable, job: Job) -> Future[Surface]:
        """Made on another thread, starting now."""
        future: Future[Surface] = self._get(key, lambda: self._start(job))
        return future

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

    def _get(self, key: Hashable, make: Callable[[], object]) -> Any:
        if key not in self._used:
            self._used[key] = self._kept.get(key) or make()
        return self._used[key]
