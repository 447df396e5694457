"""Ways to spoil saves.db, and to make it from a sample."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tests.support.screen import wait_for

DATA = Path(__file__).parents[1] / "data"


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def from_sample(path, version, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    sql(path, (DATA / f"saves-{version}.sql").read_text(encoding="utf-8") + script)


def left_by(release, folder):
    """A game folder that this release was really played in."""
    shutil.copytree(DATA / f"left-by-{release}", folder)
    sql(folder / "saves.db", (folder / "saves.sql").read_text(encoding="utf-8"))


def read_only(path):
    """A write version that SQLite only reads. Unlike chmod, it binds root too."""
    with path.open("r+b") as file:
        file.seek(18)
        file.write(b"\3")


def locked(path):
    holder = sqlite3.connect(path, isolation_level=None, timeout=30)
    holder.execute("BEGIN EXCLUSIVE")
    return holder


def refusing(path):
    """Every write fails, as on a full disk."""
    for write in ("INSERT", "UPDATE"):
        refuse = "BEGIN SELECT RAISE(ABORT, 'full'); END"
        sql(path, f"CREATE TRIGGER no_{write} BEFORE {write} ON sittings {refuse}")


def when_free(change):
    """Windows will not replace or delete a file while the game has it open."""

    def attempt(path):
        with suppress(PermissionError):
            return change(path) or True

    return lambda path: wait_for(lambda: attempt(path), "the file")


BREAKS = {
    "replaced": when_free(lambda path: shutil.copy(path, path.with_name("synced")).replace(path)),
    "read-only": read_only,
    "full": refusing,
    "locked": locked,
    "cut to 5,000 bytes": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "a byte short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "empty": lambda path: path.write_bytes(b""),
    "junk": lambda path: path.write_bytes(b"junk" * 128),
    "deleted": when_free(Path.unlink),
    "a column gone": lambda path: sql(path, "ALTER TABLE sittings RENAME COLUMN wins TO gone"),
    "newer": lambda path: sql(path, "PRAGMA user_version = 99"),
}
