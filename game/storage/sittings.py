"""Sittings and their hands in saves.db. Lines of results.txt that it lacks are read in."""

import json
import os
import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from game.rules.card import Card, Rank, Suit
from game.rules.history import Played, PlayedHand
from game.rules.house import Action, Rules
from game.storage import ledger, results
from game.storage.folders import GameFolder
from game.storage.formats import Db
from game.storage.results import Result

RANKS, SUITS = "A23456789TJQK", "SCDH"
TAIL = 200  # bytes of a results file that are kept, to tell an append from an edit


def store(
    db: Db, result: Result, streak: int | None = None, peak: int | None = None, key: str = ""
) -> None:
    """A sitting that is there already keeps its player, who may have been renamed or removed."""
    row = result._asdict() | result.tally._asdict() | {"streak": streak, "peak": peak}
    row |= {"id": key or result.id, "game": result.game.value, "banked": result.banked}
    row["deck"] = results.printable(result.deck)
    db.execute(
        "INSERT INTO sittings VALUES (:id, :name, :game, :deck, :ended, :wins, :losses, :draws, "
        ":chips, :banked, :par, coalesce(:streak, min(1, :wins)), :peak) "
        "ON CONFLICT (id) DO UPDATE SET game = :game, deck = :deck, ended = :ended, "
        "wins = :wins, losses = :losses, "
        "draws = :draws, chips = :chips, banked = :banked, par = :par, "
        "streak = coalesce(:streak, streak), peak = coalesce(:peak, peak)",
        row,
    )


def catch_up(db: Db, folder: GameFolder) -> None:
    """Take in the lines that were added since the last time, and those still waiting."""
    waiting = [result for result, _ in ledger.waiting(folder)]
    for path in {folder.own_results, folder.results}:
        # A last line with no end may be half of one that is waiting. It is finished first.
        if os.path.isfile(path) and (
            not waiting or _tail(path, path.stat().st_size).endswith(b"\n")
        ):
            _read_on(db, path, "" if path == folder.own_results else ascii(str(path)))
    for result in waiting:
        later = "SELECT 1 FROM sittings WHERE id = ? AND (ended > ? OR wins + losses + draws > ?)"
        if not db.execute(later, (result.id, result.ended, result.tally.hands)).fetchone():
            store(db, result)
    db.execute(
        "INSERT OR IGNORE INTO players (name) "
        "SELECT DISTINCT player FROM sittings WHERE player != ''"
    )


def _read_on(db: Db, path: Path, name: str) -> None:
    mark = db.execute(
        "SELECT size, tail FROM bookmarks WHERE file = ? AND size = round(size)", (name,)
    ).fetchone()
    size = path.stat().st_size
    start = mark[0] if mark and _tail(path, mark[0]) == mark[1] else 0
    if start == size:
        return
    twins: Counter[str] = Counter()
    for result in results.read(path, start):
        key = result.id
        if not key:  # it goes by its text, and its place among equal lines
            key = f"{result.ended}/{zlib.crc32(result.line.encode()):x}"
            twins[key] += 1
            key += f"/{twins[key]}"
        store(db, result, key=key)
    db.execute("REPLACE INTO bookmarks VALUES (?, ?, ?)", (name, size, _tail(path, size)))


def _tail(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size - file.seek(max(0, size - TAIL)))


def banked(db: Db) -> dict[str, tuple[str | None, int]]:
    """Each sitting that changed a bankroll: its player, and by how much."""
    rows = db.execute("SELECT id, player, banked FROM sittings WHERE banked")
    return {id_: (player, chips) for id_, player, chips in rows}


def spell(cards: Iterable[Card | None]) -> str:
    return "".join(RANKS[c.rank - 1] + SUITS[c.suit - 1] for c in cards if c is not None)


def unspell(text: str) -> tuple[Card, ...]:
    pairs = zip(text[::2], text[1::2], strict=True)
    return tuple(
        Card(Suit(SUITS.index(suit) + 1), Rank(RANKS.index(rank) + 1)) for rank, suit in pairs
    )


def store_hand(db: Db, sitting: str, hand: PlayedHand) -> None:
    """Rules are stored where they differ from the usual. A move is "hit", with ":cost:better"."""
    usual = Rules._field_defaults
    rules = {name: value for name, value in hand.rules._asdict().items() if value != usual[name]}
    moves = " ".join(
        action.value
        + ("" if cost is None else f":{cost:.4g}")
        + (f":{better.value}" if better else "")
        for action, cost, better in hand.moves
    )
    row = (sitting, hand.number, json.dumps(rules), hand.bet, spell(hand.cards), moves)
    db.execute("REPLACE INTO hands VALUES (?, ?, ?, ?, ?, ?)", row)


def hands(db: Db, sitting: str, first: int, most: int) -> list[PlayedHand]:
    def move(action: str, cost: str = "", better: str = "") -> Played:
        return Played(
            Action(action), float(cost) if cost else None, Action(better) if better else None
        )

    rows = db.execute(
        "SELECT number, rules, bet, cards, moves FROM hands WHERE sitting = ? "
        "ORDER BY number LIMIT ? OFFSET ?",
        (sitting, most, first),
    )
    found = []
    for number, rules, bet, cards, moves in rows:
        try:
            played = tuple(move(*text.split(":")) for text in moves.split())
            found.append(
                PlayedHand(number, Rules(**json.loads(rules)), bet, unspell(cards), played)
            )
        except (ValueError, TypeError):
            continue  # spoilt by a hand edit or a bad disk
    return found


def drop_hands(db: Db, sitting: str) -> None:
    db.execute("DELETE FROM hands WHERE sitting = ?", (sitting,))


def count_hands(db: Db, sitting: str) -> int:
    return int(db.execute("SELECT count(*) FROM hands WHERE sitting = ?", (sitting,)).fetchone()[0])
