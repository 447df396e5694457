"""Which hand to ask next: the one whose mistakes are likely to be costing the most."""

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

REMEMBERED = 8  # answers for each cell
FADE = 0.6  # how much less each older answer counts
QUESTIONS = 20  # in a round
AGAIN_AFTER = 3  # questions, before a missed hand comes back
VARIED_OVER = 10  # questions. Tens are so common that, by stake alone, they would fill a round
KIND_DUE_AFTER = 6  # questions. By stake alone, soft hands and small pairs would wait for rounds


class Known(NamedTuple):
    """A player's record with one cell."""

    answers: str = ""  # the newest last: 1 for right, 0 for wrong
    cost: float = 0.0  # of their latest error, in bets

    def after(self, cost: float) -> "Known":
        return Known((self.answers + ("0" if cost else "1"))[-REMEMBERED:], cost or self.cost)

    @property
    def run(self) -> int:
        """Right answers since the last wrong one."""
        return len(self.answers) - len(self.answers.rstrip("1"))

    def error_rate(self, guess: float = 0, weight: float = 0) -> float:
        """Recent answers count most. A first `guess` counts as `weight` answers."""
        weights = [FADE**age for age in range(len(self.answers))]
        wrong = sum(
            w for w, answer in zip(weights, self.answers[::-1], strict=True) if answer == "0"
        )
        return (wrong + guess * weight) / ((sum(weights) + weight) or 1)


Knowledge = Mapping[str, Known]


def name_of(cell: Cell, entry: Entry) -> str:
    """With the answer in it: under rules that change the answer, it has to be learnt anew."""
    return "{} {} {} {}".format(*cell, entry.code)


def cost_in_100_hands(chart: Chart, knowledge: Knowledge) -> float:
    """In bets, over the cells that have been tried."""
    records = (
        (entry, knowledge.get(name_of(cell, entry))) for cell, entry in _without_two_tens(chart)
    )
    return 100 * sum(e.chance * known.error_rate() * known.cost for e, known in records if known)


def _without_two_tens(chart: Chart) -> list[tuple[Cell, Entry]]:
    return [(cell, entry) for cell, entry in chart.items() if cell[:2] != TWO_TENS]


class Drill:
    def __init__(self, chart: Chart, only: str | None, rng: Random) -> None:
        """`only` is hard, soft or pair."""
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
            guess = 0.005 + 0.4 * math.exp(-entry.margin / 0.1)  # close calls are missed most
            likely = known.error_rate(guess, 0.7) * 0.25**known.run
            stake = entry.chance * (known.cost or entry.margin)
            alike = sum(cell[:2] == other[:2] or cell[2] == other[2] for other in recent)
            variety = 0.3**alike * self._rng.uniform(0.4, 1.6)
            # Twice a round at most, or the missed hands would leave no turn for the others.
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
    """The same, for a counter's index plays."""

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
    """A hand and an up card of `deck` that make the cell. Only a hard total can have three."""
    faces = {card.name: card for card in deck[:2000]}.values()
    kinds = [[card for card in faces if kind(card) == n] or [Card(n + 1)] for n in range(10)]
    up, held = rng.choice(kinds[cell[2] - 1]), sorted({kind(card) for card in deck})
    hands = (tuple(rng.choice(kinds[n]) for n in hand) for hand in product(held, repeat=cards))
    fitting = [
        hand
        for hand in hands
        if cell in (INSURANCE, cell_of(hand, up, cards == 2 and kind(hand[0]) == kind(hand[1])))
        and not is_blackjack(hand)
        and (cards == 2 or add_up(hand[:2]).points() not in (10, 11))  # Those would have doubled.
    ]
    return (rng.choice(fitting), up) if fitting or cards == 2 else deal(cell, deck, rng)
