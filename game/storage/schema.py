"""Today's format of saves.db, whole. A new file is made from this, and an old one is led to it."""

FORMAT = 4
OLDEST_SQLITE = 3, 34, 1  # RHEL 9 and Debian 11 have it, and no SQL here may need a newer one.

SCHEMA = """
CREATE TABLE players (
    name TEXT PRIMARY KEY NOT NULL,
    -- Lines from before 1.2.0 name no bankroll, so their chips are added to this.
    start INTEGER NOT NULL DEFAULT 1000,
    -- If this is set, `start` came from 1.0.0, and holds the chips of that release's lines already.
    carried INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE settings (
    player TEXT NOT NULL,  -- It is '' for the window, and for what a new player starts with.
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
-- This is an index of results.txt, with a row for each line and for the sitting in progress.
CREATE TABLE sittings (
    id TEXT PRIMARY KEY NOT NULL,
    player TEXT,  -- It is NULL once the player is removed, so that the line cannot bring them back.
    game TEXT NOT NULL DEFAULT '',
    deck TEXT NOT NULL DEFAULT '',
    ended TEXT NOT NULL DEFAULT '',
    moment REAL NOT NULL DEFAULT 0,  -- This is `ended` in seconds, so that time zones compare.
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    chips INTEGER CHECK (chips = round(chips)),  -- Text never equals its rounding.
    banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)),  -- It includes granted chips.
    bankroll INTEGER CHECK (bankroll = round(bankroll)),
    par INTEGER,
    -- The longest run of wins and the highest bankroll are NULL where only the line is known.
    streak INTEGER CHECK (streak = round(streak)),
    peak INTEGER CHECK (peak = round(peak)),
    listed INTEGER NOT NULL DEFAULT 0,  -- It is set once the line has been read from a file.
    puzzle TEXT NOT NULL DEFAULT '',  -- The rest are the line's Cards, Daily, Stars, In time, Rows.
    daily TEXT NOT NULL DEFAULT '',
    stars INTEGER NOT NULL DEFAULT 0,
    in_time INTEGER NOT NULL DEFAULT 0,
    run_rows INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX sittings_of ON sittings (player, game, moment);
CREATE INDEX sittings_by_time ON sittings (player, moment);
-- Each row is one round of a sitting, with all that is needed to replay it.
CREATE TABLE hands (
    sitting TEXT,
    number INTEGER,
    rules TEXT NOT NULL,
    bet INTEGER NOT NULL,
    cards TEXT NOT NULL,
    moves TEXT NOT NULL,
    bankroll INTEGER NOT NULL DEFAULT 1000000,
    company TEXT NOT NULL DEFAULT '',  -- These are the moves of the others at the table.
    PRIMARY KEY (sitting, number)
) WITHOUT ROWID;
-- The columns are explained by the fields of `Progress`.
CREATE TABLE puzzles (
    player TEXT NOT NULL,
    cards TEXT NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    daily TEXT NOT NULL,
    number TEXT NOT NULL,
    stars INTEGER NOT NULL,
    in_time INTEGER NOT NULL,
    moves TEXT NOT NULL,
    story TEXT NOT NULL,
    solution TEXT NOT NULL,
    solution_story TEXT NOT NULL,
    help INTEGER NOT NULL,
    helped_on TEXT NOT NULL,
    counted TEXT NOT NULL,
    begun TEXT NOT NULL,
    PRIMARY KEY (player, cards)
);
-- Each row has a player's latest answers for one cell of the chart, or for one index play.
CREATE TABLE cells (
    player TEXT NOT NULL,
    cell TEXT NOT NULL,
    answers TEXT NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (player, cell)
);
-- Each row is one day's practice at one skill.
CREATE TABLE days (
    player TEXT NOT NULL,
    skill TEXT NOT NULL,
    day TEXT NOT NULL,
    correct INTEGER NOT NULL,
    asked INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    seconds REAL NOT NULL,
    PRIMARY KEY (player, skill, day)
);
-- Each row says how far one results file has been read.
CREATE TABLE bookmarks (file TEXT PRIMARY KEY, size INTEGER NOT NULL, checksum INTEGER NOT NULL)
"""
