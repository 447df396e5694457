"""A hand ends as a win, a loss or a tie."""

from enum import Enum


class Outcome(Enum):
    """In the order of Tally's fields, which is relied on. A DRAW is a tie."""

    WIN = 1
    LOSS = -1
    DRAW = 0
