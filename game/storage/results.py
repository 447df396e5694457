"""The file results.txt has one line for each sitting, and is only ever appended to."""

import codecs
import os
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.rules.games import Game
from game.rules.view import Tally
from game.text import printable

GAMES = {game.label: game for game in Game if game.label}
LINE = (
    r"\ufeff?Name: ([^\t]*)\tHands: \d+\tWins: (\d{1,9})\tLosses: (\d{1,9})\tDraws: (\d{1,9})"
    r"\tTable: ([^\t]*)\tDeck: ([^\t]*)\tEnded: ([^\t]*?)(?:\tChips: ([+-]?\d{1,12}))?"
    r"(?:\tGranted: (\d{1,12}))?(?:\tBankroll: (\d{1,12}))?"
    r"(?:\tPar: (\d{1,9}))?(?:\tCards: ([\w ]+))?(?:\tDaily: ([\d-]+))?(?:\tStars: ([1-3]))?"
    r"(\tIn time: yes)?(?:\tRows: (\d{1,9}))?(?:\tSitting: (\w+))?\s*"
)


class NotUtf8Error(OSError):
    """The results file is in UTF-16, so adding UTF-8 to it would spoil it."""


class Result(NamedTuple):
    name: str
    tally: Tally
    game: Game
    deck: str
    ended: str
    chips: int | None = None
    granted: int = 0  # These chips were given to the player by the house, and not won.
    par: int | None = None
    id: str = ""  # Lines from 1.0.0 have no id.
    # The sitting ended on this bankroll. Lines from before 1.2.0 have none.
    bankroll: int | None = None
    puzzle: str = ""  # This is the puzzle's key, which spells its cards.
    daily: str = ""  # For a daily puzzle, this is its date.
    stars: int = 0  # Only the line of a solved puzzle has any stars.
    in_time: bool = False  # A daily puzzle that is solved in time counts for the streak.
    run_rows: int = 0  # This many rows of a puzzle run had been solved when the sitting ended.

    @property
    def line(self) -> str:
        fields = {
            "Name": printable(self.name),
            "Hands": self.tally.hands,
            "Wins": self.tally.wins,
            "Losses": self.tally.losses,
            "Draws": self.tally.draws,
            "Table": self.game.label,
            "Deck": printable(self.deck),
            "Ended": self.ended,
            "Chips": None if self.chips is None else f"{self.chips:+}",
            "Granted": self.granted or None,
            "Bankroll": self.bankroll,
            "Par": self.par,
            "Cards": self.puzzle or None,
            "Daily": self.daily or None,
            "Stars": self.stars or None,
            "In time": "yes" if self.in_time else None,
            "Rows": self.run_rows or None,
            "Sitting": self.id or None,
        }
        return "\t".join(
            f"{label}: {value}" for label, value in fields.items() if value is not None
        )

    @property
    def empty(self) -> bool:
        """Tells whether the sitting has no hands, granted chips or stars, and so gets no line."""
        return not (self.tally.hands or self.granted or self.stars)

    @property
    def score(self) -> int:
        return self.tally.wins - self.tally.losses if self.chips is None else self.chips

    @property
    def figures(self) -> str:
        """Returns the end time, game, tally and chips as text, to identify a line that has no id.

        The names of the player and the deck are left out, as someone may edit them in the file.
        """
        return f"{self.ended}/{self.game.value}/{'-'.join(map(str, self.tally))}/{self.chips}"


def moment_of(ended: str) -> float:
    """Returns an ISO time as seconds since 1970, or 0 if the text is not a time.

    In that form, times from different zones can be compared.
    """
    try:
        return datetime.fromisoformat(ended).timestamp()
    except (ValueError, TypeError, OverflowError, OSError):
        return 0.0


def parse(line: str) -> Result | None:
    found = re.fullmatch(LINE, line)
    if not found or found[5] not in GAMES:
        return None
    name, wins, losses, draws, table, deck, ended, *numbers = found.groups()[:11]
    puzzle, daily, stars, in_time, rows, id_ = found.groups("")[11:]
    chips, granted, bankroll, par = (int(number) if number else None for number in numbers)
    tally = Tally(int(wins), int(losses), int(draws))
    result = Result(name, tally, GAMES[table], deck, ended, chips, granted or 0, par, id_, bankroll)
    return result._replace(
        puzzle=puzzle,
        daily=daily,
        stars=int(stars or 0),
        in_time=bool(in_time),
        run_rows=int(rows or 0),
    )


def read(path: Path, start: int = 0, only_ended: bool = False) -> Iterator[Result]:
    """Yields the results in the file from byte `start` on, and skips lines that are not results.

    With `only_ended`, a last line with no line break is skipped too. A missing file yields nothing.
    """
    if os.path.isfile(path):
        with path.open("rb") as file:
            file.seek(start)
            lines = (line for line in file if line.endswith(b"\n") or not only_ended)
            yield from filter(None, (parse(line.decode(errors="replace")) for line in lines))


def names_from_first_release(path: Path) -> set[str]:
    """Returns the names in the lines that 1.0.0 wrote, which are those that have no id."""
    with path.open("rb") as file:
        lines = (line.decode(errors="replace") for line in file if b"\tSitting: " not in line)
        return {result.name for result in map(parse, lines) if result}


def count(path: Path, text: str) -> int:
    if not os.path.isfile(path):
        return 0
    with path.open("rb") as file:
        return sum(line.count(text.encode()) for line in file)


def append(path: Path, line: str, resume: bool = False) -> None:
    """Appends the line to the file, and waits until it is on the disk.

    With `resume`, the line is completed if a full disk or a power cut left half of it. Raises
    NotUtf8Error if the file is in UTF-16, and OSError if it cannot be written.
    """
    data = line.encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(0)
        if file.read(4).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, b"N\0a", b"\0N")):
            raise NotUtf8Error
        file.seek(max(0, file.seek(0, os.SEEK_END) - len(data)))
        unfinished = file.read(len(data)).rpartition(b"\n")[2]
        if resume and data.startswith(unfinished):
            data = data.removeprefix(unfinished)
        elif unfinished:
            data = b"\n" + data
        file.write(data + b"\n")
        file.flush()
        if path.is_file():  # A device cannot be synced.
            os.fsync(file.fileno())
