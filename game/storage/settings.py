"""What the game remembers between runs, and the defaults."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rules.house import MINIMUM_BET, Game

SPEEDS = ("slow", "normal", "fast")


class Settings(NamedTuple):
    name: str = ""
    table: str = Game.TWENTY_ONE.value
    twenty_one_deck: str = "input_deck.txt"
    casino_deck: str = "six_deck_shoe.txt"
    other_decks: str = ""  # the latest that were browsed to or dropped, a path a line
    bet: int = MINIMUM_BET
    automatic_aces: bool = False
    hits_soft_17: bool = False
    coach: bool = False
    sound: bool = True
    motion: bool = True
    speed: str = "normal"
    cloth: str = "green"
    back: str = "wine"
    four_colours: bool = False
    large_print: bool = False
    large_text: bool = False
    window: str = ""  # its size and place when not maximised, as 1280x800+320+140
    maximised: bool = False
    full_screen: bool = False


SHARED = {"name", "window", "maximised", "full_screen"}  # the rest are each player's own
CHOICES = {"table": [game.value for game in Game], "speed": SPEEDS}


def usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The stored values that make sense."""
    return {
        name: stored[name]
        for name, default in Settings._field_defaults.items()
        if type(stored.get(name)) is type(default)
        and (name not in CHOICES or stored[name] in CHOICES[name])
        and "\0" not in str(stored[name])
    }
