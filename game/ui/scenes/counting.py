"""Count drills, and the Casino's question about the count."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.coach.counts import DECK, Count, UnbalancedError, count_now, running_count
from game.rules.card import STANDARD, Card
from game.rules.view import View
from game.ui.drawing import CARD_SHAPE, Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Panel, Scene
from game.ui.table.celebration import Celebration
from game.ui.table.shoe import add_tray
from game.ui.table.tags import add_tags
from game.ui.widgets import Button, Page, button_row, choices, raised
from game.ui.widgets.numbers import NumberField
from game.wording import cards, table, trainer
from game.wording.language import number
from game.wording.rules import House
from game.wording.trainer import Trainer

SECONDS_A_CARD = (1.5, 0.9, 0.5, 0.0)  # 0 is a press for each
GROUPS = {"one": (1,), "pairs": (2,), "hands": (2, 2, 3, 3, 4, 5)}  # how many cards show at once
HELD_BACK = 6  # cards, or the count would always end at 0
TRUE_COUNTS = 10  # asked in a round


class _CountDrill(Scene):
    field: NumberField | None = None  # while there is a question

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._chosen = self.settings.counting
        self._rng, self._count = Random(self.session.seed), self._chosen or "hi-lo"
        self._party: Celebration | None = None  # for a right running count, or a perfect round

    def update(self, dt: float) -> bool:
        """A drill ends when another count is chosen, or none."""
        if self.settings.counting != self._chosen and not self.covered:
            self.leads_to = Go.TRAINER
        return self._party is not None and self._party.update(dt, self.settings)

    @property
    def _block(self) -> Box:
        cloth = self.canvas.frame.cloth
        return cloth.sized(min(cloth.w - 40, 760), min(cloth.h - 8, 480))

    def _add_frame(self, page: Page, first: str, second: str) -> None:
        if self._party:
            self._party.add_sparks(page, self.canvas.frame.cloth)
        finish = Button("finish", table.TableWords.finish, lambda: Go.TRAINER, "Esc")
        self.header(page, first, second, after=[finish])

    def _add_field(self, page: Page, field: NumberField) -> None:
        row = self.canvas.frame.footer.sized(760, 46)
        field.add_row(page, row.cut(right=140))
        raised(page, row.end(130), field.answer_button)

    def _add_main(self, page: Page, words: str, press: Callable[[], None]) -> None:
        main = Button("main", words, press, "Enter", main=True, repeats=True)
        button_row(page, self.canvas.frame.footer, main)


class RunningCount(_CountDrill):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._pace = SECONDS_A_CARD[0]
        self._cards: list[Card] = []
        self._group = "one"
        self._shown = range(0)  # of the cards
        self._clock = 0.0
        self._given: int | None = None

    @property
    def _dealing(self) -> bool:
        return bool(self._shown)

    def update(self, dt: float) -> bool:
        """The clock stops while the cards cannot be seen."""
        if self._dealing and not self.covered:
            self._clock += dt
            if self._pace and self._clock >= self._shown.stop * self._pace:
                self._next_card()
                return True
        return super().update(dt)

    @property
    def ticking(self) -> bool:
        return self._dealing

    def _start(self) -> None:
        self._cards = self._rng.sample(STANDARD, len(STANDARD) - HELD_BACK)
        self._shown, self._clock, self._given = range(0), 0.0, None
        self._party = None
        self._next_card()

    def _next_card(self) -> None:
        start, more = self._shown.stop, self._rng.choice(GROUPS[self._group])
        self._shown = range(start, min(len(self._cards), start + more))
        self.sounds.append("card")
        if not self._dealing:
            self.field = NumberField(self._answer)

    def _answer(self, given: int) -> None:
        self._given, self.field = given, None
        best = self.settings.best_count
        right = given == running_count(self._count, self._cards)
        seconds = self._clock * DECK / len(self._cards)
        self.session.people.practise(self.player.name, "running", right, seconds)
        if right:
            self.player.change(best_count=min(best or self._clock, self._clock))
            self._party = Celebration()
        self.sounds.append("solved" if right else "loss")

    def compose(self, page: Page) -> None:
        block, place = self._block, ""
        if self._dealing:
            place = trainer.question(self._shown.stop, len(self._cards))
            shown = [self._cards[n] for n in self._shown]
            height = min(block.h - 60, 320, block.w / len(shown) / CARD_SHAPE - 14)
            boxes = block.sized(block.w, height).spread([height * CARD_SHAPE] * len(shown), 10)
            for card, box in zip(shown, boxes, strict=True):
                page.card(card, box)
            page.say(cards.names(shown), block, live=True)
            if not self._pace:
                self._add_main(page, Trainer.next_card, self._next_card)
        elif self.field:
            page.announce(Trainer.ask_count, block, theme.LARGE)
            page.announce(self.field.complaint, block.foot(60), theme.BODY.inked(Ink.BAD))
            self._add_field(page, self.field)
        else:
            if self._given is not None:
                count = running_count(self._count, self._cards)
                ink = Ink.BRASS_LIGHT if count == self._given else Ink.BAD
                page.announce(
                    trainer.counted(self._given, count), block.row(30, 50), theme.LARGE.inked(ink)
                )
                page.text(trainer.timed(self._clock, self.settings.best_count), block.row(82, 30))
            page.text(Trainer.how_running, block.sized(block.w, 54).moved(0, -46))
            add_tags(page, block.sized(block.w, 52).moved(0, 16), self._count)
            self._add_choices(page, block.sized(600, 44).moved(0, 96))
            self._add_main(page, Trainer.again if self._cards else Trainer.start, self._start)
        self._add_frame(page, Trainer.running, place)

    def _add_choices(self, page: Page, row: Box) -> None:
        paces = {pace: trainer.pace(pace) for pace in SECONDS_A_CARD}
        choices(page, "pace", row, paces, self._pace, partial(setattr, self, "_pace"))
        groups, row = {name: trainer.group(name) for name in GROUPS}, row.moved(0, 52)
        choices(page, "group", row, groups, self._group, partial(setattr, self, "_group"))


class TrueCount(_CountDrill):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._decks = decks if (decks := self.session.decks.standard or 0) > 1 else 6
        self._marks: list[bool] = []
        self._ask()

    def update(self, dt: float) -> bool:
        self._clock += dt * (not self.covered)
        return super().update(dt)

    def _ask(self) -> None:
        if len(self._marks) == TRUE_COUNTS:
            self._marks, self._party = [], None
        halves = self._rng.randint(1 + (self._decks > 2), 2 * self._decks - 1)
        shoe, unseen = STANDARD * self._decks, halves * DECK // 2
        # Of a few real deals the one furthest from 0 is asked, as those are the counts that matter.
        deals = (self._rng.sample(shoe, len(shoe) - unseen) for _ in range(3))
        self._asked = Count(max((running_count(self._count, d) for d in deals), key=abs), unseen)
        self.field, self._clock = NumberField(self._answer), 0.0

    def _answer(self, given: int) -> None:
        self.field, self._given = None, given
        self._marks.append(given in self._asked.near)
        self.session.people.practise(self.player.name, "true", self._marks[-1], self._clock)
        self._party = Celebration() if sum(self._marks) == TRUE_COUNTS else None
        self.sounds.append("solved" if self._party else "draw" if self._marks[-1] else "loss")

    def compose(self, page: Page) -> None:
        block, played = self._block, self._decks - self._asked.decks
        page.announce(
            trainer.shoe_and_count(self._decks, self._asked.running),
            block.row(0, 44),
            theme.HEADING,
        )
        tray = block.cut(top=56, bottom=104).sized(150, block.h - 160)
        page.say(trainer.played(played), add_tray(page, tray, played / self._decks))
        page.caption(Trainer.discards, tray.row(tray.h + 10, 24).inset(-100, 0), theme.NOTE)
        if self.field:
            if self.field.complaint:
                page.announce(self.field.complaint, block.foot(60), theme.BODY.inked(Ink.BAD))
            else:
                page.text(Trainer.how_true, block.foot(60))
            self._add_field(page, self.field)
        else:
            for deck in range(1, self._decks + 1):
                level = tray.row(tray.h * (1 - deck / self._decks), 2)
                page.fill(level.column(level.w + 8, 14), Ink.BRASS)
                page.caption(f"{deck}", level.column(level.w + 26, 20).sized(20, 20), theme.ACCENT)
            ink = Ink.BRASS_LIGHT if self._marks[-1] else Ink.BAD
            answer = trainer.divided(self._asked, self._given)
            page.announce(answer, block.foot(60), theme.HEADING.inked(ink))
            onward = Trainer.next if len(self._marks) < TRUE_COUNTS else Trainer.again
            self._add_main(page, onward, self._ask)
        score = trainer.score(sum(self._marks), len(self._marks)) if self._marks else ""
        self._add_frame(page, Trainer.true, score)


class CountCheck(Panel):
    """Asked between rounds at the Casino."""

    def __init__(self, over: Scene, view: View) -> None:
        super().__init__(over)
        balanced = self.session.planner.trouble is not UnbalancedError
        self._asks_true = self.settings.ask_for == "true" and balanced
        self._count = count_now(self.settings.counting, view.full, view.unseen)
        self._given, self._clock = 0, 0.0
        self._shoe = sum(view.full) / DECK
        self.field: NumberField | None = NumberField(self._answer)

    @property
    def _right(self) -> bool:
        return self._given in (self._count.near if self._asks_true else [self._count.running])

    def _answer(self, given: int) -> None:
        self._given, self.field = given, None
        self.session.people.practise(self.player.name, "table", self._right, self._clock)

    def update(self, dt: float) -> bool:
        self._clock += dt * (not self.covered)
        return False

    def compose(self, page: Page) -> None:
        question = Trainer.ask_true if self._asks_true else Trainer.ask_count
        body = self.open(page, question, 760, 230 + 150 * self._asks_true)
        if self._asks_true:
            tray, played = body.row(4, 130).sized(90, 130), self._shoe - self._count.decks
            page.say(
                trainer.played(round(2 * played) / 2), add_tray(page, tray, played / self._shoe)
            )
            shoe = table.labelled(House.decks, number(self._shoe, 1 if self._shoe % 1 else 0))
            page.text(shoe, body.row(4, 130).cut(left=body.w / 2 + 70), theme.NOTE.left)
            body = body.cut(top=150)
        if self.field:
            self.field.add_row(page, body.row(8, 46))
            page.announce(self.field.complaint, body.cut(top=58), theme.BODY.inked(Ink.BAD))
            self.finish(page, self.field.answer_button)
            return
        words = trainer.counted(self._given, self._count.running)
        if self._asks_true:
            words = trainer.divided(self._count, self._given)
        page.announce(words, body, theme.HEADING.inked(Ink.BRASS_LIGHT if self._right else Ink.BAD))
        self.finish(page)
