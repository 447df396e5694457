"""Other programs: the file dialog and the file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.storage.folders import FROZEN


def open_folder(path: Path) -> None:
    """Raises OSError where there is no file manager."""
    if sys.platform == "win32":
        os.startfile(path)
        return
    environment = dict(os.environ)
    if FROZEN:  # the file manager must not load the bundle's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    program = "open" if sys.platform == "darwin" else "xdg-open"
    subprocess.Popen([program, path], env=environment, start_new_session=True)


def start_file_dialog(folder: Path) -> "subprocess.Popen[bytes]":
    """Tk gets a process of its own: beside SDL it crashes macOS, and it would stop the frames."""
    game = [sys.executable] if FROZEN else [sys.executable, "-m", "game"]
    return subprocess.Popen(
        [*game, "--browse", folder],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def run_file_dialog(folder: Path) -> int:
    """That process: writes the chosen path, if any, to standard output."""
    try:
        from tkinter import Tk, filedialog
    except ImportError:
        return 1
    Tk().withdraw()
    chosen = filedialog.askopenfilename(title="Choose a deck file", initialdir=folder)
    os.write(1, os.fsencode(chosen or ""))
    return 0
