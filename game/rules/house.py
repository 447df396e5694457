"""A table's rules as one value, and what follows from them, for table and coach alike."""

import math
from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple, get_args

from game.rules.actions import Aces, Action
from game.rules.card import TARGET, Card, Rank, Suit, add_up, score_hand
from game.rules.outcome import Outcome

DEALER_STANDS_ON = 17
FRESH_BANKROLL = 1000
MINIMUM_BET, MAXIMUM_BET, BET_STEP = 10, 500, 10
INSURANCE_PAYS = 2
FEWEST_CARDS = 26  # that a round is dealt from, if the shoe is a shuffled one
MORE_A_SEAT = 5  # for each other player at the table
DOUBLE_ON = {"9-11": range(9, 12), "10-11": range(10, 12)}  # hard totals


class Rule:
    """What a house rule can be. The choice that is kindest to the player comes first."""

    def __init__(
        self, *choices: Any, applies: Callable[["Rules"], bool] | None = None, odds: bool = True
    ) -> None:
        self.choices = choices
        # Whether it matters, given the other rules. If it does not, the odds use its last choice.
        self.applies = applies
        self.odds = odds  # whether it changes a round's odds, and so is a public keyword


class Rules(NamedTuple):
    """The settings, the rules panel, the saves and the public keywords all follow from this."""

    automatic_aces: bool = False  # Twenty-One's only choice; the rest are the Casino's
    hits_soft_17: Annotated[bool, Rule(False, True)] = False
    blackjack_pays: Annotated[float, Rule(1.5, 1.2)] = 1.5
    double: Annotated[str, Rule("any", *DOUBLE_ON)] = "any"
    double_after_split: Annotated[bool, Rule(True, False)] = True
    split_hands: Annotated[int, Rule(4, 3, 2)] = 2
    resplit_aces: Annotated[bool, Rule(True, False, applies=lambda r: r.split_hands > 2)] = False
    surrender: Annotated[bool, Rule(True, False, applies=lambda r: r.hole_card)] = True
    hole_card: Annotated[bool, Rule(True, False)] = True
    original_bets_only: Annotated[bool, Rule(True, False, applies=lambda r: not r.hole_card)] = (
        False
    )
    early_surrender: Annotated[bool, Rule(True, False, applies=lambda r: not r.hole_card)] = False
    # How much of a shuffled shoe is dealt before it is shuffled again. At 0, one round is.
    dealt_share: Annotated[float, Rule(0.0, 0.5, 0.65, 0.75, 0.85, odds=False)] = 0.75
    company: Annotated[int, Rule(0, 1, 2, 3, 4, odds=False)] = 0  # others at the table

    def but(self, **changes: Any) -> "Rules":
        return self._replace(**changes)

    @property
    def idle(self) -> list[str]:
        """The rules that cannot apply, whatever is chosen for them, because of another."""
        return [name for name, rule in RULES.items() if rule.applies and not rule.applies(self)]

    @property
    def for_odds(self) -> "Rules":
        """The same for all tables that have the same odds."""
        kept = {name: getattr(self, name) for name in ODDS_RULES}
        return Rules(**kept | {name: RULES[name].choices[-1] for name in self.idle})


RULES: dict[str, Rule] = {
    name: hint.__metadata__[0] for name, hint in Rules.__annotations__.items() if get_args(hint)
}
ODDS_RULES = {name: rule for name, rule in RULES.items() if rule.odds}
_USUAL = Rules(hits_soft_17=True, split_hands=4, surrender=False)  # in Las Vegas today
# Each with its number of decks.
REAL_TABLES = {
    "ours": (6, Rules()),
    "strip": (6, _USUAL.but(blackjack_pays=1.2)),
    "shoe": (6, _USUAL.but(resplit_aces=True, surrender=True)),
    "downtown": (2, _USUAL.but(double_after_split=False)),
    "single deck": (1, _USUAL.but(double_after_split=False, blackjack_pays=1.2)),
    "european": (6, Rules(double="9-11", surrender=False, hole_card=False)),
}


def house_rules(**given: Any) -> Rules:
    """Raises TypeError for a rule that there is not, and ValueError for a value it cannot have."""
    exact = {}
    for name, value in given.items():
        if name not in ODDS_RULES:
            raise TypeError(f"there is no rule {name!r}; the rules are {', '.join(ODDS_RULES)}")
        if value not in (allowed := RULES[name].choices):
            raise ValueError(f"{name} is {' or '.join(map(repr, allowed))}, not {value!r}")
        exact[name] = allowed[allowed.index(value)]  # so that 4.0 becomes 4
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


def dealer_draws(points: int, soft: bool, hits_soft_17: bool) -> bool:
    return points < DEALER_STANDS_ON or (points == DEALER_STANDS_ON and soft and hits_soft_17)


def legal_moves(
    rules: Rules, cards: Sequence[Card], up: Card, hands: int = 1, can_pay: bool = True
) -> frozenset[Action]:
    """For one of a Casino player's `hands`. `can_pay` is whether another bet is covered."""
    total, split = add_up(cards), hands > 1
    if total.points() >= TARGET:
        return frozenset([Action.STAND])
    fresh, split_ace = len(cards) == 2, split and cards[0].soft
    in_range = rules.double == "any" or total.points() in DOUBLE_ON[rules.double]
    may_double = in_range and (not split or (rules.double_after_split and not split_ace))
    may_split = hands < rules.split_hands and (rules.resplit_aces or not split_ace)
    may_surrender = rules.surrender if rules.hole_card else rules.early_surrender and not up.soft
    allowed = {
        Action.STAND: True,
        Action.HIT: not split_ace,
        Action.DOUBLE: fresh and can_pay and may_double,
        Action.SPLIT: fresh and can_pay and may_split and cards[0].points() == cards[1].points(),
        Action.SURRENDER: fresh and not split and may_surrender,
    }
    return frozenset(action for action, legal in allowed.items() if legal)


def kept_back(cards: int, rules: Rules) -> int:
    """A shuffled shoe of `cards` is shuffled again between rounds once fewer than this are left."""
    return max(
        math.ceil(cards * (1 - rules.dealt_share)), FEWEST_CARDS + MORE_A_SEAT * rules.company
    )


def insurance_gain(tens: float) -> float:
    """In bets, where `tens` is the chance that the hole card is a ten."""
    return (tens * INSURANCE_PAYS - (1 - tens)) / 2


def allowed_bet(chips: int, bankroll: int) -> int:
    """`chips`, rounded down to what the table and the bankroll allow, and at least the minimum."""
    return max(MINIMUM_BET, min(chips, MAXIMUM_BET, bankroll) // BET_STEP * BET_STEP)
