"""Bets by the true count: what they win, what they risk, and the best of them within a risk."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from game.rules.house import BET_STEP

# Each bet holds from its true count up, and the lowest below it too. A bet of 0 is sitting out.
Ramp = Mapping[int, float]

ROUNDS = 100
USUAL_RUIN = 0.05
FAINT = 0.01  # A win below this share of its deviation would take a million rounds to show.
STEEPER = 1.03  # Each ramp that is tried is this much steeper than the last.


class Gains(NamedTuple):
    """What a round brings someone who plays in one way at one table."""

    by_count: dict[int, tuple[float, float]]  # Each has its chance, and its gain in bets.
    variance: float  # This is in bets squared.

    def at(self, true_count: int) -> float:
        """A count that hardly ever comes up has the gain of the nearest that does."""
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
        """Bets go up in tens, unless the least bet shows that the table takes smaller chips."""
        return math.gcd(int(self.least), BET_STEP)


class Outlook(NamedTuple):
    win: float  # This is in 100 rounds.
    deviation: float  # This is of that win.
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
    """No winning bets fit the limits. `bankroll` is what they take, or infinite if none win."""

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
    """Each kind of round has its chance, its gain and its bet."""
    win = sum(chance * gain * bet for chance, gain, bet in rounds)
    variance *= sum(chance * bet**2 for chance, _, bet in rounds)
    ruin = math.exp(-2 * win * bankroll / variance) if win > 0 else float(variance > 0)
    return Outlook(ROUNDS * win, math.sqrt(ROUNDS * variance), ruin)


class _Ramps:
    """The ramps that bet in proportion to the gain, from the flattest to the steepest.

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
    """Returns the least bankroll for which there is a proposal, or infinity if no bets win."""
    ramps = _Ramps(gains, steps, limits)
    needed = min(ramps.outlook(bets).bankroll_for(limits.ruin) for bets in ramps.bets)
    return needed if math.isinf(needed) else rounded_up(needed)


def rounded_up(bankroll: float) -> int:
    """Rounds to two figures, and never down, which would make it too small."""
    place: int = 10 ** max(0, len(str(int(bankroll))) - 2)
    return math.ceil(bankroll / place) * place


def propose(gains: Gains, steps: Sequence[int], limits: Limits) -> dict[int, int]:
    """Returns the bet for each step that wins most within the limits. Raises TooRiskyError."""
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
    for step in reversed(range(len(best))):  # Whole chips may have left room for one more.
        raised = [*best[:step], best[step] + limits.unit, *best[step + 1 :]]
        in_order = raised == sorted(raised) and raised[-1] <= most
        if in_order and fits(raised) and ramps.outlook(raised).win > ramps.outlook(best).win:
            best = raised
    return dict(zip(steps, map(int, best[: best.index(best[-1]) + 1]), strict=False))
