"""Every key that works is one that Help lists."""

from string import ascii_uppercase, digits

import pytest

from game.ui.scenes.menus.help import Help
from game.ui.widgets import Page
from game.ui.widgets.controls import Controls
from tests.support.driver import key_event
from tests.support.tour import every_screen

ARROWS = ["Left", "Right", "Up", "Down"]
NAMED = ["Enter", "Space", "Esc", "Tab", "PgUp", "PgDn", "Home", "End", "Backspace", "Delete"]
PLAIN = [*ascii_uppercase, *digits, "-", "=", *(f"F{n}" for n in range(1, 13)), *ARROWS, *NAMED]
KEYBOARD = [*PLAIN, *(f"Ctrl-{key}" for key in PLAIN), *(f"Shift-{key}" for key in ARROWS)]


def works(key, scene, page):
    """Tells whether the key would press something or move the focus, and does neither."""
    controls = Controls()
    return bool(controls.key(key_event(key), page, scene.arrows_move)) or controls.focus is not None


def listed(scene):
    """Returns the keys that Help would tell a screen reader of."""
    help_ = Help(scene)
    help_.compose(page := Page(scene.canvas))
    next(button for button in page.buttons if button.id == ("tab", True)).press()
    help_.compose(page := Page(scene.canvas))
    rows = [item.words.rpartition(": ") for item in page.items]
    return {key for _, colon, keys in rows if colon for key in keys.split(", ")}


@pytest.mark.slow
def test_help_lists_every_key_that_works_on_every_screen(start):
    game = start()
    for stop in every_screen(game):
        if game.scene != "Help":
            working = {
                key for key in [*KEYBOARD, "Ctrl-Shift-Z"] if works(key, game.top, game.page)
            }
            assert {"Tab"} <= working <= listed(game.top), stop


@pytest.mark.parametrize(
    ("way_there", "old_keys"),
    [
        ("", "F3 F4 F5 F6 F7 F8 F9 F10"),
        ("Ctrl-3 F2", "H Q"),
        ("Ctrl-2 Enter", "C H L D S"),
        ("Ctrl-4 Enter", "R U K"),
    ],
)
def test_keys_that_have_been_replaced_do_nothing(start, way_there, old_keys):
    game = start()
    game.press(way_there)
    game.settle()
    assert not [key for key in old_keys.split() if works(key, game.top, game.page)]
    assert {key for key in KEYBOARD if works(key, game.top, game.page)} <= listed(game.top)
