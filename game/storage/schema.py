"""The current format of saves.db is written out here in full.

A new file is made from this schema, and the migration steps bring an old file to the same layout.
"""

FORMAT = 4
# RHEL 9 and Debian 11 have this version, so none of the game's SQL may need a newer one.
OLDEST_SQLITE = 3, 34, 1

SCHEMA = """
CREATE TABLE players (
    name TEXT PRIMARY KEY NOT NULL,
    -- Lines from before 1.2.0 name no bankroll, so their chips are added to `start`.
    start INTEGER NOT NULL DEFAULT 1000,
    -- If this is set, `start` came from 1.0.0, and holds the chips of that release's lines already.
    carried INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE settings (
    -- The player is '' for the shared settings, and for those that a new player starts with.
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
-- This table indexes results.txt, with a row for each line and for the sitting in progress.
CREATE TABLE sittings (
    id TEXT PRIMARY KEY NOT NULL,
    -- A removed player becomes NULL, so that their lines in results.txt cannot bring them back.
    player TEXT,
    game TEXT NOT NULL DEFAULT '',
    deck TEXT NOT NULL DEFAULT '',
    ended TEXT NOT NULL DEFAULT '',
    moment REAL NOT NULL DEFAULT 0,  -- This is `ended` in seconds, so that time zones compare.
    wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    -- The checks keep text out of these columns, as text never equals its rounding.
    chips INTEGER CHECK (chips = round(chips)),
    -- `banked` is the change in the bankroll: the chips won, plus any that the house granted.
    banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)),
    bankroll INTEGER CHECK (bankroll = round(bankroll)),
    par INTEGER,
    -- The longest run of wins and the highest bankroll are NULL where only the line is known.
    streak INTEGER CHECK (streak = round(streak)),
    peak INTEGER CHECK (peak = round(peak)),
    listed INTEGER NOT NULL DEFAULT 0,  -- This is set once the line has been read from a file.
    -- The last five columns hold the line's fields Cards, Daily, Stars, In time and Rows.
    puzzle TEXT NOT NULL DEFAULT '',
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
-- Each row is one player's progress at one puzzle. `Progress` in puzzle_progress.py explains the
-- columns, and calls `help` stars_lost, `counted` written, and `solution` solved.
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
