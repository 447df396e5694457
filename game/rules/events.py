"""What happens at a table. Motion, sound, speech and the stored hands all read these."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.actions import Aces, Action
from game.rules.card import Card
from game.rules.house import Rules
from game.rules.outcome import Outcome
from game.rules.shoe import CardsByValue

DEALER = -1  # A spot is where a hand lies. The player's are 0 and up; see company.py too.


class ChipPlace(Enum):
    """Where chips lie, other than on a spot."""

    BANKROLL = auto()
    HOUSE = auto()
    INSURANCE = auto()


class Reason(Enum):
    TWENTY_ONE = auto()
    STOOD = auto()
    BUST = auto()
    BLACKJACK = auto()
    BOTH_BLACKJACK = auto()
    DEALER_BLACKJACK = auto()
    RETURNED = auto()  # where a blackjack takes only the original bet
    DEALER_BUST = auto()
    HIGHER = auto()
    LOWER = auto()
    LEVEL = auto()
    EVEN_MONEY = auto()
    SURRENDERED = auto()


class Verdict(NamedTuple):
    outcome: Outcome
    reason: Reason
    points: int
    dealer: int = 0
    chips: int = 0


class Began(NamedTuple):
    """The table is cleared for a new round."""

    aces: Aces | None
    sat_out: bool = False  # If this is set, the player has no hand in it.


class Chose(NamedTuple):
    spot: int
    action: Action


class CompanyChose(NamedTuple):
    """One of the others at the table has chosen."""

    spot: int
    action: Action


class Dealt(NamedTuple):
    spot: int
    serial: int  # tells a card from its twins
    card: Card | None  # None while it is face down


class Turned(NamedTuple):
    """The hole card."""

    card: Card


class Parted(NamedTuple):
    """A pair's second card becomes a hand of its own, at the next spot."""

    spot: int


class ChipsMoved(NamedTuple):
    chips: int
    source: ChipPlace | int
    target: ChipPlace | int


class Settled(NamedTuple):
    spot: int
    verdict: Verdict


class CompanySettled(NamedTuple):
    """One of the others' hands is over. It is no part of the player's tally or chips."""

    spot: int
    verdict: Verdict


class InsuranceSettled(NamedTuple):
    gain: int


class CutCardOut(NamedTuple):
    """This is the last round before the shuffle."""


class StartedOver(NamedTuple):
    left: int


class BetSet(NamedTuple):
    bet: int


class RulesSet(NamedTuple):
    rules: Rules


class Asked(NamedTuple):
    """The table waits for the player. The spot is None between rounds."""

    spot: int | None
    legal: frozenset[Action]
    unseen: CardsByValue


Event = (
    Began
    | Chose
    | CompanyChose
    | Dealt
    | Turned
    | Parted
    | ChipsMoved
    | Settled
    | CompanySettled
    | InsuranceSettled
    | CutCardOut
    | StartedOver
    | BetSet
    | RulesSet
    | Asked
)
Events = tuple[Event, ...]
