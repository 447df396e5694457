"""A bankroll is what the player's latest Casino sitting ended on. Only this module works it out."""

import time
from sqlite3 import Connection as Db

from game.rules.house import FRESH_BANKROLL
from game.storage.sittings import has_own_id


def bankroll(db: Db, player: str) -> int:
    """Returns the chips that the player has, or a fresh bankroll for a new player.

    Results from before 1.2.0 do not say what they ended on, so their chips are added up.
    """
    start, carried = db.execute(
        "SELECT start, carried FROM players WHERE name = ? AND typeof(start) = 'integer'", (player,)
    ).fetchone() or (FRESH_BANKROLL, False)
    latest_first = db.execute(
        "SELECT id, banked, bankroll FROM sittings WHERE player = ? AND chips NOT NULL "
        "ORDER BY moment DESC, id DESC",
        (player,),
    )
    since = 0
    for id_, banked, ended_on in latest_first:
        if ended_on is not None:
            start = ended_on
            break
        if has_own_id(id_) or not carried:
            since += banked
    return max(0, int(start + since))


def take_up(db: Db, player: str) -> int:
    """Returns the bankroll for a sitting that starts now, and sees that it will be the latest.

    Any of the player's sittings that are dated in the future are moved to just before now. A line
    from a clock that ran ahead would otherwise outrank every sitting until that time came.
    """
    chips = bankroll(db, player)
    db.execute(
        "UPDATE sittings SET moment = ?2 - 1 WHERE player = ?1 AND moment >= ?2 - 1 "
        "AND (SELECT max(moment) FROM sittings WHERE player = ?1) > ?2",
        (player, int(time.time())),
    )
    return chips
