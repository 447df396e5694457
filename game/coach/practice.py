"""A player's practice at each skill, day by day, and which to practise next."""

from collections.abc import Mapping
from operator import add
from typing import NamedTuple

SKILLS = ("chart", "running", "true", "indices", "table")  # in the order that they are learnt
RECENT_DAYS = 3  # on which a skill was practised
GOOD_ENOUGH = 0.9
BRISK = 30.0  # seconds to count down a deck, which keeps up with a dealer
LONGEST = 120.0  # seconds; after that the player has gone away, and the answer is not timed


class Practice(NamedTuple):
    right: int = 0
    asked: int = 0
    timed: int = 0  # a move at the table is not, as the cards set its pace
    seconds: float = 0.0  # for the running count, they are for a whole deck

    @classmethod
    def of(cls, right: bool, seconds: float | None) -> "Practice":
        timed = seconds is not None and seconds < LONGEST
        return cls(int(right), 1, int(timed), (seconds or 0.0) * timed)

    def plus(self, other: "Practice") -> "Practice":
        return Practice(*map(add, self, other))

    @property
    def accuracy(self) -> float:
        return self.right / self.asked if self.asked else 0.0

    @property
    def pace(self) -> float:
        return self.seconds / self.timed if self.timed else 0.0


def next_skill(days: Mapping[str, Mapping[str, Practice]]) -> str:
    """The first that is untried, shaky or too slow. With none, it is time to count at the table."""
    for skill in SKILLS:
        lately = Practice()
        for day in list(days.get(skill, {}).values())[-RECENT_DAYS:]:
            lately = lately.plus(day)
        if lately.accuracy < GOOD_ENOUGH or (skill == "running" and lately.pace > BRISK):
            return skill
    return "table"
