"""How people write cards: one tokeniser, and the reading of one line's tokens as cards."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.card import Card, Rank, Suit
from game.wording import decks as wording

SUITS = {
    word: suit
    for suit, symbols in zip(Suit, ("♠♤", "♣♧", "♦♢", "♥♡❤"), strict=False)
    for word in (suit.name.lower(), suit.name.lower()[:-1], suit.name.lower()[0], *symbols)
}
RANKS = {rank.name.lower(): rank for rank in Rank if rank is not Rank.COMPOSITE}
RANKS |= {"a": Rank.ACE, "t": Rank.TEN, "j": Rank.JACK, "q": Rank.QUEEN, "k": Rank.KING}
RANKS |= {"one": Rank.ACE, "deuce": Rank.TWO}
NUMBERED = {n: Rank(n) for n in range(1, 14)} | {14: Rank.ACE}

NUMBER = r"\d+(?:\.\d+)?(?:e[+-]\d+)?"  # a spreadsheet may write 12 as 12.0 or 1.2E+01
SEPARATORS = r"""\s,;:|/\\_.'"`()\[\]{}=+\-‐-―‘-‟•·"""
TOKEN = re.compile(rf"{NUMBER}|[^\W\d_]+|[^{SEPARATORS}]")
COLUMN_BREAK = re.compile(r"[,;|\t]")
LIST_NUMBER = re.compile(r"^\s*\d+[.)]\s+(?=\S+\s+\S|\S{2,3}\s*$)")  # the "2." of "2. 7 of Hearts"
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".bmp")
FILLERS = {"of", "off", "the", "an", "or"}
TITLE_WORDS = {"deck", "decks", "card", "cards", "shoe"}

card_of = cache(Card)


class NotCardsError(ValueError):
    """A line cannot be read. The text, if any, finishes a sentence that starts with the line."""


class Token(NamedTuple):
    """A suit, a rank, or both: a whole card. With neither, a number or an unknown word."""

    word: str
    suit: Suit | None = None
    rank: Rank | None = None
    number: float | None = None

    @property
    def unknown(self) -> bool:
        return not self.suit and not self.rank and self.number is None


def tokenise(text: str) -> list[Token]:
    return [_token(word) for word in TOKEN.findall(text) if word not in FILLERS]


@lru_cache(maxsize=1024)
def _token(word: str) -> Token:
    if word[0].isdecimal():
        number = float(word)
        return Token(word, None, NUMBERED.get(int(number)) if number.is_integer() else None, number)
    if word.startswith("of") and word[2:] in SUITS:  # 10ofHearts
        word = word[2:]
    if word in SUITS or word in RANKS:
        return Token(word, SUITS.get(word), RANKS.get(word))
    for cut in range(1, min(len(word), 9)):  # run together: AS, SA, AceOfSpades
        first, second = word[:cut], word[cut:].removeprefix("of")
        for rank, suit in ((first, second), (second, first)):
            # A lone suit letter needs a lone rank letter: "tens" is not a card.
            if rank in RANKS and suit in SUITS and (len(suit) > 1 or len(rank) == 1):
                return Token(word, SUITS[suit], RANKS[rank])
    return Token(word)


def read_cards(line: str) -> tuple[list[Card], str]:
    """The cards on a line that has no header over it, and any text column that was passed over."""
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
    cards = _read_several([token for column in columns for token in column])
    if cards is None or (remark and len(cards) != 1):
        # A card alone in its column is whole, and its neighbours cannot change it.
        wholes = [[whole] if len(c) == 2 and (whole := _pair(*c)) else c for c in columns]
        cards = [_read_one([token for column in wholes for token in column])]
    return cards, remark


def _pair(first: Token, second: Token) -> Token | None:
    """A rank beside a suit, in either order, as a whole card."""
    for rank, suit in ((first, second), (second, first)):
        if rank.rank and not rank.suit and suit.suit and not suit.rank:
            return Token(first.word + second.word, suit.suit, rank.rank)
    return None


def _read_several(tokens: Sequence[Token]) -> list[Card] | None:
    """The cards, if the tokens make cards and nothing else."""
    wholes, rest = [], iter(tokens)
    for token in rest:
        whole = token if token.suit and token.rank else _pair(token, next(rest, Token("")))
        if whole is None:
            return None
        wholes.append(whole)
    cards = [card_of(whole.suit, whole.rank) for whole in wholes]
    if len(cards) == 2 and cards[0] is cards[1] and wholes[0].word != wholes[1].word:
        raise NotCardsError(wording.named_twice(cards[0]))
    return cards


def _read_one(tokens: Sequence[Token]) -> Card:
    """One card among columns of numbers."""
    suited = [at for at, token in enumerate(tokens) if token.suit]
    if not suited:
        numbers = [token for token in tokens if token.number is not None]
        if len(numbers) > 1 and len(numbers) == len(tokens):
            raise NotCardsError(wording.Line.only_numbers)
        if len(tokens) == 1 and tokens[0].rank:
            raise NotCardsError(wording.no_suit(card_of(tokens[0].rank)))
    if len(suited) != 1:
        raise NotCardsError
    at = suited[0]
    suit = tokens[at].suit
    # A named rank outranks a number, which may be points or a row number.
    named = [token.rank for token in tokens if token.rank and token.number is None]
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
    """Whether text that is not a card was probably meant as one, and is not a title or remark."""
    tokens = tokenise(text)
    wholes = [token for token in tokens if token.suit and token.rank]
    if len(wholes) > 1 or (wholes and wholes[0] is tokens[-1]):  # but "saved as CSV" is a title
        return True
    if not tokens or any(token.word in TITLE_WORDS for token in tokens):
        return False
    words = [token for token in tokens if token.number is None]
    if not words:
        return all(token.rank for token in tokens)  # not a date
    if any(_pair(a, b) for a, b in pairwise(tokens[:12]) if len(a.word + b.word) > 5):
        return True  # a card in words, with something more
    known = sum(not token.unknown for token in words) + (tokens[0].number in NUMBERED)
    unknown = sum(token.unknown for token in words)
    short = "".join(token.word for token in tokens)
    like_cards = [letter in RANKS or letter in SUITS for letter in short[:5]]
    compact = any(like_cards) if len(short) == 2 else len(short) <= 4 and all(like_cards)
    return known >= unknown or (compact and short not in ("no", "ok", "id"))


def suggest(line: str) -> Card | None:
    """The card that the line would be with its spelling mended."""
    tokens = tokenise(line[:80])
    if not any(token.unknown for token in tokens):
        return None
    for at, token in enumerate(tokens):
        if token.unknown:
            names = [word for word in (*RANKS, *SUITS) if len(word) > 2]
            tokens[at] = _token(next(iter(get_close_matches(token.word, names, 1)), token.word))
    try:
        return None if any(token.unknown for token in tokens) else _read_one(tokens)
    except NotCardsError:
        return None
