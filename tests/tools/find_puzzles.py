"""Prints candidates for the ladder: `python -m tests.tools.find_puzzles SIZE HANDS IDEA [COUNT]`.

Each beats a player who plans HANDS ahead, and its best line shows the IDEA. Of many such deals,
those with the most wins for their size are kept. Choose among them by playing.
"""

import sys
from random import Random

from game import Card, par
from game.coach.par import planned, solved
from game.rules.codes import spell
from game.rules.house import Outcome

DECK = [Card(suit, rank) for suit in range(1, 5) for rank in range(1, 14)]


def passes_up_a_win(cards, hand):
    ahead = cards[hand.places.start :]
    sums = {sum(c.points(high) for c in ahead[:n]) for high in (0, 1) for n in range(2, 12)}
    return hand.verdict.outcome is Outcome.DRAW and 21 in sums


IDEAS = {
    "clear": lambda cards, hand: hand.verdict.outcome is Outcome.DRAW and len(hand.places) > 2,
    "pass": passes_up_a_win,
    "long": lambda cards, hand: hand.verdict.outcome is Outcome.WIN and len(hand.places) > 5,
    "aces": lambda cards, hand: (
        hand.verdict.outcome is Outcome.WIN and sum(cards[n].soft for n in hand.places) > 1
    ),
}


def candidates(size, hands, idea, wanted=12, tries=60_000):
    rng, found = Random(f"{size} {hands} {idea}"), []
    for _ in range(tries):
        cards = rng.sample(DECK, size)
        best = par(cards)
        rivals = ((ahead, longest) for ahead in range(1, hands + 1) for longest in (False, True))
        if best > 0 and all(planned(cards, *rival) < best for rival in rivals):
            line = solved(cards).finished
            if any(IDEAS[idea](cards, hand) for hand in line):
                found.append((best, cards, line))
        if len(found) == wanted:
            break
    return sorted(found, key=lambda candidate: -candidate[0])


def show(best, cards, line):
    marks = {Outcome.WIN: "[{}]", Outcome.DRAW: "({})", Outcome.LOSS: "<{}>"}
    hands = [marks[h.verdict.outcome].format(spell(cards[n] for n in h.places)[::2]) for h in line]
    return f"par {best}  {' '.join(hands)}  {spell(cards)}"


if __name__ == "__main__":
    size, hands, idea, count = (*sys.argv[1:], "5")[:4]
    for candidate in candidates(int(size), int(hands), idea)[: int(count)]:
        print(show(*candidate))
