"""How to play the chosen game, and its keys."""

from functools import partial

from game.rules.house import Action, Game
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Route
from game.ui.scene import Panel
from game.ui.table.choices import CHIPS, key_for
from game.ui.widgets.button import choices, key_cap
from game.ui.widgets.page import Page
from game.wording import rules, screens, table
from game.wording.puzzles import Puzzles
from game.wording.screens import Keys, Settings
from game.wording.trainer import Chart

WIDTH, KEY_ROW = 740, 32
MOVES = {
    Game.TWENTY_ONE: (Action.ACES_HIGH, Action.ACES_LOW, Action.HIT, Action.STAND, Action.DEAL),
    Game.TRAINER: (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER),
    Game.PUZZLE: (Action.ACES_HIGH, Action.ACES_LOW, Action.HIT, Action.STAND),
    Game.CASINO: (
        *(Action.DEAL, Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER),
        *(Action.INSURE, Action.DECLINE),
    ),
}


class Help(Panel):
    _keys_shown = False

    def help(self) -> Route:
        return Go.BACK

    def compose(self, page: Page) -> None:
        game = self.session.game
        body = self.open(
            page,
            screens.help_title(table.game(game)),
            WIDTH,
            570 if game is Game.CASINO else 480,
            tabs=230,
        )
        tabs = {False: Keys.rules, True: Keys.title}
        choices(
            page, "tab", self.tabs, tabs, self._keys_shown, partial(setattr, self, "_keys_shown")
        )
        if self._keys_shown:
            _add_keys(page, body, _keys(game))
        else:
            if game is Game.CASINO:
                in_force = self.session.rules_in_force
                page.text(rules.summary(in_force), body.foot(62), theme.SMALL, Ink.BRASS, "left")
                body = body.cut(bottom=62)
            page.paragraphs(
                screens.how_to_play(game)
                + [screens.about_the_coach()] * (game in (Game.TWENTY_ONE, Game.CASINO)),
                body,
            )
        self.finish(page)


def _add_keys(page: Page, box: Box, keys: list[tuple[str, list[str]]]) -> None:
    rows = -(-len(keys) // 2)
    for n, (label, caps) in enumerate(keys):
        row = box.columns(2, 16)[n // rows].row(n % rows * KEY_ROW, KEY_ROW)
        page.say(table.figure(label, ", ".join(caps)), row)
        for cap, place in zip(caps, row.column(0, 116).columns(len(caps)), strict=True):
            key_cap(page, cap, place)
        page.text(label, row.cut(left=126), align="left", caption=True)


def _keys(game: Game) -> list[tuple[str, list[str]]]:
    words_of = Game.CASINO if game is Game.TRAINER else game
    keys = [(table.move(action, words_of), [key_for(action, words_of)]) for action in MOVES[game]]
    if game is Game.CASINO:
        labels = (Keys.bet_10, Keys.bet_50, Keys.bet_100, Keys.bet_limits)
        keys += [
            (label, [more, less]) for label, (_, more, less) in zip(labels, CHIPS, strict=True)
        ]
        keys += [(rules.House.title, ["T"]), (Chart.title, ["B"]), (Settings.show_count, ["K"])]
    if game is Game.PUZZLE:
        keys += [(Puzzles.undo, ["U", "Ctrl-Z"]), (Puzzles.restart, ["R"]), (Puzzles.hint, ["I"])]
    return [
        *keys,
        (table.Table.coach, ["C"]),
        (Settings.sound, ["M"]),
        (table.Table.finish, ["Esc"]),
        (table.Table.change_deck, ["F3"]),
        (Settings.full_screen, ["F11"]),
        (Keys.next_button, ["Tab"]),
        (Keys.say_again, ["F12"]),
    ]
