"""Help explains the chosen game, and lists the keys of the screen that it was opened from."""

import math
from functools import partial

from game.ui.drawing import Box, theme
from game.ui.route import Go, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.games.descriptions import GAMES
from game.ui.widgets import Page, choices, key_cap
from game.ui.widgets.button import cap_width
from game.ui.widgets.controls import FOCUS_STEPS
from game.ui.widgets.page import PARAGRAPH_GAP
from game.wording import screens, table
from game.wording.screens import Common, Keys, SettingsWords

WIDTH, KEY_ROW = 740, 32
MOST_CAPS = 5  # A longer list of keys is drawn on a single key cap.


def keys_of(scene: Scene) -> dict[str, list[str]]:
    """Returns every key that works in the scene, under the words that say what it does."""
    scene.compose(page := Page(scene.canvas))
    moves, keys = GAMES[scene.player.game].moves, dict[str, list[str]]()
    if not isinstance(scene, Panel) and not scene.explanation:
        keys = {moves.words.move(move): [at.key] for move, at in moves.buttons.items()}
    for words, presses in page.keys.items():
        keys.setdefault(words, []).extend(presses)
    for button in page.buttons:
        if button.key and not any(button.key in listed for listed in keys.values()):
            keys.setdefault(button.words.split(", ")[0], []).append(button.key)
    arrows = list(FOCUS_STEPS) if scene.arrows_move else []
    return keys | {
        Keys.next_button: ["Tab", *(key for key in arrows if key not in page.presses)],
        Keys.press: ["Enter", "Space"],
        Common.help: ["F1"],
        SettingsWords.full_screen: ["F11"],
        Keys.say_again: ["F12"],
    }


class Help(Panel):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._keys, self._keys_shown = keys_of(over), False
        if over.explanation:
            self._title, text = over.explanation
            self._tab, self._paragraphs = Keys.about, text.splitlines()
        else:
            words = GAMES[self.player.game].words
            self._title, self._tab = screens.help_title(words.name), Keys.rules
            self._paragraphs = words.how_to_play(self.session.in_force[1])

    def help(self) -> Route:
        return Go.BACK

    def compose(self, page: Page) -> None:
        heights = (page.height(each, WIDTH - 52, theme.BODY) for each in self._paragraphs)
        tall = sum(height + PARAGRAPH_GAP for height in heights)
        tall = max(tall, KEY_ROW * math.ceil(len(self._keys) / 2))
        body = self.open(page, self._title, WIDTH, 144 + tall, tabs=230)
        tabs, choose = {False: self._tab, True: Keys.title}, partial(setattr, self, "_keys_shown")
        choices(page, "tab", self.tabs(page, 230), tabs, self._keys_shown, choose)
        if self._keys_shown:
            self._add_keys(page, body)
        else:
            page.paragraphs(self._paragraphs, body)
        self.finish(page)

    def _add_keys(self, page: Page, box: Box) -> None:
        rows = math.ceil(len(self._keys) / 2)
        step = min(KEY_ROW, box.h / rows)
        listed = list(self._keys.items())
        for column, some in zip(box.columns(2, 16), (listed[:rows], listed[rows:]), strict=True):
            widths = [[cap_width(page, cap) for cap in _caps(keys)] for _, keys in some]
            room = max(sum(each) + 3 * len(each) for each in widths)
            for n, (label, keys) in enumerate(some):
                row = column.row(n * step, step)
                page.say(table.labelled(label, ", ".join(map(screens.key, keys))), row)
                places = row.column(0, room).spread(widths[n], 3)
                for cap, place in zip(_caps(keys), places, strict=True):
                    key_cap(page, cap, place)
                page.caption(label, row.cut(left=room + 12), theme.BODY.left)


def _caps(keys: list[str]) -> list[str]:
    if len(keys) > MOST_CAPS:
        return [" ".join(keys)]
    if all(key.startswith("Shift-") for key in keys):
        return ["Shift", *(key.removeprefix("Shift-") for key in keys)]
    return keys
