"""Every table takes an action, and answers with the events that it caused."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Self

from game.rules.actions import Aces, Action
from game.rules.card import Card
from game.rules.events import Asked, Began, Chose, Dealt, Event, Events, RulesSet, StartedOver
from game.rules.house import Rules
from game.rules.position import Position
from game.rules.shoe import Shoe
from game.rules.view import View


class Table(ABC):
    def __init__(self, shoe: Shoe, rules: Rules, bankroll: int = 0, bet: int = 0) -> None:
        self.shoe = shoe
        self.view = View(rules, shoe.full, shoe.full, shoe.left, bankroll=bankroll, bet=bet)
        self.view = self.view.after(self._question(None))
        self._next_rules = rules
        self._events: list[Event] = []
        self._serial = 0

    def play(self, action: Action) -> Events:
        """Plays the action and all that follows up to the next choice, and returns the events.

        An illegal action changes nothing and returns no events.
        """
        if action not in self.view.legal:
            return ()
        if self.view.turn is not None:
            self._emit(Chose(self.view.turn, action))
        self._ask(self._apply(action))
        return self._take_events()

    def set_rules(self, rules: Rules) -> Events:
        """Changes the rules. During a round, the change waits for the round to end."""
        self._next_rules = rules
        if not self.view.in_play and rules != self.view.rules:
            self._ask(None)
        return self._take_events()

    def leave(self) -> Events:
        """Declines insurance and stands until the round is over, and returns the events.

        A hand that cannot stand yet, as its aces are not chosen, stays unsettled and is not
        counted.
        """
        happened: Events = ()
        while more := self.play(Action.DECLINE) or self.play(Action.STAND):
            happened += more
        return happened

    @classmethod
    def to_replay(
        cls, shoe: Shoe, rules: Rules, bankroll: int, bet: int, company: Iterable[Action]
    ) -> Self:
        """Returns a table for replaying a stored hand. `company` has the other players' moves."""
        return cls(shoe, rules, bankroll, bet)

    def copy(self) -> Self:
        """Returns a table that can be played on without changing this one."""
        twin = copy.copy(self)
        twin.shoe, twin._events = self.shoe.copy(), []
        return twin

    @abstractmethod
    def position(self) -> Position | None:
        """Returns the decision that the player faces, or None between rounds."""

    @abstractmethod
    def _apply(self, action: Action) -> int | None:
        """Returns the spot that is to choose next, or None once the round is over."""

    @abstractmethod
    def _question(self, spot: int | None) -> Asked: ...

    def _emit(self, event: Event) -> None:
        self.view = self.view.after(event)
        self._events.append(event)

    def _take_events(self) -> Events:
        happened, self._events = tuple(self._events), []
        return happened

    def _ask(self, spot: int | None) -> None:
        if spot is None and self._next_rules != self.view.rules:
            self._emit(RulesSet(self._next_rules))
        self._emit(self._question(spot))

    def _begin(self, aces: Aces | None, sat_out: bool = False) -> None:
        self.shoe.clear_table()
        self._emit(Began(aces, sat_out))

    def _start_over(self) -> None:
        self.shoe.start_over()
        self._emit(StartedOver(self.shoe.left))

    def _give(self, spot: int, face_down: bool = False) -> Card:
        if not self.shoe.left:
            self._start_over()
        card = self.shoe.deal(face_down)
        self._serial += 1
        self._emit(Dealt(spot, self._serial, None if face_down else card))
        return card
