"""A decision as the coach may know it. It holds no hole card and no deck order to leak."""

from typing import NamedTuple

from game.rules.actions import Aces, Action
from game.rules.card import Card
from game.rules.house import Rules
from game.rules.shoe import CardsByValue


class TwentyOnePosition(NamedTuple):
    hand: tuple[Card, ...]
    aces: Aces | None
    passes: tuple[CardsByValue, ...]


class CasinoPosition(NamedTuple):
    rules: Rules
    hand: tuple[Card, ...]
    up: Card
    unseen: CardsByValue
    legal: frozenset[Action]
    stake: int = 1
    spare: int = 99  # further bets that the bankroll covers
    hands: int = 1
    waiting: int = 0  # split hands after this one, with one card each
    hole_card_lost: bool = False  # the deck started over without it, so it is not among the unseen


Position = TwentyOnePosition | CasinoPosition
