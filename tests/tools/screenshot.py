"""Remakes the README's pictures from a real window: `python -m tests.tools.screenshot`.

Needs Xvfb, openbox, xdotool and ImageMagick.
"""

import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.screen import Screen

CUTS = "Right Right Right Return Right Right Right Return Right Right Return"
# Each game's deck, if it needs one, and the keys, with a wait after each group.
GAMES = {
    "twenty-one": ("AH KS  9D 8C  QH KC AS " + "2D " * 45, ["h", "Return l s", "Return l d"]),
    "puzzle": ("# Friday night\n# puzzle: yes\n8S 6H 7D 4C KH 2C AS QD 5H 3S 9D 4S JH 7C", [CUTS]),
    "casino": ("", ["j j j", "c Prior Return"]),
    "trainer": ("", ["b", "Down " * 12 + "Right " * 8]),
}
PICTURES = Path(__file__).parents[2] / "docs" / "pictures"

for name, (cards, steps) in GAMES.items():
    with tempfile.TemporaryDirectory() as folder, Screen("1920x1080") as screen:
        (deck := Path(folder, "friday.txt")).write_text(cards)
        given = [deck] if cards else ["--seed", "11"] if name == "casino" else []
        screen.launch(*given, "--data-dir", folder, "--name", "Ada", "--table", name)
        for keys in steps:
            screen.press(keys)
            time.sleep(3)
        screen.click((640, 95))  # a mouse player sees no key caps
        command = ["import", "-window", screen.window, "-strip", "-quality", "85"]
        subprocess.run([*command, PICTURES / f"{name}.jpg"], env=screen.environment, check=True)
