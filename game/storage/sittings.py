"""The sittings in saves.db are an index of results.txt, and lines that it lacks are read in.

One sitting can be met in several states: as it is being played, as the line that waits in case of a
crash, and as the lines that it ended with here and in any copy of the game folder. The latest state
wins.
"""

import os
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.storage import ledger, players, results
from game.storage.folders import GameFolder
from game.storage.results import Result, moment_of
from game.text import printable

SAME_FIGURES = "(wins, losses, draws, chips) IS (:wins, :losses, :draws, :chips)"


class _Stored(NamedTuple):
    listed: bool  # The sitting has been read from a results file, so it is over.
    older: bool  # The stored sitting is missing, or is an earlier state than the result at hand.


def store(db: Db, result: Result, streak: int, peak: int | None = None) -> None:
    """Stores the sitting that is being played here, unless a line as late has been read for it.

    `streak` is its longest run of wins and `peak` its highest bankroll. No line of results.txt
    holds those two, so they are stored only here.
    """
    stored = _compare(db, result)
    if stored.older or not stored.listed:
        _put(db, result, listed=False)
    db.execute(
        f"UPDATE sittings SET streak = :streak, peak = :peak WHERE id = :id AND {SAME_FIGURES}",
        _row(result) | {"streak": streak, "peak": peak},
    )


def catch_up(db: Db, folder: GameFolder) -> None:
    """Stores the results that were appended since the last call, and those waiting to be.

    Raises OSError if a results file cannot be read.
    """
    waiting = [result for result, _ in ledger.waiting(folder)]
    for path in dict.fromkeys([folder.own_results, folder.results]):
        if os.path.isfile(path):
            _read_on(
                db, path, "" if path == folder.own_results else ascii(str(path)), bool(waiting)
            )
    for result in waiting:
        if _compare(db, result).older:
            _put(db, result, listed=False)


def _read_on(db: Db, path: Path, name: str, may_be_torn: bool) -> None:
    """Stores the lines of a results file that come after its bookmark, which is kept under `name`.

    The bookmark has a checksum of all that was read, which tells an append from an edit. An edited
    file is read again from its start. `may_be_torn` says that a line is waiting to be appended, so
    a last line with no line break may be half of it, and is left for later.
    """
    mark = db.execute(
        "SELECT size, checksum FROM bookmarks WHERE file = ? AND size = round(size)", (name,)
    ).fetchone()
    size, edited = path.stat().st_size, mark and _checksum(path, mark[0]) != mark[1]
    start = mark[0] if mark and not edited else 0
    if start == size:
        return
    seen: dict[str, str] = {}
    owner_of = _owners(db, path)
    for result in _with_ids(results.read(path, start, may_be_torn)):
        stored = _compare(db, result)
        if stored.older or not stored.listed or (edited and result.id not in seen):
            _put(db, result._replace(name=owner_of(result.name)), listed=True)
        seen[result.id] = result.ended
    if not start:
        _drop_edited_lines(db, seen)
        # The rescue of a damaged file may have saved the sittings but not their players.
        db.execute(
            "INSERT OR IGNORE INTO players (name) SELECT player FROM sittings WHERE player != ''"
        )
    if _ends_a_line(path, size):
        db.execute("REPLACE INTO bookmarks VALUES (?, ?, ?)", (name, size, _checksum(path, size)))


def _owners(db: Db, path: Path) -> Callable[[str], str]:
    """Returns a function that finds the player whom a name in this results file belongs to.

    Case and Unicode form make no new player, unless 1.0.0 wrote both spellings.
    """
    known = players.names(db)

    @cache
    def owner_of(name: str) -> str:
        match = players.find(known, name)
        if match and (match == name or not {match, name} <= results.names_from_first_release(path)):
            return match
        known.append(name)
        return name

    return owner_of


def _with_ids(lines: Iterable[Result]) -> Iterator[Result]:
    """Yields the results, and gives an id to each that has none because 1.0.0 wrote it.

    Such an id is the line's figures and its place among equal lines. The numbering starts again at
    each new end time, so that two copies of a file can be joined.
    """
    twins: Counter[str] = Counter()
    together = ""
    for result in lines:
        if result.id:
            yield result
            continue
        if result.ended != together:
            twins, together = Counter(), result.ended
        twins[result.figures] += 1
        yield result._replace(id=f"{result.figures}/{twins[result.figures]}")


def has_own_id(id_: str) -> bool:
    return "/" not in id_


def _drop_edited_lines(db: Db, seen: dict[str, str]) -> None:
    """Deletes the old rows of lines from 1.0.0 that have been edited and so have new ids.

    `seen` gives the end time of each id in the file. A row is deleted if its id is not among them
    but its end time is.
    """
    times = set(seen.values())
    stored = db.execute("SELECT id, ended FROM sittings WHERE instr(id, '/')").fetchall()
    gone = [(id_,) for id_, ended in stored if id_ not in seen and ended in times]
    db.executemany("DELETE FROM sittings WHERE id = ?", gone)


def _compare(db: Db, result: Result) -> _Stored:
    query = "SELECT listed, ended, wins + losses + draws FROM sittings WHERE id = ?"
    for listed, ended, hands in db.execute(query, (result.id,)):
        older = (moment_of(ended), hands) < (moment_of(result.ended), result.tally.hands)
        return _Stored(listed, older)
    return _Stored(listed=False, older=True)


def _put(db: Db, result: Result, listed: bool) -> None:
    """Inserts or updates the sitting's row, and adds its player if they are new.

    A sitting that is stored already keeps its player, who may have been renamed or removed.
    """
    db.execute(
        "INSERT INTO sittings VALUES (:id, :name, :game, :deck, :ended, :moment, :wins, :losses, "
        ":draws, :chips, :banked, :bankroll, :par, NULL, NULL, :listed, "
        ":puzzle, :daily, :stars, :in_time, :run_rows) "
        "ON CONFLICT (id) DO UPDATE SET game = :game, ended = :ended, wins = :wins, "
        "losses = :losses, draws = :draws, chips = :chips, banked = :banked, "
        "bankroll = :bankroll, par = :par, listed = :listed, "
        "puzzle = :puzzle, daily = :daily, stars = :stars, in_time = :in_time, "
        "run_rows = :run_rows, "
        "moment = iif(ended = :ended AND moment, moment, :moment), "
        f"streak = iif({SAME_FIGURES}, streak, NULL), peak = iif({SAME_FIGURES}, peak, NULL)",
        _row(result) | {"listed": listed},
    )
    db.execute(
        "INSERT OR IGNORE INTO players (name) SELECT player FROM sittings "
        "WHERE id = ? AND player != ''",
        (result.id,),
    )


def _row(result: Result) -> dict[str, object]:
    return {
        **result._asdict(),
        **result.tally._asdict(),
        "game": result.game.value,
        "deck": printable(result.deck),
        "moment": moment_of(result.ended),
        "banked": (result.chips or 0) + result.granted,
    }


def _checksum(path: Path, size: int) -> int:
    checksum = 0
    with path.open("rb") as file:
        while piece := file.read(min(2**16, size - file.tell())):
            checksum = zlib.crc32(piece, checksum)
    return checksum


def _ends_a_line(path: Path, size: int) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, size - 1))
        return file.read(1) == b"\n"
