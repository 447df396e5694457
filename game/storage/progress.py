"""Each player's best at each puzzle, and where they left off. A puzzle goes by its cards."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from enum import IntFlag, auto
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.rules.codes import spell, unspell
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
    layout: PuzzleDeck
    stars: Stars = Stars(0)
    day: str = ""  # of a daily puzzle that was solved in time for the streak
    moves: tuple[Action, ...] = ()  # of a try that is unfinished
    lost_stars: Stars = Stars(0)  # those that can no longer be earned
    counted: Tally = Tally()  # the hands of this try that are in results.txt
    begun: str = ""  # the day on which it was first played


def load(db: Db) -> dict[str, dict[str, Progress]]:
    """By player and then by cards, the one last played last."""
    found: dict[str, dict[str, Progress]] = defaultdict(dict)
    for player, *row in db.execute(f"SELECT player, {COLUMNS} FROM puzzles ORDER BY rowid"):
        cards, name, title, daily, number, stars, day, moves, helped, counted, begun = row
        with suppress(ValueError, TypeError):
            layout = PuzzleDeck(unspell(cards), name, title)._replace(
                day=date.fromisoformat(daily) if daily else None,
                number=int(number) if number else None,
            )
            played = tuple(map(Action, moves.split()))
            tally = Tally(*map(int, counted.split()))
            found[player][cards] = Progress(
                layout, Stars(stars), day, played, Stars(helped), tally, begun
            )
    return dict(found)


def store(db: Db, player: str, progress: Progress) -> None:
    """Stars and hints are only ever added to, whatever another copy of the game has stored."""
    layout, cards = progress.layout, spell(progress.layout.cards)
    stars, day, helped = db.execute(
        "SELECT stars + 0, day, helped + 0 FROM puzzles WHERE player = ? AND cards = ?",
        (player, cards),
    ).fetchone() or (0, "", 0)
    row = (
        *(player, cards, printable(layout.name), layout.title),
        *("" if part is None else str(part) for part in (layout.day, layout.number)),
        int(stars) | int(progress.stars),
        day or progress.day,
        " ".join(move.value for move in progress.moves),
        int(helped) & int(Stars.NO_HINT) | int(progress.lost_stars),
        " ".join(map(str, progress.counted)),
        progress.begun,
    )
    db.execute(f"REPLACE INTO puzzles (player, {COLUMNS}) VALUES (?{', ?' * (len(row) - 1)})", row)


def streak(puzzles: Iterable[Progress], today: date) -> int:
    """Days in a row with the daily puzzle solved. Today's may be still to come."""
    days = {progress.day for progress in puzzles}
    day, length = today if today.isoformat() in days else today - timedelta(1), 0
    while day.isoformat() in days:
        day, length = day - timedelta(1), length + 1
    return length
