"""The exact worth of each move at the Casino table.

The search works with a hand's *share*: P(win) + P(push) / 2, jointly with "the dealer has no
blackjack". Dividing by the chance of no blackjack once, at the end, accounts for the peek,
including what it tells about the player's own draws.
"""

from collections.abc import Callable, Sequence

from game.coach.odds.dealer import ONE_CARD, Dealer, held
from game.coach.odds.totals import SOFT, after, encode
from game.rules.card import TARGET, Card, add_up
from game.rules.house import DEALER_STANDS_ON as STANDS_ON
from game.rules.house import Action, Rules, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import Counts

HIGH_FIRST = range(9, -1, -1)
Check = Callable[[], None]


def unchecked() -> None:
    pass


def could_run_out(hand: Sequence[Card], up: Card, unseen: Counts, also: int = 0) -> bool:
    """Whether this hand, the dealer and `also` points more could use up every unseen card."""
    mine = TARGET - add_up(hand).points(ace_high=False)
    # The dealer still draws on 16. A hole card, up to a ten, is taken even if the player busts.
    dealers = max(STANDS_ON - 1 - up.points(ace_high=False), 9)
    return sum(n * points for points, n in enumerate(unseen, 1)) <= mine + dealers + also


def solve(position: CasinoPosition, check: Check = unchecked) -> dict[Action, float]:
    """Each legal move's expected gain in bets."""
    hand, left = position.hand, sum(position.unseen)
    search, total = (
        _Search(position.up, position.unseen, position.rules, check),
        encode(add_up(hand)),
    )
    no_blackjack = search.no_blackjack(0, left)
    if not no_blackjack:
        raise ValueError("with these unseen cards the dealer must have blackjack")
    gains = {
        Action.STAND: lambda: 2 * search.stand(total, 0, left) - no_blackjack,
        Action.HIT: lambda: 2 * search.hit(total, 0, left) - no_blackjack,
        Action.DOUBLE: lambda: search.double_gain(total, 0, left),
        Action.SPLIT: lambda: 2 * search.split_gain(hand[0], left),
        Action.SURRENDER: lambda: -no_blackjack / 2,
    }
    return {action: gains[action]() / no_blackjack for action in gains if action in position.legal}


class _Search:
    """Shares of the hands that can follow, once `drawn` is gone and `left` cards are unseen."""

    def __init__(self, up: Card, unseen: Counts, rules: Rules, check: Check) -> None:
        self._dealer = Dealer(encode(up), unseen, rules.hits_soft_17)
        self._unseen, self._rules, self._check = unseen, rules, check
        self._blackjack_kind = {11: 9, 10: 0}.get(up.points())
        self._stands: dict[tuple[int, int], float] = {}
        self._bests: dict[tuple[int, int], float] = {}

    def no_blackjack(self, drawn: int, left: int) -> float:
        kind = self._blackjack_kind
        return 1.0 if kind is None else 1 - (self._unseen[kind] - held(drawn, kind)) / left

    def stand(self, total: int, drawn: int, left: int) -> float:
        score = max(total % SOFT, STANDS_ON - 1)  # below 17, all totals fare alike
        key = (score, drawn)
        if key not in self._stands:
            self._check()
            beaten = self._dealer.beats(score, drawn, left)
            self._stands[key] = self.no_blackjack(drawn, left) - beaten
        return self._stands[key]

    def hit(self, total: int, drawn: int, left: int, to_beat: float = -1.0) -> float:
        """Stops early, with a share of at most `to_beat`, once it cannot come to more."""
        draws = self._draws(total, drawn, left)
        share = sum([chance for chance, _, _ in draws])  # as if each safe card won
        for chance, then, more in draws:
            if share <= to_beat:
                break
            share -= chance * (1 - self.best(then, more, left - 1))
        return share

    def best(self, total: int, drawn: int, left: int) -> float:
        key = (total, drawn)
        if key not in self._bests:
            if total % SOFT == TARGET:
                share = self.stand(total, drawn, left)
            elif total <= 11 or SOFT <= total < SOFT + STANDS_ON:  # a card cannot hurt
                share = self.hit(total, drawn, left)
            else:
                share = self.stand(total, drawn, left)
                share = max(share, self.hit(total, drawn, left, share))
            self._bests[key] = share
        return self._bests[key]

    def double_gain(self, total: int, drawn: int, left: int) -> float:
        draws = self._draws(total, drawn, left)
        share = sum(chance * self.stand(then, more, left - 1) for chance, then, more in draws)
        return 2 * (2 * share - self.no_blackjack(drawn, left))

    def split_gain(self, card: Card, left: int) -> float:
        """The gain of one of the two hands."""
        gain = 0.0
        for chance, total, drawn in self._draws(encode(card), 0, left):
            second = Card(ONE_CARD.index(drawn) + 1)
            legal = legal_moves(self._rules, [card, second], hands=2)
            play = self.best if Action.HIT in legal else self.stand
            best = 2 * play(total, drawn, left - 1) - self.no_blackjack(drawn, left - 1)
            if Action.DOUBLE in legal:
                best = max(best, self.double_gain(total, drawn, left - 1))
            gain += chance * best
        return gain

    def _draws(self, total: int, drawn: int, left: int) -> list[tuple[float, int, int]]:
        """The chance, new total and new `drawn` of each card that does not bust.

        High cards come first: they end the hand soonest, so they tighten a bound cheaply.
        """
        totals = after(total)
        return [
            (n / left, totals[kind], drawn + ONE_CARD[kind])
            for kind in HIGH_FIRST
            if totals[kind] % SOFT <= TARGET and (n := self._unseen[kind] - held(drawn, kind))
        ]
