"""The chart, the drills and a player's progress."""

from game.coach.chart import Cell, Chart, Entry
from game.coach.drills import Known
from game.coach.practice import Practice
from game.rules.house import REAL_TABLES, Action, Rules
from game.wording import rules, table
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
                "Casino count too. A soft hand has an ace that counts 11; any other is hard."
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
    strategy = Phrase("Strategy drills")
    progress = Phrase("Your progress")
    accuracy = Phrase("Right answers")
    no_progress = Phrase("Drill or play a few hands, and this shows what your mistakes cost.")
    not_tried = Phrase("Not practised yet.")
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
    """As the cards show it."""
    return "A" if points == 1 else f"{points}"


def row(kind: str, total: int) -> str:
    return {"hard": f"{total}", "soft": f"A,{total - 11}", "pair": f"{mark(total)},{mark(total)}"}[
        kind
    ]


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
    return table.figure(hand(cell), table.move(entry.best))


def worths(entry: Entry) -> str:
    each = (f"{table.move(move)} {signed(100 * worth, 1)}" for move, worth in entry.worths.items())
    return _("For every 100 bet: {moves}", moves=" · ".join(each))


def why(cell: Cell, entry: Entry, played: Action | None = None) -> str:
    """What is wrong with the move that was `played`, or else the reason for the best move."""
    if not played or not entry.cost(played):
        return _why_best(cell, entry)
    if played is Action.SURRENDER:
        return _("Playing on does better than giving up half the bet.")
    if entry.best is Action.SURRENDER:
        move = table.move(played)
        return _("On average “{move}” loses more than half the bet here.", move=move)
    if played is Action.SPLIT:
        return _why_not_split(entry)
    if played is Action.DOUBLE:
        return _why_not_double(entry)
    return _why_not_hit_or_stand(cell, entry, played)


def _total(cell: Cell) -> tuple[int, bool]:
    """And whether a card could bust it."""
    name, total, _up = cell
    if name == "pair":
        name, total = ("soft", 12) if total == 1 else ("hard", 2 * total)
    return total, name == "hard" and total >= 12


def _dealer_busts(entry: Entry) -> float:
    """Only for a total under 17, which wins if the dealer busts and otherwise loses."""
    return (1 + entry.worths[Action.STAND]) / 2


def _why_not_split(entry: Entry) -> str:
    if entry.worths[Action.SPLIT] >= 0:
        return _("Splitting makes two hands that together win less than this one would.")
    if entry.worths[entry.best] > 0:
        return _("Splitting turns a hand that wins on average into two that lose.")
    return _("Splitting makes two hands that together lose more than this one would.")


def _why_not_double(entry: Entry) -> str:
    if entry.worths[Action.DOUBLE] <= 0:
        return _("With just one more card you are not the favourite, so doubling does not pay.")
    if entry.best is Action.SPLIT:
        return _("Doubling wins on average here, but two hands win more.")
    if entry.best is Action.STAND:
        return _("Doubling forces a card on a hand that wins more as it is.")
    return _("Doubling allows only one card, and the freedom to take more is worth more here.")


def _why_not_hit_or_stand(cell: Cell, entry: Entry, played: Action) -> str:
    (total, can_bust), move = _total(cell), table.move(played)
    if entry.best is Action.SPLIT:
        return _("“{move}” keeps the pair together, and it does better as two hands.", move=move)
    if entry.best is Action.DOUBLE:
        return _("“{move}” misses the chance to bet more while you are the favourite.", move=move)
    if played is Action.STAND and total < 17:
        return _(
            "Standing wins only if the dealer busts, and the chance of that is {chance}.",
            chance=percent(_dealer_busts(entry)),
        )
    if played is Action.STAND:
        return _("This total is too weak to stand on here.")
    if can_bust and total < 17:
        return _(
            "Hitting could bust you, while the dealer's chance of busting is {chance}.",
            chance=percent(_dealer_busts(entry)),
        )
    return _("On average, hitting makes this hand worse.")


def _why_best(cell: Cell, entry: Entry) -> str:
    total, can_bust = _total(cell)
    often_busts = total < 17 and _dealer_busts(entry) > 1 / 3
    match entry.best:
        case Action.SURRENDER:
            return _("Playing on loses more than half the bet.")
        case Action.SPLIT if entry.worths[Action.SPLIT] < 0:
            return _("Two hands lose less than this one would.")
        case Action.SPLIT:
            return _("Two hands win more than this one would.")
        case Action.DOUBLE:
            return _("With just one more card you are the favourite, so it pays to bet more.")
        case Action.STAND if can_bust and often_busts:
            return _("A card could bust you, and the dealer often busts from here.")
        case Action.STAND:
            return _("Another card would hurt this hand more often than help it.")
    if total >= 17 and can_bust:
        return _("This total is too weak to stand on here.")
    if total >= 17:
        return _("No card can bust you, and this total is too weak to stand on here.")
    if not can_bust:
        if Action.DOUBLE not in entry.worths:
            return _("No card can bust you.")
        return _("No card can bust you, and a double would not pay here.")
    if often_busts:
        return _("The dealer does not bust often enough from here for you to stand.")
    return _("The dealer usually makes 17 or more from here, so standing loses more than hitting.")


def right(answer_: str) -> str:
    return _("Your last answer was right. {answer}.", answer=answer_)


def wrong(played: Action, entry: Entry) -> str:
    return _(
        "“{best}” is best. “{played}” costs {chips} more for every 100 bet.",
        best=table.move(entry.best),
        played=table.move(played),
        chips=number(max(0.1, 100 * entry.cost(played)), 1),
    )


def press_on(entry: Entry) -> str:
    return _("Choose “{move}” to go on.", move=table.move(entry.best))


def question(asked: int, of: int) -> str:
    return _("{number} of {all}", number=asked, all=of)


def score(right_: int, asked: int) -> str:
    return _("{right} of {all} right", right=right_, all=asked)


def level(known: Known) -> int:
    """0 not tried, 1 missed, 2 being learnt, 3 known."""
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
    return f"{name} · {score(done.right, done.asked)} · {percent(done.accuracy)}"


def group(name: str) -> str:
    return {"one": _("One card"), "pairs": _("Two at once"), "hands": _("Whole hands")}[name]


def skill(name: str) -> str:
    return {
        "chart": ChartWords.short,
        "running": Trainer.running,
        "true": Trainer.true,
        "indices": drill("indices"),
        "table": _("At the table"),
    }[name]


def practise_next(name: str) -> str:
    return _("Practise next: {skill}", skill=skill(name))


def speed(name: str) -> str:
    return _("Seconds for a deck") if name == "running" else _("Seconds for an answer")


def pace(seconds: float) -> str:
    return _("{seconds} s a card", seconds=number(seconds, 1)) if seconds else _("My own pace")


def counted(given: int, count: int) -> str:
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


def table_rules(decks: int | None, in_force: Rules) -> str:
    """Those that printed charts go by."""
    shoe = [table.figure(rules.House.decks, number(decks))] if decks else []
    named = (rules.stated(name, in_force) for name in ("double_after_split", "surrender"))
    return " · ".join([*shoe, rules.soft_17(in_force), *named])


def shoe_and_count(decks: int, running: int) -> str:
    return plural(
        "A shoe of {n} deck. The running count is {count}.",
        "A shoe of {n} decks. The running count is {count}.",
        decks,
        count=signed(running),
    )


def played(decks: float) -> str:
    return _("About {decks} decks have been played.", decks=number(decks, 1))


def divided(running: int, left: float, close: bool) -> str:
    sum_ = _(
        "{count} ÷ {decks} decks left = {true}",
        count=signed(running),
        decks=number(left, 1),
        true=signed(running / left, 1),
    )
    return _("Right: {sum}", sum=sum_) if close else _("Not quite: {sum}", sum=sum_)
