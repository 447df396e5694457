"""Reading a deck file. Every line gives its cards, gets a notice, or has the file refused."""

import os
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from game.decks.columns import Header, read_header
from game.decks.notation import (
    COLUMN_BREAK,
    TOKEN,
    NotCardsError,
    read_cards,
    resembles_card,
    suggest,
    tokenise,
)
from game.rules.card import Card
from game.wording import decks as words

MAX_BYTES = 4 * 1024 * 1024
MAX_LINES_ABOVE = 30
# Zero-width marks, emoji selectors, and the byte-order marks of files that were joined.
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"))
# Not a spreadsheet's #N/A or #REF!, and not a column that is headed "#".
COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?][,;\t]|[,;\t]\w)")
SWITCH = dict.fromkeys(("yes", "on", "true"), True) | dict.fromkeys(("no", "off", "false"), False)
SAMPLE_ROWS = 60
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
    notes: dict[int, str]  # each comment that stands just above a card, by that card's place


def load_deck(path: str | os.PathLike[str]) -> tuple[Card, ...]:
    """The file's cards in file order. Raises DeckError if it cannot be read as a deck."""
    return read_deck(Path(path)).cards


def read_deck(path: Path) -> Deck:
    lines = _read_text(path).splitlines()
    reader = _Reader(lines)
    for number, line in enumerate(lines, 1):
        try:
            reader.read(number, line)
        except NotCardsError as error:
            raise DeckError(path, words.at_line(number, _quote(line), _why(line, error))) from None
    if not reader.cards:
        raise DeckError(path, " ".join([words.File.no_cards, *reader.notices()[:1]]))
    return Deck(
        path, tuple(reader.cards), reader.shuffle, reader.about, reader.notices(), reader.notes
    )


def _read_text(path: Path) -> str:
    if os.path.isdir(path):
        raise DeckError(path, words.File.is_folder)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise DeckError(path, words.File.missing) from None
    except OSError as error:
        raise DeckError(path, words.unreadable(error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise DeckError(path, words.File.too_large)
    text = data.decode("utf-8-sig", errors="replace")
    if (bad := text.replace("\0", "\ufffd").find("\ufffd")) >= 0:  # NULs mean UTF-16
        line = len(text[: bad + 1].splitlines())
        raise DeckError(path, words.not_utf8(line))
    if not text.strip():
        raise DeckError(path, words.File.empty)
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
    text = _plain(line[:400])
    for part in (text, *COLUMN_BREAK.split(text)):
        if (card := suggest(part)) is not None:
            return words.misspelt(card)
    return words.Line.not_a_card


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self.cards: list[Card] = []
        self.shuffle = False
        self.about = ""
        self.notes: dict[int, str] = {}
        self._header: Header | None = None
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
                if not self._is_above_the_cards(number, text):
                    raise
                self._above.append(line)
                return
            if len(self._known) < 4096:
                self._known[line] = cards, jokers
        self.cards += cards
        self._jokers += jokers

    def _read_comment(self, comment: str) -> None:
        if switch := re.fullmatch(r"[#\s]*shuffle\s*[:=]\s*(\w+)\.?\s*(#.*)?", _plain(comment)):
            if switch[1] not in SWITCH:
                raise NotCardsError(words.Line.unclear_shuffle)
            self.shuffle = SWITCH[switch[1]]
        elif not self.about and not self.cards:
            self.about = comment[:200]
        elif not comment:
            self.notes.pop(len(self.cards), None)
        else:
            above = self.notes.get(len(self.cards), "")
            self.notes[len(self.cards)] = f"{above} {comment}".strip()[:300]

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
            self._remark = words.remark(_quote(remark), number)
        return cards, jokers

    def _is_above_the_cards(self, number: int, text: str) -> bool:
        """Whether a line that is not cards is a title or a header, and not a mistake."""
        if self.cards or self._header or len(self._above) == MAX_LINES_ABOVE:
            return False
        below = self._lines[number : number + SAMPLE_ROWS]
        rows = [_plain(COMMENT.split(row[:400])[0]) for row in below]
        self._header = read_header(text[:2000], rows)
        return bool(self._header) or not (resembles_card(text) or suggest(text) is not None)

    def notices(self) -> tuple[str, ...]:
        notices = []
        if self._above:
            first = ", ".join(map(_quote, self._above[:3]))
            notices.append(words.skipped(len(self._above), first))
        if self._jokers:
            notices.append(words.jokers(self._jokers))
        if self._remark:
            notices.append(self._remark)
        if self._header and self._header.notice:
            notices.append(self._header.notice)
        return tuple(notices)
