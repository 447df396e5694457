"""Each player's answers and daily practice at the chart and the count are kept in saves.db."""

from collections import defaultdict
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.coach.trainer.drills import Known
from game.coach.trainer.practice import Practice


class Training(NamedTuple):
    cells: dict[str, Known]
    days: dict[str, dict[str, Practice]]  # The practice is listed by skill, and then by day.


def load(db: Db) -> dict[str, Training]:
    found: dict[str, Training] = defaultdict(lambda: Training({}, {}))
    for player, cell, answers, cost in db.execute(
        "SELECT * FROM cells WHERE typeof(cost) = 'real'"
    ):
        found[player].cells[cell] = Known(str(answers), cost)
    for player, skill, day, *figures in db.execute(
        "SELECT player, skill, day, correct + 0, asked + 0, timed + 0, seconds + 0 "
        "FROM days WHERE asked + 0 ORDER BY day"
    ):
        found[player].days.setdefault(skill, {})[day] = Practice(*figures)
    return dict(found)


def add_answer(db: Db, player: str, cell: str, cost: float) -> None:
    """Adds one answer, which was right if `cost` is 0, to the player's stored record for `cell`.

    The record is read afresh, as another copy of the game may have added to it.
    """
    query = "SELECT answers, cost FROM cells WHERE player = ? AND cell = ? AND cost = cost + 0"
    answers, last_cost = db.execute(query, (player, cell)).fetchone() or Known()
    known = Known(str(answers), last_cost).after(cost)
    db.execute("REPLACE INTO cells VALUES (?, ?, ?, ?)", (player, cell, *known))


def add_practice(db: Db, player: str, skill: str, day: str, practice: Practice) -> None:
    db.execute(
        "INSERT INTO days VALUES (?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (player, skill, day) DO UPDATE SET "
        "correct = correct + excluded.correct, asked = asked + excluded.asked, "
        "timed = timed + excluded.timed, seconds = seconds + excluded.seconds",
        (player, skill, day, *practice),
    )
