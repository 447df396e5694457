"""This module values standing, hitting and doubling for a tree of hands against each up card.

Unless it says otherwise, an array here is [hand, up] and holds a *share*: the chance of a win plus
half that of a tie, jointly with "the dealer has no blackjack". Dividing by the chance of no
blackjack once, at the end, accounts for the peek, and for what the peek tells about the player's
own cards.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.coach.odds.dealer import dealer_for
from game.coach.odds.sets import POINTS, Array, Tree, ratio
from game.rules.card import TARGET

TIE = 1e-13  # A hit has to be better by more than this, which is rounding error.
# MAKES_BLACKJACK[kind, up] tells whether that hole card gives the dealer a blackjack.
MAKES_BLACKJACK = (POINTS[:, None] * POINTS == 10) & (POINTS[:, None] + POINTS == 11)


class Against(NamedTuple):
    """Hands are valued against a shoe, some up cards and one house rule, that for soft 17."""

    shoe: Array  # The shoe still has the player's cards and the up card in it.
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
        """Values every hand in `tree`, played at best or else exactly as in `played_as`.

        `played_as` must have the same tree. `also_gone` is [first, kind]: for each of the tree's
        first hands, it has the cards that are out besides the hand's own.
        """
        shoe, self._ups, hits_soft_17 = against
        gone = tree.cards if also_gone is None else tree.cards + also_gone[tree.first]
        self._tree, self._next, self._left = tree, tree.next, np.maximum(shoe - gone, 0)
        self._each = ratio(1, self._left.sum(1, keepdims=True) - 1)  # The up card is out too.
        self.no_blackjack = 1 - self._left @ MAKES_BLACKJACK[:, self._ups] * self._each
        # The dealer's chances take most of the time, so a fixed play skips hands it never ends on.
        ends = played_as.ends if played_as else slice(None)
        dealer, beaten = dealer_for(self._ups, hits_soft_17), np.zeros_like(self.no_blackjack)
        beaten[ends] = dealer.beats(shoe, gone[ends], tree.score[ends])
        # The added row stands for a bust, which has no share.
        self.stand = np.pad(self.no_blackjack - beaten, ((0, 1), (0, 0)))
        self.play = self.stand.copy()  # This will hold the share with a hit wherever `hits` says.
        self.hits: Array = played_as.hits if played_as else np.zeros(beaten.shape, bool)
        for rows in reversed(tree.levels):
            hit, stand = self.hit(rows), self.stand[rows]
            if not played_as:
                self.hits[rows] = (hit > stand + TIE) & (tree.score[rows, None] < TARGET)
            self.play[rows] = np.where(self.hits[rows], hit, stand)

    @cached_property
    def ends(self) -> Array:
        """Tells for each hand whether a split can end in it, by its own play or by a double."""
        stood_on = (self.chance_of_holding(self.hits) > 0) & ~self.hits
        return np.asarray(stood_on.any(1) | (self._tree.cards.sum(1) <= 3))

    def chance_of_holding(self, hits: Array) -> Array:
        """Returns the chance of coming to each hand from its root in the tree, as [hand, up].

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
        """Returns the chance that each hand in `rows` draws each kind next, as [hand, kind, up]."""
        is_up = np.arange(10)[:, None] == self._ups
        left = np.maximum(self._left[rows, :, None] - is_up, 0)
        return np.asarray(left * self._each[rows, None])

    def _one_more(self, then: Array, rows: Array | slice) -> Array:
        """Returns the share of each hand in `rows` after one more card, given the shares in `then`.

        That is the sum of `next_card` times `then`, but it is found without making so large an
        array.
        """
        after = then.take(self._next[rows], 0)
        all_cards = np.einsum("hk,hku->hu", self._left[rows], after)
        return np.asarray(
            (all_cards - after[:, self._ups, range(len(self._ups))]) * self._each[rows]
        )
