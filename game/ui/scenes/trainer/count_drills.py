"""These drills teach a card counter the running count, the true count and the bets."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import ClassVar

from game.coach.counting.bets import Ramp, bet_at
from game.coach.counting.systems import DECK, Count, running_count
from game.rules.card import STANDARD, Card
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.table.celebration import Celebration
from game.ui.table.shoe import add_tray
from game.ui.table.tags import add_tags
from game.ui.widgets import Button, Page, button_row, choices, raised
from game.ui.widgets.numbers import NumberField
from game.wording import cards, counting, table, trainer
from game.wording.trainer import Trainer

SECONDS_A_CARD = (1.5, 0.9, 0.5, 0.0)  # At 0, the player presses for each card.
# Each deal shows one of these numbers of cards at once, picked at random.
GROUPS = {"one": (1,), "pairs": (2,), "hands": (2, 2, 3, 3, 4, 5)}
HELD_BACK = 6  # This many cards stay undealt, or the count would always end at 0.
COUNT_QUESTIONS = 10  # A round of true counts or of bets has this many.


class _CountDrill(Scene):
    field: NumberField | None = None  # The field is None unless a question is open.

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._rng, self._count = Random(self.session.seed), self.settings.counting

    def update(self, dt: float) -> bool:
        """Ends the drill if the player chooses another counting system, or stops counting."""
        if self.settings.counting != self._count and not self.covered:
            self.leads_to = Go.TRAINER
        return False

    @property
    def _block(self) -> Box:
        cloth = self.canvas.frame.cloth
        return cloth.sized(min(cloth.w - 40, 760), min(cloth.h - 8, 480))

    def _add_frame(self, page: Page, first: str, second: str) -> None:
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
        self._shown = range(0)  # These are the positions in `_cards` of the cards on show.
        self._clock = 0.0
        self._given: int | None = None

    @property
    def _dealing(self) -> bool:
        return bool(self._shown)

    def update(self, dt: float) -> bool:
        """Deals the next cards when they are due. The clock stops while a panel covers them."""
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
        self.celebration = None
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
            self.celebration = Celebration()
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
                    trainer.running_count_answer(self._given, count),
                    block.row(30, 50),
                    theme.LARGE.inked(ink),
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


class _Sums(_CountDrill):
    """A drill of this kind asks a round of questions, each answered with a number."""

    skill: ClassVar[str]

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._marks: list[bool] = []
        self._clock, self._given = 0.0, 0

    def update(self, dt: float) -> bool:
        if not self.covered:
            self._clock += dt
        return super().update(dt)

    def _ask(self) -> None:
        if len(self._marks) == COUNT_QUESTIONS:
            self._marks, self.celebration = [], None
        self.field, self._clock = NumberField(self._answer), 0.0

    def _is_right(self, given: int) -> bool:
        raise NotImplementedError

    def _answer(self, given: int) -> None:
        self.field, self._given = None, given
        self._marks.append(self._is_right(given))
        self.session.people.practise(self.player.name, self.skill, self._marks[-1], self._clock)
        self.celebration = Celebration() if sum(self._marks) == COUNT_QUESTIONS else None
        self.sounds.append("solved" if self.celebration else "draw" if self._marks[-1] else "loss")

    def _add_answer(self, page: Page, how: str, answer: str) -> None:
        """Adds the header, and the field under the prompt `how` or, once answered, `answer`."""
        line = self._block.foot(60)
        if self.field:
            if self.field.complaint:
                page.announce(self.field.complaint, line, theme.BODY.inked(Ink.BAD))
            else:
                page.text(how, line)
            self._add_field(page, self.field)
        else:
            ink = Ink.BRASS_LIGHT if self._marks[-1] else Ink.BAD
            page.announce(answer, line, theme.HEADING.inked(ink))
            self._add_main(
                page,
                Trainer.next if len(self._marks) < COUNT_QUESTIONS else Trainer.again,
                self._ask,
            )
        score = trainer.score(sum(self._marks), len(self._marks)) if self._marks else ""
        self._add_frame(page, trainer.skill(self.skill), score)


class TrueCount(_Sums):
    skill = "true"

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._decks = decks if (decks := self.session.decks.standard or 0) > 1 else 6
        self._ask()

    def _ask(self) -> None:
        super()._ask()
        halves = self._rng.randint(2 if self._decks > 2 else 1, 2 * self._decks - 1)
        shoe, unseen = STANDARD * self._decks, halves * DECK // 2
        # Of three real deals, the one whose count is furthest from 0 is asked about, as such counts
        # matter most.
        deals = (self._rng.sample(shoe, len(shoe) - unseen) for _ in range(3))
        self._asked = Count(max((running_count(self._count, d) for d in deals), key=abs), unseen)

    def _is_right(self, given: int) -> bool:
        return given in self._asked.near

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
        for deck in () if self.field else range(1, self._decks + 1):
            level = tray.row(tray.h * (1 - deck / self._decks), 2)
            page.fill(level.column(level.w + 8, 14), Ink.BRASS)
            page.caption(f"{deck}", level.column(level.w + 26, 20).sized(20, 20), theme.ACCENT)
        self._add_answer(page, Trainer.how_true, trainer.divided(self._asked, self._given))


class BetDrill(_Sums):
    """This drill asks for the planned bet at each true count, in a random order."""

    skill = "bets"

    def __init__(self, over: Scene, ramp: Ramp) -> None:
        super().__init__(over)
        self._ramp, self._to_ask = ramp, list[int]()
        self._ask()

    def _ask(self) -> None:
        super()._ask()
        true_counts = range(min(self._ramp) - 1, max(self._ramp) + 2)
        self._to_ask = self._to_ask or self._rng.sample(true_counts, len(true_counts))
        self._true = self._to_ask.pop()

    def _is_right(self, given: int) -> bool:
        return given == bet_at(self._ramp, self._true)

    def compose(self, page: Page) -> None:
        middle, bet = self._block.cut(bottom=60), int(bet_at(self._ramp, self._true))
        page.announce(counting.true_count(self._true), middle.row(60, 70), theme.TITLE)
        circle = middle.cut(top=130).sized(130, 130)
        page.shape(shapes.ring(2.5, opacity=0.6), circle, Ink.BRASS)
        if bet and not self.field:
            page.shape(shapes.pile(bet), circle.inset(16, 16))
        how = Trainer.ask_bet_or_none if 0 in self._ramp.values() else Trainer.ask_bet
        self._add_answer(page, how, trainer.marked(counting.planned(bet), self._given == bet))
