"""The chart drill asks a round of strategy questions, each answered with one press."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from game.coach.chart import Cell, Entry
from game.coach.counter import Counter, CountersMove
from game.coach.counting.indices import HIT_OR_STAND, IndexPlay
from game.coach.counting.systems import DECK, Count, step_of
from game.coach.trainer.drills import QUESTIONS, Drill, IndexDrill, Knowledge, deal, name_of
from game.rules.actions import Aces, Action
from game.rules.card import Card
from game.rules.outcome import Outcome
from game.rules.view import Hand, View
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.casino.chart import ChartPanel
from game.ui.table.celebration import Celebration
from game.ui.table.choices import CASINO_BUTTONS, INSURANCE_BUTTONS, MoveRow
from game.ui.table.hands import add_outcome_badge
from game.ui.table.timeline import Laying
from game.ui.widgets import Button, Page, button_row, link
from game.ui.widgets.figures import add_progress, small_cards
from game.wording import cards, counting, reasons, table, trainer
from game.wording.counting import Counting, Indices
from game.wording.trainer import ChartWords, Trainer

MOVES = MoveRow(trainer.TRAINER, CASINO_BUTTONS | INSURANCE_BUTTONS)


class Question(NamedTuple):
    cell: Cell
    entry: Entry
    hand: tuple[Card, ...]
    up: Card
    counters_move: CountersMove | None = None  # Only a question about an index play has this.
    played: Action | None = None

    @property
    def play(self) -> IndexPlay | None:
        return self.counters_move.play if self.counters_move else None

    @property
    def right(self) -> Action:
        return self.counters_move.move if self.counters_move else self.entry.best

    @property
    def cost(self) -> float:
        return (self.counters_move or self.entry).cost(self.played) if self.played else 0.0

    @property
    def answer(self) -> str:
        if self.play:
            return table.labelled(counting.hand(self.play), counting.rule(self.play))
        return trainer.answer(self.cell, self.entry)


class DrillScene(Scene):
    def __init__(self, over: Scene, only: str | None) -> None:
        super().__init__(over)
        self._only = only
        # This is the chart or the counter that the questions come from.
        self._source: object = None
        self._next: Callable[[Knowledge, Sequence[Card]], Question] | None = None
        self._question: Question | None = None
        self._answered: list[Question] = []
        self._clock = 0.0  # This counts the seconds spent on the current question.
        self._aided = False  # This is true if the chart was opened during the current question.
        self._laying = Laying(4)

    def update(self, dt: float) -> bool:
        """Runs the clock, and asks a new question if the rules are changed in mid-round."""
        session = self.session
        self.want_odds()
        if self._only == "indices" and not self.settings.counting and not self.covered:
            self.leads_to = Go.TRAINER
        if not self.covered:
            self._clock += dt
        own = session.own_plan
        source = (own and own.counter) if self._only == "indices" else session.odds.chart
        if changed := source is not self._source:
            self._source, self._next = source, self._questions(Random(session.seed))
            self._ask()
        return self._laying.update(dt, self.settings) or changed

    def _questions(self, rng: Random) -> Callable[[Knowledge, Sequence[Card]], Question] | None:
        chart, own = self.session.odds.chart, self.session.own_plan
        if self._only == "indices":
            if not (own and own.counter.plays):
                return None
            return partial(_index_question, own.counter, IndexDrill(own.counter.plays, rng), rng)
        drill = Drill(chart or {}, self._only, rng)
        return partial(_chart_question, drill, rng) if drill else None

    def _ask(self) -> None:
        session, self._question = self.session, None
        if self._next and session.decks.deck and len(self._answered) < QUESTIONS:
            known = self.player.training.cells
            self._question = self._next(known, session.decks.deck.cards)
            self._laying, self._clock = Laying(4), 0.0
            self.sounds.append("card")

    def _answer(self, action: Action) -> None:
        """Marks an answer. After a wrong one, the hand stays until the right move is chosen."""
        assert self._question
        session, question = self.session, self._question._replace(played=action)
        if not self._question.played:
            self._question = question
            self._answered.append(question)
            if not self._aided:
                name = (
                    question.play.name if question.play else name_of(question.cell, question.entry)
                )
                skill = "indices" if question.play else "chart"
                session.people.learn(session.player.name, skill, name, question.cost, self._clock)
        if question.cost:
            self.sounds.append("loss")
        else:
            self._aided = False
            self._ask()
        if sum(not one.cost for one in self._answered) == QUESTIONS:
            self.celebration = Celebration()
            self.sounds.append("solved")

    def _open_chart(self) -> Route:
        self._aided = self._question is not None
        if self._only == "indices":
            return Go.INDICES
        return ChartPanel(self, self._answered[-1].cell if self._answered else None)

    def compose(self, page: Page) -> None:
        cloth, question = self.canvas.frame.cloth, self._question
        block = cloth.sized(min(cloth.w - 20, 860), min(cloth.h - 8, 520))
        right = sum(not answered.cost for answered in self._answered)
        if question:
            entry = question.entry
            _add_cards(page, block.cut(bottom=132), question, self._laying)
            view = View(
                self.settings.rules,
                (),
                (),
                0,
                hands=(Hand(stake=100),),
                bet=100,
                legal=frozenset(entry.worths),
            )
            MOVES.add_to(page, view, self._answer, [question.right] if question.played else ())
            moves = (MOVES.words.move(action) for action in Action if action in view.legal)
            page.say(", ".join(moves), self.canvas.frame.footer, live=True)
            asking = Trainer.aided if self._aided else Trainer.ask_move
            prompt = trainer.press_on(question.right) if question.played else asking
            if question.counters_move:
                count = f"{counting.true_count(question.counters_move.true)}. {prompt}"
                page.announce(
                    count, block.foot(130).row(0, 28), theme.HEADING.inked(Ink.BRASS_LIGHT)
                )
            else:
                page.text(prompt, block.foot(130).row(0, 28))
        elif len(self._answered) == QUESTIONS:
            self._add_ending(page, block, right)
        elif self._only == "indices":
            planner = self.session.planner
            why = counting.no_plan(planner.trouble)
            if planner.plan:
                why = Indices.none_chosen if planner.plan.plays else Counting.no_indices
            add_progress(page, block, why, 0 if planner.plan else planner.progress)
        else:
            unable = Trainer.no_hands if self.session.odds.chart else ChartWords.too_small
            page.text(ChartWords.working if self._source is None else unable, block, theme.QUIET)
        if question and self._answered and (question.played or not self._answered[-1].cost):
            _add_feedback(page, block.foot(96), self._answered[-1])
        words = Counting.indices if self._only == "indices" else ChartWords.short
        chart = Button("chart", words, self._open_chart, "B")
        finish = Button("finish", table.TableWords.finish, lambda: Go.TRAINER, "Esc")
        place = trainer.question(
            min(QUESTIONS, len(self._answered) + (0 if question and question.played else 1)),
            QUESTIONS,
        )
        self.header(page, trainer.drill(self._only), place, [chart], [finish])

    def _add_ending(self, page: Page, box: Box, right: int) -> None:
        missed = dict.fromkeys(q.answer for q in self._answered if q.cost)
        across = 2 if len(missed) > 6 else 1
        rows = math.ceil(len(missed) / across)
        box = box.sized(box.w, min(box.h, 100 + 30 * rows)).moved(0, 0 if missed else 60)
        score = trainer.score(right, len(self._answered))
        page.text(score, box.row(0, 60), theme.TITLE.inked(Ink.BRASS_LIGHT))
        if not missed:
            page.shape(shapes.STAR, box.row(-120, 110).sized(110, 110), Ink.BRASS)
        else:
            page.text(Trainer.missed, box.row(68, 28), theme.LABEL)
        widest = max((page.width(answer, theme.BODY) for answer in missed), default=0)
        for n, answer in enumerate(missed):
            line = (box.h - 100) / rows
            place = box.row(100 + line * (n % rows), line).columns(across)[n // rows]
            page.text(answer, place.sized(min(place.w - 16, widest), place.h), theme.BODY.left)
        again = Button(
            "again", Trainer.again, partial(DrillScene, self, self._only), "Enter", main=True
        )
        button_row(page, self.canvas.frame.footer, again, link(Go.TRAINER, Trainer.progress))


def _chart_question(drill: Drill, rng: Random, known: Knowledge, deck: Sequence[Card]) -> Question:
    cell = drill.next_cell(known)
    return Question(cell, drill.chart[cell], *deal(cell, deck, rng))


def _index_question(
    counter: Counter, drill: IndexDrill, rng: Random, known: Knowledge, deck: Sequence[Card]
) -> Question:
    """Returns a question about an index play, at a true count near the player's index.

    The count may lie on either side of the index. Only the move that the player's own index calls
    for is right.
    """
    play, reach = drill.next_play(known), 2 * step_of(counter.plan.count)
    cards = rng.choice([n for n in (2, 3) if play.is_for(drawn=n > 2)])
    hand, up = deal(play.cell, deck, rng, cards)
    legal = frozenset(counter.plan.basic[play.cell].worths) if cards == 2 else HIT_OR_STAND
    true = rng.randrange(play.at - reach, play.at + reach)
    counters_move = counter.decide(play.cell, cards, legal, Count(2 * true + 1, 2 * DECK))
    assert counters_move is not None  # Every index play is for a cell of the chart.
    counters_move = counters_move._replace(allowed=frozenset([counters_move.move]))
    return Question(play.cell, Entry(0, counters_move.worths), hand, up, counters_move)


def _add_cards(page: Page, box: Box, question: Question, laying: Laying) -> None:
    held = len(question.hand)
    height = min(box.h - 40, 260, (box.w - 80) / (held + 1) / CARD_SHAPE)
    width = height * CARD_SHAPE
    *places, _, up = box.sized(box.w, height + 34).spread([*[width] * held, 40, width], 8)
    said = [
        table.hand(cards.names(question.hand), False),
        table.hand(cards.name(question.up), True),
    ]
    page.say(". ".join(said), box, live=True)
    dealt = zip((*question.hand, question.up), (*places, up), strict=True)
    for n, (card, place) in enumerate(dealt):
        if shown := laying.on_its_way(n, place.foot(height)):
            page.card(card, shown)
    total = table.labelled(Trainer.you, cards.total(question.hand, Aces.AUTOMATIC))
    page.text(total, places[0].row(0, 30).cut(right=(1 - held) * (width + 8)), theme.HEADING)
    page.caption(table.TableWords.dealer, up.row(0, 30), theme.HEADING)


def _add_feedback(page: Page, box: Box, answered: Question) -> None:
    wrong = answered.cost
    page.panel(box, Ink.PANEL, Ink.LOSING if wrong else Ink.PANEL_EDGE, 12)
    add_outcome_badge(
        page, Outcome.LOSS if wrong else Outcome.WIN, box.column(16, 36).sized(36, 36)
    )
    (_add_miss if wrong else _add_praise)(page, box.cut(left=66, right=12).inset(0, 8), answered)


def _add_miss(page: Page, box: Box, answered: Question) -> None:
    cell, entry, played, play = answered.cell, answered.entry, answered.played, answered.play
    assert played
    wrong = (
        counting.your_play(answered.counters_move)
        if answered.counters_move
        else trainer.wrong(played, entry)
    )
    page.announce(wrong, box.row(0, 28), theme.BOLD.inked(Ink.BAD).left)
    why = counting.both_sides(play) if play else reasons.why(cell, entry, played)
    page.text(why, box.row(29, 26), theme.BODY.left)
    page.text(trainer.worths(entry), box.foot(22), theme.NOTE.left)


def _add_praise(page: Page, box: Box, answered: Question) -> None:
    """Adds praise for a right answer, with its cards, as the next hand is already on the table."""
    assert answered.played
    row = box.sized(box.w, 46)
    taken = small_cards(page, answered.hand, row.column(0, 104), said=False) + 12
    taken += small_cards(page, [answered.up], row.cut(left=taken), said=False)
    box = box.cut(left=taken + 14, top=26 if answered.play else 8)
    style = theme.BOLD.inked(Ink.BRASS_LIGHT).left
    page.announce(trainer.right(answered.answer), box.row(0, 28), style)
    if not answered.play:  # An index play's answer already states its reason.
        why = reasons.why(answered.cell, answered.entry, answered.played)
        page.text(why, box.row(29, 42), theme.BODY.left)
