"""Where a press leads. Screens that do not know each other name each other through this."""

from collections.abc import Callable
from enum import Enum, auto


class Go(Enum):
    TITLE = auto()
    LADDER = auto()
    TRAINER = auto()
    SUMMARY = auto()
    VERDICT = auto()
    RECORDS = auto()
    PLAYERS = auto()
    TROUBLE = auto()
    HELP = auto()
    SETTINGS = auto()
    HOUSE = auto()
    COUNTING = auto()
    DECKS = auto()
    BACK = auto()
    SCREEN = auto()  # This closes every panel.
    BETS = auto()
    INDICES = auto()
    FULL_SCREEN = auto()
    QUIT = auto()


class Destination:
    """A scene, as a button knows it: something to go to."""


Route = Go | Destination | tuple["Route", ...] | None
Press = Callable[[], Route]
