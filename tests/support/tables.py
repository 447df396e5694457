"""The reference files' words for rules, as keywords."""

from itertools import combinations_with_replacement

from game.rules.house import ODDS_RULES
from tests.support.helpers import STANDARD, reference

COLUMNS = {
    "soft17": ("hits_soft_17", "hit".__eq__),
    "double": ("double", str),
    "das": ("double_after_split", "yes".__eq__),
    "split_hands": ("split_hands", int),
    "resplit_aces": ("resplit_aces", "yes".__eq__),
    "late_surrender": ("surrender", "yes".__eq__),
    "blackjack_pays": ("blackjack_pays", {"3:2": 1.5, "6:5": 1.2}.get),
    "hole_card": ("hole_card", "peek".__eq__),
    "original_bets_only": ("original_bets_only", "yes".__eq__),
    "early_surrender": ("early_surrender", "yes".__eq__),
}


def rules_of(row):
    return {name: read(row[column]) for column, (name, read) in COLUMNS.items() if column in row}


def shoe_of(row):
    return STANDARD * int(row["decks"])


def random_rules(rng):
    return {name: rng.choice(rule.choices) for name, rule in ODDS_RULES.items()}


def openings(shoe):
    """The 550 deals: the hand, the up card, what is unseen, and the chance of the deal."""
    for up in range(1, 11):
        for hand in combinations_with_replacement(range(1, 11), 2):
            unseen, chance = list(shoe), len(set(hand))
            for points in (*hand, up):
                chance *= max(0, unseen[points - 1]) / sum(unseen)
                unseen[points - 1] -= 1
            yield hand, up, unseen, chance


def reference_charts():
    """Each one's shoe, rules and cells. They split to four hands."""
    charts = {}
    for row in reference("charts.csv"):
        rules = rules_of(row) | {"split_hands": 4}
        *_, cells = charts.setdefault((row["decks"], *rules.values()), (shoe_of(row), rules, {}))
        total = int({"A": 1, "T": 10}.get(row["hand"], row["hand"]))
        cells |= {(row["kind"], total, up): row[mark] for up, mark in enumerate("A23456789T", 1)}
    return list(charts.values())
