"""Format 3 orders sittings across time zones, and keeps the bankroll of each sitting and hand."""

from collections import Counter
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection as Db

SCRIPT = """
-- `carried` tells that `start` was stored by 1.0.0, and so holds the chips of its lines.
ALTER TABLE players ADD COLUMN carried INTEGER NOT NULL DEFAULT 0;
UPDATE players SET carried = 1;
ALTER TABLE sittings RENAME TO old_sittings;
CREATE TABLE sittings (
    id TEXT PRIMARY KEY NOT NULL,
    player TEXT,  -- A removed player's is NULL, so that results.txt does not bring them back.
    game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
    ended TEXT NOT NULL DEFAULT '', moment REAL NOT NULL DEFAULT 0,
    wins INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0, chips INTEGER CHECK (chips = round(chips)),
    banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)),  -- Grants are included.
    bankroll INTEGER CHECK (bankroll = round(bankroll)), par INTEGER,
    streak INTEGER CHECK (streak = round(streak)),  -- This is NULL if it is not known.
    peak INTEGER CHECK (peak = round(peak)),  -- This is NULL if it is not known.
    listed INTEGER NOT NULL DEFAULT 0  -- This is 1 once its line has been read from a file.
);
INSERT INTO sittings SELECT
    id, player, game, deck, ended, moment_of(ended), wins, losses, draws, chips,
    iif(instr(id, '/'), coalesce(chips, 0), banked), NULL, par,
    iif(EXISTS (SELECT * FROM hands WHERE sitting = id), streak, NULL), peak, 0
FROM old_sittings ORDER BY rowid;
DROP TABLE old_sittings;
CREATE INDEX sittings_of ON sittings (player, game, moment);
CREATE INDEX sittings_by_time ON sittings (player, moment);
-- Two switches about the count became the choice to count.
REPLACE INTO settings SELECT player, 'counting', '"hi-lo"' FROM settings
    WHERE name IN ('show_count', 'ask_count') AND json = 'true' AND player != '';
UPDATE settings SET name = 'ask_for', json = iif(json = 'true', '"running"', '""')
    WHERE name = 'ask_count';
DROP TABLE charts;  -- A chart is quicker to work out than to store.
DROP TABLE bookmarks;
CREATE TABLE bookmarks (  -- These tell how far each results file has been read.
    file TEXT PRIMARY KEY, size INTEGER NOT NULL, checksum INTEGER NOT NULL
);
ALTER TABLE hands ADD COLUMN bankroll INTEGER NOT NULL DEFAULT 1000000;
ALTER TABLE hands ADD COLUMN company TEXT NOT NULL DEFAULT '';  -- It has the others' moves.
ALTER TABLE days RENAME TO old_days;
CREATE TABLE days (
    player TEXT NOT NULL, skill TEXT NOT NULL, day TEXT NOT NULL, correct INTEGER NOT NULL,
    asked INTEGER NOT NULL, timed INTEGER NOT NULL, seconds REAL NOT NULL,
    PRIMARY KEY (player, skill, day)
);
INSERT INTO days SELECT player, 'chart', day, correct, asked, 0, 0 FROM old_days;
DROP TABLE old_days;
ALTER TABLE puzzles ADD COLUMN counted TEXT NOT NULL DEFAULT '';  -- It has wins, losses and draws.
ALTER TABLE puzzles ADD COLUMN begun TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN daily TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN number TEXT NOT NULL DEFAULT '';
UPDATE puzzles SET daily = substr(name, 7), begun = substr(name, 7)
    WHERE name GLOB 'daily ????-??-??';
UPDATE puzzles SET number = substr(name, 6)
    WHERE name GLOB 'deal *[0-9]' AND substr(name, 6) NOT GLOB '*[^-0-9]*'
"""


def step(db: Db, folder: Path) -> None:
    """Takes the database from format 2 to format 3.

    The column `puzzles.counted` is left empty, for the step to format 4 to fill in.
    """
    db.create_function("moment_of", 1, _moment_of)
    for statement in SCRIPT.split(";"):
        db.execute(statement)
    _rename_old_lines(db)
    _find_short_bankrolls(db)


def _moment_of(ended: str) -> float:
    try:
        return datetime.fromisoformat(ended).timestamp()
    except (ValueError, TypeError, OverflowError, OSError):
        return 0.0


def _rename_old_lines(db: Db) -> None:
    """Gives a new id to each sitting whose line was written by 1.0.0.

    Format 2 knew such a line by its whole text, so any edit made it a second sitting. Format 3
    knows it by its figures, and by its place among the lines that have the same ones.
    """
    rows = db.execute(
        "SELECT id, ended, game, wins, losses, draws, chips FROM sittings WHERE instr(id, '/') "
        "ORDER BY ended, rowid"
    ).fetchall()
    twins: Counter[str] = Counter()
    for id_, ended, game, wins, losses, draws, chips in rows:
        figures = f"{ended}/{game}/{wins}-{losses}-{draws}/{chips}"
        twins[figures] += 1
        db.execute("UPDATE sittings SET id = ? WHERE id = ?", (f"{figures}/{twins[figures]}", id_))


def _find_short_bankrolls(db: Db) -> None:
    """Sets the bankroll of each stored hand that may have run short of chips.

    Format 2 kept no bankroll with a hand, so each needs one under which it replays as it went. The
    column's large default will do, except where split aces may have stood because another split
    could not be paid for. Those hands get exactly what they staked.
    """
    rows = db.execute(
        "SELECT sitting, number, bet + 0, moves || '' FROM hands "
        "WHERE rules LIKE '%resplit_aces%' AND cards LIKE 'A___A%'"
    ).fetchall()
    for sitting, number, bet, stored_moves in rows:
        moves = [move.partition(":")[0] for move in stored_moves.split()]
        if moves[-1:] == ["split"]:
            staked = bet * (1 + moves.count("split")) + bet // 2 * moves.count("insure")
            db.execute(
                "UPDATE hands SET bankroll = ? WHERE sitting = ? AND number = ?",
                (staked, sitting, number),
            )
