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
from game.storage.progress import Stars
from game.storage.results import Result

NO_STARS = Stars(0)


class Attempt:
    """Each try has a line of its own. A try that is left and taken up again has one each time."""

    game = Game.PUZZLE

    def __init__(self, name: str, puzzle: PuzzleDeck, people: People, saver: Saver) -> None:
        self.name, self.puzzle, self.guide = name, puzzle, Guide(puzzle)
        self.played = False  # whether any line has come of it
        self._people, self._saver = people, saver
        self._states = [Cutting(puzzle.cards)]
        self._moves: list[Move] = []
        self._hints = 0
        stored = people.progress(name, puzzle)
        today = date.today()
        begun = stored.begun if stored.begun and puzzle.day != today else today.isoformat()
        self.progress = stored._replace(puzzle=puzzle, begun=begun)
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
        """A try that was played to the end keeps its line."""
        if not self._moves:
            return
        lost = NO_STARS if self.solved else Stars.NO_UNDO
        if self.solved or self.cutting.finished:
            self.end()
            self._begin_line(Tally())
        self._counted = Tally()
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
        self.result = Result(
            self.name, Tally(), self.game, self.puzzle.name, now(), par=self.guide.par, id=new_id()
        )

    def _step(self, move: Move) -> bool:
        allowed = self.puzzle.swap or not isinstance(move, tuple)
        if not allowed or (after := self.cutting.after(move)) is self.cutting:
            return False
        self._moves.append(move)
        self._states.append(after)
        return True

    def _save(self, lost: Stars = NO_STARS) -> None:
        """As it would be if the player left now."""
        new = self._new_hands()
        if new or self.result.tally.hands:
            outcomes = [hand.outcome for hand in new.values()]
            tally = reduce(Tally.after, outcomes, Tally())
            self.result = self.result._replace(tally=tally, ended=now())
            played = [self.cutting.as_played(*numbered) for numbered in new.items()]
            longest = Streak().over(outcomes).longest
            self._saver.write(self.result.id, partial(_store, self.result, longest, played))
            self._saver.keep(self.result)
        progress = self.progress._replace(lost_stars=self.progress.lost_stars | lost)
        if self.solved:
            stars = progress.stars | ~progress.lost_stars
            day = progress.begun if self._in_time else progress.day
            self.progress = progress._replace(stars=stars, day=day, moves=(), counted=Tally())
        else:
            counted = Tally(*map(add, self._counted, self.result.tally))
            self.progress = progress._replace(moves=tuple(self._moves), counted=counted)
        self._people.keep_puzzle(self.name, self.progress)

    @property
    def _in_time(self) -> bool:
        """A daily that was begun on its day can be finished after midnight."""
        day = self.puzzle.day
        if day is None or day.isoformat() != self.progress.begun:
            return False
        return (date.today() - day).days <= 1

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
