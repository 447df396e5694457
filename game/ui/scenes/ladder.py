"""The puzzles on offer: the ladder, today's, a new deal, or any deck."""

import random
from datetime import date
from functools import partial

import pygame

from game.decks import puzzles as sources
from game.storage import progress
from game.storage.progress import Stars
from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Press, Route
from game.ui.scene import NOWHERE, Panel, Scene, button_row
from game.ui.scenes.swap import start_puzzle
from game.ui.widgets.button import flat, key_cap, surface
from game.ui.widgets.list import Scroller
from game.ui.widgets.page import Button, Page
from game.wording import puzzles, screens, table
from game.wording.puzzles import Puzzles

ACROSS = 8


class Unfinished(Panel):
    """Every puzzle that was left half-way, the latest first."""

    def __init__(self, over: Scene) -> None:
        super().__init__(over.session, over.canvas)
        self._layouts, self._scroller = self.session.unfinished, Scroller()

    def handle(self, event: pygame.event.Event) -> bool:
        self._scroller.handle(event)
        return False

    def compose(self, page: Page) -> None:
        body = self.open(page, Puzzles.unfinished, 560, min(480, 144 + 46 * len(self._layouts)))
        for n, row in self._scroller.rows(page, body, len(self._layouts), 46):
            layout = self._layouts[n]
            flat(page, Button(n, puzzles.title(layout), row, partial(start_puzzle, self, layout)))
        self.finish(page)


class Ladder(Scene):
    _today = date.min

    def update(self, dt: float) -> bool:
        before, self._today = self._today, date.today()
        return self._today != before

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
            lambda: start_puzzle(self, sources.daily(date.today())),
            "D",
        )
        if earned := session.stars(todays):
            add_stars(page, daily.tail(56).row(4, 16), earned)
        if session.people.progress(session.player, todays).moves:
            _mark_unfinished(page, daily)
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
            begun = session.people.progress(session.player, layout).moves
            said = f"{said}, {Puzzles.unfinished}" if begun else said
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
            if begun:
                _mark_unfinished(page, box)
        page.text(puzzles.title(named), sheet.foot(32), theme.BOLD, caption=True)
        unfinished = Button(
            "unfinished", Puzzles.unfinished, NOWHERE, partial(Unfinished, self), "U"
        )
        button_row(
            page,
            frame.footer,
            Button(
                "next",
                Puzzles.carry_on,
                NOWHERE,
                lambda: start_puzzle(self, session.next_puzzle()),
                "Enter",
                main=True,
            ),
            *[unfinished] * bool(session.unfinished),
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


def _mark_unfinished(page: Page, tile: Box) -> None:
    page.shape(shapes.BOOKMARK, Box(tile.x + 5, tile.y + 1, 18, 18), Ink.BRASS)


def add_stars(page: Page, box: Box, earned: Stars) -> None:
    for n, place in enumerate(box.columns(len(Stars), 2)):
        lit = n < len(earned)
        page.shape(
            shapes.STAR if lit else shapes.EMPTY_STAR, place, Ink.BRASS if lit else Ink.PANEL_EDGE
        )
