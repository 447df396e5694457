"""The strategy chart for the rules and deck in force."""

import zlib
from functools import partial
from io import BytesIO

import pygame

from game.coach.chart import ROWS, UPS, Cell
from game.coach.indices import LISTED
from game.desktop import programs
from game.session.deck_choice import decks_in
from game.storage.folders import write_atomically
from game.ui.drawing import Box, Ink, theme
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Panel, Scene
from game.ui.table.chart_grid import Painted, add_grid, painted, places
from game.ui.widgets import Button, Page, choices
from game.ui.widgets.figures import add_progress
from game.wording import counting, reasons, rules, saves, screens, table, trainer
from game.wording.counting import Counting
from game.wording.trainer import ChartWords

ORDER = [(kind, total, up) for kind, totals in ROWS.items() for total in totals for up in UPS]
STEPS = {"Left": -1, "Right": 1, "Up": -len(UPS), "Down": len(UPS)}
PRINT_SIZE, PRINT_SCALE = (2340, 1740), 3


class ChartPanel(Panel):
    def __init__(self, over: Scene, marked: Cell | None = None, tab: str = "moves") -> None:
        super().__init__(over)
        self.session.want_chart()
        self._marked = self._chosen = marked if marked in ORDER else None
        self._tab, self._note = tab, ""

    def update(self, dt: float) -> bool:
        self.session.want_plan()
        return False

    @property
    def _by_level(self) -> bool:
        return self._tab == "known"

    def _choose(self, cell: Cell) -> None:
        self._chosen, self._note = cell, ""

    def _step(self, by: int) -> None:
        self._choose(ORDER[(ORDER.index(self._chosen) + by) % len(ORDER) if self._chosen else 0])

    @property
    def _title(self) -> str:
        deck = self.session.in_force[0]
        name = trainer.table_name(decks_in(deck.path) if deck else None, self.session.in_force[1])
        return f"{ChartWords.title} · {name}"

    @property
    def _cells(self) -> Painted:
        known = self.player.training.cells
        return painted(self.session.odds.chart or {}, known if self._by_level else None)

    def _printed(self, deck: str) -> pygame.Surface:
        paper = Canvas(pygame.Surface(PRINT_SIZE))
        paper.scale = PRINT_SCALE
        paper.surface.fill("white")
        page, box = Page(paper), Box(0, 0, *(n / PRINT_SCALE for n in PRINT_SIZE)).inset(24, 16)
        page.text(f"{self._title} · {deck}", box.row(0, 30), theme.HEADING.inked(Ink.BLACK).left)
        in_force = rules.summary(self.session.in_force[1])
        page.text(in_force, box.row(30, 44), theme.SMALL.inked(Ink.BLACK).left)
        if self._tab == "indices":
            self._add_plays(page, box.cut(top=80), Ink.BLACK)
        else:
            add_grid(page, box.cut(top=80), self._cells, self._by_level, Ink.BLACK)
        page.paint()
        return paper.surface

    def _save(self) -> None:
        session, deck = self.session, self.session.in_force[0]
        assert deck is not None  # there is a chart

        mark = zlib.crc32(repr(session.in_force[1].for_odds).encode())  # one file for each
        kind = {"moves": "", "known": "-known", "indices": f"-{self.settings.counting}"}[self._tab]
        path = session.folder.path / "charts" / f"{deck.path.stem}-{mark:08x}{kind}.png"
        pygame.image.save(self._printed(deck.path.name), picture := BytesIO(), "chart.png")
        try:
            write_atomically(path, picture.getvalue())
        except OSError as error:
            self._note = saves.cannot_write(path, error)
        else:
            self._note = screens.saved_to(path)
            programs.open_folder(path.parent)

    def _add_plays(self, page: Page, box: Box, ink: str) -> None:
        plan, style = self.session.planner.plan, theme.SMALL.inked(ink)
        assert plan is not None
        how = Counting.how_to_read if plan.plays else Counting.no_indices
        page.text(f"{counting.name(plan.count)}. {how}", box.row(0, 40), style.left)
        rows, box = LISTED // 2, box.cut(top=44)
        for n, play in enumerate(plan.plays):
            row = box.columns(2, 30)[n // rows].row(n % rows * box.h / rows, box.h / rows - 2)
            page.say(table.labelled(counting.hand(play), counting.rule(play)), row)
            page.caption(counting.hand(play), row.cut(right=row.w * 0.44), style.left)
            move = play.below if play.usual is play.above else play.above
            page.fill(row.end(row.w * 0.43), theme.MOVES.get(move.value, Ink.CREAM))
            page.caption(
                counting.rule(play),
                row.end(row.w * 0.43).inset(3, 0),
                theme.SMALL_BOLD.inked(Ink.BLACK),
            )

    def _compose_plays(self, page: Page, body: Box) -> None:
        planner = self.session.planner
        if not planner.plan:
            add_progress(page, body, counting.no_plan(planner.trouble), planner.progress)
            self.finish(page)
            return
        self._add_plays(page, body.cut(top=-6, bottom=20), Ink.CREAM)
        page.text(self._note, body.foot(20), theme.NOTE)
        self.finish(page, Button("save", ChartWords.save, self._save, "P"))

    def compose(self, page: Page) -> None:
        chart = self.session.odds.chart
        tabs = {"moves": ChartWords.moves, "known": ChartWords.known}
        tabs |= {"indices": Counting.indices} if self.settings.counting else {}
        body = self.open(page, self._title, 784, 640, tabs=130 * len(tabs))
        choose = partial(setattr, self, "_tab")
        choices(page, "tab", self.tabs(page, 130 * len(tabs)), tabs, self._tab, choose)
        if self._tab == "indices":
            self._compose_plays(page, body)
            return
        if not chart:
            page.text(trainer.no_chart(chart), body, theme.QUIET)
            self.finish(page)
            return
        grid, line = body.cut(top=-4, bottom=44), body.foot(42)
        add_grid(page, grid, self._cells, self._by_level, Ink.CREAM)
        shown = self._chosen
        for cell, box in places(grid).items():
            if cell in chart:
                # The arrows walk the cells, so only the chosen one is named.
                words = trainer.answer(cell, chart[cell]) if cell == self._chosen else ""
                hover = page.add(
                    box, Button(cell, words, partial(self._choose, cell), tab_stop=False)
                ).hover
                shown = cell if hover else shown
        for cell in filter(None, (self._marked, shown)):
            _frame(page, places(grid)[cell], Ink.LOSS if cell == self._marked else Ink.BLACK)
        page.keys |= {key: partial(self._step, by) for key, by in STEPS.items()}
        if (chosen := self._chosen) and chosen in chart and chosen != shown:
            # The pointer may be resting on another cell, unknown to a listener.
            page.say(trainer.answer(chosen, chart[chosen]), line, live=True)
        if shown and shown in chart and not self._note:
            entry = chart[shown]
            answer = f"{trainer.answer(shown, entry)}. {reasons.why(shown, entry)}"
            page.announce(answer, line.row(0, 21), theme.SMALL_LABEL)
            page.text(trainer.worths(entry), line.foot(21), theme.SMALL)
        else:
            page.text(self._note or ChartWords.how, line, theme.NOTE)
        self.finish(page, Button("save", ChartWords.save, self._save, "P"))


def _frame(page: Page, box: Box, ink: str) -> None:
    for edge, colour in ((box.inset(-2, -2), Ink.CREAM), (box, ink)):
        for side in (edge.row(0, 2), edge.foot(2), edge.column(0, 2), edge.end(2)):
            page.fill(side, colour)
