"""This module finds what splitting is worth, in bets, for some pairs against each up card.

A split hand is played in one fixed way: the best with both cards of the pair out. Then the cards
that other hands hit do not change its value, and only their second cards matter. This is the
strategy that Eric Farmer's analyser calls CDP1.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.coach.odds.hands import TIE, Against, Hands
from game.coach.odds.sets import ONE, Array, ratio, tree_from
from game.rules.actions import Action
from game.rules.card import Card
from game.rules.house import Rules, legal_moves
from game.rules.shoe import CardsByValue

NOTHING: CardsByValue = (0,) * 10


def at_stake(rules: Rules, no_blackjack: Array) -> Array:
    """Returns the chance that a bet is played for, which is usually that of no dealer's blackjack.

    It is 1 where the dealer does not peek and a blackjack takes every bet.
    """
    takes_all = not rules.hole_card and not rules.original_bets_only
    return np.ones_like(no_blackjack) if takes_all else no_blackjack


class Seconds(NamedTuple):
    """These arrays describe a split hand with each second card, as [pair, second card, up]."""

    chance: Array
    no_blackjack: Array
    stand: Array
    play: Array
    double: Array


class SplitHands:
    """Values the hands that grow from one card of each pair.

    Tables with the same rule for soft 17 can share them, whatever their other rules.
    """

    def __init__(
        self, against: Against, kinds: tuple[int, ...], like: "SplitHands | None" = None
    ) -> None:
        """Values the hands. Resplits are estimated from a similar shoe's, if `like` gives those."""
        self.against, self.kinds, self._pair = against, kinds, ONE[list(kinds)]
        self._like = like
        self._tree = tree_from(tuple(map(tuple, self._pair.tolist())))
        self._at_best = Hands(against, self._tree, self._pair)
        self._known = {(0, NOTHING): self._seconds(self._at_best)}

    def without(self, pairs: int = 0, others: CardsByValue = NOTHING) -> Seconds:
        """Returns the hands' figures with more cards gone, but played in the same way.

        Those cards are `pairs` more of the pair's kind, and `others`.
        """
        # Cards that are gone change the hands of both shoes by about as much.
        if self._like and pairs:
            parts = zip(
                self.without(), self._like.without(pairs), self._like.without(), strict=True
            )
            return Seconds(*(own + fewer - whole for own, fewer, whole in parts))
        if (pairs, others) not in self._known:
            gone = (1 + pairs) * self._pair + others
            hands = Hands(self.against, self._tree, gone, self._at_best)
            self._known[pairs, others] = self._seconds(hands)
        return self._known[pairs, others]

    def _seconds(self, hands: Hands) -> Seconds:
        roots = self._tree.roots
        rows = self._tree.next[roots]
        double = hands.double(rows.ravel()).reshape(*rows.shape, -1)
        shares = hands.no_blackjack[rows], hands.stand[rows], hands.play[rows], double
        return Seconds(hands.next_card(roots), *shares)


@cache
def _legal(rules: Rules, kinds: tuple[int, ...], action: Action) -> Array:
    """Returns whether a split hand may take the action, as [pair, second card, 1]."""
    hands = [[Card(first + 1), Card(second)] for first in kinds for second in range(1, 11)]
    legal = [action in legal_moves(rules, hand, Card(), hands=2) for hand in hands]
    return np.reshape(legal, (-1, 10, 1))


class Split:
    """Values splitting each pair under one table's rules. Arrays are [pair, up].

    In the methods, `pairs` more cards of the pair's kind are out, and `others` of any other kind.
    `waiting` is the number of split hands that still need a second card.
    """

    def __init__(self, hands: SplitHands, rules: Rules) -> None:
        self._hands, self._rules = hands, rules
        shoe, ups, _ = hands.against
        self._kinds = np.array(hands.kinds)
        self._pairs_left = shoe[self._kinds, None] - 2 - (self._kinds[:, None] == ups)
        self._cards_left = shoe.sum() - 3
        plain, doubled = self._gains(hands.without())
        self._doubles = _legal(rules, hands.kinds, Action.DOUBLE) & (doubled > plain + TIE)
        self._known: dict[tuple[int, int, bool, bool], Array] = {}

    def gain(self, hands: int = 1, waiting: int = 0, spare: int = 99) -> Array:
        """Returns the gain of splitting one of the player's `hands`, with `spare` bets left.

        What that takes from the `waiting` hands, which might have split again, is deducted.
        """
        return self._best(waiting + 2, hands + 1, spare - 1) - self._best(waiting, hands, spare)

    def _best(self, waiting: int, hands: int, spare: int) -> Array:
        """Returns the gain of the `waiting` hands under the better of two policies.

        One never splits again. The other always does, as far as the rules and `spare` more bets
        allow. If bets are short, each smaller limit on splits is tried too, as it leaves more for
        doubles.
        """
        best = self._one_double() if (waiting, spare) == (2, 1) else self._walk(waiting, 0, spare)
        pairs = [[Card(kind + 1)] * 2 for kind in self._kinds]
        may = [[Action.SPLIT in legal_moves(self._rules, pair, Card(), hands)] for pair in pairs]
        room = min(self._rules.split_hands - hands, spare) if waiting and np.any(may) else 0
        for more in [room] if spare >= waiting + 2 * room else range(1, room + 1):
            best = np.where(may, np.maximum(best, self._walk(waiting, more, spare - more)), best)
        return best

    def _walk(
        self, waiting: int, room: int, doubles: int, pairs: int = 0, others: int = 0
    ) -> Array:
        """Returns the hands' gain, averaged over each pattern of second cards that pair or do not.

        A hand that pairs is split again, up to `room` times. Only the first `doubles` hands may
        double.
        """
        if waiting and room:
            chance = self._pairing(pairs, others)
            paired = self._walk(waiting + 1, room - 1, doubles, pairs + 1, others)
            unpaired = self._walk(waiting - 1, room, doubles, pairs, others + 1)
            return np.asarray(chance * paired + (1 - chance) * unpaired)
        gains = [self._unpaired(pairs, others - 1, n < doubles) for n in range(others)]
        gains += [self._hand(pairs, others, False, others + n < doubles) for n in range(waiting)]
        return np.asarray(sum(gains, np.zeros(self._pairs_left.shape)))

    def _pairing(self, pairs: int, others: int) -> Array:
        """Returns the chance that the next card is of the pair's kind."""
        return ratio(self._pairs_left - pairs, self._cards_left - pairs - others).clip(0, 1)

    def _unpaired(self, pairs: int, others: int, may_double: bool) -> Array:
        """Returns the gain of one hand whose own second card is known not to pair."""
        chance = self._pairing(pairs, others)
        any_second, paired = (self._hand(pairs, others, pair, may_double) for pair in (False, True))
        return ratio(any_second - chance * paired, 1 - chance)

    def _hand(self, pairs: int, others: int, paired: bool, may_double: bool) -> Array:
        """Returns the gain of one hand, whose second card pairs if `paired`, or else may be any."""
        if (key := (pairs, others, paired, may_double)) in self._known:
            return self._known[key]
        # Taking out an unknown card changes nothing, and that card either pairs or does not.
        if others:
            chance = self._pairing(pairs + paired, others - 1)
            unknown, pair = (self._hand(pairs + n, others - 1, paired, may_double) for n in (0, 1))
            gain = ratio(unknown - chance * pair, 1 - chance)
        else:
            hands = self._hands.without(pairs)
            plain, doubled = self._gains(hands)
            seconds = ONE[self._kinds, :, None] if paired else hands.chance
            gain = (seconds * np.where(self._doubles & may_double, doubled, plain)).sum(1)
        return self._known.setdefault(key, gain)

    def _one_double(self) -> Array:
        """Returns the gain of two hands that share one double, which the first to want it gets."""
        gain = 2 * self._hand(0, 0, False, True)
        wanting = self._hands.without().chance * self._doubles
        for first in np.flatnonzero(wanting.any((0, 2))):
            hands = self._hands.without(others=tuple(ONE[first]))
            plain, doubled = self._gains(hands)
            forgone = hands.chance * self._doubles * (doubled - plain)
            gain = gain - wanting[:, first] * forgone.sum(1)
        return gain

    def _gains(self, hands: Seconds) -> tuple[Array, Array]:
        """Returns the gains without a double and with one, each as [pair, second card, up]."""
        may_hit = _legal(self._rules, self._hands.kinds, Action.HIT)
        stake = at_stake(self._rules, hands.no_blackjack)
        return 2 * np.where(may_hit, hands.play, hands.stand) - stake, 4 * hands.double - 2 * stake
