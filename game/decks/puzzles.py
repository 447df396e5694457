"""Where puzzles come from: the ladder, the day, a number, or any deck."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache

from game.coach.par import deal
from game.decks.reader import Deck, DeckError, read_deck
from game.rules.card import Card, Rank, Suit
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.folders import shipped_decks

STANDARD = [Card(suit, rank) for suit in list(Suit)[:4] for rank in list(Rank)[:13]]
DAILY_CARDS, DEAL_CARDS = 26, 52
DEALS = 100_000  # that a new deal is chosen from; any number makes one


def from_deck(deck: Deck) -> PuzzleDeck:
    return PuzzleDeck(deck.cards, deck.path.name, deck.about, deck.notes)


@cache
def ladder() -> list[PuzzleDeck]:
    """In a bundle anyone can reach this folder, so a file that is no puzzle is passed over."""
    rungs = []
    for path in sorted((shipped_decks() / "puzzles").glob("*.txt")):
        with suppress(DeckError):
            rungs.append(from_deck(read_deck(path)))
    return [rung for rung in rungs if len(rung.cards) <= MOST_CARDS]


@cache
def daily(day: date) -> PuzzleDeck:
    name = f"daily {day.isoformat()}"
    return PuzzleDeck(deal(STANDARD, name, DAILY_CARDS), name, day=day)


def numbered(number: int, cards: Sequence[Card] = STANDARD, size: int = DEAL_CARDS) -> PuzzleDeck:
    name = f"deal {number}"
    return PuzzleDeck(deal(cards, name, size), name, number=number)
