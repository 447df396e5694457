"""A hint shows the player one step towards par, which is a puzzle's best possible score."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.coach.puzzles.par import best_from, best_swaps, best_with_cuts, points_of, solution
from game.rules.outcome import Outcome
from game.rules.puzzle import PuzzleDeck, Swap, swapped
from game.rules.puzzle_cutting import Cutting


class Shows(Enum):
    WIN = auto()
    WIN_AFTER_SWAP = auto()
    SWAP = auto()
    OTHER_HAND = auto()  # Every win has been found, but the cards between them are in the way.


class Hint(NamedTuple):
    shows: Shows
    places: Sequence[int]


class Guide:
    def __init__(self, puzzle: PuzzleDeck) -> None:
        self._cards, self._points = puzzle.cards, points_of(puzzle.cards)
        self.par, self._swaps = best_from(self._points)[0], list[Swap | None]([None])
        if puzzle.swap:
            self.par, self._swaps = best_swaps(self._points)

    def _nearest(self, now: Cutting) -> tuple[Swap | None, list[tuple[range, int]]]:
        """Returns the swap and the scored hands of the way to par that keeps most of `now`."""
        swap = now.swap if now.swap in self._swaps else self._swaps[0]
        return swap, solution(swapped(self._points, swap), [piece.places for piece in now.pieces])

    def solved(self, now: Cutting) -> Cutting:
        swap, hands = self._nearest(now)
        return Cutting(self._cards, frozenset(hand.stop for hand, _ in hands), swap)

    def is_dead_end(self, now: Cutting) -> bool:
        """Tells whether par is out of reach unless something is taken back."""
        swaps = (swap for swap in self._swaps if now.swap in (None, swap))
        return all(best_with_cuts(swapped(self._points, s), now.cuts) < self.par for s in swaps)

    def has_been_followed(self, hint: Hint, now: Cutting) -> bool:
        if hint.shows is Shows.SWAP:
            return now.swap in self._swaps
        return any(piece.places == hint.places for piece in now.pieces)

    def hint(self, now: Cutting, earlier: int) -> Hint:
        """Returns the next hint for a player who has had `earlier` hints.

        If the swap is missing or wrong, the first hint shows a win that needs the right swap, where
        one has yet to be cut out, and any other shows the swap itself. Otherwise hints show the
        missing wins in turn.
        """
        swap, hands = self._nearest(now)
        wins = [hand for hand, score in hands if score > 0]
        if swap != now.swap:
            pair = swap or now.swap or ()
            needing = (win for win in wins if swap and len(set(swap) & set(win)) == 1)
            gentle = (Hint(Shows.WIN_AFTER_SWAP, win) for win in needing)
            new = [hint for hint in gentle if not self.has_been_followed(hint, now)]
            return new[0] if new and not earlier else Hint(Shows.SWAP, pair)
        made = [hand.places for piece in now.pieces for hand in piece.hands if now.cuts]
        won = [h.places for piece in now.pieces for h in piece.hands if h.outcome is Outcome.WIN]
        if missing := [win for win in wins if win not in won]:
            return Hint(Shows.WIN, missing[earlier % len(missing)])
        others = (hand for hand, _ in hands if hand not in made)
        return Hint(Shows.OTHER_HAND, next(others, range(len(self._cards))))
