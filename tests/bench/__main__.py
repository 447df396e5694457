"""Every benchmark: `python -m tests.bench`, or name some of window, files, coach and table."""

import importlib
import platform
import sys

print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
for name in sys.argv[1:] or ("window", "files", "coach", "table"):
    print(f"\n{name}")
    importlib.import_module(f"tests.bench.{name}").run()
