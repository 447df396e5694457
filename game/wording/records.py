"""These are the words for players, their records and their replayed hands."""

from game.rules.history import Played
from game.storage.records import Highest, Totals
from game.storage.results import Result
from game.wording import counting, days, screens, table
from game.wording.language import Phrase, _, number, plural


class Players:
    title = Phrase("Players")
    to_add = Phrase("To add a player, close this and type a new name.")
    rename = Phrase("Rename")
    remove = Phrase("Remove")
    new_name = Phrase("New name")
    taken = Phrase("Another player has that name.")
    elsewhere = Phrase("This player is playing in another window")
    finish_there = Phrase("Go back to the title screen there first.")
    removal = Phrase(
        "Their settings, chips and stored hands are deleted for good. Their lines stay in "
        "results.txt, but no longer count here."
    )


class RecordsWords:
    title = Phrase("Records")
    back = Phrase("Back")
    overview = Phrase("Overview")
    sittings = Phrase("Sittings")
    rivals = Phrase("Compare")
    hands = Phrase("Hands")
    won = Phrase("Won")
    best = Phrase("Best sitting")
    streak = Phrase("Longest streak")
    peak = Phrase("Highest bankroll")
    days = Phrase("Day by day")
    latest_wins = Phrase("Latest wins")
    too_few = Phrase("too few hands")
    none = Phrase("Nothing here yet. Play a hand, and it will be.")
    not_stored = Phrase("Only the totals of this sitting were kept, not its hands.")
    next_deck = Phrase("Next deck")
    mistake = Phrase("Mistake")
    no_moves = Phrase("There was nothing to decide.")


def of(name: str) -> str:
    return _("Records of {name}", name=name) if name else RecordsWords.title


def rename(name: str) -> str:
    return _("Rename {name}", name=name)


def remove(name: str) -> str:
    return _("Remove {name}", name=name)


def when(result: Result) -> str:
    return ", ".join(filter(None, [days.written(result.ended), result.ended[11:16]]))


def highest(known: Highest) -> str:
    return number(known.value) if known.exact else _("at least {number}", number=known.value)


def lifetime(totals: Totals) -> str:
    return (
        f"{plural('{n} sitting', '{n} sittings', totals.sittings)} · {screens.tally(totals.tally)}"
    )


def on_deck(deck: str) -> str:
    return _("With {deck}", deck=deck)


def judgement(move: Played, words: table.GameWords) -> str:
    if move.better is None or move.cost is None:
        return "" if move.cost is None else _("The best move.")
    better = _("“{best}” was better.", best=words.move(move.better))
    if move.true is not None:
        better = f"{counting.true_count(move.true)}. {better}"
    return f"{better} {words.gap(move.cost, move.better)}"
