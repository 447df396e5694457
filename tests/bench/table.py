"""The whole Casino table against its own coach."""

from random import Random
from statistics import fmean, stdev

from game import Card, action_values
from game.coach.advice import advise
from game.rules.actions import Action
from tests.bench.report import row
from tests.support.helpers import STANDARD, casino, from_counts

ROUNDS = 100_000


def before_the_peek(hand, up, unseen, hits_soft_17=False):
    """A deal's worth in bets, with best play and no insurance."""
    blackjack = {1: unseen[9], 10: unseen[0]}.get(up, 0) / sum(unseen)
    values = action_values(map(Card, hand), Card(up), from_counts(unseen), hits_soft_17)
    return (1 - blackjack) * max(values.values()) - blackjack * (sorted(hand) != [1, 10])


def follow_the_coach(table):
    """Plays a round. Returns the gain in bets, and what the coach's first advice foretold."""
    before, foretold, insurance = table.view.net, None, None
    table.play(Action.DEAL)
    while position := table.position():
        best = advise(position).moves[0]
        if Action.DECLINE in position.legal:
            hand = [card.points(ace_high=False) for card in position.hand]
            insurance = best.worth
            if sorted(hand) != [1, 10]:  # even money's worth is already the whole round's
                insurance += 10 * before_the_peek(hand, 1, position.unseen)
        elif foretold is None:
            foretold = best.worth
        table.play(best.action)
    gain = table.view.net - before
    # A round with no decision has nothing to foretell, so it counts as it fell.
    return gain / 10, next(w for w in (insurance, foretold, gain) if w is not None) / 10


def run():
    table = casino(STANDARD * 6, bankroll=10**7, rng=Random(2027))
    rounds = [follow_the_coach(table) for _ in range(ROUNDS)]
    gained, foretold = (100 * fmean(column) for column in zip(*rounds, strict=True))
    margin = 196 * stdev(gain - told for gain, told in rounds) / ROUNDS**0.5
    row(
        f"{ROUNDS:,} rounds following the coach gain",
        f"{gained:+.2f}%",
        f"foretold {foretold:+.2f}% ± {margin:.2f} (95%)",
    )
    assert abs(gained - foretold) < margin
