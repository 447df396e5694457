"""This module lists every set of cards that is not bust. Order is ignored, so there are 3,083.

A set is ten counts, as a shoe is. The sets are numbered in order of their hard total.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from game.rules.card import ACE_BONUS, TARGET
from game.rules.shoe import CardsByValue

Array = np.ndarray[Any, Any]
POINTS = np.arange(1, 11)
ONE = np.eye(10, dtype=np.int8)  # ONE[kind] is the set that has just one card, of that kind.


def ratio(top: Any, bottom: Any) -> Array:
    """Returns `top / bottom`, with 0 wherever `bottom` is not positive.

    Such a position has no chance of coming up.
    """
    shape = np.broadcast_shapes(np.shape(top), np.shape(bottom))
    return np.asarray(np.divide(top, bottom, out=np.zeros(shape), where=bottom > 0))


def distinct(rows: Array) -> tuple[Array, Array]:
    """Returns the different rows of `rows`, and for each original row its place among them."""
    numbers = np.ravel_multi_index(tuple(rows.T), rows.max(0, initial=0) + 1)
    _, first, which = np.unique(numbers, return_index=True, return_inverse=True)
    return rows[first], which


def _every_set() -> Array:
    sets = np.zeros((1, 10), np.int8)
    for kind, points in enumerate(POINTS):
        old, more = np.nonzero((sets @ POINTS)[:, None] + points * np.arange(TARGET + 1) <= TARGET)
        sets = sets[old] + more[:, None].astype(np.int8) * ONE[kind]
    return sets[np.argsort(sets @ POINTS, kind="stable")]


def _next_sets() -> Array:
    grown = (CARDS[:, None] + ONE).reshape(-1, 10)
    rows, which = distinct(np.concatenate([CARDS, grown]))
    number = np.full(len(rows), BUST)
    number[which[:BUST]] = np.arange(BUST)
    return number[which[BUST:]].reshape(-1, 10)


CARDS = _every_set()
BUST = len(CARDS)  # This number stands for any set over 21.
NEXT = _next_sets()  # NEXT[set, kind] is the set that one more card of that kind makes.
HARD = CARDS @ POINTS
SOFT = (CARDS[:, 0] > 0) & (HARD + ACE_BONUS <= TARGET)
SCORE = HARD + ACE_BONUS * SOFT


def by_total(hard: Array) -> list[slice]:
    """Returns a slice of rows for each hard total up to 21, given the rows' totals in order."""
    starts = np.searchsorted(hard, np.arange(hard[0], TARGET + 2))
    return list(map(slice, starts, starts[1:]))


class Tree(NamedTuple):
    """A tree has a row for every hand that can grow from each of some first hands.

    The rows are in order of hard total.
    """

    first: Array  # This tells which of the first hands each row grew from.
    cards: Array  # This counts each hand's cards, as [row, kind].
    score: Array
    # next[row, kind] is the row that one more card makes. A bust is one past the last row.
    next: Array
    roots: Array  # These are the rows of the first hands themselves.
    levels: list[slice]


@lru_cache(maxsize=4)
def tree_from(firsts: tuple[CardsByValue, ...]) -> Tree:
    grows = (CARDS[:, None] >= np.array(firsts)).all(2)
    # An ace alone is a split one, which gets just one more card.
    grows &= (CARDS.sum(1, keepdims=True) <= 2) | (np.array(firsts) != ONE[0]).any(1)
    sets, first = np.nonzero(grows)
    row = np.full((len(firsts), BUST + 1), len(sets))
    row[first, sets] = np.arange(len(sets))
    following = row[first[:, None], NEXT[sets]]
    return Tree(first, CARDS[sets], SCORE[sets], following, row.min(1), by_total(HARD[sets]))
