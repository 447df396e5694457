"""Large pictures, each kept for as long as every frame asks for it."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import TypeVarTuple

from pygame import Surface

from game.session.worker import Worker

Arguments = TypeVarTuple("Arguments")


class Pictures:
    def __init__(self) -> None:
        self._worker = Worker("art")
        self._kept: dict[Hashable, Future[Surface]] = {}
        self._used: dict[Hashable, Future[Surface]] = {}

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def now(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        def made() -> Future[Surface]:
            future: Future[Surface] = Future()
            future.set_result(make(*arguments))
            return future

        return self._get((make, arguments), made).result()

    def soon(self, key: Hashable, job: Callable[[], Callable[[], Surface]]) -> Future[Surface]:
        """Made on another thread. `job` runs on this one, to get that work ready."""
        return self._get(key, lambda: self._worker.run(job(), then=bool))

    def deliver(self) -> bool:
        """True if one has been finished."""
        return self._worker.deliver()

    def end_frame(self) -> None:
        self._kept, self._used = self._used, {}

    def close(self) -> None:
        self._worker.close()

    def _get(self, key: Hashable, start: Callable[[], Future[Surface]]) -> Future[Surface]:
        if key not in self._used:
            self._used[key] = self._kept.get(key) or start()
        return self._used[key]
