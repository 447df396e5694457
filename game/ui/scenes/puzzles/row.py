"""A puzzle and a run share this scene: one row of cards to cut, with its words and buttons."""

from collections.abc import Callable
from functools import partial

from game.rules.puzzle import rarity
from game.rules.puzzle_cutting import Cutting
from game.session.puzzles.solving import Solving
from game.ui import system
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.puzzles.board import Board
from game.ui.scenes.puzzles.layout import rows_in
from game.ui.table.celebration import Celebration
from game.ui.widgets import Button, Page, flat
from game.ui.widgets.controls import REDO_KEYS
from game.ui.widgets.figures import figure
from game.wording import puzzle_cutting, puzzles
from game.wording.language import number
from game.wording.puzzles import Puzzles, Sharing
from game.wording.screens import SettingsWords


class RowScene(Scene):
    arrows_move = False
    words_height = 76  # This much room is kept under the cards.
    large_print = False  # If this is set, even tall cards are in large print.

    def __init__(self, over: Scene, solving: Solving) -> None:
        super().__init__(over)
        self.solving = solving
        self.board = Board(solving.cutting, solving.puzzle.swap, self.large_print)
        self._show_own_row()
        self.remark = ""  # This tells what the last press did, until the next move.
        self.celebration = Celebration(over=True) if solving.solved else None
        book = self.session.puzzles
        self._had = book.finished_chapters, book.locked_backs

    def update(self, dt: float) -> bool:
        return self.board.update(dt, self.settings)

    def play(self, after: Cutting) -> Route:
        return self.move_to(after, partial(self.solving.play, after))

    def move_to(self, after: Cutting, move: Callable[[], None]) -> Route:
        """Makes the move that would leave the row as `after`. A run may refuse it."""
        return self.change(move)

    def change(self, do: Callable[[], None]) -> Route:
        """Makes a move, and shows, sounds and says what it did."""
        before = self.solving.cutting
        do()
        after, solved = self.solving.cutting, self.solving.solved
        self._show_own_row()
        new_wins = [after.cards_of(win) for win in after.wins if win not in before.wins]
        self.remark = " ".join(map(puzzle_cutting.rare, filter(None, map(rarity, new_wins))))
        self.celebration = Celebration() if solved else None
        self.sounds.append("solved" if solved else "win" if after.score > before.score else "card")
        self.news += puzzle_cutting.changes(before, after)
        return None

    def ask_for_hint(self) -> Route:
        self.solving.ask_for_hint()
        self._show_own_row()
        self.remark = ""
        return None

    def _show_own_row(self) -> None:
        hint = self.solving.hint
        self.board.show(self.solving.cutting, hint.places if hint else ())

    def show(self, solution: Cutting) -> None:
        self.board.show(solution)
        self.remark = ""
        self.news += puzzle_cutting.changes(self.solving.cutting, solution)

    def copy(self, text: str, done: str) -> None:
        self.remark = done if system.copy(text) else Sharing.no_clipboard

    def to_list(self) -> Route:
        self.session.leave()
        return Go.LADDER

    @property
    def newly_earned(self) -> list[str]:
        """Returns a sentence for each thing that has been earned since this scene opened."""
        book, (chapters, locked) = self.session.puzzles, self._had
        said = [puzzles.finished(name) for name in book.finished_chapters if name not in chapters]
        return said if book.locked_backs == locked else [*said, Puzzles.new_back]

    def add_row(self, page: Page, playing: bool) -> Box:
        """Adds the cards, and returns the room for words below them."""
        cloth, tall = self.canvas.frame.cloth, self.words_height
        room = cloth.cut(top=2, bottom=tall - 2).inset(28, 0)
        rows = rows_in(len(self.solving.puzzle.cards), room)
        self.board.add_to(page, rows, self.play if playing else None, self.celebration)
        words = cloth.row(min(room.bottom, rows.cards[-1].bottom + 48) - cloth.y, tall)
        return words.sized(min(words.w - 24, 760), tall)

    def add_words(self, page: Page, box: Box, lesson: str, warning: str = "") -> None:
        """Adds the lines under the cards. The lesson shows unless there is a hint or a remark."""
        board, solving, box = self.board, self.solving, box.row(0, RowScene.words_height)
        trouble = puzzle_cutting.about_aces([board.cutting.cards[n] for n in board.summed])
        trouble = trouble or (Puzzles.over_21 if board.is_over_21 else "")
        trouble = trouble or warning or puzzle_cutting.trouble(solving.cutting)
        hint = None if board.summed else solving.hint
        lead = self.remark or (puzzle_cutting.hint(hint.shows) if hint else lesson)
        page.announce(lead, box.row(0, 48), theme.BOLD.inked(Ink.BRASS_LIGHT))
        if board.picked is not None:
            second = Puzzles.cut_or_swap if board.has_21 else Puzzles.second_card
            page.announce(second, box.foot(26), theme.BOLD)
        elif board.has_21:
            page.announce(Puzzles.cut_out, box.foot(26), theme.BOLD)
        elif trouble:
            page.announce(trouble, box.foot(26), theme.BODY.inked(Ink.BAD))
        elif solving.cutting.moves or not solving.puzzle.notes:
            # Before the first move, a lesson's own notes take the place of this prompt.
            prompt = puzzle_cutting.prompt(solving.cutting, solving.puzzle.swap, solving.guide.par)
            page.announce(prompt, box.foot(26))

    def priced(self, button: Button) -> Button:
        """Returns the button with its cost in spare moves, which only a run has."""
        return button

    def add_tools(self, page: Page, hint: Button, last: Button | None) -> None:
        solving, row = self.solving, self.canvas.frame.footer.inset(0, 5)
        undo = partial(self.move_to, solving.after_undo, solving.undo)
        redo = partial(self.move_to, solving.after_redo, solving.redo)
        restart = partial(self.move_to, Cutting(solving.puzzle.cards), solving.restart)
        back = self.priced(Button("undo", Puzzles.undo, undo, "U", solving.can_undo, repeats=True))
        picking = self.board.picked is not None
        if picking:  # Undo first puts down a card that was picked for a swap.
            back = Button("undo", Puzzles.undo, self._show_own_row, "U")
        afresh = Button("restart", Puzzles.restart, restart, "R", solving.can_restart)
        tools = [
            back,
            Button("redo", Puzzles.redo, redo, "Ctrl-Y", solving.can_redo, repeats=True),
            self.priced(afresh),
            hint,
        ]
        *places, end = row.spread([130, 110, 130, 150, 180], 8)
        for tool, box in zip(tools, places, strict=True):
            flat(page, box.moved(0 if tool is hint else -16, 0), tool)
        if last:
            flat(page, end, last)
        undo_keys = dict.fromkeys(
            ("U", "Ctrl-Z"), back.press if picking or solving.can_undo else lambda: None
        )
        page.key(Puzzles.undo, undo_keys)
        page.key(Puzzles.redo, dict.fromkeys(REDO_KEYS, redo if solving.can_redo else lambda: None))

    def add_header(
        self, page: Page, second: str, share: Button, score: str, more: dict[str, int]
    ) -> None:
        """Adds the title, the score under the label `score`, par, and the figures in `more`."""
        page.key(SettingsWords.sound, {"M": partial(self.player.toggle, "sound")})
        solving = self.solving
        figures = {score: solving.cutting.score, Puzzles.par: solving.guide.par} | more
        if self.board.cutting != solving.cutting:  # A solution is on show, and is not the player's.
            del figures[score]
        widths = [80.0 if label == score else 112 for label in figures]
        title, leave = (
            puzzles.title(solving.puzzle),
            Button("finish", Puzzles.all, self.to_list, "Esc"),
        )
        room = self.header(page, title, second, [share], [leave], sum(widths))
        for (label, amount), box in zip(figures.items(), room.spread(widths, 0), strict=True):
            ink = Ink.BRASS if label == Puzzles.par else Ink.CREAM
            figure(page, number(amount), label, box, ink, small=True)
