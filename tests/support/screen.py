"""A real X display with a window manager, and the game in a real window on it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress

TOOLS = ("Xvfb", "openbox", "xdotool")
PROGRAM = os.environ.get("BLACKJACK_PROGRAM")
MISSING = [tool for tool in TOOLS if not shutil.which(tool)]


def wait_for(condition, what):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up on {what() if callable(what) else what}"
        time.sleep(0.02)
    return found


class Screen:
    def __init__(self, size="1920x1200"):
        self.processes = []
        self.environment = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"}
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
        self.server = self.spawn(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        display = f":{int(self.server.stdout.readline())}"
        self.environment |= {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
        ready = ["openbox", "--startup", "echo ready"]
        self.spawn(ready, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout.readline()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                pipe.close()

    def spawn(self, command, **options):
        self.processes.append(subprocess.Popen(command, **{"env": self.environment} | options))
        return self.processes[-1]

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True
        ).stdout.strip()

    def launch(self, *arguments, program=(sys.executable, "-m", "game"), **options):
        game = self.spawn([*program, *arguments], **options)
        wait_for(
            lambda: self.xdotool("getactivewindow", "getwindowpid") == str(game.pid), "the window"
        )
        self.window = self.xdotool("getactivewindow")
        time.sleep(0.6)  # for the first paint
        return game

    def place(self):
        return self.xdotool("getwindowgeometry", self.window).split()[3:]

    def size(self):
        return tuple(map(int, self.place()[-1].split("x")))

    def resize(self, size):
        self.xdotool("windowsize", "--sync", self.window, *size)
        time.sleep(0.3)

    def press(self, keys):
        self.xdotool("key", "--delay", 40, *keys.split())

    def click(self, point):
        self.xdotool("mousemove", "--window", self.window, *point, "click", 1)
        time.sleep(0.45)  # or the next would be half of a double-click
