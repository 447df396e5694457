"""Locks between copies of the game. The system frees one when its process dies.

They are SQLite's own file locks: the saves need SQLite anyway, and it works on every system.
"""

import sqlite3
from pathlib import Path


def lock(path: Path, wait: float = 0, shared: bool = False) -> sqlite3.Connection:
    """Held until the result is closed. Raises OperationalError if another's lock is in the way."""
    path.parent.mkdir(parents=True, exist_ok=True)
    held = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        held.execute("SELECT * FROM sqlite_master").fetchall()  # reading takes the shared lock
    except sqlite3.Error:
        held.close()
        raise
    return held


def is_held(path: Path) -> bool:
    try:
        if path.exists():
            lock(path).close()
    except (OSError, sqlite3.Error) as error:
        return getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
    return False
