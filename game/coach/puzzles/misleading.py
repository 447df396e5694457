"""The rows of a run are made to mislead, so that the first idea is seldom the right one.

As in `maker`, a name gives the same row on every system.
"""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from game.coach.puzzles.maker import easiness, is_neat, only_mends, shuffles
from game.coach.puzzles.par import Points, best_from, endings, points_of, solution
from game.rules.card import STANDARD, Card
from game.rules.puzzle import Swap, rarity, swapped

CUT_EASES = (0.08, 0.2)  # The `easiness` of a row with no swap lies between these.
CARDS_A_WIN = 5  # A row with a swap has more than one win for every this many cards.


class Level(NamedTuple):
    """A level says how hard a row with a swap must be.

    A decoy is a 21 that the row shows as dealt, and that is no part of its solution.
    """

    cards: int
    decoys: int  # The row has at least this many decoys.
    # The two cards to swap differ by at least this much, as hands close to 21 are tried first.
    difference: int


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


def swap_row(name: str, level: Level, may_be_rare: bool) -> tuple[Card, ...]:
    """Returns a neat deal spoilt by a swap, so that only undoing that swap restores its par.

    Its solution has no rare 21 unless `may_be_rare` is set.
    """
    return next(
        swapped(dealt, swap)
        for dealt in shuffles(STANDARD, Random(name), level.cards)
        if is_neat(points := points_of(dealt), level.cards // CARDS_A_WIN + 1)
        if (wins := [hand for hand, score in solution(points) if score > 0])
        if may_be_rare or not any(rarity(dealt[win.start : win.stop]) for win in wins)
        for swap in _hiding_swaps(points, wins, level)
        if best_from(swapped(points, swap))[0] < len(wins) and only_mends(swap, points)
    )


def _hiding_swaps(points: Points, wins: list[range], level: Level) -> Iterator[Swap]:
    """Yields the swaps that break two of the wins, and leave a decoy across each of the two."""
    for broken in combinations(wins, 2):
        for first, second in product(*broken):
            if abs(points[first] - points[second]) >= level.difference:
                decoys = _twenty_ones(swapped(points, (first, second))).difference(wins)
                covered = {place for decoy in decoys for place in decoy}
                if len(decoys) >= level.decoys and all(map(covered.intersection, broken)):
                    yield first, second


def _twenty_ones(points: Points) -> set[range]:
    """Returns the places of every hand of 21 in the row."""
    starts = range(len(points))
    return {range(at, end) for at in starts for end, score in endings(points, at) if score > 0}
