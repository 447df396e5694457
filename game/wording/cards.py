"""Cards and the totals of hands are put into words here."""

from collections.abc import Iterable, Sequence

from game.rules.actions import Aces
from game.rules.card import TARGET, Card, Rank, Suit
from game.rules.house import total_of
from game.wording.language import Phrase, _, plural

RANKS = (
    *(Phrase("Ace"), Phrase("Two"), Phrase("Three"), Phrase("Four"), Phrase("Five")),
    *(Phrase("Six"), Phrase("Seven"), Phrase("Eight"), Phrase("Nine"), Phrase("Ten")),
    *(Phrase("Jack"), Phrase("Queen"), Phrase("King")),
)
OF_SUIT = {
    Suit.SPADES: Phrase("{rank} of Spades"),
    Suit.CLUBS: Phrase("{rank} of Clubs"),
    Suit.DIAMONDS: Phrase("{rank} of Diamonds"),
    Suit.HEARTS: Phrase("{rank} of Hearts"),
}


def name(card: Card | None) -> str:
    if card is None:
        return _("a face-down card")
    return OF_SUIT[card.suit].filled(rank=RANKS[card.rank - Rank.ACE].filled())


def suit(which: Suit) -> str:
    return [_("Spades"), _("Clubs"), _("Diamonds"), _("Hearts")][which - Suit.SPADES]


def names(cards: Iterable[Card | None]) -> str:
    return ", ".join(map(name, cards))


def count(cards: int) -> str:
    return plural("{n} card", "{n} cards", cards)


def total(cards: Sequence[Card], aces: Aces | None) -> str:
    if not cards:
        return ""
    if aces is None:
        low, high = (total_of(cards, aces).points() for aces in (Aces.LOW, Aces.HIGH))
        return f"{low}" if low == high else _("{low} or {high}", low=low, high=high)
    hand = total_of(cards, aces)
    soft = hand.soft and hand.points() < TARGET and len(cards) > 1
    return _("Soft {total}", total=hand.points()) if soft else f"{hand.points()}"
