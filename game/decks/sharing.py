"""Puzzles and results as text to send, and the one place that understands pasted text.

A puzzle is a line such as "Blackjack swap [rVntmf] Next door", in which each letter is a card.
"""

import re
from contextlib import suppress
from datetime import date
from string import ascii_letters
from zlib import crc32

from game.decks.puzzles import daily_puzzle, numbered
from game.rules.card import STANDARD
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.progress import MOST_STARS
from game.text import printable
from game.wording import puzzles as words

LONGEST_TEXT, LONGEST_TITLE = 10_000, 80
# Messages get wrapped and quoted on their way, so there may be more than letters in the brackets.
LINE = re.compile(r"Blackjack\s+(puzzle|swap)\s*\[([A-Za-z\s>]*)(\]?)(.*)")
RESULT = re.compile(r"Blackjack\s+·\s+(.*?)\s+·\s+[★☆]")


class NoPuzzleError(ValueError):
    """The text was meant as a puzzle and cannot be opened. The error tells the player why."""


def as_line(puzzle: PuzzleDeck, title: str) -> str:
    letters = "".join(ascii_letters[13 * card.suit + card.rank - 14] for card in puzzle.cards)
    kind = "swap" if puzzle.swap else "puzzle"
    return f"Blackjack {kind} [{_checked(letters)}] {_tidy(title)}".strip()


def as_result(puzzle: PuzzleDeck, stars: int, streak: int) -> str:
    """A daily or a deal goes by its name. Others carry their cards, as titles prove nothing."""
    title = words.title(puzzle)
    named = puzzle.day or puzzle.number is not None
    parts = [f"Blackjack · {title}" if named else as_line(puzzle, title)]
    parts.append("★" * stars + "☆" * (MOST_STARS - stars))
    if streak:
        parts.append(words.streak(streak))
    return " · ".join(parts)


def _checked(letters: str) -> str:
    """With one more letter, so that a slip in copying is noticed."""
    return letters + ascii_letters[crc32(letters.encode()) % len(ascii_letters)]


def from_text(text: str) -> PuzzleDeck | None:
    """Returns the puzzle of a line or a result anywhere in `text`, or of a deal's number.

    Returns None for text that is not about a puzzle, and raises NoPuzzleError for text that is
    about one but does not lead to it.
    """
    text = text[:LONGEST_TEXT].strip()
    if found := LINE.search(text):
        return _from_line(*found.groups())
    if found := RESULT.search(text):
        if puzzle := _named(found[1]):
            return puzzle
        raise NoPuzzleError(words.Sharing.no_cards_in_it)
    if found := re.fullmatch(r"#?(-?\d{1,18})\.?", text):
        return numbered(int(found[1]))
    return _named(text.replace("#", "").removesuffix("."))


def _from_line(kind: str, letters: str, closed: str, rest: str) -> PuzzleDeck:
    letters = re.sub(r"[\s>]", "", letters)
    cards = tuple(STANDARD[ascii_letters.index(one)] for one in letters[:-1])
    if not closed or letters != _checked(letters[:-1]) or not 0 < len(cards) <= MOST_CARDS:
        raise NoPuzzleError(words.Sharing.damaged)
    title = _tidy(re.sub(r"·\s[★☆].*", "", rest))
    return PuzzleDeck(cards, f"{words.PASTED} {title}".strip(), title, swap=kind == "swap")


def _named(title: str) -> PuzzleDeck | None:
    """Returns the deal or the daily whose whole title this is, in any of the game's languages."""
    found = re.search(r"(\d{4}-\d\d-\d\d)|-?\d{1,18}", title)
    if not found or _tidy(title).casefold() not in words.titles_anywhere(found[0], bool(found[1])):
        return None
    if not found[1]:
        return numbered(int(found[0]))
    with suppress(ValueError):
        day = date.fromisoformat(found[1])
        if (day - date.today()).days <= 1:  # The friend may live further east.
            return daily_puzzle(day)
    raise NoPuzzleError(words.Sharing.day_to_come)


def _tidy(title: str) -> str:
    return " ".join(printable(title).split())[:LONGEST_TITLE]
