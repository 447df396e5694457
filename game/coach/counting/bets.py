"""A ramp sets the bet by the true count. This module weighs ramps' wins and risks to pick one."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.rules.house import BET_STEP

# A ramp maps true counts to bets. Each bet holds from its true count up, and the lowest count's
# holds below it too. A bet of 0 means sitting out.
Ramp = Mapping[int, float]

ROUNDS = 100
USUAL_RUIN = 0.05
FAINT = 0.01  # A win below this share of its deviation would take a million rounds to show.
STEEPER = 1.03  # Each ramp that is tried is this much steeper than the last.


class Gains(NamedTuple):
    """Gains are a round's expected profit and variance at each true count, for one way to play."""

    # Each true count has the chance that a round starts at it, and that round's gain in bets.
    by_count: dict[int, tuple[float, float]]
    variance: float  # This is the variance of one round, in bets squared.

    def at(self, true_count: int) -> float:
        """Returns a round's gain in bets at that true count, or at the nearest one listed."""
        return self.by_count[min(self.by_count, key=lambda near: abs(near - true_count))][1]

    def from_count(self, lowest: int) -> "Gains":
        """Returns the gains of someone who sits out below that true count."""
        return self._replace(by_count={n: of for n, of in self.by_count.items() if n >= lowest})


class Limits(NamedTuple):
    bankroll: float
    least: int
    most: int
    ruin: float  # This is the greatest chance of ever losing the bankroll that the player accepts.

    @property
    def unit(self) -> int:
        """Returns the step between bets: the largest divisor of 10 that divides the least bet."""
        return math.gcd(int(self.least), BET_STEP)


class Outlook(NamedTuple):
    win: float  # This is the expected win in 100 rounds.
    deviation: float  # This is the standard deviation of the result of 100 rounds.
    ruin: float  # This is the chance of ever losing the bankroll.

    @property
    def wins(self) -> bool:
        return self.win > FAINT * self.deviation

    @property
    def rounds_to_outweigh_luck(self) -> float:
        """Returns the rounds after which the win is as large as its deviation, if the bets win."""
        return ROUNDS * (self.deviation / self.win) ** 2

    def bankroll_for(self, ruin: float) -> float:
        """Returns the least bankroll with that chance of ruin: infinite, for bets that lose."""
        return -math.log(ruin) * self.deviation**2 / (2 * self.win) if self.wins else math.inf

    def over(self, rounds: float) -> tuple[float, float]:
        """Returns the win and its deviation over so many rounds."""
        return self.win * rounds / ROUNDS, self.deviation * math.sqrt(rounds / ROUNDS)


class TooRiskyError(ValueError):
    """No winning bets fit the limits.

    `bankroll` is the bankroll that winning bets would need, and is infinite if no bets win.
    """

    def __init__(self, message: str, bankroll: float) -> None:
        super().__init__(message)
        self.bankroll = bankroll


def bet_at(ramp: Ramp, true_count: float) -> float:
    return ramp[max((step for step in ramp if step <= true_count), default=min(ramp))]


def sitting_out(ramp: Mapping[int, int], below: int) -> dict[int, int]:
    """Returns the same ramp with no bet below that true count."""
    higher = {count: bet for count, bet in ramp.items() if count > max(below, min(ramp))}
    return {below - 1: 0, below: int(bet_at(ramp, below))} | higher


def outlook(gains: Gains, ramp: Ramp, bankroll: float) -> Outlook:
    if not ramp or min(ramp.values()) < 0 or bankroll < 0:
        raise ValueError("there must be a bet, and no bet or bankroll below 0")
    rounds = [(*figures, bet_at(ramp, count)) for count, figures in gains.by_count.items()]
    return _outlook_of(rounds, gains.variance, bankroll)


def _outlook_of(
    rounds: Sequence[tuple[float, float, float]], variance: float, bankroll: float
) -> Outlook:
    """Returns the outlook for `rounds`, which has each kind of round's chance, gain and bet."""
    win = sum(chance * gain * bet for chance, gain, bet in rounds)
    variance *= sum(chance * bet**2 for chance, _, bet in rounds)
    ruin = math.exp(-2 * win * bankroll / variance) if win > 0 else float(variance > 0)
    return Outlook(ROUNDS * win, math.sqrt(ROUNDS * variance), ruin)


class _Ramps:
    """Lists the ramps that bet in proportion to the gain, from the flattest to the steepest.

    Among bets within the limits, each of these wins the most for the swings that it brings.
    """

    def __init__(self, gains: Gains, steps: Sequence[int], limits: Limits) -> None:
        self._variance, least, most, unit = gains.variance, limits.least, limits.most, limits.unit
        sums = {step: [0.0, 0.0] for step in steps}
        for count, (chance, gain) in gains.by_count.items():
            step = sums[max((step for step in steps if step <= count), default=steps[0])]
            step[0] += chance
            step[1] += chance * gain
        self._rounds = [(chance, won / chance if chance else 0.0) for chance, won in sums.values()]
        self.bets: list[list[int]] = [[least] * len(steps)]
        edges = [gain for _, gain in self._rounds if gain > 0]
        stake = least / max(edges, default=1)
        while edges and stake * min(edges) < most * STEEPER:
            stake *= STEEPER
            raises = (round((stake * gain - least) / unit) * unit for _, gain in self._rounds)
            bets = list(accumulate((min(most, least + max(0, more)) for more in raises), max))
            if bets != self.bets[-1]:
                self.bets.append(bets)

    def outlook(self, bets: Sequence[float], bankroll: float = 0) -> Outlook:
        rounds = [(*figures, bet) for figures, bet in zip(self._rounds, bets, strict=True)]
        return _outlook_of(rounds, self._variance, bankroll)


def bankroll_needed(gains: Gains, steps: Sequence[int], limits: Limits) -> float:
    """Returns the least bankroll for which `propose` finds bets, rounded up to two figures.

    Returns infinity if no bets win.
    """
    ramps = _Ramps(gains, steps, limits)
    needed = min(ramps.outlook(bets).bankroll_for(limits.ruin) for bets in ramps.bets)
    return needed if math.isinf(needed) else rounded_up(needed)


def rounded_up(bankroll: float) -> int:
    """Rounds a bankroll up to two significant figures. Rounding down would make it too small."""
    place: int = 10 ** max(0, len(str(int(bankroll))) - 2)
    return math.ceil(bankroll / place) * place


def propose(gains: Gains, steps: Sequence[int], limits: Limits) -> dict[int, int]:
    """Returns the ramp that wins most within the limits, with a bet for each true count in `steps`.

    The ramp ends at the first step that has its highest bet. Raises TooRiskyError if no winning
    ramp fits the limits, and ValueError if the limits make no sense.
    """
    bankroll, least, most, ruin = limits
    if not (0 < least <= most < math.inf and least % 1 == 0 and 0 < ruin < 1 and bankroll >= 0):
        raise ValueError("least is a whole number from 1 to most, and ruin lies between 0 and 1")
    ramps = _Ramps(gains, steps, limits)

    def fits(bets: Sequence[float]) -> bool:
        outlook = ramps.outlook(bets, bankroll)
        return outlook.wins and outlook.ruin <= ruin

    if not (fitting := list(filter(fits, ramps.bets))):
        if math.isinf(needed := bankroll_needed(gains, steps, limits)):
            raise TooRiskyError(f"no bets from {least} to {most} win, with any bankroll", needed)
        raise TooRiskyError(f"winning bets take a bankroll of {needed:.0f} at that risk", needed)
    best = max(fitting, key=lambda bets: ramps.outlook(bets).win)
    # Rounding to whole chips may have left room to raise a bet by one unit.
    for step in reversed(range(len(best))):
        raised = [*best[:step], best[step] + limits.unit, *best[step + 1 :]]
        in_order = raised == sorted(raised) and raised[-1] <= most
        if in_order and fits(raised) and ramps.outlook(raised).win > ramps.outlook(best).win:
            best = raised
    return dict(zip(steps, map(int, best[: best.index(best[-1]) + 1]), strict=False))
