"""Slow work runs on a few named threads, so that it never costs a frame."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Generic, Literal, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

T = TypeVar("T")
Lane = Literal["saves", "coach", "reading", "art"]


@cache
def lane(name: Lane) -> ThreadPoolExecutor:
    """One thread, so its jobs run in the order given."""
    from concurrent.futures import ThreadPoolExecutor  # 7 ms that the first paint can do without

    # A frame lets go of the interpreter several times, and waits this long to get it back.
    # Windows counts that wait in whole milliseconds, and would spin on less.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0002)
    return ThreadPoolExecutor(1, name)


class Awaited(Generic[T]):
    """The answer to the latest question. Asking again drops the old answer at once."""

    def __init__(self) -> None:
        self.value: T | None = None
        self._future: Future[T] | None = None

    @property
    def waiting(self) -> bool:
        return self._future is not None

    def expect(self, future: Future[T]) -> None:
        self.value, self._future = None, future

    def arrived(self) -> bool:
        """True once, when the answer comes. A job's error is raised here, on the main thread."""
        if self._future is None or not self._future.done():
            return False
        future, self._future = self._future, None
        self.value = future.result()
        return True


class Kept(Awaited[T]):
    """Something made on another thread, and made again when what it is for changes."""

    _made_for: object = None

    def keep(self, made_for: object, start: Callable[[], Future[T]]) -> bool:
        """True when there is a new one."""
        arrived = self.arrived()
        if made_for != self._made_for and not self.waiting:
            self._made_for = made_for
            self.expect(start())
        return arrived
