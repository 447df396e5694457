"""A sitting at one puzzle, with undo and hints."""

from datetime import date
from functools import partial, reduce
from operator import add
from sqlite3 import Connection as Db

from game.coach.hints import Guide, Hint
from game.rules.cutting import Cutting, Move
from game.rules.history import PlayedHand, Streak
from game.rules.house import Game, Outcome
from game.rules.puzzle import CutHand, PuzzleDeck
from game.rules.view import Tally
from game.session.people import People
from game.session.saver import Saver
from game.session.sitting import new_id, now
from game.storage import hands, sittings
from game.storage.dailies import is_in_time
from game.storage.progress import Stars
from game.storage.results import Result

NO_STARS = Stars(0)


class Attempt:
    """A try runs until the puzzle is solved. It gets a line each time that it is left."""

    game = Game.PUZZLE

    def __init__(self, name: str, puzzle: PuzzleDeck, people: People, saver: Saver) -> None:
        self.name, self.puzzle, self.guide = name, puzzle, Guide(puzzle)
        self.played = False  # whether any line has come of it
        self._people, self._saver = people, saver
        self._states = [Cutting(puzzle.cards)]
        self._moves: list[Move] = []
        self._hints = 0
        stored = people.progress(name, puzzle)
        self._begun = min(stored.begun or date.max, date.today())
        self.progress = stored._replace(puzzle=puzzle, begun=self._begun)
        for move in stored.moves:
            self._step(move)
        self._begin_line(stored.counted)
        if self.solved:  # before 1.2.0, par was not enough: the last cards had to be played too
            self._save()

    @property
    def cutting(self) -> Cutting:
        return self._states[-1]

    @property
    def solved(self) -> bool:
        begun = bool(self.cutting.cuts) and self.cutting.pieces[0].in_score
        return begun and self.cutting.score == self.guide.par

    @property
    def can_undo(self) -> bool:
        return bool(self._moves) and not self.solved

    def play(self, move: Move) -> None:
        before = self.cutting
        if not self.solved and self._step(move):
            self._save(Stars.NO_UNDO if self.cutting.takes_back(before) else NO_STARS)

    def undo(self) -> None:
        if self.can_undo:
            del self._moves[-1], self._states[-1]
            self._save(Stars.NO_UNDO)

    def restart(self) -> None:
        """Once the puzzle is solved, this begins a new try with a line of its own."""
        if not self._moves:
            return
        lost = NO_STARS if self.solved else Stars.NO_UNDO
        if self.solved:
            self.end()
            self._begin_line(Tally())
        del self._moves[:], self._states[1:]
        self._save(lost)

    def hint(self) -> Hint:
        self._save(Stars.NO_HINT)
        self._hints += 1
        return self.guide.hint(self.cutting, self._hints - 1)

    def show_solution(self) -> Cutting:
        self._save(Stars.NO_HINT)
        return self.guide.solved(self.cutting)

    def end(self) -> None:
        self.played |= not self.result.empty
        self._saver.finish(self.result)

    def _begin_line(self, counted: Tally) -> None:
        self._counted = counted  # the hands of this try that earlier lines have
        puzzle = self.puzzle
        line = Result(self.name, Tally(), self.game, puzzle.name, now(), par=self.guide.par)
        self.result = line._replace(id=new_id(), puzzle=puzzle.key, daily=str(puzzle.day or ""))

    def _step(self, move: Move) -> bool:
        allowed = self.puzzle.swap or not isinstance(move, tuple)
        if not allowed or (after := self.cutting.after(move)) is self.cutting:
            return False
        self._moves.append(move)
        self._states.append(after)
        return True

    def _save(self, lost: Stars = NO_STARS) -> None:
        """Saves the line and the progress as they would be if the player left now."""
        progress = self.progress._replace(lost_stars=self.progress.lost_stars | lost)
        self._save_line(len(~progress.lost_stars) if self.solved else 0)
        if self.solved:
            stars, in_time = max(progress.stars, self.result.stars), self.result.in_time
            progress = progress._replace(stars=stars, in_time=progress.in_time or in_time)
            self.progress = progress._replace(moves=(), counted=Tally())
        else:
            counted = Tally(*map(add, self._counted, self.result.tally))
            self.progress = progress._replace(moves=tuple(self._moves), counted=counted)
        self._people.keep_puzzle(self.name, self.progress)

    def _save_line(self, stars: int) -> None:
        new, day = self._new_hands(), self.puzzle.day
        if not (new or stars) and self.result.empty:
            return
        outcomes = [hand.outcome for hand in new.values()]
        self.result = self.result._replace(
            tally=reduce(Tally.after, outcomes, Tally()),
            ended=now(),
            stars=stars,
            in_time=bool(stars and day and is_in_time(day, self._begun, date.today())),
        )
        played = [self.cutting.as_played(*numbered) for numbered in new.items()]
        longest = Streak().over(outcomes).longest
        self._saver.write(self.result.id, partial(_store, self.result, longest, played))
        self._saver.keep(self.result)

    def _new_hands(self) -> dict[int, CutHand]:
        """Those that earlier lines lack, by number. Until it is solved, only up to the last cut."""
        last = len(self.puzzle.cards) if self.solved else max(self.cutting.cuts, default=0)
        # Earlier lines stand for the first wins, losses and ties, even if those were played again.
        to_pass, new = dict(zip(Outcome, self._counted, strict=True)), {}
        for number, hand in enumerate(self.cutting.hands, 1):
            to_pass[hand.outcome] -= 1
            if to_pass[hand.outcome] < 0 and hand.places.stop <= last:
                new[number] = hand
        return new


def _store(result: Result, streak: int, played: list[PlayedHand], db: Db) -> None:
    sittings.store(db, result, streak)
    hands.drop(db, result.id)
    for hand in played:
        hands.store(db, result.id, hand)
