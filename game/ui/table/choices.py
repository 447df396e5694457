"""The row of buttons under the table shows only the legal moves, each in a fixed place."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from game.rules.actions import Action
from game.rules.view import View
from game.ui.route import Route
from game.ui.widgets import Button, Page, raised
from game.wording.table import GameWords, is_even_money, move_detail


class MoveButton(NamedTuple):
    key: str
    left: float  # The left edge is measured from the middle of the row.
    width: float = 200


class MoveRow(NamedTuple):
    """A row holds the buttons for a game's moves, and the game's words for them."""

    words: GameWords
    buttons: dict[Action, MoveButton]

    def add_to(
        self, page: Page, view: View, play: Callable[[Action], Route], best: Collection[Action] = ()
    ) -> None:
        footer = page.canvas.frame.footer
        for action, (key, left, width) in self.buttons.items():
            if action in view.legal:
                label = self.words.move(action, is_even_money(view))
                button = Button(action, label, partial(play, action), key, main=key == "Enter")
                box = footer.column(footer.w / 2 + left, width)
                raised(page, box, button, move_detail(action, view), action in best)


DEAL = MoveButton("Enter", -125, 250)
TWENTY_ONE_BUTTONS = {
    Action.ACES_HIGH: MoveButton("H", -205),
    Action.ACES_LOW: MoveButton("L", 5),
    Action.HIT: MoveButton("D", -205),
    Action.STAND: MoveButton("S", 5),
}
INSURANCE_BUTTONS = {Action.INSURE: MoveButton("Y", -205), Action.DECLINE: MoveButton("N", 5)}
CASINO_BUTTONS = {
    Action.HIT: MoveButton("H", -135, 130),
    Action.STAND: MoveButton("S", 5, 130),
    Action.DOUBLE: MoveButton("D", -259, 114),
    Action.SPLIT: MoveButton("P", -383, 114),
    Action.SURRENDER: MoveButton("R", 145, 114),
}
