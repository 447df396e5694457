-- saves.db in format 1. Every later release must open it whole.
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE bankrolls (name TEXT PRIMARY KEY, chips INTEGER NOT NULL);
CREATE TABLE sittings (
    id TEXT PRIMARY KEY, owner TEXT, results BLOB NOT NULL, line TEXT NOT NULL,
    banked INTEGER NOT NULL, copies INTEGER
);
INSERT INTO settings VALUES ('name', '"Ada"'), ('coach', 'true');
INSERT INTO bankrolls VALUES ('Ada', 1235);
INSERT INTO sittings VALUES ('a', 'gone.running', '', 'Name: Ada	Hands: 5	Wins: 2	Losses: 1	Draws: 2	Table: Twenty-One	Deck: input_deck.txt	Ended: 2027-01-01T14:03:09+01:00', 0, NULL);
PRAGMA user_version = 1;
