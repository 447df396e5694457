"""The puzzles on offer: the ladder, today's, a new deal, or any deck."""

import random
from datetime import date
from functools import partial

from game.decks import puzzles as sources
from game.decks.reader import DeckError
from game.rules.house import Game
from game.storage import progress
from game.storage.progress import Stars
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.route import Go, Press, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.puzzle import start_puzzle, take_deck
from game.ui.scenes.seating import unusable_deck
from game.ui.widgets import Button, Page, Scroller, button_row, flat, key_cap, link, tile
from game.ui.widgets.figures import cells
from game.wording import puzzles, screens
from game.wording.puzzles import Puzzles

ACROSS = 8


def enter(over: Scene, from_command_line: bool) -> Route:
    """A newcomer goes straight to the first puzzle, and anyone else to the list."""
    session = over.session
    deck_named, seed = session.puzzles.take_asked_for()
    if deck_named:
        try:
            deck = session.decks.read()
        except DeckError as fault:
            return unusable_deck(over, fault)
        return take_deck(over, deck._replace(shuffle=session.decks.shuffle), seed)
    if seed is not None:
        return start_puzzle(over, sources.numbered(seed))
    if from_command_line or not session.puzzles.played:
        return start_puzzle(over, session.puzzles.next())
    over.player.sign_in(Game.PUZZLE)
    return Go.LADDER


def compare_players(scene: Scene, page: Page, box: Box, scroller: Scroller) -> None:
    """Puzzles differ, so Records compares players by their stars."""
    people = scene.session.people
    played = {name: people.puzzles(name).values() for name in people.names}
    stars = {name: sum(len(one.stars) for one in each) for name, each in played.items() if each}
    ranked = sorted(stars, key=stars.__getitem__, reverse=True)
    for n, row in scroller.rows(page, box, len(ranked), 38):
        each, name = played[ranked[n]], ranked[n]
        solved, days = sum(bool(one.stars) for one in each), progress.streak(each, date.today())
        texts = [f"{n + 1}. {name}", puzzles.standing(solved, days), puzzles.stars(stars[name])]
        cells(page, row, texts, (0.3, 0.48, 0.22))


class Unfinished(Panel):
    """Every puzzle that was left half-way, the latest first."""

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._layouts, self._scroller = self.session.puzzles.unfinished, Scroller()

    def compose(self, page: Page) -> None:
        body = self.open(page, Puzzles.unfinished, 560, min(480, 144 + 46 * len(self._layouts)))
        for n, row in self._scroller.rows(page, body, len(self._layouts), 46):
            layout = self._layouts[n]
            flat(page, row, Button(n, puzzles.title(layout), partial(start_puzzle, self, layout)))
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
        rungs, following = sources.ladder(), session.puzzles.next()
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 940), min(frame.cloth.h - 6, 520))
        daily, deal, deck = sheet.row(0, 74).columns(3, 10)
        days = progress.streak(session.puzzles.played, today)
        todays = sources.daily(today)
        self._add_tile(
            page,
            daily,
            Puzzles.daily,
            puzzles.streak(days),
            lambda: start_puzzle(self, sources.daily(date.today())),
            "D",
        )
        if earned := session.puzzles.stars(todays):
            add_stars(page, daily.end(56).row(4, 16), earned)
        if session.puzzles.progress(todays).moves:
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
            earned = session.puzzles.stars(layout)
            said = f"{n + 1}. {puzzles.title(layout)}, {puzzles.stars(len(earned))}"
            begun = session.puzzles.progress(layout).moves
            said = f"{said}, {Puzzles.unfinished}" if begun else said
            state = tile(
                page,
                box,
                Button(n, said, partial(start_puzzle, self, layout), on=layout == following),
            )
            named = layout if state.hover or state.focus else named
            page.caption(
                f"{n + 1}",
                box.sized(box.w, 34).moved(0, -9),
                theme.HEADING.inked(Ink.BRASS if earned else Ink.CREAM),
            )
            add_stars(page, box.sized(54, 16).moved(0, 18), earned)
            if begun:
                _mark_unfinished(page, box)
        page.caption(puzzles.title(named), sheet.foot(32), theme.BOLD)
        unfinished = Button("unfinished", Puzzles.unfinished, partial(Unfinished, self), "U")
        button_row(
            page,
            frame.footer,
            Button(
                "next",
                Puzzles.carry_on,
                lambda: start_puzzle(self, session.puzzles.next()),
                "Enter",
                main=True,
            ),
            *[unfinished] * bool(session.puzzles.unfinished),
            link(Go.TITLE, screens.SummaryWords.title, "Esc"),
        )
        solved = sum(bool(session.puzzles.stars(layout)) for layout in rungs)
        self.header(
            page,
            f"{puzzles.PUZZLE.name} · {session.player.name}",
            puzzles.solved(solved, len(rungs)),
        )

    def _add_tile(
        self, page: Page, box: Box, name: str, about: str, press: Press, key: str
    ) -> None:
        state = tile(page, box, Button(key, name, press, key), 12)
        page.caption(name, box.row(14, 28).inset(8, 0), theme.NAME)
        page.text(about, box.row(44, 22).inset(8, 0), theme.NOTE)
        if state.key_shown:
            key_cap(page, key, box.column(0, 40).row(4, 0))


def _mark_unfinished(page: Page, box: Box) -> None:
    page.shape(shapes.BOOKMARK, Box(box.x + 5, box.bottom - 22, 18, 18), Ink.BRASS)


def add_stars(page: Page, box: Box, earned: Stars) -> None:
    for n, place in enumerate(box.columns(len(Stars), 2)):
        lit = n < len(earned)
        page.shape(
            shapes.STAR if lit else shapes.EMPTY_STAR, place, Ink.BRASS if lit else Ink.PANEL_EDGE
        )
