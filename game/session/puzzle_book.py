"""How far the player has got with the puzzles, and which comes next."""

from datetime import date

from game.decks import puzzles
from game.rules.codes import spell
from game.rules.puzzle import PuzzleDeck
from game.session.people import People
from game.session.player import Player
from game.storage.progress import Progress, Stars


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

    def after(self, layout: PuzzleDeck) -> PuzzleDeck | None:
        """The next rung, if it is on the ladder."""
        ladder = puzzles.ladder()
        return ladder[ladder.index(layout) + 1] if layout in ladder[:-1] else None

    @property
    def unfinished(self) -> list[PuzzleDeck]:
        """The latest first. A rung is taken from the ladder, which has its lesson too."""
        rungs = {spell(layout.cards): layout for layout in puzzles.ladder()}
        left = [progress.layout for progress in reversed(self.played) if progress.moves]
        return [rungs.get(spell(layout.cards), layout) for layout in left]

    def next(self) -> PuzzleDeck:
        """The last one if it is unfinished, or else the first rung unsolved, or else today's."""
        if any(last.moves for last in self.played[-1:]):
            return self.unfinished[0]
        unsolved = (layout for layout in puzzles.ladder() if not self.stars(layout))
        return next(unsolved, None) or puzzles.daily(date.today())
