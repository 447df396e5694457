"""The puzzles on offer: the ladder, today's, a new deal, or any deck."""

import random
from datetime import date
from functools import partial

from game.decks import puzzles as sources
from game.storage import progress
from game.storage.progress import Stars
from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Press, Route
from game.ui.scene import NOWHERE, Scene, button_row
from game.ui.scenes.swap import start_puzzle
from game.ui.widgets.button import key_cap, surface
from game.ui.widgets.page import Button, Page
from game.wording import puzzles, screens, table
from game.wording.puzzles import Puzzles

ACROSS = 8


class Ladder(Scene):
    def _deal(self) -> Route:
        return start_puzzle(self, sources.numbered(random.randrange(1, sources.DEALS)))

    def compose(self, page: Page) -> None:
        session, frame, today = self.session, self.canvas.frame, date.today()
        rungs, following = session.ladder, session.next_puzzle()
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 940), min(frame.cloth.h - 6, 520))
        daily, deal, deck = sheet.row(0, 74).columns(3, 10)
        days = progress.streak(session.people.puzzles(session.player).values(), today)
        todays = sources.daily(today)
        self._add_tile(
            page,
            daily,
            Puzzles.daily,
            puzzles.streak(days),
            partial(start_puzzle, self, todays),
            "D",
        )
        if earned := session.stars(todays):
            add_stars(page, daily.tail(56).row(4, 16), earned)
        self._add_tile(page, deal, Puzzles.fresh_deal, Puzzles.fresh_about, self._deal, "N")
        self._add_tile(
            page, deck, Puzzles.from_deck, Puzzles.from_deck_about, lambda: Go.DECKS, "F3"
        )
        grid, named = sheet.cut(top=86, bottom=32), following
        rows = -(-len(rungs) // ACROSS)
        for n, layout in enumerate(rungs):
            box = grid.row(n // ACROSS * grid.h / rows, grid.h / rows - 8).columns(ACROSS, 8)[
                n % ACROSS
            ]
            earned = session.stars(layout)
            said = f"{n + 1}. {puzzles.title(layout)}, {puzzles.stars(len(earned))}"
            feel = surface(
                page,
                Button(n, said, box, partial(start_puzzle, self, layout), on=layout == following),
            )
            named = layout if feel.hover or feel.focus else named
            page.text(
                f"{n + 1}",
                box.sized(box.w, 34).moved(0, -9),
                theme.HEADING,
                Ink.BRASS if earned else Ink.CREAM,
                caption=True,
            )
            add_stars(page, box.sized(54, 16).moved(0, 18), earned)
        page.text(puzzles.title(named), sheet.foot(32), theme.BOLD, caption=True)
        button_row(
            page,
            frame.footer,
            Button(
                "next",
                Puzzles.carry_on,
                NOWHERE,
                partial(start_puzzle, self, following),
                "Enter",
                main=True,
            ),
            Button(Go.TITLE, screens.Summary.title, NOWHERE, lambda: Go.TITLE, "Esc"),
        )
        solved = sum(bool(session.stars(layout)) for layout in rungs)
        self.header(
            page,
            f"{table.game(session.game)} · {session.player}",
            puzzles.solved(solved, len(rungs)),
        )

    def _add_tile(
        self, page: Page, box: Box, name: str, about: str, press: Press, key: str
    ) -> None:
        feel = surface(page, Button(key, name, box, press, key), 12)
        page.text(name, box.row(14, 28).inset(8, 0), theme.HEADING, Ink.BRASS, caption=True)
        page.text(about, box.row(44, 22).inset(8, 0), theme.SMALL, Ink.MUTED)
        if feel.key_shown:
            key_cap(page, key, box.column(0, 40).row(4, 0))


def add_stars(page: Page, box: Box, earned: Stars) -> None:
    for n, place in enumerate(box.columns(len(Stars), 2)):
        lit = n < len(earned)
        page.shape(
            shapes.STAR if lit else shapes.EMPTY_STAR, place, Ink.BRASS if lit else Ink.PANEL_EDGE
        )
