"""Copies of the game share files by means of locks, which the system frees when a process dies.

The locks are SQLite's own file locks, as the saves need SQLite anyway and it works on every system.
"""

import sqlite3
from pathlib import Path


def lock(path: Path, wait: float = 0, shared: bool = False) -> sqlite3.Connection:
    """Locks the file, and returns a connection that holds the lock until it is closed.

    Raises sqlite3.OperationalError if another lock is still in the way after `wait` seconds.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    held = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        held.execute("SELECT * FROM sqlite_master").fetchall()  # Reading takes the shared lock.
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
