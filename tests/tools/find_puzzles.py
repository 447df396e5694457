"""Prints candidates for the ladder: `python -m tests.tools.find_puzzles SIZE PAR [GAIN]`.

With a GAIN they are swap puzzles, in which just one swap adds that much. Choose by playing.
"""

import sys
from itertools import islice
from random import Random

from game import par
from game.coach.puzzles.maker import easiness
from game.coach.puzzles.par import best_swaps, points_of, solution
from game.rules.card import STANDARD
from game.rules.codes import spell
from game.rules.puzzle import swapped
from tests.support.planner import planned


def candidates(size, wanted, gain=0):
    rng = Random(f"{size} {wanted} {gain}")
    while True:
        cards = rng.sample(STANDARD, size)
        if par(cards) == wanted - gain:
            best, swaps = best_swaps(points_of(cards)) if gain else (wanted, [None])
            if best == wanted and len(swaps) == 1 and (gain or planned(cards, 1) < best):
                yield cards, swaps[0]


def show(cards, swap):
    order, marks = swapped(cards, swap), {1: "[{}]", 0: "({})", -1: "<{}>"}
    hands = [
        marks[score].format(spell(order[n] for n in hand)[::2])
        for hand, score in solution(points_of(order))
    ]
    chance = easiness(points_of(cards), swap is not None)
    return f"easiness {chance:.4f}  swap {swap}  {' '.join(hands)}  {spell(cards)}"


if __name__ == "__main__":
    for candidate in islice(candidates(*map(int, sys.argv[1:])), 5):
        print(show(*candidate))
