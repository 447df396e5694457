"""These are the words for counting cards: the systems, the index plays and the results."""

from game.coach.counter import Bet, CountersMove
from game.coach.counting.bets import Limits, Ramp
from game.coach.counting.indices import INSURANCE, USUAL_PLAYS, Held, IndexPlay
from game.coach.counting.systems import LARGEST_SHOE, Count, TooManyCardsError, UnbalancedError
from game.coach.review import Score
from game.rules.actions import Action
from game.wording import counting_bets, table, trainer
from game.wording.casino import CASINO
from game.wording.language import Phrase, _, number, percent, plural, signed


class Counting:
    title = Phrase("Counting cards")
    short = Phrase("Count")
    learn = Phrase("Learn to count")
    how = Phrase("How to count")
    bets = Phrase("Bets")
    indices = Phrase("Index plays")
    shuffled = Phrase("Shuffled: the count starts again at 0.")
    follow = Phrase("Bet my plan")
    ask_me = Phrase("At the table, ask me for")
    no_indices = Phrase("The count never moves far enough at this table to change a play.")


class Indices:
    how_many = Phrase("Plays to learn")
    adds = Phrase("Adds")
    afresh = Phrase("Undo my changes")
    none_chosen = Phrase("You have chosen no index plays. Press B to choose some.")
    how_to_read = Phrase(
        "Click a hand to switch it off or on, and step its index to match your book. Each bar is "
        "the play's share of what all indices together would add."
    )
    on_paper = Phrase(
        "The most valuable first. Round the true count down. At any other count, play the chart."
    )


class Scores:
    title = Phrase("What you got right")
    chart = Phrase("Chart")
    indices = Phrase("Index plays")
    bets = Phrase("Bet changes")


class Shares:
    title = Phrase("Where your result came from, estimated")
    table = Phrase("House edge")
    bets = Phrase("Raised bets")
    plays = Phrase("Your moves")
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
        _("A real casino may lower its limits for a counter, or ask them to leave."),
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
        _("3. Bet more as the true count rises. With flat bets, even a counter hardly ever wins."),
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
    if play.held is Held.LONGER:
        return _("{hand}, three cards or more", hand=words)
    return _("{hand}, two cards", hand=words) if play.leaves_out_longer_hands else words


def rule(play: IndexPlay, listed: int | None = None) -> str:
    """Says at what counts the play leaves the chart, and adds `listed` if that index differs."""
    if play.usual is play.below:
        said = _("{move} from {index}", move=table.move(play.above), index=signed(play.at))
    else:
        said = _("{move} below {index}", move=table.move(play.below), index=signed(play.at))
    if listed is None or listed == play.at:
        return said
    return _("{rule} (was {index})", rule=said, index=signed(listed))


def plays_add(plays: int, share: float, chips_an_hour: float | None) -> str:
    said = plural(
        "Your {n} play adds {share} of what all indices would.",
        "Your {n} plays add {share} of what all indices would.",
        plays,
        share=percent(share),
    )
    if chips_an_hour is None:
        return said
    worth = _("With your bets, that is {chips} chips an hour.", chips=signed(chips_an_hour, 1))
    return f"{said} {worth}"


def your_play(counters_move: CountersMove) -> str:
    move = table.move(counters_move.move)
    return _("At {count}, your play is “{move}”.", count=signed(counters_move.true), move=move)


def wrong_move(true: int, better: str, played: str) -> str:
    return _(
        "At a true count of {count}: “{best}”, not “{played}”.",
        count=signed(true),
        best=better,
        played=played,
    )


def both_sides(play: IndexPlay) -> str:
    return _(
        "“{above}” from a true count of {index} up, and “{below}” below that.",
        above=table.move(play.above),
        index=signed(play.at),
        below=table.move(play.below),
    )


def true_count(count: int) -> str:
    return table.labelled(trainer.Trainer.true, signed(count))


def compared(limits: Limits) -> str:
    return _(
        "Each win is for this table, bets from {least} to {most}, a bankroll of {bankroll}, a "
        "{chance} chance of ruin and {plays} index plays. None assumes a side count of aces, which "
        "Hi-Opt II and Omega II need to do their best.",
        least=limits.least,
        most=limits.most,
        bankroll=number(limits.bankroll),
        chance=counting_bets.chance(limits.ruin),
        plays=USUAL_PLAYS,
    )


def wins_an_hour(chips: float) -> str:
    return (
        _("{chips} an hour", chips=counting_bets.about(chips, signs=True))
        if chips > 0
        else _("does not win")
    )


def standing(count: Count, has_true_count: bool) -> list[str]:
    said = [
        table.labelled(trainer.Trainer.running, signed(count.running)),
        table.labelled(_("Decks left"), number(count.decks, 1)),
    ]
    return [*said, true_count(count.true)] if has_true_count else said


def planned(bet: int) -> str:
    return _("Your plan bets {chips}.", chips=bet) if bet else _("Your plan sits this round out.")


def why_no_bets(ramp: Ramp | None, company: int) -> str:
    """Says why the table suggests no bets, given the plan's `ramp` of bets by true count."""
    if not ramp:
        return counting_bets.Bets.not_judged
    if not company and 0 in ramp.values():
        return _("Your plan sits rounds out, which takes company. Until then, bets are not judged.")
    return _("Your chips cannot carry your plan's bets. Under “Bets”, top up or keep them.")


def off_plan(bet: Bet) -> str:
    if not bet.planned:
        return _("At {count}, your plan was to sit out.", count=signed(bet.true))
    return _("At {count}, your plan was to bet {chips}.", count=signed(bet.true), chips=bet.planned)


def exact_edge(loss: float) -> str:
    share = percent(abs(loss), 1)
    if loss < 0:
        return _("The exact cards left, which no count sees, favour you by {share}.", share=share)
    return _("The exact cards left, which no count sees, favour the house by {share}.", share=share)


def bad_bet(bet: Bet) -> tuple[str, str]:
    """Returns what was wrong with the bet, and what that cost."""
    wrong = _(
        "At a true count of {count}: bet {planned}, not {made}.",
        count=signed(bet.true),
        planned=bet.planned,
        made=bet.made,
    )
    if not bet.planned:
        wrong = wrong_move(bet.true, table.move(Action.SIT_OUT), table.bet(bet.made))
    elif not bet.made:
        wrong = wrong_move(bet.true, table.bet(bet.planned), table.move(Action.SIT_OUT))
    if bet.made > bet.planned > 0:
        return wrong, _("Betting above your plan raises your chance of ruin.")
    if not bet.cost:
        return wrong, _("It changes your risk, and costs nothing on average.")
    return wrong, CASINO.gap(bet.cost, None)


def score(of: Score) -> str:
    return trainer.question(*of) if of.asked else _("none came up")
