"""Casino odds by plain memoised recursion: slow, obvious, and sharing nothing with the game's."""

from functools import cache


def plain_values(hand, up, unseen, hits_soft_17=False):
    """Each action but surrender, from points with an ace as 1, and ten counts."""

    def score(hard, ace):
        return hard + 10 if ace and hard <= 11 else hard

    def draws(shoe):
        left = sum(shoe)
        return [
            (p, n / left, (*shoe[: p - 1], n - 1, *shoe[p:])) for p, n in enumerate(shoe, 1) if n
        ]

    @cache
    def dealer(hard, ace, shoe):
        """Chances of 17 to 21, then of a bust."""
        total = score(hard, ace)
        if total > 17 or (total == 17 and not (hits_soft_17 and hard == 7)):
            return tuple(float(min(total, 22) == end) for end in range(17, 23))
        return mix(hard, ace, draws(shoe))

    def mix(hard, ace, options):
        ends = [0.0] * 6
        for p, chance, rest in options:
            for at, end in enumerate(dealer(hard + p, ace or p == 1, rest)):
                ends[at] += chance * end
        return tuple(ends)

    def holes(shoe):
        return [draw for draw in draws(shoe) if {draw[0], up} != {1, 10}]

    def peek(shoe):
        return sum(chance for _, chance, _ in holes(shoe))

    @cache
    def stand(hard, ace, shoe):
        if hard > 21:
            return -peek(shoe)
        mine, ends = score(hard, ace), mix(up, up == 1, holes(shoe))
        return ends[5] + sum(ends[at] * ((mine > 17 + at) - (mine < 17 + at)) for at in range(5))

    def one_more(hard, ace, shoe, then):
        return sum(chance * then(hard + p, ace or p == 1, rest) for p, chance, rest in draws(shoe))

    @cache
    def best(hard, ace, shoe):
        if score(hard, ace) >= 21:
            return stand(hard, ace, shoe)
        return max(stand(hard, ace, shoe), one_more(hard, ace, shoe, best))

    def after_split(hard, ace, shoe):
        if hand[0] == 1 or score(hard, ace) == 21:
            return stand(hard, ace, shoe)
        return max(best(hard, ace, shoe), 2 * one_more(hard, ace, shoe, stand))

    start = (sum(hand), 1 in hand, tuple(unseen))
    joint = {
        "stand": stand(*start),
        "hit": one_more(*start, best),
        "double": 2 * one_more(*start, stand),
    }
    if hand[0] == hand[1]:
        joint["split"] = 2 * one_more(hand[0], hand[0] == 1, tuple(unseen), after_split)
    return {action: value / peek(tuple(unseen)) for action, value in joint.items()}
