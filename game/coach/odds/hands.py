"""What standing, hitting and doubling are worth, for a whole tree of hands against each up card.

Every array here is [hand, up]. It holds a *share*: the chance of a win plus half that of a tie,
jointly with "the dealer has no blackjack". Dividing by the chance of no blackjack once, at the end,
accounts for the peek, and for what the peek tells about the player's own cards.
"""

from typing import NamedTuple

import numpy as np

from game.coach.odds.dealer import dealer_for
from game.coach.odds.sets import POINTS, Array, Tree, ratio
from game.rules.card import TARGET

TIE = 1e-13  # a hit has to be better by more than rounding error
MAKES_BLACKJACK = (POINTS[:, None] * POINTS == 10) & (POINTS[:, None] + POINTS == 11)  # [kind, up]


class Against(NamedTuple):
    """All that shares depend on. Of the house rules, that is only the dealer's soft 17."""

    shoe: Array  # with the player's cards and the up card still in it
    ups: tuple[int, ...]
    hits_soft_17: bool


class Hands:
    def __init__(
        self,
        against: Against,
        tree: Tree,
        also_gone: Array | None = None,
        hits: Array | None = None,
    ) -> None:
        """`also_gone` is [first, kind]. Given `hits`, hands are played so, and not at best."""
        shoe, self._ups, hits_soft_17 = against
        gone = tree.cards if also_gone is None else tree.cards + also_gone[tree.first]
        self._next, self._left = tree.next, np.maximum(shoe - gone, 0)
        self._each = ratio(1, self._left.sum(1, keepdims=True) - 1)  # the up card is out too
        self.no_blackjack = 1 - self._left @ MAKES_BLACKJACK[:, self._ups] * self._each
        beaten = dealer_for(self._ups, hits_soft_17).beats(shoe, gone, tree.score)
        self.stand = np.pad(self.no_blackjack - beaten, ((0, 1), (0, 0)))  # a bust has no share
        self.play = self.stand.copy()  # with a hit wherever `hits` says
        self.hits = np.zeros(beaten.shape, bool) if hits is None else hits
        for rows in reversed(tree.levels):
            hit, stand = self.hit(rows), self.stand[rows]
            if hits is None:
                self.hits[rows] = (hit > stand + TIE) & (tree.score[rows, None] < TARGET)
            self.play[rows] = np.where(self.hits[rows], hit, stand)

    def hit(self, rows: Array | slice) -> Array:
        return self._one_more(self.play, rows)

    def double(self, rows: Array) -> Array:
        return self._one_more(self.stand, rows)

    def next_card(self, rows: Array | slice) -> Array:
        """[hand, kind, up]: the chance of each."""
        is_up = np.arange(10)[:, None] == self._ups
        left = np.maximum(self._left[rows, :, None] - is_up, 0)
        return np.asarray(left * self._each[rows, None])

    def _one_more(self, then: Array, rows: Array | slice) -> Array:
        """The sum of `next_card` times `then`, without making so large an array."""
        after = then.take(self._next[rows], 0)
        all_cards = np.einsum("hk,hku->hu", self._left[rows], after)
        return np.asarray(
            (all_cards - after[:, self._ups, range(len(self._ups))]) * self._each[rows]
        )
