"""A trip lasts so many rounds with so much money, and ends early if the money runs out.

The player's result is modelled as a random walk with a drift, which stops when all is lost.
"""

import math
from typing import NamedTuple

from game.coach.counting.bets import Outlook

SLICES = 40  # The average is summed over this many parts of the trip.


class Trip(NamedTuple):
    outlook: Outlook
    money: float
    rounds: float

    @property
    def ruin(self) -> float:
        """Returns the chance of going home broke."""
        return self.chance_of_at_most(-self.money)

    @property
    def average(self) -> float:
        """Returns the average result. The rounds after going broke win nothing."""
        shares = ((n + 0.5) / SLICES for n in range(SLICES))
        played = sum(1 - self._replace(rounds=self.rounds * share).ruin for share in shares)
        return self.outlook.over(self.rounds)[0] * played / SLICES

    def chance_of_at_most(self, result: float) -> float:
        """Returns the chance of ending on that result or a worse one, going broke included."""
        win, deviation = self.outlook.over(self.rounds)
        if not deviation:
            return float(result >= 0)
        below = _normal((result - win) / deviation)
        # A walk that would end above the result may have been stopped on the way.
        mirrored = (win - 2 * self.money - result) / deviation
        return min(
            1.0, below + math.exp(-2 * win * self.money / deviation**2 + _log_normal(mirrored))
        )

    def result_at(self, share: float) -> float:
        """Returns the result that the given share of trips end at or below."""
        win, deviation = self.outlook.over(self.rounds)
        low, high = -self.money, max(0, win) + 5 * deviation
        for _ in range(24):
            middle = (low + high) / 2
            low, high = (middle, high) if self.chance_of_at_most(middle) < share else (low, middle)
        return low


def _normal(x: float) -> float:
    """Returns the chance that a standard normal number is below x."""
    return math.erfc(-x / math.sqrt(2)) / 2


def _log_normal(x: float) -> float:
    """Returns the logarithm of `_normal(x)`, even where that chance is too small for a float."""
    return math.log(_normal(x)) if x > -30 else -(x**2) / 2 - math.log(-x * math.sqrt(math.tau))
