-- saves.db in format 2. Every later release must open it whole.
CREATE TABLE players (name TEXT PRIMARY KEY NOT NULL, start INTEGER NOT NULL DEFAULT 1000);
CREATE TABLE settings (
    player TEXT NOT NULL, name TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (player, name)
);
CREATE TABLE sittings (
    id TEXT PRIMARY KEY NOT NULL, player TEXT, game TEXT NOT NULL DEFAULT '', deck TEXT NOT NULL DEFAULT '',
    ended TEXT NOT NULL DEFAULT '', wins INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
    chips INTEGER CHECK (chips = round(chips)),  -- which no text is
    banked INTEGER NOT NULL DEFAULT 0 CHECK (banked = round(banked)), par INTEGER,
    streak INTEGER NOT NULL DEFAULT 0 CHECK (streak = round(streak)),
    peak INTEGER CHECK (peak = round(peak))
);
CREATE INDEX sittings_of ON sittings (player, game, ended);
CREATE TABLE hands (
    sitting TEXT, number INTEGER, rules TEXT NOT NULL, bet INTEGER NOT NULL, cards TEXT NOT NULL,
    moves TEXT NOT NULL, PRIMARY KEY (sitting, number)
) WITHOUT ROWID;
CREATE TABLE puzzles (
    player TEXT NOT NULL, cards TEXT NOT NULL, name TEXT NOT NULL, title TEXT NOT NULL,
    stars INTEGER NOT NULL, day TEXT NOT NULL, moves TEXT NOT NULL, helped INTEGER NOT NULL,
    PRIMARY KEY (player, cards)
);
INSERT INTO puzzles VALUES ('Ada', '2S3S4SASKS', 'mine.txt', 'Mine', 3, '', 'low hit', 4);
CREATE TABLE cells (
    player TEXT NOT NULL, cell TEXT NOT NULL, answers TEXT NOT NULL, cost REAL NOT NULL,
    PRIMARY KEY (player, cell)
);
CREATE TABLE days (
    player TEXT NOT NULL, day TEXT NOT NULL, correct INTEGER NOT NULL, asked INTEGER NOT NULL,
    PRIMARY KEY (player, day)
);
CREATE TABLE charts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO cells VALUES ('Ada', 'hard 16 10 Rh', '101', 0.04);
INSERT INTO days VALUES ('Ada', '2027-01-01', 2, 3);
CREATE TABLE bookmarks (file TEXT PRIMARY KEY, size INTEGER NOT NULL, tail BLOB NOT NULL);
INSERT INTO players VALUES ('Ada', 1000);
INSERT INTO settings VALUES ('', 'name', '"Ada"'), ('Ada', 'coach', 'true'),
    ('Ada', 'cloth', '"blue"'), ('Ada', 'table', '"casino"');
INSERT INTO sittings VALUES
    ('65c1', 'Ada', 'casino', 'six_deck_shoe.txt', '2027-01-01T14:03:09+01:00', 0, 1, 0, -20, -20, NULL, 0, 1000);
INSERT INTO hands VALUES ('65c1', 1, '{"hits_soft_17": true}', 20, 'KS6HQS9CKD', 'hit:30.5:stand');
PRAGMA user_version = 2;
