"""results.txt: one line a sitting, only ever appended to."""

import os
import re
import unicodedata
from collections import deque
from pathlib import Path
from typing import NamedTuple

from game.rules.house import Game
from game.rules.view import Tally

FIELDS = (
    r"Name: ([^\t]*)\tHands: \d+\tWins: (\d{1,18})\tLosses: (\d{1,18})\tDraws: (\d{1,18})"
    r"\tTable: ([^\t]*)\tDeck: ([^\t]*)\tEnded: ([^\t]*?)(?:\tChips: ([+-]?\d{1,18}))?\s*"
)
RECENT = 8
# Part of the file's format, so the same in every language.
TABLES = {Game.TWENTY_ONE: "Twenty-One", Game.CASINO: "Casino"}
GAMES = {name: game for game, name in TABLES.items()}


class Result(NamedTuple):
    name: str
    tally: Tally
    game: Game
    deck: str
    ended: str
    chips: int | None = None

    @property
    def line(self) -> str:
        fields = {
            "Name": printable(self.name),
            "Hands": self.tally.hands,
            "Wins": self.tally.wins,
            "Losses": self.tally.losses,
            "Draws": self.tally.draws,
            "Table": TABLES[self.game],
            "Deck": printable(self.deck),
            "Ended": self.ended,
        }
        if self.chips is not None:
            fields["Chips"] = f"{self.chips:+}"
        return "\t".join(f"{label}: {value}" for label, value in fields.items())


class History(NamedTuple):
    """One player's sittings."""

    sittings: int
    tally: Tally
    chips: int
    recent: tuple[Result, ...]  # newest first


def printable(text: str) -> str:
    """`text` without what could break a line, a field or UTF-8."""
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))


def count_copies(path: Path, line: str) -> int:
    wanted = line.encode()
    if not path.is_file():
        return 0
    with path.open("rb") as file:
        return sum(held.count(wanted) for held in file)


def append(path: Path, line: str, resume: bool = False) -> None:
    """Add `line`. With `resume`, finish it if a full disk or a power cut left half of it."""
    data = line.encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - len(data)))
        unfinished = file.read(len(data)).rpartition(b"\n")[2]
        if resume and data.startswith(unfinished) and data != unfinished:
            data = data.removeprefix(unfinished)
        elif unfinished:
            data = b"\n" + data
        file.write(data + b"\n")
        file.flush()
        if path.is_file():  # a device cannot be synced
            os.fsync(file.fileno())


def read_history(path: Path, name: str) -> History:
    """Lines that are not ours are passed over."""
    sittings = wins = losses = draws = chips = 0
    recent: deque[re.Match[str]] = deque(maxlen=RECENT)
    if path.is_file():
        ours, start = re.compile(FIELDS), f"Name: {name}\t"
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for line in file:
                if line.startswith(start) and (found := ours.fullmatch(line)) and found[5] in GAMES:
                    recent.appendleft(found)
                    sittings += 1
                    wins += int(found[2])
                    losses += int(found[3])
                    draws += int(found[4])
                    chips += int(found[8] or 0)
    return History(sittings, Tally(wins, losses, draws), chips, tuple(map(_result, recent)))


def _result(found: re.Match[str]) -> Result:
    name, wins, losses, draws, table, deck, ended, chips = found.groups()
    tally = Tally(int(wins), int(losses), int(draws))
    return Result(name, tally, GAMES[table], deck, ended, int(chips) if chips else None)
