"""Shorthand for cards and tables, and an independent scorer."""

import csv
from pathlib import Path
from random import Random

import pytest

from game import Card
from game.rules.actions import Action
from game.rules.casino import Casino
from game.rules.house import Rules
from game.rules.shoe import Shoe
from game.rules.twenty_one import TwentyOne

RANKS, SUITS = "A23456789TJQK", "SCDH"
RANK_WORDS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
RANK_WORDS += ["Jack", "Queen", "King"]
SUIT_WORDS = ["Spades", "Clubs", "Diamonds", "Hearts"]
STANDARD = [Card(suit, rank) for suit in range(1, 5) for rank in range(1, 14)]


def cards(text):
    """ "AH 7" is the Ace of Hearts and the Seven of Spades."""
    return [
        Card(SUITS.index(word[1:] or "S") + 1, RANKS.index(word[0]) + 1) for word in text.split()
    ]


def reference(name):
    """The rows of a file of outside figures."""
    lines = (Path(__file__).parents[1] / "data" / name).read_text().splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


def names(some):
    return [card.name for card in some]


def from_counts(counts):
    return [Card(rank) for rank, n in enumerate(counts, 1) for _ in range(n)]


def best_total(ranks):
    """Tries every way to count the aces. It shares no code with the game."""
    hard = sum(min(rank, 10) for rank in ranks)
    totals = [hard + 10 * high for high in range(list(ranks).count(1) + 1)]
    return max((total for total in totals if total <= 21), default=min(totals))


def twenty_one(deck, automatic=False, rng=None):
    deck = cards(deck) if isinstance(deck, str) else deck
    return play(TwentyOne(Shoe(deck, rng), Rules(automatic_aces=automatic)), "deal")


def casino(deck, bet=10, bankroll=1000, hits_soft_17=False, rng=None, **rules):
    """The deal goes: player, up card, player, hole card."""
    deck = cards(deck) if isinstance(deck, str) else deck
    return Casino(Shoe(deck, rng), Rules(hits_soft_17=hits_soft_17, **rules), bankroll, bet)


def play(table, moves):
    for move in moves.split():
        assert table.play(Action[move.upper()]), f"{move} was refused"
    return table


def random_deck(rng):
    """From one card to eight decks, often lopsided."""
    size = rng.choice([1, 2, 3, 5, 8, 13, 30, 52, 104, 416])
    return rng.choices(rng.sample(STANDARD, rng.choice([1, 2, 4, 12, 52])), k=size)


def maybe_shuffled(rng):
    return Random(rng.random()) if rng.random() < 0.5 else None


def random_action(table, rng):
    return rng.choice([action for action in Action if action in table.view.legal])


def slow(*cases):
    """More of a test's cases, which only `pytest -m slow` runs."""
    return [pytest.param(case, marks=pytest.mark.slow) for case in cases]
