"""How fast the coach thinks, and whether its memory grows."""

import gc
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from game import Card, action_values
from game.coach.advice import advise
from game.rules.actions import Action
from game.session.casino import CasinoSitting
from game.session.session import Session
from game.storage.folders import GameFolder
from tests.bench.report import row, timed
from tests.support.helpers import STANDARD, cards, from_counts, random_action, twenty_one
from tests.support.plain_odds import plain_values
from tests.support.tables import openings

SIX_DECKS = [24] * 9 + [96]
SHOES = {
    "one deck": [4] * 9 + [16],
    "six decks": SIX_DECKS,
    "rich in low cards": [40, 40, 30, 20, 10, 5, 5, 3, 3, 12],
    "rich in high cards": [3, 3, 3, 4, 6, 10, 20, 25, 30, 120],
}


def time_one(hand, up, unseen, runs=1):
    return timed(action_values, [*map(Card, hand)], Card(up), from_counts(unseen), runs=runs)


def live_blocks_after(hands):
    """Python's live allocations after each count of hands, all in one sitting."""
    with tempfile.TemporaryDirectory() as folder:
        session, rng = Session(GameFolder(Path(folder)), "casino", seed=1), Random(1)
        session.sit(CasinoSitting)
        sitting = session.sitting
        for count in hands:
            while sitting.table.view.tally.hands < count:
                sitting.play(random_action(sitting.table, rng))
                sitting.take_events()
                while sitting.thinking or session.saver.busy:
                    time.sleep(0.0005)
                    session.update()
            gc.collect()
            yield sys.getallocatedblocks()
        session.close()


def run():
    for name, shoe in SHOES.items():
        times = [(time_one(*deal), deal) for *deal, _ in openings(shoe)]
        worst, (hand, up, unseen) = max(times)
        figure = f"{median(ms for ms, _ in times):.1f} / {worst:.0f} ms"
        row(f"550 openings, {name}: median / worst", figure, f"{hand[0]},{hand[1]} v {up}")
        if shoe is SIX_DECKS:
            plain = timed(plain_values, hand, up, unseen)
            row(
                "  that worst by plain memoised recursion",
                f"{plain:.0f} ms",
                f"{plain / worst:.0f} x slower",
            )
    for hand, up in (((2, 2), 2), ((1, 1), 6), ((1, 2), 2)):
        unseen = next(deal[2] for deal in openings(SIX_DECKS) if deal[:2] == (hand, up))
        row(f"six decks, {hand[0]},{hand[1]} v {up}", f"{time_one(hand, up, unseen, 3):.0f} ms")
    table = twenty_one(cards("A A") + STANDARD * 6)
    table.play(Action.ACES_LOW)
    row(
        "Twenty-One at its worst, two low aces", f"{timed(advise, table.position(), runs=3):.0f} ms"
    )
    early, late = live_blocks_after((2000, 10_000))
    row("live allocations after 2,000 / 10,000 hands", f"{early:,} / {late:,}")
