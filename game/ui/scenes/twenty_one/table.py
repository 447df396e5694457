"""Twenty-One adds its own moves and layout to the table that the games share."""

from collections.abc import Collection

from game.rules.actions import Action
from game.rules.view import View
from game.session.twenty_one import TwentyOneSitting
from game.ui.scenes.table import TableScene
from game.ui.table.choices import DEAL, TWENTY_ONE_BUTTONS, MoveRow
from game.ui.table.coach_panel import add_unseen
from game.ui.table.layout import TableLayout, solo_layout
from game.ui.widgets import Button, Page, raised
from game.wording.twenty_one import TWENTY_ONE


class TwentyOneScene(TableScene):
    kind = TwentyOneSitting
    moves = MoveRow(TWENTY_ONE, TWENTY_ONE_BUTTONS | {Action.DEAL: DEAL})
    deck_presses = frozenset([Action.HIT, Action.DEAL])
    sitting: TwentyOneSitting

    def lay_out(self, view: View) -> TableLayout:
        return solo_layout(self.canvas.size, self.settings.coach)

    def add_moves(self, page: Page, asking: View, starred: Collection[Action]) -> None:
        """Adds the moves, and a Stand that skips the question about aces if no ace is held."""
        super().add_moves(page, asking, starred)
        if Action.ACES_LOW in asking.legal and not any(c.soft for c in asking.hands[0].cards):
            footer, words = self.canvas.frame.footer, TWENTY_ONE.move(Action.STAND)
            stand = Button("stand", words, self.sitting.stand_at_once, "S")
            box = footer.column(footer.w / 2 + 215, 130)
            raised(page, box, stand, starred=Action.STAND in starred)

    def add_own(self, page: Page, layout: TableLayout, asking: View) -> float:
        return add_unseen(page, layout.coach, asking) if self.settings.coach else 0
