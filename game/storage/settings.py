"""The settings that the game remembers between runs are listed here, with their defaults."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.coach.counting.bets import USUAL_RUIN
from game.coach.counting.indices import LISTED, USUAL_PLAYS
from game.coach.counting.systems import TAGS
from game.rules.games import Game
from game.rules.house import BET_STEP, MAXIMUM_BET, MINIMUM_BET, RULES, Rules

SPEEDS = ("slow", "normal", "fast")
ASKS = ("", "running", "true")
THOUSANDS = (*range(1, 13), 15, 20, 25, 30, 40, 50, 75, 100, 150, 200)
BANKROLLS = (500, *(1000 * n for n in THOUSANDS))
# These are risks of ruin. Bets by Kelly's rule, if they are never resized, risk 13.5%.
RUINS = (0.01, 0.02, 0.05, 0.1, 0.135, 0.2)
NEVER = -99
SIT_OUTS = (NEVER, -3, -2, -1, 0, 1, 2)
HOURS = (4, 6, 8, 10, 12, 16, 20, 30, 40, 60, 100, 200, 500, 1000)
PACES = (50, 60, 80, 100, 120, 150, 200)
BETS = range(MINIMUM_BET, MAXIMUM_BET + 1, BET_STEP)


class Settings(NamedTuple):
    name: str = ""
    table: str = Game.TWENTY_ONE.value
    twenty_one_deck: str = "input_deck.txt"
    casino_deck: str = "six_deck_shoe.txt"
    # Each line is the path of a deck that was lately browsed to or dropped on the window.
    other_decks: str = ""
    bet: int = MINIMUM_BET
    rules: Rules = Rules()
    coach: bool = False
    coach_after: bool = False  # If this is set, the Casino's coach speaks only after the move.
    # This names the player's counting system. If it is empty, nothing about counting is shown.
    counting: str = ""
    show_count: bool = False
    ask_for: str = ""  # The Casino now and then asks for this count, "running" or "true".
    bet_bankroll: int = 10_000  # Bets are proposed for this bankroll.
    ruin: float = USUAL_RUIN
    least_bet: int = MINIMUM_BET
    most_bet: int = 120
    # The player sits out below this true count, which is doubled for a system with tags of 2.
    sit_out_below: int = NEVER
    # These bets replace the proposed ones, with one for each step of the true count.
    own_bets: str = ""
    plays_learnt: int = USUAL_PLAYS  # This many index plays are used, from the top of the list.
    # Each line has a counting system, the name of an index play, and "on", "off" or an index.
    own_plays: str = ""
    trip_hours: int = 12
    trip_money: int = 3000
    rounds_an_hour: int = 100
    run: str = ""  # This is the unfinished puzzle run, as `RunState` writes it.
    best_count: float = 0.0  # This is the best time for counting down a deck, in seconds.
    language: str = ""  # If this is empty, the system's language is used.
    sound: bool = True
    motion: bool = True
    speed: str = "normal"
    cloth: str = "green"
    back: str = "wine"
    four_colours: bool = False
    large_print: bool = False
    large_text: bool = False
    window: str = ""  # This is the size and place when not maximised, as in 1280x800+320+140.
    # `title_bar` and `border` measure the frame that the system put around the window, in points.
    title_bar: int = 0
    border: int = 0
    maximised: bool = False
    full_screen: bool = False

    @property
    def by_name(self) -> dict[str, Any]:
        """Returns the settings by name as they are stored, with each rule under its own name."""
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
        """Tells whether the Casino asks for the count. It never does while the count is on show."""
        return bool(self.counting and self.ask_for) and not self.show_count


# All players share these settings. The rest are each player's own.
SHARED_SETTINGS = {"name", "window", "title_bar", "border", "maximised", "full_screen"}
DEFAULTS = Settings().by_name
CHOICES = {name: rule.choices for name, rule in RULES.items()} | {
    "table": tuple(game.value for game in Game),
    "speed": SPEEDS,
    "counting": ("", *TAGS),
    "ask_for": ASKS,
    "bet_bankroll": BANKROLLS,
    "ruin": RUINS,
    "sit_out_below": SIT_OUTS,
    "plays_learnt": range(LISTED + 1),
    "trip_hours": HOURS,
    "trip_money": BANKROLLS,
    "rounds_an_hour": PACES,
    "least_bet": BETS,
    "most_bet": BETS,
    "title_bar": range(200),
    "border": range(200),
}


def usable(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the stored settings that have a known name, the right type and an allowed value."""
    return {
        name: value
        for name, value in stored.items()
        if name in DEFAULTS
        and type(value) is type(DEFAULTS[name])
        and (name not in CHOICES or value in CHOICES[name])
        and "\0" not in str(value)
    }
