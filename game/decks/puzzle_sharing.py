"""Puzzles and results are written here as text to send, and pasted text is read back.

A puzzle is a line such as "Blackjack swap [rVntmf] Next door", in which each letter but the last is
a card, and the last is a check letter.
"""

import re
from contextlib import suppress
from datetime import date
from string import ascii_letters
from zlib import crc32

from game.decks.puzzles import daily_puzzle, numbered, run_puzzle
from game.rules.card import STANDARD
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.puzzle_progress import MOST_STARS, Mark
from game.text import printable
from game.wording import puzzles as words
from game.wording.language import Phrase

LONGEST_TEXT, LONGEST_TITLE = 10_000, 80
# Messages get wrapped and quoted on their way, so there may be more than letters in the brackets.
LINE = re.compile(r"Blackjack\s+(puzzle|swap)\s*\[([A-Za-z\s>]*)(\]?)(.*)")
RESULT = re.compile(r"Blackjack\s+·\s+(.*?)\s+·\s+[★☆🏁]")
MARKS: dict[str, str] = {
    Mark.WIN: "🟩",
    Mark.TAKEN_BACK: "🟨",
    Mark.HINT: "💡",
    Mark.SOLUTION: "👀",
}


class NoPuzzleError(ValueError):
    """The text was meant as a puzzle but cannot be opened. The message tells the player why."""


def as_line(puzzle: PuzzleDeck, title: str) -> str:
    letters = "".join(ascii_letters[13 * card.suit + card.rank - 14] for card in puzzle.cards)
    kind = "swap" if puzzle.swap else "puzzle"
    return f"Blackjack {kind} [{_checked(letters)}] {_tidy(title)}".strip()


def as_result(puzzle: PuzzleDeck, stars: int, story: str, streak: int) -> str:
    """Returns a result as a line to share.

    A daily puzzle or a numbered deal goes by its name. Any other carries its cards, because a title
    does not identify them.
    """
    if puzzle.day:
        named = f"Blackjack · {words.DAILY.filled(day=puzzle.day.isoformat())}"
    elif puzzle.number is not None:
        named = f"Blackjack · {words.title(puzzle)}"
    else:
        named = as_line(puzzle, words.title(puzzle))
    earned = "★" * stars + "☆" * (MOST_STARS - stars)
    marks = "".join(MARKS.get(mark, "") for mark in story)
    return " · ".join(filter(None, [named, earned, marks, words.streak(streak) if streak else ""]))


def as_run_result(number: int, rows: int) -> str:
    return f"Blackjack · {words.RUN.filled(number=str(number))} · 🏁 {words.rows(rows)}"


def _checked(letters: str) -> str:
    """Returns the letters with a check letter added, so that a slip in copying is noticed."""
    return letters + ascii_letters[crc32(letters.encode()) % len(ascii_letters)]


def from_text(text: str) -> PuzzleDeck | None:
    """Returns the puzzle of a line or a result anywhere in `text`, or of a number or a title.

    For a run, it returns the first row.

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
    """Returns the daily puzzle, deal or run that has this title in any language, or None.

    Raises NoPuzzleError for a date that does not exist or is later than tomorrow.
    """
    if not (found := re.search(r"(\d{4}-\d\d-\d\d)|-?\d{1,18}", title)):
        return None

    def is_named(phrase: Phrase) -> bool:
        titles = phrase.in_every_language(day=found[0], number=found[0])
        return _tidy(title).casefold() in [_tidy(each).casefold() for each in titles]

    if not found[1] and is_named(words.DEAL):
        return numbered(int(found[0]))
    if not found[1] and is_named(words.RUN):
        return run_puzzle(int(found[0]), 1)
    if not (found[1] and is_named(words.DAILY)):
        return None
    with suppress(ValueError):
        day = date.fromisoformat(found[1])
        if (day - date.today()).days <= 1:  # It may already be tomorrow where the sender lives.
            return daily_puzzle(day)
    raise NoPuzzleError(words.Sharing.day_to_come)


def _tidy(title: str) -> str:
    return " ".join(printable(title).split())[:LONGEST_TITLE]
