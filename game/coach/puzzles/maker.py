"""These functions find deals that are worth solving, and measure how hard a puzzle is.

A name must give the same deal on every system. So they use only `random()`, which is all of Random
that Python keeps unchanged, and `fsum`, which rounds the same everywhere.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import fsum
from random import Random
from typing import TypeVar

from game.coach.puzzles.par import (
    Points,
    best_from,
    best_swaps,
    endings,
    par,
    points_of,
    solution,
    swap_pars,
)
from game.rules.card import Card
from game.rules.puzzle import Swap, swapped

T = TypeVar("T")
TRIES = 300  # So many shuffles are tried for a deal that needs thought. Some decks have none.
LEAST_PAR = 3  # A daily puzzle has at least this par.
MOST_IDLE = 3  # A neat deal has at most this many cards after its last win.
LEAST_GAIN = 2  # The swap in a swap puzzle must add at least this much to par.
SWAPS_TRIED = 12  # So many swaps are tried on one deal to hide its solution.


def shuffles(cards: Sequence[T], rng: Random, size: int) -> Iterator[tuple[T, ...]]:
    """Yields `size` of the cards in a random order, again and again."""
    order = list(cards)
    while True:
        for at in range(size):
            pick = at + int(rng.random() * (len(order) - at))
            order[at], order[pick] = order[pick], order[at]
        yield tuple(order[:size])


def deal(cards: Sequence[Card], name: str, size: int) -> tuple[Card, ...]:
    """Returns up to `size` cards on which planning one hand at a time misses par.

    The shuffles are seeded by `name`. If none of TRIES shuffles fits, it returns the last of them.
    """
    for dealt in islice(shuffles(cards, Random(name), min(size, len(cards))), TRIES):
        if max(_greedy(points_of(dealt), longest) for longest in (False, True)) < par(dealt):
            break
    return dealt


def _greedy(points: Points, longest: bool) -> int:
    """Returns the score of a player who always takes the best next hand, and looks no further.

    Of hands that score the same, they take the longest if `longest` is set, or else the shortest.
    """
    start = total = 0
    while len(points) - start >= 2:
        start, score = max(sorted(endings(points, start), reverse=longest), key=lambda way: way[1])
        total += score
    return total


def easiness(points: Points, swap: bool = False) -> float:
    """Returns the chance that a careless player reaches par.

    Half the time they take a win that is in reach. Otherwise they stop anywhere short of a bust.
    With `swap`, they first swap two cards at random.
    """
    if swap:
        choices = 1 + sum(first != second for first, second in combinations(points, 2))
        return fsum(easiness(swapped(points, best)) for best in best_swaps(points)[1]) / choices
    best, chance = best_from(points), [1.0] * (len(points) + 1)
    for start in range(len(points) - 2, -1, -1):
        ways = [way for way in endings(points, start) if way[1] >= 0]
        on_course = {
            end: chance[end] if score + best[end] == best[start] else 0.0 for end, score in ways
        }
        wins = [on_course[end] for end, score in ways if score]
        at_random = fsum(on_course.values()) / len(ways)
        chance[start] = (wins[0] + at_random) / 2 if wins else at_random
    return chance[0]


def is_neat(points: Points, least_par: int = LEAST_PAR) -> bool:
    """Tells whether a deal is neat.

    A neat deal has a par of at least `least_par`, only one set of wins that reaches par, and at
    most MOST_IDLE cards after the last win.
    """
    best = best_from(points)
    if best[0] < least_par:
        return False
    # Each place has the sets of winning hands that reach par from there. Only two are kept, as two
    # are enough to rule the deal out.
    sets: list[set[tuple[range, ...]]] = [{()}] * (len(points) + 1)
    for start in range(len(points) - 2, -1, -1):
        ways = {
            (range(start, end), *rest) if score > 0 else rest
            for end, score in endings(points, start)
            if score + best[end] == best[start]
            for rest in sets[end]
        }
        sets[start] = set(islice(ways, 2))
    wins, *others = sets[0]
    return not others and len(points) - wins[-1].stop <= MOST_IDLE


def neat_deal(
    cards: Sequence[Card], name: str, size: int, eases: tuple[float, float]
) -> tuple[Card, ...]:
    """Returns a deal that passes `is_neat` and whose easiness lies between the two `eases`.

    The shuffles are seeded by `name`, and go on until one fits.
    """
    return next(
        dealt
        for dealt in shuffles(cards, Random(name), size)
        if is_neat(points := points_of(dealt)) and eases[0] < easiness(points) <= eases[1]
    )


def swap_deal(cards: Sequence[Card], name: str, size: int) -> tuple[Card, ...]:
    """Returns a neat deal spoilt by a swap, so that only undoing that swap restores its par."""
    rng = Random(name)
    return next(
        swapped(dealt, swap)
        for dealt in shuffles(cards, rng, size)
        if is_neat(points := points_of(dealt))
        for swap in _spoilers(points, rng)
        if only_mends(swap, points)
    )


def only_mends(swap: Swap, neat: Points) -> bool:
    """Tells whether, once `swap` has been made in a neat deal, no other swap restores its par."""
    best = best_from(neat)[0]
    return all(par_ < best for other, par_ in swap_pars(swapped(neat, swap)) if other != swap)


def _spoilers(points: Points, rng: Random) -> Iterator[Swap]:
    wins = [place for hand, score in solution(points) if score > 0 for place in hand]
    best = best_from(points)[0]
    for _ in range(SWAPS_TRIED):
        first, second = sorted(wins[int(rng.random() * len(wins))] for _ in range(2))
        if best_from(swapped(points, (first, second)))[0] <= best - LEAST_GAIN:
            yield first, second
