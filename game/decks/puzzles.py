"""Puzzles come from the ladder of shipped puzzles, a date, a run, a number, or any deck."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from random import randrange

from game.coach.puzzles.maker import deal, neat_deal, swap_deal
from game.coach.puzzles.misleading import Level, cut_row, swap_row
from game.decks.reader import Deck, DeckError, read_deck
from game.rules.card import STANDARD, Card
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.folders import shipped_decks
from game.text import printable

DEAL_CARDS = 52
NUMBERS = 100_000  # A new run or deal has a number below this, though any number makes one.
# These are the numbers of each chapter's files. After the lessons, each swap puzzle is harder than
# the last. The others go by length, and are harder, win for win, than those of earlier chapters.
CHAPTERS = {
    "lessons": (1, 2, 3, 4, 32, 6, 8, 5),
    "easy": (10, 33, 13, 18, 34, 19, 21, 35, 26, 30),
    "tricky": (14, 36, 15, 16, 37, 22, 20, 38, 29, 31),
    "hard": (11, 39, 23, 24, 40, 25, 41, 27, 28),
    "last": (9, 42, 7, 43, 12, 44, 17, 45, 46),
}
# Each day, from Monday, has a number of cards and bounds on `easiness`, the chance that a careless
# player reaches par. A day with no bounds has a puzzle with a swap.
WEEK = (
    (14, (0.12, 0.3)),
    (20, (0.06, 0.12)),
    (26, (0.03, 0.06)),
    (32, (0.0, 0.03)),
    (12, None),
    (15, None),
    (18, None),
)
FIRST_ROW = 10  # The first row of a run has this many cards, and no swap.
# Each later row has a swap, and the next of these levels. The last is repeated for ever.
LEVELS = (
    Level(cards=10, par=3, decoys=2, loose_ends=0),
    Level(cards=11, par=3, decoys=2, loose_ends=1),
    Level(cards=12, par=3, decoys=2, loose_ends=2),
    Level(cards=14, par=3, decoys=2, loose_ends=2),
    Level(cards=15, par=4, decoys=2, loose_ends=1),
    Level(cards=16, par=4, decoys=2, loose_ends=2),
    Level(cards=17, par=4, decoys=3, loose_ends=2),
    Level(cards=19, par=4, decoys=3, loose_ends=2),
    Level(cards=22, par=5, decoys=3, loose_ends=2),
    Level(cards=24, par=5, decoys=3, loose_ends=2),
)


def from_deck(deck: Deck) -> PuzzleDeck:
    swap = deck.puzzle == "swap"
    return PuzzleDeck(
        deck.cards, printable(deck.path.name), printable(deck.title), deck.notes, swap=swap
    )


@cache
def chapters() -> dict[str, list[PuzzleDeck]]:
    """Returns the shipped puzzles by chapter, each in the order of play.

    Anyone can reach their folder in a bundled game, so a file that is no puzzle is passed over.
    """
    found = {}
    for path in (shipped_decks() / "puzzles").glob("[0-9][0-9]_*.txt"):
        with suppress(DeckError):
            if len((deck := read_deck(path)).cards) <= MOST_CARDS:
                found[int(path.name[:2])] = from_deck(deck)
    return {name: [found[n] for n in files if n in found] for name, files in CHAPTERS.items()}


def ladder() -> list[PuzzleDeck]:
    return [rung for rungs in chapters().values() for rung in rungs]


def as_rung(puzzle: PuzzleDeck) -> PuzzleDeck:
    """Returns the same puzzle from the ladder, which has a title and a lesson, or `puzzle`."""
    return _rungs_by_key().get(puzzle.key, puzzle)


@cache
def _rungs_by_key() -> dict[str, PuzzleDeck]:
    return {rung.key: rung for rung in ladder()}


def daily_puzzle(day: date) -> PuzzleDeck:
    """Returns that day's puzzle, which is the same everywhere. It has `.cards` and `.swap`."""
    # A datetime is a date too, and its time must be dropped.
    day = date(day.year, day.month, day.day)
    name, (size, eases) = f"daily {day}", WEEK[day.weekday()]
    cards = neat_deal(STANDARD, name, size, eases) if eases else swap_deal(STANDARD, name, size)
    return PuzzleDeck(cards, name, day=day, swap=not eases)


@lru_cache(maxsize=4)
def run_puzzle(number: int, row: int) -> PuzzleDeck:
    """Returns that row of that run, which is the same everywhere.

    Rows are counted from 1, and a lower `row` raises ValueError.
    """
    if row < 1:
        raise ValueError(f"rows are counted from 1, not from {row!r}")
    name = f"run {number}"
    if row == 1:
        return PuzzleDeck(cut_row(f"{name} {row}", FIRST_ROW), name, run=number)
    level = LEVELS[min(row - 2, len(LEVELS) - 1)]
    return PuzzleDeck(swap_row(f"{name} {row}", level), name, swap=True, run=number)


def any_number() -> int:
    return randrange(1, NUMBERS)


def numbered(
    number: int | None, cards: Sequence[Card] = STANDARD, size: int = DEAL_CARDS
) -> PuzzleDeck:
    """Returns the puzzle that this number always deals from `cards`. None picks any number."""
    number = any_number() if number is None else number
    name = f"deal {number}"
    return PuzzleDeck(deal(cards, name, size), name, number=number)
