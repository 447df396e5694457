"""The most that a total's share can be, whichever cards are gone.

Taking cards out never adds to the ways of drawing a given run. So counting those ways in the whole
shoe, and dividing by the runs that the smaller shoe has, can only overstate a chance.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from math import perm

from game.coach.odds.dealer import draws_on
from game.coach.odds.totals import SOFT, after
from game.rules.card import TARGET
from game.rules.house import DEALER_STANDS_ON
from game.rules.shoe import Counts


class Ceilings:
    def __init__(self, up: int, unseen: Counts, hits_soft_17: bool) -> None:
        self._unseen = unseen
        self._stands: dict[tuple[int, int], float] = {}
        self._bests: dict[tuple[int, int], float] = {}
        self._endings: list[Counter[int]] = []  # by size, the ways to each total; a bust is 0
        drawing = {up: 1}
        while drawing:
            before, drawing, ended = drawing, defaultdict(int), Counter[int]()
            for total, ways in before.items():
                for then, n in zip(after(total), unseen, strict=True):
                    if n and draws_on(then, hits_soft_17):
                        drawing[then] += ways * n
                    elif n and (self._endings or then % SOFT != TARGET):  # blackjack aside
                        ended[then % SOFT * (then % SOFT <= TARGET)] += ways * n
            self._endings.append(ended)

    def stand(self, total: int, left: int) -> float:
        if left < 2:
            return 1.0
        score = max(total % SOFT, DEALER_STANDS_ON - 1)
        if (score, left) not in self._stands:
            share = sum(
                ways / perm(left, size) / (1 + (ending == score))
                for size, ended in enumerate(self._endings[:left], 1)
                for ending, ways in ended.items()
                if ending <= score
            )
            self._stands[score, left] = min(1.0, share)
        return self._stands[score, left]

    def best(self, total: int, left: int) -> float:
        if (total, left) not in self._bests:
            hit = self._one_more(self.best, total, left) if total % SOFT < TARGET else 0.0
            self._bests[total, left] = max(hit, self.stand(total, left))
        return self._bests[total, left]

    def double(self, total: int, left: int) -> float:
        return self._one_more(self.stand, total, left)

    def _one_more(self, play: Callable[[int, int], float], total: int, left: int) -> float:
        if left < 2:
            return 1.0
        draws = zip(after(total), self._unseen, strict=True)
        ways = sum([n * play(then, left - 1) for then, n in draws if n and then % SOFT <= TARGET])
        return min(1.0, ways / left)
