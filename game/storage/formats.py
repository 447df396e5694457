"""The formats of saves.db, the steps between them, and the rescue of a damaged file."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.storage import ledger, results
from game.storage.folders import GameFolder

Db = sqlite3.Connection


def _run(db: Db, script: str) -> None:
    """Not executescript, which would commit half-way."""
    for statement in script.split(";"):
        db.execute(statement)


def _to_format_1(db: Db, folder: GameFolder) -> None:
    _run(
        db,
        """
        CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
        CREATE TABLE bankrolls (name TEXT PRIMARY KEY, chips INTEGER NOT NULL);
        CREATE TABLE sittings (
            id TEXT PRIMARY KEY, owner TEXT, results BLOB NOT NULL, line TEXT NOT NULL,
            banked INTEGER, copies INTEGER
        )""",
    )


def _to_format_2(db: Db, folder: GameFolder) -> None:
    crashed = db.execute("SELECT id, results, line, copies FROM sittings").fetchall()
    _run(
        db,
        """
        DROP TABLE sittings;
        ALTER TABLE settings RENAME TO old_settings;
        CREATE TABLE players (
            name TEXT PRIMARY KEY NOT NULL,
            start INTEGER NOT NULL DEFAULT 1000  -- the bankroll is this, plus what sittings banked
        );
        CREATE TABLE settings (
            player TEXT NOT NULL,  -- '' for the window, and for what a new player starts with
            name TEXT NOT NULL, json TEXT NOT NULL,
            PRIMARY KEY (player, name)
        );
        CREATE TABLE sittings (
            id TEXT PRIMARY KEY NOT NULL,
            player TEXT,  -- NULL once removed, so that reading results.txt does not bring it back
            game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
            ended TEXT NOT NULL DEFAULT '', wins INTEGER NOT NULL DEFAULT 0,
            losses INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
            chips INTEGER CHECK (chips = round(chips)),  -- which no text is
            banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)), par INTEGER,
            streak INTEGER NOT NULL DEFAULT 0 CHECK (streak = round(streak)),
            peak INTEGER CHECK (peak = round(peak))
        );
        CREATE INDEX sittings_of ON sittings (player, game, ended);
        CREATE TABLE hands (
            sitting TEXT, number INTEGER, rules TEXT NOT NULL, bet INTEGER NOT NULL,
            cards TEXT NOT NULL, moves TEXT NOT NULL,
            PRIMARY KEY (sitting, number)
        ) WITHOUT ROWID;
        CREATE TABLE puzzles (
            player TEXT NOT NULL, cards TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL,
            stars INTEGER NOT NULL, day TEXT NOT NULL, moves TEXT NOT NULL, helped INTEGER NOT NULL,
            PRIMARY KEY (player, cards)
        );
        CREATE TABLE cells (
            player TEXT NOT NULL, cell TEXT NOT NULL, answers TEXT NOT NULL, cost REAL NOT NULL,
            PRIMARY KEY (player, cell)
        );
        CREATE TABLE days (
            player TEXT NOT NULL, day TEXT NOT NULL,
            correct INTEGER NOT NULL, asked INTEGER NOT NULL,
            PRIMARY KEY (player, day)
        );
        CREATE TABLE charts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
        CREATE TABLE bookmarks (  -- how far each results file has been read
            file TEXT PRIMARY KEY, size INTEGER NOT NULL, tail BLOB NOT NULL
        );
        -- The count was part of the coach.
        REPLACE INTO old_settings SELECT 'show_count', json FROM old_settings WHERE name = 'coach';
        INSERT INTO players SELECT name, chips FROM bankrolls;
        INSERT INTO settings SELECT '', name, json FROM old_settings;
        INSERT INTO settings SELECT players.name, old.name, json FROM players, old_settings old;
        DROP TABLE bankrolls;
        DROP TABLE old_settings""",
    )
    for id_, stored_path, line, copies in crashed:
        result, target = results.parse(str(line)), Path(os.fsdecode(stored_path))
        # A results.txt beside saves, or in a folder that has gone, was this folder's own.
        own = target.name in ("", "results.txt") and (
            not target.name or not target.parent.exists() or (target.parent / "saves.db").exists()
        )
        # `copies` counted the equal lines just before an append that may have happened.
        if result and (
            copies is None or results.count(folder.own_results if own else target, line) <= copies
        ):
            # If this step is cut short and run again, it writes the same file again.
            ledger.put_aside(folder, result._replace(id=id_), None if own else target)
            db.execute(
                "UPDATE players SET start = start - ? WHERE name = ? AND typeof(start) = 'integer'",
                (result.chips or 0, result.name),
            )


STEPS: tuple[Callable[[Db, GameFolder], None], ...] = (_to_format_1, _to_format_2)
FORMAT = len(STEPS)


def format_of(db: Db) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: Db, folder: GameFolder, to: int = FORMAT) -> None:
    """All the steps, or none."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in STEPS[format_of(db) : to]:  # read again: another copy may have been first
            step(db, folder)
        db.execute(f"PRAGMA user_version = {to}")


def rescue(damaged: Db, fresh: Db, folder: GameFolder) -> None:
    """Fill an empty database with every row of a damaged one that can still be read."""
    version = FORMAT
    with suppress(sqlite3.Error):
        damaged.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused
        version = min(FORMAT, max(1, format_of(damaged) or FORMAT))
    migrate(fresh, folder, version)
    tables = {name for (name,) in fresh.execute("SELECT tbl_name FROM sqlite_master")}
    with fresh:
        fresh.execute("BEGIN")
        for table in tables - {"bookmarks"}:  # so results.txt is read again, and fills the gaps
            with suppress(sqlite3.Error):
                ours = [row[1] for row in fresh.execute(f"PRAGMA table_info({table})")]
                both = [
                    r[1] for r in damaged.execute(f"PRAGMA table_info({table})") if r[1] in ours
                ]
                names, gaps = ", ".join(both), ", ".join("?" * len(both))
                rows = damaged.execute(f"SELECT {names} FROM {table} NOT INDEXED")
                fresh.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({gaps})", rows)
