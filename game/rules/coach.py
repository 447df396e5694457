"""Advice in a player's words. A position holds no hole card and no deck order to leak."""

from typing import NamedTuple

from game.rules.card import TARGET, Card, add_up
from game.rules.odds.casino import could_run_out, solve
from game.rules.odds.twenty_one import Aces, Draws
from game.rules.shoe import Counts
from game.rules.view import Action, Stock

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
HIGHEST_BUST = 30


class Move(NamedTuple):
    action: Action
    name: str
    worth: float


class Advice(NamedTuple):
    words: str
    moves: tuple[Move, ...] = ()  # best first; none where the coach cannot tell
    unit: str = ""
    next_card: tuple[int, int, int] | None = None  # cards that make 21, do neither, bust


class TwentyOnePosition(NamedTuple):
    hand: tuple[Card, ...]
    aces: Aces | None
    passes: tuple[Counts, ...]

    def advise(self) -> Advice:
        if self.aces is None:
            return self._advise_aces()
        draws = Draws(self.hand, self.aces, self.passes)
        moves = _ranked(Move(Action.STAND, "Stand", 0.0), Move(Action.HIT, "Draw", draws.draw()))
        make, _, bust = odds = draws.next_card()
        if moves[0].action is Action.STAND:
            why = _of_unseen(bust, sum(odds), "bust") + " you"
            if not bust:
                why = "drawing on would not win more often than it busts"
        elif make:
            why = _of_unseen(make, sum(odds), "make") + f" 21, and {_verb(bust, 'bust')} you"
        else:
            why = _of_unseen(bust, sum(odds), "bust") + " you"
        return Advice(f"{moves[0].name}: {why}", moves, "wins", odds)

    def _advise_aces(self) -> Advice:
        high, low = (Draws(self.hand, aces, self.passes) for aces in (Aces.HIGH, Aces.LOW))
        moves = _ranked(
            Move(Action.ACES_HIGH, "Aces high", high.best()),
            Move(Action.ACES_LOW, "Aces low", low.best()),
        )
        best = high if moves[0].action is Action.ACES_HIGH else low
        if best.score == TARGET:
            return Advice("Aces high: that makes 21", moves, "wins")
        if is_tie(moves[0].worth, moves[1].worth):
            words = "Either way: the choice does not change your chances"
        elif high.score > TARGET:
            words = f"Aces low: high would bust you on {high.score}"
        else:
            words = f"{moves[0].name}: the better chance of landing on 21"
        return Advice(words, moves, "wins", best.next_card())


class CasinoPosition(NamedTuple):
    hand: tuple[Card, ...]
    up: Card
    unseen: Counts
    legal: frozenset[Action]
    stake: int
    hits_soft_17: bool
    started_over: bool  # since the hole card was dealt, so it is not among the unseen

    def advise(self) -> Advice:
        if self.started_over:
            return Advice("Cannot tell: the deck started over in this round")
        if Action.DECLINE in self.legal:
            return self._advise_insurance()
        hand, other_hand = self.hand, 0
        if Action.SPLIT in self.legal:
            hand, other_hand = hand[:1], HIGHEST_BUST - hand[0].points(ace_high=False)
        if could_run_out(hand, self.up, self.unseen, other_hand):
            return Advice("Cannot tell: the unseen cards could run out in this round")
        names = [action.value for action in Action if action in self.legal]
        worths = solve(self.hand, self.up, self.unseen, self.hits_soft_17, names)
        moves = _ranked(*(Move(Action(a), a.title(), w * self.stake) for a, w in worths.items()))
        return Advice(f"{moves[0].name}: {self._reason(moves)}", moves, "chips")

    def _reason(self, moves: tuple[Move, ...]) -> str:
        total, unseen = add_up(self.hand), sum(self.unseen)
        bust = sum(n for rank, n in enumerate(self.unseen, 1) if (total + rank).points() > TARGET)
        if moves[0].action is Action.STAND and bust:
            return _of_unseen(bust, unseen, "bust") + " you"
        if moves[0].action is Action.HIT and not bust:
            return "no card can bust you"
        if moves[0].action is Action.HIT:
            return _of_unseen(unseen - bust, unseen, "keep") + " you in"
        lead = amount(moves[0].worth - moves[1].worth, "chips")
        return f"on average {lead} better than to {moves[1].name.lower()}"

    def _advise_insurance(self) -> Advice:
        tens, unseen = self.unseen[-1], sum(self.unseen)
        moves = [Move(Action.DECLINE, "Decline", 0.0)]
        if Action.INSURE in self.legal:
            moves.append(Move(Action.INSURE, "Insure", self.stake / 2 * (3 * tens / unseen - 1)))
        ranked = _ranked(*moves)
        why = _of_unseen(tens, unseen, "count") + " ten; a third would break even"
        return Advice(f"{ranked[0].name}: {why}", ranked, "chips")


Position = TwentyOnePosition | CasinoPosition


def is_tie(first: float, second: float) -> bool:
    return abs(first - second) < 1e-9


def amount(worth: float, unit: str) -> str:
    return f"{worth:,.2f} {unit}" if worth >= 0.005 or not worth else f"under 0.01 {unit}"


def hi_lo(stock: Stock) -> tuple[int, float]:
    """The running count of the cards seen, and the true count: that per unseen deck."""
    seen = (full - unseen for full, unseen in zip(stock.full, stock.unseen, strict=True))
    running = sum(tag * n for tag, n in zip(HI_LO, seen, strict=True))
    return running, running * 52 / max(1, sum(stock.unseen))


def _ranked(*moves: Move) -> tuple[Move, ...]:
    return tuple(sorted(moves, key=lambda move: -round(move.worth, 12)))


def _verb(n: int, verb: str) -> str:
    return f"{n:,} {verb}" if n > 1 else f"{n or 'none'} {verb}s"


def _of_unseen(n: int, unseen: int, verb: str) -> str:
    if unseen == 1:
        return "the last unseen card " + (f"{verb}s" if n else f"does not {verb}")
    return _verb(n, f"of the {unseen:,} unseen cards {verb}")
