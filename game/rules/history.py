"""A hand is kept as its cards and moves, from which a table can play it again."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.actions import Action
from game.rules.card import Card
from game.rules.events import Began, Chose, CompanyChose, Dealt, Events, Settled, Turned
from game.rules.house import Rules
from game.rules.outcome import Outcome
from game.rules.shoe import Shoe
from game.rules.table import Table
from game.rules.view import View


class Played(NamedTuple):
    action: Action
    # The cost of the move is None where the coach could not tell, or had not finished.
    cost: float | None = None
    better: Action | None = None
    true: int | None = None  # This is the true count at which a counter made a mistake.


class PlayedHand(NamedTuple):
    number: int = 0
    rules: Rules = Rules()
    bet: int = 0
    # The cards are in the order in which they were dealt. The hole card is None until it is turned.
    cards: tuple[Card | None, ...] = ()
    moves: tuple[Played, ...] = ()
    # The bankroll is the one before the deal. What it covered decided which moves were on offer.
    bankroll: int = 0
    company: tuple[Action, ...] = ()  # These are the moves of the other players at the table.

    def after(self, events: Events, before: View) -> "PlayedHand":
        hand = self
        for event in events:
            match event:
                case Began():
                    hand = PlayedHand(
                        before.number + 1, before.rules, before.bet, bankroll=before.bankroll
                    )
                case Dealt(card=card):
                    hand = hand._replace(cards=(*hand.cards, card))
                case Turned(card):
                    hand = hand._replace(cards=tuple(card if c is None else c for c in hand.cards))
                case Chose(action=action):
                    hand = hand._replace(moves=(*hand.moves, Played(action)))
                case CompanyChose(action=action):
                    hand = hand._replace(company=(*hand.company, action))
        return hand

    def replay(self, kind: type[Table]) -> list[View]:
        """Plays the hand at a new table, and returns the view before each move and at the end."""
        shoe = Shoe([card for card in self.cards if card is not None])
        table = kind.to_replay(shoe, self.rules, self.bankroll, self.bet, self.company)
        views = []
        for action in (Action.DEAL, *(move.action for move in self.moves)):
            table.play(action)
            views.append(table.view)
        return views


class Streak(NamedTuple):
    """A streak counts wins in a row. A tie neither adds to it nor ends it."""

    now: int = 0
    longest: int = 0

    def after(self, events: Events) -> "Streak":
        return self.over(event.verdict.outcome for event in events if isinstance(event, Settled))

    def over(self, outcomes: Iterable[Outcome]) -> "Streak":
        now, longest = self
        for outcome in outcomes:
            if outcome is not Outcome.DRAW:
                now = now + 1 if outcome is Outcome.WIN else 0
                longest = max(longest, now)
        return Streak(now, longest)
