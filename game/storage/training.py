"""How well each player knows the chart."""

from collections import defaultdict
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.coach.drills import Known


class Training(NamedTuple):
    cells: dict[str, Known]
    days: dict[str, tuple[int, int]]  # answers that were right, and all answers


def load(db: Db) -> dict[str, Training]:
    found: dict[str, Training] = defaultdict(lambda: Training({}, {}))
    for player, cell, answers, cost in db.execute(
        "SELECT * FROM cells WHERE typeof(cost) = 'real'"
    ):
        found[player].cells[cell] = Known(str(answers), cost)
    for player, day, right, asked in db.execute(
        "SELECT player, day, correct + 0, asked + 0 FROM days WHERE asked + 0 ORDER BY day"
    ):
        found[player].days[day] = right, asked
    return dict(found)


def add_answer(db: Db, player: str, cell: str, day: str, cost: float) -> None:
    """To what is stored, which another copy of the game may have added to."""
    query = "SELECT answers, cost FROM cells WHERE player = ? AND cell = ? AND cost = cost + 0"
    answers, last_cost = db.execute(query, (player, cell)).fetchone() or Known()
    known = Known(str(answers), last_cost).after(cost)
    db.execute("REPLACE INTO cells VALUES (?, ?, ?, ?)", (player, cell, *known))
    db.execute(
        "INSERT INTO days VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET "
        "correct = correct + excluded.correct, asked = asked + 1",
        (player, day, not cost),
    )
