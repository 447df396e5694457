"""How far the player has got with the puzzles, and which comes next."""

from datetime import date, timedelta

from game.decks import puzzles
from game.rules.puzzle import PuzzleDeck
from game.session.people import People
from game.session.player import Player
from game.storage.dailies import Dailies
from game.storage.progress import Progress
from game.wording.puzzles import PASTED


class PuzzleBook:
    def __init__(self, people: People, player: Player, named: bool, seed: int | None) -> None:
        self._people, self._player = people, player
        self._asked_for = named, seed

    def take_asked_for(self) -> tuple[bool, int | None]:
        """Whether the command line named a deck, and its seed. Later calls get neither."""
        asked_for, self._asked_for = self._asked_for, (False, None)
        return asked_for

    @property
    def played(self) -> list[Progress]:
        """The one last played is last."""
        return list(self._people.puzzles(self._player.name).values())

    def progress(self, puzzle: PuzzleDeck) -> Progress:
        return self._people.progress(self._player.name, puzzle)

    def stars(self, puzzle: PuzzleDeck) -> int:
        return self.progress(puzzle).stars

    @property
    def dailies(self) -> Dailies:
        return Dailies(self.played)

    @property
    def streak(self) -> int:
        return self.dailies.streak(date.today())

    def daily(self, day: date) -> PuzzleDeck:
        """A day that has been played keeps the cards that it had."""
        played = self.dailies.played.get(day)
        return played.puzzle if played else puzzles.daily_puzzle(day)

    def known(self, puzzle: PuzzleDeck) -> PuzzleDeck:
        """However its cards came, a rung keeps its lesson, and a daily its day."""
        key, today = puzzle.key, date.today()
        if puzzle.name.startswith(PASTED):  # A friend may live a day ahead or behind.
            near = (self.daily(today + timedelta(days)) for days in (0, 1, -1))
            puzzle = next((daily for daily in near if daily.key == key), puzzle)
        stored = self.progress(puzzle).puzzle
        return puzzles.as_rung(stored if stored.day and not puzzle.day else puzzle)

    @property
    def unfinished(self) -> list[PuzzleDeck]:
        """The latest first."""
        return [self.known(one.puzzle) for one in reversed(self.played) if one.moves]

    def next(self) -> PuzzleDeck:
        """The last one played if it is unfinished, or else the next that is unsolved."""
        last = self.played[-1:]
        return self.unfinished[0] if last and last[0].moves else self.after(None)

    def next_rung(self, puzzle: PuzzleDeck | None = None) -> PuzzleDeck | None:
        """The first that is unsolved, going up from `puzzle` and then from the foot."""
        rungs = puzzles.ladder()
        at = rungs.index(puzzle) + 1 if puzzle in rungs else 0
        return next((rung for rung in rungs[at:] + rungs[:at] if not self.stars(rung)), None)

    def after(self, puzzle: PuzzleDeck | None) -> PuzzleDeck:
        """A deal leads to another, and a past day to the next that is unsolved. Anything else
        leads to the ladder, and that to today's."""
        dailies = self.dailies
        day = puzzle.day if puzzle else None
        while day and day < date.today():
            if not dailies.stars(day := day + timedelta(1)):
                return self.daily(day)
        if puzzle and puzzle.number is not None:
            return puzzles.numbered(None)
        return self.next_rung(puzzle) or (
            puzzles.numbered(None) if dailies.stars(date.today()) else self.daily(date.today())
        )
