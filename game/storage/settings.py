"""What the game remembers between runs, and the defaults."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.coach.counts import TAGS
from game.rules.house import BET_STEP, FRESH_BANKROLL, MAXIMUM_BET, MINIMUM_BET, RULES, Game, Rules

SPEEDS = ("slow", "normal", "fast")
ASKS = ("", "running", "true")
BANKROLLS = (500, 1000, 2000, 3000, 5000, 10_000, 20_000, 50_000, 100_000)
BETS = range(MINIMUM_BET, MAXIMUM_BET + 1, BET_STEP)


class Settings(NamedTuple):
    name: str = ""
    table: str = Game.TWENTY_ONE.value
    twenty_one_deck: str = "input_deck.txt"
    casino_deck: str = "six_deck_shoe.txt"
    other_decks: str = ""  # the latest that were browsed to or dropped, a path a line
    bet: int = MINIMUM_BET
    rules: Rules = Rules()
    coach: bool = False
    coach_after: bool = False  # at the Casino, it speaks only once the move is made
    counting: str = ""  # the count that the player keeps. With none, nothing of it shows
    show_count: bool = False
    ask_for: str = ""  # which count the Casino asks for now and then
    bet_bankroll: int = FRESH_BANKROLL  # that bets are proposed for
    least_bet: int = MINIMUM_BET
    most_bet: int = 120
    own_bets: str = ""  # one for each step of the true count, if the proposal was changed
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
    def by_name(self) -> dict[str, Any]:
        """As they are stored, with each rule under its own name."""
        named = self._asdict() | self.rules._asdict()
        del named["rules"]
        return named

    def but(self, **changes: Any) -> "Settings":
        rules = {name: changes.pop(name) for name in Rules._fields if name in changes}
        return self._replace(rules=self.rules.but(**rules), **changes)

    @property
    def shows_count(self) -> bool:
        return bool(self.counting) and self.show_count

    @property
    def asks_count(self) -> bool:
        """Not while the count shows, which would give the answer."""
        return bool(self.counting and self.ask_for) and not self.show_count


# The rest are each player's own.
SHARED_SETTINGS = {"name", "window", "title_bar", "border", "maximised", "full_screen"}
DEFAULTS = Settings().by_name
CHOICES = {name: rule.choices for name, rule in RULES.items()} | {
    "table": tuple(game.value for game in Game),
    "speed": SPEEDS,
    "counting": ("", *TAGS),
    "ask_for": ASKS,
    "bet_bankroll": BANKROLLS,
    "least_bet": BETS,
    "most_bet": BETS,
    "title_bar": range(200),
    "border": range(200),
}


def usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The stored values that make sense."""
    return {
        name: value
        for name, value in stored.items()
        if name in DEFAULTS
        and type(value) is type(DEFAULTS[name])
        and (name not in CHOICES or value in CHOICES[name])
        and "\0" not in str(value)
    }
