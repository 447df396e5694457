"""The file dialog runs in its own process, and writes any chosen path to standard output."""

import os
from pathlib import Path
from tkinter import Tk, filedialog

from game.wording.decks import Picker


def ask_for_file(folder: Path) -> int:
    Tk().withdraw()
    chosen = filedialog.askopenfilename(title=Picker.dialog_title, initialdir=folder)
    os.write(1, os.fsencode(chosen or ""))
    return 0
