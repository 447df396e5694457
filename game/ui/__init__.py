"""This package holds the window and all that shows in it. No other package uses pygame."""

import os
import sys

# On import, pygame prints a greeting, and loads NumPy and pkg_resources if it finds them, which
# triples its import time. The lines below prevent both.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
_unwanted = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_unwanted))  # type: ignore[arg-type]
import pygame  # noqa: E402, F401

for _name in _unwanted:
    del sys.modules[_name]
