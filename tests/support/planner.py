"""A puzzle player who looks only so far ahead."""

from functools import cache

from game.coach.puzzles.par import endings, points_of


def planned(cards, hands, longest=False):
    """The score of a player who looks only `hands` ahead, and of equals takes the sooner win,
    then the fewest cards."""
    points = points_of(cards)

    def options(start):
        return sorted(endings(points, start), reverse=longest)

    @cache
    def outlook(start, depth):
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
