"""Cards and totals."""

from collections.abc import Iterable, Sequence

from game.rules.card import TARGET, Card, Rank, Suit
from game.rules.house import Aces, total_of
from game.wording.language import _, plural


def name(card: Card | None) -> str:
    if card is None:
        return _("a face-down card")
    ranks = [
        *(_("Ace"), _("Two"), _("Three"), _("Four"), _("Five"), _("Six"), _("Seven")),
        *(_("Eight"), _("Nine"), _("Ten"), _("Jack"), _("Queen"), _("King")),
    ]
    rank = ranks[card.rank - Rank.ACE]
    return {
        Suit.SPADES: _("{rank} of Spades", rank=rank),
        Suit.CLUBS: _("{rank} of Clubs", rank=rank),
        Suit.DIAMONDS: _("{rank} of Diamonds", rank=rank),
        Suit.HEARTS: _("{rank} of Hearts", rank=rank),
    }[card.suit]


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
