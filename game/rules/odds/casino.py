"""The exact worth of each move at the Casino table.

The search works with a hand's *share*: P(win) + P(push) / 2, jointly with "the dealer has no
blackjack". Dividing by the chance of no blackjack once, at the end, accounts for the peek,
including what it tells about the player's own draws.
"""

from collections.abc import Iterable, Sequence

from game.rules.card import TARGET, Card, add_up
from game.rules.odds.dealer import ONE_CARD, STANDS_ON, Dealer, held
from game.rules.odds.totals import SOFT, after, encode
from game.rules.shoe import Counts, count

HIGH_FIRST = range(9, -1, -1)


def action_values(
    hand: Iterable[Card], up: Card, unseen: Iterable[Card], hits_soft_17: bool = False
) -> dict[str, float]:
    """Each legal first action's expected gain per initial bet, given no dealer blackjack.

    The hole card is among `unseen`. Raises ValueError where those could run out.
    """
    cards, counts = tuple(hand), count(unseen)
    if len(cards) < 2 or add_up(cards).points() > TARGET:
        raise ValueError("a hand has two cards or more, and is not bust")
    if len(cards) == 2 and add_up(cards).points() == TARGET:
        return {"stand": 1.5}
    actions = ["stand"] if add_up(cards).points() == TARGET else ["stand", "hit"]
    if len(cards) == 2:
        pair = cards[0].points() == cards[1].points()
        actions += ["double", "split", "surrender"] if pair else ["double", "surrender"]
    if could_run_out(cards[:1] if "split" in actions else cards, up, counts):
        raise ValueError("the unseen cards could run out within the round")
    return solve(cards, up, counts, hits_soft_17, actions)


def could_run_out(hand: Sequence[Card], up: Card, unseen: Counts, also: int = 0) -> bool:
    """Whether this hand, the dealer and `also` points more could use up every unseen card."""
    mine = TARGET - add_up(hand).points(ace_high=False)
    # The dealer still draws on 16. A hole card, up to a ten, is taken even if the player busts.
    dealers = max(STANDS_ON - 1 - up.points(ace_high=False), 9)
    return sum(n * points for points, n in enumerate(unseen, 1)) <= mine + dealers + also


def solve(
    hand: Sequence[Card], up: Card, unseen: Counts, hits_soft_17: bool, actions: Iterable[str]
) -> dict[str, float]:
    search, total, left = _Search(up, unseen, hits_soft_17), encode(add_up(hand)), sum(unseen)
    no_blackjack = search.no_blackjack(0, left)
    if not no_blackjack:
        raise ValueError("with these unseen cards the dealer must have blackjack")
    gains = {
        "stand": lambda: 2 * search.stand(total, 0, left) - no_blackjack,
        "hit": lambda: 2 * search.hit(total, 0, left) - no_blackjack,
        "double": lambda: search.double_gain(total, 0, left),
        "split": lambda: 2 * search.split_gain(hand[0], left),
        "surrender": lambda: -no_blackjack / 2,
    }
    return {action: gains[action]() / no_blackjack for action in actions}


class _Search:
    """Shares of the hands that can follow, once `drawn` is gone and `left` cards are unseen."""

    def __init__(self, up: Card, unseen: Counts, hits_soft_17: bool) -> None:
        self._dealer = Dealer(encode(up), unseen, hits_soft_17)
        self._unseen = unseen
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
            play = self.stand if card.soft else self.best
            best = 2 * play(total, drawn, left - 1) - self.no_blackjack(drawn, left - 1)
            if not card.soft and total % SOFT < TARGET:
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
