"""Making and changing a deck."""

from game.wording.language import Phrase, _, plural


class Workshop:
    heading = Phrase("Deck workshop")
    new = Phrase("New deck")
    edit = Phrase("Edit")
    copy = Phrase("Copy and edit")
    title = Phrase("Title")
    shuffled = Phrase("Shuffled at each sitting")
    empty = Phrase(
        "Click the cards below to add them, or type them, like KH. Drag a card to move it."
    )
    remove = Phrase("Remove card")
    full_deck = Phrase("Add a full deck")
    shuffle = Phrase("Shuffle once")
    done = Phrase("Save and close")
    play = Phrase("Save and play")
    as_puzzle = Phrase("As a puzzle")
    not_saved = Phrase("The deck could not be saved")
    discard = Phrase("Leave without it")
    too_large = Phrase("Too many cards to edit here")


def how_to_use() -> str:
    paragraphs = (
        _(
            "Click a card in the bottom row to add it after the chosen one. Or type its rank "
            "(A, 2 to 9, T, J, Q, K) and then its suit (S, C, D, H)."
        ),
        _(
            "Drag a card to move it, and right-click to remove it. By keyboard, the arrows choose "
            "a card, Shift and an arrow moves it, and Delete removes it."
        ),
        _("The deck is saved when you play it or leave."),
    )
    return "\n".join(paragraphs)


def standing(cards: str, par: int | None) -> str:
    return (
        cards
        if par is None
        else _("{cards} · as a puzzle, the best score is {par}", cards=cards, par=par)
    )


def add(card: str, held: int) -> str:
    return _("Add {card}; the deck has {held} of this rank", card=card, held=held)


def limit(most: int) -> str:
    return plural(
        "The workshop takes {n} card at most.", "The workshop takes {n} cards at most.", most
    )
