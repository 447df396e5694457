"""Each player's best at each puzzle, and where they left off. A puzzle goes by its cards."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from enum import IntFlag, auto
from typing import NamedTuple

from game.rules.house import Action
from game.storage.formats import Db
from game.storage.results import printable


class Stars(IntFlag):
    PAR = auto()
    NO_HINT = auto()
    NO_UNDO = auto()


class Progress(NamedTuple):
    name: str = ""
    title: str = ""
    stars: Stars = Stars(0)
    day: str = ""  # of a daily puzzle that was solved on its day
    moves: tuple[Action, ...] = ()  # of an attempt that is unfinished
    helped: Stars = Stars(0)  # the stars that that attempt can no longer earn


def load(db: Db) -> dict[str, dict[str, Progress]]:
    """By player and then by cards, the one last played last."""
    found: dict[str, dict[str, Progress]] = defaultdict(dict)
    rows = db.execute(
        "SELECT player, cards, name, title, stars, day, moves, helped FROM puzzles ORDER BY rowid"
    )
    for player, cards, name, title, stars, day, moves, helped in rows:
        with suppress(ValueError, TypeError):
            played = tuple(map(Action, moves.split()))
            found[player][cards] = Progress(name, title, Stars(stars), day, played, Stars(helped))
    return dict(found)


def store(db: Db, player: str, cards: str, progress: Progress) -> None:
    """Stars are only ever added to, whatever another copy of the game has stored."""
    before = db.execute(
        "SELECT stars, day FROM puzzles WHERE player = ? AND cards = ?", (player, cards)
    )
    stars, day = before.fetchone() or (0, "")
    moves = " ".join(move.value for move in progress.moves)
    db.execute(
        "REPLACE INTO puzzles VALUES (?, ?, ?, ?, ? | ?, ?, ?, ?)",
        (
            player,
            cards,
            printable(progress.name),
            progress.title,
            stars,
            int(progress.stars),
            day or progress.day,
            moves,
            int(progress.helped),
        ),
    )


def streak(puzzles: Iterable[Progress], today: date) -> int:
    """Days in a row with the daily puzzle solved. Today's may be still to come."""
    days = {progress.day for progress in puzzles}
    day, length = today if today.isoformat() in days else today - timedelta(1), 0
    while day.isoformat() in days:
        day, length = day - timedelta(1), length + 1
    return length
