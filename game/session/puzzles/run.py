"""A run has rows that get harder. It ends when a spare move is needed and none is left."""

from contextlib import suppress
from typing import NamedTuple

from game.decks.puzzles import run_puzzle
from game.rules.history import PlayedHand
from game.rules.outcome import Outcome
from game.rules.puzzle import PuzzleDeck, rarity
from game.rules.puzzle_cutting import Cutting, Move
from game.session.people import People
from game.session.player import Player
from game.session.puzzles.solving import Solving
from game.session.saver import Saver
from game.storage.puzzle_progress import Mark, read_moves, write_moves

SPARES = 3  # A run begins with this many spare moves.


class RunState(NamedTuple):
    """This is all that is needed to take a run up again."""

    number: int
    row: int = 1
    spares: int = SPARES
    moves: tuple[Move, ...] = ()
    hints: int = 0  # This many hints have been had for the row, if the last is still on show.
    key: str = ""  # These are the row's cards, so that they need not be dealt again.

    @classmethod
    def read(cls, text: str) -> "RunState | None":
        """Returns None if no run was left unfinished."""
        with suppress(ValueError):
            number, row, spares, moves, hints, key = text.split("/")
            state = cls(int(number), int(row), int(spares), read_moves(moves), int(hints), key)
            if state.row > 0 and key and state.puzzle.cards:
                return state
        return None

    @property
    def text(self) -> str:
        return "/".join(map(str, (*self[:3], write_moves(self.moves), self.hints, self.key)))

    @property
    def puzzle(self) -> PuzzleDeck:
        if not self.key:
            return run_puzzle(self.number, self.row)
        return PuzzleDeck.of_key(self.key, f"run {self.number}")._replace(run=self.number)


class Run(Solving):
    """A sitting at a run gets one results line, with the hands of the rows solved in it."""

    def __init__(self, state: RunState, player: Player, people: People, saver: Saver) -> None:
        super().__init__(player.name, state.puzzle, saver)
        self._player, self._people = player, people
        self.number, self.row, self.spares = state[:3]
        # A run that is taken up may have set the best itself, and then it is still a record.
        best = people.best_run(self.name)
        self.best_before = best - 1 if 0 < best == self.row - 1 else best
        self.over = self.earned_spare = False
        self._played, self._outcomes = list[PlayedHand](), list[Outcome]()
        self._take_up(state.moves)
        self._hints = state.hints
        self.paid_hint = self._latest_hint if state.hints else None  # Leaving does not lose it.
        self._remember()

    @property
    def rows_solved(self) -> int:
        return self.row if self.solved else self.row - 1

    def next_row(self) -> None:
        self.row, self.earned_spare = self.row + 1, False
        self._lay_out(run_puzzle(self.number, self.row))
        self._remember()

    def give_up(self) -> Cutting:
        """Ends the run, and returns the solution of the row that it ended on."""
        self.over = True
        self._player.change(run="")
        return self.guide.solved(self.cutting)

    def _note(self, mark: Mark | None) -> None:
        if mark in (Mark.TAKEN_BACK, Mark.HINT):
            self.spares -= 1
        self.paid_hint = self._latest_hint if mark is Mark.HINT else None
        if self.solved:
            self._count_row()
        self._remember()

    def _count_row(self) -> None:
        cutting = self.cutting
        if any(rarity(cutting.cards_of(win)) for win in cutting.wins):
            self.earned_spare, self.spares = True, self.spares + 1
        for hand in cutting.hands:
            self._played.append(cutting.as_played(len(self._played) + 1, hand))
            self._outcomes.append(hand.outcome)
        self.result = self.result._replace(run_rows=self.row)
        self._save_line(list(self._played), self._outcomes)
        self._people.note_run(self.name, self.row)

    def _remember(self) -> None:
        moves, hints = self.cutting.moves, self._hints if self.paid_hint else 0
        state = RunState(self.number, self.row, self.spares, moves, hints, self.puzzle.key)
        self._player.change(run=state.text)
