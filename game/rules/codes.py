"""Cards are stored as two characters each, so "ASTD" is the ace of spades and ten of diamonds."""

from collections.abc import Iterable

from game.rules.card import Card

RANKS, SUITS = "A23456789TJQK", "SCDH"
_CARDS = {
    rank + suit: Card(s, r) for s, suit in enumerate(SUITS, 1) for r, rank in enumerate(RANKS, 1)
}


def spell(cards: Iterable[Card | None]) -> str:
    return "".join(RANKS[c.rank - 1] + SUITS[c.suit - 1] for c in cards if c is not None)


def unspell(text: str) -> tuple[Card, ...]:
    """Returns the cards that `spell` wrote as `text`. Raises ValueError for any other text."""
    try:
        return tuple(_CARDS[text[at : at + 2]] for at in range(0, len(text), 2))
    except KeyError as error:
        raise ValueError(f"{error} is not a card") from None
