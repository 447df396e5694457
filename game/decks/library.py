"""The decks on offer, kept up to date with the files on disk."""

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
    stamp: tuple[int, int] | None  # the file's time and size when it was read
    cards: int = 0
    first: tuple[Card, ...] = ()
    shuffle: bool = False
    title: str = ""
    notice: str = ""
    fault: str = ""
    editable: bool = False  # in place
    fingerprint: int = 0


def fingerprint(deck: Deck) -> int:
    """It differs if the deck would be dealt differently."""
    return hash((deck.shuffle, *(card.name for card in deck.cards)))


def list_decks(folder: GameFolder, others: Iterable[Path], before: list[Listing]) -> list[Listing]:
    """The library and `others`. Only files that changed since `before` are read."""
    known = {(listing.path, listing.stamp): listing for listing in before}
    paths = sorted({*folder.library().values(), *others}, key=lambda p: (p.name.lower(), p))
    stamped = [(path, _stamp(path)) for path in paths]
    return [known.get(key) or _read(folder, *key) for key in stamped]


def is_own(folder: GameFolder, path: Path) -> bool:
    """Whether it is the player's to delete."""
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
