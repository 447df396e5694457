"""The library lists the decks on offer, and keeps up with their files on disk."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.decks.reader import Deck, DeckError, read_deck
from game.decks.writer import Draft, can_overwrite
from game.rules.card import Card
from game.storage.folders import GameFolder

FIRST_CARDS = 3


class Listing(NamedTuple):
    path: Path
    stamp: tuple[int, int] | None  # The file had this modification time and size when it was read.
    cards: int = 0
    first: tuple[Card, ...] = ()
    shuffle: bool = False
    title: str = ""
    notice: str = ""
    fault: str = ""
    editable: bool = False  # This is true if the workshop may save over the file.
    fingerprint: int = 0


def fingerprint(deck: Deck) -> int:
    """Returns a number that changes if the deck's cards, their order or its shuffling change."""
    return hash((deck.shuffle, *(card.name for card in deck.cards)))


def list_decks(folder: GameFolder, others: Iterable[Path], before: list[Listing]) -> list[Listing]:
    """Lists the library's decks and `others`, reading only files that changed since `before`."""
    known = {(listing.path, listing.stamp): listing for listing in before}
    paths = sorted({*folder.library().values(), *others}, key=lambda p: (p.name.lower(), p))
    stamped = [(path, _stamp(path)) for path in paths]
    return [known.get(key) or _read(folder, *key) for key in stamped]


def is_own(folder: GameFolder, path: Path) -> bool:
    """Tells whether the file is in the player's own folder of decks, and so theirs to delete."""
    return path.parent == folder.decks


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _read(folder: GameFolder, path: Path, stamp: tuple[int, int] | None) -> Listing:
    try:
        deck = read_deck(path)
    except DeckError as error:
        return Listing(path, stamp, fault=error.cause.partition("\n")[0])
    return Listing(
        path,
        stamp,
        len(deck.cards),
        deck.cards[:FIRST_CARDS],
        deck.shuffle,
        deck.title,
        notice=" ".join(deck.notices),
        editable=can_overwrite(folder, path, Draft.of(deck)),
        fingerprint=fingerprint(deck),
    )
