"""Sound effects play on a thread of their own, as a device can take a second to open.

An open device keeps a machine awake, so it is held only while someone is playing.
"""

import time
from queue import Empty, SimpleQueue
from random import choice
from threading import Thread
from typing import Literal

from game.storage.folders import SPRITES
from game.ui.system import speaker

IDLE_AFTER = 5.0  # The device is closed after this many seconds with no sound or input.
# A sound that has waited this many seconds for the device is dropped, as it would lag behind the
# picture.
TOO_LATE = 0.25

Request = tuple[str, float] | Literal["wake", "rest", "stop"]


class Sounds:
    def __init__(self) -> None:
        self._requests: SimpleQueue[Request] = SimpleQueue()
        # The thread is a daemon, so that a device that never answers cannot keep the game from
        # closing.
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()
        self._audible = False

    def follow(self, audible: bool, had_input: bool, effects: list[str]) -> None:
        """Plays one frame's `effects` if sound is `audible`, and closes the device once it is not.

        A key or a click (`had_input`) opens the device ahead of any sound.
        """
        if audible and had_input:
            self._requests.put("wake")
        elif self._audible and not audible:
            self._requests.put("rest")
        self._audible = audible
        for effect in effects if audible else ():
            self.play(effect)

    def play(self, name: str) -> None:
        """Plays one of the recordings of the effect called `name`, chosen at random."""
        self._requests.put((name, time.monotonic()))

    def close(self) -> None:
        self._requests.put("stop")
        self._thread.join(0.5)

    def _serve(self) -> None:
        while (request := self._requests.get()) != "stop":
            if request != "rest" and self._play_until_idle(request) == "stop":
                return

    def _play_until_idle(self, request: Request) -> Request:
        files = list((SPRITES / "sounds").glob("*.wav"))
        with speaker(files) as play:
            while request not in ("rest", "stop"):
                if isinstance(request, tuple) and time.monotonic() - request[1] < TOO_LATE:
                    play(choice([path for path in files if path.match(f"{request[0]}_?.wav")]))
                try:
                    request = self._requests.get(timeout=IDLE_AFTER)
                except Empty:
                    return "rest"
        return request
