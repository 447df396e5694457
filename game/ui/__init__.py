"""The window and all that shows in it. Only this package uses pygame."""

import os
import sys

# pygame greets the terminal, and loads these two if it finds them, which triples its import time.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
_unwanted = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_unwanted))  # type: ignore[arg-type]
import pygame  # noqa: E402, F401

for _name in _unwanted:
    del sys.modules[_name]
