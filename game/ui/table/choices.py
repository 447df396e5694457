"""The row of choices under the table. Only what can be used is there, each in its own place."""

from collections.abc import Callable, Collection
from functools import partial

from game.rules.house import BET_STEP, MAXIMUM_BET, Action, Game
from game.rules.view import View
from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Route
from game.ui.widgets.button import key_cap, raised
from game.ui.widgets.page import Button, Page
from game.wording import table

KEYS = {
    Action.DEAL: "Enter",
    Action.REBUY: "Enter",
    Action.ACES_HIGH: "H",
    Action.ACES_LOW: "L",
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "Y",
    Action.DECLINE: "N",
}
# The left edge and width of each, from the middle of the row.
LEFT, RIGHT, MIDDLE = (-205, 200), (5, 200), (-125, 250)
PLACES = {
    Action.ACES_HIGH: LEFT,
    Action.ACES_LOW: RIGHT,
    Action.INSURE: LEFT,
    Action.DECLINE: RIGHT,
    Action.HIT: LEFT,
    Action.STAND: RIGHT,
    Action.DEAL: MIDDLE,
    Action.REBUY: MIDDLE,
}
CASINO_PLACES = PLACES | {
    Action.HIT: (-135, 130),
    Action.STAND: (5, 130),
    Action.DOUBLE: (-259, 114),
    Action.SPLIT: (-383, 114),
    Action.SURRENDER: (145, 114),
}
# Each chip's value, the key that adds it and the key that takes it off.
CHIPS = (
    (BET_STEP, "Up", "Down"),
    (50, "Right", "Left"),
    (100, "PgUp", "PgDn"),
    (MAXIMUM_BET, "End", "Home"),
)


def key_for(action: Action, game: Game) -> str:
    return "D" if action is Action.HIT and game is not Game.CASINO else KEYS[action]


def add_moves(
    page: Page, view: View, play: Callable[[Action], Route], best: Collection[Action] = ()
) -> None:
    footer = page.canvas.frame.footer
    for action, (left, width) in (CASINO_PLACES if view.game is Game.CASINO else PLACES).items():
        if action in view.legal:
            key, box = key_for(action, view.game), footer.column(footer.w / 2 + left, width)
            label = table.move(action, view.game, table.is_even_money(view))
            button = Button(action, label, box, partial(play, action), key, main=key == "Enter")
            raised(page, button, table.move_detail(action, view), action in best)


def add_chip_tray(page: Page, click: Callable[[int], None], add: Callable[[int], None]) -> None:
    """Beside Deal, and clear of where Hit and Stand have just been."""
    footer = page.canvas.frame.footer
    tray = footer.column(footer.w / 2 - 376, 228).columns(len(CHIPS))
    for (value, more, less), box in zip(CHIPS, tray, strict=True):
        most = value == MAXIMUM_BET
        page.keys |= {more: partial(add, value), less: partial(add, -value)}
        words = table.Table.bet_most if most else table.chip(value)
        button = Button(value, words, box, partial(click, value), more, repeats=True)
        feel = page.add(button._replace(right_press=page.keys[less]))
        disc = Box.around(box.cx, box.cy - 3 * (feel.hover and not feel.pressed), 50, 50)
        page.shape(shapes.chip(value), disc)
        if feel.hover or feel.focus:
            page.shape(shapes.ring(4), disc.inset(-3, -3), Ink.BRASS_LIGHT)
        label = table.Table.most if most else f"{value}"
        page.text(label, disc.inset(6, 14), theme.SMALL_BOLD, caption=True)
        if feel.key_shown:
            key_cap(page, more, box.row(-6, 0))
