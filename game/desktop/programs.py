"""The game starts two other programs from here: the file dialog and the file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.storage.folders import FROZEN


def open_folder(path: Path) -> None:
    """Shows the folder in the system's file manager, or does nothing if there is none."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
            return
        environment = dict(os.environ)
        if FROZEN:  # The file manager must not load the standalone build's libraries.
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        program = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([program, path], env=environment, start_new_session=True)


class FileDialog:
    """Shows Tk's file dialog in a process of its own.

    In the same process as SDL, Tk crashes on macOS, and it would stop the game from drawing.
    """

    def __init__(self, folder: Path) -> None:
        game = [sys.executable] if FROZEN else [sys.executable, "-m", "game"]
        self._process = subprocess.Popen(
            [*game, "--browse", folder],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    @property
    def done(self) -> bool:
        return self._process.poll() is not None

    @property
    def failed(self) -> bool:
        return bool(self._process.returncode)

    def close(self) -> Path | None:
        """Ends the dialog's process, and returns the chosen path or None if there is none."""
        self._process.kill()
        chosen = self._process.communicate()[0]
        return Path(os.fsdecode(chosen)) if chosen else None
