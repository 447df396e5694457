"""A puzzle is Twenty-One with the deck face up. The player cuts the row of cards into hands."""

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
Swap = tuple[int, int]  # A swap names two places in the deck, the lower first.
T = TypeVar("T")


class PuzzleDeck(NamedTuple):
    """A puzzle deck holds the cards of one puzzle, and says where they came from."""

    cards: tuple[Card, ...]
    name: str  # The name goes into results.txt, so it is the same in every language.
    title: str = ""
    # Each note is keyed by the place of the card that it is about.
    notes: Mapping[int, str] = MappingProxyType({})
    day: date | None = None
    number: int | None = None
    swap: bool = False  # If this is set, two cards may change places.
    # If the puzzle is one of a series called a run, this is the run's number.
    run: int | None = None

    @classmethod
    def of_key(cls, key: str, name: str) -> "PuzzleDeck":
        """Returns the puzzle that has this `key`. Raises ValueError if the text is not a key."""
        return cls(unspell(key.removesuffix(" swap")), name, swap=key.endswith(" swap"))

    @property
    def key(self) -> str:
        """Returns text that identifies the puzzle by its cards and swap rule, whatever its name."""
        return f"{spell(self.cards)} swap" if self.swap else spell(self.cards)


def swapped(cards: Sequence[T], swap: Swap | None) -> tuple[T, ...]:
    order = list(cards)
    if swap:
        order[swap[0]], order[swap[1]] = order[swap[1]], order[swap[0]]
    return tuple(order)


class CutHand(NamedTuple):
    places: range  # These are the places of the hand's cards in the deck.
    aces: Aces
    total: int

    @property
    def outcome(self) -> Outcome:
        return twenty_one_outcome(self.total)


def hand_at(cards: Sequence[Card], places: range) -> CutHand | None:
    """Returns the hand that the cards at `places` make, with aces as 11 only where that wins.

    Returns None if Twenty-One could not deal it: it has fewer than two cards, or it reaches 21
    before its last.
    """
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
    """Divides the cards at `places` into hands that all tie, or returns None if it cannot.

    Any two cards are a tie with low aces, so only an odd number can fail: it needs one hand of
    three. The deck's last card may be left over.
    """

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
    TIES = auto()  # The piece is over 21, but it can be played as several ties.
    REST = auto()  # The piece is what follows the last hand.
    ALONE = auto()  # The piece is one card, which is not a hand.
    STUCK = auto()  # The piece is too long for one hand, and cannot be played as ties.


class Piece(NamedTuple):
    """A piece is the cards between two cuts, with the hands that they are played as."""

    places: range
    kind: PieceKind
    hands: Sequence[CutHand] = ()
    in_score: bool = True  # This is false for a piece that cannot be dealt, and all after it.


def pieces(cards: Sequence[Card], cuts: frozenset[int]) -> list[Piece]:
    """Returns the pieces that the cuts divide the cards into, from left to right.

    A cut is the place of the card after it. A cut at the very end closes the last piece.
    """
    found, in_score = [], True
    for start, stop in pairwise(sorted({0, *cuts, len(cards)})):
        places = range(start, stop)
        hand, ties = hand_at(cards, places), as_ties(cards, places)
        # A piece busts only if it cannot be played as ties, or if a cut at the very end closes it.
        may_bust = ties is None or (stop == len(cards) and stop in cuts)
        if hand and cuts and (may_bust or hand.outcome is not Outcome.LOSS):
            kind, hands = PieceKind.HAND, [hand]
        elif ties is None:
            kind = PieceKind.ALONE if len(places) == 1 else PieceKind.STUCK
            hands, in_score = [], False
        else:
            kind, hands = PieceKind.REST if stop == len(cards) else PieceKind.TIES, ties
        found.append(Piece(places, kind, hands, in_score))
    return found
