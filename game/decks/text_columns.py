"""A file with no header may have columns of other text, such as colours, beside its cards.

A word like "Red" or "True" could be a misspelt card, so the rest of its column decides.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.decks import languages
from game.decks.notation import (
    COLUMN_BREAK,
    FILLERS,
    RANKS,
    SUITS,
    NotCardsError,
    Reading,
    Token,
    mended,
    read_cards,
    resembles_card,
    suggest,
    tokenise,
)

SAMPLE_ROWS = 120
LONGEST_ROW = 400
LOOSE_BREAK = re.compile(r"[\s:/-]+")
JOINING_WORDS = FILLERS - {"off"}  # "Off" is kept, as a column may hold "on" and "off".
# These words are a letter or so from a rank or a card, but are far more often meant as written.
EVERYDAY_WORDS = {"true", "none", "face", "nein", "ja", "si", "da"}


class TextColumns(NamedTuple):
    places: frozenset[int]

    def read(self, line: str) -> Reading | None:
        """Returns the one card that is left without the text columns, or else None.

        It also returns None if the text spells a card, so that no card is ever lost.
        """
        if not self.places or len(line) > LONGEST_ROW:
            return None
        text = [cell for at, cell in enumerate(_cells(line)) if at in self.places]
        if any(map(_spells_card, text)):
            return None
        try:
            cards, remark, lead = read_cards(self.without(line))
        except NotCardsError:
            return None
        remark = next(filter(None, map(str.strip, text)), remark)
        return Reading(cards, remark, lead) if len(cards) == 1 else None

    def without(self, line: str) -> str:
        """Returns the line without its text columns, or unchanged if it is too short for them."""
        cells = _cells(line)
        rest = [cell for at, cell in enumerate(cells) if at not in self.places]
        gap = "," if COLUMN_BREAK.search(line) else " "
        return gap.join(rest) if len(rest) < len(cells) else line


def find_text_columns(lines: Iterable[str]) -> TextColumns:
    """Returns the columns that hold other text than cards.

    The lines must have been through `plain`, and have no comments. Lines with no suit, such as
    titles, are ignored.
    """
    suited = (line for line in lines if len(line) <= LONGEST_ROW and has_suit(line))
    sample = list(islice(suited, SAMPLE_ROWS))
    rows = [_cells(line) for line in sample]
    places = range(max(map(len, rows), default=0))
    if not all(map(COLUMN_BREAK.search, sample)):
        # Spaces also separate the words of a sentence, so the rows must be alike and start with a
        # card.
        places = places[1:] if len(set(map(len, rows))) == 1 else range(0)
    return TextColumns(frozenset(at for at in places if _is_text(rows, at)))


def has_suit(text: str) -> bool:
    return any(token.suit for token in tokenise(text[:LONGEST_ROW]))


def _cells(line: str) -> list[str]:
    if COLUMN_BREAK.search(line):
        return COLUMN_BREAK.split(line)
    return [word for word in LOOSE_BREAK.split(line) if word and word not in JOINING_WORDS]


def _is_text(rows: list[list[str]], at: int) -> bool:
    cells = [row[at] for row in rows if at < len(row) and tokenise(row[at])]
    known = [cell for cell in cells if not any(token.unknown for token in tokenise(cell))]
    if len(known) == len(cells) or any(map(has_suit, known)):
        return False
    others = [tokenise(cell) for row in rows for cell in row[:at] + row[at + 1 :]]
    others = [cell for cell in others if not any(token.unknown for token in cell)]
    unknown = [cell for cell in cells if cell not in known]
    doubtful = [cell for cell in unknown if _may_be_card(cell)]
    if _lacks_a_suit_letter(others, len(rows)):
        doubtful += [cell for cell in unknown if len(cell.strip(" \"'")) < 3]
    if not any(map(_settles_rank, others)):
        # The numbers beside this column may be points, and it may hold the ranks.
        if known and {cell.strip(" \"'") for cell in cells} != {"t", "f"}:
            return False
        foreign = any(token.suit and token.word not in SUITS for cell in others for token in cell)
        doubtful += [cell for cell in unknown if _may_be_rank(cell, foreign)]
    return 2 * len(doubtful) < len(cells)


def _lacks_a_suit_letter(cells: list[list[Token]], rows: int) -> bool:
    """Tells whether suits are single letters and there are more ranks than rows.

    In a row such as "J,H,7", one more letter could be the suit of a second card.
    """
    tokens = [token for cell in cells for token in cell]
    letters = any(token.suit and len(token.word) == 1 for token in tokens)
    return letters and sum(bool(token.rank) for token in tokens) > rows


def _settles_rank(cell: list[Token]) -> bool:
    """Tells whether the cell's rank is a word or has a suit, and so is no mere number."""
    suited = any(token.suit for token in cell)
    return any(token.rank and (suited or token.number is None) for token in cell)


def _may_be_card(cell: str) -> bool:
    tokens = tokenise(cell)
    if not resembles_card(cell) or _is_everyday(tokens):
        return False
    if len(tokens) > 1:
        # "7 of Cups" and "Kng of Herts" may be cards, but "a bit worn" or a longer sentence is not.
        return len(tokens) < 3 or (len(tokens) < 6 and any(t.number or t.suit for t in tokens))
    word = tokens[0].word
    if len(word) == 2:  # "KX" may be a card with a wrong letter.
        return any(letter in RANKS or letter in SUITS for letter in word)
    if len(word) == 3:  # "KHH" may be a card with a letter too many.
        shorter = (word[:at] + word[at + 1 :] for at in range(3))
        if any(map(has_suit, shorter)):
            return True
    return bool(mended(tokens[0]).suit)


def _may_be_rank(cell: str, foreign: bool) -> bool:
    """Tells whether the cell may be a misspelt rank.

    Foreign ranks count only if `foreign` is true, so beside English suits "Blue" is not taken for
    the German "Bube".
    """
    tokens = tokenise(cell)
    names = (*RANKS, *languages.RANKS) if foreign else tuple(RANKS)
    if len(tokens) != 1 or _is_everyday(tokens):
        return False
    word = tokens[0].word
    # One wrong letter in three, as in "Aie", is too far off for `mended`.
    short = (name for name in RANKS if len(name) == len(word) == 3)
    slipped = any(sum(map(str.__ne__, name, word)) == 1 for name in short)
    return slipped or bool(mended(tokens[0], names).rank)


def _is_everyday(tokens: list[Token]) -> bool:
    return all(languages.bare(token.word) in EVERYDAY_WORDS for token in tokens)


@lru_cache(maxsize=256)
def _spells_card(cell: str) -> bool:
    if not any(token.unknown for token in tokenise(cell)):
        return has_suit(cell)
    return _may_be_card(cell) and suggest(cell) is not None
