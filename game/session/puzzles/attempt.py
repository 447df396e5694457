"""An attempt is one sitting at a puzzle. Trying is free, and only help costs stars."""

from datetime import date
from operator import add

from game.rules.outcome import Outcome
from game.rules.puzzle import CutHand, PuzzleDeck
from game.rules.puzzle_cutting import Cutting
from game.rules.view import Tally
from game.session.people import People
from game.session.puzzles.solving import Solving
from game.session.saver import Saver
from game.session.sitting import new_id
from game.storage.daily_puzzles import is_in_time
from game.storage.puzzle_progress import MOST_STARS, Mark, Try

STARS_LOST = {Mark.HINT: 1, Mark.SOLUTION: 2}
LONGEST_STORY = 14  # A copied result shows at most this many marks, the latest ones.


class Attempt(Solving):
    """A try lasts until the puzzle is solved, and gets a results line each time it is left."""

    def __init__(self, name: str, puzzle: PuzzleDeck, people: People, saver: Saver) -> None:
        super().__init__(name, puzzle, saver)
        self._people, stored = people, people.progress(name, puzzle)
        self._begun = min(stored.begun or date.max, date.today())
        self.progress = stored._replace(puzzle=puzzle, begun=self._begun)
        self._forgive_old_help()
        self._begin_line(stored.written)
        # A puzzle that is solved opens as it was solved, unless another try has been begun.
        self.looking_back = bool(stored.stars) and not stored.unfinished.moves
        moves, self.story = stored.solved if self.looking_back else stored.unfinished
        self._take_up(moves)
        if self.looking_back and not self.solved:  # Only its stars were kept.
            self._done = [self.guide.solved(self.cutting)]
        elif self.solved and not self.looking_back:  # Before 1.2.0, par alone did not end a try.
            self._note(None)

    @property
    def stars(self) -> int:
        """Returns the stars that the try on the table has earned, or would earn."""
        return self.progress.stars if self.looking_back else MOST_STARS - self.progress.stars_lost

    def try_again(self) -> None:
        """Once the puzzle is solved, this begins a new try with a line of its own."""
        self.end()
        self._forgive_old_help()
        self._begin_line(Tally())
        self._lay_out(self.puzzle)
        self.looking_back, self.story = False, ""

    def show_solution(self) -> Cutting:
        self._last_hint = None
        self._note(Mark.SOLUTION)
        return self.guide.solved(self.cutting)

    def _forgive_old_help(self) -> None:
        if self.progress.helped_on != date.today():
            self.progress = self.progress._replace(stars_lost=0)

    def _begin_line(self, written: Tally) -> None:
        self._written = written  # Earlier results lines have these hands of the try.
        blank = self.result._replace(id=new_id(), tally=Tally(), stars=0, in_time=False)
        daily = str(self.puzzle.day or "")
        self.result = blank._replace(par=self.guide.par, puzzle=self.puzzle.key, daily=daily)

    def _note(self, mark: Mark | None) -> None:
        """Saves the line and the progress as they would be if the player left now."""
        if mark and (mark is Mark.WIN or not self.story.endswith(mark)):
            self.story = (self.story + mark)[-LONGEST_STORY:]
        if mark in STARS_LOST:
            lost = max(self.progress.stars_lost, STARS_LOST[mark])
            self.progress = self.progress._replace(stars_lost=lost, helped_on=date.today())
        self._update_line()
        progress, now = self.progress, Try(self.cutting.moves, self.story)
        if self.solved:
            self.progress = progress._replace(
                stars=max(progress.stars, self.stars),
                in_time=progress.in_time or self.result.in_time,
                solved=now if self.stars >= progress.stars else progress.solved,
                unfinished=Try(),
                written=Tally(),
            )
        else:
            written = Tally(*map(add, self._written, self.result.tally))
            self.progress = progress._replace(unfinished=now, written=written)
        self._people.keep_puzzle(self.name, self.progress)

    def _update_line(self) -> None:
        new, day = self._new_hands(), self.puzzle.day
        if self.solved:
            in_time = day is not None and is_in_time(day, self._begun, date.today())
            self.result = self.result._replace(stars=self.stars, in_time=in_time)
        if new or not self.result.empty:
            played = [self.cutting.as_played(*numbered) for numbered in new.items()]
            self._save_line(played, [hand.outcome for hand in new.values()])

    def _new_hands(self) -> dict[int, CutHand]:
        """Returns the hands that earlier lines lack, by number: up to the last cut, or all."""
        last = len(self.puzzle.cards) if self.solved else max(self.cutting.cuts, default=0)
        # Earlier lines stand for the first wins, losses and ties, even if those were played again.
        to_pass, new = dict(zip(Outcome, self._written, strict=True)), {}
        for number, hand in enumerate(self.cutting.hands, 1):
            to_pass[hand.outcome] -= 1
            if to_pass[hand.outcome] < 0 and hand.places.stop <= last:
                new[number] = hand
        return new
