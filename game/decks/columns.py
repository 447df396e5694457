"""Where CSV or JSON has named columns, only those that make up the card are read."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.decks import languages
from game.decks.notation import COLUMN_BREAK, NotCardsError, Token, card_of, plain, tokenise
from game.rules.card import Card, Suit
from game.wording import decks as words

# These names may head the column of ranks, and the likeliest is first.
RANK_COLUMNS = ("rank", "face", "card", "name", "code", "number", "symbol", "value")
ACES = ("as", "ás")
LONGEST_ROW = 100_000
COUNT_COLUMNS = {"count", "quantity", "qty", "copies"}
# "Card Suit", "suits" and "suit_id" all name the suit column.
COLUMN_NAME = r"(?:card[ _]?)?(rank|suit|face|value|number|name)(?:s|[ _]?(?:id|name|value))?"


class Columns(NamedTuple):
    card_at: int
    suit_at: int | None
    notice: words.Notice | None

    def card(self, cells: list[str]) -> Card:
        cells = cells + [""] * (1 + max(self.card_at, self.suit_at or 0))
        return _card_in(cells[self.card_at], "" if self.suit_at is None else cells[self.suit_at])


class Header(NamedTuple):
    width: int
    delimiter: str
    columns: Columns

    def card(self, line: str) -> Card:
        if len(line) > LONGEST_ROW:
            raise NotCardsError(words.Line.several_cards)
        cells = _cells(line, self.delimiter)
        if len(cells) > self.width and any(_cards_from(self.columns, [cells[self.width :]])):
            raise NotCardsError(words.Line.several_cards)
        return self.columns.card(cells)


def read_header(line: str, below: Sequence[str]) -> Header | None:
    delimiter = found[0] if (found := COLUMN_BREAK.search(line)) else ""
    names = [cell.strip(" \"'") for cell in _cells(line, delimiter)]
    columns = choose_columns(names, [_cells(row, delimiter) for row in below])
    # With no suit column, "Cards" alone or "Card game" is a title.
    if columns and (columns.suit_at is not None or (delimiter and len(set(names) - {""}) > 1)):
        return Header(len(names), delimiter, columns)
    return None


def choose_columns(names: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns | None:
    """Returns the columns that hold the card, or None if the names do not lead to any.

    Names can mislead ("value" may be points), so the first `rows` help to choose. Raises
    NotCardsError if the only columns are "suit" and "points".
    """
    names = [known[1] if (known := re.fullmatch(COLUMN_NAME, name)) else name for name in names]
    if set(names) - {""} == {"suit", "points"}:
        raise NotCardsError(words.Line.no_rank_column)
    columns = [[tokenise(row[at]) for row in rows if at < len(row)] for at in range(len(names))]

    def named_ranks(at: int) -> int:
        cells = (cell for cell in columns[at] if not any(token.unknown for token in cell))
        return len(
            {token.rank for cell in cells for token in cell if token.number is None} - {None}
        )

    def likelihood(at: int) -> tuple[int, int]:
        if names[at] in RANK_COLUMNS:
            return named_ranks(at), -RANK_COLUMNS.index(names[at])
        return named_ranks(at) - 1, -len(RANK_COLUMNS)

    suits = [at for at, name in enumerate(names) if name == "suit"]
    others = [at for at, name in enumerate(names) if name and name != "suit"]
    whole_cards = {"card", "name", "code"}.intersection(names)
    has_ranks = not set(names).isdisjoint(RANK_COLUMNS)
    # Where the header names only one of a card's two columns, the cells show which is the other.
    if has_ranks and not suits:
        suited = [at for at in others if any(map(_has_suit, columns[at]))]
        if len(suited) == 1 and _is_suit_column(names[suited[0]], columns[suited[0]]):
            suits = suited
            others.remove(suited[0])
    elif suits and not has_ranks:
        has_ranks = sum(bool(named_ranks(at)) for at in others) == 1
    if not others or not (whole_cards or (suits and has_ranks)):
        return None
    suit_at = max(suits, key=lambda at: any(map(_has_suit, columns[at])), default=None)
    card_at = max(others, key=likelihood)
    notice: words.Notice | None = None
    numbers = {token.number for cell in columns[card_at] for token in cell}
    if COUNT_COLUMNS.intersection(names):
        notice = words.count_column
    elif names[card_at] == "value" and 11 in numbers and numbers.isdisjoint((12, 13)):
        notice = words.value_column
    return Columns(card_at, suit_at, notice)


def choose_fields(keys: Sequence[str], rows: list[list[str]]) -> Columns | None:
    """Returns the fields of JSON objects that hold the card, or None if none are found.

    If the keys do not lead to a card, the fields' contents decide. Raises NotCardsError if an
    object names several cards, or has only a suit and points.
    """
    named = choose_columns([key.lower() for key in keys], rows)
    if named and any(_cards_from(named, rows)):
        return named
    names = [languages.FIELDS.get(languages.bare(key.lower()), key.lower()) for key in keys]
    fields = range(len(keys))
    # A field that holds "As" beside a suit is a foreign ace, and not the Ace of Spades.
    alone = [["ace" if cell in ACES and _names_suit(row) else cell for cell in row] for row in rows]
    wholes = {
        at: found for at in fields if any(found := _cards_from(Columns(at, None, None), alone))
    }
    if wholes:
        in_each = zip(*wholes.values(), strict=True)
        if any(len({card.name for card in cards if card}) > 1 for cards in in_each):
            raise NotCardsError(words.File.several_card_fields)
        notice = words.count_column if COUNT_COLUMNS.intersection(names) else None
        return Columns(min(wholes, key=lambda at: wholes[at].count(None)), None, notice)
    lone = [[cell[0] for row in alone if len(cell := tokenise(row[at])) == 1] for at in fields]
    suits = [at for at in fields if any(token.suit for token in lone[at])]
    ranks = [at for at in fields if any(t.rank and t.number is None for t in lone[at])]
    if len(suits) != 1 or len(ranks) > 1:
        return named
    names[suits[0]] = "suit"
    for at in ranks:
        names[at] = "rank"
    return choose_columns(names, rows) or named


def _cards_from(columns: Columns, rows: list[list[str]]) -> list[Card | None]:
    cards: list[Card | None] = [None] * len(rows)
    for at, row in enumerate(rows):
        with suppress(NotCardsError):
            cards[at] = columns.card(row)
    return cards


def _names_suit(row: list[str]) -> bool:
    return any(languages.bare(cell) in languages.SUITS for cell in row)


def _is_suit_column(name: str, column: list[list[Token]]) -> bool:
    """Tells whether a column that has suits in it has no ranks, and a name that is no suit.

    A name that is itself a suit is no header: its row is a card with a slip in it.
    """
    tokens = [token for cell in column for token in cell]
    return not _has_suit(tokenise(name)) and not any(token.rank for token in tokens)


def _has_suit(cell: list[Token]) -> bool:
    return any(token.suit for token in cell)


@lru_cache(maxsize=256)
def _card_in(card_cell: str, suit_cell: str) -> Card:
    # A field of its own that holds "as" is a foreign ace.
    if suit_cell and card_cell.strip() in ACES:
        card_cell = plain(f"{card_cell} {suit_cell}")
    tokens = tokenise(re.sub(r"^0(?=[schd]$)", "10", card_cell))  # "0H" is a common code for a ten.
    for token in tokenise(suit_cell):
        suit = Suit(int(token.number)) if token.number in (1, 2, 3, 4) else token.suit
        tokens.append(token._replace(suit=suit, rank=None))
    suits, ranks = {t.suit for t in tokens} - {None}, {t.rank for t in tokens} - {None}
    if len(suits) == len(ranks) == 1 and all(token.suit or token.rank for token in tokens):
        return card_of(*suits, *ranks)
    if tokens and all(token.number is not None for token in tokens):
        raise NotCardsError(words.Line.out_of_range)
    raise NotCardsError


def _cells(line: str, delimiter: str) -> list[str]:
    # A header with commas may have been added over rows such as "4 12".
    if not delimiter or delimiter not in line:
        return [token.word for token in tokenise(line) if token.word != "and"]
    if '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise NotCardsError from None
