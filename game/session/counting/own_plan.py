"""A card counter's own plan is the table's plan with their choice of plays, limits and bets.

A ramp gives the bet for each true count. The proposal is the ramp that wins most within the
player's limits.
"""

import math
import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.coach.counter import Counter
from game.coach.counting import bets
from game.coach.counting.bets import Gains, Limits, Outlook
from game.coach.counting.indices import IndexPlay, OwnPlays
from game.coach.counting.systems import step_of
from game.coach.counting.trips import Trip
from game.rules.house import MAXIMUM_BET, MINIMUM_BET
from game.storage.settings import BETS, NEVER, Settings

if TYPE_CHECKING:
    from game.coach.odds.plan import CountPlan

STEPS = 7  # A ramp has this many steps at most, so that it can be learnt.


class Remedy(NamedTuple):
    """With `setting` changed to `value`, bets that win would need only `bankroll`."""

    setting: str
    value: int
    bankroll: float


def steps_of(count: str) -> range:
    """Returns the true counts at which a bet can change in the counting system named `count`.

    The bet for the first of them also holds at all lower counts.
    """
    return range(0, STEPS * step_of(count), step_of(count))


def limits_of(settings: Settings) -> Limits:
    least, most = settings.least_bet, settings.most_bet
    return Limits(settings.bet_bankroll, least, max(least, most), settings.ruin)


def compare(gains: Mapping[str, Gains], limits: Limits) -> tuple[Limits, dict[str, float]]:
    """Compares counting systems, given the gains of each by its name.

    Returns the limits with the bankroll raised until it is enough for every system, and each
    system's win in 100 rounds within those limits. A system in which no bets win is left out.
    """
    needs = {count: bets.bankroll_needed(gains[count], steps_of(count), limits) for count in gains}
    winning = [count for count in gains if math.isfinite(needs[count])]
    limits = limits._replace(bankroll=max([limits.bankroll, *map(needs.__getitem__, winning)]))
    ramps = {count: bets.propose(gains[count], steps_of(count), limits) for count in winning}
    return limits, {count: bets.outlook(gains[count], ramps[count], 0).win for count in winning}


def own_plays(settings: Settings) -> OwnPlays:
    mine = re.findall(
        rf"(?m)^{settings.counting}: (.+) = (on|off|-?\d{{1,2}})$", settings.own_plays
    )
    return OwnPlays(
        settings.plays_learnt,
        {name: value == "on" for name, value in mine if value.isalpha()},
        {name: int(value) for name, value in mine if not value.isalpha()},
    )


def as_setting(plays: OwnPlays, settings: Settings) -> str:
    """Returns the text of the setting `own_plays`, with `plays` for the player's counting system.

    The lines for other counting systems stay as they are.
    """
    mine = f"{settings.counting}: "
    lines = [line for line in settings.own_plays.splitlines() if not line.startswith(mine)]
    lines += [f"{mine}{name} = {'on' if on else 'off'}" for name, on in plays.switched.items()]
    lines += [f"{mine}{name} = {index}" for name, index in plays.indices.items()]
    return "\n".join(lines)


@lru_cache(maxsize=1)
def _counter(plan: "CountPlan", plays: tuple[IndexPlay, ...]) -> Counter:
    return Counter(plan, plays)


class OwnPlan:
    """Applies a player's settings to the counting plan for a table.

    `ramp` has the player's own bets, or else the proposed ones. It is None if a proposal is needed
    and no winning bets fit the player's limits.
    """

    def __init__(self, plan: "CountPlan", settings: Settings) -> None:
        self._plan, self._settings = plan, settings
        self.counter = _counter(plan, own_plays(settings).among(plan.plays))
        self.steps = steps_of(plan.count)
        self.limits = limits_of(settings)
        own = [int(bet) for bet in re.findall(r"\b\d{2,3}\b", settings.own_bets)]
        self.has_own_bets = bool(own) and set(own) <= set(BETS)
        self.bets = (
            dict(zip(self.steps, own, strict=False)) if self.has_own_bets else self._propose()
        )
        self.ramp = self.bets
        if self.bets and settings.sit_out_below != NEVER:
            self.ramp = bets.sitting_out(self.bets, settings.sit_out_below * self.steps.step)

    @property
    def outlook(self) -> Outlook:
        assert self.ramp is not None
        return bets.outlook(self.counter.gains, self.ramp, self.limits.bankroll)

    @property
    def trip(self) -> Trip:
        settings = self._settings
        rounds = settings.trip_hours * settings.rounds_an_hour
        return Trip(self.outlook, settings.trip_money, rounds)

    @cached_property
    def bankroll_needed(self) -> float:
        """Returns the least bankroll for which bets can be proposed, or infinity if no bets win."""
        return bets.bankroll_needed(self._gains_played, self.steps, self.limits)

    @cached_property
    def remedies(self) -> list[Remedy]:
        """Returns changes of one setting that each cut the bankroll needed by more than a tenth.

        A second value for the same setting must cut it by a further tenth.
        """
        now, found = self._settings, []
        trials = {
            "sit_out_below": [count for count in (-1, 1) if count > now.sit_out_below],
            "most_bet": [bet for bet in (120, MAXIMUM_BET) if bet > now.most_bet],
            "least_bet": [MINIMUM_BET],
        }
        for setting, values in trials.items():
            needed = self.bankroll_needed
            for value in values:
                then = OwnPlan(self._plan, now.but(**{setting: value})).bankroll_needed
                if then < 0.9 * needed:
                    found.append(Remedy(setting, value, then))
                    needed = then
        return found

    def ramp_with(self, company: int, chips: float = math.inf) -> dict[int, int] | None:
        """Returns the ramp for a table with `company` other players and a bankroll within `chips`.

        A player who is alone never sits out. The result is None if no winning bets fit.
        """
        settings = self._settings.but(bet_bankroll=int(min(chips, self.limits.bankroll)))
        return own_plan(self._plan, settings if company else settings.but(sit_out_below=NEVER)).ramp

    def ramps_at_table(self, chips: int, company: int) -> list[dict[int, int]]:
        """Returns the ramp to recommend with these chips, and then the ramp for the full bankroll.

        A bet from either is right. The proposal is made anew if the player has fewer chips than it
        was made for, and the list is empty if no proposal fits them.
        """
        ramp = self.ramp_with(company, chips)
        return [ramp, self.ramp_with(company) or ramp] if ramp else []

    @property
    def _gains_played(self) -> Gains:
        return self.counter.gains.from_count(self._settings.sit_out_below * self.steps.step)

    def _propose(self) -> dict[int, int] | None:
        try:
            return bets.propose(self._gains_played, self.steps, self.limits)
        except bets.TooRiskyError:
            return None


own_plan = lru_cache(maxsize=4)(OwnPlan)
