"""Decks are written in the documented form, in the player's own folder."""

import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.decks.reader import Deck, DeckError, parse_deck, read_text
from game.rules.card import Card
from game.storage.folders import GameFolder, write_atomically
from game.text import printable

DEVICES = r"con|prn|aux|nul|com\d|lpt\d"  # Windows does not allow a file to have these names.


class Draft(NamedTuple):
    cards: tuple[Card, ...] = ()
    title: str = ""
    shuffle: bool = False
    puzzle: str = ""

    @classmethod
    def of(cls, deck: Deck) -> "Draft":
        return cls(deck.cards, deck.title, deck.shuffle, deck.puzzle)

    @property
    def text(self) -> str:
        title = printable(self.title).strip()
        comments = [title if _stays_a_title(title) else f"title: {title}"] if title else []
        if self.shuffle:
            comments.append("shuffle: yes")
        if self.puzzle:
            comments.append(f"puzzle: {self.puzzle}")
        lines = [f"# {comment}" for comment in comments]
        if lines:
            lines.append("")
        return "\n".join([*lines, *(card.name for card in self.cards), ""])


def _stays_a_title(title: str) -> bool:
    """Tells whether the title reads back from a comment. "copies: 8" would be a directive."""
    try:
        deck = parse_deck(Path(), f"# {title}\nAS")
    except DeckError:
        return False
    return deck.title == title and not deck.notices


def can_overwrite(folder: GameFolder, path: Path, draft: Draft) -> bool:
    """Tells whether the file is the player's own and is just what `draft` would write.

    Saving over such a file loses nothing, not even a comment.
    """
    try:
        own = path.parent == folder.decks and not path.is_symlink()
        return own and read_text(path).splitlines() == draft.text.splitlines()
    except (DeckError, OSError):
        return False


def save(folder: GameFolder, draft: Draft, over: Path | None, was: Draft) -> Path:
    """Saves the draft and returns its path, or raises OSError.

    The file `over` is replaced if it is the player's own and still holds `was`. Otherwise a new
    file is made.
    """
    path = over if over and can_overwrite(folder, over, was) else _new_path(folder, draft.title)
    write_atomically(path, draft.text)
    return path


def _new_path(folder: GameFolder, title: str) -> Path:
    stem = "_".join(re.findall(r"\w+", title.lower()))[:40] or "my_deck"
    if re.fullmatch(DEVICES, stem):
        stem += "_deck"
    taken = {
        name.lower() for name in (*folder.library(), *(p.name for p in folder.decks.glob("*")))
    }
    names = (f"{stem}.txt" if n == 1 else f"{stem}_{n}.txt" for n in count(1))
    return folder.decks / next(name for name in names if name not in taken)
