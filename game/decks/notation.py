"""The many ways in which people write cards are split into tokens and read, a line at a time."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.decks import languages
from game.rules.card import Card, Rank, Suit
from game.wording import decks as wording

SUITS = {
    word: suit
    for suit, symbols in zip(Suit, ("♠♤", "♣♧", "♦♢◆◇", "♥♡❤"), strict=False)
    for word in (suit.name.lower(), suit.name.lower()[:-1], suit.name.lower()[0], *symbols)
}
RANKS = {rank.name.lower(): rank for rank in Rank if rank is not Rank.COMPOSITE}
RANKS |= {"a": Rank.ACE, "t": Rank.TEN, "j": Rank.JACK, "q": Rank.QUEEN, "k": Rank.KING}
RANKS |= {"one": Rank.ACE, "deuce": Rank.TWO}
NAMES = (*RANKS, *SUITS, *languages.RANKS, *languages.SUITS)
SHORT_TITLES = {"sep", "test", "name", "suit", "rank", "list", "note", "ok", "id", "no"}
NUMBERED = {n: Rank(n) for n in range(1, 14)} | {14: Rank.ACE}

NUMBER = r"\d+(?:\.\d+)?(?:e[+-]\d+)?"  # A spreadsheet may write 12 as 12.0 or 1.2E+01.
SEPARATORS = r"""\s,;:|/\\_.'"`()\[\]{}=+\-‐-―‘-‟•·"""
TOKEN = re.compile(rf"{NUMBER}|[^\W\d_]+|[^{SEPARATORS}]")
COLUMN_BREAK = re.compile(r"[,;|\t]")
# This matches a list's numbering, such as the "2." of "2. 7 of Hearts".
LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s+(?=\S+\s+\S|\S{2,3}\s*$)")
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".bmp")
FILLERS = {"of", "off", "the", "an", "or"} | languages.FILLERS
TITLE_WORDS = {"deck", "decks", "card", "cards", "shoe"}

LONG_LINE = 1000  # A longer line must hold only cards, and is read a word at a time.
# These are zero-width marks, emoji selectors, and the byte-order marks of joined files.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"

card_of = cache(Card)


class NotCardsError(ValueError):
    """A line cannot be read as cards. Any message finishes a sentence that starts with the line."""


class Token(NamedTuple):
    """A token is a suit, a rank, or a whole card if it has both.

    With neither, it is a number that is no rank, or an unknown word.
    """

    word: str
    suit: Suit | None = None
    rank: Rank | None = None
    number: float | None = None

    @property
    def unknown(self) -> bool:
        return not self.suit and not self.rank and self.number is None


class Reading(NamedTuple):
    cards: list[Card]
    remark: str = ""  # This is the first column of text that was passed over.
    lead: float | None = None  # This number stood before the card, and is a row number or a count.


class _Plain(dict[int, str]):
    """This table for `str.translate` works out each character's plain form when first asked."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if (name := unicodedata.name(character, "")).startswith("PLAYING CARD "):
            return f" {name.removeprefix('PLAYING CARD ')} "
        # One character can expand to a whole sentence.
        simple = unicodedata.normalize("NFKC", character)
        self[code] = "" if character in INVISIBLE else simple if len(simple) < 3 else character
        return self[code]


_PLAIN = _Plain()


def plain(text: str) -> str:
    """Returns the text in lower case, with one way to write each character.

    Terminal colours are dropped, and "as" becomes "ace" in a text that names a foreign suit.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_PLAIN))
    if "\x1b" in text:  # The text may have a terminal's colour codes.
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
    text = text.lower()
    if ("as" in text or "ás" in text) and re.search(r"\b[aá]s\b", text):
        found = (languages.bare(word[0][:20]) for word in re.finditer(r"\w{3,}", text))
        if any(word in languages.SUITS for word in found):
            return re.sub(r"\b[aá]s\b", "ace", text)
    return text


def tokenise(text: str) -> list[Token]:
    return [_token(word) for word in TOKEN.findall(text) if word not in FILLERS]


@lru_cache(maxsize=1024)
def _token(word: str) -> Token:
    if word[0].isdecimal():
        number = float(word)
        return Token(word, None, NUMBERED.get(int(number)) if number.is_integer() else None, number)
    if word.startswith("of") and word[2:] in SUITS:  # "10ofHearts" leaves the word "ofhearts".
        word = word[2:]
    if word in SUITS or word in RANKS:
        return Token(word, SUITS.get(word), RANKS.get(word))
    if len(word) > 20:
        return Token(word[:20])
    if (foreign := languages.bare(word)) in languages.SUITS or foreign in languages.RANKS:
        return Token(word, languages.SUITS.get(foreign), languages.RANKS.get(foreign))
    # A rank and a suit may be run together, as in AS, SA or AceOfSpades.
    for cut in range(1, min(len(word), 9)):
        first, second = word[:cut], word[cut:].removeprefix("of")
        for rank, suit in ((first, second), (second, first)):
            # A lone suit letter needs a lone rank letter: "tens" is not a card.
            if rank in RANKS and suit in SUITS and (len(suit) > 1 or len(rank) == 1):
                return Token(word, SUITS[suit], RANKS[rank])
    return Token(word)


def read_cards(line: str) -> Reading:
    """Returns the cards on a line that has no header over it, or raises NotCardsError.

    The line must have been through `plain`.
    """
    if len(line) > LONG_LINE:
        words = (word[0] for word in TOKEN.finditer(line))
        if (cards := _read_several(_token(word) for word in words if word not in FILLERS)) is None:
            raise NotCardsError
        return Reading(cards)
    columns: list[list[Token]] = []
    remark = ""
    for cell in COLUMN_BREAK.split(LIST_NUMBER.sub("", line)):
        found = tokenise(cell)
        if not any(token.unknown for token in found):
            columns.append(found)
        elif not (columns and cell.strip(" \"'").endswith(PICTURE_ENDINGS)):
            if resembles_card(cell):
                raise NotCardsError
            remark = remark or cell.strip()
    cards = _read_several(token for column in columns for token in column)
    if cards is not None and (len(cards) == 1 or not remark):
        return Reading(cards, remark)
    # A card alone in its column is whole, and its neighbours cannot change it.
    wholes = [[whole] if len(c) == 2 and (whole := _pair(*c)) else c for c in columns]
    card = _read_one([token for column in wholes for token in column])
    lead, *rest = columns[0] or [Token("")]
    return Reading([card], remark, lead.number if _read_several(rest) else None)


def _pair(first: Token, second: Token) -> Token | None:
    """Returns the card that a rank and a suit make, in either order, or None if they make none."""
    for rank, suit in ((first, second), (second, first)):
        if rank.rank and not rank.suit and suit.suit and not suit.rank:
            return Token(first.word + second.word, suit.suit, rank.rank)
    return None


def _read_several(tokens: Iterable[Token]) -> list[Card] | None:
    """Returns the cards if the tokens make cards and nothing else, or else None.

    Raises NotCardsError if one card is spelt in two ways, as that may be one card or two.
    """
    cards, rest = [], iter(tokens)
    spellings: dict[int, str] = {}
    for token in rest:
        whole = token if token.suit and token.rank else _pair(token, next(rest, Token("")))
        if whole is None:
            return None
        cards.append(card := card_of(whole.suit, whole.rank))
        if spellings.setdefault(id(card), whole.word) != whole.word:
            raise NotCardsError(wording.named_twice(card))
    return cards


def _read_one(tokens: Sequence[Token]) -> Card:
    """Returns the one card among tokens that may include other numbers, such as points.

    Raises NotCardsError if there is no card, or if it could be read in two ways.
    """
    suited = [at for at, token in enumerate(tokens) if token.suit]
    if not suited:
        numbers = [token for token in tokens if token.number is not None]
        if len(numbers) > 1 and len(numbers) == len(tokens):
            raise NotCardsError(wording.Line.only_numbers)
        if len(tokens) == len(numbers) == 1:
            raise NotCardsError(wording.Line.only_a_code)
        if len(tokens) == 1 and tokens[0].rank:
            raise NotCardsError(wording.no_suit(card_of(tokens[0].rank)))
    if len(suited) != 1:
        raise NotCardsError
    at = suited[0]
    suit = tokens[at].suit
    # A rank in words is preferred to a number, which may be points or a row number.
    named = list({token.rank for token in tokens if token.rank and token.number is None})
    if len(named) > 1:
        raise NotCardsError
    if named:
        card = card_of(suit, named[0])
        before = tokens[at - 1] if at and not tokens[at].rank else None
        rivals = [before] if before and before.number is not None else []
    else:
        beside = [t.rank for t in tokens[max(0, at - 1) : at + 2] if t.rank]
        if not beside:
            raise NotCardsError
        card = card_of(suit, beside[0])
        rivals = [] if at == 0 and len(tokens) == 3 else list(tokens)
    for rival in rivals:
        if rival.rank and rival.rank is not card.rank and rival.number != card.points():
            raise NotCardsError(wording.two_readings(card, card_of(suit, rival.rank)))
    return card


def resembles_card(text: str) -> bool:
    """Tells whether text that is not a card may have been meant as one. In doubt, it says yes."""
    tokens = tokenise(text)
    words = [token for token in tokens if token.number is None]
    unknown = [token for token in words if token.unknown]
    if any(t.suit and t.rank and (t.word != "as" or len(unknown) < 2) for t in tokens):
        return True  # The text holds a card, though "saved as CSV" does not count.
    if not tokens or any(token.word in TITLE_WORDS for token in tokens):
        return False
    if not words:
        # Numbers that look like a date do not count.
        return len(tokens) == 1 or all(token.rank for token in tokens)
    if any(_pair(a, b) for a, b in pairwise(tokens[:12]) if len(a.word + b.word) > 5):
        return True  # The text is a card in words, with something more.
    squashed = "".join(token.word for token in tokens)
    if len(squashed) <= (4 if any(c in RANKS or c in SUITS for c in squashed) else 2):
        return squashed not in SHORT_TITLES
    mostly_known = len(words) - len(unknown) + (tokens[0].number in NUMBERED) >= len(unknown)
    return mostly_known or (len(words) <= 4 and any(mended(token).suit for token in unknown))


def mended(token: Token, among: Iterable[str] = NAMES) -> Token:
    """Returns the rank, suit or card whose name is close to an unknown word, or else `token`."""
    names = [word for word in among if len(word) > 2]
    word = languages.bare(token.word)
    close = get_close_matches(word, names, 1, 0.75)
    close = close or [name for name in names if sorted(name) == sorted(word)]
    if not close and len(word) > 6:  # The word may be a rank and a suit run together.
        names = [rank + suit for rank in RANKS for suit in SUITS if len(suit) > 1]
        close = get_close_matches(word.replace("of", ""), names, 1, 0.8)
    return _token(close[0]) if close else token


def suggest(line: str) -> Card | None:
    """Returns the card that the line would be with its spelling mended, or None."""
    tokens = tokenise(line[:80])
    meant = [mended(token) if token.unknown else token for token in tokens[:8]]
    try:
        return None if meant == tokens or any(t.unknown for t in meant) else _read_one(meant)
    except NotCardsError:
        return None
