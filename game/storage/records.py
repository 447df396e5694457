"""These queries get the figures for the Records screen from saves.db."""

from sqlite3 import Connection as Db
from typing import NamedTuple

from game.rules.games import Game
from game.rules.history import PlayedHand
from game.rules.house import FRESH_BANKROLL
from game.rules.view import Tally
from game.storage import hands
from game.storage.bankrolls import bankroll
from game.storage.results import Result

ENOUGH_HANDS = 100  # No score per hand is stated from fewer hands than this.
SCORE = "coalesce(chips, wins - losses)"
MINE = "FROM sittings WHERE player = ? AND game = ? AND wins + losses + draws > 0"
TOTALS = "count(*), total(wins), total(losses), total(draws)"


class Totals(NamedTuple):
    sittings: int
    tally: Tally
    score: int  # The score is the chips won at the Casino, or else wins less losses.

    @property
    def rate(self) -> float | None:
        """Returns the average score per hand, or None if there are too few hands to tell."""
        return self.score / self.tally.hands if self.tally.hands >= ENOUGH_HANDS else None


class Highest(NamedTuple):
    """Holds a player's record, which may really have been higher unless it is `exact`.

    The doubt comes from sittings of which only the line in results.txt is known.
    """

    value: int
    exact: bool


class Records(NamedTuple):
    totals: Totals
    best: int  # This is the best score of any one sitting.
    streak: Highest
    peak: Highest | None  # This is the highest bankroll, or None if no sitting had chips.
    days: list[tuple[str, int]]  # Each pair is a day on which the player played, and its score.
    # These are the decks that anyone has played with, this player's favourite first.
    decks: list[str]


def _totals(sittings: int, wins: float, losses: float, draws: float, score: float) -> Totals:
    return Totals(sittings, Tally(int(wins), int(losses), int(draws)), int(score))


def records(db: Db, player: str, game: Game) -> Records:
    mine = (player, game.value)
    *sums, best = db.execute(
        f"SELECT {TOTALS}, total({SCORE}), max({SCORE}) {MINE}", mine
    ).fetchone()
    days = db.execute(
        f"SELECT substr(ended, 1, 10), sum({SCORE}) {MINE} GROUP BY 1", mine
    ).fetchall()
    decks = db.execute(
        "SELECT deck FROM sittings WHERE player NOT NULL AND game = ?2 "
        "GROUP BY deck ORDER BY total((wins + losses + draws) * (player = ?1)) DESC",
        mine,
    )
    streak, peak = _longest_streak(db, player, game), _highest_bankroll(db, player, game)
    return Records(_totals(*sums), best or 0, streak, peak, days, [deck for (deck,) in decks])


def _longest_streak(db: Db, player: str, game: Game) -> Highest:
    """Returns the longest run of wins that the player is sure to have had at the game.

    Where only a sitting's line is known, its wins may have come all in a row, or have been spread
    evenly between its losses. The figure is exact if both give the same answer.
    """
    least, most = db.execute(
        "SELECT max(coalesce(streak, (wins + losses) / (losses + 1))), "
        f"max(coalesce(streak, wins)) {MINE}",
        (player, game.value),
    ).fetchone()
    return Highest(least or 0, least == most)


def _highest_bankroll(db: Db, player: str, game: Game) -> Highest | None:
    """Returns the player's highest known bankroll, or None if no sitting of the game had chips.

    A line of results.txt tells only where a bankroll began and ended, which gives the exact peak
    only for a sitting of at most one hand.
    """
    lines, *levels, unknown = db.execute(
        "SELECT count(chips), max(peak), max(bankroll), max(bankroll - banked), "
        "total(peak IS NULL AND (bankroll IS NULL OR wins + losses + draws > 1)) "
        "FROM sittings WHERE player = ? AND game = ?",
        (player, game.value),
    ).fetchone()
    if not lines:
        return None
    return Highest(max(FRESH_BANKROLL, bankroll(db, player), *filter(None, levels)), not unknown)


def sittings(db: Db, player: str, game: Game, first: int = 0, most: int = -1) -> list[Result]:
    """Returns the player's sittings at the game that have any hands, newest first.

    The list skips `first` of them and has at most `most`, or all the rest if `most` is -1.
    """
    rows = db.execute(
        f"SELECT wins, losses, draws, deck, ended, chips, par, id, run_rows {MINE} "
        "ORDER BY moment DESC, rowid DESC LIMIT ? OFFSET ?",
        (player, game.value, most, first),
    )
    return [
        Result(player, Tally(*tally), game, deck, ended, chips, 0, par, id_, run_rows=run_rows)
        for *tally, deck, ended, chips, par, id_, run_rows in rows
    ]


def latest_hands(db: Db, player: str, game: Game, most: int) -> list[PlayedHand]:
    """Returns up to `most` of the player's latest stored rounds, in the order of play."""
    found: list[PlayedHand] = []
    for result in sittings(db, player, game, most=most):
        if (wanted := most - len(found)) <= 0:
            break
        found[:0] = hands.load(db, result.id, max(0, hands.count(db, result.id) - wanted), wanted)
    return found


def rivals(db: Db, game: Game, deck: str) -> list[tuple[str, Totals]]:
    """Returns the totals of everyone who has played the game with the deck, the best first.

    Players are ranked by their score per hand. Those with too few hands for that come last.
    """
    rows = db.execute(
        f"SELECT player, {TOTALS}, total({SCORE}) FROM sittings WHERE player NOT NULL AND game = ? "
        "AND deck = ? AND wins + losses + draws > 0 GROUP BY player",
        (game.value, deck),
    )
    found = [(player, _totals(*sums)) for player, *sums in rows]
    return sorted(
        found, key=lambda rival: (rival[1].rate is None, -(rival[1].rate or rival[1].score))
    )
