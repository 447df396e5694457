"""A puzzle: Twenty-One with the deck face up, cut into hands."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from game.rules.actions import Aces
from game.rules.card import TARGET, Card, score_hand
from game.rules.codes import spell, unspell
from game.rules.house import twenty_one_outcome
from game.rules.outcome import Outcome

MOST_CARDS = 104
Swap = tuple[int, int]  # two places in the deck, the lower first
T = TypeVar("T")


class PuzzleDeck(NamedTuple):
    """Cards laid out as a puzzle, and where they came from."""

    cards: tuple[Card, ...]
    name: str  # for results.txt, so the same in every language
    title: str = ""
    notes: Mapping[int, str] = MappingProxyType({})  # by the place of the card that each is about
    day: date | None = None
    number: int | None = None
    swap: bool = False  # If this is set, two cards may change places.
    run: int | None = None  # This is the number of the run that it is a row of.

    @classmethod
    def of_key(cls, key: str, name: str) -> "PuzzleDeck":
        """Raises ValueError for text that is no puzzle's key."""
        return cls(unspell(key.removesuffix(" swap")), name, swap=key.endswith(" swap"))

    @property
    def key(self) -> str:
        """What makes it this puzzle, under any name."""
        return f"{spell(self.cards)} swap" if self.swap else spell(self.cards)


def swapped(cards: Sequence[T], swap: Swap | None) -> tuple[T, ...]:
    order = list(cards)
    if swap:
        order[swap[0]], order[swap[1]] = order[swap[1]], order[swap[0]]
    return tuple(order)


class CutHand(NamedTuple):
    places: range  # in the deck
    aces: Aces
    total: int

    @property
    def outcome(self) -> Outcome:
        return twenty_one_outcome(self.total)


def hand_at(cards: Sequence[Card], places: range) -> CutHand | None:
    """Aces count 11 only where that wins. Returns None if Twenty-One could not deal this hand."""
    held = cards[places.start : places.stop]
    ways = [
        CutHand(places, aces, score_hand(held, aces is Aces.HIGH))
        for aces in (Aces.LOW, Aces.HIGH)
        if len(held) > 1 and score_hand(held[:-1], aces is Aces.HIGH) < TARGET
    ]
    return max(ways, key=lambda way: way.outcome.value, default=None)


class Rare(Enum):
    SEVENS = auto()
    ONE_SUIT = auto()
    FIVE_CARDS = auto()


def rarity(win: Sequence[Card]) -> Rare | None:
    """Tells what is special about a hand of 21, if anything is."""
    if all(card.rank == 7 for card in win):
        return Rare.SEVENS
    if len(win) > 2 and len({card.suit for card in win}) == 1:
        return Rare.ONE_SUIT
    return Rare.FIVE_CARDS if len(win) >= 5 else None


def as_ties(cards: Sequence[Card], places: range) -> list[CutHand] | None:
    """A way to stand through these cards, if there is one. Any two are a tie with low aces, so
    only an odd number can fail: it needs one hand of three. The deck's last card can stay over."""

    def tie(start: int, stop: int) -> CutHand:
        return CutHand(range(start, stop), Aces.LOW, score_hand(cards[start:stop], False))

    def pairs(start: int, stop: int) -> list[CutHand]:
        return [tie(at, at + 2) for at in range(start, stop - 1, 2)]

    if len(places) % 2 == 0 or places.stop == len(cards):
        return pairs(places.start, places.stop)
    for at in places[:-2:2]:
        if (three := tie(at, at + 3)).outcome is Outcome.DRAW:
            return [*pairs(places.start, at), three, *pairs(at + 3, places.stop)]
    return None


class PieceKind(Enum):
    HAND = auto()
    TIES = auto()  # too long for one hand, but it can be stood through
    REST = auto()  # what follows the last hand
    ALONE = auto()  # one card is no hand
    STUCK = auto()  # too long for one hand, and it cannot be stood through


class Piece(NamedTuple):
    """The cards between two cuts."""

    places: range
    kind: PieceKind
    hands: Sequence[CutHand] = ()
    in_score: bool = True  # False for a piece that cannot be dealt, and for all after it


def pieces(cards: Sequence[Card], cuts: frozenset[int]) -> list[Piece]:
    """A cut is the place of the card after it. One at the very end closes the last piece."""
    found, in_score = [], True
    for start, stop in pairwise(sorted({0, *cuts, len(cards)})):
        places = range(start, stop)
        hand, ties = hand_at(cards, places), as_ties(cards, places)
        # The last cards need not be played as one hand, so they bust only if they are cut off.
        if hand and cuts and (stop in cuts or hand.outcome is not Outcome.LOSS):
            kind, hands = PieceKind.HAND, [hand]
        elif ties is None:
            kind = PieceKind.ALONE if len(places) == 1 else PieceKind.STUCK
            hands, in_score = [], False
        else:
            kind, hands = PieceKind.REST if stop == len(cards) else PieceKind.TIES, ties
        found.append(Piece(places, kind, hands, in_score))
    return found
