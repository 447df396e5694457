"""A hand ends as a win, a loss or a tie."""

from enum import Enum


class Outcome(Enum):
    """A DRAW is a tie. `Tally` relies on the members being in the order of its own fields."""

    WIN = 1
    LOSS = -1
    DRAW = 0

    @classmethod
    def of(cls, gain: float) -> "Outcome":
        """Returns the outcome that gaining this much, or losing it, amounts to."""
        return cls.WIN if gain > 0 else cls.LOSS if gain < 0 else cls.DRAW
