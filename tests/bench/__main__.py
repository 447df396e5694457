"""Every benchmark: `python -m tests.bench`, or name some of those listed below."""

import compileall
import importlib
import platform
import sys
from pathlib import Path

# An installed game has its bytecode; a checkout may not.
compileall.compile_dir(Path(__file__).parents[2] / "game", quiet=1)
print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or (
    "window",
    "files",
    "records",
    "coach",
    "rules",
    "trainer",
    "counting",
    "waits",
    "table",
):
    print(f"\n{name}")
    module, *parts = name.split(":")  # window:start is one part
    importlib.import_module(f"tests.bench.{module}").run(*parts)
