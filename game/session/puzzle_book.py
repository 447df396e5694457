"""How far the player has got with the puzzles, and which comes next."""

from datetime import date, timedelta

from game.decks import puzzles
from game.rules.puzzle import PuzzleDeck
from game.session.people import People
from game.session.player import Player
from game.storage.progress import Progress, Stars, streak
from game.wording.puzzles import SHARED


class PuzzleBook:
    def __init__(self, people: People, player: Player, named: bool, seed: int | None) -> None:
        self._people, self._player = people, player
        self._asked_for = named, seed

    def take_asked_for(self) -> tuple[bool, int | None]:
        """Whether the command line named a deck, and its seed. They name one puzzle, once."""
        asked_for, self._asked_for = self._asked_for, (False, None)
        return asked_for

    @property
    def played(self) -> list[Progress]:
        """The one last played is last."""
        return list(self._people.puzzles(self._player.name).values())

    def progress(self, layout: PuzzleDeck) -> Progress:
        return self._people.progress(self._player.name, layout)

    def stars(self, layout: PuzzleDeck) -> Stars:
        return self.progress(layout).stars

    @property
    def dailies(self) -> dict[date, Progress]:
        """A day that was played under two releases has two puzzles. The better one stands."""
        ranked = sorted(self.played, key=lambda one: (bool(one.day), len(one.stars)))
        return {one.layout.day: one for one in ranked if one.layout.day}

    @property
    def streak(self) -> int:
        return streak(self.played, date.today())

    def daily(self, day: date) -> PuzzleDeck:
        """A day that has been played keeps the cards that it had."""
        played = self.dailies.get(day)
        return played.layout if played else puzzles.daily_puzzle(day)

    def known(self, layout: PuzzleDeck) -> PuzzleDeck:
        """However its cards came, a rung keeps its lesson, and a daily its day."""
        rungs = (rung for rung in puzzles.ladder() if rung.key == layout.key)
        if layout.name.startswith(SHARED) and (today := self.daily(date.today())).key == layout.key:
            return today
        stored = self.progress(layout).layout
        return next(rungs, stored if stored.day and not layout.day else layout)

    @property
    def unfinished(self) -> list[PuzzleDeck]:
        """The latest first."""
        return [self.known(one.layout) for one in reversed(self.played) if one.moves]

    def next(self) -> PuzzleDeck:
        """The last one played if it is unfinished, or else the next that is unsolved."""
        last = self.played[-1:]
        return self.unfinished[0] if last and last[0].moves else self.after(None)

    def next_rung(self, layout: PuzzleDeck | None = None) -> PuzzleDeck | None:
        """The first that is unsolved, going up from `layout` and then from the foot."""
        rungs = puzzles.ladder()
        at = rungs.index(layout) + 1 if layout in rungs else 0
        return next((rung for rung in rungs[at:] + rungs[:at] if not self.stars(rung)), None)

    def after(self, layout: PuzzleDeck | None) -> PuzzleDeck:
        """A deal leads to another, and a past day to the next that is unsolved. Anything else
        leads to the ladder, and that to today's."""
        solved = {day for day, one in self.dailies.items() if one.stars}
        day = layout.day if layout else None
        while day and day < date.today():
            if (day := day + timedelta(1)) not in solved:
                return self.daily(day)
        if layout and layout.number is not None:
            return puzzles.numbered(None)
        return self.next_rung(layout) or (
            puzzles.numbered(None) if date.today() in solved else self.daily(date.today())
        )
