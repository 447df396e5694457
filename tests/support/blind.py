"""A player who has only a screen reader, on a session bus of the test's own."""

import json
import subprocess
from pathlib import Path
from select import select

from tests.support.screen import wait_for

LAUNCHER, SYSTEM_PYTHON = Path("/usr/libexec/at-spi-bus-launcher"), "/usr/bin/python3"
QUIET = {"stderr": subprocess.DEVNULL, "text": True}


class BlindPlayer:
    def __init__(self, screen, folder):
        screen.environment |= {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
        daemon = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        address = screen.spawn(daemon, stdout=subprocess.PIPE, **QUIET).stdout.readline().strip()
        screen.environment["DBUS_SESSION_BUS_ADDRESS"] = address
        for switch in ("IsEnabled", "ScreenReaderEnabled"):  # the first call starts the launcher
            send = "dbus-send --print-reply --dest=org.a11y.Bus /org/a11y/bus"
            what = f"string:org.a11y.Status string:{switch} variant:boolean:true"
            command = f"{send} org.freedesktop.DBus.Properties.Set {what}".split()
            subprocess.run(command, env=screen.environment, check=True, capture_output=True)
        self._screen = screen
        self._listener = screen.spawn(
            [SYSTEM_PYTHON, "-I", Path(__file__).with_name("listener.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._before = 0

    def _ask(self, **request):
        print(json.dumps(request), file=self._listener.stdin, flush=True)
        assert select([self._listener.stdout], [], [], 30)[0], "the game has stopped answering"
        return json.loads(self._listener.stdout.readline())

    @property
    def things(self):
        """Each one's name, with its role and states."""
        return self._ask()["things"]

    def _find(self, start):
        def controls():
            return [
                n
                for n, (role, *_) in self.things.items()
                if n.startswith(start) and role != "label"
            ]

        return wait_for(controls, start)[0]

    def press(self, start):
        name = self._find(start)
        self.forget()
        self._ask(press=name)

    def type(self, keys):
        self.forget()
        self._screen.press(keys)

    def focus(self, start):
        name = self._find(start)
        self._ask(focus=name)
        wait_for(lambda: "focused" in self.things[name], "the focus")

    def forget(self):
        self._before = len(self._ask()["heard"])

    def hears(self, words):
        """Waits for the words, and returns all that has been said since the last press."""

        def said():
            return " ".join(self._ask()["heard"][self._before :])

        wait_for(lambda: words in said(), lambda: f"“{words}” after “{said()}”")
        return said()
