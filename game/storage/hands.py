"""Each sitting's hands are kept in saves.db, with all that is needed to play them again."""

import json
from contextlib import suppress
from sqlite3 import Connection as Db

from game.rules.actions import Action
from game.rules.codes import spell, unspell
from game.rules.history import Played, PlayedHand
from game.rules.house import Rules

COLUMNS = "number, rules, bet, cards, moves, bankroll, company"


def store(db: Db, sitting: str, hand: PlayedHand) -> None:
    """Stores one hand of a sitting, in place of any with the same number.

    Only the rules that differ from the defaults are stored. A move is written as
    "action:cost:better:true", which gives its cost, the better move and the true count. The parts
    that a move does not have are left out.
    """
    usual = Rules._field_defaults
    rules = {name: value for name, value in hand.rules._asdict().items() if value != usual[name]}
    moves = " ".join(
        action.value
        + ("" if cost is None else f":{cost:.4g}")
        + (f":{better.value}" if better else "")
        + ("" if true is None else f":{true}")
        for action, cost, better, true in hand.moves
    )
    db.execute(
        f"REPLACE INTO hands (sitting, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            sitting,
            hand.number,
            json.dumps(rules),
            hand.bet,
            spell(hand.cards),
            moves,
            hand.bankroll,
            " ".join(action.value for action in hand.company),
        ),
    )


def load(db: Db, sitting: str, first: int, most: int) -> list[PlayedHand]:
    rows = db.execute(
        f"SELECT {COLUMNS} FROM hands WHERE sitting = ? ORDER BY number LIMIT ? OFFSET ?",
        (sitting, most, first),
    )
    found = []
    for number, rules, bet, cards, moves, bankroll, company in rows:
        # A row that an edit or a bad disk has spoilt is skipped.
        with suppress(ValueError, TypeError):
            played = tuple(_move(*text.split(":")) for text in moves.split())
            table = Rules(**json.loads(rules))
            others = tuple(map(Action, str(company).split()))
            found.append(PlayedHand(number, table, bet, unspell(cards), played, bankroll, others))
    return found


def _move(action: str, cost: str = "", better: str = "", true: str = "") -> Played:
    return Played(
        Action(action),
        float(cost) if cost else None,
        Action(better) if better else None,
        int(true) if true else None,
    )


def drop(db: Db, sitting: str) -> None:
    db.execute("DELETE FROM hands WHERE sitting = ?", (sitting,))


def count(db: Db, sitting: str) -> int:
    return int(db.execute("SELECT count(*) FROM hands WHERE sitting = ?", (sitting,)).fetchone()[0])
