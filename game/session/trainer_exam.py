"""The Trainer's test is a Casino sitting that saves no result, no hands and no bankroll."""

from collections.abc import Callable
from functools import partial

from game.coach.advice import Advice, advise_at_casino, advise_by_chart
from game.coach.counter import Bet
from game.coach.counting.systems import Count
from game.coach.review import Decision, Review, Score
from game.coach.trainer.exam import Exam, Miscount, is_over
from game.coach.trainer.practice import SKILLS
from game.decks.reader import Deck
from game.rules.casino import Casino
from game.rules.events import Events
from game.rules.games import Game
from game.rules.house import Rules
from game.rules.position import CasinoPosition, Position
from game.rules.shoe import Shoe
from game.rules.view import View
from game.session.casino import CasinoSitting
from game.session.counting.own_plan import OwnPlan
from game.session.counting.planning import Planner
from game.session.people import People
from game.session.player import Player
from game.session.saver import Saver

EVERY_MISTAKE = 1000


class ExamSitting(CasinoSitting):
    game = Game.TRAINER

    def __init__(
        self, exam: Exam, player: Player, deck: Deck, people: People, saver: Saver, planner: Planner
    ) -> None:
        self.exam, self._table = exam, exam.table(deck.cards)
        super().__init__(player, deck, self._table.shoe, people, saver, planner)
        self.review = Review(EVERY_MISTAKE)
        self._counts, self._miscounts = (
            dict.fromkeys(("running", "true"), Score()),
            list[Miscount](),
        )

    @property
    def scores(self) -> dict[str, Score]:
        """Returns the score for each skill that is tested, in the order of learning."""
        scores = self.review.scores | self._counts
        tested = [skill for skill in SKILLS if skill != "bets" or self.exam.ramp]
        return {skill: scores[skill] for skill in (tested if self.exam.counter else ["chart"])}

    @property
    def mistakes(self) -> list[Decision | Bet | Miscount]:
        return [*self.review.costliest, *self._miscounts]

    @property
    def weakest_skill(self) -> str | None:
        """Returns the skill with the lowest share of right answers, or None if none was wrong."""
        shares = {skill: s.right / s.asked for skill, s in self.scores.items() if s.right < s.asked}
        return min(shares, key=shares.__getitem__, default=None)

    def note_count(self, skill: str, count: Count, given: int | None, right: bool) -> None:
        self._counts[skill] = self._counts[skill].after(right)
        if not right:
            self._miscounts.append(Miscount(skill, count, given))

    def ramps(self, own: OwnPlan, view: View) -> list[dict[int, int]]:
        return [self.exam.ramp] if self.exam.ramp else []

    def end(self) -> None:
        """Ends the test, and records it only if it was played to its end."""
        self.ended = True
        if is_over(self.view):
            self._people.learn(self.name, "test", self.exam.name, float(bool(self.mistakes)))

    @property
    def _rules(self) -> Rules:
        return self.exam.rules

    def _open(self, shoe: Shoe) -> Casino:
        return self._table

    def _advice_on(self, position: Position) -> Callable[[], Advice]:
        assert isinstance(position, CasinoPosition)
        if self.exam.counter:
            return partial(advise_at_casino, position, self.view.full, self.exam.counter)
        return partial(advise_by_chart, position, self.view.full)

    def _save(self, events: Events, before: View) -> None:
        """Does nothing, as the rounds of a test are not saved."""
