"""This module finds the dealer's chances for a shoe from which each of many sets of cards is gone.

Each set `d` on which the dealer stands is listed once, with its number of legal orders for each up
card. With the cards `p` gone from a shoe `n` of `N` cards, one order of it has the chance

    product over the kinds of perm(n - p, d)  /  perm(N - |p|, |d|)

That is a low half (aces, twos and the divisor) times a high half, and few sets differ in either. So
each half is worked out once for each pair of different parts, and a block of hands takes two
look-ups, a product, and a matrix product with the orders. Cards need not be whole numbers.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.coach.odds.sets import (
    BUST,
    CARDS,
    HARD,
    NEXT,
    SCORE,
    SOFT,
    Array,
    by_total,
    distinct,
    ratio,
)
from game.rules.card import TARGET
from game.rules.house import DEALER_STANDS_ON, dealer_draws

SIZE = 10  # This column follows the ten kinds, and holds the number of cards in all.
HALVES = [0, 1, SIZE], [2, 3, 4, 5, 6, 7, 8, 9]
LOWEST = DEALER_STANDS_ON - 1  # All the player's scores up to this one fare alike.
# So many hands are taken at a time, so that their chances stay in the processor's cache.
BLOCK = 32


def _with_size(cards: Array) -> Array:
    return np.column_stack([cards, cards.sum(1)])


def _perms(shoe: Array, most_gone: int) -> Array:
    """Returns perm(n - gone, used) as [column, gone, used], where n is the shoe's count there.

    The SIZE column holds the reciprocal, as it is the divisor.
    """
    taken = np.arange(most_gone + 1)[:, None] + np.arange(DEALER_STANDS_ON)
    perms = np.ones((SIZE + 1, len(taken), DEALER_STANDS_ON + 1))
    perms[:, :, 1:] = np.maximum(shoe[:, None, None] - taken, 0).cumprod(2)
    perms[SIZE] = ratio(1, perms[SIZE])
    return perms


def _orders(hits_soft_17: bool) -> Array:
    """Returns the number of orders in which the dealer comes to stand on each set, as [set, up].

    Blackjack is left out.
    """
    draws = np.array(
        [dealer_draws(n, soft, hits_soft_17) for n, soft in zip(SCORE, SOFT, strict=True)]
    )
    orders = np.zeros((BUST + 1, 10))
    orders[NEXT[0], range(10)] = 1
    for level in by_total(HARD)[1:]:
        for kind in range(10):
            orders[NEXT[level, kind]] += orders[level] * draws[level, None]
    blackjack = (SCORE == TARGET) & (CARDS.sum(1) == 2)
    return np.asarray(orders[:BUST] * ~(draws | blackjack)[:, None])


class Feared:
    """Holds the dealer's sets that beat or tie one score. A high score has only a few to fear."""

    def __init__(self, orders: Array, score: int) -> None:
        (sets,) = np.nonzero(orders.any(1) & (SCORE[:BUST] >= score))
        self._orders = orders[sets] / (1 + (SCORE[sets] == score))[:, None]  # A tie counts half.
        self._halves = [distinct(_with_size(CARDS[sets])[:, half]) for half in HALVES]

    def chance(self, perms: Array, gone: Array) -> Array:
        """Returns the chance that the dealer draws the up card and ends on one of these sets.

        The result is [hand, up], and `gone` has the cards that are out of the shoe for each hand.
        """
        (low, low_of), (high, high_of) = self._by_halves(perms, gone)
        chance = np.empty((len(gone), self._orders.shape[1]))
        for at in range(0, len(gone), BLOCK):
            each = low[at : at + BLOCK].T.take(low_of, 0)
            each *= high[at : at + BLOCK].T.take(high_of, 0)
            chance[at : at + BLOCK] = each.T @ self._orders
        return chance

    def _by_halves(self, perms: Array, gone: Array) -> Iterator[tuple[Array, Array]]:
        """Yields two arrays for the low half of the formula, and then two for the high half.

        The first has that half's factor as [hand, dealer's part]. The second tells which part each
        of the dealer's sets has.
        """
        for columns, (dealers, dealers_of) in zip(HALVES, self._halves, strict=True):
            parts, part_of = distinct(gone[:, columns])
            chance = np.ones((len(parts), len(dealers)))
            for at, column in enumerate(columns):
                chance *= perms[column][:, dealers[:, at]].take(parts[:, at], 0)
            yield chance.take(part_of, 0), dealers_of


class Dealer:
    def __init__(self, ups: tuple[int, ...], hits_soft_17: bool) -> None:
        self._ups, orders = ups, _all_orders(hits_soft_17)[:, ups]
        self._feared = {score: Feared(orders, score) for score in range(LOWEST, TARGET + 1)}

    def beats(self, shoe: Array, gone: Array, score: Array) -> Array:
        """Returns the chance that the dealer beats each hand's score without a blackjack.

        A tie counts half. The result is [hand, up], and `gone` has the cards that are out of the
        shoe for each hand.
        """
        gone, shoe = _with_size(gone), np.append(shoe, shoe.sum())
        perms, chance = _perms(shoe, gone.max()), np.zeros((len(score), len(self._ups)))
        score = np.maximum(score, LOWEST)
        for mine, feared in self._feared.items():
            (hands,) = np.nonzero(score == mine)
            chance[hands] = feared.chance(perms, gone[hands])
        left = shoe - gone
        # The up card is known, so its own chance is divided out.
        return ratio(chance * left[:, [SIZE]], left[:, self._ups])


_all_orders = lru_cache(maxsize=2)(_orders)
# The cache has room for each up card alone and all ten together, under either rule for soft 17.
dealer_for = lru_cache(maxsize=22)(Dealer)
