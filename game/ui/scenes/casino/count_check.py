"""This panel asks for the count between rounds, at the Casino and in the Trainer's test."""

from collections.abc import Callable

from game.coach.counting.systems import DECK, Count, count_now
from game.rules.view import View
from game.ui.drawing import Ink, theme
from game.ui.scene import Panel, Scene
from game.ui.table.shoe import add_tray
from game.ui.widgets import Button, Page
from game.ui.widgets.numbers import NumberField
from game.wording import table, trainer
from game.wording.language import number, signed
from game.wording.rules import House
from game.wording.trainer import Trainer

Marker = Callable[[str, Count, int | None, bool], None]


class CountCheck(Panel):
    def __init__(
        self, over: Scene, view: View, skills: list[str], mark: Marker | None = None
    ) -> None:
        """Asks for each count in `skills` in turn, which are "running" or "true".

        `mark` is called with the skill, the real count, the answer and whether it was right.
        """
        super().__init__(over)
        self._skills, self._mark = skills, mark
        self._count = count_now(self.settings.counting, view.full, view.unseen)
        self._shoe, self._given = sum(view.full) / DECK, 0
        self.field: NumberField | None = NumberField(self._answer)
        self._told_running = False

    @property
    def _asks_true(self) -> bool:
        return self._skills[0] == "true"

    @property
    def _right(self) -> bool:
        return self._given in (self._count.near if self._asks_true else [self._count.running])

    def _answer(self, given: int) -> None:
        self._given, self.field = given, None
        self.session.people.practise(self.player.name, self._skills[0], self._right, None)
        if self._mark:
            self._mark(self._skills[0], self._count, given, self._right)

    def _ask_next(self) -> None:
        self._skills, self._told_running = self._skills[1:], True
        self.field = NumberField(self._answer)

    def leave(self) -> None:
        """Reports each unanswered question as wrong, if the answers are being marked."""
        if self._mark:
            for skill in self._skills if self.field else self._skills[1:]:
                self._mark(skill, self._count, None, False)
        self.field = None  # The field refers back to this panel, and would keep it in memory.

    def compose(self, page: Page) -> None:
        question = Trainer.ask_true if self._asks_true else Trainer.ask_count
        body = self.open(page, question, 760, 380 if self._asks_true else 230)
        if self._asks_true:
            tray, played = body.row(4, 130).sized(90, 130), self._shoe - self._count.decks
            page.say(
                trainer.played(round(2 * played) / 2), add_tray(page, tray, played / self._shoe)
            )
            shoe = table.labelled(House.decks, number(self._shoe, 1 if self._shoe % 1 else 0))
            page.text(shoe, body.row(4, 130).cut(left=body.w / 2 + 70), theme.NOTE.left)
            # The running count is shown, so that a slip in it is not penalised twice.
            if self._told_running:
                running = table.labelled(Trainer.running, signed(self._count.running))
                page.text(running, body.row(4, 130).cut(right=body.w / 2 + 70), theme.BOLD.right)
            body = body.cut(top=150)
        if self.field:
            self.field.add_row(page, body.row(8, 46))
            page.announce(self.field.complaint, body.cut(top=58), theme.BODY.inked(Ink.BAD))
            self.finish(page, self.field.answer_button)
            return
        words = trainer.running_count_answer(self._given, self._count.running)
        if self._asks_true:
            words = trainer.divided(self._count, self._given)
        page.announce(words, body, theme.HEADING.inked(Ink.BRASS_LIGHT if self._right else Ink.BAD))
        onward = Button("next", Trainer.next, self._ask_next, "Enter", main=True)
        self.finish(page, *([onward] if self._skills[1:] else []))
