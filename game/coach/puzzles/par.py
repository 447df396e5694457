"""Par is the best score that a face-up deck allows. These functions find it and the ways to it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from game.rules.card import TARGET, Card
from game.rules.house import twenty_one_outcome
from game.rules.puzzle import Swap, swapped

Points = Sequence[int]  # These are the points of each card, with an ace as 1.
# This maps each place in the deck, in order, to its `endings`.
Hands = dict[int, list[tuple[int, int]]]
SCORES = [twenty_one_outcome(total).value for total in range(2 * TARGET)]
# A swap is solved for at most this many cards, as the time grows with the square of their number.
MOST_TO_SWAP = 416
UNREACHED = -(10**9)


def par(cards: Iterable[Card], swap: bool = False) -> int:
    """Returns the most wins less losses that the cards allow, dealt face up in this order.

    With `swap`, any two cards may first change places, and more than 416 cards raise ValueError.
    """
    points = points_of(cards)
    if swap and len(points) > MOST_TO_SWAP:
        raise ValueError(f"a swap is worked out for {MOST_TO_SWAP} cards at most")
    return best_swaps(points)[0] if swap else best_from(points)[0]


def points_of(cards: Iterable[Card]) -> list[int]:
    return [card.points(ace_high=False) for card in cards]


def endings(points: Points, start: int) -> list[tuple[int, int]]:
    """Returns each place where a hand dealt from `start` could stop, with its best score there.

    The place is that of the card after the hand.
    """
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
    """Returns, for each place in the deck, par for the cards from there on."""
    best = [0] * (len(points) + 1)
    for start in range(len(points) - 2, -1, -1):
        best[start] = max([score + best[end] for end, score in endings(points, start)])
    return best


def _best_up_to(hands: Hands) -> list[int]:
    """Returns, for each place, the best score of hands that end exactly there.

    Where no hands can end, the score is UNREACHED or close to it.
    """
    best = [0] + [UNREACHED] * len(hands)
    for start, ends in hands.items():
        so_far = best[start]
        for end, score in ends:
            if so_far + score > best[end]:
                best[end] = so_far + score
    return best


def best_with_cuts(points: Points, cuts: Collection[int]) -> int:
    """Returns the best score of hands that run across none of the cuts."""
    hands: Hands = {}
    for start in range(len(points)):
        limit = min((cut for cut in cuts if cut > start), default=len(points))
        hands[start] = [(end, score) for end, score in endings(points, start) if end <= limit]
    return max(_best_up_to(hands)[-2:])  # The last card may be left over.


def _reaching(points: Points, place: int) -> range:
    """Returns the places from which a hand could go on to take the card at `place`."""
    start, total = place, 0
    while start and (total := total + points[start - 1]) < TARGET:
        start -= 1
    return range(start, place + 1)


def best_swaps(points: Points) -> tuple[int, list[Swap | None]]:
    """Returns par when a swap is allowed, and each swap that reaches it.

    Among the swaps, None stands for leaving the cards alone.
    """
    pars: dict[Swap | None, int] = {None: best_from(points)[0]}
    pars.update(swap_pars(points))
    best = max(pars.values())
    return best, [swap for swap in pars if pars[swap] == best]


def swap_pars(points: Points) -> Iterator[tuple[Swap, int]]:
    """Yields each swap of two cards that differ in points, with par after it.

    Any play has three parts: the hand that takes the later card, the hands before it, and the best
    of what follows. The hands before it depend only on what the earlier card becomes. The rest
    depends only on what the later one becomes, unless the two are close enough to share a hand.
    """
    after = best_from(points)
    hands = {start: endings(points, start) for start in range(len(points))}
    reach = [_reaching(points, place) for place in range(len(points))]

    def changed(place: int, value: int) -> Points:
        return [*points[:place], value, *points[place + 1 :]]

    @cache
    def before(place: int, value: int) -> list[int]:
        order = changed(place, value)
        return _best_up_to(hands | {start: endings(order, start) for start in reach[place]})

    def onward(order: Points, place: int) -> list[tuple[int, int]]:
        """Returns each start of a hand that takes this card, with the best score from there."""
        left_over = [(place, 0)] if place == len(order) - 1 else []
        return left_over + [
            (start, max(scores))
            for start in _reaching(order, place)
            if (scores := [won + after[end] for end, won in endings(order, start) if end > place])
        ]

    @cache
    def onward_alone(place: int, value: int) -> list[tuple[int, int]]:
        return onward(changed(place, value), place)

    for first, second in combinations(range(len(points)), 2):
        if points[first] != points[second]:
            up_to = before(first, points[second])
            # The test is whether the two are too far apart to share a hand, even once swapped.
            if first < reach[second].start - 1:
                rests = onward_alone(second, points[first])
            else:
                rests = onward(swapped(points, (first, second)), second)
            yield (first, second), max([up_to[start] + rest for start, rest in rests])


def solution(points: Points, liked: Collection[range] = ()) -> list[tuple[range, int]]:
    """Returns the places and the score of each hand on a way to par.

    Of all the ways to par, it picks one with as many of the `liked` hands as it can.
    """
    # Each place has the best score from there on, the number of liked hands on the way, and the
    # first hand's score and end.
    best = [(0, 0, 0, 0)] * (len(points) + 1)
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
