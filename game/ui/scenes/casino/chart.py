"""This panel shows the strategy chart for the rules and the deck in force."""

from functools import partial

from game.coach.chart import ROWS, UPS, Cell
from game.ui.drawing import Box, Ink, theme
from game.ui.printing import at_this_table, save_picture
from game.ui.route import Go
from game.ui.scene import Panel, Scene
from game.ui.table.chart_grid import Painted, add_grid, painted, places
from game.ui.widgets import Button, Page, choices, link
from game.wording import reasons, trainer
from game.wording.counting import Counting
from game.wording.screens import Keys
from game.wording.trainer import ChartWords

ORDER = [(kind, total, up) for kind, totals in ROWS.items() for total in totals for up in UPS]
STEPS = {"Left": -1, "Right": 1, "Up": -len(UPS), "Down": len(UPS)}


class ChartPanel(Panel):
    def __init__(self, over: Scene, marked: Cell | None = None) -> None:
        super().__init__(over)
        self.session.want_chart()
        self._marked = self._chosen = marked if marked in ORDER else None
        self._tab, self._note = "moves", ""

    @property
    def _by_level(self) -> bool:
        return self._tab == "known"

    def _choose(self, cell: Cell) -> None:
        self._chosen, self._note = cell, ""

    def _step(self, by: int) -> None:
        self._choose(ORDER[(ORDER.index(self._chosen) + by) % len(ORDER) if self._chosen else 0])

    @property
    def _cells(self) -> Painted:
        known = self.player.training.cells
        return painted(self.session.odds.chart or {}, known if self._by_level else None)

    def _save(self) -> None:
        add = partial(add_grid, cells=self._cells, by_level=self._by_level, ink=Ink.BLACK)
        suffix = "-known" if self._by_level else ""
        self._note = save_picture(self.session, ChartWords.title, suffix, add)

    def compose(self, page: Page) -> None:
        chart = self.session.odds.chart
        tabs = {"moves": ChartWords.moves, "known": ChartWords.known}
        body = self.open(page, at_this_table(self.session, ChartWords.title), 784, 640, tabs=260)
        choose = partial(setattr, self, "_tab")
        choices(page, "tab", self.tabs(page, 260), tabs, self._tab, choose)
        if not chart:
            page.text(trainer.no_chart(chart), body, theme.QUIET)
            self.finish(page)
            return
        grid, line = body.cut(top=-4, bottom=44), body.foot(42)
        add_grid(page, grid, self._cells, self._by_level, Ink.CREAM)
        shown = self._chosen
        for cell, box in places(grid).items():
            if cell in chart:
                # The arrow keys move between cells, so only the chosen cell has a spoken name.
                words = trainer.answer(cell, chart[cell]) if cell == self._chosen else ""
                hover = page.add(
                    box, Button(cell, words, partial(self._choose, cell), tab_stop=False)
                ).hover
                shown = cell if hover else shown
        for cell in filter(None, (self._marked, shown)):
            _frame(page, places(grid)[cell], Ink.LOSS if cell == self._marked else Ink.BLACK)
        page.key(Keys.chart_cell, {key: partial(self._step, by) for key, by in STEPS.items()})
        if (chosen := self._chosen) and chosen in chart and chosen != shown:
            # A screen reader's user may not know that the pointer rests on another cell.
            page.say(trainer.answer(chosen, chart[chosen]), line, live=True)
        if shown and shown in chart and not self._note:
            entry = chart[shown]
            answer = f"{trainer.answer(shown, entry)}. {reasons.why(shown, entry)}"
            page.announce(answer, line.row(0, 21), theme.SMALL_LABEL)
            page.text(trainer.worths(entry), line.foot(21), theme.SMALL)
        else:
            page.text(self._note or ChartWords.how, line, theme.NOTE)
        plays = [link(Go.INDICES, Counting.indices, "I")] if self.settings.counting else []
        self.finish(page, *plays, Button("save", ChartWords.save, self._save, "P"))


def _frame(page: Page, box: Box, ink: str) -> None:
    for edge, colour in ((box.inset(-2, -2), Ink.CREAM), (box, ink)):
        for side in (edge.row(0, 2), edge.foot(2), edge.column(0, 2), edge.end(2)):
            page.fill(side, colour)
