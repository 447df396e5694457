"""A position is what the coach may know of a decision. It hides the hole card and deck order."""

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
    spare: int = 99  # The bankroll covers this many further bets.
    hands: int = 1
    waiting: int = 0  # This many split hands come after this one, with one card each.
    # If this is set, the deck started over without the hole card, so that is not in `unseen`.
    hole_card_lost: bool = False


Position = TwentyOnePosition | CasinoPosition
