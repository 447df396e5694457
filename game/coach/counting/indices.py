"""An index play replaces the chart's move on one side of some true count, which is its index."""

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
    """An index play is for hands of two cards, for longer hands, or for any hand."""

    TWO = auto()
    LONGER = auto()
    ANY = auto()


class IndexPlay(NamedTuple):
    cell: Cell
    at: int  # This is the index: the true count at which the move changes.
    below: Action
    above: Action  # This is the move from the index up.
    usual: Action  # This is whichever of the two moves is the chart's.
    held: Held
    # This is the play's share of what all index plays together would add to the win.
    share: float = 0.0

    @property
    def name(self) -> str:
        """Returns the name under which the player's record of this play is stored."""
        name = "index {} {} {} {} {}".format(*self.cell, self.below.value, self.above.value)
        return f"{name} two" if self.leaves_out_longer_hands else name

    @property
    def leaves_out_longer_hands(self) -> bool:
        """Tells whether the play is for two cards only, though longer hands have its choice too."""
        return self.held is Held.TWO and {self.below, self.above} == HIT_OR_STAND

    def is_for(self, drawn: bool) -> bool:
        return self.held in (Held.ANY, Held.LONGER if drawn else Held.TWO)

    def move(self, true_count: int) -> Action:
        return self.above if true_count >= self.at else self.below


class OwnPlays(NamedTuple):
    """These settings say which of a plan's index plays a player uses, and at which indices."""

    how_many: int  # This many plays are taken from the top of the plan's list.
    # The plays that are named here are on or off whatever their place in the list.
    switched: Mapping[str, bool]
    indices: Mapping[str, int]  # The plays that are named here use these indices, not the plan's.

    def uses(self, place: int, play: IndexPlay) -> bool:
        return self.switched.get(play.name, place < self.how_many)

    def with_own_index(self, play: IndexPlay) -> IndexPlay:
        return play._replace(at=self.indices.get(play.name, play.at))

    def among(self, listed: Sequence[IndexPlay]) -> tuple[IndexPlay, ...]:
        return tuple(self.with_own_index(p) for n, p in enumerate(listed) if self.uses(n, p))
