"""One player at one table with one deck: plays the actions, saves each hand, asks the coach."""

from __future__ import annotations

import os
import sqlite3
from collections import deque
from datetime import datetime
from typing import TYPE_CHECKING

from game.rules.betting import Chips
from game.rules.coach import Advice, Position
from game.rules.review import Review
from game.rules.table import Table
from game.rules.view import Action, Tally
from game.session.background import Awaited, lane
from game.storage.deck_file import Deck
from game.storage.results import Result
from game.storage.saves import Checkpoint, Saves

if TYPE_CHECKING:
    from concurrent.futures import Future


class _Decision:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._thought: Future[Advice] | None = None

    def think(self) -> None:
        self._thought = self._thought or lane("coach").submit(self.position.advise)

    @property
    def advice(self) -> Advice | None:
        return self._thought.result() if self._thought and self._thought.done() else None


class Sitting:
    def __init__(self, name: str, deck: Deck, table: Table, chips: Chips | None, saves: Saves):
        self.name, self.deck, self.table, self.chips = name, deck, table, chips
        self.view = table.view()
        self.review = Review()
        self.advice: Advice | None = None  # on the decision at hand, once it is ready
        self.ended = False
        self.result = self._result()._replace(tally=Tally())  # as last saved
        self._id = os.urandom(8).hex()
        self._saves = saves
        self._bankroll: Awaited[int | None] = Awaited()
        self._decision = self._next_decision()
        self._unjudged: deque[tuple[_Decision, Action]] = deque()
        self._record()  # automatic aces can settle a hand as it is dealt

    @property
    def reviewing(self) -> bool:
        return bool(self._unjudged)

    def play(self, action: Action) -> bool:
        if action not in self.table.legal():
            return False
        if self._decision:
            self._unjudged.append((self._decision, action))
        self.advice = self.review.last_mistake = None
        self.table.play(action)
        self._decision = self._next_decision()
        self._record(always=action is Action.REBUY)
        self.view = self.table.view()
        return True

    def end(self) -> None:
        self.table.leave()
        self.ended, self._decision = True, None
        self.think()
        self._record(always=True)

    def think(self) -> None:
        """Set the coach to work. Call it when nothing moves, so that it competes with no frame."""
        for decision, _ in self._unjudged:
            decision.think()
        if self._decision:
            self._decision.think()

    def update(self) -> bool:
        """Collect what the other threads have finished. True if there is something new to show."""
        changed = False
        while self._unjudged and (advice := self._unjudged[0][0].advice):
            decision, action = self._unjudged.popleft()
            self.review.judge(decision.position, advice, action)
            changed = True
        if self.advice is None and self._decision and self._decision.advice:
            self.advice, changed = self._decision.advice, True
        # The stored bankroll includes what other copies have won or lost under this name.
        if self.chips and not (self.ended or self.table.in_play) and self._bankroll.arrived():
            stored = self._bankroll.value
            if stored is not None and stored != self.chips.bankroll:
                self.chips.restock(stored)
                self.view, changed = self.table.view(), True
        return changed

    def _next_decision(self) -> _Decision | None:
        position = self.table.position()
        return _Decision(position) if position else None

    def _record(self, always: bool = False) -> None:
        """Chart and save a hand that has just finished."""
        tally = self.table.tally
        finished = tally != self.result.tally
        if finished:
            self.review.plot(self.chips.net if self.chips else tally.wins - tally.losses)
        if finished or always:
            self._save()

    def _result(self) -> Result:
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        net = self.chips.net if self.chips else None
        return Result(self.name, self.table.tally, self.table.title, self.deck.path.name, now, net)

    def _save(self) -> None:
        self.result = self._result()
        banked = self.chips.net + self.chips.granted if self.chips else 0
        checkpoint = Checkpoint(self._id, self.result, banked, self.ended)
        self._bankroll.expect(lane("saves").submit(self._store, checkpoint))

    def _store(self, checkpoint: Checkpoint) -> int | None:
        try:
            return self._saves.checkpoint(checkpoint)
        except (OSError, sqlite3.Error):
            return None  # Saves keeps it to try again, and the summary reports a lasting fault
