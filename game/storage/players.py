"""The people who have played here: their names, settings and bankrolls."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.rules.house import FRESH_BANKROLL
from game.storage import progress, training
from game.storage.formats import Db
from game.storage.settings import Settings, usable

OWN_TABLES = ("settings", "puzzles", "cells", "days")
EVERYONE = ""  # the owner of the shared settings


class Roster(NamedTuple):
    starts: dict[str, int]  # each player's bankroll before their sittings
    settings: dict[str, dict[str, Any]]
    senseless: list[tuple[str, str]]  # settings that cannot be used, by player and name
    senseless_starts: bool
    puzzles: dict[str, dict[str, progress.Progress]]
    training: dict[str, training.Training]


def find(names: Iterable[str], typed: str) -> str | None:
    """Case and Unicode form make no new player. 1.0.0 could have two, so an exact match wins."""
    matches = [name for name in names if _plain(name) == _plain(typed)]
    return typed if typed in matches else next(iter(matches), None)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def load(db: Db) -> Roster:
    starts = dict(db.execute("SELECT name, start FROM players WHERE typeof(name) = 'text'"))
    settings: dict[str, dict[str, Any]] = defaultdict(dict)
    senseless = []
    for player, name, text in db.execute("SELECT player, name, json FROM settings"):
        with suppress(ValueError, TypeError, RecursionError):
            settings[player] |= usable({name: json.loads(text)})
        if name in Settings._fields and name not in settings[player]:
            senseless.append((player, name))
    sound = {name: start for name, start in starts.items() if type(start) is int}
    return Roster(
        dict.fromkeys(starts, FRESH_BANKROLL) | sound,
        dict(settings),
        senseless,
        sound != starts,
        progress.load(db),
        training.load(db),
    )


def mend(db: Db, roster: Roster) -> None:
    db.executemany("DELETE FROM settings WHERE player = ? AND name = ?", roster.senseless)
    db.execute("UPDATE players SET start = ? WHERE typeof(start) != 'integer'", [FRESH_BANKROLL])


def add(db: Db, name: str, settings: Mapping[str, object]) -> None:
    """What is stored already stays."""
    db.execute("INSERT OR IGNORE INTO players (name) VALUES (?)", (name,))
    rows = [(name, setting, json.dumps(value)) for setting, value in settings.items()]
    db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?, ?)", rows)


def remember(db: Db, player: str, name: str, value: object) -> None:
    db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (player, name, json.dumps(value)))


def bankrolls(db: Db) -> dict[str, int]:
    """Of every player, whoever played last first."""
    return dict(
        db.execute(
            "SELECT name, CAST(start + total(banked) AS INTEGER) FROM players LEFT JOIN sittings "
            "ON player = name GROUP BY name ORDER BY max(sittings.rowid) DESC"
        )
    )


def rename(db: Db, old: str, new: str) -> None:
    db.execute("UPDATE players SET name = ? WHERE name = ?", (new, old))
    for table in ("sittings", *OWN_TABLES):
        db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (new, old))


def remove(db: Db, name: str) -> None:
    db.execute(
        "DELETE FROM hands WHERE sitting IN (SELECT id FROM sittings WHERE player = ?)", [name]
    )
    db.execute("UPDATE sittings SET player = NULL WHERE player = ?", [name])
    for table in OWN_TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", [name])
    db.execute("DELETE FROM players WHERE name = ?", [name])
