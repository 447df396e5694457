"""The exact worth of hitting, standing and doubling against one up card.

The search works with a hand's *share*: P(win) + P(push) / 2, jointly with "the dealer has no
blackjack". Dividing by the chance of no blackjack once, at the end, accounts for the peek,
including what it tells about the player's own draws.

A hand is its total, the set of cards `drawn` from the shoe, and how many are `left`. A move is not
followed up once its ceiling shows that it cannot be the best, which changes no value.
"""

from collections import defaultdict
from collections.abc import Callable
from copy import copy

from game.coach.odds.ceilings import Ceilings
from game.coach.odds.dealer import ONE_CARD, Dealer, held
from game.coach.odds.totals import SOFT, after, encode
from game.rules.card import TARGET, Card
from game.rules.house import DEALER_STANDS_ON
from game.rules.shoe import Counts

HIGH_FIRST = range(9, -1, -1)
Shares = dict[int, float]  # by `_key`
Check = Callable[[], None]


def unchecked() -> None:
    pass


def _key(total: int, drawn: int) -> int:
    """A search remembers thousands of hands, and a tuple for each would double its memory."""
    return drawn << 6 | total


class Search:
    def __init__(
        self, up: Card, unseen: Counts, hits_soft_17: bool, check: Check = unchecked
    ) -> None:
        self.unseen, self._check = unseen, check
        self._dealer = Dealer(encode(up), unseen, hits_soft_17)
        self.ceilings = Ceilings(encode(up), unseen, hits_soft_17)
        self._blackjack_kind = {11: 9, 10: 0}.get(up.points())
        self._forget()

    def _forget(self) -> None:
        """Every memo of hands belongs here: `of_split` shares all else."""
        self._stands: Shares = {}
        self._bests: Shares = {}
        self._hits: set[int] = set()  # those of the bests that take a card
        self._follows: dict[int, Shares] = defaultdict(dict)  # by what else is gone
        self._split: dict[int, Search] = {}  # the latest pair's

    def of_split(self, pair: int) -> "Search":
        """A pair's split hands come up nowhere else, so they are kept only until the next pair."""
        if pair not in self._split:
            self._split = {pair: copy(self)}
            self._split[pair]._forget()
        return self._split[pair]

    def no_blackjack(self, drawn: int, left: int) -> float:
        kind = self._blackjack_kind
        return 1.0 if kind is None else 1 - (self.unseen[kind] - held(drawn, kind)) / left

    def stand(self, total: int, drawn: int, left: int) -> float:
        if (key := _key(total, drawn)) not in self._stands:
            self._stands[key] = self._stand(total, drawn, left)
        return self._stands[key]

    def _stand(self, total: int, drawn: int, left: int) -> float:
        """For callers that remember their own answers."""
        self._check()
        score = max(total % SOFT, DEALER_STANDS_ON - 1)  # below 17, all totals fare alike
        return self.no_blackjack(drawn, left) - self._dealer.beats(score, drawn, left)

    def hit(self, total: int, drawn: int, left: int, to_beat: float = -1.0) -> float:
        """Stops early, with a share of at most `to_beat`, once it cannot come to more."""
        return self._one_more(self.best, self.ceilings.best, total, drawn, left, to_beat)

    def double(self, total: int, drawn: int, left: int, to_beat: float = -1.0) -> float:
        return self._one_more(self.stand, self.ceilings.stand, total, drawn, left, to_beat)

    def best(self, total: int, drawn: int, left: int) -> float:
        """Of hitting and standing."""
        if (key := _key(total, drawn)) not in self._bests:
            self._bests[key], hits = self._choose(total, drawn, left)
            if hits:
                self._hits.add(key)
        return self._bests[key]

    def follow(self, total: int, drawn: int, left: int, also_gone: int) -> float:
        """The share of the play that is best without `also_gone`, when those cards are gone too."""
        if not also_gone:
            return self.best(total, drawn, left)
        key, known = _key(total, drawn), self._follows[also_gone]
        if key not in known:
            assert key in self._bests  # the play to follow has been worked out
            if key in self._hits:
                draws = self.draws(total, drawn + also_gone, left)
                known[key] = sum(
                    [
                        chance * self.follow(then, drawn + card, left - 1, also_gone)
                        for chance, then, card in draws
                    ]
                )
            else:
                known[key] = self._stand(total, drawn + also_gone, left)
        return known[key]

    def draws(self, total: int, drawn: int, left: int) -> list[tuple[float, int, int]]:
        """The chance, the new total and the card, for each kind that does not bust.

        High cards come first: they end the hand soonest, so they tighten a bound cheaply.
        """
        totals = after(total)
        return [
            (n / left, totals[kind], ONE_CARD[kind])
            for kind in HIGH_FIRST
            if totals[kind] % SOFT <= TARGET and (n := self.unseen[kind] - held(drawn, kind))
        ]

    def _choose(self, total: int, drawn: int, left: int) -> tuple[float, bool]:
        """The share of the better of hitting and standing, and whether that is the hit."""
        if total % SOFT == TARGET:
            return self._stand(total, drawn, left), False
        if total <= 11 or SOFT <= total < SOFT + DEALER_STANDS_ON:  # a card cannot hurt
            return self.hit(total, drawn, left), True
        ceiling = self.ceilings.stand(total, left)
        if (share := self.hit(total, drawn, left, ceiling)) > ceiling:
            return share, True
        standing = self._stand(total, drawn, left)
        share = self.hit(total, drawn, left, standing) if share > standing else share
        return max(standing, share), share > standing

    def _one_more(
        self,
        play: Callable[[int, int, int], float],
        ceiling: Callable[[int, int], float],
        total: int,
        drawn: int,
        left: int,
        to_beat: float,
    ) -> float:
        draws = [(*draw, ceiling(draw[1], left - 1)) for draw in self.draws(total, drawn, left)]
        share = sum([chance * most for chance, _, _, most in draws])
        for chance, then, card, most in draws:
            if share <= to_beat:
                break
            share -= chance * (most - play(then, drawn + card, left - 1))
        return share
