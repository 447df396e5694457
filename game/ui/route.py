"""A route says where a press leads. Screens name each other by route, not by import."""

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
    """This base class of Scene lets a button lead to a scene without importing that class."""


Route = Go | Destination | tuple["Route", ...] | None
Press = Callable[[], Route]
