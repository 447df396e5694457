"""What the workshop does to a deck as a whole, kept in a panel so that the cards come first."""

from functools import partial

from game.decks import sharing
from game.decks.drafts import PUZZLES
from game.rules.card import STANDARD
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.session.workbench import Workbench
from game.ui import system
from game.ui.drawing import theme
from game.ui.route import Go, Press, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.message import Message
from game.ui.widgets import Button, Page, choices, flat, switch
from game.wording import workshop
from game.wording.puzzles import Puzzles, Sharing
from game.wording.workshop import Workshop


def deck_tools(over: Scene, bench: Workbench) -> list[Button]:
    """Their keys work in the workshop too, without the panel."""
    any_, fill = bool(bench.draft.cards), partial(bench.add, *STANDARD)
    return [
        Button("full", Workshop.full_deck, fill, "F4", bench.has_room(len(STANDARD))),
        Button("shuffle", Workshop.shuffle, bench.shuffle, "F5", any_),
        Button("shuffled", Workshop.shuffled, bench.toggle_shuffled, "F6", on=bench.draft.shuffle),
        Button("copy", Sharing.copy_puzzle, partial(_copy, over, bench), "Ctrl-C", any_),
    ]


def _copy(over: Scene, bench: Workbench) -> Route:
    draft = bench.draft
    if len(draft.cards) > MOST_CARDS:
        return Message(over, Puzzles.too_large, workshop.too_many_to_share(MOST_CARDS))
    line = sharing.as_line(PuzzleDeck(draft.cards, "", swap=draft.puzzle == "swap"), draft.title)
    done = Sharing.puzzle_copied if system.copy(line) else Sharing.no_clipboard
    return Message(over, Sharing.share, done)


class DeckOptions(Panel):
    def __init__(self, over: Scene, bench: Workbench) -> None:
        super().__init__(over)
        self._bench = bench

    def compose(self, page: Page) -> None:
        bench, body = self._bench, self.open(page, Workshop.options, 640, 350)
        fill, shuffle, shuffled, copy = deck_tools(self, bench)
        for tool, box in zip((fill, shuffle), body.row(4, 40).columns(2, 8), strict=True):
            flat(page, box, tool._replace(press=partial(_and_close, tool.press)))
        switch(page, body.row(58, 42).inset(-10, 0), shuffled)
        page.text(Workshop.opens_as, body.row(112, 26), theme.BODY.left)
        kinds, row = {kind: workshop.kind(kind) for kind in PUZZLES}, body.row(144, 40)
        choices(page, "kind", row, kinds, bench.draft.puzzle, bench.set_kind, Workshop.opens_as)
        self.finish(page, copy)


def _and_close(change: Press) -> Route:
    """So that the cards show what it did."""
    change()
    return Go.BACK
