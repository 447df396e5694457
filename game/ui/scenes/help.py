"""How to play the chosen game, and its keys."""

from game.rules.house import Action, Game
from game.ui.drawing import theme
from game.ui.drawing.theme import Ink
from game.ui.scene import Panel
from game.ui.table.choices import CHIPS, key_for
from game.ui.widgets.button import key_cap
from game.ui.widgets.page import Page
from game.wording import screens, table
from game.wording.screens import Keys, Settings

WIDTH, KEY_ROW, KEY_COLUMNS = 770, 26, 3
MOVES = {
    Game.TWENTY_ONE: (Action.ACES_HIGH, Action.ACES_LOW, Action.HIT, Action.STAND, Action.DEAL),
    Game.CASINO: (
        *(Action.DEAL, Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER),
        *(Action.INSURE, Action.DECLINE),
    ),
}


class Help(Panel):
    def compose(self, page: Page) -> None:
        game = self.session.game
        paragraphs, keys = [*screens.how_to_play(game), screens.about_the_coach()], _keys(game)
        rows = -(-len(keys) // KEY_COLUMNS)
        wishes = [page.height(words, WIDTH - 52, theme.BODY) + 10 for words in paragraphs]
        title = screens.help_title(table.game(game))
        body = self.open(page, title, WIDTH, 152 + sum(wishes) + rows * KEY_ROW)
        grid = body.foot(rows * KEY_ROW)
        squeeze = min(1, (body.h - grid.h - 8) / sum(wishes))
        for words, wish in zip(paragraphs, wishes, strict=True):
            page.text(words, body.row(0, wish * squeeze), align="left")
            body = body.cut(top=wish * squeeze)
        for n, (label, caps) in enumerate(keys):
            row = grid.columns(KEY_COLUMNS, 8)[n // rows].row(n % rows * KEY_ROW, KEY_ROW)
            page.say(table.figure(label, ", ".join(caps)), row)
            for cap, place in zip(caps, row.column(0, 100).columns(len(caps)), strict=True):
                key_cap(page, cap, place)
            page.text(label, row.cut(left=106), theme.SMALL, Ink.MUTED, "left", caption=True)
        self.finish(page)


def _keys(game: Game) -> list[tuple[str, list[str]]]:
    keys = [(table.move(action, game), [key_for(action, game)]) for action in MOVES[game]]
    if game is Game.CASINO:
        labels = (Keys.bet_10, Keys.bet_50, Keys.bet_100, Keys.bet_limits)
        keys += [
            (label, [more, less]) for label, (_, more, less) in zip(labels, CHIPS, strict=True)
        ]
    return [
        *keys,
        (table.Table.coach, ["C"]),
        (Settings.sound, ["M"]),
        (table.Table.finish, ["Esc"]),
        (table.Table.change_deck, ["F3"]),
        (Settings.full_screen, ["F11"]),
        (Keys.next_button, ["Tab"]),
    ]
