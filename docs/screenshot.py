"""Remakes docs/screenshot.png from a real window: `python -m docs.screenshot`.

Needs Xvfb, openbox, xdotool and ImageMagick.
"""

import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.screen import Screen

with tempfile.TemporaryDirectory() as folder, Screen("1920x1080") as screen:
    deck = Path(folder, "friday.txt")
    deck.write_text("AH KS  9D 8C  QH KC AS\n" + "2D " * 45)
    screen.launch(deck, "--data-dir", folder, "--name", "Ada")
    for keys in ("h", "Return l s", "Return l d"):
        screen.press(keys)
        time.sleep(2)
    screen.click((640, 400))  # a mouse player sees no key caps
    picture = Path(__file__).with_name("screenshot.png")
    command = ["import", "-window", screen.window, "-strip", picture]
    subprocess.run(command, env=screen.environment, check=True)
