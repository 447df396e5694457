"""The Trainer: its drills, the chart, and how the player is getting on."""

from functools import partial

from game.coach.drills import cost_in_100_hands, name_of
from game.rules.house import Game
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Route
from game.ui.scene import NOWHERE, Scene, button_row
from game.ui.scenes.chart import ChartPanel
from game.ui.scenes.counting import RunningCount, TrueCount
from game.ui.scenes.drill import DrillScene
from game.ui.scenes.swap import sit_at_casino
from game.ui.widgets.button import flat, raised
from game.ui.widgets.figures import line_chart, section
from game.ui.widgets.page import Button, Page
from game.wording import screens, table, trainer
from game.wording.language import percent
from game.wording.rules import House
from game.wording.trainer import Chart, Trainer

DAYS = 60


class TrainerScene(Scene):
    def update(self, dt: float) -> bool:
        if not self.covered:  # or it would stop the work of the table rules, over it
            self.session.want_chart()
        return False

    def _drill(self, only: str | None) -> Route:
        return DrillScene(self, only)

    def compose(self, page: Page) -> None:
        session, frame = self.session, self.canvas.frame
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 940), min(frame.cloth.h - 6, 470))
        left, right = sheet.spread([sheet.w * 0.52, sheet.w * 0.48 - 10], 10)
        box = section(page, left.row(0, 158), Trainer.strategy)
        raised(
            page,
            Button(
                "weak",
                trainer.drill(None),
                box.row(6, 50),
                partial(self._drill, None),
                "Enter",
                main=True,
            ),
        )
        for only, key, place in zip(
            ("hard", "soft", "pair"), "HSP", box.foot(40).columns(3, 6), strict=True
        ):
            flat(page, Button(only, trainer.drill(only), place, partial(self._drill, only), key))
        best = trainer.best_time(session.settings.best_count)
        box = section(page, left.row(168, 100), Trainer.counting, best)
        running, true = box.foot(42).columns(2, 6)
        flat(page, Button("running", Trainer.running, running, partial(RunningCount, self), "R"))
        flat(page, Button("true", Trainer.true, true, partial(TrueCount, self), "U"))
        box = section(page, left.cut(top=278), trainer.table_name(session.decks, session.rules))
        stated = trainer.table_rules(session.decks, session.rules)
        page.text(stated, box.cut(top=-6, bottom=48), theme.SMALL, Ink.MUTED, "left")
        house, chart = box.foot(42).columns(2, 6)
        flat(page, Button(Go.HOUSE, House.title, house, lambda: Go.HOUSE, "T"))
        flat(page, Button("chart", Chart.title, chart, partial(ChartPanel, self), "B"))
        self._add_progress(page, section(page, right, Trainer.progress))
        button_row(
            page,
            frame.footer,
            Button(Game.CASINO, Trainer.play, NOWHERE, partial(sit_at_casino, self), "F5"),
            Button(Go.TITLE, screens.Summary.title, NOWHERE, lambda: Go.TITLE, "Esc"),
        )
        self.header(page, table.game(Game.TRAINER), session.player)

    def _add_progress(self, page: Page, box: Box) -> None:
        chart, record = self.session.odds.chart, self.session.people.training(self.session.player)
        tried = sum(name_of(*cell) in record.cells for cell in (chart or {}).items())
        if not chart or not tried:
            words = (
                Chart.working
                if chart is None
                else Trainer.no_progress
                if chart
                else Chart.too_small
            )
            page.text(words, box.inset(20, 0), ink=Ink.MUTED)
            return
        page.text(
            trainer.cost(cost_in_100_hands(chart, record.cells)),
            box.row(0, 60),
            theme.HEADING,
            align="left",
        )
        page.text(trainer.tried(tried, len(chart)), box.row(60, 42), theme.SMALL, Ink.MUTED, "left")
        page.text(Trainer.accuracy, box.row(106, 22), theme.SMALL_BOLD, Ink.BRASS, "left")
        days = list(record.days.items())[-DAYS:]
        shares = [right / asked for _, (right, asked) in days]
        if shares:
            line_chart(
                page,
                box.cut(top=128, bottom=74),
                shares if len(shares) > 1 else shares * 2,
                percent,
                top=1,
            )
            page.text(
                trainer.day(days[-1][0], *days[-1][1]),
                box.foot(72).row(0, 22),
                theme.SMALL,
                Ink.MUTED,
                "right",
            )
        flat(
            page,
            Button(
                "known", Chart.known, box.foot(40), partial(ChartPanel, self, by_level=True), "K"
            ),
        )
