"""A puzzle and a run share this work on one row of cards: moves, undo, redo and hints."""

from functools import partial, reduce
from sqlite3 import Connection as Db

from game.coach.puzzles.hints import Guide, Hint
from game.rules.games import Game
from game.rules.history import PlayedHand, Streak
from game.rules.outcome import Outcome
from game.rules.puzzle import PuzzleDeck
from game.rules.puzzle_cutting import Cutting, Move
from game.rules.view import Tally
from game.session.saver import Saver
from game.session.sitting import new_id, now
from game.storage import hands, sittings
from game.storage.puzzle_progress import Mark
from game.storage.results import Result


class Solving:
    """Each subclass says, in `_note`, what a move or a hint costs and how it is saved."""

    game = Game.PUZZLE
    _last_hint: Hint | None

    def __init__(self, name: str, puzzle: PuzzleDeck, saver: Saver) -> None:
        self.name, self._saver = name, saver
        self.played = False  # This is set once the sitting has earned a results line.
        self.result = Result(name, Tally(), self.game, puzzle.name, now(), id=new_id())
        self._lay_out(puzzle)

    @property
    def cutting(self) -> Cutting:
        return self._done[-1]

    @property
    def solved(self) -> bool:
        begun = bool(self.cutting.cuts) and self.cutting.pieces[0].in_score
        return begun and self.cutting.score == self.guide.par

    @property
    def can_undo(self) -> bool:
        return len(self._done) > 1 and not self.solved

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.solved

    @property
    def can_restart(self) -> bool:
        return bool(self.cutting.moves) and not self.solved

    @property
    def after_undo(self) -> Cutting:
        return self._done[-2] if self.can_undo else self.cutting

    @property
    def after_redo(self) -> Cutting:
        return self._undone[-1] if self.can_redo else self.cutting

    @property
    def hint(self) -> Hint | None:
        """Returns the hint on show, which is the last one had, until it has been followed."""
        last = self._last_hint
        done = last and (self.solved or self.guide.has_been_followed(last, self.cutting))
        return None if done else last

    def play(self, after: Cutting) -> None:
        """Makes the move that leaves the row as `after`, unless the row is already solved."""
        before = self.cutting
        if after.moves != before.moves and not self.solved and (self.puzzle.swap or not after.swap):
            self._done.append(after)
            self._undone.clear()
            self._moved(before)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(before := self._done.pop())
            self._moved(before)

    def redo(self) -> None:
        if self.can_redo:
            before = self.cutting
            self._done.append(self._undone.pop())
            self._moved(before)

    def restart(self) -> None:
        """Takes back every cut and the swap. That is one more move, so it can be undone."""
        self.play(Cutting(self.puzzle.cards))

    def ask_for_hint(self) -> None:
        """Shows the next hint. If that is the one on show already, it costs nothing."""
        on_show, self._last_hint = self.hint, self.guide.hint(self.cutting, self._hints)
        self._hints += 1
        if self._last_hint != on_show:
            self._note(Mark.HINT)

    def end(self) -> None:
        self.played |= not self.result.empty
        self._saver.finish(self.result)

    def _lay_out(self, puzzle: PuzzleDeck) -> None:
        self.puzzle, self.guide, self._hints = puzzle, Guide(puzzle), 0
        self._done, self._undone = [Cutting(puzzle.cards)], list[Cutting]()
        self._last_hint = None

    def _take_up(self, moves: tuple[Move, ...]) -> None:
        """Makes the moves of an earlier sitting, which cost nothing and can be undone."""
        for move in moves:
            self._done.append(self.cutting.after(move))

    def _moved(self, before: Cutting) -> None:
        if self.cutting.takes_back(before):
            self._note(Mark.TAKEN_BACK)
        else:
            self._note(Mark.WIN if self.cutting.score > max(0, before.score) else None)

    def _note(self, mark: Mark | None) -> None:
        raise NotImplementedError

    def _save_line(self, played: list[PlayedHand], outcomes: list[Outcome]) -> None:
        """Makes these the hands of the line that the sitting would end with now."""
        self.result = self.result._replace(
            tally=reduce(Tally.after, outcomes, Tally()), ended=now()
        )
        longest = Streak().over(outcomes).longest
        self._saver.write(self.result.id, partial(_store, self.result, longest, played))
        self._saver.keep(self.result)


def _store(result: Result, streak: int, played: list[PlayedHand], db: Db) -> None:
    sittings.store(db, result, streak)
    hands.drop(db, result.id)
    for hand in played:
        hands.store(db, result.id, hand)
