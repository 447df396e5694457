"""One player at one table with one deck: plays the actions, saves each hand, asks the coach."""

import os
from datetime import datetime
from functools import partial

from game.coach.advice import Advice, advise
from game.coach.review import Review
from game.decks.reader import Deck
from game.rules.casino import Casino
from game.rules.events import Event, Events, Settled
from game.rules.house import Action, Game, Rules
from game.rules.table import Table
from game.rules.view import View
from game.session.saver import Saver
from game.session.worker import Worker
from game.storage.results import Result
from game.storage.saves import Checkpoint


class _Decision:
    """It is judged once it has both, and the player may be quicker than the coach."""

    advice: Advice | None = None
    action: Action | None = None


class Sitting:
    def __init__(self, name: str, deck: Deck, table: Table, saver: Saver) -> None:
        self.name, self.deck, self.table = name, deck, table
        self.opening = table.view
        self.review = Review()
        self.ended = False
        self.result = self._result()
        self._id = os.urandom(8).hex()
        self._saver = saver
        self._stored_bankroll = table.view.bankroll
        self._banked = 0
        self._coach = Worker("coach")
        self._decision = _Decision()
        self._news: list[Event] = []
        if table.game is Game.TWENTY_ONE:  # there is no bet to wait for
            self.play(Action.DEAL)

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def advice(self) -> Advice | None:
        """On the decision at hand, once it is ready."""
        return self._decision.advice

    @property
    def thinking(self) -> bool:
        return self._coach.busy

    def take_events(self) -> Events:
        """What has happened since the last call."""
        news, self._news = tuple(self._news), []
        return news

    def play(self, action: Action) -> None:
        if not (events := self.table.play(action)):
            return
        self.review.last_mistake = None
        self._decision.action = action
        self._judge(self._decision, self._decision.advice)
        self._decision = _Decision()
        if position := self.table.position():
            think = partial(advise, position, self._coach.check)
            self._coach.run_later(think, partial(self._judge, self._decision))
        self._record(events, always=action is Action.REBUY)

    def set_bet(self, chips: int) -> None:
        if isinstance(self.table, Casino):
            self._news += self.table.set_bet(chips)

    def set_rules(self, rules: Rules) -> None:
        self._news += self.table.set_rules(rules)

    def end(self) -> None:
        self.ended, self._decision = True, _Decision()
        self._record(self.table.leave(), always=True)

    def update(self) -> bool:
        """True if the coach has something new."""
        return self._coach.deliver()

    def close(self) -> None:
        self._coach.close()

    def _judge(self, decision: _Decision, advice: Advice | None) -> None:
        decision.advice = advice
        if advice and decision.action:
            self.review.judge(advice, decision.action)

    def _record(self, events: Events, always: bool) -> None:
        self._news += events
        view = self.view
        if settled := any(isinstance(event, Settled) for event in events):
            casino = view.game is Game.CASINO
            self.review.plot(view.net if casino else view.tally.wins - view.tally.losses)
        if settled or always:
            self.result = self._result()
            self._banked += view.bankroll - self._stored_bankroll
            self._stored_bankroll = view.bankroll
            checkpoint = Checkpoint(self._id, self.result, self._banked, self.ended)
            self._saver.checkpoint(checkpoint, partial(self._restock, self.result))

    def _restock(self, saved: Result, bankroll: int | None) -> None:
        """The stored bankroll includes what other copies have won or lost under this name."""
        between_rounds = saved is self.result and not (self.ended or self.view.in_play)
        if isinstance(self.table, Casino) and between_rounds and bankroll is not None:
            if bankroll != self.view.bankroll:
                self._news += self.table.restock(bankroll)
            self._stored_bankroll = bankroll

    def _result(self) -> Result:
        view, now = self.view, datetime.now().astimezone().isoformat(timespec="seconds")
        net = view.net if view.game is Game.CASINO else None
        return Result(self.name, view.tally, view.game, self.deck.path.name, now, net)
