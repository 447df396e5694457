"""The Trainer: its drills, the chart, and how the player is getting on."""

from collections.abc import Callable
from functools import partial

from game.coach.drills import cost_in_100_hands, name_of
from game.coach.practice import SKILLS, Practice, next_skill
from game.decks.reader import Deck
from game.rules.house import Game
from game.ui.drawing import Box, shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.casino import CasinoScene
from game.ui.scenes.chart import ChartPanel
from game.ui.scenes.counting import RunningCount, TrueCount
from game.ui.scenes.drill import DrillScene
from game.ui.widgets import Button, Page, button_row, flat, link, raised
from game.ui.widgets.button import quiet
from game.ui.widgets.figures import figure, line_graph, section
from game.wording import counting, screens, table, trainer
from game.wording.counting import Counting
from game.wording.language import number, percent
from game.wording.rules import House
from game.wording.trainer import ChartWords, Trainer

DAYS = 60
FEW_HANDS = 5  # fewer say nothing of what mistakes cost


def enter(over: Scene, from_command_line: bool) -> Route:
    over.player.sign_in(Game.TRAINER)
    return Go.TRAINER


def take_deck(over: Scene, deck: Deck) -> Route:
    over.session.decks.choose(deck.path)
    return None


class TrainerScene(Scene):
    _skill = "chart"  # whose progress shows

    def update(self, dt: float) -> bool:
        self.want_odds()
        return False

    def compose(self, page: Page) -> None:
        session, frame = self.session, self.canvas.frame
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 940), 400)
        left = sheet.sized(480, sheet.h)
        begun = self.settings.counting or self.player.training.cells
        if begun:
            left, right = sheet.spread([sheet.w * 0.52, sheet.w * 0.48 - 10], 10)
        note = 0 if begun else 44  # the room for it, in place of the progress
        box = section(page, left.row(0, 140 + note), Trainer.strategy)
        if note:
            page.text(Trainer.no_progress, box.foot(note - 4), theme.NOTE)
        box = box.cut(bottom=note)
        weak = Button("weak", trainer.drill(None), partial(DrillScene, self, None), "Enter")
        raised(page, box.row(0, 44), weak._replace(main=True))
        for only, key, place in zip(
            ("hard", "soft", "pair"), "HSP", box.foot(36).columns(3, 6), strict=True
        ):
            flat(
                page, place, Button(only, trainer.drill(only), partial(DrillScene, self, only), key)
            )
        self._add_counting(page, left.row(150 + note, 142 - note))
        name = trainer.table_name(session.decks.standard, self.settings.rules)
        box = section(page, left.foot(98), name)
        house, chart = box.foot(36).columns(2, 6)
        flat(page, house, link(Go.HOUSE, House.title, "T"))
        flat(page, chart, Button("chart", ChartWords.title, partial(ChartPanel, self), "B"))
        page.key(ChartWords.known, {"K": partial(ChartPanel, self, tab="known")})
        if begun:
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
        others = [link(Go.BETS, Counting.bets, "E"), link(Go.COUNTING, Counting.how, "C")]
        for buttons, row in ((drills, box.row(7, 38)), (others, box.foot(30))):
            for button, place in zip(buttons, row.columns(len(buttons), 6), strict=True):
                flat(page, place, button)

    def _practise(self, skill: str) -> Route:
        if skill == "table":
            self.player.change(ask_for=self.settings.ask_for or "running", show_count=False)
            return CasinoScene.enter(self)
        drills = {"running": RunningCount, "true": TrueCount}
        return (
            drills[skill](self)
            if skill in drills
            else DrillScene(self, None if skill == "chart" else skill)
        )

    def _add_progress(self, page: Page, box: Box) -> None:
        days, skill = self.player.training.days, "chart"
        if self.settings.counting:
            next_, skill = next_skill(days), self._skill
            onward = Button(
                "next", trainer.practise_next(next_), partial(self._practise, next_), "N"
            )
            raised(page, box.row(0, 44), onward)
            self._add_turner(page, box.row(56, 32))
            box = box.cut(top=96)
        if skill == "chart":
            self._add_chart_progress(page, box, days.get(skill, {}))
        elif skill in days:
            _add_days(page, box, skill, days[skill])
        else:
            page.text(Trainer.not_tried, box, theme.QUIET)

    def _add_turner(self, page: Page, row: Box) -> None:
        """From one skill's progress to the next."""
        page.announce(trainer.skill(self._skill), row.inset(48, 0), theme.LABEL)
        for by, words, arrow, place in (
            (-1, screens.Common.previous, "Left", row.column(0, 40)),
            (1, Trainer.next, "Right", row.end(40)),
        ):
            turn = Button(("skill", by), words, partial(self._turn, by), repeats=True)
            quiet(page, place, turn, shapes.ARROWS[arrow])

    def _turn(self, by: int) -> None:
        self._skill = SKILLS[(SKILLS.index(self._skill) + by) % len(SKILLS)]

    def _add_chart_progress(self, page: Page, box: Box, days: dict[str, Practice]) -> None:
        chart, cells = self.session.odds.chart, self.player.training.cells
        tried = sum(name_of(*cell) in cells for cell in (chart or {}).items())
        if not chart or not tried:
            words = Trainer.no_progress if chart else trainer.no_chart(chart)
            page.text(words, box.inset(20, 0), theme.QUIET)
            return
        if tried < FEW_HANDS:
            page.text(Trainer.no_progress, box.row(0, 64), theme.NOTE.left)
        else:
            cost = trainer.cost(cost_in_100_hands(chart, cells))
            page.text(cost, box.row(0, 44), theme.BOLD.left)
            page.text(trainer.tried(tried, len(chart)), box.row(44, 40), theme.NOTE.left)
        if days:
            _add_days(page, box.cut(top=88), "chart", days)


def _add_days(page: Page, box: Box, skill: str, days: dict[str, Practice]) -> None:
    """Accuracy and speed, side by side. One day is a figure, and more are a graph."""
    recent = list(days.values())[-DAYS:]
    page.text(trainer.day(max(days), days[max(days)]), box.row(0, 22), theme.NOTE.left)
    shares, paces = [day.accuracy for day in recent], [day.pace for day in recent if day.timed]
    measures: list[tuple[str, list[float], Callable[[float], str], float]] = [
        (Trainer.accuracy, shares, percent, 1.0)
    ]
    measures += [(trainer.speed(skill), paces, partial(number, digits=1), 0.0)] * bool(paces)
    places = box.cut(top=24).columns(len(measures), 8)
    for (label, points, words, top), place in zip(measures, places, strict=True):
        if len(points) == 1:
            figure(page, words(points[0]), label, place.sized(place.w, 60))
        else:
            page.say(table.labelled(label, words(points[-1])), place)
            page.caption(label, place.row(0, 20), theme.SMALL_LABEL)
            line_graph(page, place.cut(top=20), points, words, top)
