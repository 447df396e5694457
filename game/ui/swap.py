"""Swapping in a deck file, whether it was picked, browsed to or dropped on the window."""

from pathlib import Path

from game.rules.view import plural
from game.session.session import Session
from game.storage.deck_file import DeckError, read_deck
from game.ui.scene import Go, Route, Say


def swap_deck(session: Session, path: Path) -> Route:
    try:
        deck = read_deck(path.absolute())
    except DeckError as fault:
        return refusal(fault, "The deck has not been changed.")

    def swap() -> Route:
        session.choose_deck(deck)
        return Go.TABLE if session.seated else Go.TITLE

    if session.seated and session.sitting and session.sitting.view.in_play:
        words = f"This ends the hand and the sitting, and deals from {path.name}."
        return Say("Change deck now?", words, "Change deck", swap)
    return swap()


def refusal(fault: DeckError, sequel: str) -> Say:
    return Say(f"{fault.path.name} cannot be dealt", f"{fault}\n{sequel}")


def missing_deck(session: Session) -> Say:
    """For when the deck that was to be dealt has gone or broken."""
    assert session.deck_fault is not None
    said = refusal(session.deck_fault, "Mend the file, or choose another deck.")
    return said._replace(yes="Choose a deck", then=lambda: Go.DECKS)


def describe(cards: int, shuffled: bool) -> str:
    return f"{plural(cards, 'card')}, {'shuffled' if shuffled else 'in file order'}"
