"""Other programs: the file dialog and the file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.storage.folders import FROZEN


def open_folder(path: Path) -> None:
    """Where there is no file manager, nothing happens."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
            return
        environment = dict(os.environ)
        if FROZEN:  # the file manager must not load the bundle's libraries
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        program = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([program, path], env=environment, start_new_session=True)


class FileDialog:
    """Tk gets a process of its own: beside SDL it crashes macOS, and it would stop the frames."""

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
        """Returns what was chosen."""
        self._process.kill()
        chosen = self._process.communicate()[0]
        return Path(os.fsdecode(chosen)) if chosen else None
