"""How to play the chosen game, and the keys of the screen that it was opened from."""

from functools import partial

from game.rules.actions import Action
from game.ui.drawing import Box, theme
from game.ui.route import Go, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.games.descriptions import GAMES
from game.ui.widgets import Page, choices, key_cap
from game.ui.widgets.page import PARAGRAPH_GAP
from game.wording import screens, table
from game.wording.screens import Keys, SettingsWords

WIDTH, KEY_ROW = 740, 32


class Help(Panel):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._game, self._keys_shown = GAMES[self.player.game], False
        over.compose(page := Page(self.canvas))
        moves = self._game.moves
        buttons = {} if isinstance(over, Panel) else moves.buttons  # a panel has its own keys
        self._keys = {moves.words.move(move): [at.key] for move, at in buttons.items()}
        self._keys |= page.listed_keys
        listed = {key for keys in page.listed_keys.values() for key in keys}
        for button in page.buttons:
            if button.key and button.key not in listed and not isinstance(button.id, Action):
                self._keys[button.words.split(", ")[0]] = [button.key]
        self._keys[SettingsWords.full_screen] = ["F11"]
        self._keys |= {Keys.next_button: ["Tab"], Keys.say_again: ["F12"]}

    def help(self) -> Route:
        return Go.BACK

    def compose(self, page: Page) -> None:
        words = self._game.words
        rules = words.how_to_play(self.session.in_force[1])
        tall = sum(page.height(each, WIDTH - 52, theme.BODY) + PARAGRAPH_GAP for each in rules)
        tall = max(tall, KEY_ROW * -(-len(self._keys) // 2))
        body = self.open(page, screens.help_title(words.name), WIDTH, 144 + tall, tabs=230)
        tabs, choose = {False: Keys.rules, True: Keys.title}, partial(setattr, self, "_keys_shown")
        choices(page, "tab", self.tabs(page, 230), tabs, self._keys_shown, choose)
        if self._keys_shown:
            self._add_keys(page, body)
        else:
            page.paragraphs(rules, body)
        self.finish(page)

    def _add_keys(self, page: Page, box: Box) -> None:
        rows = -(-len(self._keys) // 2)
        step = min(KEY_ROW, box.h / rows)
        for n, (label, caps) in enumerate(self._keys.items()):
            row = box.columns(2, 16)[n // rows].row(n % rows * step, step)
            page.say(table.labelled(label, ", ".join(map(screens.key, caps))), row)
            for cap, place in zip(caps, row.column(0, 116).columns(len(caps)), strict=True):
                key_cap(page, cap, place)
            page.caption(label, row.cut(left=126), theme.BODY.left)
