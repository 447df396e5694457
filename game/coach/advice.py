"""The coach answers a position with each move's worth, and the fact that explains the best."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.coach.chart import Cell, Entry, beyond_rounding, cell_of, chart_move
from game.coach.counter import Counter, CountersMove
from game.coach.counting.indices import INSURANCE
from game.coach.counting.systems import count_now
from game.coach.short_deck import could_run_out
from game.coach.twenty_one import Draws
from game.coach.values import chart_for
from game.rules.actions import ACE_CHOICES, Action
from game.rules.card import TARGET, add_up
from game.rules.house import insurance_gain, offers_even_money
from game.rules.position import CasinoPosition, Position, TwentyOnePosition
from game.rules.shoe import CardsByValue


class Why(Enum):
    NEXT_CARD = auto()
    MAKES_21 = auto()
    HIGH_BUSTS = auto()
    BETTER_CHANCE = auto()
    SAME_CHANCE = auto()
    STAND_AT_ONCE = auto()
    UP_CARD = auto()
    LEAD = auto()
    TENS = auto()
    STARTED_OVER = auto()
    COULD_RUN_OUT = auto()


class Option(NamedTuple):
    action: Action
    worth: float  # The worth is in wins at Twenty-One, and in chips at the Casino.


class NextCard(NamedTuple):
    """The unseen cards are counted by what each would do to the hand if it were drawn next."""

    make_21: int
    neither: int
    bust: int


class Advice(NamedTuple):
    position: Position
    why: Why
    # The best move comes first. There are no moves where the coach cannot tell.
    moves: tuple[Option, ...] = ()
    next_card: NextCard | None = None
    # This is the move of basic strategy, which knows nothing of the cards that are left.
    chart: Action | None = None
    cell: tuple[Cell, Entry] | None = None
    counters_move: CountersMove | None = None  # This is set only for a player who counts cards.

    @property
    def best(self) -> list[Action]:
        """Returns the move that is worth most, or all of them if several tie."""
        return [move.action for move in self.moves if not self.cost(move.action)]

    def cost(self, action: Action) -> float:
        """Returns how much less the action is worth than the best move."""
        return beyond_rounding(self.moves[0].worth - dict(self.moves)[action])

    def blame(self, action: Action) -> float:
        """Returns what the action gives up against the move that the player could have known.

        Only that loss is a mistake. The move is the one that `better` returns.
        """
        if self.counters_move and isinstance(self.position, CasinoPosition):
            return self.counters_move.cost(action) * self.position.stake
        return beyond_rounding(self.cost(action) - self.cost(self.better))

    @property
    def to_play(self) -> list[Action]:
        """Returns the moves that the coach tells the player to choose from."""
        if self.why is Why.STAND_AT_ONCE:
            return [Action.STAND]
        return [self.counters_move.move] if self.counters_move else self.best

    @property
    def better(self) -> Action:
        """Returns the move that a mistake is measured against.

        That is the card counter's move if there is one, or else the chart's, or else the best.
        """
        return self.counters_move.move if self.counters_move else self.chart or self.best[0]


def advise_at_casino(
    position: CasinoPosition, shoe: CardsByValue, counter: Counter | None
) -> Advice:
    """Advises a card counter by what their count shows, and anyone else by the exact cards.

    A counter also gets the exact advice for a hand that the chart lacks, or if the deck started
    over without the hole card. `shoe` is the full shoe.
    """
    by_count = counter and not position.hole_card_lost and _advise_counter(position, shoe, counter)
    return by_count or with_chart(advise(position), shoe)


def _advise_counter(
    position: CasinoPosition, shoe: CardsByValue, counter: Counter
) -> Advice | None:
    hand, legal, insuring = position.hand, position.legal, Action.DECLINE in position.legal
    cell = INSURANCE if insuring else cell_of(hand, position.up, Action.SPLIT in legal)
    count = count_now(counter.plan.count, shoe, position.unseen)
    if not (counters_move := counter.decide(cell, len(hand), legal, count)):
        return None
    if not insuring:
        advice = _explained(position, counters_move.worths)._replace(
            cell=(cell, counter.plan.basic[cell])
        )
    else:
        # Even money is a sure win of one bet, and playing on falls short by what insurance gains.
        sure = (
            1 - counters_move.worths[Action.INSURE]
            if offers_even_money(position.rules, hand)
            else 0
        )
        worths = {
            move: (sure + worth) * position.stake for move, worth in counters_move.worths.items()
        }
        advice = Advice(position, Why.LEAD, _ranked(worths))
    return advice._replace(chart=counters_move.usual, counters_move=counters_move)


def advise_by_chart(position: CasinoPosition, shoe: CardsByValue) -> Advice:
    """Advises with the chart's own figures, so that the cards that are left excuse no move."""
    advice = with_chart(advise(position), shoe)
    if advice.cell:
        worths = {
            move: worth for move, worth in advice.cell[1].worths.items() if move in position.legal
        }
        return advice._replace(moves=_explained(position, worths).moves)
    if Action.DECLINE in position.legal:
        return advice._replace(moves=_advise_insurance(position._replace(unseen=shoe)).moves)
    return advice


def with_chart(advice: Advice, shoe: CardsByValue) -> Advice:
    position = advice.position
    if not isinstance(position, CasinoPosition) or not advice.moves:
        return advice
    if Action.DECLINE in position.legal:
        fresh = _advise_insurance(position._replace(unseen=shoe))
        return advice._replace(chart=fresh.best[0])
    cell = cell_of(position.hand, position.up, Action.SPLIT in position.legal)
    if entry := chart_for(shoe, position.rules.for_odds).get(cell):
        return advice._replace(chart=chart_move(entry, position.legal), cell=(cell, entry))
    return advice


def advise(position: Position) -> Advice:
    if isinstance(position, TwentyOnePosition):
        return _advise_twenty_one(position)
    if position.hole_card_lost:
        return Advice(position, Why.STARTED_OVER)
    if Action.DECLINE in position.legal:
        return _advise_insurance(position)
    return _advise_casino(position)


def _advise_twenty_one(position: TwentyOnePosition) -> Advice:
    hand, aces, passes = position
    if aces is not None:
        draws = Draws(hand, aces, passes)
        moves = _ranked({Action.STAND: 0.0, Action.HIT: draws.draw()})
        return Advice(position, Why.NEXT_CARD, moves, NextCard(*draws.next_card()))
    ways = {action: Draws(hand, aces, passes) for action, aces in ACE_CHOICES.items()}
    advice = Advice(position, Why.BETTER_CHANCE, _ranked({a: d.best() for a, d in ways.items()}))
    if ways[Action.ACES_HIGH].score == TARGET:
        return advice._replace(why=Why.MAKES_21)
    if not any(card.soft for card in hand) and all(way.draw() < 0 for way in ways.values()):
        next_card = NextCard(*ways[Action.ACES_LOW].next_card())
        return advice._replace(why=Why.STAND_AT_ONCE, next_card=next_card)
    if len(advice.best) > 1:
        return advice._replace(why=Why.SAME_CHANCE)
    why = Why.HIGH_BUSTS if ways[Action.ACES_HIGH].score > TARGET else advice.why
    return advice._replace(why=why, next_card=NextCard(*ways[advice.best[0]].next_card()))


def _advise_casino(position: CasinoPosition) -> Advice:
    if could_run_out(position):
        return Advice(position, Why.COULD_RUN_OUT)
    from game.coach.odds.solver import solve

    return _explained(position, solve(position))


def _explained(position: CasinoPosition, worths: Mapping[Action, float]) -> Advice:
    moves = _ranked({action: worth * position.stake for action, worth in worths.items()})
    total, unseen = add_up(position.hand), position.unseen
    bust = sum(n for rank, n in enumerate(unseen, 1) if (total + rank).points() > TARGET)
    if bust:
        why = Why.UP_CARD if moves[0].action in (Action.HIT, Action.STAND) else Why.LEAD
    else:
        why = Why.NEXT_CARD if moves[0].action is Action.HIT else Why.LEAD
    return Advice(position, why, moves, NextCard(0, sum(unseen) - bust, bust))


def _advise_insurance(position: CasinoPosition) -> Advice:
    # With no hole card, the deck starts over before the dealer's second card.
    if not any(position.unseen):
        return Advice(position, Why.COULD_RUN_OUT)
    tens = position.unseen[-1] / sum(position.unseen)
    worths = {Action.DECLINE: 0.0, Action.INSURE: position.stake * insurance_gain(tens)}
    if offers_even_money(position.rules, position.hand):
        blackjack = position.stake * position.rules.blackjack_pays
        worths = {Action.DECLINE: blackjack * (1 - tens), Action.INSURE: position.stake}
    return Advice(position, Why.TENS, _ranked({a: worths[a] for a in position.legal}))


def _ranked(worths: Mapping[Action, float]) -> tuple[Option, ...]:
    moves = [Option(action, worths[action]) for action in Action if action in worths]
    return tuple(sorted(moves, key=lambda move: -round(move.worth, 12)))
