"""A player's practice at each skill is kept day by day, and shows whether the skill is learnt."""

from collections.abc import Mapping
from functools import reduce
from operator import add
from typing import NamedTuple

# The skills are listed in the order of learning, each with the number of answers that prove it.
SKILLS = {"chart": 20, "running": 3, "true": 10, "bets": 10, "indices": 20}
RECENT_DAYS = 3  # A skill is judged on this many of the latest days on which it was practised.
GOOD_ENOUGH = 0.9
BRISK = 30.0  # Counting down a deck in this many seconds keeps up with a dealer.
LONGEST = 120.0  # After this many seconds the player has gone away, and the answer is not timed.


class Practice(NamedTuple):
    right: int = 0
    asked: int = 0
    # This many answers were timed. A move at the table is not, as the cards set its pace.
    timed: int = 0
    seconds: float = 0.0  # For the running count, each answer's seconds are for a whole deck.

    @classmethod
    def of(cls, right: bool, seconds: float | None) -> "Practice":
        timed = seconds is not None and seconds < LONGEST
        return cls(int(right), 1, int(timed), (seconds or 0.0) if timed else 0.0)

    def plus(self, other: "Practice") -> "Practice":
        return Practice(*map(add, self, other))

    @property
    def accuracy(self) -> float:
        return self.right / self.asked if self.asked else 0.0

    @property
    def pace(self) -> float:
        return self.seconds / self.timed if self.timed else 0.0


def lately(days: Mapping[str, Practice]) -> Practice:
    """Adds up the last few days on which a skill was practised."""
    return reduce(Practice.plus, list(days.values())[-RECENT_DAYS:], Practice())


def is_learnt(skill: str, days: Mapping[str, Practice]) -> bool:
    """Tells whether the skill has been practised enough, rightly enough and fast enough."""
    recent, asked = lately(days), sum(day.asked for day in days.values())
    too_slow = skill == "running" and recent.pace > BRISK
    return asked >= SKILLS[skill] and recent.accuracy >= GOOD_ENOUGH and not too_slow
