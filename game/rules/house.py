"""A table's rules as one value, and what follows from them, for table and coach alike."""

import math
from collections.abc import Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple

from game.rules.card import TARGET, Card, Rank, Suit, add_up, score_hand

DEALER_STANDS_ON = 17
FRESH_BANKROLL = 1000
MINIMUM_BET, MAXIMUM_BET, BET_STEP = 10, 500, 10
INSURANCE_PAYS = 2
FEWEST_CARDS = 26  # that a round is dealt from, if the shoe is a shuffled one
DOUBLE_ON = {"9-11": range(9, 12), "10-11": range(10, 12)}  # hard totals


class Game(Enum):
    """The values are the command line's, and are stored."""

    TWENTY_ONE = "twenty-one"
    PUZZLE = "puzzle"
    CASINO = "casino"
    TRAINER = "trainer"  # it has no table, and no results


class Action(Enum):
    """Taking a card is HIT at every table: in code, "draw" is an outcome. The values are stored."""

    DEAL = "deal"
    ACES_HIGH = "high"
    ACES_LOW = "low"
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    DECLINE = "decline"
    INSURE = "insure"
    REBUY = "rebuy"


class Outcome(Enum):
    WIN = 1
    LOSS = -1
    DRAW = 0


class Aces(Enum):
    HIGH = "high"
    LOW = "low"
    AUTOMATIC = "automatic"


ACE_CHOICES = {Action.ACES_HIGH: Aces.HIGH, Action.ACES_LOW: Aces.LOW}


class Rules(NamedTuple):
    automatic_aces: bool = False  # Twenty-One's only choice; the rest are the Casino's
    hits_soft_17: bool = False
    blackjack_pays: float = 1.5
    double: Literal["any", "9-11", "10-11"] = "any"
    double_after_split: bool = True
    split_hands: int = 2
    resplit_aces: bool = False
    surrender: bool = True
    hole_card: bool = True
    dealt_share: float = 0.75  # of a shuffled shoe, before it is shuffled again

    @property
    def idle(self) -> list[str]:
        """The rules that cannot apply, whatever is chosen for them, because of another."""
        applies = {"surrender": self.hole_card, "resplit_aces": self.split_hands > 2}
        return [name for name, can in applies.items() if not can]

    @property
    def for_odds(self) -> "Rules":
        """Idle rules are off, and those that cannot change the Casino's odds are as usual."""
        off: dict[str, Any] = dict.fromkeys(self.idle, False)
        return self._replace(automatic_aces=False, dealt_share=Rules().dealt_share, **off)


# What each rule of the public functions can be. The first is the kindest to the player.
RULE_CHOICES: dict[str, tuple[Any, ...]] = {
    "hits_soft_17": (False, True),
    "blackjack_pays": (1.5, 1.2),
    "double": ("any", "9-11", "10-11"),
    "double_after_split": (True, False),
    "split_hands": (4, 2),
    "resplit_aces": (True, False),
    "surrender": (True, False),
    "hole_card": (True, False),
}
DEALT_SHARES = (0.5, 0.65, 0.75, 0.85)
_REAL = Rules(split_hands=4, surrender=False)
# Each with its number of decks.
REAL_TABLES = {
    "ours": (6, Rules()),
    "strip": (4, _REAL),
    "atlantic": (8, _REAL._replace(surrender=True)),
    "double deck": (2, _REAL._replace(hits_soft_17=True)),
    "single deck": (
        1,
        _REAL._replace(hits_soft_17=True, double_after_split=False, blackjack_pays=1.2),
    ),
    "european": (6, Rules(double="9-11", surrender=False, hole_card=False)),
}


def house_rules(**given: Any) -> Rules:
    """Raises TypeError for a rule that there is not, and ValueError for a value it cannot have."""
    for name, value in given.items():
        if name not in RULE_CHOICES:
            raise TypeError(f"there is no rule {name!r}; the rules are {', '.join(RULE_CHOICES)}")
        if value not in (allowed := RULE_CHOICES[name]):
            raise ValueError(f"{name} is {' or '.join(map(repr, allowed))}, not {value!r}")
    exact = {name: RULE_CHOICES[name][RULE_CHOICES[name].index(to)] for name, to in given.items()}
    return Rules(**exact)


def offers_even_money(rules: Rules, cards: Sequence[Card]) -> bool:
    """At 3 to 2, insuring a blackjack wins one bet either way, so the dealer just pays that."""
    return is_blackjack(cards) and rules.blackjack_pays == 1.5


def total_of(cards: Sequence[Card], aces: Aces = Aces.AUTOMATIC) -> Card:
    """The hand as one card."""
    if aces is Aces.AUTOMATIC:
        return add_up(cards)
    return Card(Suit.COMPOSITE, Rank.COMPOSITE, score_hand(cards, aces is Aces.HIGH))


def twenty_one_outcome(points: int) -> Outcome:
    """Of a hand that stops here. It has to stop unless this is a draw."""
    return Outcome.WIN if points == TARGET else Outcome.LOSS if points > TARGET else Outcome.DRAW


def is_blackjack(cards: Sequence[Card], hands: int = 1) -> bool:
    return len(cards) == 2 and hands == 1 and add_up(cards).points() == TARGET


def dealer_draws(total: Card, hits_soft_17: bool) -> bool:
    return total.points() < DEALER_STANDS_ON + (hits_soft_17 and total.soft)


def legal_moves(
    rules: Rules, cards: Sequence[Card], hands: int = 1, can_pay: bool = True
) -> frozenset[Action]:
    """For one of a Casino player's `hands`. `can_pay` is whether another bet is covered."""
    total, split = add_up(cards), hands > 1
    if total.points() >= TARGET:
        return frozenset([Action.STAND])
    fresh, split_ace = len(cards) == 2, split and cards[0].soft
    in_range = rules.double == "any" or total.points() in DOUBLE_ON[rules.double]
    may_double = in_range and (not split or (rules.double_after_split and not split_ace))
    may_split = hands < rules.split_hands and (rules.resplit_aces or not split_ace)
    allowed = {
        Action.STAND: True,
        Action.HIT: not split_ace,
        Action.DOUBLE: fresh and can_pay and may_double,
        Action.SPLIT: fresh and can_pay and may_split and cards[0].points() == cards[1].points(),
        Action.SURRENDER: fresh and not split and rules.surrender and rules.hole_card,
    }
    return frozenset(action for action, legal in allowed.items() if legal)


def kept_back(cards: int, dealt_share: float) -> int:
    """A shuffled shoe of `cards` is shuffled again between rounds once fewer than this are left."""
    return max(math.ceil(cards * (1 - dealt_share)), FEWEST_CARDS)


def nearest_bet(chips: int, bankroll: int) -> int:
    """The bet within the table's limits and the bankroll that is closest to `chips`."""
    return max(MINIMUM_BET, min(chips, MAXIMUM_BET, bankroll) // BET_STEP * BET_STEP)
