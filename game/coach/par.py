"""The best score that a face-up deck allows, and the way to it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from game.rules.card import TARGET, Card
from game.rules.house import Aces, Action, twenty_one_outcome
from game.rules.puzzle import Puzzle

Points = Sequence[int]
SCORES = [twenty_one_outcome(total).value for total in range(2 * TARGET)]
TRIES = 300  # at a deal that needs thought; some decks have none


def par(cards: Iterable[Card]) -> int:
    """The most wins less losses that the cards allow, dealt face up in this order."""
    return _best_from(_both_ways(tuple(cards)))[0]


def _both_ways(cards: Sequence[Card]) -> tuple[Points, Points]:
    return [card.points(True) for card in cards], [card.points(False) for card in cards]


def _endings(points: Points, start: int) -> Iterator[tuple[int, int]]:
    """Each place where a hand dealt at `start` could stop, with its score. There are at most 20."""
    total = points[start]
    for end in range(start + 1, len(points)):
        total += points[end]
        yield end + 1, SCORES[total]
        if total >= TARGET:
            return


def _best_from(ways: tuple[Points, Points]) -> list[int]:
    """For each place in the deck, par for the cards from there on."""
    size = len(ways[0])
    best = [0] * (size + 1)
    for start in range(size - 2, -1, -1):
        best[start] = max(
            [score + best[end] for way in ways for end, score in _endings(way, start)]
        )
    return best


class Guide:
    def __init__(self, cards: Sequence[Card]) -> None:
        self._ways = _both_ways(cards)
        self._best = _best_from(self._ways)
        self.par = self._best[0]

    def reach(self, puzzle: Puzzle) -> dict[Action, int]:
        """The best final score after each legal move. Of equals, the shorter way is first."""
        if puzzle.over:
            return {}
        hand, aces = puzzle.places, puzzle.view.aces

        def best(way: Points, ends: range) -> int:
            endings = _endings(way, hand.start)
            return puzzle.score + max(s + self._best[end] for end, s in endings if end in ends)

        high, low = self._ways
        onward = range(hand.stop, len(high) + 1)
        if aces is None:
            return {Action.ACES_LOW: best(low, onward), Action.ACES_HIGH: best(high, onward)}
        way = high if aces is Aces.HIGH else low
        return {Action.STAND: best(way, onward[:1]), Action.HIT: best(way, onward[1:])}

    def best_score(self, puzzle: Puzzle) -> int:
        return max(self.reach(puzzle).values(), default=puzzle.score)

    def best_move(self, puzzle: Puzzle) -> Action:
        reach = self.reach(puzzle)
        return max(reach, key=reach.__getitem__)


def solved(cards: Sequence[Card]) -> Puzzle:
    puzzle, guide = Puzzle(cards), Guide(cards)
    while not puzzle.over:
        puzzle.play(guide.best_move(puzzle))
    return puzzle


def planned(cards: Sequence[Card], hands: int, longest: bool = False) -> int:
    """The score of a player who looks only `hands` ahead, and of equals takes the sooner win,
    then the fewest cards."""
    ways = _both_ways(cards)

    def options(start: int) -> list[tuple[int, int]]:
        return sorted((ending for way in ways for ending in _endings(way, start)), reverse=longest)

    @cache
    def outlook(start: int, depth: int) -> int:
        if not depth or len(cards) - start < 2:
            return 0
        return max(score + outlook(end, depth - 1) for end, score in options(start))

    start = total = 0
    while len(cards) - start >= 2:
        start, score = max(
            options(start), key=lambda way: (way[1] + outlook(way[0], hands - 1), way[1])
        )
        total += score
    return total


def deal(cards: Sequence[Card], name: str, size: int) -> tuple[Card, ...]:
    """The same for one name everywhere: of Random, Python keeps only `random()` unchanged."""
    rng, order = Random(name), list(cards)
    size = min(size, len(order))
    for _ in range(TRIES):
        for at in range(size):
            pick = at + int(rng.random() * (len(order) - at))
            order[at], order[pick] = order[pick], order[at]
        dealt = order[:size]
        if max(planned(dealt, 1), planned(dealt, 1, longest=True)) < par(dealt):
            break
    return tuple(dealt)
