"""Where a press leads. The screens name each other only through this."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from game.ui.scene import Scene


class Go(Enum):
    TITLE = auto()
    TABLE = auto()
    PUZZLE = auto()
    LADDER = auto()
    TRAINER = auto()
    SUMMARY = auto()
    RECORDS = auto()
    TROUBLE = auto()
    HELP = auto()
    SETTINGS = auto()
    HOUSE = auto()
    DECKS = auto()
    BACK = auto()
    FULL_SCREEN = auto()
    QUIT = auto()


Route: TypeAlias = "Go | Scene | tuple[Go, ...] | None"
Press: TypeAlias = Callable[[], Route]
