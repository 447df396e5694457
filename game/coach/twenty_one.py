"""Twenty-One's odds count a win as +1, a loss as -1, and standing as 0."""

from collections.abc import Sequence
from functools import cache

from game.rules.actions import Aces
from game.rules.card import TARGET, Card, Rank, Suit
from game.rules.house import total_of, twenty_one_outcome
from game.rules.shoe import CardsByValue

SOFT = 32  # This is added to a total while an ace counts 11, so that a hand is one small number.


def _encode(hand: Card) -> int:
    return hand.points() + (SOFT if hand.soft else 0)


@cache
def _after(total: int, aces: Aces) -> tuple[int, ...]:
    """Returns the encoded total after one more card, for each value from ace to ten."""
    hand = Card(Suit.COMPOSITE, Rank.ACE if total >= SOFT else Rank.COMPOSITE, total % SOFT)
    return tuple(_encode(total_of([hand, Card(rank)], aces)) for rank in range(1, 11))


class Draws:
    """Works out what drawing is worth to a hand that is dealt from each of `passes` in turn."""

    def __init__(self, hand: Sequence[Card], aces: Aces, passes: Sequence[CardsByValue]) -> None:
        self._aces, self._passes = aces, passes
        self._known: dict[tuple[int, CardsByValue, int], float] = {}
        self._total = _encode(total_of(hand, aces))
        self.score = self._total % SOFT

    def next_card(self) -> tuple[int, int, int]:
        """Returns how many unseen cards would make 21, would stay below it, and would bust."""
        scores = [total % SOFT for total in _after(self._total, self._aces)]
        unseen = list(zip(scores, self._passes[0], strict=True))
        make = sum(n for score, n in unseen if score == TARGET)
        bust = sum(n for score, n in unseen if score > TARGET)
        return make, sum(self._passes[0]) - make - bust, bust

    def draw(self) -> float:
        """Returns the worth of taking one more card and playing at best after it."""
        return self._draw(self._total, self._passes[0], 0)

    def best(self) -> float:
        return self._best(self._total, self._passes[0], 0)

    def _best(self, total: int, unseen: CardsByValue, turn: int) -> float:
        if total % SOFT >= TARGET:
            return twenty_one_outcome(total % SOFT).value
        key = (total, unseen, turn)
        if key not in self._known:
            self._known[key] = max(0.0, self._draw(total, unseen, turn))
        return self._known[key]

    def _draw(self, total: int, unseen: CardsByValue, turn: int) -> float:
        if not any(unseen):
            turn = min(turn + 1, len(self._passes) - 1)
            unseen = self._passes[turn]
        worth = 0.0
        for kind, (n, then) in enumerate(zip(unseen, _after(total, self._aces), strict=True)):
            if n:
                worth += n * self._best(then, (*unseen[:kind], n - 1, *unseen[kind + 1 :]), turn)
        return worth / sum(unseen)
