"""What the game remembers between runs, and the defaults."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rules.house import DEALT_SHARES, MINIMUM_BET, RULE_CHOICES, Game, Rules

USUAL = Rules()
SPEEDS = ("slow", "normal", "fast")


class Settings(NamedTuple):
    name: str = ""
    table: str = Game.TWENTY_ONE.value
    twenty_one_deck: str = "input_deck.txt"
    casino_deck: str = "six_deck_shoe.txt"
    other_decks: str = ""  # the latest that were browsed to or dropped, a path a line
    bet: int = MINIMUM_BET
    automatic_aces: bool = USUAL.automatic_aces
    hits_soft_17: bool = USUAL.hits_soft_17
    blackjack_pays: float = USUAL.blackjack_pays
    double: str = USUAL.double
    double_after_split: bool = USUAL.double_after_split
    split_hands: int = USUAL.split_hands
    resplit_aces: bool = USUAL.resplit_aces
    surrender: bool = USUAL.surrender
    hole_card: bool = USUAL.hole_card
    dealt_share: float = USUAL.dealt_share
    coach: bool = False
    coach_after: bool = False  # at the Casino, it speaks only once the move is made
    show_count: bool = False
    ask_count: bool = False
    best_count: float = 0.0  # seconds
    language: str = ""  # the system's
    sound: bool = True
    motion: bool = True
    speed: str = "normal"
    cloth: str = "green"
    back: str = "wine"
    four_colours: bool = False
    large_print: bool = False
    large_text: bool = False
    window: str = ""  # its size and place when not maximised, as 1280x800+320+140
    title_bar: int = 0  # the frame that the system put around it, in points
    border: int = 0
    maximised: bool = False
    full_screen: bool = False

    @property
    def asks_count(self) -> bool:
        """Not while the count shows, which would give the answer."""
        return self.ask_count and not self.show_count


# The rest are each player's own.
SHARED = {"name", "window", "title_bar", "border", "maximised", "full_screen"}
CHOICES = RULE_CHOICES | {
    "table": tuple(game.value for game in Game),
    "speed": SPEEDS,
    "dealt_share": DEALT_SHARES,
    "title_bar": range(200),
    "border": range(200),
}


def usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The stored values that make sense."""
    defaults = Settings._field_defaults
    return {
        name: value
        for name, value in stored.items()
        if name in defaults
        and type(value) is type(defaults[name])
        and (name not in CHOICES or value in CHOICES[name])
        and "\0" not in str(value)
    }
