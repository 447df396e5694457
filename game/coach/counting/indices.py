"""Index plays: a counter's moves against the chart, from some true count or below it."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.coach.chart import Cell
from game.rules.actions import Action

INSURANCE: Cell = "insurance", 0, 1
HIT_OR_STAND = frozenset([Action.HIT, Action.STAND])
LISTED = 48  # A plan lists this many plays at most. The rest add next to nothing.
USUAL_PLAYS = 24  # A counter is held to this many, unless they choose another number.


class Held(Enum):
    """The hands that an index play is for, by how many cards they have."""

    TWO = auto()
    LONGER = auto()
    ANY = auto()


class IndexPlay(NamedTuple):
    cell: Cell
    at: int  # This is its index.
    below: Action
    above: Action  # This is the move from the index up.
    usual: Action  # This is whichever of the two moves is the chart's.
    held: Held
    share: float = 0.0  # This is its share of what every index together would add to the win.

    @property
    def name(self) -> str:
        """Returns the name under which the player's record of it is stored."""
        name = "index {} {} {} {} {}".format(*self.cell, self.below.value, self.above.value)
        return f"{name} two" if self.leaves_out_longer_hands else name

    @property
    def leaves_out_longer_hands(self) -> bool:
        """Tells whether longer hands have the same choice, and do not go by this index."""
        return self.held is Held.TWO and {self.below, self.above} == HIT_OR_STAND

    def is_for(self, drawn: bool) -> bool:
        return self.held in (Held.ANY, Held.LONGER if drawn else Held.TWO)

    def move(self, true_count: int) -> Action:
        return self.above if true_count >= self.at else self.below


class OwnPlays(NamedTuple):
    """Which of a plan's index plays a player uses, and at which indices."""

    how_many: int  # They are taken from the top of the list.
    switched: Mapping[str, bool]  # These are switched on or off whatever their place, by name.
    indices: Mapping[str, int]  # These replace the plan's, by name.

    def uses(self, place: int, play: IndexPlay) -> bool:
        return self.switched.get(play.name, place < self.how_many)

    def with_own_index(self, play: IndexPlay) -> IndexPlay:
        return play._replace(at=self.indices.get(play.name, play.at))

    def among(self, listed: Sequence[IndexPlay]) -> tuple[IndexPlay, ...]:
        return tuple(self.with_own_index(p) for n, p in enumerate(listed) if self.uses(n, p))
