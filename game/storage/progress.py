"""Each player's best at each puzzle, and where they left off. A puzzle goes by its cards."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from enum import IntFlag, auto
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.rules.codes import unspell
from game.rules.cutting import Move
from game.rules.house import Action
from game.rules.puzzle import PuzzleDeck
from game.rules.view import Tally
from game.text import printable

COLUMNS = "cards, name, title, daily, number, stars, day, moves, helped, counted, begun"


class Stars(IntFlag):
    PAR = auto()
    NO_HINT = auto()
    NO_UNDO = auto()


class Progress(NamedTuple):
    puzzle: PuzzleDeck
    stars: Stars = Stars(0)
    day: str = ""  # of a daily puzzle that was solved in time for the streak
    moves: tuple[Move, ...] = ()  # of a try that is unfinished
    lost_stars: Stars = Stars(0)  # those that can no longer be earned
    counted: Tally = Tally()  # the hands of this try that are in results.txt
    begun: str = ""  # the day on which it was first played


def load(db: Db) -> dict[str, dict[str, Progress]]:
    """By player and then by key, the one last played last."""
    found: dict[str, dict[str, Progress]] = defaultdict(dict)
    for player, *row in db.execute(f"SELECT player, {COLUMNS} FROM puzzles ORDER BY rowid"):
        cards, name, title, daily, number, stars, day, moves, helped, counted, begun = row
        with suppress(ValueError, TypeError, AttributeError):
            puzzle = PuzzleDeck(unspell(cards.removesuffix(" swap")), name, title)._replace(
                swap=cards.endswith(" swap"),
                day=date.fromisoformat(daily) if daily else None,
                number=int(number) if number else None,
            )
            played = tuple(map(_read_move, moves.split()))
            tally = Tally(*map(int, counted.split()))
            found[player][cards] = Progress(
                puzzle, Stars(stars), day, played, Stars(helped), tally, begun
            )
    return dict(found)


def store(db: Db, player: str, progress: Progress) -> None:
    """Stars won and lost are only added to, whatever another copy of the game has stored."""
    puzzle, cards = progress.puzzle, progress.puzzle.key
    stars, day, helped = db.execute(
        "SELECT stars + 0, day, helped + 0 FROM puzzles WHERE player = ? AND cards = ?",
        (player, cards),
    ).fetchone() or (0, "", 0)
    row = (
        player,
        cards,
        printable(puzzle.name),
        puzzle.title,
        *("" if part is None else str(part) for part in (puzzle.day, puzzle.number)),
        int(stars) | int(progress.stars),
        day or progress.day,
        " ".join(map(_write_move, progress.moves)),
        int(helped) | int(progress.lost_stars),
        " ".join(map(str, progress.counted)),
        progress.begun,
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


def longest_streak(puzzles: Iterable[Progress]) -> int:
    lengths: dict[int, int] = {}  # of the streak that ends on each day
    for day in sorted(one.puzzle.day.toordinal() for one in puzzles if one.day and one.puzzle.day):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return max(lengths.values(), default=0)


def streak(puzzles: Iterable[Progress], today: date) -> int:
    """Days in a row with the daily puzzle solved. Today's may be still to come."""
    days = {progress.day for progress in puzzles}
    day, length = today if today.isoformat() in days else today - timedelta(1), 0
    while day.isoformat() in days:
        day, length = day - timedelta(1), length + 1
    return length
