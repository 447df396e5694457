"""The tools that change a whole deck are in a panel, to leave the workshop to the cards."""

from functools import partial

from game.decks.workshop_drafts import PUZZLES
from game.rules.card import STANDARD
from game.session.workshop.workbench import Workbench
from game.ui.drawing import theme
from game.ui.route import Go, Press, Route
from game.ui.scene import Panel, Scene
from game.ui.widgets import Button, Page, choices, flat, switch
from game.wording import workshop
from game.wording.workshop import Workshop


def deck_tools(bench: Workbench) -> list[Button]:
    """Returns the buttons that change the whole deck. Their keys also work without the panel."""
    any_, fill = bool(bench.draft.cards), partial(bench.add, *STANDARD)
    return [
        Button("full", Workshop.full_deck, fill, "F4", bench.has_room(len(STANDARD))),
        Button("shuffle", Workshop.shuffle, bench.shuffle, "F5", any_),
        Button("shuffled", Workshop.shuffled, bench.toggle_shuffled, "F6", on=bench.draft.shuffle),
    ]


class DeckOptions(Panel):
    def __init__(self, over: Scene, bench: Workbench) -> None:
        super().__init__(over)
        self._bench = bench

    def compose(self, page: Page) -> None:
        bench, body = self._bench, self.open(page, Workshop.options, 640, 350)
        fill, shuffle, shuffled = deck_tools(bench)
        for tool, box in zip((fill, shuffle), body.row(4, 40).columns(2, 8), strict=True):
            flat(page, box, tool._replace(press=partial(_and_close, tool.press)))
        switch(page, body.row(58, 42).inset(-10, 0), shuffled)
        page.text(Workshop.opens_as, body.row(112, 26), theme.BODY.left)
        kinds, row = {kind: workshop.kind(kind) for kind in PUZZLES}, body.row(144, 40)
        choices(page, "kind", row, kinds, bench.draft.puzzle, bench.set_kind, Workshop.opens_as)
        self.finish(page)


def _and_close(change: Press) -> Route:
    """Makes the change and closes the panel, so that the player sees what it did to the cards."""
    change()
    return Go.BACK
