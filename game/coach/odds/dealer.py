"""The dealer's chances, for a shoe less whatever cards the player has drawn.

Each set of cards that takes the dealer to 17 to 21 is listed once, with its number of legal
orders. Its chance is  orders * product of perm(left, used) per kind / perm(all left, all used).

The player's hands number thousands, but they share few *low* parts (aces and twos) and few *high*
parts (the rest). So the product is split the same way, and each half is kept for the next hand that
has it. Dealer hands that differ only in their high cards are summed into one term, which leaves a
short dot product for each of the player's hands.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, repeat
from operator import itemgetter, mul

from game.coach.odds.totals import SOFT, after, decode
from game.rules.card import TARGET
from game.rules.house import DEALER_STANDS_ON, dealer_draws
from game.rules.shoe import Counts

# A set of cards is one integer, five bits a kind: no hand holds 32 cards.
BITS = 5
ONE_CARD = tuple(1 << BITS * kind for kind in range(10))
LOW_KINDS = 2
LOW_MASK = ONE_CARD[LOW_KINDS] - 1
# Kept at a time: a search seldom goes back further, and each takes 3 kB.
LOW_PARTS, HIGH_PARTS = 64, 192

Vector = Sequence[float]


@cache
def draws_on(total: int, hits_soft_17: bool) -> bool:
    return dealer_draws(decode(total), hits_soft_17)


def held(cards: int, kind: int) -> int:
    return cards >> BITS * kind & (1 << BITS) - 1


def _finishes(up: int, hits_soft_17: bool) -> Counter[tuple[int, int, int, int]]:
    """Orders for each (total, size, low part, high part) that stands, blackjack aside."""
    finished: Counter[tuple[int, int, int, int]] = Counter()
    drawing, size = Counter({(up, 0): 1}), 0
    while drawing:
        before, drawing, size = drawing, Counter(), size + 1
        for (total, cards), orders in before.items():
            for then, card in zip(after(total), ONE_CARD, strict=True):
                more = cards + card
                if draws_on(then, hits_soft_17):
                    drawing[then, more] += orders
                elif then % SOFT <= TARGET and (size, then % SOFT) != (1, TARGET):
                    finished[then % SOFT, size, more & LOW_MASK, more & ~LOW_MASK] += orders
    return finished


class _Half:
    """The low or the high parts of a list of dealer hands."""

    def __init__(self, parts: Sequence[int], kinds: range) -> None:
        distinct = {part: place for place, part in enumerate(set(parts))}
        self._spread = itemgetter(*[distinct[part] for part in parts])
        self._by_used = {k: itemgetter(*[held(part, k) for part in distinct]) for k in kinds}

    def ways(self, unseen: Counts, drawn: int) -> Vector:
        """For each part, the ways to pick it in order from what is left."""
        ways: Iterable[float] = repeat(1.0)
        for kind, by_used in self._by_used.items():
            ways = map(mul, ways, by_used(_perms(unseen[kind] - held(drawn, kind))))
        spread: Vector = self._spread(list(ways))
        return spread


@lru_cache(maxsize=256)
def _perms(n: int) -> Vector:
    """perm(n, 0), perm(n, 1) and so on, as far as a dealer can draw."""
    return list(accumulate(range(n, n - DEALER_STANDS_ON, -1), mul, initial=1.0))


class _Terms:
    """All that depends only on the up card and the soft-17 rule."""

    def __init__(self, up: int, hits_soft_17: bool) -> None:
        finished = _finishes(up, hits_soft_17)
        hands = sorted(finished, reverse=True)  # a strong hand fears only the first few
        terms = Counter(hand[:3] for hand in hands)
        ends = list(accumulate(terms.values()))
        self.orders = [float(finished[hand]) for hand in hands]
        self.high = _Half([high for _, _, _, high in hands], range(LOW_KINDS, 10))
        self.by_term = itemgetter(*map(slice, [0, *ends], ends))
        self.low = _Half([low for _, _, low in terms], range(LOW_KINDS))
        self.shapes = [(total, size) for total, size, _ in terms]

    def sum_high(self, unseen: Counts, drawn: int) -> Vector:
        ways = list(map(mul, self.high.ways(unseen, drawn), self.orders))
        return array("d", map(sum, self.by_term(ways)))

    def weights(self, score: int, left: int) -> Vector:
        """One way's chance in each term that beats `score`, and half of it in each that ties."""
        chances = [1 / ways if ways else 0.0 for ways in _perms(left)]
        shares = chances, [chance / 2 for chance in chances]
        return [shares[total == score][size] for total, size in self.shapes if total >= score]


_terms = lru_cache(maxsize=2)(_Terms)  # the up card at hand, under either rule


class Dealer:
    def __init__(self, up: int, unseen: Counts, hits_soft_17: bool) -> None:
        terms = _terms(up, hits_soft_17)
        self._weights = cache(terms.weights)
        self._low = lru_cache(LOW_PARTS)(partial(terms.low.ways, unseen))
        self._high = lru_cache(HIGH_PARTS)(partial(terms.sum_high, unseen))

    def beats(self, score: int, drawn: int, left: int) -> float:
        """The chance to beat `score` without a blackjack, plus half the chance to tie it."""
        lows = map(mul, self._weights(score, left), self._low(drawn & LOW_MASK))
        chance: float = sum(map(mul, lows, self._high(drawn & ~LOW_MASK)))
        return chance
