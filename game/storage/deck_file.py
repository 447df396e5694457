"""Reading a deck file. Every line gives its cards, gets a notice, or has the file refused."""

import csv
import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.rules.card import Card, Suit
from game.rules.view import plural
from game.storage.notation import (
    COLUMN_BREAK,
    TOKEN,
    NotCardsError,
    card_of,
    read_cards,
    resembles_card,
    suggest,
    tokenise,
)

MAX_BYTES = 4 * 1024 * 1024
MAX_LINES_ABOVE = 30
# Zero-width marks, emoji selectors, and the byte-order marks of files that were joined.
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"))
COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?][,;\t])")  # but not a spreadsheet's #N/A or #REF!
SWITCH = dict.fromkeys(("yes", "on", "true"), True) | dict.fromkeys(("no", "off", "false"), False)
RANK_COLUMNS = ("rank", "face", "card", "name", "value", "number")  # the likeliest first
COUNT_COLUMNS = {"count", "quantity", "qty", "copies"}
JOKER = r"(?:(?:red|black|big|little)[ _-])?jokers?(?![a-z])(?:[ _-](?:red|black))?"


class DeckError(ValueError):
    """A deck file was refused. The text names the file, the line and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class Deck(NamedTuple):
    path: Path
    cards: tuple[Card, ...]
    shuffle: bool
    about: str  # the first comment
    notices: tuple[str, ...]


def load_deck(path: str | os.PathLike[str]) -> tuple[Card, ...]:
    """The file's cards in file order. Raises DeckError if it cannot be read as a deck."""
    return read_deck(Path(path)).cards


def read_deck(path: Path) -> Deck:
    reader = _Reader()
    for number, line in enumerate(_read_text(path).splitlines(), 1):
        try:
            reader.read(number, line)
        except NotCardsError as error:
            raise DeckError(path, f"line {number}: {_quote(line)} {_why(line, error)}") from None
    if not reader.cards:
        found = f" {reader.notices()[0]}" if reader.notices() else ""
        raise DeckError(path, f'no cards found.{found} Write one a line, like "Ace of Spades".')
    return Deck(path, tuple(reader.cards), reader.shuffle, reader.about, reader.notices())


def _read_text(path: Path) -> str:
    if os.path.isdir(path):
        raise DeckError(path, "this is a folder, not a deck file.")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise DeckError(path, "there is no such file.") from None
    except OSError as error:
        raise DeckError(path, f"the file cannot be read ({error.strerror}).") from None
    if len(data) > MAX_BYTES:
        raise DeckError(path, "the file is over 4 MB, the limit for a deck.")
    text = data.decode("utf-8-sig", errors="replace")
    if bad := re.search("[\0\ufffd]", text):
        line = len(text[: bad.end()].splitlines())
        raise DeckError(path, f"line {line}: this is not UTF-8 text; save it as UTF-8.")
    if not text.strip():
        raise DeckError(path, "the file is empty.")
    return text


def _plain(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(INVISIBLE)
    return text.lower()


def _quote(line: str) -> str:
    text = line.strip()
    shown = "".join(c if c.isprintable() else " " for c in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def _why(line: str, error: NotCardsError) -> str:
    if str(error):
        return str(error)
    if (card := suggest(_plain(line))) is not None:
        return f'is not a card. Did you mean "{card}"?'
    return 'is not a card. Write it like "Ace of Spades", or start the line with # to skip it.'


class _Header(NamedTuple):
    """A row that names the columns, so that only the card's own columns are read."""

    names: list[str]
    delimiter: str
    card_at: int
    suit_at: int | None

    @classmethod
    def read(cls, line: str) -> "_Header | None":
        found = COLUMN_BREAK.search(line)
        delimiter = found[0] if found else " "
        names = [
            re.sub(r"^card[ _]?(?=[a-z]{3})|s$", "", cell.strip(" \"'"))
            for cell in _cells(line, delimiter)
        ]
        suit_at = names.index("suit") if "suit" in names else None
        if set(names) - {""} == {"suit", "point"}:
            raise NotCardsError("names no rank column, and points cannot tell a ten from a king.")
        for name in RANK_COLUMNS:
            alone = found and name == "card" and names.count(name) == 1
            if name in names and (suit_at is not None or alone):
                return cls(names, delimiter, names.index(name), suit_at)
        return None

    def card(self, line: str) -> Card:
        cells = _cells(line, self.delimiter) + [""] * len(self.names)
        return _card_in(cells[self.card_at], "" if self.suit_at is None else cells[self.suit_at])


@lru_cache(maxsize=256)
def _card_in(card_cell: str, suit_cell: str) -> Card:
    tokens = tokenise(card_cell)
    for token in tokenise(suit_cell):
        suit = Suit(int(token.number)) if token.number in (1, 2, 3, 4) else token.suit
        tokens.append(token._replace(suit=suit, rank=None))
    suits, ranks = {t.suit for t in tokens} - {None}, {t.rank for t in tokens} - {None}
    if len(suits) == len(ranks) == 1 and all(token.suit or token.rank for token in tokens):
        return card_of(*suits, *ranks)
    if tokens and all(token.number is not None for token in tokens):
        raise NotCardsError("is not a card. Suits run from 1 to 4, ranks from 1 to 14.")
    raise NotCardsError


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise NotCardsError from None


class _Reader:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.shuffle = False
        self.about = ""
        self._header: _Header | None = None
        self._above: list[str] = []
        self._jokers = 0
        self._remark = ""
        self._known: dict[str, tuple[list[Card], int]] = {}  # a big deck repeats its lines

    def read(self, number: int, line: str) -> None:
        if line in self._known:
            cards, jokers = self._known[line]
        else:
            text, *comment = COMMENT.split(line, maxsplit=1)
            text = _plain(text)
            if not TOKEN.search(text):
                self._read_comment("".join(comment).strip().rstrip('",;\t '))
                return
            try:
                cards, jokers = self._read_cards(number, text)
            except NotCardsError:
                self._skip_above(line, text)
                return
            if len(self._known) < 4096:
                self._known[line] = cards, jokers
        self.cards += cards
        self._jokers += jokers

    def _read_comment(self, comment: str) -> None:
        if switch := re.fullmatch(r"shuffle\s*[:=]\s*(\w+)\.?", _plain(comment)):
            if switch[1] not in SWITCH:
                raise NotCardsError('is unclear. Write "# shuffle: yes" or "# shuffle: no".')
            self.shuffle = SWITCH[switch[1]]
        elif not self.about and not self.cards:
            self.about = comment[:200]

    def _read_cards(self, number: int, text: str) -> tuple[list[Card], int]:
        rest, jokers = re.subn(JOKER, " ", text) if "joker" in text else (text, 0)
        try:
            if self._header:
                return [self._header.card(text)], 0
            cards, remark = read_cards(rest)
        except NotCardsError:
            # A joker's row may have a colour or points too, but no card that could be lost.
            tokens = tokenise(rest)
            suit, rank = any(t.suit for t in tokens), any(t.rank for t in tokens)
            if jokers and (self._header or not (suit and rank)):
                return [], 1
            raise
        if remark and not self._remark:
            self._remark = f"Text beside the cards was not read: {_quote(remark)} on line {number}."
        return cards, jokers

    def _skip_above(self, line: str, text: str) -> None:
        """Pass over a title or a header. Called while handling the error, to raise it if not."""
        if self.cards or self._header or len(self._above) == MAX_LINES_ABOVE:
            raise
        self._header = _Header.read(text)
        if not self._header and (resembles_card(text) or suggest(text) is not None):
            raise
        self._above.append(line)

    def notices(self) -> tuple[str, ...]:
        notices = []
        if self._above:
            first = ", ".join(map(_quote, self._above[:3]))
            notices.append(f"Skipped {plural(len(self._above), 'line')} above the cards: {first}.")
        if self._jokers:
            notices.append(f"Left out {plural(self._jokers, 'joker')}.")
        if self._remark:
            notices.append(self._remark)
        if self._header and COUNT_COLUMNS.intersection(self._header.names):
            notices.append("The count column was not read: each row is one card.")
        return tuple(notices)
