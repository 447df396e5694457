"""A puzzle as one line of text, such as "Blackjack swap [rVntmf] Next door". A letter is a card."""

import re
from contextlib import suppress
from datetime import date
from string import ascii_letters
from zlib import crc32

from game.decks.puzzles import daily_puzzle, numbered
from game.rules.card import STANDARD
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.text import printable
from game.wording import puzzles as words

LONGEST_TEXT, LONGEST_TITLE = 10_000, 80
# Messages get wrapped and quoted on their way, so there may be more than letters in the brackets.
LINE = re.compile(r"Blackjack\s+(puzzle|swap)\s*\[([A-Za-z\s>]*)(\]?)(.*)")


class NoPuzzleError(ValueError):
    """Its text says why, for the player."""


def as_line(puzzle: PuzzleDeck, title: str) -> str:
    letters = "".join(ascii_letters[13 * card.suit + card.rank - 14] for card in puzzle.cards)
    kind = "swap" if puzzle.swap else "puzzle"
    return f"Blackjack {kind} [{_checked(letters)}] {_tidy(title)}".strip()


def _checked(letters: str) -> str:
    """With one more letter, so that a slip in copying is noticed."""
    return letters + ascii_letters[crc32(letters.encode()) % len(ascii_letters)]


def holds_a_line(text: str) -> bool:
    return LINE.search(text[:LONGEST_TEXT]) is not None


def from_text(text: str) -> PuzzleDeck:
    """From a line anywhere in `text`, a deal's number or a result. Raises NoPuzzleError."""
    text = text[:LONGEST_TEXT].strip()
    if found := LINE.search(text):
        kind, letters, closed, title = found.groups()
        letters = re.sub(r"[\s>]", "", letters)
        cards = tuple(STANDARD[ascii_letters.index(one)] for one in letters[:-1])
        if not closed or letters != _checked(letters[:-1]) or not 0 < len(cards) <= MOST_CARDS:
            raise NoPuzzleError(words.Sharing.damaged)
        title = _tidy(title)
        return PuzzleDeck(cards, f"{words.PASTED} {title}".strip(), title, swap=kind == "swap")
    if found := re.search(r"Blackjack · (.*?) · [★☆]", text):  # a friend's result names its puzzle
        text = found[1]
        with suppress(ValueError):
            day = date.fromisoformat("".join(re.findall(r"\d{4}-\d\d-\d\d", text)))
            if (day - date.today()).days <= 1:  # the friend may live further east
                return daily_puzzle(day)
    if found := re.fullmatch(r"(\D*?)#?(-?\d{1,18})\.?", text):
        number, named = int(found[2]), found[1].strip().casefold()
        if named in ("", "deal") or words.deal(number).casefold() == text.casefold():
            return numbered(number)
    raise NoPuzzleError(words.Sharing.not_a_puzzle)


def _tidy(title: str) -> str:
    return " ".join(printable(title).split())[:LONGEST_TITLE]
