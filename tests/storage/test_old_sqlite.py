"""The game plays on SQLite 3.34.1. `.ci/run` also runs the saving tests on that very library."""

import ast
import re
import sqlite3
from pathlib import Path

from game import storage
from game.__main__ import main

# These came in 3.35 or later, by SQLite's release history.
NEWER = re.compile(
    r"RETURNING|DROP COLUMN|ON CONFLICT DO|MATERIALIZED|\) STRICT|(RIGHT|FULL)( OUTER)? JOIN|->"
    r"|DISTINCT FROM|\b(unixepoch|format|concat|concat_ws|string_agg|unhex|timediff|octet_length"
    r"|if|sign|floor|ceil|ceiling|trunc|mod|pow|power|sqrt|exp|ln|log|json\w*)\("
)


def test_no_sql_needs_a_newer_sqlite():
    trees = [ast.parse(p.read_text("utf-8")) for p in Path(storage.__file__).parent.rglob("*.py")]
    texts = [str(n.value) for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)]
    assert sum("SELECT" in text for text in texts) > 20
    assert not [text for text in texts if NEWER.search(text)]


def test_an_older_sqlite_gets_a_plain_message_and_no_file_is_touched(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["--data-dir", str(tmp_path)]) == 1
    assert "needs SQLite 3.34.1 or later for its saves, and this Python has 3.31.1" in (
        capsys.readouterr().err
    )
    assert not list(tmp_path.iterdir())
