"""A Casino player's chips: the bankroll, the bet and its limits."""

from game.rules.view import Action

FRESH_BANKROLL = 1000
MINIMUM, MAXIMUM, STEP = 10, 500, 10
CHANGES = {
    Action.BET_MINIMUM: -MAXIMUM,
    Action.BET_DOWN: -STEP,
    Action.BET_UP: STEP,
    Action.BET_50: 50,
    Action.BET_100: 100,
}


class Chips:
    def __init__(self, bankroll: int = FRESH_BANKROLL) -> None:
        self.bankroll = bankroll  # without what is staked
        self.bet = MINIMUM
        self.net = 0  # won less lost in this sitting
        self.granted = 0  # by fresh bankrolls in this sitting

    def legal(self) -> set[Action]:
        """What may be done between rounds."""
        if self.bankroll < MINIMUM:
            return {Action.REBUY}
        ceiling = self._ceiling()
        return {Action.DEAL} | {
            action
            for action, change in CHANGES.items()
            if (self.bet > MINIMUM if change < 0 else self.bet < ceiling)
            and change <= self.bankroll - self.bet
        }

    def apply(self, action: Action) -> None:
        if action is Action.REBUY:
            self.granted += FRESH_BANKROLL - self.bankroll
            self.restock(FRESH_BANKROLL)
        else:
            self._set_bet(self.bet + CHANGES[action])

    def stake(self, amount: int) -> int:
        self.bankroll -= amount
        return amount

    def settle(self, staked: int, gain: int) -> None:
        self.net += gain
        self.restock(self.bankroll + staked + gain)

    def restock(self, bankroll: int) -> None:
        """Set the bankroll, and lower a bet that it no longer covers."""
        self.bankroll = bankroll
        self._set_bet(self.bet)

    def _set_bet(self, bet: int) -> None:
        self.bet = max(MINIMUM, min(bet, self._ceiling()))

    def _ceiling(self) -> int:
        return min(MAXIMUM, self.bankroll // STEP * STEP)
