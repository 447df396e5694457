"""The plan for counting cards at the player's table is made off the main thread."""

from concurrent.futures import CancelledError, Future
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.coach.counting.bets import Gains
from game.coach.counting.indices import USUAL_PLAYS
from game.coach.counting.systems import TAGS, TooManyCardsError, UnbalancedError
from game.coach.short_deck import TooFewCardsError
from game.coach.values import plan_for
from game.decks.reader import Deck
from game.rules.house import Rules
from game.rules.shoe import cards_by_value
from game.session.worker import Worker

if TYPE_CHECKING:
    from game.coach.odds.plan import CountPlan


class Wanted(NamedTuple):
    deck: Deck | None
    rules: Rules
    counting: str


class Planner:
    def __init__(self) -> None:
        self._worker = Worker("plan")
        self._asked: Wanted | None = None
        self._job = object()  # A running job gives up once this token has been replaced.
        self._shown = self.progress = 0.0
        self.plan: CountPlan | None = None
        # If no plan can be made, this is the kind of error that says why.
        self.trouble: type[ValueError] | None = None
        # Another thread can wait on this future for the plan.
        self.coming: Future[CountPlan | ValueError] | None = None
        # This holds each counting system's gains at this table once they are known, or None for a
        # system that has no plan here.
        self.compared: dict[str, Gains | None] = {}

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def want(self, deck: Deck | None, rules: Rules, counting: str) -> None:
        """Starts to make the plan for this table and counting system.

        Repeating the last request changes nothing. If `counting` is empty, the old plan is dropped
        and none is made.
        """
        table = rules.for_odds.but(dealt_share=rules.dealt_share, company=rules.company)
        before, self._asked = self._asked, Wanted(deck, table, counting)
        if before != self._asked:
            self._stop()
            if not before or before[:2] != self._asked[:2]:
                self.compared = {}
            if counting:
                job = partial(self._make, self._asked, self._job)
                self.coming = self._worker.run(job, partial(self._take, counting))

    def compare(self) -> None:
        """Starts to work out the next system that `compared` lacks, unless a job is under way."""
        missing = [count for count in TAGS if count not in self.compared]
        if self._asked and missing and not self.busy:
            job = partial(self._make, self._asked._replace(counting=missing[0]), self._job)
            self._worker.run(job, partial(self._compare, missing[0]))

    def deliver(self) -> bool:
        before, self._shown = self._shown, self.progress
        return self._worker.deliver() or before != self._shown

    def close(self) -> None:
        self._stop()
        self._worker.close()

    def _stop(self) -> None:
        self._worker.cancel()
        self._job, self.progress = object(), 0.0
        self.plan = self.trouble = self.coming = None

    def _make(self, asked: Wanted, job: object) -> "CountPlan | ValueError":
        def report(share: float) -> None:
            if job is not self._job:
                raise CancelledError
            self.progress = share

        shoe = cards_by_value(asked.deck.cards if asked.deck else ())
        try:
            return plan_for(shoe, asked.counting, asked.rules, report)
        except (TooFewCardsError, TooManyCardsError, UnbalancedError) as why:
            return why

    def _compare(self, count: str, made: "CountPlan | ValueError") -> None:
        self.compared[count] = (
            None if isinstance(made, ValueError) else made.gains(made.plays[:USUAL_PLAYS])
        )

    def _take(self, count: str, made: "CountPlan | ValueError") -> None:
        self._compare(count, made)
        if isinstance(made, ValueError):
            self.trouble, self.progress = type(made), 0.0
        else:
            self.plan = made


def finished_plan(coming: "Future[CountPlan | ValueError] | None") -> "CountPlan | None":
    """Waits for the plan and returns it, or None if it was not begun, was cancelled or failed.

    The wait can be long, so the main thread must never call this function.
    """
    try:
        made = coming.result() if coming else None
    except CancelledError:
        return None
    return None if isinstance(made, ValueError) else made
