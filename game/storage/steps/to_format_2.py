"""Format 2 keeps each player's own settings, sittings, hands, puzzles and training."""

import json
import os
import re
from pathlib import Path
from sqlite3 import Connection as Db

SCRIPT = """
DROP TABLE sittings;
ALTER TABLE settings RENAME TO old_settings;
CREATE TABLE players (
    name TEXT PRIMARY KEY NOT NULL,
    start INTEGER NOT NULL DEFAULT 1000  -- The bankroll is this plus what sittings banked.
);
CREATE TABLE settings (
    player TEXT NOT NULL,  -- This is '' for the window's settings and a new player's.
    name TEXT NOT NULL, json TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
CREATE TABLE sittings (
    id TEXT PRIMARY KEY NOT NULL,
    player TEXT,  -- A removed player's is NULL, so that results.txt does not bring them back.
    game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
    ended TEXT NOT NULL DEFAULT '', wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
    chips INTEGER CHECK (chips = round(chips)),  -- This check refuses text as well.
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
CREATE TABLE bookmarks (  -- These tell how far each results file has been read.
    file TEXT PRIMARY KEY, size INTEGER NOT NULL, tail BLOB NOT NULL
);
-- The count was part of the coach.
REPLACE INTO old_settings SELECT 'show_count', json FROM old_settings WHERE name = 'coach';
INSERT INTO players SELECT name, chips FROM bankrolls;
INSERT INTO settings SELECT '', name, json FROM old_settings;
INSERT INTO settings SELECT players.name, old.name, json FROM players, old_settings old;
DROP TABLE bankrolls;
DROP TABLE old_settings
"""
LINE = r"Name: ([^\t]*)\tHands: .*\tEnded: [^\t]*(?:\tChips: ([+-]?\d{1,12}))?"


def step(db: Db, folder: Path) -> None:
    """Takes the database from format 1 to format 2.

    A sitting that a crash left in format 1 becomes a file in waiting/, as later ones do.
    """
    crashed = db.execute("SELECT id, results, line, copies FROM sittings").fetchall()
    for statement in SCRIPT.split(";"):
        db.execute(statement)
    for id_, stored_path, line, copies in crashed:
        found, target = re.fullmatch(LINE, str(line)), Path(os.fsdecode(stored_path))
        own = _was_the_folders_own(target)
        if not found or _was_appended(line, folder / "results.txt" if own else target, copies):
            continue
        note = {"line": f"{line}\tSitting: {id_}", "results": None if own else str(target)}
        # If this step is cut short and run again, it writes the same file again.
        (folder / "waiting").mkdir(exist_ok=True)
        (folder / "waiting" / f"{id_}.json").write_text(json.dumps(note))
        db.execute(
            "UPDATE players SET start = start - ? WHERE name = ? AND typeof(start) = 'integer'",
            (int(found[2] or 0), found[1]),
        )


def _was_the_folders_own(results: Path) -> bool:
    """Tells whether a stored path means the game folder's own results.txt.

    An empty path does. So does a results.txt that is beside a saves.db, or in a folder that has
    gone, as that file has moved with the saves.
    """
    if results.name != "results.txt":
        return not results.name
    return not results.parent.exists() or (results.parent / "saves.db").exists()


def _was_appended(line: str, results: Path, copies: int | None) -> bool:
    """Tells whether the line reached the results file before the crash.

    Format 1 counted the `copies` of a line in the file just before it appended one more.
    """
    if copies is None or not os.path.isfile(results):
        return False
    return results.read_bytes().count(line.encode()) > copies
