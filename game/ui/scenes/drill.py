"""A round of strategy questions, one press each."""

import math
from functools import partial
from random import Random
from typing import NamedTuple

from game.coach.chart import Cell, Entry
from game.coach.drills import ROUND, Drill
from game.rules.card import Card
from game.rules.house import Aces, Action, Outcome
from game.rules.view import View
from game.ui.drawing import CARD_SHAPE, Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.scenes.chart import ChartPanel
from game.ui.table.choices import CASINO_BUTTONS, MoveRow
from game.ui.table.hands import add_medal
from game.ui.table.timeline import Laying
from game.ui.widgets import Button, Page, button_row, link
from game.wording import cards, table, trainer
from game.wording.trainer import ChartWords, Trainer

MOVES = MoveRow(trainer.TRAINER, CASINO_BUTTONS)


class Question(NamedTuple):
    cell: Cell
    entry: Entry
    hand: tuple[Card, Card]
    up: Card
    played: Action | None = None

    @property
    def cost(self) -> float:
        return self.entry.cost(self.played) if self.played else 0.0


class DrillScene(Scene):
    def __init__(self, over: Scene, only: str | None) -> None:
        super().__init__(over)
        self._only = only
        self._drill: Drill | None = None
        self._question: Question | None = None
        self._answered: list[Question] = []
        self._aided = False  # by the chart, on this question
        self._laying = Laying(3)

    def update(self, dt: float) -> bool:
        """The rules may change in mid-round, in the settings."""
        session = self.session
        if not self.covered:  # or each click in the table rules would start a chart
            session.odds.want_chart(*session.in_force)
        chart = session.odds.chart
        if changed := chart is not (None if self._drill is None else self._drill.chart):
            self._drill = None if chart is None else Drill(chart, self._only, Random(session.seed))
            self._ask()
        return self._laying.update(dt, session.player.settings) or changed

    def _ask(self) -> None:
        session, self._question = self.session, None
        if self._drill and session.decks.deck and len(self._answered) < ROUND:
            cell = self._drill.next_cell(session.people.training(session.player.name).cells)
            self._question = Question(
                cell, self._drill.chart[cell], *self._drill.deal(cell, session.decks.deck.cards)
            )
            self._laying = Laying(3)
            self.sounds.append("card")

    def _answer(self, action: Action) -> None:
        """After a wrong answer the hand stays, until the right move is chosen."""
        assert self._question
        session, question = self.session, self._question._replace(played=action)
        if not self._question.played:
            self._question = question
            self._answered.append(question)
            if not self._aided:
                session.people.learn(
                    session.player.name, question.cell, question.entry, question.cost
                )
        if question.cost:
            self.sounds.append("loss")
        else:
            self._aided = False
            self._ask()

    def _open_chart(self) -> ChartPanel:
        self._aided = True
        return ChartPanel(self, self._answered[-1].cell if self._answered else None)

    def compose(self, page: Page) -> None:
        cloth, question = self.canvas.frame.cloth, self._question
        block = cloth.sized(min(cloth.w - 20, 860), min(cloth.h - 8, 520))
        right = sum(not answered.cost for answered in self._answered)
        if question:
            entry = question.entry
            _add_cards(page, block.cut(bottom=132), question, self._laying)
            view = View(self.settings.rules, (), (), 0, legal=frozenset(entry.worths))
            MOVES.add_to(page, view, self._answer, [entry.best] if question.played else ())
            asking = Trainer.aided if self._aided else Trainer.ask_move
            prompt = trainer.press_on(entry) if question.played else asking
            page.text(prompt, block.foot(130).row(0, 28))
        elif len(self._answered) == ROUND:
            self._add_ending(page, block.cut(bottom=110), right)
        else:
            unable = Trainer.no_hands if self.session.odds.chart else ChartWords.too_small
            page.text(ChartWords.working if self._drill is None else unable, block, theme.QUIET)
        if self._answered and (not self._answered[-1].cost or (question and question.played)):
            self._add_feedback(page, block.foot(96), self._answered[-1])
        chart = Button("chart", ChartWords.short, self._open_chart, "B")
        finish = Button("finish", table.TableWords.finish, lambda: Go.TRAINER, "Esc")
        place = trainer.question(
            min(ROUND, len(self._answered) + (not question or not question.played)), ROUND
        )
        self.header(page, trainer.drill(self._only), place, [chart], [finish])

    def _add_feedback(self, page: Page, box: Box, answered: Question) -> None:
        assert answered.played
        cell, entry, wrong = answered.cell, answered.entry, answered.cost
        page.panel(box, Ink.PANEL, Ink.LOSING if wrong else Ink.PANEL_EDGE, 12)
        add_medal(page, Outcome.LOSS if wrong else Outcome.WIN, box.column(16, 36).sized(36, 36))
        box = box.cut(left=66, right=12).inset(0, 8)
        verdict = trainer.wrong(answered.played, entry) if wrong else trainer.right(cell, entry)
        page.announce(
            verdict, box.row(0, 28), theme.BOLD.inked(Ink.BAD if wrong else Ink.BRASS_LIGHT).left
        )
        page.text(trainer.why(cell, entry, answered.played), box.row(29, 26), theme.BODY.left)
        page.text(trainer.worths(entry), box.foot(22), theme.NOTE.left)

    def _add_ending(self, page: Page, box: Box, right: int) -> None:
        missed = {q.cell: q.entry for q in self._answered if q.cost}
        across = 1 + (len(missed) > 6)
        rows = math.ceil(len(missed) / across)
        box = box.sized(box.w, min(box.h, 100 + 30 * rows))
        score = trainer.score(right, len(self._answered))
        page.text(score, box.row(0, 60), theme.TITLE.inked(Ink.BRASS_LIGHT))
        if missed:
            page.text(Trainer.missed, box.row(68, 28), theme.LABEL)
        for n, (cell, entry) in enumerate(missed.items()):
            line = (box.h - 100) / rows
            place = box.row(100 + line * (n % rows), line).columns(across)[n // rows]
            page.text(trainer.answer(cell, entry), place)
        again = Button(
            "again", Trainer.again, partial(DrillScene, self, self._only), "Enter", main=True
        )
        button_row(page, self.canvas.frame.footer, again, link(Go.TRAINER, Trainer.progress))


def _add_cards(page: Page, box: Box, question: Question, laying: Laying) -> None:
    height = min(box.h - 40, 260)
    width = height * CARD_SHAPE
    first, second, _, up = box.sized(box.w, height + 34).spread([width, width, 40, width], 8)
    said = [
        table.hand(cards.names(question.hand), False),
        table.hand(cards.name(question.up), True),
    ]
    page.say(". ".join(said), box, live=True)
    dealt = zip((*question.hand, question.up), (first, second, up), strict=True)
    for n, (card, place) in enumerate(dealt):
        if shown := laying.on_its_way(n, place.foot(height)):
            page.card(card, shown)
    total = table.figure(Trainer.you, cards.total(question.hand, Aces.AUTOMATIC))
    page.text(total, first.row(0, 30).cut(right=-width - 8), theme.HEADING)
    page.caption(table.TableWords.dealer, up.row(0, 30), theme.HEADING)
