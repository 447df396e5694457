"""Each Casino move's gain in bets, under a table's rules.

Gains are joint with "no dealer blackjack" where the dealer peeks. Where there is no hole card, they
include all that a blackjack takes.

A split hand is played in one fixed way: the best with both cards of the pair out. Then the cards
that other hands hit do not change its value, and only their second cards matter. This is the
strategy that Eric Farmer's analyser calls CDP1.
"""

from collections.abc import Iterable
from functools import cache

from game.coach.odds.dealer import ONE_CARD, held
from game.coach.odds.search import Check, Search, unchecked
from game.coach.odds.totals import encode
from game.rules.card import TARGET, Card, add_up
from game.rules.house import DEALER_STANDS_ON, Action, Rules, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import kind

HIGHEST_BUST = 30
LOST = -9.0  # below any gain


def could_run_out(position: CasinoPosition) -> bool:
    """Whether this hand, any that it splits into, and the dealer could use up every unseen card."""
    hand, others = position.hand, 0
    if Action.SPLIT in position.legal:
        hand, more = hand[:1], position.rules.split_hands - position.hands + position.waiting
        others = more * HIGHEST_BUST - hand[0].points(ace_high=False)
    mine = TARGET - add_up(hand).points(ace_high=False)
    # The dealer still draws on 16. A second card, up to a ten, is taken even if the player busts.
    dealers = max(DEALER_STANDS_ON - 1 - position.up.points(ace_high=False), 9)
    return sum(n * points for points, n in enumerate(position.unseen, 1)) <= mine + dealers + others


def solve(position: CasinoPosition, check: Check = unchecked) -> dict[Action, float]:
    """Given what the peek has shown. Raises ValueError if it could not have shown that."""
    search = Search(position.up, position.unseen, position.rules.hits_soft_17, check)
    moves = Moves(search, position.rules, 0, sum(position.unseen))
    if not moves.peek_passes:
        raise ValueError("with these unseen cards the dealer must have blackjack")
    return {action: gain / moves.peek_passes for action, gain in moves.gains(position).items()}


class Moves:
    """From the point in a search where `drawn` is gone and `left` cards are unseen."""

    def __init__(self, search: Search, rules: Rules, drawn: int, left: int) -> None:
        self.search, self.rules, self.drawn, self.left = search, rules, drawn, left
        self.peek_passes = search.no_blackjack(drawn, left) if rules.hole_card else 1.0

    def gains(self, position: CasinoPosition, only_the_best: bool = False) -> dict[Action, float]:
        """With `only_the_best`, the others may be overstated, though never above it."""
        search, at = self.search, (encode(add_up(position.hand)), self.drawn, self.left)
        gains: dict[Action, float] = {}
        for action in (a for a in Action if a in position.legal):
            to_beat = max(gains.values(), default=LOST) if only_the_best else LOST
            match action:
                case Action.STAND:
                    gains[action] = 2 * search.stand(*at) - self.peek_passes
                case Action.HIT:
                    gains[action] = (
                        2 * search.hit(*at, (to_beat + self.peek_passes) / 2) - self.peek_passes
                    )
                case Action.DOUBLE:
                    share = search.double(*at, (to_beat / 2 + self.peek_passes) / 2)
                    gains[action] = 2 * (2 * share - self.peek_passes)
                case Action.SPLIT:
                    most = (
                        _SplitCeiling(self, position.hand[0]).gain(position) if only_the_best else 0
                    )
                    gains[action] = (
                        most if most <= to_beat else _Split(self, position.hand[0]).gain(position)
                    )
                case Action.SURRENDER:
                    gains[action] = -self.peek_passes / 2
        return gains

    def without(self, cards: int, count: int) -> "Moves":
        return Moves(self.search, self.rules, self.drawn + cards, self.left - count)


class _Split:
    """Below, `pairs` more cards of the pair's kind are out, and `others` of any other kind."""

    def __init__(self, moves: Moves, card: Card) -> None:
        self._card, self._pair = card, ONE_CARD[kind(card)]
        self._moves = Moves(moves.search.of_split(self._pair), moves.rules, moves.drawn, moves.left)
        self._pairs_left = moves.search.unseen[kind(card)] - held(moves.drawn, kind(card))
        # Not functools.cache on the methods: its cycle would keep the whole search in memory.
        self._hands: dict[tuple[int, int, bool, bool], float] = {}
        self._doubling: dict[tuple[int, int], bool] = {}

    def gain(self, position: CasinoPosition) -> float:
        """Of splitting, less what it takes from hands that are waiting to split again."""
        waiting, hands, spare = position.waiting, position.hands, position.spare
        return self._best(waiting + 2, hands + 1, spare - 1) - self._best(waiting, hands, spare)

    def _best(self, waiting: int, hands: int, spare: int) -> float:
        """Of never splitting again and always doing so, within `spare` more bets."""
        if not waiting:
            return 0.0
        rules, pair = self._moves.rules, [self._card] * 2
        room = (
            min(rules.split_hands - hands, spare)
            if Action.SPLIT in legal_moves(rules, pair, hands)
            else 0
        )
        once = self._one_double() if (waiting, spare) == (2, 1) else self._walk(waiting, 0, spare)
        limits = [room] if spare >= waiting + 2 * room else range(1, room + 1)
        return max([once, *(self._walk(waiting, more, spare - more) for more in limits if more)])

    def _walk(
        self, waiting: int, room: int, doubles: int, pairs: int = 0, others: int = 0
    ) -> float:
        """Through each pattern of second cards. A double is kept for the first `doubles` hands."""
        if waiting and room:
            chance, gain = self._chance(pairs, others), 0.0
            if chance:
                gain += chance * self._walk(waiting + 1, room - 1, doubles, pairs + 1, others)
            if chance < 1:
                gain += (1 - chance) * self._walk(waiting - 1, room, doubles, pairs, others + 1)
            return gain
        unpaired = [self._unpaired(pairs, others - 1, n < doubles) for n in range(others)]
        return sum(
            unpaired
            + [self._hand(pairs, others, False, others + n < doubles) for n in range(waiting)]
        )

    def _chance(self, pairs: int, others: int) -> float:
        return (self._pairs_left - pairs) / (self._moves.left - pairs - others)

    def _unpaired(self, pairs: int, others: int, may_double: bool) -> float:
        """A hand whose own second card is known not to pair."""
        chance = self._chance(pairs, others)
        paired = chance and self._hand(pairs, others, True, may_double)
        return (self._hand(pairs, others, False, may_double) - chance * paired) / (1 - chance)

    def _hand(self, pairs: int, others: int, paired: bool, may_double: bool) -> float:
        if (key := (pairs, others, paired, may_double)) not in self._hands:
            self._hands[key] = self._one_hand(*key)
        return self._hands[key]

    def _one_hand(self, pairs: int, others: int, paired: bool, may_double: bool) -> float:
        if others:  # taking out an unknown card changes nothing, and it is one or the other
            chance = self._chance(pairs + paired, others - 1)
            if_pair = chance and self._hand(pairs + 1, others - 1, paired, may_double)
            return (self._hand(pairs, others - 1, paired, may_double) - chance * if_pair) / (
                1 - chance
            )
        gone = pairs * self._pair
        seconds = self._seconds(gone, pairs)
        if paired:
            seconds = [(1.0, total, card) for _, total, card in seconds if card == self._pair]
        return sum(
            chance * self._play(total, card, gone, pairs, may_double)
            for chance, total, card in seconds
        )

    def _one_double(self) -> float:
        """Two hands, and one double for whichever first wants it."""
        gain = 2 * self._hand(0, 0, False, True)
        for first, _, gone in self._wanting(self._seconds(0, 0)):
            for second, total, card in self._wanting(self._seconds(gone, 1)):
                forgone = self._play(total, card, gone, 1, True) - self._play(
                    total, card, gone, 1, False
                )
                gain -= first * second * forgone
        return gain

    def _wanting(self, seconds: Iterable[tuple[float, int, int]]) -> list[tuple[float, int, int]]:
        return [second for second in seconds if self._doubles(*second[1:])]

    def _seconds(self, gone: int, count: int) -> list[tuple[float, int, int]]:
        moves = self._moves
        return moves.search.draws(encode(self._card), moves.drawn + gone, moves.left - count)

    def _legal(self, card: int) -> frozenset[Action]:
        return _legal_after_split(self._moves.rules, kind(self._card), ONE_CARD.index(card))

    def _doubles(self, total: int, card: int) -> bool:
        if (total, card) not in self._doubling:
            self._doubling[total, card] = self._would_double(total, card)
        return self._doubling[total, card]

    def _would_double(self, total: int, card: int) -> bool:
        legal, moves = self._legal(card), self._moves.without(card, 1)
        if Action.HIT not in legal:
            return False
        at = (total, moves.drawn, moves.left)
        to_beat = (2 * moves.search.best(*at) + moves.peek_passes) / 4
        return Action.DOUBLE in legal and moves.search.double(*at, to_beat) > to_beat

    def _play(self, total: int, card: int, gone: int, count: int, may_double: bool) -> float:
        moves, search = self._moves.without(card + gone, 1 + count), self._moves.search
        if self._doubles(total, card) and may_double:
            return 2 * (2 * search.double(total, moves.drawn, moves.left) - moves.peek_passes)
        if Action.HIT not in self._legal(card):
            return 2 * search.stand(total, moves.drawn, moves.left) - moves.peek_passes
        return 2 * search.follow(total, moves.drawn - gone, moves.left, gone) - moves.peek_passes


class _SplitCeiling(_Split):
    """The same patterns of second cards, with each hand at the most that it could be worth."""

    def _play(self, total: int, card: int, gone: int, count: int, may_double: bool) -> float:
        moves, legal = self._moves, self._legal(card)
        ceilings, left = moves.search.ceilings, moves.left - 1 - 2 * (moves.rules.split_hands - 2)
        peek_passes = moves.without(card + gone, 1 + count).peek_passes
        share = ceilings.best(total, left)
        if Action.DOUBLE in legal:
            # Which is the larger must not hang on the cards gone, so a peek is given its least.
            least = moves.peek_passes - (moves.left - left) / left
            share += max(0.0, 2 * ceilings.double(total, left) - share - least / 2)
        return 2 * share - peek_passes


@cache
def _legal_after_split(rules: Rules, first: int, second: int) -> frozenset[Action]:
    return legal_moves(rules, [Card(first + 1), Card(second + 1)], hands=2)
