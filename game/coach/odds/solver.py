"""The solver finds each move's gain in bets, for one position or every opening deal of a shoe.

Where the dealer peeks, a gain is joint with "no blackjack" until divided by the chance of that.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from game.coach.odds.hands import Against, Hands
from game.coach.odds.sets import ONE, POINTS, Array, ratio, tree_from
from game.coach.odds.splits import NOTHING, Split, SplitHands, at_stake
from game.coach.short_deck import TooFewCardsError, points_needed
from game.rules.actions import Action
from game.rules.card import Card
from game.rules.house import Rules, is_blackjack, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import cards_by_value, kind

KINDS = tuple(range(10))
MOVES = Action.STAND, Action.HIT, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
# These are the kinds of the two cards in each of the 55 opening hands.
FIRST, SECOND = np.array(list(combinations_with_replacement(KINDS, 2))).T
OPENINGS = [
    (Card(first + 1), Card(second + 1)) for first, second in zip(FIRST, SECOND, strict=True)
]
PAIRS = FIRST == SECOND
BLACKJACK = np.array([is_blackjack(hand) for hand in OPENINGS])


def move_gains(hands: Hands, rows: Array, rules: Rules, split: Array, bets: int = 1) -> Array:
    """Returns each move's gain for the hands in `rows`, as [move, hand, up] in the order of MOVES.

    `split` is the gain of splitting, and the player has `bets` hands on the table.
    """
    stake = at_stake(rules, hands.no_blackjack[rows])
    shares = hands.stand[rows], hands.hit(rows), hands.double(rows)
    stand, hit, double = (2 * share - stake for share in shares)
    played = np.array([stand, hit, 2 * double, split])
    if rules.hole_card:
        return np.array([*played, -stake / 2])
    # Where a blackjack takes only the original bet, that loss is not in the gains so far.
    return np.array([*(played - (1 - stake) / bets), np.full_like(stake, -0.5)])


def solve(position: CasinoPosition) -> dict[Action, float]:
    """Returns each legal move's gain in bets, given that any peek found no blackjack.

    Raises ValueError if the unseen cards mean that the peek must have found one.
    """
    rules, hand, up = position.rules, cards_by_value(position.hand), kind(position.up)
    shoe = np.add(position.unseen, hand, dtype=float) + ONE[up]
    against, tree = Against(shoe, (up,), rules.hits_soft_17), tree_from((hand,))
    hands, split = Hands(against, tree), np.zeros((1, 1))
    peek_passes = hands.no_blackjack[tree.roots].item() if rules.hole_card else 1
    if peek_passes < 1e-12:
        raise ValueError("with these unseen cards the dealer must have blackjack")
    if Action.SPLIT in position.legal:
        pair = Split(SplitHands(against, (kind(position.hand[0]),)), rules)
        split = pair.gain(position.hands, position.waiting, position.spare)
    gains = move_gains(hands, tree.roots, rules, split, position.hands).ravel() / peek_passes
    return {
        move: gain
        for move, gain in zip(MOVES, gains.tolist(), strict=True)
        if move in position.legal
    }


@cache
def _legal(rules: Rules) -> Array:
    """Returns whether each move is legal, as [move, opening, up].

    Of the up cards, only an ace can make a difference.
    """
    legal = [[legal_moves(rules, hand, Card(up)) for up in (1, 2)] for hand in OPENINGS]
    table = np.array([[[move in moves for moves in row] for row in legal] for move in MOVES])
    return table[:, :, np.minimum(KINDS, 1)]


class Openings:
    """Values every first decision of a shoe under one table's rules. Arrays are [opening, up].

    Raises TooFewCardsError if the cards could run out within a round.
    """

    def __init__(self, shoe: "WholeShoe", rules: Rules) -> None:
        self.chance, self.legal, self._pays = shoe.chance, _legal(rules), rules.blackjack_pays
        needed = [
            [points_needed(up, 1 + pair * (rules.split_hands - 1)) for up in range(1, 11)]
            for pair in (0, 1)
        ]
        if not self.chance.any() or np.any(self.chance * (np.take(needed, PAIRS, 0) > shoe.points)):
            raise TooFewCardsError("the cards could run out within a round")
        split = np.zeros_like(self.chance)
        split[PAIRS] = Split(shoe.split_hands, rules).gain()
        self.gains = move_gains(shoe.hands, shoe.rows, rules, split)
        self.no_blackjack = shoe.hands.no_blackjack[shoe.rows]
        # `reached` is the chance that the player gets to decide at all.
        self.reached = self.no_blackjack if rules.hole_card else np.ones_like(self.chance)

    @property
    def best(self) -> Array:
        """Returns what each deal is worth as it is dealt, with best play and no insurance."""
        played = np.where(self.legal, self.gains, -np.inf).max(0) - (1 - self.reached)
        return np.asarray(np.where(BLACKJACK[:, None], self._pays * self.no_blackjack, played))

    @property
    def edge(self) -> float:
        return -float((self.chance * self.best).sum()) + 0.0


class WholeShoe:
    """Does the slow part of `Openings`, which tables with the same rule for soft 17 can share."""

    def __init__(
        self, shoe: Sequence[float], hits_soft_17: bool, like: "WholeShoe | None" = None
    ) -> None:
        """Solves the shoe. With a similar one as `like`, it saves time by estimating resplits."""
        cards = np.array(shoe, float)
        against, tree = Against(cards, KINDS, hits_soft_17), tree_from((NOTHING,))
        self.points = cards @ POINTS
        self.hands = Hands(against, tree)
        self.split_hands: SplitHands = SplitHands(
            against, KINDS, like.split_hands if like else None
        )
        self.up_chance = ratio(cards, cards.sum())
        one_card = tree.next[tree.roots[0]]
        self.rows = tree.next[one_card[FIRST], SECOND]
        first, second = self.hands.next_card(tree.roots)[0], self.hands.next_card(one_card)
        either_order = 2 - PAIRS[:, None]
        self.chance = self.up_chance * first[FIRST] * second[FIRST, SECOND] * either_order


def openings(shoe: Sequence[float], rules: Rules) -> Openings:
    """Values every opening deal. Raises TooFewCardsError if the cards could run out in a round."""
    return Openings(WholeShoe(shoe, rules.hits_soft_17), rules)
