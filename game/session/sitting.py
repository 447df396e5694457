"""A sitting is one player's stay at one table with one deck.

The sitting plays each action, saves the outcome, and asks the coach about each decision.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import ClassVar

from game.coach.advice import Advice, advise
from game.coach.review import Review
from game.decks.reader import Deck
from game.rules.actions import DEALS, Action
from game.rules.events import Event, Events, Settled
from game.rules.games import Game
from game.rules.history import Played, PlayedHand, Streak
from game.rules.house import Rules
from game.rules.position import Position
from game.rules.shoe import Shoe
from game.rules.table import Table
from game.rules.view import Hand, View
from game.session.counting.planning import Planner
from game.session.people import People
from game.session.player import Player
from game.session.saver import Saver
from game.session.worker import Worker
from game.storage import hands, sittings
from game.storage.results import Result, moment_of


def new_id() -> str:
    """Returns a new id for a sitting. Later ids sort after earlier ones."""
    return f"{time.time_ns() // 1000:x}{os.urandom(2).hex()}"


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


class _Round:
    """Holds a hand and the coach's advice on each move, which may come after the hand is over."""

    def __init__(self) -> None:
        self.hand = PlayedHand()
        # This is the hand as it would end if the player left now.
        self.ending: PlayedHand | None = None
        self.advice: dict[int, Advice] = {}  # Each move is known by its place in the hand.
        self.aided: set[int] = set()  # These moves were made with the coach or the chart in view.
        self.unasked: set[int] = set()  # The game made these moves for the player.
        # This counts the moves that were played, apart from any made by leaving the table.
        self.chosen = 0

    def judged(self, hand: PlayedHand) -> PlayedHand:
        moves = list(hand.moves)
        for n, advice in self.advice.items():
            if n < self.chosen and n not in self.unasked and advice.moves:
                action, true = (
                    moves[n].action,
                    advice.counters_move.true if advice.counters_move else None,
                )
                cost = advice.blame(action)
                moves[n] = Played(action, cost, advice.better, true) if cost else Played(action, 0)
        return hand._replace(moves=tuple(moves))


class Sitting:
    """Plays and saves one stay at a table. Each game's subclass makes its table in `_open`."""

    game: ClassVar[Game]

    def __init__(
        self, player: Player, deck: Deck, shoe: Shoe, people: People, saver: Saver, planner: Planner
    ) -> None:
        self._player, self._people, self._saver = player, people, saver
        self._planner = planner
        self.name, self.deck = player.name, deck
        self.table = self._open(shoe)
        self.opening = self.view
        self.review = Review()
        self.ended = False
        self.coached = False  # This is true once the coach has been asked about a decision.
        self.result = Result(
            self.name, self.view.tally, self.game, deck.path.name, now(), id=new_id()
        )
        self.latest: deque[Hand] = deque()  # The summary offers these hands as a puzzle.
        self._coach = Worker("coach")
        self._round, self._streak = _Round(), Streak()
        self._news: list[Event] = []
        self._peak: int | None = None  # This is the highest bankroll so far, if the game has one.
        self._begin()

    def _open(self, shoe: Shoe) -> Table:
        raise NotImplementedError

    def _begin(self) -> None:
        """Lets a subclass act at the start of the sitting, before the player does anything."""

    def _before_deal(self, action: Action) -> None:
        """Lets a subclass act once the round's rules are set, and before any card is dealt."""

    def _update_result(self, events: Events, before: View, ending: View) -> None:
        """Lets a subclass record what only its game keeps.

        `ending` shows the table as it would be if the player left now.
        """

    def _advice_on(self, position: Position) -> Callable[[], Advice]:
        """Returns a function that works out the advice on the position, for the coach's thread."""
        return partial(advise, position)

    def _record_training(self, advice: Advice, action: Action) -> None:
        """Lets a subclass record as training a move that was made with no help in view."""

    @property
    def _rules(self) -> Rules:
        """Returns the player's house rules as they apply at this table."""
        return self._player.settings.rules.but(company=0)

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def advice(self) -> Advice | None:
        """Returns the coach's advice on the current decision, or None until it is ready."""
        return self._round.advice.get(len(self._round.hand.moves))

    @property
    def thinking(self) -> bool:
        return self._coach.busy

    def take_events(self) -> Events:
        """Returns the events since the last call, including any change of the player's rules."""
        self._news += self.table.set_rules(self._rules)
        news, self._news = tuple(self._news), []
        return news

    def play(self, action: Action) -> None:
        self._news += self.table.set_rules(self._rules)
        if action in DEALS and action in self.view.legal:
            self._before_deal(action)
        before, round_, move = self.view, self._round, len(self._round.hand.moves)
        if not (events := self.table.play(action)):
            return
        self.review.last = None
        if action in DEALS:
            self._round = _Round()
        elif before.in_play:
            self._round.chosen += 1
        self._record(events, before)
        if move in round_.advice:
            self._judge(round_, move)
        if position := self.table.position():
            self.coached = True
            self._think(position, self._round, len(self._round.hand.moves))

    def note_help(self) -> None:
        """Notes that the answer to the current decision is on show, so the move is not training."""
        self._round.aided.add(len(self._round.hand.moves))

    def end(self) -> None:
        self.ended, before = True, self.view
        self._record(self.table.leave(), before)
        self._saver.finish(self.result)

    def update(self) -> bool:
        """Takes in the advice that the coach has finished, and tells whether there was any."""
        return self._coach.deliver()

    def wait_for_coach(self) -> None:
        self._coach.drain()

    def close(self) -> None:
        self._coach.close()

    def _think(self, position: Position, round_: _Round, move: int) -> None:
        def take(advice: Advice) -> None:
            round_.advice[move] = advice
            if move < round_.chosen:  # The player moved before the advice was ready.
                self._judge(round_, move)
                self._store_hand(round_)

        self._coach.run(self._advice_on(position), take)

    def _judge(self, round_: _Round, move: int) -> None:
        advice, action = round_.advice[move], round_.hand.moves[move].action
        if move in round_.unasked:
            return
        self.review.judge(advice, action)
        if move not in round_.aided:
            self._record_training(advice, action)

    def _record(self, events: Events, before: View) -> None:
        self._news += events
        self._round.hand = self._round.hand.after(events, before)
        self._save(events, before)

    def _save(self, events: Events, before: View) -> None:
        """Saves the sitting as it would end if the player left now."""
        round_, view, self._streak = self._round, self.view, self._streak.after(events)
        ending = self.table.copy() if view.in_play else self.table
        rest, last = ending.leave(), ending.view
        if round_.hand.cards and last.hands and not last.in_play:
            round_.ending = round_.hand.after(rest, view)
            self._store_hand(round_)
        # If the clock is put back in mid-sitting, this line must not seem older than the last.
        ended = max(self.result.ended, now(), key=moment_of)
        self.result = self.result._replace(tally=last.tally, ended=ended)
        self._update_result(events, before, last)
        if any(isinstance(event, Settled) for event in events):
            self.review.plot(self.result.score)
        if not self.result.empty:
            streak = self._streak.after(rest).longest
            store = partial(sittings.store, result=self.result, streak=streak, peak=self._peak)
            self._saver.write(self.result.id, store)
            self._saver.keep(self.result)

    def _store_hand(self, round_: _Round) -> None:
        if round_.ending:
            hand, id_ = round_.judged(round_.ending), self.result.id
            self._saver.write((id_, hand.number), partial(hands.store, sitting=id_, hand=hand))
