"""These functions give the Casino's odds to the game and to other programs."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from game.coach.chart import Cell, Chart
from game.coach.counting.systems import LARGEST_SHOE, TAGS, TooManyCardsError, UnbalancedError
from game.coach.short_deck import TooFewCardsError, could_run_out
from game.rules import shoe
from game.rules.actions import Action
from game.rules.card import TARGET, Card, add_up
from game.rules.house import Rules, house_rules, is_blackjack, legal_moves
from game.rules.position import CasinoPosition
from game.rules.shoe import CardsByValue

if TYPE_CHECKING:
    from game.coach.odds.plan import CountPlan


def action_values(
    hand: Iterable[Card], up: Card, unseen: Iterable[Card], hits_soft_17: bool = False, **rules: Any
) -> dict[str, float]:
    """Returns each legal move's expected gain in initial bets, keyed by the move's name.

    Where the dealer peeks, the gains assume that the peek found no blackjack. The dealer's second
    card is among `unseen`. Raises ValueError if the hand is bust or has fewer than two cards, if
    the unseen cards could run out, or if the peek must have found a blackjack.
    """
    cards, left = tuple(hand), shoe.cards_by_value(unseen)
    table = house_rules(hits_soft_17=hits_soft_17, **rules)
    if len(cards) < 2 or add_up(cards).points() > TARGET:
        raise ValueError("a hand has two cards or more, and is not bust")
    if is_blackjack(cards):
        ties = 0 if table.hole_card else {11: left[9], 10: left[0]}.get(up.points(), 0)
        return {Action.STAND.value: table.blackjack_pays * (1 - ties / (sum(left) or 1))}
    position = CasinoPosition(table, cards, up, left, legal_moves(table, cards, up))
    if could_run_out(position):
        raise ValueError("the unseen cards could run out within the round")
    from game.coach.odds.solver import solve

    return {action.value: worth for action, worth in solve(position).items()}


def house_edge(cards: Iterable[Card], **rules: Any) -> float:
    """Returns the share of a bet that best play loses on a fresh shoe, with no insurance.

    Raises ValueError if the cards could run out within a round.
    """
    from game.coach.odds.solver import openings

    return openings(shoe.cards_by_value(cards), house_rules(**rules)).edge


def edges(cards: CardsByValue, tables: Sequence[Rules]) -> dict[Rules, float | None]:
    """Returns the house edge at each table, or None for one where the cards could run out.

    All the tables must have the same rule for soft 17.
    """
    from game.coach.odds.solver import Openings, WholeShoe

    whole = WholeShoe(cards, tables[0].hits_soft_17)
    found: dict[Rules, float | None] = dict.fromkeys(tables)
    for rules in found:
        with suppress(TooFewCardsError):
            found[rules] = Openings(whole, rules).edge
    return found


@lru_cache(maxsize=2)
def chart_for(cards: CardsByValue, rules: Rules) -> Chart:
    """Returns the strategy chart, which is empty if the cards could run out within a round."""
    try:
        return work_out(cards, rules)
    except TooFewCardsError:
        return {}


def work_out(cards: CardsByValue, rules: Rules) -> Chart:
    """Returns the strategy chart. Raises TooFewCardsError if the cards could run out in a round."""
    from game.coach.odds.cells import cell_worths, chart_of
    from game.coach.odds.solver import openings

    return chart_of(*cell_worths(openings(cards, rules)))


def strategy_chart(cards: Iterable[Card], **rules: Any) -> dict[Cell, str]:
    """Returns the best move's code for each hard total, soft total and pair against each up card.

    Raises ValueError if the cards could run out within a round.
    """
    return {
        cell: entry.code
        for cell, entry in work_out(shoe.cards_by_value(cards), house_rules(**rules)).items()
    }


def count_plan(
    cards: Iterable[Card], count: str = "hi-lo", dealt: float = 0.75, **rules: Any
) -> "CountPlan":
    """Returns what a counting system gains, and which plays it changes, at one table.

    The share `dealt` of the cards is dealt between shuffles. Raises ValueError for an unknown
    `count`, a share outside 0 to 1, or a deck that is too small, too large, or has tags that are
    all 0 or do not add up to 0.
    """
    if count not in TAGS:
        raise ValueError(f"count is {' or '.join(map(repr, TAGS))}, not {count!r}")
    if not 0 <= dealt <= 1:
        raise ValueError(f"dealt is a share from 0 to 1, not {dealt!r}")
    return plan_for(shoe.cards_by_value(cards), count, house_rules(**rules).but(dealt_share=dealt))


def plan_for(
    cards: CardsByValue,
    count: str,
    rules: Rules,
    progress: Callable[[float], None] = lambda share: None,
) -> "CountPlan":
    if sum(cards) > LARGEST_SHOE:
        raise TooManyCardsError(f"a plan is made for {LARGEST_SHOE} cards at most")
    tags = [tag * n for tag, n in zip(TAGS[count], cards, strict=True)]
    if sum(tags):
        raise UnbalancedError(f"this deck's {count} tags add up to {sum(tags)}, not to 0")
    if not any(tags):
        raise UnbalancedError(f"this deck has no card that {count} counts")
    from game.coach.odds.plan import CountPlan

    return CountPlan(cards, count, rules, progress)
