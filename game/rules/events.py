"""Events tell what happens at a table. Motion, sound, speech and stored hands all read them."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.actions import Aces, Action
from game.rules.card import Card
from game.rules.house import Rules
from game.rules.outcome import Outcome
from game.rules.shoe import CardsByValue

# A spot is the number of the place where a hand lies. The player's spots are 0 and up, and the
# other players' are -10 and down.
DEALER = -1


class ChipPlace(Enum):
    """Chips that are not staked on a hand lie in one of these places."""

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
    # The stake comes back, as the dealer's blackjack takes only the original bet.
    RETURNED = auto()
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
    sat_out: bool = False  # If this is set, the player has no hand in the round.


class Chose(NamedTuple):
    spot: int
    action: Action


class CompanyChose(NamedTuple):
    """One of the other players at the table has chosen a move."""

    spot: int
    action: Action


class Dealt(NamedTuple):
    spot: int
    serial: int  # This number tells the card from others with the same face.
    card: Card | None  # The card is None if it is dealt face down.


class Turned(NamedTuple):
    """The dealer turns the hole card face up."""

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
    """Another player's hand is settled. It does not count towards the player's tally or chips."""

    spot: int
    verdict: Verdict


class InsuranceSettled(NamedTuple):
    gain: int


class CutCardOut(NamedTuple):
    """The cut card has come out, so the shoe is shuffled after this round."""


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
