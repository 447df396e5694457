"""The Trainer: its drills, the chart, and how the player is getting on."""

from functools import partial

from game.coach.drills import cost_in_100_hands, name_of
from game.decks.reader import Deck
from game.rules.house import Game
from game.ui.drawing import Box, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.bets import BetsPanel
from game.ui.scenes.casino import CasinoScene
from game.ui.scenes.chart import ChartPanel
from game.ui.scenes.counting import RunningCount, TrueCount
from game.ui.scenes.drill import DrillScene
from game.ui.widgets import Button, Page, button_row, flat, link, raised
from game.ui.widgets.figures import line_graph, section
from game.wording import counting, screens, trainer
from game.wording.counting import Counting
from game.wording.language import percent
from game.wording.rules import House
from game.wording.trainer import ChartWords, Trainer

DAYS = 60


def enter(over: Scene, from_command_line: bool) -> Route:
    over.player.sign_in(Game.TRAINER)
    return Go.TRAINER


def take_deck(over: Scene, deck: Deck) -> Route:
    over.session.decks.choose(deck.path)
    return None


class TrainerScene(Scene):
    def update(self, dt: float) -> bool:
        if not self.covered:  # or each click in the table rules would start a chart
            self.session.odds.want_chart(*self.session.in_force)
            self.session.want_plan()
        return False

    def compose(self, page: Page) -> None:
        session, frame = self.session, self.canvas.frame
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 940), min(frame.cloth.h - 6, 470))
        left, right = sheet.spread([sheet.w * 0.52, sheet.w * 0.48 - 10], 10)
        box = section(page, left.row(0, 146), Trainer.strategy)
        weak = Button("weak", trainer.drill(None), partial(DrillScene, self, None), "Enter")
        raised(page, box.row(2, 46), weak._replace(main=True))
        for only, key, place in zip(
            ("hard", "soft", "pair"), "HSP", box.foot(40).columns(3, 6), strict=True
        ):
            flat(
                page, place, Button(only, trainer.drill(only), partial(DrillScene, self, only), key)
            )
        self._add_counting(page, left.row(154, 130))
        chosen = session.decks.standard, self.settings.rules
        box = section(page, left.cut(top=292), trainer.table_name(*chosen))
        page.text(trainer.table_rules(*chosen), box.cut(top=-8, bottom=40), theme.NOTE.left)
        house, chart = box.foot(38).columns(2, 6)
        flat(page, house, link(Go.HOUSE, House.title, "T"))
        flat(page, chart, Button("chart", ChartWords.title, partial(ChartPanel, self), "B"))
        self._add_progress(page, section(page, right, Trainer.progress))
        button_row(
            page,
            frame.footer,
            Button("casino", Trainer.play, partial(CasinoScene.enter, self), "F5"),
            link(Go.TITLE, screens.SummaryWords.title, "Esc"),
        )
        self.header(page, trainer.TRAINER.name, session.player.name)

    def _add_counting(self, page: Page, box: Box) -> None:
        count = self.settings.counting
        box = section(page, box, Counting.title, count and counting.name(count))
        drills = [
            Button("running", Trainer.running, partial(RunningCount, self), "R"),
            Button("true", Trainer.true, partial(TrueCount, self), "U"),
            Button("indices", Counting.indices, partial(DrillScene, self, "indices"), "I"),
        ]
        if not count:
            page.keys |= {drill.key: drill.press for drill in drills[:2]}
            flat(page, box.sized(box.w, 42), link(Go.COUNTING, Counting.learn, "C"))
            return
        others = [
            Button("bets", Counting.bets, partial(BetsPanel, self), "E"),
            link(Go.COUNTING, Counting.how, "C"),
        ]
        for buttons, row in ((drills, box.row(0, 38)), (others, box.foot(36))):
            for button, place in zip(buttons, row.columns(len(buttons), 6), strict=True):
                flat(page, place, button)

    def _add_progress(self, page: Page, box: Box) -> None:
        chart, record = self.session.odds.chart, self.session.people.training(self.player.name)
        tried = sum(name_of(*cell) in record.cells for cell in (chart or {}).items())
        if not chart or not tried:
            words = Trainer.no_progress if chart else trainer.no_chart(chart)
            page.text(words, box.inset(20, 0), theme.QUIET)
            return
        page.text(
            trainer.cost(cost_in_100_hands(chart, record.cells)), box.row(0, 60), theme.HEADING.left
        )
        page.text(trainer.tried(tried, len(chart)), box.row(60, 42), theme.NOTE.left)
        page.text(Trainer.accuracy, box.row(106, 22), theme.SMALL_LABEL.left)
        days = list(record.days.items())[-DAYS:]
        shares = [right / asked for _, (right, asked) in days]
        if shares:
            line_graph(
                page, box.cut(top=128, bottom=74), shares * (1 + (len(days) < 2)), percent, 1
            )
            latest = trainer.day(days[-1][0], *days[-1][1])
            page.text(latest, box.foot(72).row(0, 22), theme.NOTE.right)
        known = partial(ChartPanel, self, tab="known")
        flat(page, box.foot(40), Button("known", ChartWords.known, known, "K"))
