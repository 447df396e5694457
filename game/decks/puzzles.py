"""Where puzzles come from: the ladder, the day, a number, or any deck."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from random import randrange

from game.coach.puzzle_maker import deal, neat_deal, swap_deal
from game.decks.reader import Deck, DeckError, read_deck
from game.rules.card import STANDARD, Card
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.folders import shipped_decks
from game.text import printable

DEAL_CARDS = 52
DEALS = 100_000  # that a new deal is chosen from; any number makes one
# By the numbers of the files. After the lessons, each is harder than the last, by `easiness`.
CHAPTERS = {
    "lessons": (1, 2, 3, 4, 5),
    "easy": (6, 10, 19, 22, 18, 21, 9, 11, 8),
    "tricky": (13, 15, 16, 26, 14, 20, 23, 17, 25),
    "hard": (12, 30, 7, 24, 27, 29, 28, 31),
    "swaps": tuple(range(32, 47)),
}
# From Monday: the number of cards, and the bounds of `easiness`. A day with none has a swap.
WEEK = (
    (14, (0.12, 0.3)),
    (20, (0.06, 0.12)),
    (26, (0.03, 0.06)),
    (32, (0.0, 0.03)),
    (12, None),
    (15, None),
    (18, None),
)


def from_deck(deck: Deck) -> PuzzleDeck:
    swap = deck.puzzle == "swap"
    return PuzzleDeck(
        deck.cards, printable(deck.path.name), printable(deck.title), deck.notes, swap=swap
    )


@cache
def chapters() -> dict[str, list[PuzzleDeck]]:
    """In a bundle anyone can reach this folder, so a file that is no puzzle is passed over."""
    found = {}
    for path in (shipped_decks() / "puzzles").glob("[0-9][0-9]_*.txt"):
        with suppress(DeckError):
            if len((deck := read_deck(path)).cards) <= MOST_CARDS:
                found[int(path.name[:2])] = from_deck(deck)
    return {name: [found[n] for n in files if n in found] for name, files in CHAPTERS.items()}


def ladder() -> list[PuzzleDeck]:
    return [rung for rungs in chapters().values() for rung in rungs]


def as_rung(puzzle: PuzzleDeck) -> PuzzleDeck:
    """Returns the rung that has the same cards, with its title and lesson, or else the puzzle."""
    return _rungs_by_key().get(puzzle.key, puzzle)


@cache
def _rungs_by_key() -> dict[str, PuzzleDeck]:
    return {rung.key: rung for rung in ladder()}


def daily_puzzle(day: date) -> PuzzleDeck:
    """That day's puzzle, the same everywhere. It has `.cards` and `.swap`."""
    day = date(day.year, day.month, day.day)  # a datetime is a date too
    name, (size, eases) = f"daily {day}", WEEK[day.weekday()]
    cards = neat_deal(STANDARD, name, size, eases) if eases else swap_deal(STANDARD, name, size)
    return PuzzleDeck(cards, name, day=day, swap=not eases)


def numbered(
    number: int | None, cards: Sequence[Card] = STANDARD, size: int = DEAL_CARDS
) -> PuzzleDeck:
    """With no number, any deal."""
    number = randrange(1, DEALS) if number is None else number
    name = f"deal {number}"
    return PuzzleDeck(deal(cards, name, size), name, number=number)
