"""The odds as public functions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from game.coach.chart import Cell, work_out
from game.coach.limits import TooFewCardsError, could_run_out
from game.rules.card import TARGET, Card, add_up
from game.rules.house import Action, Rules, house_rules, is_blackjack, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import Counts, count


def action_values(
    hand: Iterable[Card], up: Card, unseen: Iterable[Card], hits_soft_17: bool = False, **rules: Any
) -> dict[str, float]:
    """Each legal first action's expected gain per initial bet, given what the peek has shown.

    The dealer's second card is among `unseen`. Raises ValueError where those could run out.
    """
    cards, counts, table = (
        tuple(hand),
        count(unseen),
        house_rules(hits_soft_17=hits_soft_17, **rules),
    )
    if len(cards) < 2 or add_up(cards).points() > TARGET:
        raise ValueError("a hand has two cards or more, and is not bust")
    if is_blackjack(cards):
        ties = 0 if table.hole_card else {11: counts[9], 10: counts[0]}.get(up.points(), 0)
        return {Action.STAND.value: table.blackjack_pays * (1 - ties / (sum(counts) or 1))}
    position = CasinoPosition(table, cards, up, counts, legal_moves(table, cards, up))
    if could_run_out(position):
        raise ValueError("the unseen cards could run out within the round")
    from game.coach.odds.solver import solve

    return {action.value: worth for action, worth in solve(position).items()}


def house_edge(cards: Iterable[Card], **rules: Any) -> float:
    """Best play's loss on a fresh shoe, as a fraction of the bet, with no insurance."""
    from game.coach.odds.solver import openings

    return openings(count(cards), house_rules(**rules)).edge


def edges(shoe: Counts, tables: Sequence[Rules]) -> dict[Rules, float | None]:
    """Of tables that have the same rule for soft 17. None where the cards could run out."""
    from game.coach.odds.solver import Openings, WholeShoe

    whole = WholeShoe(shoe, tables[0].hits_soft_17)
    found: dict[Rules, float | None] = dict.fromkeys(tables)
    for rules in found:
        with suppress(TooFewCardsError):
            found[rules] = Openings(whole, rules).edge
    return found


def strategy_chart(cards: Iterable[Card], **rules: Any) -> dict[Cell, str]:
    """The best move for each hard total, soft total and pair against each up card."""
    return {
        cell: entry.code for cell, entry in work_out(count(cards), house_rules(**rules)).items()
    }
