"""The names and settings of everyone who has played here are kept in saves.db."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from sqlite3 import Connection as Db
from typing import Any, NamedTuple

from game.rules.house import FRESH_BANKROLL
from game.storage import training
from game.storage.settings import DEFAULTS, usable

OWN_TABLES = ("settings", "puzzles", "cells", "days")
EVERYONE = ""  # This name owns the shared settings, and those that a new player starts with.


class Roster(NamedTuple):
    names: list[str]  # Whoever played last comes first.
    settings: dict[str, dict[str, Any]]
    # Each pair is the player and the name of a stored setting that cannot be used.
    spoilt_settings: list[tuple[str, str]]
    spoilt_bankrolls: bool
    training: dict[str, training.Training]


def find(known: Iterable[str], typed: str) -> str | None:
    """Returns the known name that matches `typed` apart from case and Unicode form, or None.

    Release 1.0.0 could keep two such spellings as two players, so an exact match wins.
    """
    matches = [name for name in known if _plain(name) == _plain(typed)]
    return typed if typed in matches else next(iter(matches), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def names(db: Db) -> list[str]:
    """Returns the players' names, with whoever played last first."""
    rows = db.execute(
        "SELECT name FROM players WHERE typeof(name) = 'text' ORDER BY "
        "(SELECT max(moment) FROM sittings WHERE player = name) DESC, rowid DESC"
    )
    return [name for (name,) in rows]


def load(db: Db) -> Roster:
    settings: dict[str, dict[str, Any]] = defaultdict(dict)
    spoilt = []
    for player, name, text in db.execute("SELECT player, name, json FROM settings"):
        with suppress(ValueError, TypeError, RecursionError):
            settings[player] |= usable({name: json.loads(text)})
        if name in DEFAULTS and name not in settings[player]:
            spoilt.append((player, name))
    no_number = db.execute("SELECT 1 FROM players WHERE typeof(start) != 'integer'").fetchall()
    return Roster(names(db), dict(settings), spoilt, bool(no_number), training.load(db))


def mend(db: Db, roster: Roster) -> None:
    db.executemany("DELETE FROM settings WHERE player = ? AND name = ?", roster.spoilt_settings)
    db.execute("UPDATE players SET start = ? WHERE typeof(start) != 'integer'", [FRESH_BANKROLL])


def add(db: Db, name: str, settings: Mapping[str, object]) -> None:
    """Adds the player and their settings, without changing anything that is stored already."""
    db.execute("INSERT OR IGNORE INTO players (name) VALUES (?)", (name,))
    rows = [(name, setting, json.dumps(value)) for setting, value in settings.items()]
    db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?, ?)", rows)


def remember(db: Db, player: str, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (player, name, json.dumps(value)))


def rename(db: Db, old: str, new: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE name = ?", (new, old))
    for table in ("sittings", *OWN_TABLES):
        db.execute(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", (new, old))
    _replace_last_name(db, old, new)


def remove(db: Db, name: str) -> None:
    db.execute(
        "DELETE FROM hands WHERE sitting IN (SELECT id FROM sittings WHERE player = ?)", [name]
    )
    db.execute("UPDATE sittings SET player = NULL WHERE player = ?", [name])
    for table in OWN_TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", [name])
    db.execute("DELETE FROM players WHERE name = ?", [name])
    _replace_last_name(db, name, "")


def _replace_last_name(db: Db, old: str, new: str) -> None:
    """Makes the title screen open on the name `new`, if it was to open on `old`."""
    db.execute(
        "UPDATE settings SET json = ? WHERE player = ? AND name = 'name' AND json = ?",
        (json.dumps(new), EVERYONE, json.dumps(old)),
    )
