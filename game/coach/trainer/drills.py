"""A drill asks next about the hand whose mistakes are likely to be costing the player most."""

import math
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from game.coach.chart import TWO_TENS, Cell, Chart, Entry, cell_of
from game.coach.counting.indices import INSURANCE, IndexPlay
from game.rules.card import Card, add_up
from game.rules.house import is_blackjack
from game.rules.shoe import kind

REMEMBERED = 8  # So many answers are kept for each cell of the chart.
FADE = 0.6  # Each answer has this share of the weight of the one after it.
QUESTIONS = 20  # A round of the chart's or the index plays' drill has this many questions.
AGAIN_AFTER = 3  # So many other questions are asked before a missed hand comes back.
# A hand is asked less readily if its row or up card was among this many recent questions. Tens are
# so common that, by cost alone, they would fill a round.
VARIED_OVER = 10
# A kind of hand (hard, soft or pair) is due after this many questions without it. By cost alone,
# soft hands and small pairs would wait for rounds.
KIND_DUE_AFTER = 6


class Known(NamedTuple):
    """This record holds a player's recent answers for one cell of the chart or one index play."""

    answers: str = ""  # Each answer is 1 for right or 0 for wrong, and the newest is last.
    cost: float = 0.0  # This is the cost of the latest error, in bets.

    def after(self, cost: float) -> "Known":
        return Known((self.answers + ("0" if cost else "1"))[-REMEMBERED:], cost or self.cost)

    @property
    def run(self) -> int:
        """Returns the number of right answers since the last wrong one."""
        return len(self.answers) - len(self.answers.rstrip("1"))

    def error_rate(self, guess: float = 0, weight: float = 0) -> float:
        """Returns the share of answers that were wrong, with recent answers counting most.

        A prior `guess` at the rate counts as `weight` answers.
        """
        weights = [FADE**age for age in range(len(self.answers))]
        wrong = sum(
            w for w, answer in zip(weights, self.answers[::-1], strict=True) if answer == "0"
        )
        return (wrong + guess * weight) / ((sum(weights) + weight) or 1)


Knowledge = Mapping[str, Known]


def name_of(cell: Cell, entry: Entry) -> str:
    """Returns the name under which the player's record of a cell is stored.

    The name includes the right answer, so a cell is learnt anew under rules that change it.
    """
    return "{} {} {} {}".format(*cell, entry.code)


def cost_in_100_hands(chart: Chart, knowledge: Knowledge) -> float:
    """Returns the bets that the player's errors cost in 100 hands, over the cells tried so far."""
    records = (
        (entry, knowledge.get(name_of(cell, entry))) for cell, entry in _without_two_tens(chart)
    )
    return 100 * sum(e.chance * known.error_rate() * known.cost for e, known in records if known)


def _without_two_tens(chart: Chart) -> list[tuple[Cell, Entry]]:
    return [(cell, entry) for cell, entry in chart.items() if cell[:2] != TWO_TENS]


class Drill:
    def __init__(self, chart: Chart, only: str | None, rng: Random) -> None:
        """Drills the whole chart, or one kind of hand if `only` is "hard", "soft" or "pair"."""
        self.chart, self._rng = chart, rng
        self._names = {
            cell: name_of(cell, e)
            for cell, e in _without_two_tens(chart)
            if only in (None, cell[0])
        }
        self._lately: deque[Cell] = deque(maxlen=QUESTIONS - 1)

    def __bool__(self) -> bool:
        return bool(self._names)

    def next_cell(self, knowledge: Knowledge) -> Cell:
        def need(cell: Cell) -> tuple[bool, bool, bool, float]:
            entry, known = self.chart[cell], knowledge.get(self._names[cell], Known())
            guess = 0.005 + 0.4 * math.exp(-entry.margin / 0.1)  # Close calls are missed most.
            likely = known.error_rate(guess, 0.7) * 0.25**known.run
            stake = entry.chance * (known.cost or entry.margin)
            alike = sum(cell[:2] == other[:2] or cell[2] == other[2] for other in recent)
            variety = 0.3**alike * self._rng.uniform(0.4, 1.6)
            # A cell is asked twice a round at most, or missed hands would leave no turn for others.
            has_turn = self._lately.count(cell) < 2
            due = not known.answers and cell[0] not in kinds and cell[:2] not in rows
            return has_turn, known.answers.endswith("0"), due, stake * likely * variety

        recent = [*reversed(self._lately)][:VARIED_OVER]
        kinds = {cell[0] for cell in recent[:KIND_DUE_AFTER]}
        rows = {cell[:2] for cell in self._lately}
        resting = recent[: min(AGAIN_AFTER, len(self._names) - 1)]
        cell = max((cell for cell in self._names if cell not in resting), key=need)
        self._lately.append(cell)
        return cell


class IndexDrill:
    """An index drill asks next about the index play that a card counter most needs to practise."""

    def __init__(self, plays: Sequence[IndexPlay], rng: Random) -> None:
        self._plays, self._rng = plays, rng
        self._lately: deque[IndexPlay] = deque(maxlen=QUESTIONS - 1)

    def next_play(self, knowledge: Knowledge) -> IndexPlay:
        def need(play: IndexPlay) -> tuple[bool, bool, float]:
            known, asked = knowledge.get(play.name, Known()), self._lately.count(play)
            likely = known.error_rate(0.4, 0.7) * 0.25**known.run
            stake = play.share * likely * self._rng.uniform(0.7, 1.3)
            return asked < 2, known.answers.endswith("0"), stake

        resting = [*reversed(self._lately)][: min(AGAIN_AFTER, len(self._plays) - 1)]
        self._lately.append(max((play for play in self._plays if play not in resting), key=need))
        return self._lately[-1]


def deal(
    cell: Cell, deck: Sequence[Card], rng: Random, cards: int = 2
) -> tuple[tuple[Card, ...], Card]:
    """Returns a hand of so many `cards` and an up card, with faces from `deck`, that make the cell.

    Only a hard total can have three cards. If no hand of that length fits, the hand has two.
    """
    faces = {card.name: card for card in deck[:2000]}.values()
    kinds = [[card for card in faces if kind(card) == n] or [Card(n + 1)] for n in range(10)]
    up, held = rng.choice(kinds[cell[2] - 1]), sorted({kind(card) for card in deck})
    hands = (tuple(rng.choice(kinds[n]) for n in hand) for hand in product(held, repeat=cards))
    fitting = [
        hand
        for hand in hands
        if cell in (INSURANCE, cell_of(hand, up, cards == 2 and kind(hand[0]) == kind(hand[1])))
        and not is_blackjack(hand)
        # A player would have doubled on 10 or 11, and not drawn.
        and (cards == 2 or add_up(hand[:2]).points() not in (10, 11))
    ]
    return (rng.choice(fitting), up) if fitting or cards == 2 else deal(cell, deck, rng)
