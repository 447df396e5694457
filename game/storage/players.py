"""The people who have played here: their names and settings."""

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
EVERYONE = ""  # the owner of the shared settings


class Roster(NamedTuple):
    names: list[str]  # whoever played last comes first
    settings: dict[str, dict[str, Any]]
    spoilt_settings: list[tuple[str, str]]  # those that cannot be used, by player and name
    spoilt_bankrolls: bool
    training: dict[str, training.Training]


def find(known: Iterable[str], typed: str) -> str | None:
    """Case and Unicode form make no new player. 1.0.0 could have two, so an exact match wins."""
    matches = [name for name in known if _plain(name) == _plain(typed)]
    return typed if typed in matches else next(iter(matches), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def names(db: Db) -> list[str]:
    """Whoever played last comes first."""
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
    """What is stored already stays."""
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
    """If the title screen opens on the old name, it now opens on the new."""
    db.execute(
        "UPDATE settings SET json = ? WHERE player = ? AND name = 'name' AND json = ?",
        (json.dumps(new), EVERYONE, json.dumps(old)),
    )
