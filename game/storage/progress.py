"""Each player's best at each puzzle, and where they left off. A puzzle goes by its cards.

The lines of results.txt tell what was solved and which hands are counted, so they are laid over the
stored rows. Only the moves of an unfinished try, and the help that it had, are in no line.
"""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import date
from enum import IntFlag, auto
from operator import add
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.rules.codes import unspell
from game.rules.cutting import Move
from game.rules.house import Action
from game.rules.puzzle import PuzzleDeck
from game.rules.view import Tally
from game.text import printable

COLUMNS = "cards, name, title, daily, number, stars, in_time, moves, helped, counted, begun"
MOST_STARS = 3


class Stars(IntFlag):
    PAR = auto()
    NO_HINT = auto()
    NO_UNDO = auto()


class Progress(NamedTuple):
    puzzle: PuzzleDeck
    stars: int = 0  # These are the most that any try has earned.
    in_time: bool = False  # A daily that was solved in time counts for the streak.
    moves: tuple[Move, ...] = ()  # These are the moves of a try that is unfinished.
    lost_stars: Stars = Stars(0)  # These can no longer be earned.
    counted: Tally = Tally()  # These hands of the unfinished try are in results.txt already.
    begun: date | None = None  # This is the day on which the puzzle was first opened.


ByKey = dict[str, Progress]


def load(db: Db) -> dict[str, ByKey]:
    """Returns the progress by player and then by puzzle, with the puzzle last played last."""
    found, stored = _from_lines(db), f"SELECT player, {COLUMNS} FROM puzzles ORDER BY rowid"
    for player, key, name, title, daily, number, *row in db.execute(stored):
        stars, in_time, moves, helped, counted, begun = row
        with suppress(ValueError, TypeError, AttributeError):
            puzzle = _puzzle(key, name, daily, number)._replace(title=title)
            lines = found[player].get(key) or Progress(puzzle)
            progress = Progress(
                puzzle,
                max(int(stars), lines.stars),
                bool(in_time) or lines.in_time,
                tuple(map(_read_move, moves.split())),
                Stars(helped),
                Tally(*map(max, Tally(*map(int, counted.split())), lines.counted)),
                date.fromisoformat(begun) if begun else None,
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
                counted=Tally() if stars else Tally(*map(add, before.counted, tally)),
            )
    return found


def _puzzle(key: str, name: str, daily: str, number: str) -> PuzzleDeck:
    return PuzzleDeck(
        unspell(key.removesuffix(" swap")),
        name,
        day=date.fromisoformat(daily) if daily else None,
        number=int(number) if number else None,
        swap=key.endswith(" swap"),
    )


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
        " ".join(map(_write_move, progress.moves)),
        int(progress.lost_stars),
        " ".join(map(str, progress.counted)),
        str(progress.begun or ""),
    )
    db.execute(f"REPLACE INTO puzzles (player, {COLUMNS}) VALUES (?{', ?' * (len(row) - 1)})", row)


def _write_move(move: Move) -> str:
    if isinstance(move, tuple):
        return f"{move[0]}-{move[1]}"
    return move.value if isinstance(move, Action) else str(move)


def _read_move(text: str) -> Move:
    if text.isalpha():
        return Action(text)
    first, _, second = text.partition("-")
    return (int(first), int(second)) if second else int(first)
