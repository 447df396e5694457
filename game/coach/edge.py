"""Every first decision of a fresh shoe, and the house edge that they add up to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.coach.odds.dealer import ONE_CARD
from game.coach.odds.moves import Moves, could_run_out
from game.coach.odds.search import Check, Search, unchecked
from game.rules.card import Card
from game.rules.house import Rules, is_blackjack, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import Counts

KINDS = [Card(rank) for rank in range(1, 11)]


class TooFewCardsError(ValueError):
    pass


class Opening(NamedTuple):
    chance: float
    position: CasinoPosition
    moves: Moves


def openings(
    shoe: Counts, tables: Sequence[Rules], check: Check = unchecked, ups: Iterable[int] = range(10)
) -> Iterator[Opening]:
    """Under each of `tables`. All the hands against one up card share a search."""
    if sum(shoe) < 4:
        raise TooFewCardsError("the cards could run out within a round")
    for up in filter(shoe.__getitem__, ups):
        rest = _without(shoe, up)
        searches = {
            hits: Search(KINDS[up], rest, hits, check) for hits in {r.hits_soft_17 for r in tables}
        }
        for first, second in combinations_with_replacement(range(10), 2):
            ways = rest[first] * (rest[second] - (first == second)) * (1 + (first != second))
            if not ways:
                continue
            chance = shoe[up] / sum(shoe) * ways / (sum(rest) * (sum(rest) - 1))
            hand, unseen = (KINDS[first], KINDS[second]), _without(_without(rest, first), second)
            for rules in tables:
                position = CasinoPosition(rules, hand, KINDS[up], unseen, legal_moves(rules, hand))
                if could_run_out(position):
                    raise TooFewCardsError("the cards could run out within a round")
                drawn = ONE_CARD[first] + ONE_CARD[second]
                yield Opening(
                    chance, position, Moves(searches[rules.hits_soft_17], rules, drawn, sum(unseen))
                )


def edges(shoe: Counts, tables: Sequence[Rules], check: Check = unchecked) -> dict[Rules, float]:
    """Best play's loss, as a fraction of the bet, with no insurance."""
    losses = dict.fromkeys(tables, 0.0)
    for chance, position, moves in openings(shoe, list(losses), check):
        if is_blackjack(position.hand):
            gain = position.rules.blackjack_pays * moves.search.no_blackjack(
                moves.drawn, moves.left
            )
        else:
            gain = max(moves.gains(position, only_the_best=True).values()) - (1 - moves.peek_passes)
        losses[position.rules] -= chance * gain
    return losses


def _without(counts: Counts, kind: int) -> Counts:
    return (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])
