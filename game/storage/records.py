"""What the Records screen asks of saves.db."""

from typing import NamedTuple

from game.rules.house import Game
from game.rules.view import Tally
from game.storage.formats import Db
from game.storage.results import Result

SCORE = "coalesce(chips, wins - losses)"
MINE = "FROM sittings WHERE player = ? AND game = ? AND wins + losses + draws > 0"
TOTALS = "count(*), total(wins), total(losses), total(draws)"


class Totals(NamedTuple):
    sittings: int
    tally: Tally
    score: int  # chips at the Casino, or else wins less losses


class Records(NamedTuple):
    totals: Totals
    best: int  # the score of a sitting
    streak: int
    peak: int  # of the bankroll
    days: list[tuple[str, int]]  # each day played, and its score
    decks: list[str]  # that anyone has played with; this player's favourite first


def _totals(sittings: int, wins: float, losses: float, draws: float, score: float) -> Totals:
    return Totals(sittings, Tally(int(wins), int(losses), int(draws)), int(score))


def records(db: Db, player: str, game: Game) -> Records:
    mine = (player, game.value)
    *sums, best, streak, peak = db.execute(
        f"SELECT {TOTALS}, total({SCORE}), max({SCORE}), max(streak), max(peak) {MINE}", mine
    ).fetchone()
    days = db.execute(
        f"SELECT substr(ended, 1, 10), sum({SCORE}) {MINE} GROUP BY 1", mine
    ).fetchall()
    decks = db.execute(
        "SELECT deck FROM sittings WHERE player NOT NULL AND game = ?2 "
        "GROUP BY deck ORDER BY total((wins + losses + draws) * (player = ?1)) DESC",
        mine,
    )
    # Sittings known only from results.txt have no peak, but the bankroll after each is known.
    (closing,) = db.execute(
        "SELECT max(bankroll) + (SELECT start FROM players WHERE name = ?1) FROM (SELECT "
        "sum(banked) OVER (ORDER BY ended) AS bankroll FROM sittings "
        "WHERE player = ?1 AND game = ?2 AND chips NOT NULL)",
        mine,
    ).fetchone()
    highest = max(peak or 0, closing or 0)
    return Records(
        _totals(*sums), best or 0, streak or 0, highest, days, [deck for (deck,) in decks]
    )


def sittings(db: Db, player: str, game: Game, first: int, most: int) -> list[Result]:
    """Newest first."""
    rows = db.execute(
        f"SELECT wins, losses, draws, deck, ended, chips, par, id {MINE} "
        "ORDER BY ended DESC, rowid DESC LIMIT ? OFFSET ?",
        (player, game.value, most, first),
    )
    return [
        Result(player, Tally(*tally), game, deck, ended, chips, 0, par, id_)
        for *tally, deck, ended, chips, par, id_ in rows
    ]


def rivals(db: Db, game: Game, deck: str) -> list[tuple[str, Totals]]:
    """Everyone who has played with one deck, by score per hand."""
    rows = db.execute(
        f"SELECT player, {TOTALS}, total({SCORE}) FROM sittings WHERE player NOT NULL AND game = ? "
        "AND deck = ? AND wins + losses + draws > 0 GROUP BY player",
        (game.value, deck),
    )
    found = [(player, _totals(*sums)) for player, *sums in rows]
    return sorted(found, key=lambda rival: -rival[1].score / rival[1].tally.hands)
