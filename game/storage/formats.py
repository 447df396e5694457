"""The formats of saves.db, the steps between them, and the rescue of a damaged file."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection as Db

from game.rules.casino import Casino
from game.rules.codes import unspell
from game.rules.house import Action, Game, Rules
from game.rules.shoe import Shoe
from game.rules.twenty_one import TwentyOne
from game.rules.view import Tally
from game.storage import hands, ledger, results, sittings
from game.storage.folders import GameFolder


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
            chips INTEGER CHECK (chips = round(chips)),  -- text never equals its rounding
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


def _to_format_3(db: Db, folder: GameFolder) -> None:
    db.create_function("moment_of", 1, results.moment_of)
    _run(
        db,
        """
        -- Whether `start` is what 1.0.0 had stored, and so holds the chips of that release's lines.
        ALTER TABLE players ADD COLUMN carried INTEGER NOT NULL DEFAULT 0;
        UPDATE players SET carried = 1;
        ALTER TABLE sittings RENAME TO old_sittings;
        CREATE TABLE sittings (
            id TEXT PRIMARY KEY NOT NULL,
            player TEXT,  -- NULL once removed, so that reading results.txt does not bring it back
            game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
            ended TEXT NOT NULL DEFAULT '', moment REAL NOT NULL DEFAULT 0,
            wins INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
            draws INTEGER NOT NULL DEFAULT 0, chips INTEGER CHECK (chips = round(chips)),
            banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)),  -- with fresh chips
            bankroll INTEGER CHECK (bankroll = round(bankroll)), par INTEGER,
            streak INTEGER CHECK (streak = round(streak)),  -- NULL where it is not known
            peak INTEGER CHECK (peak = round(peak)),  -- and so is this
            listed INTEGER NOT NULL DEFAULT 0  -- whether its line has been read from a results file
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
        DROP TABLE charts;  -- a chart is now quicker to work out than it was to store
        DROP TABLE bookmarks;
        CREATE TABLE bookmarks (  -- how far each results file has been read
            file TEXT PRIMARY KEY, size INTEGER NOT NULL, checksum INTEGER NOT NULL
        );
        ALTER TABLE hands ADD COLUMN bankroll INTEGER NOT NULL DEFAULT 1000000;
        ALTER TABLE hands ADD COLUMN company TEXT NOT NULL DEFAULT '';  -- the others' moves
        ALTER TABLE days RENAME TO old_days;
        CREATE TABLE days (
            player TEXT NOT NULL, skill TEXT NOT NULL, day TEXT NOT NULL, correct INTEGER NOT NULL,
            asked INTEGER NOT NULL, timed INTEGER NOT NULL, seconds REAL NOT NULL,
            PRIMARY KEY (player, skill, day)
        );
        INSERT INTO days SELECT player, 'chart', day, correct, asked, 0, 0 FROM old_days;
        DROP TABLE old_days;
        ALTER TABLE puzzles ADD COLUMN counted TEXT NOT NULL DEFAULT '';  -- wins, losses and draws
        ALTER TABLE puzzles ADD COLUMN begun TEXT NOT NULL DEFAULT '';
        ALTER TABLE puzzles ADD COLUMN daily TEXT NOT NULL DEFAULT '';
        ALTER TABLE puzzles ADD COLUMN number TEXT NOT NULL DEFAULT '';
        UPDATE puzzles SET daily = substr(name, 7), begun = substr(name, 7)
            WHERE name GLOB 'daily ????-??-??';
        UPDATE puzzles SET number = substr(name, 6)
            WHERE name GLOB 'deal *[0-9]' AND substr(name, 6) NOT GLOB '*[^-0-9]*'""",
    )
    _rename_old_lines(db)
    _find_short_bankrolls(db)
    _note_counted_hands(db)


def _rename_old_lines(db: Db) -> None:
    """Format 2 knew a line from 1.0.0 by its whole text, so any edit made it a second sitting."""
    rows = db.execute(
        "SELECT id, wins, losses, draws, game, ended, chips FROM sittings WHERE instr(id, '/') "
        f"AND game IN {tuple(game.value for game in Game)} ORDER BY ended, rowid"
    ).fetchall()
    lines = (
        results.Result("", Tally(*tally), Game(game), "", ended, chips)
        for _, *tally, game, ended, chips in rows
    )
    ids = [(line.id, row[0]) for line, row in zip(sittings.with_ids(lines), rows, strict=True)]
    db.executemany("UPDATE sittings SET id = ? WHERE id = ?", ids)


def _find_short_bankrolls(db: Db) -> None:
    """Format 2 kept no bankroll with a hand, so it gets one under which it plays as it did.

    Plenty will do, except where split aces stood because a second split could not be paid for.
    """
    query = "SELECT DISTINCT sitting FROM hands WHERE rules || moves LIKE '%resplit%split%'"
    for (sitting,) in db.execute(query).fetchall():
        for hand in hands.load(db, sitting, 0, -1):
            for bankroll in (
                hand.bankroll,
                *(hand.bet * halves // 2 for halves in range(7, 3, -1)),
            ):
                *asked, end = hand._replace(bankroll=bankroll).replay(Casino)
                moves = zip(hand.moves, asked, strict=True)
                if not end.in_play and all(move.action in view.legal for move, view in moves):
                    hands.store(db, sitting, hand._replace(bankroll=bankroll))
                    break


def _note_counted_hands(db: Db) -> None:
    """Each finished hand of an unfinished try is in a line already."""
    rows = db.execute("SELECT rowid, cards, moves FROM puzzles WHERE moves != ''").fetchall()
    for row, cards, moves in rows:
        with suppress(ValueError, TypeError):
            table, left = TwentyOne(Shoe(unspell(cards)), Rules()), moves.split()
            while left:  # aces were made low, unasked, where none could come into the hand
                table.play(Action.DEAL)
                if not table.play(action := Action(left.pop(0))):
                    table.play(Action.ACES_LOW)
                    table.play(action)
            counted = " ".join(map(str, table.view.tally))
            db.execute("UPDATE puzzles SET counted = ? WHERE rowid = ?", (counted, row))


STEPS: tuple[Callable[[Db, GameFolder], None], ...] = (_to_format_1, _to_format_2, _to_format_3)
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


def lacks_a_column(db: Db, folder: GameFolder) -> bool:
    """Whether an SQL error is the file's fault, and not the query's."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        migrate(model, folder, format_of(db))
        return any(_columns(model, table) - _columns(db, table) for table in _tables(model))


def rescue(damaged: Db, fresh: Db, folder: GameFolder) -> None:
    """Fill an empty database with every row of a damaged one that can still be read."""
    version = FORMAT
    with suppress(sqlite3.Error):
        damaged.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused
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
