"""Blackjack's public names. Importing them does not import pygame."""

from game.rules.card import Card, CompositeCardError, Rank, Suit, score_hand
from game.rules.odds.casino import action_values
from game.rules.shoe import draw_card
from game.storage.deck_file import DeckError, load_deck

__version__ = "1.0.0"

__all__ = [
    "Card",
    "CompositeCardError",
    "DeckError",
    "Rank",
    "Suit",
    "action_values",
    "draw_card",
    "load_deck",
    "score_hand",
]
