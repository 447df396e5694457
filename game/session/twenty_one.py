"""A sitting at Twenty-One deals at once, and keeps its latest hands to offer as a puzzle."""

from game.coach.advice import advise
from game.rules.actions import Action
from game.rules.events import Events, Settled
from game.rules.games import Game
from game.rules.puzzle import MOST_CARDS
from game.rules.shoe import Shoe
from game.rules.table import Table
from game.rules.twenty_one import TwentyOne
from game.rules.view import View
from game.session.sitting import Sitting


class TwentyOneSitting(Sitting):
    game = Game.TWENTY_ONE

    def _open(self, shoe: Shoe) -> Table:
        return TwentyOne(shoe, self._rules)

    def _begin(self) -> None:
        self.play(Action.DEAL)  # There is no bet to wait for.

    def stand_at_once(self) -> None:
        """Stands without asking the player whether aces are high or low.

        The game gives the best answer for them, so that the coach charges the whole cost of any
        mistake to the stand.
        """
        position = self.table.position()
        assert position is not None
        aces = (self.advice or advise(position)).best
        self._round.unasked.add(len(self._round.hand.moves))
        self.play(Action.ACES_LOW if Action.ACES_LOW in aces else Action.ACES_HIGH)
        self.play(Action.STAND)

    def _update_result(self, events: Events, before: View, ending: View) -> None:
        if any(isinstance(event, Settled) for event in events):
            self.latest.append(self.view.hands[0])
            while sum(len(hand.cards) for hand in self.latest) > MOST_CARDS:
                self.latest.popleft()
