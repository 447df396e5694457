"""NumPy doubles the time to start and the memory, so only the Casino's odds may load it."""

import subprocess
import sys

import pytest

PLAY = """
from pathlib import Path
import game.ui
from tests.support.driver import Driver
game = Driver(Path(sys.argv[1]), name="Ada", table={table!r}, seed=3)
game.press({keys!r})
game.settle()
game.close()
"""
MAIN_THREAD = """
import threading
def watch(event, arguments):
    if event == "import" and arguments[0] == "numpy" and "game.ui.app" in sys.modules:
        assert threading.current_thread() is not threading.main_thread()
sys.addaudithook(watch)
"""


@pytest.mark.parametrize(
    ("code", "loaded"),
    [
        ("from game import Card, load_deck, par; par([Card(5)] * 9)", False),
        ("from game.__main__ import main; main(['--check-deck', 'decks/input_deck.txt'])", False),
        (PLAY.format(table="twenty-one", keys="C L D S Enter F1 Esc F2 Esc Esc R"), False),
        (PLAY.format(table="puzzle", keys="L D C Esc D"), False),
        (MAIN_THREAD + PLAY.format(table="casino", keys="C Enter N B Esc S T"), True),
    ],
    ids=["import", "check-deck", "twenty-one", "puzzle", "casino"],
)
def test_only_the_casinos_odds_load_numpy(tmp_path, code, loaded):
    script = f"import sys\n{code}\nprint('numpy' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert printed.split()[-1] == str(loaded)
