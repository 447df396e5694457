"""A puzzle as the player has cut it so far. Each move makes a new one."""

from functools import cached_property

from game.rules.card import TARGET, Card, score_hand
from game.rules.history import Played, PlayedHand
from game.rules.house import ACE_CHOICES, Aces, Action, Outcome
from game.rules.puzzle import CutHand, Piece, Swap, pieces, swapped

# A cut or a swap is made, or taken back if it is there. An action plays from the left.
Move = int | Swap | Action


class Cutting:
    def __init__(
        self,
        dealt: tuple[Card, ...],
        cuts: frozenset[int] = frozenset(),
        swap: Swap | None = None,
        held: range = range(0),
        aces: Aces | None = None,
    ) -> None:
        self.dealt, self.cuts, self.swap = dealt, cuts, swap
        self.cards = swapped(dealt, swap)
        self.held, self.aces = held, aces  # a hand that is being drawn, and how its aces count

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces(self.cards, self.cuts)

    @property
    def hands(self) -> list[CutHand]:
        """The legal play that the cuts stand for, as far as it can be dealt."""
        return [hand for piece in self.pieces if piece.in_score for hand in piece.hands]

    @property
    def score(self) -> int:
        return sum(hand.outcome.value for hand in self.hands)

    @property
    def next_hand(self) -> range:
        """What an action would play: it follows the hands that lie finished from the left."""
        finished = (p for p in self.pieces if p.in_score and p.places.stop in self.cuts)
        start = max((piece.places.stop for piece in finished), default=0)
        return self.held or range(start, start + 2 if start + 2 <= len(self.cards) else start)

    @property
    def finished(self) -> bool:
        """Whether it has been cut to the end, but for a card that is left over."""
        return bool(self.cuts) and not self.next_hand

    def takes_back(self, before: "Cutting") -> bool:
        return bool(before.cuts - self.cuts) or before.swap not in (None, self.swap)

    def after(self, move: Move) -> "Cutting":
        """Itself, if the move does nothing."""
        if isinstance(move, Action):
            return self._play(move)
        if isinstance(move, int):
            fits = 0 < move <= len(self.cards)
            return Cutting(self.dealt, self.cuts ^ {move}, self.swap) if fits else self
        fits = 0 <= move[0] < move[1] < len(self.cards)
        swap = None if move == self.swap else move
        return Cutting(self.dealt, self.cuts, swap) if fits else self

    def _play(self, action: Action) -> "Cutting":
        hand, aces, size = self.next_hand, ACE_CHOICES.get(action, self.aces), len(self.cards)
        if not hand or (self.aces and action in ACE_CHOICES):
            return self
        hand = range(hand.start, min(size, hand.stop + (action is Action.HIT)))
        cuts, held = self.cuts - set(hand[1:]), self.cards[hand.start : hand.stop]
        makes_21 = aces is not Aces.LOW and score_hand(held, True) == TARGET
        stops = makes_21 or score_hand(held, aces is Aces.HIGH) >= TARGET or hand.stop == size
        if stops or action is Action.STAND:
            return Cutting(self.dealt, cuts | {hand.stop}, self.swap)
        return Cutting(self.dealt, cuts, self.swap, hand, aces)

    def as_played(self, number: int, hand: CutHand) -> PlayedHand:
        """As Twenty-One would be played to give it."""
        moves = [Action.ACES_HIGH if hand.aces is Aces.HIGH else Action.ACES_LOW]
        moves += [Action.HIT] * (len(hand.places) - 2)
        moves += [Action.STAND] * (hand.outcome is Outcome.DRAW)
        held = tuple(self.cards[place] for place in hand.places)
        return PlayedHand(number, cards=held, moves=tuple(map(Played, moves)))
