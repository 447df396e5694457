"""When a deck file is read, each line gives its cards, gets a notice, or has the file refused."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from game.decks.columns import Columns, Header, choose_fields, read_header
from game.decks.directives import Comments
from game.decks.from_json import JsonDeck, read_json
from game.decks.languages import JOKERS
from game.decks.notation import (
    COLUMN_BREAK,
    TOKEN,
    NotCardsError,
    Reading,
    plain,
    read_cards,
    resembles_card,
    suggest,
    tokenise,
)
from game.decks.text_columns import TextColumns, find_text_columns, has_suit
from game.rules.card import Card
from game.text import printable
from game.wording import decks as words
from game.wording.decks import Notice

MAX_BYTES = 4 * 1024 * 1024
MAX_CARDS = 1_000_000
MAX_LINES_ABOVE = 30
MAX_FAULTS = 7  # This many fill a screen.
SAMPLE_ROWS = 60
# A "#" starts a comment, except in a spreadsheet's #N/A or #REF!, or as a column's heading.
COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?][,;\t]|[,;\t]\w)")
# Code fences surround text that was copied from a chat or a web page.
FENCE = re.compile(r"(?m)^```\w*\s*?$")
# Comments, and the "cards =" of a program, may stand before JSON.
PREAMBLE = re.compile(r"((?:\s*+(?:#|//).*){0,99})\s*+(?:(?:\w+ +){0,2}\w+ *= *(?=[\[{]))?")
MARKUP = re.compile(r"(?s)\s*+<[?!\w].*?(?:</\w|/>|<br>)")
ANY_JOKER = re.compile(JOKERS)
COLOURS = "red|black|white|big|little"
JOKER = rf"(?:(?:{COLOURS})[ _-])?(?:{JOKERS})s?(?![a-z])(?:[ _-](?:{COLOURS})|[_-]?[a-b1-2]\b)?"


class DeckError(ValueError):
    """A deck file was refused. The message names the file, and each fault's line and cause."""

    def __init__(self, path: Path, *causes: str) -> None:
        self.path, self.cause = path, "\n".join(causes)
        super().__init__(f"{printable(str(path))}: {self.cause}")


class _TextColumnsError(Exception):
    """A line is a card only without these columns, so the file must be read again without them."""

    def __init__(self, columns: TextColumns) -> None:
        self.columns = columns


class Deck(NamedTuple):
    path: Path
    cards: tuple[Card, ...]
    shuffle: bool
    title: str
    passed_over: tuple[Notice, ...]
    # Each comment that stands just above a card is kept under that card's position.
    notes: dict[int, str]
    puzzle: str = ""  # This is "yes" or "swap" if the deck asks to be played as a puzzle.

    @property
    def notices(self) -> tuple[str, ...]:
        """Returns a sentence about each thing that was passed over, in the current language."""
        return tuple(notice() for notice in self.passed_over)


def load_deck(path: str | os.PathLike[str]) -> tuple[Card, ...]:
    """Returns the file's cards in file order, or raises DeckError if it is not a readable deck."""
    return read_deck(Path(path)).cards


def read_deck(path: Path) -> Deck:
    return parse_deck(path, read_text(path))


def parse_deck(path: Path, text: str) -> Deck:
    text = FENCE.sub("", text) if "```" in text else text
    try:
        try:
            return _parse(path, text, None)
        except _TextColumnsError as found:
            return _parse(path, text, found.columns)
    except DeckError:
        if MARKUP.match(text):
            raise DeckError(path, words.File.markup) from None
        raise


def _parse(path: Path, text: str, text_columns: TextColumns | None) -> Deck:
    reader = _Reader(path, text_columns)
    above = PREAMBLE.match(text)
    assert above is not None  # Every part of the pattern is optional.
    try:
        # Blank lines stand in for the comments, so that a fault keeps its line number.
        if found := read_json("\n" * above[0].count("\n") + text[above.end() :]):
            reader.read_lines(re.sub(r"(?m)^\s*//", "#", above[1]))
            reader.read_entries(found)
        else:
            reader.read_lines(text)
    except NotCardsError as error:  # This fault is in the whole file, not in one line.
        raise DeckError(path, str(error)) from None
    return reader.deck()


def read_text(path: Path) -> str:
    if os.path.isdir(path):
        raise DeckError(path, words.File.is_folder)
    if os.path.exists(path) and not os.path.isfile(path):  # Opening a pipe could wait for ever.
        raise DeckError(path, words.File.not_a_file)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise DeckError(path, words.File.missing) from None
    except (OSError, ValueError) as error:
        raise DeckError(path, words.unreadable(getattr(error, "strerror", error))) from None
    if len(data) > MAX_BYTES:
        raise DeckError(path, words.File.too_large)
    try:
        # NUL bytes mean UTF-16, so they are made to fail as UTF-8.
        text = data.replace(b"\0", b"\xff").decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise DeckError(
            path, words.not_utf8(error.object.count(b"\n", 0, error.start) + 1)
        ) from None
    if not text.strip():
        raise DeckError(path, words.File.empty)
    return text


def _lines(text: str) -> Iterator[str]:
    """Returns the text's lines, splitting a piece of it at a time to save memory.

    A million short lines at once would take ten times the file's size.
    """
    pieces = re.finditer(r".{1,50000}[^\r\n]*(?:\r\n?|\n)?", text, re.DOTALL)
    return chain.from_iterable(piece[0].splitlines() for piece in pieces)


def _quote(line: str) -> str:
    text = line.strip()
    shown = "".join(c if c.isprintable() else " " for c in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def _why(line: str, error: NotCardsError, otherwise: str = "") -> str:
    if str(error):
        return str(error)
    text = plain(line[:400])
    for part in (text, *COLUMN_BREAK.split(text)):
        if (card := suggest(part)) is not None:
            return words.misspelt(card)
    return otherwise or words.Line.not_a_card


def _card_in(record: dict[str, str], keys: list[str], columns: Columns | None) -> Card:
    if not columns:
        raise NotCardsError(words.Line.no_card_fields)
    return columns.card([plain(record.get(key, "")[:400]) for key in keys])


class _Reader:
    def __init__(self, path: Path, text_columns: TextColumns | None) -> None:
        self._path = path
        self._text_columns = text_columns  # These columns are being passed over.
        self._suspected: TextColumns | None = None
        self._rows: Iterable[str] = ()  # Text columns are looked for in these rows.
        self._cards: list[Card] = []
        self._comments = Comments()
        self._header: Header | None = None
        self._above: list[tuple[int, str]] = []
        self._faults: list[str] = []
        self._jokers = 0
        self._remark: Notice | None = None
        self._columns_notice: Notice | None = None
        # Lines are cached, as a big deck repeats them.
        self._plain_lines: dict[str, list[Card]] = {}

    def deck(self) -> Deck:
        if not self._cards and not self._faults:
            self._refuse_titles()
        if self._faults:
            raise DeckError(self._path, *self._faults)
        if not self._cards:
            why = [notice() for notice in self._notices()[:1]]
            raise DeckError(self._path, " ".join([words.File.no_cards, *why]))
        said = self._comments
        if len(self._cards) * said.copies > MAX_CARDS:
            raise DeckError(self._path, words.too_many(MAX_CARDS))
        cards = tuple(self._cards) * said.copies
        return Deck(
            self._path, cards, said.shuffle, said.title, self._notices(), said.notes, said.puzzle
        )

    def read_lines(self, text: str) -> None:
        self._rows = islice(_lines(text), 5000)
        for number, line in enumerate(_lines(text), 1):
            if cards := self._plain_lines.get(line):
                self._cards += cards
                continue
            try:
                self._read_line(number, line, text)
            except NotCardsError as error:
                why = _why(self._without_text(plain(line[:400])), error)
                self._fault(words.at_line(number, _quote(line), why))

    def read_entries(self, found: JsonDeck) -> None:
        self._comments.title = self._comments.title or found.title
        self._comments.shuffle |= found.shuffle
        sample = list(islice(found.entries, SAMPLE_ROWS))
        self._rows = [entry for entry in sample if isinstance(entry, str)]
        records = [entry for entry in sample if isinstance(entry, dict)]
        keys = list(dict.fromkeys(key for record in records for key in record))[:SAMPLE_ROWS]
        rows = [[plain(record.get(key, "")[:400]) for key in keys] for record in records]
        columns = choose_fields(keys, rows) if records else None
        self._columns_notice = columns.notice if columns else None
        for number, entry in enumerate(chain(sample, found.entries), 1):
            line = entry if isinstance(entry, str) else ", ".join(entry.values())
            if isinstance(entry, str) and (cards := self._plain_lines.get(line)):
                self._cards += cards
                continue
            try:
                if isinstance(entry, str):
                    self._add(number, line, self._read_cards(plain(line)))
                elif ANY_JOKER.search(plain(line)):
                    self._jokers += 1
                else:
                    self._cards.append(_card_in(entry, keys, columns))
            except NotCardsError as error:
                why = _why(line, error, words.Line.not_a_card_in_json)
                self._fault(words.at_entry(number, _quote(line), why))

    def _read_line(self, number: int, line: str, whole: str) -> None:
        text, *comment = COMMENT.split(line, maxsplit=1) if "#" in line else [line]
        if not TOKEN.search(text := plain(text)):
            self._comments.read("".join(comment), len(self._cards))
            return
        try:
            read = self._read_cards(text)
        except NotCardsError:
            if not self._is_above_the_cards(number, text, whole):
                raise
            self._above.append((number, line))
            if len(self._above) > MAX_LINES_ABOVE:
                self._refuse_titles()
        else:
            self._add(number, line, read)

    def _add(self, number: int, line: str, read: tuple[Reading, int]) -> None:
        (cards, remark, lead), jokers = read
        place = len(self._cards) + self._jokers + len(self._faults)
        if lead not in (None, 1, place, place + 1):
            raise NotCardsError(words.Line.count_or_row)
        if remark and not self._remark:
            self._remark = partial(words.remark, _quote(remark), number)
        if lead is None and not jokers and len(self._plain_lines) < 4096:
            self._plain_lines[line] = cards
        self._cards += cards
        self._jokers += jokers

    def _read_cards(self, text: str) -> tuple[Reading, int]:
        """Returns the cards on a line and its number of jokers, or raises NotCardsError."""
        rest, jokers = re.subn(JOKER, " ", text) if ANY_JOKER.search(text) else (text, 0)
        try:
            if self._header:
                return Reading([self._header.card(text)]), 0
            reading = read_cards(rest) if jokers else self._read_row(text)
            if not jokers and not reading.cards:
                raise NotCardsError
            return reading, jokers
        except NotCardsError:
            # A joker's row may have a colour or points too, but no card that could be lost.
            tokens = tokenise(rest[:400])
            suit, rank = any(t.suit for t in tokens), any(t.rank for t in tokens)
            if jokers and len(rest) < 400 and (self._header or not (suit and rank)):
                return Reading([]), 1
            raise

    def _read_row(self, text: str) -> Reading:
        if self._text_columns:
            return self._text_columns.read(text) or read_cards(text)
        try:
            return read_cards(text)
        except NotCardsError:
            if self._suspected is None and has_suit(text):
                rows = (plain(COMMENT.split(row[:400])[0]) for row in dict.fromkeys(self._rows))
                self._suspected = find_text_columns(dict.fromkeys(chain([text], rows)))
            if self._suspected and self._suspected.read(text):
                raise _TextColumnsError(self._suspected) from None
            raise

    def _is_above_the_cards(self, number: int, text: str, whole: str) -> bool:
        """Tells whether a line that is not cards is a title or a header, and not a mistake.

        If the line is a header, it is kept for reading the rows below.
        """
        if self._cards or self._faults or self._header or len(text) > 2000:
            return False
        below = islice(_lines(whole), number, number + SAMPLE_ROWS)
        self._header = read_header(text, [plain(COMMENT.split(row[:400])[0]) for row in below])
        self._columns_notice = self._header.columns.notice if self._header else None
        if self._header:
            return True
        return not resembles_card(text) and not resembles_card(self._without_text(text) or text)

    def _without_text(self, line: str) -> str:
        columns = self._text_columns or self._suspected
        return columns.without(line) if columns else line

    def _refuse_titles(self) -> None:
        """Reports the lines that were skipped as titles as faults, as no card has followed them."""
        for number, line in [] if self._header else self._above:
            self._fault(words.at_line(number, _quote(line), _why(line, NotCardsError())))

    def _fault(self, fault: str) -> None:
        if len(self._faults) == MAX_FAULTS:
            raise DeckError(self._path, *self._faults, words.File.more_faults)
        self._faults.append(fault)

    def _notices(self) -> tuple[Notice, ...]:
        first = ", ".join(_quote(line) for _, line in self._above[:3])
        notices = (
            partial(words.skipped, len(self._above), first) if self._above else None,
            partial(words.jokers, self._jokers) if self._jokers else None,
            self._remark,
            self._comments.notice,
            self._columns_notice,
        )
        return tuple(filter(None, notices))
