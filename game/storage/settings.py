"""What the game remembers between runs, and the defaults."""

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
RUINS = (0.01, 0.02, 0.05, 0.1, 0.135, 0.2)  # Bets by Kelly's rule, if never resized, risk 13.5%.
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
    other_decks: str = ""  # the latest that were browsed to or dropped, a path a line
    bet: int = MINIMUM_BET
    rules: Rules = Rules()
    coach: bool = False
    coach_after: bool = False  # at the Casino, it speaks only once the move is made
    counting: str = ""  # the count that the player keeps. With none, nothing of it shows
    show_count: bool = False
    ask_for: str = ""  # which count the Casino asks for now and then
    bet_bankroll: int = 10_000  # Bets are proposed for this bankroll.
    ruin: float = USUAL_RUIN
    least_bet: int = MINIMUM_BET
    most_bet: int = 120
    sit_out_below: int = NEVER  # This is a true count, for tags of 1.
    own_bets: str = ""  # These replace the proposal, with one for each step of the true count.
    plays_learnt: int = USUAL_PLAYS  # So many index plays are used, from the top of the list.
    own_plays: str = ""  # Each line has a count, the name of a play, and "on", "off" or an index.
    trip_hours: int = 12
    trip_money: int = 3000
    rounds_an_hour: int = 100
    run: str = ""  # This is the run that was left unfinished, as `RunState` writes it.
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
    """The stored values that make sense."""
    return {
        name: value
        for name, value in stored.items()
        if name in DEFAULTS
        and type(value) is type(DEFAULTS[name])
        and (name not in CHOICES or value in CHOICES[name])
        and "\0" not in str(value)
    }
