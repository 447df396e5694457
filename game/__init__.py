"""These are Blackjack's public names. Importing them does not import pygame."""

from game.coach.puzzles.par import par
from game.coach.values import action_values, count_plan, house_edge, strategy_chart
from game.decks.puzzles import daily_puzzle, run_puzzle
from game.decks.reader import DeckError, load_deck
from game.rules.card import Card, CompositeCardError, Rank, Suit, score_hand
from game.rules.shoe import draw_card

__version__ = "1.3.0"

__all__ = [
    "Card",
    "CompositeCardError",
    "DeckError",
    "Rank",
    "Suit",
    "action_values",
    "count_plan",
    "daily_puzzle",
    "draw_card",
    "house_edge",
    "load_deck",
    "par",
    "run_puzzle",
    "score_hand",
    "strategy_chart",
]
