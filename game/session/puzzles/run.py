"""A run has rows that get harder. It ends when a spare move is needed and none is left."""

from contextlib import suppress
from typing import NamedTuple

from game.decks.puzzles import run_puzzle
from game.rules.history import PlayedHand
from game.rules.outcome import Outcome
from game.rules.puzzle import PuzzleDeck, Rare, rarity
from game.rules.puzzle_cutting import Cutting, Move
from game.session.people import People
from game.session.player import Player
from game.session.puzzles.solving import Solving
from game.session.saver import Saver
from game.storage.puzzle_progress import Mark, read_moves, write_moves

SPARES = 3  # A run begins with this many spare moves.
# Each row after these costs a spare move. Otherwise a patient player's run would go on for hours.
FREE_ROWS = 3


class RunState(NamedTuple):
    """This is all that is needed to take a run up again."""

    number: int
    row: int = 1
    spares: int = SPARES
    moves: tuple[Move, ...] = ()
    hints: int = 0  # This many hints have been had for the row.
    hint_on_show: bool = False
    flawless: bool = True  # No hint has been had in the run, and nothing has been taken back.
    key: str = ""  # These are the row's cards, so that they need not be dealt again.

    @classmethod
    def read(cls, text: str) -> "RunState | None":
        """Returns None if no run was left unfinished."""
        with suppress(ValueError):
            number, row, spares, moves, hints, on_show, flawless, key = text.split("/")
            place = int(number), int(row), int(spares)
            flags = on_show == str(True), flawless == str(True)
            state = cls(*place, read_moves(moves), int(hints), *flags, key)
            if state.row > 0 and key and state.puzzle.cards:
                return state
        return None

    @property
    def text(self) -> str:
        return "/".join(map(str, (*self[:3], write_moves(self.moves), *self[4:])))

    @property
    def puzzle(self) -> PuzzleDeck:
        if not self.key:
            return run_puzzle(self.number, self.row)
        return PuzzleDeck.of_key(self.key, f"run {self.number}")._replace(run=self.number)


class Run(Solving):
    """A sitting at a run gets one results line, with the hands of the rows solved in it."""

    rare_wins: list[Rare]  # These are the rare 21s in the row's one solution. Each earns a move.

    def __init__(self, state: RunState, player: Player, people: People, saver: Saver) -> None:
        super().__init__(player.name, state.puzzle, saver)
        self._player, self._people = player, people
        self.number, self.row, self.spares = state[:3]
        self.over, self._flawless = False, state.flawless
        self._played, self._outcomes = list[PlayedHand](), list[Outcome]()
        self._take_up(state.moves)
        # A run that is taken up may have set the best itself, and then it is still a record.
        best = people.best_run(self.name)
        self.best_before = best - 1 if 0 < best == self.rows_solved else best
        self._hints = state.hints
        if state.hint_on_show:  # It was paid for, so leaving does not lose it.
            self._last_hint = self.guide.hint(self.cutting, state.hints - 1)
        self._remember()

    @property
    def rows_solved(self) -> int:
        return self.row if self.solved else self.row - 1

    @property
    def perfect(self) -> bool:
        """Tells whether the run has ended as late as any run with its number can."""
        return self.over and self.solved and self._flawless

    @property
    def at_dead_end(self) -> bool:
        return not self.solved and self.guide.is_dead_end(self.cutting)

    @property
    def next_row_costs(self) -> bool:
        return self.row >= FREE_ROWS

    def next_row(self) -> None:
        if self.next_row_costs:
            self.spares -= 1
        self.row += 1
        self._lay_out(run_puzzle(self.number, self.row))
        self._remember()

    def give_up(self) -> Cutting:
        """Ends the run, and returns the solution of the row that it ended on."""
        self.over = True
        self._remember()
        return self.guide.solved(self.cutting)

    def end(self) -> None:
        """Moves on from a solved row first, while the next is ready, so that none is waited for."""
        if self.solved and not self.over:
            self.next_row()
        super().end()

    def _lay_out(self, puzzle: PuzzleDeck) -> None:
        super()._lay_out(puzzle)
        solved = self.guide.solved(self.cutting)
        self.rare_wins = [kind for win in solved.wins if (kind := rarity(solved.cards_of(win)))]

    def _note(self, mark: Mark | None) -> None:
        if mark in (Mark.TAKEN_BACK, Mark.HINT):
            self.spares -= 1
            self._flawless = False
        if self.solved:
            self._count_row()
            self.over = self.next_row_costs and not self.spares
        self._remember()

    def _count_row(self) -> None:
        cutting = self.cutting
        self.spares += len(self.rare_wins)
        for hand in cutting.hands:
            self._played.append(cutting.as_played(len(self._played) + 1, hand))
            self._outcomes.append(hand.outcome)
        self.result = self.result._replace(run_rows=self.row)
        self._save_line(list(self._played), self._outcomes)
        self._people.note_run(self.name, self.row)

    def _remember(self) -> None:
        work = self.cutting.moves, self._hints, bool(self.hint), self._flawless
        state = RunState(self.number, self.row, self.spares, *work, self.puzzle.key)
        self._player.change(run="" if self.over else state.text)
