"""A puzzle: the whole deck face up, to be cut into hands."""

from collections.abc import Callable
from functools import partial

import pygame

from game.coach.hints import Hint
from game.decks import puzzles as sources
from game.decks import sharing
from game.decks.reader import Deck
from game.rules.cutting import Move
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.session.saver import InUseError
from game.storage.progress import Stars
from game.ui import system
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.message import Message
from game.ui.table.board import Board
from game.ui.table.celebration import Celebration
from game.ui.table.choices import TWENTY_ONE_BUTTONS, MoveRow
from game.ui.table.puzzle_rows import rows_in
from game.ui.widgets import Button, Page, button_row, flat
from game.ui.widgets.controls import key_name
from game.ui.widgets.figures import figure
from game.wording import puzzles
from game.wording.language import from_a_deck, number
from game.wording.puzzles import Puzzles, Sharing
from game.wording.screens import SettingsWords

WORDS = 76  # the room under the cards
LESSONS = len(sources.CHAPTERS["lessons"])  # puzzles solved, until which the rules are on show
MOVES = MoveRow(puzzles.PUZZLE, TWENTY_ONE_BUTTONS)


def start_puzzle(over: Scene, puzzle: PuzzleDeck) -> Route:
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
        puzzle = sharing.from_text(system.clipboard())
    except sharing.NoPuzzleError as why:
        return Message(over, Sharing.cannot_open, str(why))
    return start_puzzle(over, puzzle) if puzzle else None


def paste(over: Scene) -> Route:
    return open_pasted(over) or Message(over, Sharing.cannot_open, Sharing.not_a_puzzle)


class PuzzleScene(Scene):
    arrows_move = False

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        assert self.session.attempt is not None
        self.attempt = self.session.attempt
        self._board = Board(self.attempt.cutting, self.attempt.puzzle.swap)
        self._hint: Hint | None = None
        self._stuck = False  # once they have asked for a hint, the solution is on offer too
        self._newcomer = sum(bool(one.stars) for one in self.session.puzzles.played) < LESSONS
        self._watching = False
        self._copied = ""
        self._party = Celebration() if self.attempt.solved else None

    def update(self, dt: float) -> bool:
        celebrating = self._party is not None and self._party.update(dt, self.settings)
        return self._board.update(dt, self.settings) or celebrating

    def handle(self, event: pygame.event.Event) -> bool:
        shifted = event.type == pygame.KEYDOWN and event.mod & pygame.KMOD_SHIFT
        by = {"Left": -1, "Right": 1}.get(key_name(event), 0) if shifted else 0
        if by:
            self._board.step(by, adding=True)
        return bool(by)

    def _change(self, do: Callable[[], None]) -> None:
        before = self.attempt.cutting
        do()
        after, solved = self.attempt.cutting, self.attempt.solved
        self._board.show(after)
        self._hint, self._watching, self._copied = None, False, ""
        self._party = Celebration() if solved else None
        gain = after.score - before.score
        self.sounds.append("solved" if solved else "win" if gain > 0 else "card")
        self.news += puzzles.changes(before, after)

    def _play(self, move: Move) -> None:
        self._change(partial(self.attempt.play, move))

    def _ask_for_hint(self) -> None:
        self._board.show(self.attempt.cutting)
        self._hint, self._stuck, self._copied = self.attempt.hint(), True, ""
        self._board.hinted = self._hint.places

    def _show_how(self) -> None:
        self._board.show(solved := self.attempt.show_solution())
        self._watching = True
        self.news += puzzles.changes(self.attempt.cutting, solved)

    def _copy(self, text: str, done: str) -> None:
        self._copied = done if system.copy(text) else Sharing.no_clipboard

    def _next(self) -> Route:
        return start_puzzle(self, self.session.puzzles.after(self.attempt.puzzle))

    def _leave(self) -> Route:
        self.session.leave()
        return Go.LADDER

    def compose(self, page: Page) -> None:
        cloth, footer = self.canvas.frame.cloth, self.canvas.frame.footer
        room = cloth.cut(top=2, bottom=WORDS - 2).inset(16, 0)
        rows = rows_in(len(self.attempt.puzzle.cards), room)
        playing = not (self._watching or self._party)
        self._board.add_to(page, rows, self._play if playing else None, self._party)
        words = cloth.row(min(room.bottom, rows.cards[-1].bottom + 48) - cloth.y, WORDS)
        words = words.sized(min(words.w - 24, 760), WORDS)
        if self._party:
            self._add_ending(page, words, self._party)
            self._party.add_sparks(page, cloth)
        elif self._watching:
            page.announce(self._copied or Puzzles.watching, words)
            back = partial(self._change, lambda: None)
            button_row(page, footer, Button("back", Puzzles.my_turn, back, "Enter", main=True))
        else:
            self._add_words(page, words)
            self._add_tools(page, footer.inset(0, 5))
        self._add_header(page)

    def _add_words(self, page: Page, box: Box) -> None:
        cutting, puzzle = self.attempt.cutting, self.attempt.puzzle
        notes = [note for at, note in puzzle.notes.items() if at < (cutting.next_hand.stop or 1)]
        note, trouble = from_a_deck("".join(notes[-1:])), puzzles.trouble(cutting)
        lead = puzzles.hint(self._hint.shows) if self._hint else "" if trouble else note
        lead = self._copied or lead or ("" if cutting.cuts else self._opening_words)
        page.announce(lead, box.row(0, 48), theme.BOLD.inked(Ink.BRASS_LIGHT))
        if self._board.picked is not None:
            second = Puzzles.second_swap if cutting.swap else Puzzles.second_card
            page.announce(second, box.foot(26), theme.BOLD)
        elif trouble:
            page.announce(trouble, box.foot(26), theme.BODY.inked(Ink.BAD))
        elif cutting.cuts or not (note and puzzle in sources.ladder()):  # a lesson says it itself
            prompt = puzzles.prompt(cutting, puzzle.swap, self.attempt.guide.par)
            page.announce(prompt, box.foot(26))

    @property
    def _opening_words(self) -> str:
        if earned := self.attempt.progress.stars:
            return puzzles.solved_before(earned)
        return Puzzles.rules if self._newcomer else ""

    def _add_tools(self, page: Page, row: Box) -> None:
        attempt = self.attempt
        undo, restart = (partial(self._change, do) for do in (attempt.undo, attempt.restart))
        at_stake = ~attempt.progress.lost_stars
        if attempt.progress.stars >= len(at_stake):  # No try can take back stars that are won.
            at_stake = Stars(0)
        undoing = Puzzles.undo_costs if Stars.NO_UNDO in at_stake else Puzzles.undo
        again = Puzzles.restart_costs if Stars.NO_UNDO in at_stake else Puzzles.restart
        hinting = Puzzles.hint_costs if Stars.NO_HINT in at_stake else Puzzles.hint
        tools = [
            Button("undo", undoing, undo, "U", attempt.can_undo, repeats=True),
            Button("restart", again, restart, "R", attempt.can_undo),
            Button("hint", hinting, self._ask_for_hint, "I"),
        ]
        for tool, box in zip(tools, row.spread([140] * 3, 8), strict=True):
            flat(page, box, tool)
        if self._stuck or attempt.cutting.finished:
            watch = Button("watch", Puzzles.watch, self._show_how, "W")
            flat(page, row.column(row.w / 2 + 226, 150), watch)
        page.key(Puzzles.undo, {"U": undo, "Ctrl-Z": undo})
        page.key(Puzzles.hint, {"I": self._ask_for_hint, "C": self._ask_for_hint})
        page.keys |= {at.key: partial(self._play, move) for move, at in MOVES.buttons.items()}

    def _add_ending(self, page: Page, box: Box, party: Celebration) -> None:
        attempt, stars = self.attempt, ~self.attempt.progress.lost_stars
        days = self.session.puzzles.streak if attempt.progress.in_time else 0
        if self._copied:
            page.announce(self._copied, box.row(0, 42), theme.BOLD.inked(Ink.BRASS_LIGHT))
        else:
            page.announce(puzzles.ending(days), box.row(0, 42), theme.LARGE.inked(Ink.BRASS_LIGHT))
        party.add_named_stars(page, box.foot(32), stars)
        result = sharing.as_result(attempt.puzzle, len(stars), days)
        copy = partial(self._copy, result, Sharing.result_copied)
        page.keys["N"] = self._next
        button_row(
            page,
            self.canvas.frame.footer,
            Button("again", Puzzles.again, partial(self._change, attempt.restart), "R"),
            Button("next", Puzzles.next, self._next, "Enter", main=True),
            Button("result", Sharing.copy_result, copy, "Y"),
        )

    def _add_header(self, page: Page) -> None:
        attempt, puzzle = self.attempt, self.attempt.puzzle
        page.key(SettingsWords.sound, {"M": partial(self.player.toggle, "sound")})
        page.key(Puzzles.from_deck, {"F3": lambda: Go.DECKS})
        page.key(Sharing.paste, {"Ctrl-V": partial(paste, self)})
        title = puzzles.title(puzzle)
        copy = partial(self._copy, sharing.as_line(puzzle, title), Sharing.puzzle_copied)
        before = [Button("share", Sharing.share, copy, "Ctrl-C")]
        after = [Button("finish", Puzzles.all, self._leave, "Esc")]
        second = puzzles.about_day(puzzle) if puzzle.day else attempt.name
        for chapter, rungs in sources.chapters().items():
            if puzzle in rungs:
                second = puzzles.place_in(chapter, rungs.index(puzzle) + 1, len(rungs))
        score, par = self.header(page, title, second, before, after, 216).spread([90, 126], 0)
        figure(page, number(self._board.cutting.score), Puzzles.score, score, small=True)
        figure(page, number(attempt.guide.par), Puzzles.par, par, Ink.BRASS, small=True)
