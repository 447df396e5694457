"""The paths of the game's files and the player's are found here, whatever the working directory."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

FROZEN = getattr(sys, "frozen", False)

_package = Path(__file__).parent.parent
# A wheel has sprites/ and decks/ in game/shipped; a checkout has them beside the package.
_resources = _package / "shipped" if (_package / "shipped").is_dir() else _package.parent
SPRITES = _resources / "sprites"


def shipped_decks() -> Path:
    """Returns the folder of the decks that come with the game.

    In a standalone build, that is the folder that a player sees beside the program, if it is there.
    """
    beside = Path(sys.executable).parent
    if beside.parts[-2:] == ("Contents", "MacOS"):
        beside = beside.parents[2]
    # macOS runs a downloaded app from a private copy, with nothing beside it.
    return beside / "decks" if FROZEN and (beside / "decks").is_dir() else _resources / "decks"


def write_atomically(path: Path, content: str | bytes) -> None:
    """Writes the file so that a crash leaves the old one or the new one, never part of either.

    Raises OSError if the file cannot be written.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        is_text = isinstance(content, str)
        with draft.open("w" if is_text else "wb", encoding="utf-8" if is_text else None) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):  # Half a file is of no use, least of all on a full disk.
            draft.unlink()
        raise


class GameFolder:
    """Knows the paths of the player's own files, and finds decks by name."""

    def __init__(self, path: Path | None = None, results: Path | None = None) -> None:
        self.path = (path or user_data_path("Blackjack", appauthor=False)).absolute()
        self.own_results = self.path / "results.txt"
        self.results = (results or self.own_results).absolute()
        self.waiting = self.path / "waiting"
        self.decks = self.path / "decks"
        self.drafts = self.path / "drafts"
        self.saves = self.path / "saves.db"
        self.locks = self.path / "locks"
        self.log = self.path / "error.log"

    def library(self) -> dict[str, Path]:
        """Returns the shipped decks and the player's by file name. In a clash, theirs wins."""
        return {
            path.name: path
            for folder in (shipped_decks(), self.decks)
            for path in sorted(folder.glob("[!.~]*"))
            if os.path.isfile(path)
        }

    def find_deck(self, name: str) -> Path:
        """Returns the path of the deck that `name_deck` gave this name, even if it is missing.

        No folder is listed, as the method is called while frames are drawn.
        """
        own, shipped = self.decks / name, shipped_decks() / name
        return shipped if not os.path.isfile(own) and os.path.isfile(shipped) else own

    def locate(self, typed: Path) -> Path:
        """Returns the absolute path for a deck that was named on the command line.

        If nothing exists at `typed`, a library deck of that name is used, if there is one.
        """
        return (
            typed.absolute()
            if os.path.lexists(typed)
            else self.library().get(str(typed), typed.absolute())
        )

    def name_deck(self, path: Path) -> str:
        """Returns the text by which the settings remember a deck.

        A shipped or library deck goes by its name, so that it is still found after the program has
        moved. Any other deck goes by its path.
        """
        if path.is_relative_to(shipped_decks()) and path.parent != shipped_decks():
            return path.relative_to(shipped_decks()).as_posix()
        return path.name if self.library().get(path.name) == path else str(path)
