"""Every reference figure for house rules, and how long edges and advice take."""

import time

from game import Card, action_values, house_edge, load_deck
from game.rules.shoe import count
from game.storage.folders import shipped_decks
from tests.bench.coach import SIX_DECKS, time_one
from tests.bench.report import first_release, row, timed
from tests.support.helpers import STANDARD, cards, from_counts, reference
from tests.support.tables import openings, rules_of, shoe_of

OPENINGS_IN_1_0 = (
    "from tests.bench.coach import *; print(sum(time_one(*d) for *d, _ in openings(SIX_DECKS)))"
)


def run():
    edge, before = timed(house_edge, STANDARD * 6, runs=2), float(first_release(OPENINGS_IN_1_0))
    row(
        "house_edge, six decks",
        f"{edge:.0f} ms",
        f"{before / edge:.1f} x 1.0.0's 550 openings, {before:.0f} ms",
    )
    row(
        "550 openings through action_values",
        f"{sum(time_one(*d) for *d, _ in openings(SIX_DECKS)):.0f} ms",
    )
    errors, times = [], []
    for line in reference("edges.csv"):
        start = time.perf_counter()
        errors.append(
            abs(
                100 * house_edge(shoe_of(line), **rules_of(line))
                - float(line["house_edge_percent"])
            )
        )
        times.append(time.perf_counter() - start)
    row(
        f"{len(errors)} reference edges: worst error / slowest",
        f"{max(errors):.7f} points / {max(times):.1f} s",
    )
    assert max(errors) < 0.001
    errors = []
    for line in reference("resplit.csv"):
        deal = (
            cards(line["player"]),
            *cards(line["up"]),
            from_counts(map(int, line["unseen"].split())),
        )
        once, always = float(line["split_once"]), float(line["always_resplit"])
        for hands, expected in ((2, once), (4, max(once, always))):
            errors.append(
                abs(action_values(*deal, split_hands=hands, **rules_of(line))["split"] - expected)
            )
    row(f"{len(errors) // 2} reference resplits: worst error", f"{max(errors):.1e}")
    assert max(errors) < 1e-8
    for path in [*shipped_decks().glob("[is]*.txt"), *shipped_decks().glob("shoes/*")]:
        pairs = [deal for deal in openings(count(load_deck(path))) if deal[0][0] == deal[0][1] < 5]
        worst = max(timed(advice, hand, up, unseen) for hand, up, unseen, _ in pairs)
        row(f"slowest advice with resplits, {path.name}", f"{worst:.0f} ms")


def advice(hand, up, unseen):
    action_values(
        map(Card, hand), Card(up), from_counts(unseen), True, split_hands=4, resplit_aces=True
    )
