"""These are the words of the puzzles, the dailies and the runs."""

from datetime import date, datetime, time, timedelta

from game.rules.actions import Action
from game.rules.house import Rules
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.daily_puzzles import Dailies, Medal
from game.wording import days, table
from game.wording.language import Phrase, _, from_a_deck, number, plural
from game.wording.twenty_one import TwentyOneWords

JUST_PLAYED = "(just played)"  # This title is stored, so it is never translated.
PASTED = "shared"  # A pasted puzzle's name starts with this word.
# Pasted results are recognised by these three, so their translations must stay as they are.
DAILY, DEAL, RUN = Phrase("Puzzle of {day}"), Phrase("Deal {number}"), Phrase("Run {number}")
GOOD_RUN = 6  # A run of this many rows earns a card back. Any perfect run is that long.


class PuzzleWords(TwentyOneWords):
    name = Phrase("Puzzles")
    tagline = Phrase("Every card face up. Find the wins.")

    def how_to_play(self, rules: Rules) -> list[str]:
        return [
            _(
                "Click between two cards to cut the row into hands. A hand has two cards or more, "
                "and ends once it reaches 21. Its aces all count 1 or all count 11, as suits it: "
                "A 10 makes 21 with the ace as 11, and A 10 K with the ace as 1."
            ),
            _(
                "A hand of exactly 21 scores 1, and going over costs 1. The cards between your "
                "wins have to make hands too, so one card alone can spoil a win, unless it "
                "is the last."
            ),
            _(
                "Drag across cards to add them up, and a 21 is cut out for you. In a swap puzzle, "
                "click two cards to make them change places, once."
            ),
            _(
                "Reach the best possible score: three stars with no help, two with a hint, one "
                "after seeing the solution. Outside a run, undo, redo and restart are free."
            ),
            f"{Runs.rules} {Runs.rare}",
        ]

    def gap(self, worth: float, better: Action | None) -> str:
        return plural("It cost {n} point.", "It cost {n} points.", round(worth))


PUZZLE = PuzzleWords()


class Puzzles:
    all = Phrase("All puzzles")
    undo = Phrase("Undo")
    restart = Phrase("Restart")
    hint = Phrase("Hint")
    score = Phrase("Score")
    par = Phrase("Best possible")
    next = Phrase("Next puzzle")
    again = Phrase("Try again")
    watch = Phrase("Show me how")
    watching = Phrase("This is one way to the best score.")
    rules = Phrase(
        "Cut the row into hands of two cards or more. 21 wins a point, and going over loses "
        "one. J, Q and K are 10; an ace is 1 or 11."
    )
    redo = Phrase("Redo")
    watch_costs = Phrase("Show me how (−1 star)")
    new_back = Phrase("You have unlocked a new card design. It is in the settings, under Looks.")
    is_finished = Phrase("finished")
    hint_costs = Phrase("Hint (−1 star)")
    shared = Phrase("A shared puzzle")
    my_turn = Phrase("Let me try")
    second_card = Phrase("Now choose the card to swap it with.")
    cut_or_swap = Phrase("That makes 21. Click a gold card to cut it out, or the arrows to swap.")
    cut_out = Phrase("That makes 21. Press Enter to cut it out.")
    over_21 = Phrase("That is over 21. Click a card to start again.")
    solved = Phrase("Puzzles solved")
    stars = Phrase("Stars")
    streak = Phrase("Days in a row")
    longest = Phrase("Longest streak")
    daily = Phrase("Today's puzzle")
    from_deck = Phrase("From a deck")
    open_elsewhere = Phrase("This puzzle is open in another window")
    leave_it_there = Phrase("Leave it there first, so that no hand is counted twice.")
    unfinished = Phrase("Unfinished")
    carry_on = Phrase("Continue")
    too_large = Phrase("Too many cards for a puzzle")
    too_small = Phrase("Too few cards for a puzzle")
    needs_two = Phrase("A hand has two cards or more, so one card alone is no puzzle.")
    deal_from_it = Phrase("Deal from it")
    could_score_more = Phrase("Face up, the same cards could have scored more. Can you see how?")
    as_puzzle = Phrase("Play as a puzzle")


class Runs:
    title = Phrase("A run")
    best = Phrase("Best run")
    spares = Phrase("Spare moves")
    score = Phrase("This row")
    rules = Phrase(
        "A run scores the rows that you solve. It costs a spare move to take something back, to "
        "get a hint, and to begin each row after the third."
    )
    rare = Phrase(
        "A rare 21 earns one: three sevens, five cards or more, or three or more of one suit."
    )
    decoys = Phrase("From here on, one swap has to mend two hands, and some 21s are decoys.")
    dead_end = Phrase("The row cannot be solved from here. Take something back.")
    last_chance = Phrase("No spare move is left, so a wrong cut or swap ends the run.")
    last_row = Phrase("This is your last row, and a wrong cut or swap ends the run.")
    lost = Phrase("That was a dead end, with no spare move left.")
    solution = Phrase("This is how the row is solved.")
    end_it = Phrase("End the run here?")
    rows_cost = Phrase("From here on, each row costs a spare move.")
    out_of_spares = Phrase("No spare move is left for another row.")
    cannot_be_beaten = Phrase("Nobody can get further with these cards.")
    next_row = Phrase("Next row")
    give_up = Phrase("End the run")
    none_left = Phrase("You have no spare move left")
    would_end = Phrase("You can think on, or end the run and see this row's solution.")
    another = Phrase("Another run")
    in_progress = Phrase("You are in the middle of a run")
    replaces_it = Phrase("Starting this one ends it. The rows that you have solved still count.")


class PuzzleKeys:
    move = Phrase("Go to a card")
    ends = Phrase("First or last card")
    cut = Phrase("Cut after it, or cut out a 21")
    add_up = Phrase("Add up cards")
    swap = Phrase("Swap it")


class Sharing:
    share = Phrase("Share")
    copy_result = Phrase("Copy result")
    paste = Phrase("Paste a puzzle")
    puzzle_copied = Phrase("Copied as one line. Send it to a friend, to paste into their game.")
    result_copied = Phrase("Your result is copied. It gives nothing away.")
    no_clipboard = Phrase("The system's clipboard could not be used.")
    cannot_open = Phrase("No puzzle to open")
    not_a_puzzle = Phrase(
        "First copy a line that starts with “Blackjack puzzle” or “Blackjack swap”, or the number "
        "of a deal. Then paste it here."
    )
    no_cards_in_it = Phrase(
        "That result does not say which cards it was for. Ask your friend to use “Share”."
    )
    day_to_come = Phrase("That is the puzzle of a day that has not come yet.")
    damaged = Phrase("That line is cut short or has been changed. Copy all of it, and try again.")


def title(puzzle: PuzzleDeck) -> str:
    if puzzle.day:
        return DAILY.filled(day=days.written(str(puzzle.day)))
    if puzzle.run is not None:
        return RUN.filled(number=str(puzzle.run))
    if puzzle.number is not None:
        return DEAL.filled(number=str(puzzle.number))
    if puzzle.name == PASTED:
        return Puzzles.shared
    if puzzle.title == JUST_PLAYED:
        return _("The cards you just played")
    return from_a_deck(puzzle.title).rstrip(".") or puzzle.name


def chapter(name: str) -> str:
    return {
        "lessons": _("First cuts"),
        "easy": _("Warming up"),
        "tricky": _("Second thoughts"),
        "hard": _("The deep end"),
        "last": _("The last word"),
    }[name]


def with_swap_rule(line: str, puzzle: PuzzleDeck) -> str:
    return f"{line} · {_('One swap allowed')}" if puzzle.swap else line


def place_in(chapter_: str, rung: int, rungs: int) -> str:
    return _("{chapter}, {number} of {all}", chapter=chapter(chapter_), number=rung, all=rungs)


def ending(in_a_row: int) -> str:
    return " ".join([_("Solved!"), *([streak(in_a_row)] if in_a_row else [])])


def how_solved(earned: int) -> str:
    return {3: _("With no help"), 2: _("With help. Three stars can be earned on a later day.")}.get(
        earned
    ) or _("With the solution. More stars can be earned on a later day.")


def next_daily(now: datetime) -> str:
    left = datetime.combine(now.date() + timedelta(1), time()) - now
    if left < timedelta(hours=1):
        return _("The next puzzle comes at midnight, in under an hour.")
    return plural(
        "The next puzzle comes at midnight, in about {n} hour.",
        "The next puzzle comes at midnight, in about {n} hours.",
        round(left / timedelta(hours=1)),
    )


def medal(which: Medal) -> str:
    return {Medal.BRONZE: _("Bronze"), Medal.SILVER: _("Silver"), Medal.GOLD: _("Gold")}[which]


def month_standing(dailies: Dailies, month: date) -> str:
    """Says how many of the month's days are solved, its medal, and what the next one takes."""
    solved_, earned = dailies.solved_in(month), dailies.medal(month)
    said = [
        plural("{n} day solved", "{n} days solved", solved_),
        *([medal(earned)] if earned else []),
    ]
    if better := [each for each in Medal if each > (earned or 0)]:
        more = better[0].days_needed(month) - solved_
        said.append(_("{medal} takes {days} more", medal=medal(better[0]), days=more))
    return " · ".join(said)


def finished(chapter_: str) -> str:
    return _("Chapter finished: {chapter}.", chapter=chapter(chapter_))


def how_to_earn(back: str) -> str:
    return {
        "jade": _("Finish the puzzle chapter “{chapter}”.", chapter=chapter("easy")),
        "amethyst": _("Finish every chapter of puzzles."),
        "copper": _(
            "Earn a medal: solve {days} daily puzzles of one month.", days=Medal.BRONZE.value
        ),
        "sun": _("Earn gold: solve every daily puzzle of one month."),
        "frost": _("Solve {rows} rows in a run of puzzles.", rows=GOOD_RUN),
    }[back]


def rows(solved_: int) -> str:
    return plural("{n} row", "{n} rows", solved_)


def at_row(row_: int) -> str:
    return _("Row {number}", number=row_)


def about_run(best: int, left_at: int | None) -> str:
    """Returns the line under the run's button."""
    if not left_at:
        return table.labelled(Runs.best, rows(best)) if best else _("Rows that get harder")
    return " · ".join(
        [at_row(left_at), *([table.labelled(_("Your best"), number(best))] if best else [])]
    )


def row_solved(row_: int, best_before: int) -> str:
    said = _("Row solved!")
    return f"{said} {_('Your best yet!')}" if row_ - 1 == best_before > 0 else said


def run_over(solved_: int, best_before: int, perfect: bool) -> str:
    said = plural("The run is over: {n} row.", "The run is over: {n} rows.", solved_)
    if perfect:
        said = plural("A perfect run: {n} row.", "A perfect run: {n} rows.", solved_)
    return f"{said} {_('Your best yet!')}" if solved_ > best_before else said


def stars(earned: int) -> str:
    return plural("{n} star", "{n} stars", earned)


def solved(count: int, rungs: int) -> str:
    return _("{solved} of {all} solved", solved=count, all=rungs)


def streak(in_a_row: int) -> str:
    return (
        plural("{n} day in a row", "{n} days in a row", in_a_row)
        if in_a_row
        else _("A new one every day")
    )


def standing(solved_: int, in_a_row: int) -> str:
    return " · ".join(
        [
            plural("{n} puzzle solved", "{n} puzzles solved", solved_),
            *([streak(in_a_row)] if in_a_row else []),
        ]
    )


def too_large(name: str, count: int) -> str:
    return _(
        "{deck} has {cards} cards, and a puzzle takes {most} at most. "
        "You can play 52 dealt from it.",
        deck=name,
        cards=count,
        most=MOST_CARDS,
    )
