-- A dump of the saves.db that this release left. Every later release must open it whole.
BEGIN TRANSACTION;
CREATE TABLE bankrolls (name TEXT PRIMARY KEY, chips INTEGER NOT NULL);
INSERT INTO "bankrolls" VALUES('Ada',2500);
INSERT INTO "bankrolls" VALUES('Bo',990);
CREATE TABLE settings (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "settings" VALUES('coach','true');
INSERT INTO "settings" VALUES('name','"Bo"');
CREATE TABLE sittings (
    id TEXT PRIMARY KEY,
    owner TEXT,              -- the lock file of the copy playing it; NULL once it has ended
    results BLOB NOT NULL,   -- the file that its line belongs in
    line TEXT NOT NULL,
    banked INTEGER NOT NULL, -- how far it has changed the bankroll
    copies INTEGER           -- equal lines in that file, counted just before appending
);
COMMIT;
PRAGMA user_version = 1;
