"""An old saves.db is brought to the current format here, and a damaged one is rescued."""

import sqlite3
from contextlib import closing, suppress
from sqlite3 import Connection as Db

from game.storage.folders import GameFolder
from game.storage.schema import FORMAT, SCHEMA
from game.storage.steps import to_format_1, to_format_2, to_format_3, to_format_4

STEPS = to_format_1.step, to_format_2.step, to_format_3.step, to_format_4.step


def format_of(db: Db) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: Db, folder: GameFolder, to: int = FORMAT) -> None:
    """Brings the database to format `to` in one transaction, so that all steps are taken or none.

    An empty database that is bound for the current format gets the current schema at once.
    """
    with db:
        db.execute("BEGIN IMMEDIATE")
        # The format is read under the lock, as another copy may have migrated the file first.
        now = format_of(db)
        if (now, to) == (0, FORMAT):
            for statement in SCHEMA.split(";"):  # `executescript` would commit half-way.
                db.execute(statement)
        else:
            for step in STEPS[now:to]:
                step(db, folder.path)
        db.execute(f"PRAGMA user_version = {to}")


def lacks_a_column(db: Db, folder: GameFolder) -> bool:
    """Tells whether the database lacks a table or a column that its format should have.

    If it does, an SQL error is the file's fault and not the query's.
    """
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        migrate(model, folder, format_of(db))
        return any(_columns(model, table) - _columns(db, table) for table in _tables(model))


def rescue(damaged: Db, fresh: Db, folder: GameFolder) -> None:
    """Fills an empty database with every row of a damaged one that can still be read."""
    version = FORMAT
    with suppress(sqlite3.Error):
        # Without this pragma, SQLite refuses a file that is cut short.
        damaged.execute("PRAGMA writable_schema = ON")
        version = min(FORMAT, max(1, format_of(damaged) or FORMAT))
    migrate(fresh, folder, version)
    with fresh:
        fresh.execute("BEGIN")
        # With no bookmarks, results.txt is read again, and fills the gaps.
        for table in _tables(fresh) - {"bookmarks"}:
            with suppress(sqlite3.Error):
                both = _columns(fresh, table) & _columns(damaged, table)
                names, gaps = ", ".join(both), ", ".join("?" * len(both))
                rows = damaged.execute(f"SELECT {names} FROM {table} NOT INDEXED")
                fresh.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({gaps})", rows)


def _tables(db: Db) -> set[str]:
    return {name for (name,) in db.execute("SELECT tbl_name FROM sqlite_master")}


def _columns(db: Db, table: str) -> set[str]:
    return {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
