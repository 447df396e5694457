"""The real game, printing the time of its first picture and, on exit, each frame's end and cost."""

import sys
import time

from game.__main__ import main
from game.ui.app import App
from game.ui.window import Window

flip, step, flips, frames = Window.flip, App.step, [], []


def counted_flip(window):
    flip(window)
    if not flips:
        print(time.monotonic(), flush=True)
    flips.append(1)


def timed_step(app, events, dt):
    drawn, start = len(flips), time.perf_counter()
    step(app, events, dt)
    if len(flips) > drawn:
        frames.append((time.monotonic(), time.perf_counter() - start))


Window.flip, App.step = counted_flip, timed_step
main(sys.argv[1:])
print(*(f"{when}:{took}" for when, took in frames))
