"""Bets by the true count: what they win, how far luck swings that, and a good set of them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.rules.house import BET_STEP

Ramp = Mapping[int, float]  # each bet holds from its true count up, and the lowest below it too
Gains = Mapping[int, tuple[float, float]]  # by true count, a round's chance and its gain in bets
VARIANCE = 1.3  # of a round, in bets squared. It stays within 1.23 and 1.40 at counts that matter
ROUNDS = 100
STEPS = 7  # of a ramp that is proposed
RISKY = 0.1  # a chance of ruin above which the bankroll is too small
FAINT = 0.01  # a win below this share of the deviation would take a million rounds to show


class Outlook(NamedTuple):
    win: float  # in 100 rounds
    deviation: float  # of that
    ruin: float  # the chance of ever losing the bankroll

    @property
    def bankroll_needed(self) -> float:
        """For the chance of ruin to be no more than risky, if the bets win."""
        return -math.log(RISKY) * self.deviation**2 / (2 * self.win)

    @property
    def wins(self) -> bool:
        return self.win > FAINT * self.deviation


def bet_at(ramp: Ramp, true_count: float) -> float:
    return ramp[max((step for step in ramp if step <= true_count), default=min(ramp))]


def outlook(gains: Gains, ramp: Ramp, bankroll: float) -> Outlook:
    if not ramp or min(ramp.values()) < 0 or bankroll < 0:
        raise ValueError("there must be a bet, and no bet or bankroll below 0")
    rounds = [(chance, gain, bet_at(ramp, count)) for count, (chance, gain) in gains.items()]
    win = sum(chance * gain * bet for chance, gain, bet in rounds)
    variance = VARIANCE * sum(chance * bet**2 for chance, _, bet in rounds)
    ruin = math.exp(-2 * win * bankroll / variance) if win > 0 else float(variance > 0)
    return Outlook(ROUNDS * win, math.sqrt(ROUNDS * variance), ruin)


def propose(gains: Gains, step: int, bankroll: int, least: int, most: int) -> dict[int, int]:
    """Bets in proportion to the gain, as steep as wins most for the swings that it brings.

    They are never less than the bankroll itself calls for, by Kelly's rule.
    """
    most = max(least, min(most, bankroll // BET_STEP * BET_STEP))

    def gain_from(count: int) -> float:
        band = [gains[n] for n in range(count, count + step) if n in gains]
        return sum(chance * gain for chance, gain in band) / (sum(c for c, _ in band) or 1)

    def ramp(stake: float) -> dict[int, int]:
        bets, bet = {}, least
        for count in range(0, STEPS * step, step):
            kelly = BET_STEP * round(stake * gain_from(count) / VARIANCE / BET_STEP)
            bets[count] = bet = min(most, max(bet, kelly if count else least))
        return bets

    def merit(bets: Ramp) -> float:
        win, deviation, _ = outlook(gains, bets, bankroll)
        return win / deviation

    best = max((ramp(max(bankroll, least) * 1.25**n) for n in range(36)), key=merit)
    return best if merit(best) > 0 else dict.fromkeys(best, least)
