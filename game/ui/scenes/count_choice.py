"""The one choice that turns counting on, and the way to all that comes with it."""

from functools import partial

from game.coach.counts import TAGS
from game.storage.settings import ASKS
from game.ui.drawing import Box, Ink, theme
from game.ui.scene import Panel
from game.ui.scenes.bets import BetsPanel
from game.ui.scenes.chart import ChartPanel
from game.ui.widgets import Button, Page, choices
from game.wording import counting, table, trainer
from game.wording.counting import Counting
from game.wording.language import signed


class CountingPanel(Panel):
    def update(self, dt: float) -> bool:
        self.session.want_plan()
        return False

    def _choose(self, count: str) -> None:
        self.player.change(counting=count)

    def _ask(self, what: str) -> None:
        """Showing the count would give the answer."""
        self.player.change(ask_for=what, show_count=self.settings.show_count and not what)

    def compose(self, page: Page) -> None:
        count = self.settings.counting
        body = self.open(page, Counting.title, 780, 560 if count else 400)
        names = {name: counting.name(name) for name in ("", *TAGS)}
        choices(page, "count", body.row(0, 38), names, count, self._choose, Counting.title)
        page.keys |= {f"{n}": partial(self._choose, name) for n, name in enumerate(names)}
        if not count:
            page.paragraphs(counting.introduction(), body.cut(top=54))
            self.finish(page)
            return
        add_tags(page, body.row(48, 52), count)
        page.paragraphs(counting.steps(), body.cut(top=110, bottom=44))
        row, asks = body.foot(36), {ask: counting.ask(ask) for ask in ASKS}
        page.text(Counting.ask_me, row.column(0, 290), theme.BODY.left)
        choices(
            page, "ask", row.cut(left=300), asks, self.settings.ask_for, self._ask, Counting.ask_me
        )
        self.finish(
            page,
            Button("bets", Counting.bets, partial(BetsPanel, self), "E"),
            Button("indices", Counting.list_indices, partial(ChartPanel, self, tab="indices"), "I"),
        )


def add_tags(page: Page, box: Box, count: str) -> None:
    """What each card adds to the running count."""
    for points, place in zip((*range(2, 11), 1), box.columns(10, 4), strict=True):
        tag, mark = TAGS[count][points - 1], trainer.mark(points)
        mark = "10–K" if points == 10 else mark
        page.panel(place, Ink.WELL, Ink.PANEL_EDGE, 7)
        page.say(table.labelled(mark, signed(tag)), place)
        page.caption(mark, place.row(2, 22), theme.NOTE)
        ink = Ink.BRASS if tag > 0 else Ink.BAD if tag else Ink.CREAM
        page.caption(signed(tag), place.foot(28), theme.BOLD.inked(ink))
