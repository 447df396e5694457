"""This screen shows one puzzle: a deck that lies face up, to be cut into hands."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from game.decks import puzzle_sharing
from game.decks import puzzles as sources
from game.decks.reader import Deck
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.session.puzzles.attempt import Attempt
from game.session.saver import InUseError
from game.ui import system
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message
from game.ui.scenes.puzzles.medals import add_month
from game.ui.scenes.puzzles.row import RowScene
from game.ui.scenes.puzzles.run import start_run
from game.ui.table.choices import MoveRow
from game.ui.widgets import Button, Page, button_row
from game.wording import days, puzzles
from game.wording.days import Days
from game.wording.language import from_a_deck
from game.wording.puzzles import Puzzles, Sharing

NEWCOMER = 5  # The rules are on show until this many puzzles have been solved.
SECOND_LINE = 220  # The line under the title always has about this much room.
MOVES = MoveRow(puzzles.PUZZLE, {})


def start_puzzle(over: Scene, puzzle: PuzzleDeck) -> Route:
    if puzzle.run is not None:
        return start_run(over, puzzle.run)
    if len(puzzle.cards) < 2:
        return Message(over, Puzzles.too_small, Puzzles.needs_two)
    try:
        over.session.start_puzzle(puzzle)
    except InUseError:
        return Message(over, Puzzles.open_elsewhere, Puzzles.leave_it_there)
    return PuzzleScene(over)


def take_deck(over: Scene, deck: Deck, seed: int | None = None) -> Route:
    def deal(size: int) -> Route:
        dealt = sources.numbered(seed, deck.cards, size).cards
        return start_puzzle(over, sources.from_deck(deck)._replace(cards=dealt, notes={}))

    if len(deck.cards) > MOST_CARDS:
        why = puzzles.too_large(deck.path.name, len(deck.cards))
        some = partial(deal, sources.DEAL_CARDS)
        return Message(over, Puzzles.too_large, why, Puzzles.deal_from_it, some)
    return deal(len(deck.cards)) if deck.shuffle else start_puzzle(over, sources.from_deck(deck))


def open_pasted(over: Scene) -> Route:
    """Opens the puzzle on the clipboard. Returns None if the text is not about a puzzle."""
    try:
        puzzle = puzzle_sharing.from_text(system.clipboard())
    except puzzle_sharing.NoPuzzleError as why:
        return Message(over, Sharing.cannot_open, str(why))
    return start_puzzle(over, puzzle) if puzzle else None


def paste(over: Scene) -> Route:
    return open_pasted(over) or Message(over, Sharing.cannot_open, Sharing.not_a_puzzle)


class PuzzleScene(RowScene):
    solving: Attempt

    def __init__(self, over: Scene) -> None:
        attempt = over.session.solving
        assert isinstance(attempt, Attempt)
        super().__init__(over, attempt)
        self.words_height = 128 if attempt.puzzle.day else 80
        self._newcomer = sum(bool(one.stars) for one in self.session.puzzles.played) < NEWCOMER
        self._watching = False

    def change(self, do: Callable[[], None]) -> Route:
        self._watching = False
        return super().change(do)

    def _show_how(self) -> None:
        self.show(self.solving.show_solution())
        self._watching = True

    def _next(self) -> Route:
        following = self.session.puzzles.after(self.solving.puzzle)
        return start_puzzle(self, following) if following else self.to_list()

    def compose(self, page: Page) -> None:
        attempt, puzzle = self.solving, self.solving.puzzle
        words = self.add_row(page, playing=not (self._watching or attempt.solved))
        if attempt.solved:
            self._add_ending(page, words)
        elif self._watching:
            page.announce(self.remark or Puzzles.watching, words)
            back = Button("back", Puzzles.my_turn, partial(self.change, lambda: None), "Enter")
            button_row(page, self.canvas.frame.footer, back._replace(main=True))
        else:
            self.add_words(page, words, self._lesson)
            self._add_tools(page)
        page.key(Puzzles.from_deck, {"F3": lambda: Go.DECKS})
        page.key(Sharing.paste, {"Ctrl-V": partial(paste, self)})
        copy = partial(
            self.copy, puzzle_sharing.as_line(puzzle, puzzles.title(puzzle)), Sharing.puzzle_copied
        )
        second = days.weekdays()[puzzle.day.weekday()] if puzzle.day else attempt.name
        for chapter, rungs in sources.chapters().items():
            if puzzle in rungs:
                second = puzzles.place_in(chapter, rungs.index(puzzle) + 1, len(rungs))
        with_rule = puzzles.with_swap_rule(second, puzzle)
        second = with_rule if page.width(with_rule, theme.ACCENT) < SECOND_LINE else second
        share = Button("share", Sharing.share, copy, "Ctrl-C")
        self.add_header(page, second, share, Puzzles.score, {})

    @property
    def _lesson(self) -> str:
        """Returns the deck's note for the cards that the cuts have reached, or else the rules."""
        cuts, notes = self.solving.cutting.cuts, self.solving.puzzle.notes
        if reached := [note for at, note in notes.items() if at < max(cuts, default=0) + 2]:
            return from_a_deck(reached[-1])
        return Puzzles.rules if self._newcomer and not cuts else ""

    def _add_tools(self, page: Page) -> None:
        """Adds the buttons. Those for help show their cost if the player could still gain stars."""
        attempt = self.solving
        at_stake, lost = attempt.stars > attempt.progress.stars, attempt.progress.stars_lost
        hint = Puzzles.hint_costs if at_stake and not lost else Puzzles.hint
        watch = Puzzles.watch_costs if at_stake and lost == 1 else Puzzles.watch
        self.add_tools(
            page,
            Button("hint", hint, self.ask_for_hint, "I"),
            Button("watch", watch, self._show_how, "W") if lost else None,
        )

    def _add_ending(self, page: Page, box: Box) -> None:
        attempt, book = self.solving, self.session.puzzles
        day = attempt.puzzle.day
        streak = book.streak if attempt.progress.in_time else 0
        headline, style = puzzles.ending(streak), theme.LARGE.inked(Ink.BRASS_LIGHT)
        words, stars = box.row(0, 42).spread(
            [min(box.w - 140, page.width(headline, style)), 116], 14
        )
        page.announce(headline, words, style)
        page.say(puzzles.stars(attempt.stars), stars)
        if self.celebration:
            self.celebration.add_stars(page, stars, attempt.stars)
        next_one = puzzles.next_daily(datetime.now()) if day == date.today() else ""
        news = [self.remark, *self.newly_earned, next_one]
        line = box.row(44, 26 if day else 42)
        page.announce(" ".join(filter(None, news)) or puzzles.how_solved(attempt.stars), line)
        if day:
            add_month(page, box.cut(top=74), book.dailies, day)
        result = puzzle_sharing.as_result(attempt.puzzle, attempt.stars, attempt.story, streak)
        button_row(
            page,
            self.canvas.frame.footer,
            Button("again", Puzzles.again, partial(self.change, attempt.try_again), "R"),
            Button("next", Days.another if day else Puzzles.next, self._next, "Enter", main=True),
            Button(
                "result",
                Sharing.copy_result,
                partial(self.copy, result, Sharing.result_copied),
                "Y",
            ),
        )
