"""A picture that is slow to make is kept for as long as every frame asks for it."""

from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from pygame import Surface

Arguments = TypeVarTuple("Arguments")


class Pictures:
    def __init__(self) -> None:
        self._last_frame: dict[Hashable, Surface] = {}
        self._this_frame: dict[Hashable, Surface] = {}

    def get(self, make: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        if (key := (make, arguments)) not in self._this_frame:
            self._this_frame[key] = self._last_frame.get(key) or make(*arguments)
        return self._this_frame[key]

    def end_frame(self) -> None:
        self._last_frame, self._this_frame = self._this_frame, {}
