"""Twenty-One's odds. A win is +1, a loss is -1, and standing is 0."""

from collections.abc import Sequence
from enum import Enum

from game.rules.card import TARGET, Card, add_up, score_hand
from game.rules.odds.totals import SOFT, after, encode
from game.rules.shoe import Counts


class Aces(Enum):
    HIGH = "high"
    LOW = "low"
    AUTOMATIC = "automatic"


class Draws:
    """What drawing does for a hand that is dealt from each of `passes` in turn."""

    def __init__(self, hand: Sequence[Card], aces: Aces, passes: Sequence[Counts]) -> None:
        self._aces, self._passes = aces, passes
        self._known: dict[tuple[int, Counts, int], float] = {}
        automatic = aces is Aces.AUTOMATIC
        self._total = encode(add_up(hand)) if automatic else score_hand(hand, aces is Aces.HIGH)
        self.score = self._total % SOFT

    def next_card(self) -> tuple[int, int, int]:
        """How many of the unseen cards make 21, do neither, and bust."""
        scores = [total % SOFT for total in self._after(self._total)]
        unseen = list(zip(scores, self._passes[0], strict=True))
        make = sum(n for score, n in unseen if score == TARGET)
        bust = sum(n for score, n in unseen if score > TARGET)
        return make, sum(self._passes[0]) - make - bust, bust

    def draw(self) -> float:
        """The worth of one more card, and the best play after it."""
        return self._draw(self._total, self._passes[0], 0)

    def best(self) -> float:
        return self._best(self._total, self._passes[0], 0)

    def _after(self, total: int) -> Sequence[int]:
        if self._aces is Aces.AUTOMATIC:
            return after(total)
        return (total + (11 if self._aces is Aces.HIGH else 1), *range(total + 2, total + 11))

    def _best(self, total: int, unseen: Counts, turn: int) -> float:
        if total % SOFT >= TARGET:
            return 1.0 if total % SOFT == TARGET else -1.0
        key = (total, unseen, turn)
        if key not in self._known:
            self._known[key] = max(0.0, self._draw(total, unseen, turn))
        return self._known[key]

    def _draw(self, total: int, unseen: Counts, turn: int) -> float:
        if not any(unseen):
            turn = min(turn + 1, len(self._passes) - 1)
            unseen = self._passes[turn]
        worth = 0.0
        for kind, (n, then) in enumerate(zip(unseen, self._after(total), strict=True)):
            if n:
                worth += n * self._best(then, (*unseen[:kind], n - 1, *unseen[kind + 1 :]), turn)
        return worth / sum(unseen)
