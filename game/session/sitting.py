"""One player at one table with one deck: plays the actions, saves each one, asks the coach."""

import os
import time
from collections import deque
from contextlib import AbstractContextManager
from datetime import datetime
from functools import partial

from game.coach.advice import Advice, advise, with_chart
from game.coach.review import Review
from game.decks.reader import Deck
from game.rules.card import Card
from game.rules.casino import Casino
from game.rules.events import Dealt, Event, Events, Settled
from game.rules.history import Played, PlayedHand, Streak
from game.rules.house import FRESH_BANKROLL, Action, Game, Rules
from game.rules.position import CasinoPosition, Position
from game.rules.puzzle import MOST_CARDS
from game.rules.table import Table
from game.rules.view import View
from game.session.people import People
from game.session.saver import Saver
from game.session.worker import Worker
from game.storage import hands, sittings
from game.storage.results import Result, moment_of


def new_id() -> str:
    """They sort by age."""
    return f"{time.time_ns() // 1000:x}{os.urandom(2).hex()}"


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class _Round:
    """A hand, and the coach's word on each of its moves, which may come after the hand is over."""

    def __init__(self) -> None:
        self.hand = PlayedHand()
        self.ending: PlayedHand | None = None  # as it would be if the player left now
        self.advice: dict[int, Advice] = {}  # by the move's place in the hand
        self.complete: set[int] = set()  # those that have the chart's word too
        self.aided: set[int] = set()  # those that were made with the coach or the chart in view
        self.chosen = 0  # moves that the player made, and that leaving did not make for them

    def judged(self, hand: PlayedHand) -> PlayedHand:
        moves = list(hand.moves)
        for n, advice in self.advice.items():
            if n < self.chosen and n in self.complete and advice.moves:
                cost = advice.blame(moves[n].action)
                moves[n] = Played(moves[n].action, cost, advice.better if cost else None)
        return hand._replace(moves=tuple(moves))


class Sitting:
    def __init__(self, name: str, deck: Deck, table: Table, people: People, saver: Saver) -> None:
        self.name, self.deck, self.table = name, deck, table
        self.opening = table.view
        self.review = Review()
        self.ended = False
        self.result = Result(name, table.view.tally, table.game, deck.path.name, now(), id=new_id())
        self._people, self._saver = people, saver
        self._coach = Worker("coach")
        self._round, self._streak = _Round(), Streak()
        self._granted = self._peak = 0
        self.dealt: deque[Card] = deque(maxlen=MOST_CARDS)  # the latest, for a puzzle
        self._news: list[Event] = []
        if table.game is Game.TWENTY_ONE:  # there is no bet to wait for
            self.play(Action.DEAL)

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def advice(self) -> Advice | None:
        """On the decision at hand, once it is ready."""
        return self._round.advice.get(len(self._round.hand.moves))

    @property
    def thinking(self) -> bool:
        return self._coach.busy

    def take_events(self) -> Events:
        """What has happened since the last call."""
        news, self._news = tuple(self._news), []
        return news

    def play(self, action: Action) -> None:
        before, round_, move = self.view, self._round, len(self._round.hand.moves)
        if not (events := self.table.play(action)):
            return
        self.review.last = None
        if action is Action.DEAL:
            self._round = _Round()
        elif action is Action.REBUY:
            self._granted += FRESH_BANKROLL - before.bankroll
        else:
            self._round.chosen += 1
        self._record(events, before)
        if move in round_.complete:
            self._judge(round_, move)
        if position := self.table.position():
            self._think(position, self._round, len(self._round.hand.moves))

    def set_bet(self, chips: int) -> None:
        if isinstance(self.table, Casino):
            self._news += self.table.set_bet(chips)

    def set_rules(self, rules: Rules) -> None:
        self._news += self.table.set_rules(rules)

    def note_help(self) -> None:
        """The answer to the decision at hand is on show, so making it proves nothing."""
        self._round.aided.add(len(self._round.hand.moves))

    def end(self) -> None:
        self.ended, before = True, self.view
        self._record(self.table.leave(), before)
        self._saver.finish(self.result)

    def update(self) -> bool:
        """True if the coach has something new."""
        return self._coach.deliver()

    def paused(self) -> AbstractContextManager[None]:
        return self._coach.paused()

    def close(self) -> None:
        self._coach.close()

    def _think(self, position: Position, round_: _Round, move: int) -> None:
        """The exact advice shows first, and does not wait for the chart's."""
        check, shoe, found = self._coach.check, self.view.full, []

        def exact() -> Advice:
            found.append(advise(position, check))
            return found[0]

        def complete(advice: Advice) -> None:
            round_.advice[move] = advice
            round_.complete.add(move)
            if move < round_.chosen:  # the player was quicker
                self._judge(round_, move)
                self._store_hand(round_)

        self._coach.run_later(exact, partial(round_.advice.__setitem__, move))
        self._coach.run_later(lambda: with_chart(found[0], shoe, check), complete)

    def _judge(self, round_: _Round, move: int) -> None:
        advice, action = round_.advice[move], round_.hand.moves[move].action
        self.review.judge(advice, action)
        if advice.cell and isinstance(advice.position, CasinoPosition) and move not in round_.aided:
            self._people.learn(
                self.name, *advice.cell, advice.blame(action) / advice.position.stake
            )

    def _record(self, events: Events, before: View) -> None:
        """What is saved is always the sitting as it would end if the player left now."""
        round_, view, casino = self._round, self.view, self.view.game is Game.CASINO
        self._news += events
        self.dealt += [e.card for e in events if isinstance(e, Dealt) and e.card is not None]
        round_.hand, self._streak = round_.hand.after(events, before), self._streak.after(events)
        self._peak = max(self._peak, before.bankroll, view.bankroll)
        if any(isinstance(event, Settled) for event in events):
            self.review.plot(view.net if casino else view.tally.wins - view.tally.losses)
        ending = self.table.copy() if view.in_play else self.table
        rest, last = ending.leave(), ending.view
        if round_.hand.cards and not last.in_play:
            round_.ending = round_.hand.after(rest, view)
            self._store_hand(round_)
        # If the clock is put back in mid-sitting, this line must not seem older than the last.
        ended = max(self.result.ended, now(), key=moment_of)
        self.result = self.result._replace(tally=last.tally, ended=ended)
        if casino:
            self.result = self.result._replace(
                chips=last.net, granted=self._granted, bankroll=last.bankroll
            )
        if not self.result.empty:
            streak, peak = self._streak.after(rest).longest, self._peak if casino else None
            store = partial(sittings.store, result=self.result, streak=streak, peak=peak)
            self._saver.write(self.result.id, store)
            self._saver.keep(self.result)

    def _store_hand(self, round_: _Round) -> None:
        if round_.ending:
            hand, id_ = round_.judged(round_.ending), self.result.id
            self._saver.write((id_, hand.number), partial(hands.store, sitting=id_, hand=hand))
