"""Each player's best at each puzzle, and where they left off, are kept by the puzzle's cards.

The lines of results.txt tell what was solved and which hands are counted, so they are merged with
the stored rows. No line has the moves of a try, or the help that it had.
"""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import date
from enum import StrEnum
from operator import add
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.rules.puzzle import PuzzleDeck
from game.rules.puzzle_cutting import Move
from game.rules.view import Tally
from game.text import printable

COLUMNS = (
    "cards, name, title, daily, number, stars, in_time, moves, story, solution, solution_story, "
    "help, helped_on, counted, begun"
)
MOST_STARS = 3


class Mark(StrEnum):
    """A mark stands for one thing that happened in a try at a puzzle. The values are stored."""

    WIN = "w"
    TAKEN_BACK = "u"
    HINT = "h"
    SOLUTION = "s"


class Try(NamedTuple):
    moves: tuple[Move, ...] = ()  # These moves lead to where the try stands.
    story: str = ""  # The story has a Mark for each thing that happened on the way.


class Progress(NamedTuple):
    puzzle: PuzzleDeck
    stars: int = 0  # These are the most stars that any try has earned.
    in_time: bool = False  # A daily puzzle that was solved in time counts for the streak.
    unfinished: Try = Try()
    solved: Try = Try()  # This is the latest try that earned those stars, if it is known.
    # A hint loses one star and the solution two, but only on the day `helped_on`.
    stars_lost: int = 0
    helped_on: date | None = None
    written: Tally = Tally()  # These hands of the unfinished try are in results.txt already.
    begun: date | None = None  # This is the day on which the puzzle was first opened.


ByKey = dict[str, Progress]


def load(db: Db) -> dict[str, ByKey]:
    """Returns the progress by player and then by puzzle key, with the latest puzzle at the end."""
    found, stored = _from_lines(db), f"SELECT player, {COLUMNS} FROM puzzles ORDER BY rowid"
    for player, key, name, title, daily, number, *row in db.execute(stored):
        stars, in_time, moves, story, solution, its_story, lost, helped_on, written, begun = row
        with suppress(ValueError, TypeError, AttributeError):
            puzzle = _puzzle(key, name, daily, number)._replace(title=title)
            lines = found[player].get(key) or Progress(puzzle)
            progress = Progress(
                puzzle,
                max(int(stars), lines.stars),
                bool(in_time) or lines.in_time,
                Try(read_moves(moves), story),
                Try(read_moves(solution), its_story),
                int(lost),
                _read_day(helped_on),
                Tally(*map(max, Tally(*map(int, written.split())), lines.written)),
                _read_day(begun),
            )
            found[player].pop(key, None)
            found[player][key] = progress
    return dict(found)


def _from_lines(db: Db) -> dict[str, ByKey]:
    found: dict[str, ByKey] = defaultdict(dict)
    for player, key, name, daily, stars, in_time, *tally in db.execute(
        "SELECT player, puzzle, deck, daily, stars, in_time, wins, losses, draws FROM sittings "
        "WHERE puzzle != '' AND player NOT NULL AND stars + wins + losses + draws ORDER BY id"
    ):
        with suppress(ValueError, TypeError, AttributeError):
            deal = re.fullmatch(r"deal (-?\d+)", name)
            puzzle = _puzzle(key, name, daily, deal[1] if deal else "")
            before = found[player].pop(key, None) or Progress(puzzle)
            found[player][key] = Progress(
                puzzle,
                max(before.stars, stars),
                before.in_time or bool(in_time),
                written=Tally() if stars else Tally(*map(add, before.written, tally)),
            )
    return found


def best_runs(db: Db) -> dict[str, int]:
    """Returns the most rows that each player has solved in a run."""
    query = """SELECT player, max(run_rows + 0) FROM sittings
        WHERE run_rows AND player NOT NULL GROUP BY player"""
    return dict(db.execute(query).fetchall())


def _puzzle(key: str, name: str, daily: str, number: str) -> PuzzleDeck:
    puzzle = PuzzleDeck.of_key(key, name)
    return puzzle._replace(day=_read_day(daily), number=int(number) if number else None)


def store(db: Db, player: str, progress: Progress) -> None:
    puzzle = progress.puzzle
    row = (
        player,
        puzzle.key,
        printable(puzzle.name),
        puzzle.title,
        *("" if part is None else str(part) for part in (puzzle.day, puzzle.number)),
        progress.stars,
        progress.in_time,
        write_moves(progress.unfinished.moves),
        progress.unfinished.story,
        write_moves(progress.solved.moves),
        progress.solved.story,
        progress.stars_lost,
        str(progress.helped_on or ""),
        " ".join(map(str, progress.written)),
        str(progress.begun or ""),
    )
    db.execute(f"REPLACE INTO puzzles (player, {COLUMNS}) VALUES (?{', ?' * (len(row) - 1)})", row)


def write_moves(moves: tuple[Move, ...]) -> str:
    """Returns the moves as text, in which a cut is written as "3" and a swap as "1-4"."""
    return " ".join(f"{m[0]}-{m[1]}" if isinstance(m, tuple) else str(m) for m in moves)


def read_moves(text: str) -> tuple[Move, ...]:
    pairs = (move.partition("-") for move in text.split())
    return tuple((int(first), int(second)) if second else int(first) for first, _, second in pairs)


def _read_day(text: str) -> date | None:
    return date.fromisoformat(text) if text else None
