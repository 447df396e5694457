"""results.txt: one line a sitting, only ever appended to."""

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
    """Adding UTF-8 to this file would spoil it."""


class Result(NamedTuple):
    name: str
    tally: Tally
    game: Game
    deck: str
    ended: str
    chips: int | None = None
    granted: int = 0  # by fresh bankrolls
    par: int | None = None
    id: str = ""  # lines from 1.0.0 have none
    bankroll: int | None = None  # that it ended on; lines from before 1.2.0 have none
    puzzle: str = ""  # This is the puzzle's key, which spells its cards.
    daily: str = ""  # This is the day whose puzzle it is, if it is a daily.
    stars: int = 0  # Only the line of a solved puzzle has any.
    in_time: bool = False  # A daily that is solved in time counts for the streak.
    run_rows: int = 0  # So many rows of a run had been solved when the sitting ended.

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
        """Then it has no line."""
        return not (self.tally.hands or self.granted or self.stars)

    @property
    def score(self) -> int:
        return self.tally.wins - self.tally.losses if self.chips is None else self.chips

    @property
    def figures(self) -> str:
        """What a line with no id goes by. Names are left out, as an editor may change them."""
        return f"{self.ended}/{self.game.value}/{'-'.join(map(str, self.tally))}/{self.chips}"


def moment_of(ended: str) -> float:
    """Seconds since 1970, so that times from different zones compare. 0 if it is no time."""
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
    """From byte `start` on. Lines that are not ours are passed over."""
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
    """Add `line`. With `resume`, finish it if a full disk or a power cut left half of it."""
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
        if path.is_file():  # a device cannot be synced
            os.fsync(file.fileno())
