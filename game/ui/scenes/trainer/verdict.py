"""The verdict on the Trainer's test gives a score for each skill, the mistakes and their cost."""

from functools import partial

from game.coach.trainer.drills import Known
from game.rules.outcome import Outcome
from game.session.trainer_exam import ExamSitting
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.scenes.trainer.path import practise
from game.ui.table.celebration import Celebration
from game.ui.table.hands import add_outcome_badge
from game.ui.table.mistakes import add_mistake
from game.ui.widgets import Button, Page, Scroller, button_row, link
from game.ui.widgets.figures import figure
from game.wording import counting, trainer, trainer_exam
from game.wording.trainer_exam import ExamWords


class ExamVerdict(Scene):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        assert isinstance(self.session.sitting, ExamSitting)
        self._sitting, self._scroller = self.session.sitting, Scroller()
        self.celebration = None if self._sitting.mistakes else Celebration()
        self.sounds += ["solved"] if self.celebration else []

    def compose(self, page: Page) -> None:
        sitting, frame, mistakes = self._sitting, self.canvas.frame, self._sitting.mistakes
        tall = min(frame.cloth.h - 4, 236 + (50 * len(mistakes) + 24 if mistakes else 0))
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 860), tall)
        in_a_row = self.player.training.cells.get(sitting.exam.name, Known()).run
        headline = trainer_exam.headline(len(mistakes), in_a_row)
        page.text(headline, sheet.row(0, 44), theme.LARGE.inked(Ink.BRASS_LIGHT))
        self._add_scores(page, sheet.row(48, 86))
        wins = sitting.exam.wins(sitting.review, sitting.view.number)
        perfect, played = (win * self.settings.rounds_an_hour for win in wins)
        page.text(
            trainer_exam.by_the_hour(perfect, played, has_mistakes=bool(mistakes)),
            sheet.row(140, 46),
        )
        page.text(
            trainer_exam.how_little(sitting.view.number, in_a_row), sheet.row(188, 42), theme.NOTE
        )
        if mistakes:
            page.panel(box := sheet.cut(top=236), Ink.PANEL, Ink.PANEL_EDGE, 12)
            for n, row in self._scroller.rows(page, box.inset(14, 10), len(mistakes), 50):
                add_mistake(page, mistakes[n], row.sized(row.w, 42))
        buttons = [Button("again", ExamWords.again, partial(practise, self, "test"), "X")]
        if skill := sitting.weakest_skill:
            buttons.insert(
                0, Button("drill", trainer_exam.practise(skill), partial(practise, self, skill))
            )
        buttons[0] = buttons[0]._replace(key=buttons[0].key or "Enter", main=True)
        button_row(page, frame.footer, *buttons, link(Go.TRAINER, trainer.TRAINER.name, "Esc"))
        self.header(page, ExamWords.title, self.player.name)

    def _add_scores(self, page: Page, row: Box) -> None:
        scores = self._sitting.scores
        places = row.spread([min(150, row.w / len(scores))] * len(scores), 0)
        for (skill, score), box in zip(scores.items(), places, strict=True):
            outcome = Outcome.WIN if score.right == score.asked else Outcome.LOSS
            add_outcome_badge(
                page, outcome if score.asked else Outcome.DRAW, box.row(0, 30).sized(30, 30)
            )
            figure(page, counting.score(score), trainer.skill(skill), box.cut(top=36), small=True)
