"""What every table does: it takes an action, and answers with what happened."""

import copy
from abc import ABC, abstractmethod
from typing import ClassVar, Self

from game.rules.card import Card
from game.rules.events import Asked, Began, Chose, Dealt, Event, Events, RulesSet, StartedOver
from game.rules.house import Aces, Action, Game, Rules
from game.rules.position import Position
from game.rules.shoe import Shoe
from game.rules.view import View


class Table(ABC):
    game: ClassVar[Game]

    def __init__(self, shoe: Shoe, rules: Rules) -> None:
        self.shoe = shoe
        self.view = View(self.game, rules, shoe.full, shoe.full, shoe.left)
        self._next_rules = rules
        self._events: list[Event] = []
        self._serial = 0

    def play(self, action: Action) -> Events:
        """Check, commit and settle at once. An illegal action changes nothing and gives nothing."""
        if action not in self.view.legal:
            return ()
        if self.view.turn is not None:
            self._emit(Chose(self.view.turn, action))
        self._ask(self._apply(action))
        return self._take_events()

    def set_rules(self, rules: Rules) -> Events:
        """In mid-round, the change waits for the round to end."""
        self._next_rules = rules
        if not self.view.in_play:
            self._ask(None)
        return self._take_events()

    def leave(self) -> Events:
        """Decline and stand until the hand is over. One that cannot stand yet is not counted."""
        happened: Events = ()
        while more := self.play(Action.DECLINE) or self.play(Action.STAND):
            happened += more
        return happened

    def copy(self) -> Self:
        """One that can be played on without touching this one."""
        twin = copy.copy(self)
        twin.shoe, twin._events = self.shoe.copy(), []
        return twin

    @abstractmethod
    def position(self) -> Position | None:
        """The decision at hand, if there is one."""

    @abstractmethod
    def _apply(self, action: Action) -> int | None:
        """Returns the seat that is to choose next, or None once the round is over."""

    @abstractmethod
    def _question(self, seat: int | None) -> Asked: ...

    def _emit(self, event: Event) -> None:
        self.view = self.view.after(event)
        self._events.append(event)

    def _take_events(self) -> Events:
        happened, self._events = tuple(self._events), []
        return happened

    def _ask(self, seat: int | None) -> None:
        if seat is None and self._next_rules != self.view.rules:
            self._emit(RulesSet(self._next_rules))
        self._emit(self._question(seat))

    def _begin(self, aces: Aces | None) -> None:
        self.shoe.clear_table()
        self._emit(Began(aces))

    def _start_over(self) -> None:
        self.shoe.start_over()
        self._emit(StartedOver(self.shoe.left))

    def _give(self, seat: int, face_down: bool = False) -> Card:
        if not self.shoe.left:
            self._start_over()
        card = self.shoe.deal(face_down)
        self._serial += 1
        self._emit(Dealt(seat, self._serial, None if face_down else card))
        return card
