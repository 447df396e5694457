"""This screen shows a run: one row of cards after another, with a few moves to spare."""

from collections.abc import Callable
from functools import partial

from game.decks import puzzle_sharing
from game.decks.puzzles import any_number, run_puzzle
from game.rules.puzzle_cutting import Cutting
from game.session.puzzles.run import FREE_ROWS, Run, RunState
from game.session.saver import InUseError
from game.session.worker import Worker
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message
from game.ui.scenes.puzzles.row import RowScene
from game.ui.widgets import Button, Page, button_row
from game.wording import puzzle_cutting, puzzles
from game.wording.puzzles import Puzzles, Runs, Sharing


def start_run(over: Scene, number: int | None = None) -> Route:
    """Opens that run, or a new one. An unfinished run is taken up unless another is named."""

    def start(state: RunState) -> Route:
        try:
            over.session.start_run(state)
        except InUseError:
            return Message(over, Puzzles.open_elsewhere, Puzzles.leave_it_there)
        return RunScene(over)

    left = over.session.puzzles.run
    if left and number in (None, left.number):
        return start(left)
    afresh = partial(start, RunState(any_number() if number is None else number))
    return (
        Message(over, Runs.in_progress, Runs.replaces_it, Runs.give_up, afresh, risky=True)
        if left
        else afresh()
    )


class RunScene(RowScene):
    solving: Run
    large_print = True  # The cards keep one look while the rows change in length.

    def __init__(self, over: Scene) -> None:
        run = over.session.solving
        assert isinstance(run, Run)
        super().__init__(over, run)
        self._dealer = Worker("run")

    def update(self, dt: float) -> bool:
        """Has the next row dealt and cached, but only once this one lies still, to spare frames."""
        moving = super().update(dt)
        if not (moving or self._dealer.busy):
            self._dealer.run(partial(run_puzzle, self.solving.number, self.solving.row + 1))
        return moving

    def leave(self) -> None:
        self._dealer.close()

    def move_to(self, after: Cutting, move: Callable[[], None]) -> Route:
        if after.takes_back(self.solving.cutting) and not self.solving.spares:
            return self._offer_to_end(Runs.none_left)
        return super().move_to(after, move)

    def change(self, do: Callable[[], None]) -> Route:
        super().change(do)
        self.remark = ""  # A rare 21 is named only once it has earned a spare move.
        if self.solving.at_dead_end and not self.solving.spares:
            self._end()
            self.remark = f"{Runs.lost} {Runs.solution}"
        return None

    def _offer_to_end(self, title: str) -> Route:
        def end() -> Route:
            return self._end(), Go.BACK

        return Message(self, title, Runs.would_end, Runs.give_up, end, risky=True)

    def priced(self, button: Button) -> Button:
        can_pay = button.enabled and self.solving.spares > 0
        return button._replace(words=f"{button.words} (−1)", enabled=can_pay)

    def _end(self) -> Route:
        self.show(self.solving.give_up())
        self.sounds.append("loss")
        return None

    def _next_row(self) -> Route:
        self._dealer.drain()
        self.solving.next_row()
        return RunScene(self)

    def compose(self, page: Page) -> None:
        run = self.solving
        words = self.add_row(page, playing=not (run.solved or run.over))
        result = puzzle_sharing.as_run_result(run.number, run.rows_solved)
        copy = partial(self.copy, result, Sharing.result_copied)
        if run.over:
            headline = puzzles.run_over(run.rows_solved, run.best_before, run.perfect)
            self._add_ending(page, words, headline, self._why_over)
            another = Button("again", Runs.another, partial(start_run, self), "Enter", main=True)
            button_row(
                page,
                self.canvas.frame.footer,
                another,
                Button("result", Sharing.copy_result, copy, "Y"),
            )
        elif run.solved:
            self._add_ending(page, words, puzzles.row_solved(run.row, run.best_before), self._news)
            onward = Button("next", Runs.next_row, self._next_row, "Enter", main=True)
            onward = self.priced(onward) if run.next_row_costs else onward
            button_row(page, self.canvas.frame.footer, onward)
        else:
            self._add_play(page, words)
        share = Button("share", Sharing.share, copy, "Ctrl-C")
        second = puzzles.about_run(self.session.puzzles.best_run, run.row)
        self.add_header(page, second, share, Runs.score, {Runs.spares: run.spares})

    @property
    def _why_over(self) -> str:
        if not self.solving.solved:
            return Runs.solution
        why = Runs.cannot_be_beaten if self.solving.perfect else Runs.out_of_spares
        return " ".join([why, *self.newly_earned])

    @property
    def _news(self) -> str:
        """Returns what the row that has just been solved has earned, and what comes next."""
        run = self.solving
        said = [puzzle_cutting.rare_wins(run.rare_wins)] if run.rare_wins else []
        said += [Runs.rows_cost] if run.row == FREE_ROWS else []
        return " ".join([*said, *self.newly_earned])

    @property
    def _lesson(self) -> str:
        """Returns the rules or the stakes. A rare 21 is foretold, so none is sought in vain."""
        run = self.solving
        rare = puzzle_cutting.rare_wins_to_come(len(run.rare_wins)) if run.rare_wins else ""
        if run.spares:
            return {1: Runs.rules, 2: Runs.decoys}.get(run.row, rare)
        if run.next_row_costs and not rare:
            return Runs.last_row
        return f"{Runs.last_chance} {rare}".strip()

    def _add_play(self, page: Page, words: Box) -> None:
        """Adds the words and the buttons for a row that has yet to be solved."""
        stuck = self.solving.at_dead_end
        self.add_words(page, words, self._lesson, Runs.dead_end if stuck else "")
        # At a dead end, a hint could take the spare move that is needed to get out of it.
        hint = Button("hint", Puzzles.hint, self.ask_for_hint, "I", enabled=not stuck)
        end = Button("end", Runs.give_up, partial(self._offer_to_end, Runs.end_it), "W")
        self.add_tools(page, self.priced(hint), end)

    def _add_ending(self, page: Page, box: Box, headline: str, more: str) -> None:
        page.announce(headline, box.row(0, 42), theme.LARGE.inked(Ink.BRASS_LIGHT))
        page.announce(self.remark or more, box.foot(32))
