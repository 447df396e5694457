"""The book tells how far the player has got with the puzzles, and what that has earned."""

from datetime import date, timedelta
from itertools import chain

from game.decks import puzzles
from game.rules.puzzle import PuzzleDeck
from game.session.people import People
from game.session.player import Player
from game.session.puzzles.run import RunState
from game.storage.daily_puzzles import Dailies, Medal
from game.storage.puzzle_progress import Progress
from game.wording.puzzles import GOOD_RUN, PASTED


class PuzzleBook:
    def __init__(self, people: People, player: Player, named: bool, seed: int | None) -> None:
        self._people, self._player = people, player
        self._asked_for = named, seed

    def take_asked_for(self) -> tuple[bool, int | None]:
        """Returns whether the command line named a deck, and its seed. Later calls get neither."""
        asked_for, self._asked_for = self._asked_for, (False, None)
        return asked_for

    @property
    def played(self) -> list[Progress]:
        """Returns the progress at each puzzle that has been played, with the latest last."""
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
        """Returns that day's puzzle. A day that has been played keeps the cards that it had."""
        played = self.dailies.played.get(day)
        return played.puzzle if played else puzzles.daily_puzzle(day)

    def known(self, puzzle: PuzzleDeck) -> PuzzleDeck:
        """Returns the ladder's puzzle or the daily that has the same cards, or else this one."""
        key, today = puzzle.key, date.today()
        if puzzle.name.startswith(PASTED):  # A friend may live a day ahead or behind.
            near = (self.daily(today + timedelta(days)) for days in (0, 1, -1))
            puzzle = next((daily for daily in near if daily.key == key), puzzle)
        stored = self.progress(puzzle).puzzle
        return puzzles.as_rung(stored if stored.day and not puzzle.day else puzzle)

    @property
    def unfinished(self) -> list[PuzzleDeck]:
        """Returns the puzzles that were left half-way, with the latest first."""
        return [self.known(one.puzzle) for one in reversed(self.played) if one.unfinished.moves]

    @property
    def run(self) -> RunState | None:
        """Returns the run that was left unfinished, if there is one."""
        return RunState.read(self._player.settings.run)

    @property
    def best_run(self) -> int:
        return self._people.best_run(self._player.name)

    @property
    def finished_chapters(self) -> list[str]:
        return [name for name, rungs in puzzles.chapters().items() if all(map(self.stars, rungs))]

    @property
    def locked_backs(self) -> list[str]:
        """Returns the card backs that have yet to be earned."""
        chapters, medals = self.finished_chapters, self.dailies.medals.values()
        earned = {
            "jade": "easy" in chapters,
            "amethyst": len(chapters) == len(puzzles.CHAPTERS),
            "copper": bool(medals),
            "sun": Medal.GOLD in medals,
            "frost": self.best_run >= GOOD_RUN,
        }
        return [name for name, is_earned in earned.items() if not is_earned]

    def next(self) -> PuzzleDeck:
        """Returns the last one played if it is unfinished, or else the next that is unsolved."""
        if any(last.unfinished.moves for last in self.played[-1:]):
            return self.unfinished[0]
        return self.after(None) or self.daily(date.today())

    def next_rung(self, puzzle: PuzzleDeck | None = None) -> PuzzleDeck | None:
        """Returns the ladder's first unsolved puzzle after this one, wrapping round, or None."""
        rungs = puzzles.ladder()
        at = rungs.index(puzzle) + 1 if puzzle in rungs else 0
        return next((rung for rung in rungs[at:] + rungs[:at] if not self.stars(rung)), None)

    def after(self, puzzle: PuzzleDeck | None) -> PuzzleDeck | None:
        """Returns the unsolved puzzle that follows this one, or None if there is none.

        A daily leads to a later day, and then to an earlier one of its month. Anything else leads
        to the ladder, and that to today's.
        """
        dailies, today = self.dailies, date.today()
        if not (puzzle and puzzle.day):
            return self.next_rung(puzzle) or (None if dailies.stars(today) else self.daily(today))
        later = (puzzle.day + timedelta(n + 1) for n in range((today - puzzle.day).days))
        earlier = (puzzle.day.replace(day=n) for n in range(puzzle.day.day - 1, 0, -1))
        unsolved = (day for day in chain(later, earlier) if not dailies.stars(day))
        return next(map(self.daily, unsolved), None)
