"""These are the words for making and changing a deck."""

from pathlib import Path

from game.storage.trouble import reason
from game.wording.language import Phrase, _, plural


class Workshop:
    heading = Phrase("Deck workshop")
    new = Phrase("New deck")
    edit = Phrase("Edit")
    copy = Phrase("Copy and edit")
    title = Phrase("Title")
    shuffled = Phrase("Shuffled at each sitting")
    empty = Phrase("Click the cards below to add them. Drag a card to move it.")
    typing_title = Phrase("You are typing the title. Press Enter to type cards.")
    typing_cards = Phrase("Type cards, like KH, or click them below.")
    remove = Phrase("Remove card")
    full_deck = Phrase("Add a full deck")
    shuffle = Phrase("Shuffle once")
    play = Phrase("Save and play")
    options = Phrase("Deck options")
    opens_as = Phrase("Whoever opens the file gets")
    not_saved = Phrase("The deck could not be saved")
    still_here = Phrase("Your work is still in the workshop.")
    ask_to_save = Phrase("Save your changes?")
    saves_new = Phrase("This deck has not been saved yet.")
    needs_a_card = Phrase("A deck with no cards cannot be saved.")
    save = Phrase("Save")
    discard = Phrase("Discard")
    keep_editing = Phrase("Keep editing")
    too_large = Phrase("Too many cards to edit here")


class WorkshopKeys:
    to_cards = Phrase("Go on to the cards")
    move_card = Phrase("Move the card")
    rank = Phrase("Add a card")
    suit = Phrase("Set its suit")


class Drafts:
    heading = Phrase("An unsaved deck")
    waits = Phrase("If you leave it for now, it is offered again the next time you start the game.")
    carry_on = Phrase("Carry on")
    taken = Phrase("This draft has been opened or discarded in another window.")
    next = Phrase("Next draft")


class Deleting:
    delete = Phrase("Delete")
    ask = Phrase("Delete this deck?")
    in_use = Phrase("It is in use, so the usual deck will take its place.")
    failed = Phrase("The deck was not deleted")
    being_dealt = Phrase("You are playing with it. Finish the sitting, or choose another deck.")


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
        _("“Deck options” adds a full deck, shuffles, or makes the deck a puzzle."),
        _("To name the deck, click the title, or go to it with Shift and Tab."),
        _(
            "The deck's file changes only when you save or play. Until then a draft is kept, and "
            "offered the next time you start the game."
        ),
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


def saves_over(file: str) -> str:
    return _("Saving changes the file {file}. Discarding leaves it as it was.", file=file)


def no_draft(why: str) -> str:
    return _("No draft can be kept ({why}). Your work is only in this window.", why=why)


def lost(why: str) -> str:
    return _("No draft could be kept ({why}). This was the deck:", why=why)


def left_unsaved(deck: str, cards: str) -> str:
    return _("“{deck}” was left unsaved in the workshop, with {cards}.", deck=deck, cards=cards)


def spoilt(path: Path) -> str:
    return _("A draft from the workshop cannot be read. It is kept as {path}.", path=path)


def deletes(file: str) -> str:
    return _("The file {file} will be deleted. This cannot be undone.", file=file)


def not_deleted(path: Path, error: OSError) -> str:
    return _("{path} cannot be deleted ({why}).", path=path, why=reason(error))


def limit(most: int) -> str:
    return plural(
        "The workshop takes {n} card at most.", "The workshop takes {n} cards at most.", most
    )


def kind(puzzle: str) -> str:
    return {"": _("A plain deck"), "yes": _("A puzzle"), "swap": _("A puzzle with a swap")}[puzzle]


def too_many_to_share(most: int) -> str:
    return _("A puzzle has {most} cards at most.", most=most)
