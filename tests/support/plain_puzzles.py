"""Puzzles worked out by plain search, which shares no code with the game."""

from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import combinations


def orders(puzzle):
    """Returns the points of the row as it is dealt, and then after each swap that changes them."""
    dealt = [min(card.rank, 10) for card in puzzle.cards]
    found = [tuple(dealt)]
    for a, b in combinations(range(len(dealt)), 2) if puzzle.swap else ():
        if dealt[a] != dealt[b]:
            order = dealt.copy()
            order[a], order[b] = order[b], order[a]
            found.append(tuple(order))
    return found


def first_hands(points):
    """Yields the length and the score of each hand that could be dealt first."""
    for size in range(2, len(points) + 1):
        low = sum(points[:size])
        high = low + 10 * points[:size].count(1)
        yield size, 1 if 21 in (low, high) else -(low > 21)
        if low >= 21:
            return


@cache
def best_score(points):
    return max((won + best_score(points[size:]) for size, won in first_hands(points)), default=0)


def plain_par(puzzle):
    return max(map(best_score, orders(puzzle)))


@cache
def chances(points):
    """Returns the chance of each score for a careless player, who never busts."""
    hands = [(size, won) for size, won in first_hands(points) if won >= 0]
    hands = [hand for hand in hands if hand[1]] * len(hands) + hands  # A 21 is seen half the time.
    found = Counter({} if hands else {0: 1})
    for size, won in hands:
        for score, chance in chances(points[size:]).items():
            found[won + score] += chance / len(hands)
    return found


def luck(puzzle):
    """Returns the chance that a careless player, who also swaps at random, reaches par."""
    par, all_orders = plain_par(puzzle), orders(puzzle)
    good = (order for order in all_orders if best_score(order) == par)
    return sum(chances(order)[par] for order in good) / len(all_orders)


def digest(puzzles):
    lines = (f"{[card.name for card in puzzle.cards]} {puzzle.swap}" for puzzle in puzzles)
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def twenty_ones(points):
    """Returns the places of every hand of 21 in the row, whether or not it can be reached."""
    hands = ((at, *hand) for at in range(len(points)) for hand in first_hands(points[at:]))
    return {range(at, at + size) for at, size, won in hands if won == 1}


def best_wins(points, at=0):
    """Returns the places of the wins on one way to the best score."""
    for size, won in first_hands(points):
        if won + best_score(points[size:]) == best_score(points):
            return [range(at, at + size)] * (won == 1) + best_wins(points[size:], at + size)
    return []
