"""The first step makes an empty file of format 1, into which a damaged one can be rescued."""

from pathlib import Path
from sqlite3 import Connection as Db

SCRIPT = """
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE bankrolls (name TEXT PRIMARY KEY, chips INTEGER NOT NULL);
CREATE TABLE sittings (
    id TEXT PRIMARY KEY, owner TEXT, results BLOB NOT NULL, line TEXT NOT NULL,
    banked INTEGER, copies INTEGER
)
"""


def step(db: Db, folder: Path) -> None:
    for statement in SCRIPT.split(";"):
        db.execute(statement)
