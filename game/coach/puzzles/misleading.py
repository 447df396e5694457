"""The rows of a run are made to mislead, so that the first idea is seldom the right one.

As in `maker`, a name gives the same row on every system.
"""

from collections.abc import Iterator
from itertools import chain, combinations, islice, product
from random import Random
from typing import NamedTuple

from game.coach.puzzles.maker import easiness, is_neat, only_mends, shuffles
from game.coach.puzzles.par import Points, best_from, endings, points_of, solution
from game.rules.card import STANDARD, Card
from game.rules.puzzle import Swap, swapped

CUT_EASES = (0.08, 0.2)  # The `easiness` of a row with no swap lies between these.
LEAST_DIFFERENCE = 3  # The cards to swap differ by this much, as hands near 21 are tried first.
# The swap moves an ace in this share of the rows. Such rows are harder only while they are few.
ACE_SWAPS = 0.3
ORDERS_TRIED = 8  # The same 21s and pairs are tried in this many orders.


class Level(NamedTuple):
    """A level says how hard a row with a swap must be.

    A decoy is a 21 in the row as dealt that is no part of its solution, but looks safe to take, as
    it shares no card with the wins that need no swap.
    """

    cards: int
    par: int  # The row has at least this par.
    decoys: int  # The row has at least this many decoys.
    # The two hands that the swap mends have four ends. At least this many touch no other win and
    # no end of the row, since hands that do touch one are tried first.
    loose_ends: int


def cut_row(name: str, size: int) -> tuple[Card, ...]:
    """Returns a neat deal in which taking each 21 from the left misses par."""
    return next(
        dealt
        for dealt in shuffles(STANDARD, Random(name), size)
        if _from_the_left(points := points_of(dealt)) < best_from(points)[0]
        if is_neat(points, least_par=2) and CUT_EASES[0] < easiness(points) <= CUT_EASES[1]
    )


def _from_the_left(points: Points) -> int:
    """Returns the score of a player who takes each 21 that they come to, reading from the left."""
    wins, after_last, start = 0, 0, 0
    while start < len(points) - 1:
        ends = [end for end, score in endings(points, start) if score > 0]
        if ends and start - after_last != 1:  # One card alone between two wins is no hand.
            wins, after_last, start = wins + 1, ends[0], ends[0]
        else:
            start += 1
    return wins


def swap_row(name: str, level: Level) -> tuple[Card, ...]:
    """Returns a neat deal spoilt by a swap, so that only undoing that swap restores its par."""
    rng = Random(name)
    moves_an_ace = rng.random() < ACE_SWAPS
    return next(
        swapped(dealt, swap)
        for dealt in _rich_deals(rng, level)
        if is_neat(points := points_of(dealt), level.par) and (wins := _wins(points))
        for swap in _hiding_swaps(points, wins, level, moves_an_ace)
        if best_from(swapped(points, swap))[0] < len(wins) and only_mends(swap, points)
    )


def _wins(points: Points) -> list[range]:
    return [hand for hand, score in solution(points) if score > 0]


def _rich_deals(rng: Random, level: Level) -> Iterator[tuple[Card, ...]]:
    """Yields rows that are put together from 21s and pairs of other cards, in any order.

    Shuffling alone would take hundreds of tries to deal so many wins in so few cards.
    """
    for deck in shuffles(STANDARD, rng, len(STANDARD)):
        pieces = [deck[win.start : win.stop] for win in _wins(points_of(deck))[: level.par]]
        used = {card.name for piece in pieces for card in piece}
        if len(pieces) == level.par and len(used) <= level.cards:
            others = tuple(card for card in deck if card.name not in used)[
                : level.cards - len(used)
            ]
            pieces += [others[at : at + 2] for at in range(0, len(others), 2)]
            for order in islice(shuffles(pieces, rng, len(pieces)), ORDERS_TRIED):
                yield tuple(chain(*order))


def _hiding_swaps(
    points: Points, wins: list[range], level: Level, moves_an_ace: bool
) -> Iterator[Swap]:
    """Yields each swap that breaks two of the wins, and is as hard to find as the level asks."""
    starts, stops = {len(points), *(win.start for win in wins)}, {0, *(win.stop for win in wins)}
    for broken in combinations(wins, 2):
        loose_ends = sum((win.start not in stops) + (win.stop not in starts) for win in broken)
        taken = {place for win in wins if win not in broken for place in win}
        for first, second in product(*broken) if loose_ends >= level.loose_ends else ():
            low, high = sorted((points[first], points[second]))
            if high - low >= LEAST_DIFFERENCE and (low == 1) == moves_an_ace:
                on_show = _twenty_ones(swapped(points, (first, second)))
                if sum(map(taken.isdisjoint, on_show)) >= level.decoys:
                    yield first, second


def _twenty_ones(points: Points) -> set[range]:
    """Returns the places of every hand of 21 in the row."""
    starts = range(len(points))
    return {range(at, end) for at in starts for end, score in endings(points, at) if score > 0}
