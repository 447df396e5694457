"""These are the words for the strategy chart, the drills and a player's progress."""

from game.coach.chart import Cell, Chart, Entry
from game.coach.counting.systems import Count
from game.coach.trainer.drills import Known
from game.coach.trainer.practice import Practice
from game.rules.actions import Action
from game.rules.house import REAL_TABLES, Rules
from game.wording import days, rules, table
from game.wording.language import Phrase, _, number, percent, plural, signed


class TrainerWords(table.GameWords):
    name = Phrase("Trainer")
    tagline = Phrase("Learn the best play, and to count.")

    def how_to_play(self, rules: Rules) -> list[str]:
        return [
            _(
                "The chart gives the best move for each hand against each card that the dealer "
                "shows. It is worked out for the table rules and the deck that you have chosen."
            ),
            _(
                "Drills ask first about the hands where your mistakes cost most. Your moves at the "
                "Casino count too, with the coach off. A soft hand has an ace that counts 11; any "
                "other is hard."
            ),
            _("Drills never touch your chips or your results."),
        ]


TRAINER = TrainerWords()


class ChartWords:
    title = Phrase("Strategy chart")
    short = Phrase("Chart")
    moves = Phrase("Moves")
    known = Phrase("What I know")
    save = Phrase("Save as a picture")
    working = Phrase("Working out the chart for these rules…")
    too_small = Phrase(
        "This deck is too small for a chart: its cards could run out within a round."
    )
    how = Phrase(
        "Your hand is at the left, the dealer's card on top. Point at a cell for its figures."
    )
    second_letter = Phrase("A small letter is the move to make if the first is not allowed.")


class Trainer:
    practise = Phrase("Practise")
    take_test = Phrase("Take the test")
    ask_bet = Phrase("What does your plan bet?")
    ask_bet_or_none = Phrase("What does your plan bet? Type 0 to sit out.")
    progress = Phrase("Your progress")
    accuracy = Phrase("Right answers")
    my_bets = Phrase("Choose my bets")
    my_plays = Phrase("Choose my plays")
    not_tried = Phrase("Not tried")
    is_next = Phrase("next")
    learnt = Phrase("learnt")
    running = Phrase("Running count")
    true = Phrase("True count")
    play = Phrase("Play at the Casino")
    you = Phrase("You")
    ask_move = Phrase("What is the best move?")
    aided = Phrase("What is the best move? You opened the chart, so this one is not recorded.")
    again = Phrase("Another round")
    missed = Phrase("The ones to remember")
    no_hands = Phrase("This deck cannot deal such hands.")
    start = Phrase("Start")
    next_card = Phrase("Next card")
    next = Phrase("Next")
    ask_count = Phrase("What is the running count?")
    your_answer = Phrase("Your answer")
    answer = Phrase("Answer")
    erase = Phrase("Erase")
    whole_number = Phrase("Type a whole number, such as 12 or −3.")
    how_running = Phrase(
        "Keep a running count as the cards go by: start at 0, and add this number for each. A few "
        "cards are held back."
    )
    ask_true = Phrase("What is the true count?")
    how_true = Phrase(
        "Divide the running count by the decks still to be dealt, and round down. What is "
        "the true count?"
    )
    discards = Phrase("Cards already played")


def no_chart(chart: Chart | None) -> str:
    return ChartWords.working if chart is None else ChartWords.too_small


def drill(only: str | None) -> str:
    return {
        None: _("My weak hands"),
        "hard": _("Hard hands"),
        "soft": _("Soft hands"),
        "pair": _("Pairs"),
        "indices": _("Index plays"),
    }[only]


def table_name(decks: int | None, in_force: Rules) -> str:
    table = decks, in_force.for_odds
    named = (rules.real_table(name) for name, real in REAL_TABLES.items() if real == table)
    return next(named, rules.House.custom)


def mark(points: int) -> str:
    """Returns a card's value as the chart prints it: "A" for an ace, or else the number."""
    return "A" if points == 1 else f"{points}"


def row(kind: str, total: int) -> str:
    names = {"hard": f"{total}", "soft": f"A,{total - 11}", "pair": f"{mark(total)},{mark(total)}"}
    return names[kind]


def kind(name: str) -> str:
    return {"hard": _("Hard"), "soft": _("Soft"), "pair": _("Pair")}[name]


def hand(cell: Cell) -> str:
    name, total, up = cell
    return {
        "hard": _("Hard {total} against {up}", total=total, up=mark(up)),
        "soft": _("Soft {total} against {up}", total=total, up=mark(up)),
        "pair": _("The pair {cards} against {up}", cards=row(name, total), up=mark(up)),
    }[name]


def answer(cell: Cell, entry: Entry) -> str:
    return table.labelled(hand(cell), table.move(entry.best))


def worths(entry: Entry) -> str:
    each = (f"{table.move(move)} {signed(100 * worth, 1)}" for move, worth in entry.worths.items())
    return _("For every 100 bet: {moves}", moves=" · ".join(each))


def right(answer_: str) -> str:
    return _("Your last answer was right. {answer}.", answer=answer_)


def wrong(played: Action, entry: Entry) -> str:
    return _(
        "“{best}” is best. “{played}” costs {chips} more for every 100 bet.",
        best=table.move(entry.best),
        played=table.move(played),
        chips=number(max(0.1, 100 * entry.cost(played)), 1),
    )


def press_on(move: Action) -> str:
    return _("Choose “{move}” to go on.", move=table.move(move))


def question(asked: int, of: int) -> str:
    return _("{number} of {all}", number=asked, all=of)


def score(right_: int, asked: int) -> str:
    return _("{right} of {all} right", right=right_, all=asked)


def level(known: Known) -> int:
    """Returns how well a hand is known: 0 is not tried, 1 missed, 2 being learnt and 3 known."""
    if not known.run:
        return 1 if known.answers else 0
    return 3 if known.run >= 2 and "0" not in known.answers[-3:] else 2


def level_name(which: int) -> str:
    return [_("Not tried"), _("Missed"), _("Learning"), _("Known")][which]


def cost(bets: float) -> str:
    if bets < 0.05:
        return _("Your mistakes cost next to nothing.")
    return _("Your mistakes cost about {bets} bets in 100 hands.", bets=number(bets, 1))


def tried(cells: int, of: int) -> str:
    return _(
        "That counts only the hands that you have tried: {tried} of the chart's {all}.",
        tried=cells,
        all=of,
    )


def day(name: str, done: Practice) -> str:
    return f"{days.written(name)} · {score(done.right, done.asked)}"


def group(name: str) -> str:
    return {"one": _("One card"), "pairs": _("Two at once"), "hands": _("Whole hands")}[name]


def skill(name: str) -> str:
    return {
        "chart": ChartWords.short,
        "running": Trainer.running,
        "true": Trainer.true,
        "bets": _("Bets"),
        "indices": drill("indices"),
        "test": _("The test"),
    }[name]


def about_step(name: str) -> str:
    return {
        "chart": _("The best move for each hand. Drills start with your costliest mistakes."),
        "running": _("Add up the cards as they go by, until a deck takes under 30 seconds."),
        "true": _("Judge the decks left from the tray, and divide."),
        "bets": _("Choose bets that your bankroll can carry, and learn them by heart."),
        "indices": _("The few moves that change with the count."),
        "test": _("One whole shoe with no help shows whether you can put it all together."),
    }[name]


def standing(recent: Practice) -> str:
    return _("{share} right", share=percent(recent.accuracy)) if recent.asked else Trainer.not_tried


def speed(name: str) -> str:
    return _("Seconds for a deck") if name == "running" else _("Seconds for an answer")


def pace(seconds: float) -> str:
    return _("{seconds} s a card", seconds=number(seconds, 1)) if seconds else _("My own pace")


def running_count_answer(given: int, count: int) -> str:
    if given == count:
        return _("Right: the count is {count}.", count=signed(count))
    return _("The count is {count}, not {given}.", count=signed(count), given=signed(given))


def timed(seconds: float, best: float) -> str:
    took = _("{seconds} seconds.", seconds=number(seconds, 1))
    return (
        f"{took} {_('Your best with the right count is {seconds}.', seconds=number(best, 1))}"
        if best
        else took
    )


def shoe_and_count(decks: int, running: int) -> str:
    return plural(
        "A shoe of {n} deck. The running count is {count}.",
        "A shoe of {n} decks. The running count is {count}.",
        decks,
        count=signed(running),
    )


def played(decks: float) -> str:
    return _("About {decks} decks have been played.", decks=number(decks, 1))


def marked(answer_: str, is_right: bool) -> str:
    return _("Right: {sum}", sum=answer_) if is_right else _("Not quite: {sum}", sum=answer_)


def divided(count: Count, given: int) -> str:
    sum_ = _(
        "{count} ÷ {decks} decks left is {exact}, so the true count is {true}.",
        count=signed(count.running),
        decks=number(count.decks, 1),
        exact=signed(min(count.exact, count.true + 0.9), 1),
        true=signed(count.true),
    )
    if given != count.true and given in count.near:
        return _("Near enough: {sum}", sum=sum_)
    return marked(sum_, given == count.true)
