"""A `Cutting` is a puzzle as the player has cut it so far. Each move makes a new one."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.actions import Aces, Action
from game.rules.card import Card
from game.rules.history import Played, PlayedHand
from game.rules.outcome import Outcome
from game.rules.puzzle import CutHand, Piece, Swap, pieces, swapped

Move = int | Swap  # A move makes a cut or a swap, or takes it back if it is already there.


@dataclass(frozen=True)
class Cutting:
    dealt: tuple[Card, ...]
    cuts: frozenset[int] = frozenset()  # Each cut is the place of the card after it.
    swap: Swap | None = None

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return swapped(self.dealt, self.swap)

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces(self.cards, self.cuts)

    @property
    def hands(self) -> list[CutHand]:
        """Returns the hands that the cuts make, up to the first piece that cannot be dealt."""
        return [hand for piece in self.pieces if piece.in_score for hand in piece.hands]

    @property
    def wins(self) -> list[CutHand]:
        return [hand for hand in self.hands if hand.outcome is Outcome.WIN]

    @property
    def score(self) -> int:
        return sum(hand.outcome.value for hand in self.hands)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Returns moves that lead from the uncut row to this cutting."""
        return (*([self.swap] if self.swap else []), *sorted(self.cuts))

    def cards_of(self, hand: CutHand) -> tuple[Card, ...]:
        return self.cards[hand.places.start : hand.places.stop]

    def takes_back(self, before: "Cutting") -> bool:
        return bool(before.cuts - self.cuts) or before.swap not in (None, self.swap)

    def after(self, move: Move) -> "Cutting":
        """Returns the cutting after the move. A move that is outside the row changes nothing."""
        if isinstance(move, int):
            return replace(self, cuts=self.cuts ^ {move}) if 0 < move <= len(self.cards) else self
        if not 0 <= move[0] < move[1] < len(self.cards):
            return self
        return replace(self, swap=None if move == self.swap else move)

    def with_hand(self, places: range) -> "Cutting":
        """Returns the cutting with the cards at `places` cut out as one piece."""
        return replace(self, cuts=(self.cuts - set(places) | {places.start, places.stop}) - {0})

    def as_played(self, number: int, hand: CutHand) -> PlayedHand:
        """Returns a record of `hand` with the Twenty-One moves that would have played it."""
        moves = [Action.ACES_HIGH if hand.aces is Aces.HIGH else Action.ACES_LOW]
        moves += [Action.HIT] * (len(hand.places) - 2)
        if hand.outcome is Outcome.DRAW:
            moves.append(Action.STAND)
        return PlayedHand(number, cards=self.cards_of(hand), moves=tuple(map(Played, moves)))
