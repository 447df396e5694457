"""The Trainer's test opens with an introduction, and is played at a Casino table with no help."""

from collections.abc import Collection
from functools import partial
from random import Random

from game.coach.trainer.exam import Exam, is_over, rules_for_exam, set_exam
from game.rules.actions import Action
from game.rules.events import Asked
from game.rules.view import View
from game.session.trainer_exam import ExamSitting
from game.session.worker import Worker
from game.ui.drawing import theme
from game.ui.route import Go, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.casino.count_check import CountCheck
from game.ui.scenes.casino.table import CasinoScene
from game.ui.scenes.common.message import Message
from game.ui.table.layout import TableLayout
from game.ui.table.timeline import Step
from game.ui.widgets import Button, Page, button_row
from game.wording import trainer_exam as words
from game.wording.table import TableWords
from game.wording.trainer import ChartWords, Trainer
from game.wording.trainer_exam import ExamWords


class ExamIntro(Panel):
    """This panel explains the test, while a shoe for it is chosen in the background."""

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._worker, self._asked = Worker("exam"), False
        self._exam: Exam | None = None

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def leave(self) -> None:
        self._worker.close()

    def update(self, dt: float) -> bool:
        session, deck = self.session, self.session.decks.deck
        session.want_chart()
        if deck and session.odds.chart and not self._asked:
            rules = rules_for_exam(self.settings.rules, len(deck.cards))
            session.planner.want(deck, rules, self.settings.counting)
            if not session.planner.busy:
                own, self._asked = session.own_plan, True
                counter, ramp = (own.counter, own.ramp_with(rules.company)) if own else (None, None)
                job = partial(set_exam, deck.cards, rules, counter, ramp, Random(session.seed))
                self._worker.run(job, partial(setattr, self, "_exam"))
        return self._worker.deliver()

    def _start(self) -> Route:
        assert self._exam is not None
        self.session.sit_exam(self._exam)
        return ExamScene(self)

    def compose(self, page: Page) -> None:
        body, exam = self.open(page, ExamWords.title, 660, 350), self._exam
        is_counter = bool(exam.counter if exam else self.settings.counting)
        page.paragraphs(
            words.about(is_counter, has_bets=not exam or bool(exam.ramp)), body.cut(bottom=26)
        )
        if exam:
            page.announce(ExamWords.ready, body.foot(26), theme.NOTE)
        else:
            too_small = self.session.odds.chart == {}
            page.announce(
                ChartWords.too_small if too_small else ExamWords.choosing, body.foot(26), theme.NOTE
            )
        self.finish(page, Button("yes", Trainer.start, self._start, "Enter", bool(exam), main=True))


class ExamScene(CasinoScene):
    helps = False
    ask_every = 4, 4
    sitting: ExamSitting

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._count = self.settings.counting

    @property
    def takes_bets(self) -> bool:
        return self.sitting.exam.ramp is not None

    def update(self, dt: float) -> bool:
        """Runs the table, and ends the test if the player changes or drops the counting system."""
        moving = super().update(dt)
        if self.settings.counting != self._count and not self.covered:
            self.leads_to = Go.TRAINER
        return moving

    def leave(self) -> None:
        if self.session.sitting is self.sitting:
            self.session.leave()

    def take_new_shoe(self) -> Route:
        return None

    def count_question(self, view: View) -> Route:
        if not self.sitting.exam.counter:
            return None
        return CountCheck(self, view, ["running", "true"], self.sitting.note_count)

    def own_buttons(self, page: Page) -> list[Button]:
        return []

    def add_moves(self, page: Page, asking: View, starred: Collection[Action]) -> None:
        if not is_over(asking):
            super().add_moves(page, asking, starred)
        elif asking.legal:
            verdict = Button("verdict", ExamWords.see_verdict, self.finish, "Enter", main=True)
            button_row(page, self.canvas.frame.footer, verdict)
            page.say(verdict.words, self.canvas.frame.footer, live=True)

    def is_spoken(self, step: Step) -> bool:
        """Tells whether a screen reader hears of this step. No deal is offered after the end."""
        return not (isinstance(step.event, Asked) and is_over(step.view))

    def add_own(self, page: Page, layout: TableLayout, asking: View) -> float:
        over = is_over(self.sitting.view)
        return super().add_own(page, layout, asking._replace(legal=frozenset()) if over else asking)

    def status(self, view: View) -> str:
        return f"{ExamWords.title} · {self.moves.words.numbered(max(1, view.number))}"

    def finish(self) -> Route:
        if not is_over(self.sitting.view):
            return Message(
                self,
                ExamWords.leave_now,
                TableWords.not_counted,
                TableWords.finish,
                lambda: Go.TRAINER,
            )
        self.sitting.wait_for_coach()
        self.session.leave()
        return Go.VERDICT
