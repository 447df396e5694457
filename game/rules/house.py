"""A table's rules are one value. The tables and the coach both ask here what those rules allow."""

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
FEWEST_CARDS = 26  # A round from a shuffled shoe starts with at least this many cards left.
MORE_A_SEAT = 5  # Each other player at the table adds this many cards to FEWEST_CARDS.
DOUBLE_ON = {"9-11": range(9, 12), "10-11": range(10, 12)}  # Only these hard totals may double.


class Rule:
    """A rule lists the values that one house rule can have.

    If the rule changes the odds, the value that is kindest to the player comes first.
    """

    def __init__(
        self, *choices: Any, applies: Callable[["Rules"], bool] | None = None, odds: bool = True
    ) -> None:
        self.choices = choices
        # `applies` tells whether the rule matters, given the other rules. If it does not, the odds
        # use its last choice.
        self.applies = applies
        # A rule that changes a round's odds is also a keyword of the public odds functions.
        self.odds = odds


class Rules(NamedTuple):
    """These are the rules of one table.

    The settings, the rules panel, the saves and the public keywords all follow from these fields.
    """

    automatic_aces: bool = False  # This is Twenty-One's only rule. The rest are the Casino's.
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
    # This share of a shuffled shoe is dealt before it is shuffled again. At 0, one round is dealt.
    dealt_share: Annotated[float, Rule(0.0, 0.5, 0.65, 0.75, 0.85, odds=False)] = 0.75
    # This many other players sit at the table.
    company: Annotated[int, Rule(0, 1, 2, 3, 4, odds=False)] = 0

    def but(self, **changes: Any) -> "Rules":
        return self._replace(**changes)

    @property
    def idle(self) -> list[str]:
        """Returns the names of the rules that have no effect because of another rule."""
        return [name for name, rule in RULES.items() if rule.applies and not rule.applies(self)]

    @property
    def for_odds(self) -> "Rules":
        """Returns these rules with a fixed value for each one that cannot change a round's odds.

        Tables that differ only in such rules then compare equal.
        """
        kept = {name: getattr(self, name) for name in ODDS_RULES}
        return Rules(**kept | {name: RULES[name].choices[-1] for name in self.idle})


RULES: dict[str, Rule] = {
    name: hint.__metadata__[0] for name, hint in Rules.__annotations__.items() if get_args(hint)
}
ODDS_RULES = {name: rule for name, rule in RULES.items() if rule.odds}
# These rules are the usual ones in Las Vegas.
_USUAL = Rules(hits_soft_17=True, split_hands=4, surrender=False)
# Each table has its number of decks and its rules.
REAL_TABLES = {
    "ours": (6, Rules()),
    "strip": (6, _USUAL.but(blackjack_pays=1.2)),
    "shoe": (6, _USUAL.but(resplit_aces=True, surrender=True)),
    "downtown": (2, _USUAL.but(double_after_split=False)),
    "single deck": (1, _USUAL.but(double_after_split=False, blackjack_pays=1.2)),
    "european": (6, Rules(double="9-11", surrender=False, hole_card=False)),
}


def house_rules(**given: Any) -> Rules:
    """Returns the default rules with the given changes, which must be to rules in ODDS_RULES.

    Raises TypeError for any other name, and ValueError for a value that a rule cannot have.
    """
    exact = {}
    for name, value in given.items():
        if name not in ODDS_RULES:
            raise TypeError(f"there is no rule {name!r}; the rules are {', '.join(ODDS_RULES)}")
        if value not in (allowed := RULES[name].choices):
            raise ValueError(f"{name} is {' or '.join(map(repr, allowed))}, not {value!r}")
        exact[name] = allowed[allowed.index(value)]  # This turns 4.0 into 4.
    return Rules(**exact)


def offers_even_money(rules: Rules, cards: Sequence[Card]) -> bool:
    """Tells whether the hand is offered even money in place of insurance.

    At 3 to 2, insuring a blackjack wins one bet either way, so the dealer just pays that.
    """
    return is_blackjack(cards) and rules.blackjack_pays == 1.5


def total_of(cards: Sequence[Card], aces: Aces = Aces.AUTOMATIC) -> Card:
    """Returns the sum of the cards as one card, with its aces counted as `aces` says."""
    if aces is Aces.AUTOMATIC:
        return add_up(cards)
    return Card(Suit.COMPOSITE, Rank.COMPOSITE, score_hand(cards, aces is Aces.HIGH))


def twenty_one_outcome(points: int) -> Outcome:
    """Returns the outcome of a Twenty-One hand that stops on `points`.

    Exactly 21 wins and more loses, and both end the hand. Less is a tie, and may draw again.
    """
    return Outcome.WIN if points == TARGET else Outcome.LOSS if points > TARGET else Outcome.DRAW


def is_blackjack(cards: Sequence[Card], hands: int = 1) -> bool:
    return len(cards) == 2 and hands == 1 and add_up(cards).points() == TARGET


def dealer_draws(points: int, soft: bool, hits_soft_17: bool) -> bool:
    return points < DEALER_STANDS_ON or (points == DEALER_STANDS_ON and soft and hits_soft_17)


def legal_moves(
    rules: Rules, cards: Sequence[Card], up: Card, hands: int = 1, can_pay: bool = True
) -> frozenset[Action]:
    """Returns the moves that a Casino hand may make against the up card.

    The player has `hands` hands in all, and `can_pay` tells whether they can cover another bet.
    """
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
    """Returns how many cards of a shuffled shoe of size `cards` lie behind the cut card.

    The shoe is shuffled again between rounds once fewer than that are left.
    """
    return max(
        math.ceil(cards * (1 - rules.dealt_share)), FEWEST_CARDS + MORE_A_SEAT * rules.company
    )


def insurance_gain(tens: float) -> float:
    """Returns what insuring gains, in bets, if `tens` is the chance that the hole card is a ten."""
    return (tens * INSURANCE_PAYS - (1 - tens)) / 2


def allowed_bet(chips: int, bankroll: int) -> int:
    """Rounds `chips` down to what the table and bankroll allow, but not below the minimum bet."""
    return max(MINIMUM_BET, min(chips, MAXIMUM_BET, bankroll) // BET_STEP * BET_STEP)
