"""The Trainer shows a path of steps from the chart to the test, and the progress on each."""

from collections.abc import Callable
from functools import partial

from game.coach.trainer.drills import Known, cost_in_100_hands, name_of
from game.coach.trainer.exam import READY_AFTER, record_name
from game.coach.trainer.practice import SKILLS, Practice, is_learnt, lately
from game.decks.reader import Deck
from game.rules.codes import unspell
from game.rules.games import Game
from game.rules.outcome import Outcome
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.casino.chart import ChartPanel
from game.ui.scenes.casino.table import CasinoScene
from game.ui.scenes.trainer.chart_drill import DrillScene
from game.ui.scenes.trainer.count_drills import BetDrill, RunningCount, TrueCount
from game.ui.scenes.trainer.exam import ExamIntro
from game.ui.table.hands import add_outcome_badge
from game.ui.table.shoe import add_tray
from game.ui.table.tags import add_tags
from game.ui.widgets import Button, Page, button_row, flat, link, raised, tile
from game.ui.widgets.figures import dated_graph, figure
from game.wording import counting, screens, table, trainer, trainer_exam
from game.wording.counting import Counting
from game.wording.language import number, percent
from game.wording.rules import House
from game.wording.trainer import ChartWords, Trainer

STEP_KEYS = {"running": "R", "true": "U", "bets": "W", "indices": "I", "test": "X"}
SAMPLE = unspell("TS6HTD")
DAYS = 60
FEW_HANDS = 5  # Fewer hands than this say nothing of what mistakes cost.


def enter(over: Scene, from_command_line: bool) -> Route:
    over.player.sign_in(Game.TRAINER)
    return Go.TRAINER


def take_deck(over: Scene, deck: Deck) -> Route:
    over.session.decks.choose(deck.path)
    return None


def practise(over: Scene, step: str) -> Route:
    """Returns a step's drill or test. With no bets to learn yet, "bets" leads to the Bets panel."""
    if step == "bets":
        own = over.session.own_plan
        return BetDrill(over, own.ramp) if own and own.ramp else Go.BETS
    if step in ("chart", "indices"):
        return DrillScene(over, None if step == "chart" else step)
    return {"running": RunningCount, "true": TrueCount, "test": ExamIntro}[step](over)


class TrainerScene(Scene):
    # This names the step on show. While it is empty, the next step to be learnt is shown.
    _chosen = ""

    def update(self, dt: float) -> bool:
        self.want_odds()
        return False

    @property
    def _steps(self) -> list[str]:
        return [*SKILLS, "test"] if self.settings.counting else ["chart", "test"]

    @property
    def _tests(self) -> Known:
        return self.player.training.cells.get(record_name(self.settings.counting), Known())

    def _days(self, step: str) -> dict[str, Practice]:
        return self.player.training.days.get(step, {})

    def _is_learnt(self, step: str) -> bool:
        return (
            self._tests.run >= READY_AFTER if step == "test" else is_learnt(step, self._days(step))
        )

    def compose(self, page: Page) -> None:
        frame, steps = self.canvas.frame, self._steps
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 900), min(frame.cloth.h - 8, 470))
        following = next((step for step in steps if not self._is_learnt(step)), "test")
        shown = self._chosen if self._chosen in steps else following
        self._add_path(page, sheet.row(0, 104), shown, following)
        self._add_step(page, sheet.cut(top=116), shown)
        self._add_keys(page)
        button_row(
            page,
            frame.footer,
            link(Go.HOUSE, House.title, "T"),
            Button("casino", Trainer.play, partial(CasinoScene.enter, self), "F5"),
            link(Go.TITLE, screens.SummaryWords.title, "Esc"),
        )
        at_table = trainer.table_name(self.session.decks.standard, self.settings.rules)
        count = [counting.name(self.settings.counting)] if self.settings.counting else []
        self.header(
            page, f"{trainer.TRAINER.name} · {self.player.name}", " · ".join([at_table, *count])
        )

    def _add_path(self, page: Page, row: Box, shown: str, following: str) -> None:
        steps, gap = self._steps, 16
        stops = len(steps) if self.settings.counting else len(steps) + 1
        places = row.spread([min(190, (row.w + gap) / stops - gap)] * stops, gap)
        for n, (step, box) in enumerate(zip(steps, places, strict=False)):
            learnt, name = self._is_learnt(step), trainer.skill(step)
            standing = (
                trainer_exam.standing(self._tests.run)
                if step == "test"
                else trainer.standing(lately(self._days(step)))
            )
            state = Trainer.learnt if learnt else Trainer.is_next if step == following else ""
            choose, said = (
                partial(setattr, self, "_chosen", step),
                filter(None, [name, standing, state]),
            )
            tile(page, box, Button(("step", step), ", ".join(said), choose, on=step == shown), 12)
            disc = box.row(10, 32).sized(32, 32)
            if learnt:
                add_outcome_badge(page, Outcome.WIN, disc)
            else:
                ink = Ink.BRASS if step == following else Ink.MUTED
                page.shape(shapes.ring(6), disc, ink)
                page.caption(f"{n + 1}", disc, theme.BOLD.inked(ink))
            page.caption(name, box.row(44, 36).inset(5, 0), theme.SMALL_BOLD)
            page.caption(standing, box.row(78, 20).inset(4, 0), theme.NOTE)
            if n:
                page.shape(shapes.ARROWS["Right"], box.column(-gap, gap).sized(12, 12), Ink.BRASS)
        if not self.settings.counting:
            flat(
                page, places[-1].inset(14, 28).moved(14, 0), link(Go.COUNTING, Counting.learn, "C")
            )

    def _buttons_of(self, step: str) -> list[Button]:
        """Returns what a step offers besides its drill."""
        if step == "chart":
            kinds = {"hard": "H", "soft": "S", "pair": "P"}
            drills = [
                Button(only, trainer.drill(only), partial(DrillScene, self, only), key)
                for only, key in kinds.items()
            ]
            return [*drills, Button("chart", ChartWords.title, partial(ChartPanel, self), "B")]
        if step == "bets":
            return [link(Go.BETS, Trainer.my_bets, "E")]
        if step == "indices":
            return [link(Go.INDICES, Trainer.my_plays, "L")]
        return [] if step == "test" else [link(Go.COUNTING, Counting.how, "C")]

    def _add_keys(self, page: Page) -> None:
        """Adds the keys of every step, which work whichever step is on show."""
        for step in self._steps:
            if step in STEP_KEYS:
                page.key(trainer.skill(step), {STEP_KEYS[step]: partial(practise, self, step)})
            for button in self._buttons_of(step):
                page.key(button.words, {button.key: button.press})

    def _add_step(self, page: Page, box: Box, step: str) -> None:
        page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
        box = box.inset(18, 14)
        page.announce(trainer.about_step(step), box.row(0, 44), theme.BOLD)
        words = {"chart": trainer.drill(None), "test": Trainer.take_test}.get(
            step, Trainer.practise
        )
        main = Button("practise", words, partial(practise, self, step), "Enter", main=True)
        others, row = self._buttons_of(step), box.foot(42)
        width = min(190, (row.w - 180) / max(1, len(others)) - 8)
        first, *places = row.spread([180 if others[1:] else 220, *[width] * len(others)], 8)
        raised(page, first, main)
        for button, place in zip(others, places, strict=True):
            flat(page, place, button)
        progress = box.cut(top=48, bottom=54)
        if step == "test":
            _add_passes(page, progress, self._tests.run)
        elif not self._days(step):
            _add_sample(page, progress, step, self.settings.counting)
        elif len(self._days(step)) == 1 and step != "chart":  # One day is too little for a graph.
            _add_sample(page, progress.cut(bottom=96), step, self.settings.counting)
            _add_days(page, progress.foot(92).sized(440, 92), step, self._days(step))
        else:
            note = self._cost_of_mistakes if step == "chart" else ""
            page.text(note, progress.row(0, 40), theme.NOTE)
            _add_days(page, progress.cut(top=42 if note else 0), step, self._days(step))

    @property
    def _cost_of_mistakes(self) -> str:
        chart, cells = self.session.odds.chart or {}, self.player.training.cells
        if (tried := sum(name_of(*cell) in cells for cell in chart.items())) < FEW_HANDS:
            return ""
        return f"{trainer.cost(cost_in_100_hands(chart, cells))} {trainer.tried(tried, len(chart))}"


def _add_sample(page: Page, box: Box, step: str, count: str) -> None:
    """Adds a picture of what a step is about, for a step with too little practice to plot."""
    if step == "running":
        add_tags(page, box.sized(min(box.w, 620), 52), count)
    elif step == "true":
        add_tray(page, box.sized(90, min(box.h - 24, 130)), 0.4)
    elif step == "bets":
        for chips, place in zip((10, 30, 70, 240), box.sized(440, 90).columns(4), strict=True):
            page.shape(shapes.pile(chips), place)
    else:
        height = min(box.h - 16, 150)
        *mine, _, up = box.sized(box.w, height).spread([height * CARD_SHAPE] * 4, 8)
        for card, place in zip(SAMPLE, (*mine, up), strict=True):
            page.card(card, place)


def _add_passes(page: Page, box: Box, in_a_row: int) -> None:
    page.say(trainer_exam.standing(in_a_row), box)
    for n, place in enumerate(box.spread([72] * READY_AFTER, 24)):
        won = n < in_a_row
        page.shape(
            shapes.STAR if won else shapes.EMPTY_STAR, place, Ink.BRASS if won else Ink.FADED
        )


def _add_days(page: Page, box: Box, skill: str, days: dict[str, Practice]) -> None:
    """Adds accuracy and speed side by side, as figures for one day or as graphs for more."""
    recent = dict(list(days.items())[-DAYS:])
    page.text(trainer.day(max(days), days[max(days)]), box.row(0, 22), theme.NOTE)
    shares = {name: day.accuracy for name, day in recent.items()}
    measures: list[tuple[str, dict[str, float], Callable[[float], str], float]]
    measures = [(Trainer.accuracy, shares, percent, 1.0)]
    if paces := {name: day.pace for name, day in recent.items() if day.timed}:
        measures.append((trainer.speed(skill), paces, partial(number, digits=1), 0.0))
    places = box.cut(top=24).columns(len(measures), 16)
    for (label, by_day, words, top), place in zip(measures, places, strict=True):
        points = list(by_day.values())
        if len(points) == 1:
            figure(page, words(points[0]), label, place.sized(place.w, 66))
        else:
            page.say(table.labelled(label, words(points[-1])), place)
            page.caption(label, place.row(0, 20), theme.SMALL_LABEL)
            dated_graph(page, place.cut(top=20), points, (min(by_day), max(by_day)), words, top)
