"""A puzzle: Twenty-One with the deck face up, played through once."""

from collections.abc import Mapping, Sequence
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from game.rules.card import TARGET, Card, score_hand
from game.rules.events import Asked, Events, Verdict
from game.rules.history import PlayedHand
from game.rules.house import Action, Rules
from game.rules.shoe import Shoe
from game.rules.twenty_one import TwentyOne

MOST_CARDS = 104


class PuzzleDeck(NamedTuple):
    """Cards laid out as a puzzle, and where they came from."""

    cards: tuple[Card, ...]
    name: str  # for results.txt, so the same in every language
    title: str = ""
    notes: Mapping[int, str] = MappingProxyType({})  # by the place of the card that each is about
    day: date | None = None
    number: int | None = None


class Finished(NamedTuple):
    places: range  # in the deck
    verdict: Verdict
    hand: PlayedHand


class Puzzle(TwentyOne):
    """It makes for the player every move that is no choice."""

    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__(Shoe(cards), Rules())
        self.cards = cards
        self.finished: tuple[Finished, ...] = ()
        self._asked_aces = False  # in this hand
        self.hand = PlayedHand()
        self.play(Action.DEAL)

    @property
    def over(self) -> bool:
        return not self.view.legal

    @property
    def score(self) -> int:
        return self.view.tally.wins - self.view.tally.losses

    @property
    def places(self) -> range:
        """Of the hand in play; empty once there is none."""
        start = self.finished[-1].places.stop if self.finished else 0
        return range(start, len(self.cards) - self.shoe.left)

    def play(self, action: Action) -> Events:
        before = self.view
        if not (events := super().play(action)):
            return ()
        self.hand = self.hand.after(events, before)
        if verdict := self.view.hands[0].verdict:
            self.finished += (Finished(self.places, verdict, self.hand),)
        if action is Action.DEAL:
            self._asked_aces = self._ace_within_reach()
        if Action.ACES_LOW in self.view.legal and not self._asked_aces:
            return events + self.play(Action.ACES_LOW)
        return events + (
            self.play(Action.DEAL) or (() if self.shoe.left else self.play(Action.STAND))
        )

    def _question(self, spot: int | None) -> Asked:
        asked = super()._question(spot)
        return asked._replace(legal=frozenset()) if spot is None and self.shoe.left < 2 else asked

    def _ace_within_reach(self) -> bool:
        ahead = self.cards[self.places.start :]
        first = next((n for n, card in enumerate(ahead) if card.soft), None)
        return first is not None and score_hand(ahead[:first]) < TARGET
