"""Counting cards: the counts, index plays, bets, and what came of them."""

import math

from game.coach.bets import RISKY, Outlook
from game.coach.counter import Bet
from game.coach.counts import LARGEST_SHOE, TooManyCardsError, UnbalancedError
from game.coach.indices import INSURANCE, IndexPlay
from game.wording import table, trainer
from game.wording.language import Phrase, _, number, percent, signed


class Counting:
    title = Phrase("Counting cards")
    short = Phrase("Count")
    learn = Phrase("Learn to count")
    how = Phrase("How to count")
    bets = Phrase("Bets")
    indices = Phrase("Index plays")
    list_indices = Phrase("List the index plays")
    shuffled = Phrase("Shuffled: the count starts again at 0.")
    follow = Phrase("Bet my plan")
    ask_me = Phrase("At the table, ask me for")
    how_to_read = Phrase(
        "The most valuable first. Round the true count down. At any other count, play the chart."
    )
    no_indices = Phrase("The count never moves far enough at this table to change a play.")


class Bets:
    bet_bankroll = Phrase("Bankroll")
    least_bet = Phrase("Least bet")
    most_bet = Phrase("Most bet")
    by_count = Phrase("Your bet at each true count")
    less = Phrase("less")
    more = Phrase("more")
    spread = Phrase("How 100 rounds may end")
    propose = Phrase("Propose again")


class Shares:
    title = Phrase("Where your result came from, estimated")
    table = Phrase("House edge")
    bets = Phrase("Your bets")
    indices = Phrase("Index plays")
    mistakes = Phrase("Mistakes")
    luck = Phrase("Luck")


def name(count: str) -> str:
    names = {"hi-lo": "Hi-Lo", "hi-opt-2": "Hi-Opt II", "zen": "Zen", "omega-2": "Omega II"}
    return names.get(count) or _("I don't count")


def ask(what: str) -> str:
    names = {"": _("Nothing"), "running": trainer.Trainer.running, "true": trainer.Trainer.true}
    return names[what]


def introduction() -> list[str]:
    return [
        _(
            "Tens and aces favour you, and low cards favour the dealer. A count keeps track of "
            "which are still to come, so that you can bet more when they are on your side."
        ),
        _(
            "Learn the chart first. Then choose Hi-Lo, the simplest count. From then on you are "
            "judged by your count's plays and bets, and no longer by the chart alone."
        ),
    ]


def steps() -> list[str]:
    return [
        _(
            "1. Start at 0 after each shuffle, and add the number above for every card that you "
            "see. That is the running count."
        ),
        _(
            "2. Divide it by the decks still to be dealt, judged from the tray, and round down. "
            "That is the true count: +7 with 3 decks left is +2, and −1 with 2 left is −1."
        ),
        _("3. Bet more as the true count rises. Nearly all that a counter wins comes from this."),
        _(
            "4. A few plays change at a certain true count, their index. The Trainer drills them, "
            "and both counts. At the table, “Count” shows where the count stands."
        ),
    ]


def no_plan(trouble: type[ValueError] | None) -> str:
    if trouble is UnbalancedError:
        return _(
            "This deck has no true count: over all its cards, the count does not come back to 0. "
            "You are judged by the chart."
        )
    if trouble is TooManyCardsError:
        return _("A plan for counting takes {cards} cards at most.", cards=LARGEST_SHOE)
    return trainer.ChartWords.too_small if trouble else _("Working out the plan for this table…")


def hand(play: IndexPlay) -> str:
    if play.cell == INSURANCE:
        return _("Insurance")
    words = trainer.hand(play.cell)
    return _("{hand}, three cards or more", hand=words) if play.no_surrender else words


def rule(play: IndexPlay) -> str:
    """Where it leaves the chart."""
    if play.usual is play.below:
        return _("{move} from {index}", move=table.move(play.above), index=signed(play.at))
    return _("{move} below {index}", move=table.move(play.below), index=signed(play.at))


def both_sides(play: IndexPlay) -> str:
    return _(
        "“{above}” from a true count of {index} up, and “{below}” below that.",
        above=table.move(play.above),
        index=signed(play.at),
        below=table.move(play.below),
    )


def true_count(count: int) -> str:
    return table.labelled(trainer.Trainer.true, signed(count))


def band(count: int, counts: list[int]) -> str:
    if count == counts[0]:
        return _("Below {count}", count=signed(counts[1]))
    return _("From {count}", count=signed(count))


def about(chips: float, signs: bool = False) -> str:
    """An estimate, to two figures."""
    rounded = float(f"{chips:.2g}")
    return signed(rounded) if signs else number(abs(rounded))


def verdict(outlook_: Outlook, beatable: bool, least: int, most: int) -> str:
    chips = about(outlook_.win)
    if not beatable:
        return _(
            "Counting cannot beat this table with bets from {least} to {most}. Look for one that "
            "pays 3 to 2, and deals deep before it shuffles.",
            least=least,
            most=most,
        )
    if outlook_.win < 0:
        return _("These bets lose an estimated {chips} chips in 100 rounds.", chips=chips)
    if outlook_.ruin > RISKY:
        return _(
            "These bets win an estimated {chips} chips in 100 rounds, but may well ruin you: they "
            "call for a bankroll of about {bankroll}.",
            chips=chips,
            bankroll=about(outlook_.bankroll_needed),
        )
    return _("These bets win an estimated {chips} chips in 100 rounds.", chips=chips)


def outlook(of: Outlook, bankroll: int) -> list[str]:
    ruin = _("under 1%") if of.ruin < 0.01 else percent(of.ruin)
    return [
        _(
            "On average, 100 rounds come to {chips}. Two times in three, luck leaves you within "
            "{swing} of that.",
            chips=about(of.win, signs=True),
            swing=about(of.deviation),
        ),
        _("Play long enough, and you lose all of {bankroll}.", bankroll=number(bankroll))
        if of.ruin > 0.995
        else _(
            "The chance of ever losing all of {bankroll}: {chance}.",
            bankroll=number(bankroll),
            chance=ruin,
        ),
        _("These are estimates, for play with no mistakes."),
    ]


def standing(running: int, decks: float, true: float | None) -> list[str]:
    """`true` is None for a deck that has no true count."""
    return [
        table.labelled(trainer.Trainer.running, signed(running)),
        table.labelled(_("Decks left"), number(decks, 1)),
        *([] if true is None else [true_count(math.floor(true))]),
    ]


def planned(bet: int) -> str:
    return _("Your plan bets {chips}.", chips=bet)


def off_plan(bet: Bet) -> str:
    return _(
        "At {count}, your plan was to bet {chips}.",
        count=signed(math.floor(bet.true)),
        chips=bet.planned,
    )


def exact_edge(loss: float) -> str:
    share = percent(abs(loss), 1)
    if loss < 0:
        return _("The exact cards left, which no count sees, favour you by {share}.", share=share)
    return _("The exact cards left, which no count sees, favour the house by {share}.", share=share)


def bets_right(right: int, made: int) -> str:
    return _("{right} of {all} bets by your plan", right=right, all=made)
