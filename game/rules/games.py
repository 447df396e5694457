"""These are the games that can be chosen, with what is stored about each."""

from enum import Enum
from typing import Any


class Game(Enum):
    """Each game has the facts that saves and settings need. The rest is in ui/scenes/games/."""

    # The label names the game in results.txt. A game with an empty one deals no hands that count.
    label: str
    deck_setting: str
    # If the command line names a deck but no game, this game may still open.
    takes_named_deck: bool

    TWENTY_ONE = "twenty-one", "Twenty-One", "twenty_one_deck", True
    PUZZLE = "puzzle", "Puzzle", "twenty_one_deck", False
    CASINO = "casino", "Casino", "casino_deck", True
    TRAINER = "trainer", "", "casino_deck", False

    def __new__(cls, value: str, *facts: Any) -> "Game":
        """Makes a game whose `value` is its name on the command line and in the saves."""
        game = object.__new__(cls)
        game._value_ = value
        game.label, game.deck_setting, game.takes_named_deck = facts
        return game
