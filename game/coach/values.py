"""The odds as public functions."""

from collections.abc import Iterable

from game.coach.odds.search import could_run_out, solve
from game.rules.card import TARGET, Card, add_up
from game.rules.house import Action, Rules, is_blackjack, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import count


def action_values(
    hand: Iterable[Card], up: Card, unseen: Iterable[Card], hits_soft_17: bool = False
) -> dict[str, float]:
    """Each legal first action's expected gain per initial bet, given no dealer blackjack.

    The hole card is among `unseen`. Raises ValueError where those could run out.
    """
    cards, counts, rules = tuple(hand), count(unseen), Rules(hits_soft_17=hits_soft_17)
    if len(cards) < 2 or add_up(cards).points() > TARGET:
        raise ValueError("a hand has two cards or more, and is not bust")
    if is_blackjack(cards):
        return {Action.STAND.value: rules.blackjack_pays}
    legal = legal_moves(rules, cards)
    if could_run_out(cards[:1] if Action.SPLIT in legal else cards, up, counts):
        raise ValueError("the unseen cards could run out within the round")
    worths = solve(CasinoPosition(rules, cards, up, counts, legal))
    return {action.value: worth for action, worth in worths.items()}
