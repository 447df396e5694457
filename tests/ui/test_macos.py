"""What differs on macOS, tried here by standing in for it. None of it has been run on a Mac."""

import subprocess
import sys
from types import SimpleNamespace

from game.wording import screens, speech

FALSE_WARNING = """
import warnings, game.coach.odds
for text in ("divide by zero encountered in matmul", "overflow encountered in add"):
    warnings.warn_explicit(text, RuntimeWarning, "dealer.py", 1, "game.coach.odds.dealer")
"""
THREADS = """
import os, sys
from game.__main__ import main
os.environ["SDL_VIDEODRIVER"] = "none"
main(["--data-dir", sys.argv[1]])
print(os.environ["OPENBLAS_NUM_THREADS"], os.environ["VECLIB_MAXIMUM_THREADS"])
"""


def test_labels_say_cmd(start, monkeypatch):
    monkeypatch.setattr(screens, "sys", SimpleNamespace(platform="darwin"))
    game = start()
    for keys in ("Tab", "F1 Tab Tab Enter"):
        game.press(keys)
        said = " ".join(item.words for item in game.page.items)
        assert "Cmd-D" in said and "Ctrl" not in said
    assert speech.about("", "Ctrl-D") == "key Cmd-D"


def test_only_the_false_warning_of_matmul_is_silenced():
    done = subprocess.run([sys.executable, "-c", FALSE_WARNING], capture_output=True, text=True)
    assert "in add" in done.stderr and "matmul" not in done.stderr


def test_numpy_is_held_to_one_thread_under_either_library(tmp_path):
    assert subprocess.check_output([sys.executable, "-c", THREADS, tmp_path]).split() == [
        b"1",
        b"1",
    ]
