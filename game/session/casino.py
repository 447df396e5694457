"""A sitting at the Casino: it has a bankroll and a bet, and its moves count as training."""

from game.coach.advice import Advice
from game.rules.casino import Casino
from game.rules.events import Events
from game.rules.house import Action, Game
from game.rules.position import CasinoPosition
from game.rules.shoe import Shoe
from game.rules.view import View
from game.session.sitting import Sitting


class CasinoSitting(Sitting):
    game = Game.CASINO
    table: Casino

    def _open(self, shoe: Shoe) -> Casino:
        settings, bankroll = self._player.settings, self._saver.claim_bankroll(self._player.name)
        return Casino(shoe, settings.rules, bankroll, settings.bet)

    def set_bet(self, chips: int) -> None:
        self._news += self.table.set_bet(chips)

    def end(self) -> None:
        super().end()
        self._player.change(bet=self.view.bet)

    def _update_result(self, events: Events, before: View, ending: View) -> None:
        self._peak = max(self._peak or 0, before.bankroll, self.view.bankroll)
        granted = ending.bankroll - self.opening.bankroll - ending.net
        self.result = self.result._replace(
            chips=ending.net, granted=granted, bankroll=ending.bankroll
        )

    def _record_training(self, advice: Advice, action: Action) -> None:
        if advice.cell and isinstance(advice.position, CasinoPosition):
            cost = advice.blame(action) / advice.position.stake
            self._people.learn(self.name, *advice.cell, cost)
