"""Keyboards of other countries, in a real window. Keys go by X11's number for their place."""

import shutil
import subprocess
import time

import pytest

from tests.support.driver import read_results
from tests.support.screen import TOOLS

MISSING = [tool for tool in (*TOOLS, "setxkbmap", "xclip") if not shutil.which(tool)]
pytestmark = [pytest.mark.window, pytest.mark.skipif(bool(MISSING), reason=f"needs {MISSING}")]
CTRL_A, CTRL_C, CTRL_V, KEY_A, KEY_R = "37+38", "37+54", "37+55", "38", "27"
MINUS_TWO = {"us": "20 11", "fr": "15 50+11", "de": "61 11", "ru": "82 11"}
SEED = 2  # with it, the running count comes to -2
SIZE = (1000, 700)


def use_layout(screen, layout):
    screen.press("Shift_L")  # the first key from xdotool resets the layout
    subprocess.run(["setxkbmap", layout], env=screen.environment, check=True)


def test_select_all_and_paste_on_a_russian_layout(screen, launch, tmp_path):
    use_layout(screen, "ru")
    (tmp_path / "name").write_text("Ада", encoding="utf-8")
    screen.spawn(
        ["xclip", "-quiet", "-selection", "clipboard", tmp_path / "name"], stderr=subprocess.DEVNULL
    )
    game = launch("AS KS")
    screen.press(f"{KEY_A} {KEY_A} {CTRL_A} {CTRL_C} {CTRL_V} {KEY_A} Return 43 Escape Escape")
    assert game.wait(30) == 0
    assert read_results(tmp_path / "results.txt")[0]["Name"] == "Адаф"


@pytest.mark.parametrize("layout", MINUS_TWO)
def test_a_negative_count_can_be_typed(screen, start, tmp_path, layout):
    """Only the right count sets a best time."""
    use_layout(screen, layout)
    start(name="Ada", table="trainer", folder=tmp_path).as_counter().close()
    twin = start(name="Ada", table="trainer", size=SIZE, folder=tmp_path / "twin").as_counter()
    twin.press("R", dt=0)
    game = screen.launch("--data-dir", tmp_path, "--name=Ada", "--table=trainer", f"--seed={SEED}")
    screen.resize(SIZE)
    screen.press(KEY_R)
    time.sleep(0.5)
    screen.click(twin.where("My own pace"))
    screen.press("Return " * 47)
    time.sleep(0.5)
    screen.press(f"{MINUS_TWO[layout]} Return alt+F4")
    assert game.wait(30) == 0
    assert start(name="Ada", folder=tmp_path).session.player.settings.best_count
