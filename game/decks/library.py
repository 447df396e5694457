"""The decks on offer, kept up to date with the files on disk."""

import os
from pathlib import Path
from typing import NamedTuple

from game.decks.reader import DeckError, read_deck
from game.storage.folders import GameFolder


class Listing(NamedTuple):
    path: Path
    stamp: tuple[int, int] | None  # the file's time and size when it was read
    cards: int = 0
    shuffle: bool = False
    about: str = ""
    notice: str = ""
    fault: str = ""


def list_decks(folder: GameFolder, in_hand: Path, before: list[Listing]) -> list[Listing]:
    """The library and the deck in hand. Only files that changed since `before` are read."""
    known = {(listing.path, listing.stamp): listing for listing in before}
    paths = sorted({*folder.library().values(), in_hand}, key=lambda p: (p.name.lower(), p))
    stamped = [(path, _stamp(path)) for path in paths]
    return [known.get(key) or _read(*key) for key in stamped]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _read(path: Path, stamp: tuple[int, int] | None) -> Listing:
    try:
        deck = read_deck(path)
    except DeckError as error:
        return Listing(path, stamp, fault=error.cause)
    return Listing(path, stamp, len(deck.cards), deck.shuffle, deck.about, " ".join(deck.notices))
