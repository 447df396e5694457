"""These are the words for a deck file's faults and notices, and for the deck picker."""

from collections.abc import Callable
from pathlib import Path

from game.rules.card import Card
from game.wording.cards import name as card_name
from game.wording.language import Phrase, _, plural

# A notice tells of something that was passed over, and is put into words when it is shown.
Notice = Callable[[], str]


class File:
    is_folder = Phrase("this is a folder, not a deck file.")
    not_a_file = Phrase("this is a pipe or a device, not a deck file.")
    no_card_list = Phrase('no one list of cards was found in this JSON. Put them under "cards".')
    several_card_fields = Phrase(
        "an object in this JSON names more than one card. Give each card an object of its own."
    )
    markup = Phrase(
        'this is XML or HTML, which is not read. Write one card a line, like "Ace of Spades".'
    )
    more_faults = Phrase("There are more faults after these.")
    missing = Phrase("there is no such file.")
    too_large = Phrase("the file is over 4 MB, the limit for a deck.")
    empty = Phrase("the file is empty.")
    no_cards = Phrase('no cards found. Write one a line, like "Ace of Spades".')


class Line:
    """Each of these phrases finishes a sentence that starts with the quoted line."""

    not_a_card = Phrase(
        'is not a card. Write it like "Ace of Spades", or start the line with # to skip it.'
    )
    not_a_card_in_json = Phrase('is not a card. Write it like "Ace of Spades".')
    unclear_shuffle = Phrase('is unclear. Write "# shuffle: yes" or "# shuffle: no".')
    unclear_copies = Phrase('is unclear. Write a whole number from 1 up, like "# copies: 6".')
    only_a_code = Phrase("is only a number, and codes cannot be read. Write a rank and a suit.")
    count_or_row = Phrase(
        "starts with a number that could be a count or a row number. Write the card once for "
        "each copy, with no number."
    )
    no_card_fields = Phrase('names no card. Give it the fields "rank" and "suit".')
    several_cards = Phrase("has more than one card, but the header names one a row.")
    no_rank_column = Phrase("names no rank column, and points cannot tell a ten from a king.")
    out_of_range = Phrase("is not a card. Suits run from 1 to 4, ranks from 1 to 14.")
    only_numbers = Phrase(
        "is only numbers, so it could be suit first or rank first. "
        'Add a first line that says which: "suit,rank" or "rank,suit".'
    )


class Picker:
    title = Phrase("Choose a deck")
    dialog_title = Phrase("Choose a deck file")
    browse = Phrase("Browse…")
    open_folder = Phrase("Open folder")
    shuffle = Phrase("Shuffle")
    refused = Phrase("Cannot be dealt")
    changed = Phrase("The file has changed since it was dealt. Choose it to deal it as it is now.")
    in_use = Phrase("In use")
    ends_sitting = Phrase("Changing deck saves and ends this sitting.")
    how = Phrase("You can also drop a deck file on this window.")
    needs_tk = Phrase("The file dialog needs Tk. Drop the file on this window instead.")
    change_now = Phrase("Change deck now?")
    change = Phrase("Change deck")
    unchanged = Phrase("The deck has not been changed.")
    mend = Phrase("Mend the file, or choose another deck.")
    about_files = Phrase("Deck files")


def how_to_write() -> str:
    paragraphs = (
        _("A deck is a text file with one card on each line, like “Ace of Spades” or “QD”."),
        _("It is dealt in the order written, unless it has the line “# shuffle: yes”."),
        _("Drop the file on this window to use it, or make a new deck here."),
    )
    return "\n".join(paragraphs)


def unreadable(why: object) -> str:
    return _("the file cannot be read ({why}).", why=why)


def not_utf8(line: int) -> str:
    return _("line {line}: this is not UTF-8 text; save it as UTF-8.", line=str(line))


def at_line(line: int, quoted: str, why: str) -> str:
    return _("line {line}: {text} {why}", line=str(line), text=quoted, why=why)


def at_entry(entry: int, quoted: str, why: str) -> str:
    return _("card {number}: {text} {why}", number=str(entry), text=quoted, why=why)


def broken_json(line: int) -> str:
    return _(
        "line {line}: this JSON is broken. Look for a missing comma, quote or bracket.",
        line=str(line),
    )


def too_many(most: int) -> str:
    return _("it has over {most} cards in all, the limit for a deck.", most=most)


def misspelt(card: Card) -> str:
    return _('is not a card. Did you mean "{card}"?', card=card_name(card))


def no_suit(card: Card) -> str:
    return _('has no suit. Write it like "{card}".', card=card_name(card))


def named_twice(card: Card) -> str:
    return _(
        "could be one {card} named twice or two of them. Write one card a line, or add a first "
        'line that names the columns, like "rank,suit,points".',
        card=card_name(card),
    )


def two_readings(first: Card, second: Card) -> str:
    return _(
        "could be the {first} or the {second}. Write one card a line, or add a first line that "
        'names the columns, like "rank,suit,points".',
        first=card_name(first),
        second=card_name(second),
    )


def not_a_directive(meant: str) -> str:
    return _("“# {directive}” has more words after it, so it does nothing.", directive=meant)


def bare_shuffle() -> str:
    return _('To have the cards shuffled, write "# shuffle: yes".')


def count_column() -> str:
    return _("The count column was not read: each row is one card.")


def value_column() -> str:
    return _("The value column was read as ranks, not points: 11 is a jack.")


def skipped(lines: int, first: str) -> str:
    return plural(
        "Skipped {n} line above the cards: {text}.",
        "Skipped {n} lines above the cards: {text}.",
        lines,
        text=first,
    )


def jokers(count: int) -> str:
    return plural("Left out {n} joker.", "Left out {n} jokers.", count)


def remark(quoted: str, line: int) -> str:
    return _(
        "Text beside the cards was not read: {text} on line {line}.", text=quoted, line=str(line)
    )


def describe(cards: int, shuffled: bool) -> str:
    if shuffled:
        return plural("{n} card, shuffled", "{n} cards, shuffled", cards)
    return plural("{n} card, in file order", "{n} cards, in file order", cards)


def refused(name: str) -> str:
    return _("{deck} cannot be dealt", deck=name)


def ends_hand(name: str) -> str:
    return _("This ends the hand and the sitting, and deals from {deck}.", deck=name)


def folder_is(path: Path) -> str:
    return _("The game folder is {path}", path=path)
