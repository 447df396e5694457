"""A view is a table as the player sees it, built from its events. It hides a face-down card."""

from typing import NamedTuple, assert_never

from game.rules import events
from game.rules.actions import ACE_CHOICES, Aces, Action
from game.rules.card import Card
from game.rules.company import seat_of, spot_of
from game.rules.events import DEALER, ChipPlace, Event, Verdict
from game.rules.house import Rules
from game.rules.outcome import Outcome
from game.rules.shoe import CardsByValue


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def hands(self) -> int:
        return sum(self)

    def after(self, outcome: Outcome) -> "Tally":
        return Tally(
            *(n + 1 if outcome is kind else n for n, kind in zip(self, Outcome, strict=True))
        )


class Hand(NamedTuple):
    # Each card has its serial number and its face, which is None while it is face down.
    dealt: tuple[tuple[int, Card | None], ...] = ()
    stake: int = 0
    last_move: Action | None = None
    verdict: Verdict | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        """Returns the cards that are face up."""
        return tuple(card for _, card in self.dealt if card is not None)


class View(NamedTuple):
    rules: Rules
    full: CardsByValue
    unseen: CardsByValue  # A player with a perfect memory would know that these cards remain.
    left: int
    started_over: bool = False  # This tells whether the deck has started over in this round.
    number: int = 0  # This is the number of the round.
    hands: tuple[Hand, ...] = ()
    dealer: Hand = Hand()
    company: tuple[tuple[Hand, ...], ...] = ()  # Each other player has a tuple of hands.
    cut_card: bool = False  # This tells whether the cut card has come out.
    aces: Aces | None = None
    turn: int | None = None  # This is the spot that is being played, or None between rounds.
    legal: frozenset[Action] = frozenset()
    tally: Tally = Tally()
    bankroll: int = 0  # The bankroll leaves out the chips that are staked.
    bet: int = 0
    net: int = 0  # This is the chips won less the chips lost.
    insurance: int = 0
    insurance_gain: int = 0

    @property
    def in_play(self) -> bool:
        return self.turn is not None

    @property
    def spots(self) -> dict[int, Hand]:
        others = {
            spot_of(seat, n): hand
            for seat, hands in enumerate(self.company)
            for n, hand in enumerate(hands)
        }
        return others | dict(enumerate(self.hands)) | {DEALER: self.dealer}

    def after(self, event: Event) -> "View":
        match event:
            case events.Began(aces, sat_out):
                return self._replace(
                    number=self.number + 1,
                    hands=() if sat_out else (Hand(),),
                    dealer=Hand(),
                    company=((Hand(),),) * self.rules.company,
                    aces=aces,
                    turn=None if sat_out else 0,
                    legal=frozenset(),
                    started_over=False,
                    insurance_gain=0,
                )
            case events.Chose(spot, action):
                view = self._with(spot, self.hands[spot]._replace(last_move=action))
                return view._replace(legal=frozenset(), aces=ACE_CHOICES.get(action, self.aces))
            case events.CompanyChose(spot, action):
                return self._with(spot, self.spots[spot]._replace(last_move=action))
            case events.Dealt(spot, serial, card):
                hand = self.spots[spot]
                view = self._with(spot, hand._replace(dealt=(*hand.dealt, (serial, card))))
                return view._replace(left=self.left - 1)
            case events.Turned(card):
                up, (serial, _) = self.dealer.dealt
                return self._replace(dealer=Hand((up, (serial, card))))
            case events.Parted(spot):
                pair = self.spots[spot]
                return self._with(spot, pair._replace(dealt=pair.dealt[:1]), Hand(pair.dealt[1:]))
            case events.ChipsMoved(chips, source, target):
                return self._add(-chips, source)._add(chips, target)
            case events.Settled(spot, verdict):
                view = self._with(spot, self.hands[spot]._replace(verdict=verdict))
                tally = self.tally.after(verdict.outcome)
                return view._replace(tally=tally, net=self.net + verdict.chips)
            case events.CompanySettled(spot, verdict):
                return self._with(spot, self.spots[spot]._replace(verdict=verdict))
            case events.InsuranceSettled(gain):
                return self._replace(insurance_gain=gain, net=self.net + gain)
            case events.StartedOver(left):
                return self._replace(left=left, started_over=True, cut_card=False)
            case events.CutCardOut():
                return self._replace(cut_card=True)
            case events.BetSet(bet):
                return self._replace(bet=bet)
            case events.RulesSet(rules):
                return self._replace(rules=rules)
            case events.Asked(turn, legal, unseen):
                return self._replace(turn=turn, legal=legal, unseen=unseen)
        assert_never(event)

    def _with(self, spot: int, *hands: Hand) -> "View":
        if spot == DEALER:
            return self._replace(dealer=hands[0])
        if place := seat_of(spot):
            seats, (seat, n) = list(self.company), place
            seats[seat] = (*seats[seat][:n], *hands, *seats[seat][n + 1 :])
            return self._replace(company=tuple(seats))
        return self._replace(hands=(*self.hands[:spot], *hands, *self.hands[spot + 1 :]))

    def _add(self, chips: int, place: ChipPlace | int) -> "View":
        if place is ChipPlace.BANKROLL:
            return self._replace(bankroll=self.bankroll + chips)
        if place is ChipPlace.INSURANCE:
            return self._replace(insurance=self.insurance + chips)
        if place is ChipPlace.HOUSE:
            return self
        return self._with(place, self.hands[place]._replace(stake=self.hands[place].stake + chips))
