"""The best score that a face-up deck allows, and the ways to it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from game.rules.card import TARGET, Card
from game.rules.house import twenty_one_outcome
from game.rules.puzzle import Swap

Points = Sequence[int]  # each card's, with an ace as 1
SCORES = [twenty_one_outcome(total).value for total in range(2 * TARGET)]
MOST_TO_SWAP = 416  # cards; the time grows with the square of their number
UNREACHED = -(10**9)


def par(cards: Iterable[Card], swap: bool = False) -> int:
    """The most wins less losses that the cards allow, dealt face up in this order.

    With `swap`, any two cards may first change places. That raises ValueError past 416 cards.
    """
    points = points_of(cards)
    if swap and len(points) > MOST_TO_SWAP:
        raise ValueError(f"a swap is worked out for {MOST_TO_SWAP} cards at most")
    return best_swaps(points)[0] if swap else best_from(points)[0]


def points_of(cards: Iterable[Card]) -> list[int]:
    return [card.points(ace_high=False) for card in cards]


def endings(points: Points, start: int) -> list[tuple[int, int]]:
    """Each place where a hand dealt at `start` could stop, with its best score there."""
    found, low = [], points[start]
    high = 11 if low == 1 else low
    for end in range(start + 1, len(points)):
        low += points[end]
        high += 11 if points[end] == 1 else points[end]
        found.append((end + 1, 1 if high == TARGET else SCORES[low]))
        if low >= TARGET:
            break
    return found


def best_from(points: Points) -> list[int]:
    """For each place in the deck, par for the cards from there on."""
    best = [0] * (len(points) + 1)
    for start in range(len(points) - 2, -1, -1):
        best[start] = max([score + best[end] for end, score in endings(points, start)])
    return best


def _best_up_to(points: Points) -> list[int]:
    """For each place, the best score of hands that end exactly there."""
    best = [0] + [UNREACHED] * len(points)
    for start in range(len(points) - 1):
        for end, score in endings(points, start):
            best[end] = max(best[end], best[start] + score)
    return best


def best_swaps(points: Points) -> tuple[int, list[Swap | None]]:
    """Par with a swap, and each swap that reaches it. None stands for leaving the cards alone."""
    pars: dict[Swap | None, int] = {None: best_from(points)[0]}
    pars.update(swap_pars(points))
    best = max(pars.values())
    return best, [swap for swap in pars if pars[swap] == best]


def swap_pars(points: Points) -> Iterator[tuple[Swap, int]]:
    """Par after each swap of two cards that differ in points.

    Only the hand that holds the later of the two cards is tried anew. The cards after that hand
    are as they were, and those before it are the same for each later card of one value.
    """
    after, order = best_from(points), list(points)

    @cache
    def before(place: int, value: int) -> list[int]:
        return _best_up_to([*points[:place], value, *points[place + 1 :]])

    def scores(first: int, second: int) -> Iterator[int]:
        up_to, total = before(first, points[second]), 0
        if second == len(points) - 1:  # it can be left over
            yield up_to[second]
        for start in range(second, -1, -1):
            for end, score in endings(order, start):
                if end > second:
                    yield up_to[start] + score + after[end]
            if start and (total := total + order[start - 1]) >= TARGET:
                return

    for first, second in combinations(range(len(points)), 2):
        if points[first] != points[second]:
            order[first], order[second] = points[second], points[first]
            yield (first, second), max(scores(first, second))
            order[first], order[second] = points[first], points[second]


def solution(points: Points, liked: Collection[range] = ()) -> list[tuple[range, int]]:
    """The hands of a way to par, with their scores. It has as many of `liked` as it can."""
    best = [(0, 0, 0, 0)] * (len(points) + 1)  # score, liked hands, the first's score and its end
    for start in range(len(points) - 2, -1, -1):
        best[start] = max(
            (score + best[end][0], (range(start, end) in liked) + best[end][1], score, end)
            for end, score in endings(points, start)
        )
    hands, start = [], 0
    while len(points) - start >= 2:
        *_, score, end = best[start]
        hands.append((range(start, end), score))
        start = end
    return hands
