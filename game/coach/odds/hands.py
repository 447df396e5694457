"""What standing, hitting and doubling are worth, for a whole tree of hands against each up card.

Every array here is [hand, up]. It holds a *share*: the chance of a win plus half that of a tie,
jointly with "the dealer has no blackjack". Dividing by the chance of no blackjack once, at the end,
accounts for the peek, and for what the peek tells about the player's own cards.
"""

from functools import cached_property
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
        played_as: "Hands | None" = None,
    ) -> None:
        """`also_gone` is [first, kind], the cards that are out besides each hand's own.

        Hands are played at best, or else exactly as in `played_as`, which has the same tree.
        """
        shoe, self._ups, hits_soft_17 = against
        gone = tree.cards if also_gone is None else tree.cards + also_gone[tree.first]
        self._tree, self._next, self._left = tree, tree.next, np.maximum(shoe - gone, 0)
        self._each = ratio(1, self._left.sum(1, keepdims=True) - 1)  # the up card is out too
        self.no_blackjack = 1 - self._left @ MAKES_BLACKJACK[:, self._ups] * self._each
        # The dealer's chances take most of the time, so a fixed play skips hands it never ends on.
        ends = played_as.ends if played_as else slice(None)
        dealer, beaten = dealer_for(self._ups, hits_soft_17), np.zeros_like(self.no_blackjack)
        beaten[ends] = dealer.beats(shoe, gone[ends], tree.score[ends])
        self.stand = np.pad(self.no_blackjack - beaten, ((0, 1), (0, 0)))  # a bust has no share
        self.play = self.stand.copy()  # with a hit wherever `hits` says
        self.hits: Array = played_as.hits if played_as else np.zeros(beaten.shape, bool)
        for rows in reversed(tree.levels):
            hit, stand = self.hit(rows), self.stand[rows]
            if not played_as:
                self.hits[rows] = (hit > stand + TIE) & (tree.score[rows, None] < TARGET)
            self.play[rows] = np.where(self.hits[rows], hit, stand)

    @cached_property
    def ends(self) -> Array:
        """[hand]: whether a split hand can end as this one, by its own play or by a double."""
        stood_on = (self.chance_of_holding(self.hits) > 0) & ~self.hits
        return np.asarray(stood_on.any(1) | (self._tree.cards.sum(1) <= 3))

    def chance_of_holding(self, hits: Array) -> Array:
        """[hand, up]: the chance of coming to each hand from a root.

        `hits` is the chance of hitting each hand. One of fewer than two cards always gets another.
        """
        tree = self._tree
        draws = np.where(tree.cards.sum(1, keepdims=True) < 2, 1, hits)
        chance = np.zeros_like(self.stand)
        chance[tree.roots] = 1
        for level in tree.levels:
            rows = level.start + np.flatnonzero((chance[level] * draws[level]).any(1))
            onward = self.next_card(rows) * (chance[rows] * draws[rows])[:, None]
            for kind in range(10):  # Only busts share a row here, and they are dropped.
                chance[self._next[rows, kind]] += onward[:, kind]
        return chance[:-1]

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
