"""Casino odds by plain memoised recursion: slow, obvious, and sharing nothing with the game's."""

from functools import cache


def plain_values(hand, up, unseen, hits_soft_17=False, doubles=4, **rules):
    """Each action but surrender, from points with an ace as 1, and ten counts."""
    # If a blackjack takes one bet in all, the rounds without one are played as after a peek.
    one_bet = not rules.get("hole_card", True) and rules.get("original_bets_only", False)
    hole_card = rules.get("hole_card", True) or one_bet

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
        return sum(chance for _, chance, _ in holes(shoe)) if hole_card else 1

    @cache
    def stand(hard, ace, shoe):
        if hard > 21:
            return -peek(shoe)
        mine, ends = score(hard, ace), mix(up, up == 1, holes(shoe))
        blackjack = peek(shoe) - sum(ends)
        return (
            ends[5]
            - blackjack
            + sum(ends[n] * ((mine > 17 + n) - (mine < 17 + n)) for n in range(5))
        )

    def one_more(hard, ace, shoe, then):
        return sum(chance * then(hard + p, ace or p == 1, rest) for p, chance, rest in draws(shoe))

    @cache
    def best(hard, ace, shoe):
        if score(hard, ace) >= 21:
            return stand(hard, ace, shoe)
        return max(stand(hard, ace, shoe), one_more(hard, ace, shoe, best))

    def may_double(hard, ace):
        allowed = {"any": range(21), "9-11": (9, 10, 11), "10-11": (10, 11)}
        return score(hard, ace) in allowed[rules.get("double", "any")]

    def less(shoe, p):
        return (*shoe[: p - 1], shoe[p - 1] - 1, *shoe[p:])

    @cache
    def follow(hard, ace, known, shoe):
        """Plays as is best for the `known` shoe, while the cards come from `shoe`."""
        if score(hard, ace) >= 21 or best(hard, ace, known) <= stand(hard, ace, known) + 1e-13:
            return stand(hard, ace, shoe)
        return sum(
            c * follow(hard + p, ace or p == 1, less(known, p), rest) for p, c, rest in draws(shoe)
        )

    def split_hands(seconds, shoe):
        gain, spare = 0, doubles
        for p in seconds:
            hard, ace, known = hand[0] + p, 1 in (hand[0], p), less(tuple(unseen), p)
            allowed = spare and rules.get("double_after_split", True) and may_double(hard, ace)
            if hand[0] == 1:
                gain += stand(hard, ace, shoe)
            elif allowed and 2 * one_more(hard, ace, known, stand) > best(hard, ace, known):
                gain, spare = gain + 2 * one_more(hard, ace, shoe, stand), spare - 1
            else:
                gain += follow(hard, ace, known, shoe)
        return gain

    @cache
    def split(seconds, hands, most, shoe):
        """Deals every second card in every way."""
        if len(seconds) == hands:
            return split_hands(seconds, shoe)
        again = [(hand[0], hands + 1)] if hands < most else []
        return sum(
            chance
            * (
                split(seconds, hands + 1, most, rest)
                if (p, hands + 1) in again
                else split(
                    tuple(sorted((*seconds, p), key=lambda p: p * (doubles > 1))), hands, most, rest
                )
            )
            for p, chance, rest in draws(shoe)
        )

    start = (sum(hand), 1 in hand, tuple(unseen))
    joint = {"stand": stand(*start), "hit": one_more(*start, best)}
    if may_double(*start[:2]):
        joint["double"] = 2 * one_more(*start, stand)
    if hand[0] == hand[1]:
        most = rules.get("split_hands", 2) if hand[0] > 1 or rules.get("resplit_aces") else 2
        joint["split"] = max(split((), 2, limit, tuple(unseen)) for limit in (2, most))
    if one_bet:
        return {action: value - (1 - peek(tuple(unseen))) for action, value in joint.items()}
    return {action: value / peek(tuple(unseen)) for action, value in joint.items()}
