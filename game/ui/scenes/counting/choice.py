"""Choosing a counting system in this panel turns counting on, and opens its bets and plays."""

from functools import partial

from game.coach.counting.bets import ROUNDS
from game.coach.counting.systems import TAGS
from game.session.counting.own_plan import compare, limits_of
from game.storage.settings import ASKS
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Panel
from game.ui.table.tags import add_tags
from game.ui.widgets import Button, Page, choices, link, tile
from game.wording import counting
from game.wording.counting import Counting


class CountingPanel(Panel):
    def update(self, dt: float) -> bool:
        self.session.want_plan()
        self.session.planner.compare()
        return False

    def _choose(self, count: str) -> None:
        self.player.change(counting=count)

    def _ask(self, what: str) -> None:
        """Sets which count the table asks for, and hides the count, as it would give the answer."""
        self.player.change(ask_for=what, show_count=self.settings.show_count and not what)

    def compose(self, page: Page) -> None:
        count = self.settings.counting
        body = self.open(page, Counting.title, 784, 600 if count else 460)
        compared, limits, wins = self.session.planner.compared, limits_of(self.settings), None
        if len(compared) == len(TAGS):
            limits, wins = compare(
                {name: gains for name, gains in compared.items() if gains}, limits
            )
        self._add_counts(page, body.row(-2, 54), wins)
        page.text(counting.compared(limits), body.row(56, 54), theme.NOTE)
        if not count:
            page.paragraphs(counting.introduction(), body.cut(top=124))
            self.finish(page)
            return
        add_tags(page, body.row(114, 48), count)
        page.paragraphs(counting.steps(), body.cut(top=172, bottom=36))
        row, asks = body.foot(36), {ask: counting.ask(ask) for ask in ASKS}
        page.text(Counting.ask_me, row.column(0, 290), theme.BODY.left)
        choices(
            page, "ask", row.cut(left=300), asks, self.settings.ask_for, self._ask, Counting.ask_me
        )
        self.finish(
            page, link(Go.BETS, Counting.bets, "E"), link(Go.INDICES, Counting.indices, "I")
        )

    def _add_counts(self, page: Page, row: Box, wins: dict[str, float] | None) -> None:
        """Adds a tile for each counting system. `wins` is None until all are worked out."""
        pace = self.settings.rounds_an_hour / ROUNDS
        for key, (name, box) in enumerate(zip(("", *TAGS), row.columns(5, 6), strict=True)):
            choose, on = partial(self._choose, name), name == self.settings.counting
            words = counting.name(name)
            win = name and (
                "…" if wins is None else counting.wins_an_hour(pace * wins.get(name, 0))
            )
            said = ", ".join(filter(None, [words, win]))
            tile(
                page,
                box,
                Button(("count", name), said, choose, f"{key}", on=on, about=Counting.title),
            )
            style = theme.SMALL_BOLD.inked(Ink.BRASS if on else Ink.CREAM)
            page.caption(words, box.inset(6, 3).cut(bottom=22 if win else 0), style)
            page.caption(win, box.inset(4, 4).foot(22), theme.NOTE)
