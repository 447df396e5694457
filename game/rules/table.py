"""The interface that both games offer to the one table scene."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from game.rules.card import Card
from game.rules.coach import Position
from game.rules.shoe import Shoe
from game.rules.view import Action, Choice, Stock, Tally, View


class HouseRules(NamedTuple):
    automatic_aces: bool = False
    hits_soft_17: bool = False


class Table(ABC):
    title: ClassVar[str]
    tagline: ClassVar[str]
    hit_key: ClassVar[str]  # one action, but each table has its own word for it
    help: ClassVar[tuple[str, ...]]

    def __init__(self, shoe: Shoe, rules: HouseRules) -> None:
        self.shoe = shoe
        self.next_rules = rules  # a change waits for the next deal
        self._dealt_under = rules
        self.tally = Tally()
        self.number = 0
        self.in_play = False

    @property
    def rules(self) -> HouseRules:
        return self._dealt_under if self.in_play else self.next_rules

    def play(self, action: Action) -> bool:
        """Check, commit and settle at once. An illegal action changes nothing and gives False."""
        if action not in self.legal():
            return False
        if action is Action.DEAL:
            self._dealt_under = self.next_rules
            self.number += 1
            self.in_play = True
            self.shoe.clear_table()
        self._apply(action)
        return True

    def leave(self) -> None:
        """Decline and stand until the hand is over. One that cannot stand yet is not counted."""
        while self.play(Action.DECLINE) or self.play(Action.STAND):
            pass

    @abstractmethod
    def legal(self) -> set[Action]: ...

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def position(self) -> Position | None:
        """The decision at hand as the coach may know it, if there is one."""

    @abstractmethod
    def _apply(self, action: Action) -> None: ...

    def _choices(self, labels: Mapping[Action, str]) -> tuple[Choice, ...]:
        legal = self.legal()
        return tuple(Choice(action, label, action in legal) for action, label in labels.items())

    def _stock(self) -> Stock:
        return Stock(self.shoe.left, self.shoe.full, self.shoe.unseen(), self.shoe.started_over)


def running(cards: Sequence[Card], total: Callable[[Sequence[Card]], str]) -> tuple[str, ...]:
    """The total after each card in turn."""
    return tuple(total(cards[: n + 1]) for n in range(len(cards)))
