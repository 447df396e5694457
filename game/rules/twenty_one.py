"""In Twenty-One, one player draws with no dealer, and aims for exactly 21."""

from game.rules.actions import ACE_CHOICES, Aces, Action
from game.rules.events import Asked, Reason, Settled, Verdict
from game.rules.house import total_of, twenty_one_outcome
from game.rules.outcome import Outcome
from game.rules.position import TwentyOnePosition
from game.rules.table import Table

REASONS = {Outcome.WIN: Reason.TWENTY_ONE, Outcome.LOSS: Reason.BUST, Outcome.DRAW: Reason.STOOD}


class TwentyOne(Table):
    def position(self) -> TwentyOnePosition | None:
        if not self.view.in_play:
            return None
        return TwentyOnePosition(self.view.hands[0].cards, self.view.aces, self.shoe.passes())

    def _apply(self, action: Action) -> int | None:
        if action is Action.DEAL:
            self._begin(Aces.AUTOMATIC if self.view.rules.automatic_aces else None)
            self._give(0)
        if action in (Action.DEAL, Action.HIT):
            self._give(0)
        if self.view.aces is None:
            return 0
        points = total_of(self.view.hands[0].cards, self.view.aces).points()
        outcome = twenty_one_outcome(points)
        if outcome is Outcome.DRAW and action is not Action.STAND:
            return 0
        self._emit(Settled(0, Verdict(outcome, REASONS[outcome], points)))
        return None

    def _question(self, spot: int | None) -> Asked:
        if spot is None:
            return Asked(None, frozenset([Action.DEAL]), self.shoe.unseen())
        legal = [Action.HIT, Action.STAND] if self.view.aces else ACE_CHOICES
        # An empty deck starts over at the next draw, so the unseen cards are the new deck's.
        return Asked(spot, frozenset(legal), self.shoe.passes()[0])
