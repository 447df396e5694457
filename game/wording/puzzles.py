"""Puzzles."""

from game.rules.card import TARGET
from game.rules.house import Action, Rules, total_of
from game.rules.puzzle import MOST_CARDS, Puzzle, PuzzleDeck
from game.storage.progress import Stars
from game.wording.language import Phrase, _, from_a_deck, number, plural
from game.wording.twenty_one import TwentyOneWords

JUST_PLAYED = "(just played)"  # a title that is stored, so the same in every language


class PuzzleWords(TwentyOneWords):
    name = Phrase("Puzzles")
    tagline = Phrase("Every card face up. Find the wins.")

    def how_to_play(self, rules: Rules) -> list[str]:
        return [
            _(
                "The whole deck is face up, and is played once, in order. Each hand starts with "
                "the next two cards. Draw up to exactly 21 for a win, or stand to start a new hand."
            ),
            _(
                "A win scores 1, going over 21 costs 1, and standing costs nothing. Where a hand "
                "ends decides where the next begins, so a win now can cost you two later."
            ),
            _(
                "Reach the best possible score, called par, for a star. Do it with no hint, or "
                "with no undo, for two more. Click a card ahead to draw up to it."
            ),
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
    in_reach = Phrase("The best score is still within reach.")
    out_of_reach = Phrase("The best score is out of reach from here. Undo to get it back.")
    daily = Phrase("Today's puzzle")
    fresh_deal = Phrase("A new deal")
    fresh_about = Phrase("52 cards, shuffled")
    from_deck = Phrase("From a deck")
    from_deck_about = Phrase("Any deck file")
    open_elsewhere = Phrase("This puzzle is open in another window")
    leave_it_there = Phrase("Leave it there first, so that no hand is counted twice.")
    unfinished = Phrase("Unfinished")
    carry_on = Phrase("Continue")
    too_large = Phrase("Too many cards for a puzzle")
    deal_from_it = Phrase("Deal from it")
    as_puzzle = Phrase("Play as a puzzle")


def title(layout: PuzzleDeck) -> str:
    if layout.day:
        return _("Puzzle of {day}", day=layout.day.isoformat())
    if layout.number is not None:
        return _("Deal {number}", number=str(layout.number))
    if layout.title == JUST_PLAYED:
        return _("The cards you just played")
    return from_a_deck(layout.title).rstrip(".") or layout.name


def place_on_ladder(rung: int, rungs: int) -> str:
    return _("Puzzle {number} of {all}", number=rung, all=rungs)


def prompt(puzzle: Puzzle) -> str:
    view = puzzle.view
    if view.aces is None:
        if any(card.soft for card in view.hands[0].cards):
            return _("Will aces count 11 or 1 in this hand?")
        return _("An ace lies ahead. If you draw it, will it count 11 or 1?")
    total = total_of(view.hands[0].cards, view.aces).points()
    return _(
        "You have {total} and need {short} more. Draw, or stand and start a new hand?",
        total=total,
        short=TARGET - total,
    )


def hint(action: Action) -> str:
    return _("Hint: {move}.", move=PUZZLE.move(action))


def ending(score: int, par: int) -> str:
    if score == par:
        return _("Solved! You scored {score} of {par}", score=score, par=par)
    return _("You scored {score}, and {par} is possible", score=score, par=par)


def star(which: Stars) -> str:
    return {Stars.PAR: _("Best score"), Stars.NO_HINT: _("No hint"), Stars.NO_UNDO: _("No undo")}[
        which
    ]


def stars(earned: int) -> str:
    return plural("{n} star", "{n} stars", earned)


def solved(count: int, rungs: int) -> str:
    return _("{solved} of {all} solved", solved=count, all=rungs)


def streak(days: int) -> str:
    return (
        plural("{n} day in a row", "{n} days in a row", days) if days else _("A new one every day")
    )


def standing(solved_: int, days: int) -> str:
    return " · ".join(
        [
            plural("{n} puzzle solved", "{n} puzzles solved", solved_),
            *([streak(days)] if days else []),
        ]
    )


def too_large(name: str, cards: int) -> str:
    return _(
        "{deck} has {cards} cards, and a puzzle takes {most} at most. "
        "You can play 52 dealt from it.",
        deck=name,
        cards=cards,
        most=MOST_CARDS,
    )


def card_ahead(name: str, total: str) -> str:
    return _("{card}: draw up to it for {total}", card=name, total=total)


def held(cards: int, wins: int) -> str:
    return plural(
        "Face up, the last {cards} cards hold {n} win.",
        "Face up, the last {cards} cards hold {n} wins.",
        wins,
        cards=number(cards),
    )
