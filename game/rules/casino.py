"""At the Casino table, the player plays blackjack against a dealer for play chips."""

from collections.abc import Iterable
from typing import Self

from game.rules.actions import DEALS, Aces, Action
from game.rules.card import TARGET, Card, add_up
from game.rules.company import Strategy, around_the_player, as_the_dealer, spot_of
from game.rules.events import (
    DEALER,
    Asked,
    BetSet,
    ChipPlace,
    ChipsMoved,
    CompanyChose,
    CompanySettled,
    CutCardOut,
    Events,
    InsuranceSettled,
    Parted,
    Reason,
    Settled,
    Turned,
    Verdict,
)
from game.rules.house import (
    FRESH_BANKROLL,
    INSURANCE_PAYS,
    MINIMUM_BET,
    Rules,
    allowed_bet,
    dealer_draws,
    is_blackjack,
    kept_back,
    legal_moves,
    offers_even_money,
)
from game.rules.outcome import Outcome
from game.rules.position import CasinoPosition
from game.rules.shoe import Shoe
from game.rules.table import Table
from game.rules.view import Hand, View

LAST_MOVES = (Action.STAND, Action.DOUBLE, Action.SURRENDER)


class Casino(Table):
    def __init__(
        self,
        shoe: Shoe,
        rules: Rules,
        bankroll: int = FRESH_BANKROLL,
        bet: int = MINIMUM_BET,
        company: Strategy = as_the_dealer,
    ) -> None:
        super().__init__(shoe, rules, bankroll, allowed_bet(bet, bankroll))
        self._hole: Card | None = None
        self._strategy = company

    @classmethod
    def to_replay(
        cls, shoe: Shoe, rules: Rules, bankroll: int, bet: int, company: Iterable[Action]
    ) -> Self:
        moves = iter(company)
        return cls(shoe, rules, bankroll, bet, lambda *_: next(moves, Action.STAND))

    def set_rules(self, rules: Rules) -> Events:
        """Changes the rules, and shuffles if the new ones call for it.

        During a round, the change waits for the round to end.
        """
        happened = super().set_rules(rules)
        if not self.view.in_play and self._shuffle_if_due():
            self._ask(None)
        return happened + self._take_events()

    def set_bet(self, chips: int) -> Events:
        """Sets the bet as near to `chips` as is allowed. During a round, it changes nothing."""
        if not self.view.in_play:
            self._set_bet(chips)
        return self._take_events()

    def fund(self, bankroll: int) -> Events:
        """Tops the player's chips up to `bankroll`. During a round, it changes nothing."""
        if not self.view.in_play and self.view.bankroll < bankroll:
            self._move(bankroll - self.view.bankroll, ChipPlace.HOUSE, ChipPlace.BANKROLL)
            self._ask(None)
        return self._take_events()

    def position(self) -> CasinoPosition | None:
        view = self.view
        if view.turn is None:
            return None
        hand, up = view.hands[view.turn], view.dealer.cards[0]
        lost = self._hole is not None and self.shoe.left == sum(view.unseen)
        return CasinoPosition(
            view.rules,
            hand.cards,
            up,
            view.unseen,
            view.legal,
            hand.stake,
            spare=view.bankroll // view.bet,
            hands=len(view.hands),
            waiting=len(view.hands) - view.turn - 1,
            hole_card_lost=lost,
        )

    def _question(self, spot: int | None) -> Asked:
        view = self.view
        if spot is None and view.bankroll < MINIMUM_BET:
            legal = frozenset([Action.REBUY])
        elif spot is None:
            legal = frozenset(DEALS if view.rules.company else [Action.DEAL])
        elif self._offering_insurance:
            legal = frozenset([Action.DECLINE, Action.INSURE])
        else:
            legal = self._moves(view.hands[spot])
        return Asked(spot, legal, self.shoe.unseen())

    @property
    def _offering_insurance(self) -> bool:
        """Tells whether the player is to be asked about insurance or even money.

        A player who cannot pay for insurance is not asked about it.
        """
        view, hand = self.view, self.view.hands[0]
        covered = view.bankroll >= view.bet // 2 or offers_even_money(view.rules, hand.cards)
        return covered and hand.last_move is None and view.dealer.cards[0].soft

    def _moves(self, hand: Hand) -> frozenset[Action]:
        view, up = self.view, self.view.dealer.cards[0]
        return legal_moves(view.rules, hand.cards, up, len(view.hands), view.bankroll >= view.bet)

    def _apply(self, action: Action) -> int | None:
        spot, bet = self.view.turn or 0, self.view.bet
        match action:
            case Action.REBUY:
                self._move(FRESH_BANKROLL - self.view.bankroll, ChipPlace.HOUSE, ChipPlace.BANKROLL)
                return None
            case Action.DEAL:
                self._deal()
                if self._offering_insurance:
                    return 0
            case Action.SIT_OUT:
                self._deal(sat_out=True)
            case Action.INSURE if not offers_even_money(self.view.rules, self.view.hands[0].cards):
                self._move(bet // 2, ChipPlace.BANKROLL, ChipPlace.INSURANCE)
            case Action.HIT:
                self._give(spot)
            case Action.DOUBLE:
                self._move(bet, ChipPlace.BANKROLL, spot)
                self._give(spot)
            case Action.SPLIT:
                self._emit(Parted(spot))
                self._move(bet, ChipPlace.BANKROLL, spot + 1)
        # The dealer peeks. Any blackjack shows an ace or a ten, so the up card needs no check.
        if self._hole is not None:
            if is_blackjack([self.view.dealer.cards[0], self._hole]):
                return self._finish()
            self._settle_insurance()
        self._play_seats(around_the_player(self.view.rules.company)[0])
        return self._next_choice(spot)

    def _deal(self, sat_out: bool = False) -> None:
        self._begin(Aces.AUTOMATIC, sat_out)
        if not sat_out:
            self._move(self.view.bet, ChipPlace.BANKROLL, 0)
        before, after = around_the_player(self.view.rules.company)
        around = [*map(spot_of, before), *range(len(self.view.hands)), *map(spot_of, after)]
        for spot in (*around, DEALER, *around):
            self._give(spot)
        if self.view.rules.hole_card:
            self._hole = self._give(DEALER, face_down=True)

    def _next_choice(self, first: int) -> int | None:
        for spot in range(first, len(self.view.hands)):
            if len(self.view.hands[spot].cards) == 1:
                self._give(spot)
            hand = self.view.hands[spot]
            if hand.last_move not in LAST_MOVES and len(self._moves(hand)) > 1:
                return spot
        self._play_seats(around_the_player(self.view.rules.company)[1])
        return self._finish()

    def _play_seats(self, seats: range) -> None:
        """Plays out the hands of the other players in `seats`.

        A finished hand is passed over, so a second call does nothing.
        """
        for seat in seats:
            n = 0
            while n < len(hands := self.view.company[seat]):
                hand, spot, up = hands[n], spot_of(seat, n), self.view.dealer.cards[0]
                if len(hand.cards) == 1:
                    self._give(spot)
                    continue
                legal = legal_moves(self.view.rules, hand.cards, up, len(hands))
                if hand.last_move in LAST_MOVES or len(legal) == 1:
                    n += 1
                    continue
                self._emit(CompanyChose(spot, action := self._strategy(hand.cards, up, legal)))
                if action is Action.SPLIT:
                    self._emit(Parted(spot))
                elif action in (Action.HIT, Action.DOUBLE):
                    self._give(spot)

    def _give(self, spot: int, face_down: bool = False) -> Card:
        card = super()._give(spot, face_down)
        # A shoe that is shuffled after every round has no cut card.
        if self.shoe.shuffled and self.shoe.left + 1 == self._kept_back < len(self.shoe.cards):
            self._emit(CutCardOut())
        return card

    @property
    def _kept_back(self) -> int:
        return kept_back(len(self.shoe.cards), self.view.rules)

    def _finish(self) -> int | None:
        """Plays the dealer's hand, settles every bet and shuffles if that is due.

        Returns None, as no hand has a choice left.
        """
        if self._hole is None:
            self._give(DEALER)
        else:
            self.shoe.turn_up()
            self._emit(Turned(self._hole))
        self._hole, seats = None, (self.view.hands, *self.view.company)
        if any(_is_live(hand, len(hands)) for hands in seats for hand in hands):
            while _dealer_draws(self.view):
                self._give(DEALER)
        self._settle()
        self._shuffle_if_due()
        return None

    def _shuffle_if_due(self) -> bool:
        """Shuffles if too few cards are left, and tells whether it did.

        The shuffle comes between rounds and not at the deal, so that the player chooses the next
        bet knowing the cards that it is played with.
        """
        shoe = self.shoe
        if due := shoe.shuffled and shoe.left < min(self._kept_back, len(shoe.cards)):
            shoe.clear_table()
            self._start_over()
        return due

    def _settle(self) -> None:
        view = self.view
        for seat, hands in enumerate(view.company):
            for n, hand in enumerate(hands):
                self._emit(CompanySettled(spot_of(seat, n), _judge(hand, len(hands), view)))
        verdicts = [_judge(hand, len(view.hands), view) for hand in view.hands]
        if verdicts and view.rules.original_bets_only and is_blackjack(view.dealer.cards):
            # The dealer's blackjack takes one bet in all, as if the dealer had peeked.
            first, *others = verdicts
            verdicts = [first._replace(chips=max(first.chips, -view.bet))]
            verdicts += [
                Verdict(Outcome.DRAW, Reason.RETURNED, v.points, v.dealer, 0) for v in others
            ]
        for spot, verdict in enumerate(verdicts):
            self._emit(Settled(spot, verdict))
        self._settle_insurance()
        for spot, verdict in enumerate(verdicts):
            self._move(verdict.chips, ChipPlace.HOUSE, spot)
        for spot, hand in enumerate(self.view.hands):
            self._move(hand.stake, spot, ChipPlace.BANKROLL)
        self._move(self.view.insurance, ChipPlace.INSURANCE, ChipPlace.BANKROLL)
        self._set_bet(self.view.bet)

    def _settle_insurance(self) -> None:
        if staked := self.view.insurance:
            gain = staked * (INSURANCE_PAYS if is_blackjack(self.view.dealer.cards) else -1)
            self._emit(InsuranceSettled(gain))
            self._move(gain, ChipPlace.HOUSE, ChipPlace.INSURANCE)

    def _move(self, chips: int, source: ChipPlace | int, target: ChipPlace | int) -> None:
        """Moves chips from `source` to `target`, or the other way if `chips` is negative."""
        if chips:
            way = (source, target) if chips > 0 else (target, source)
            self._emit(ChipsMoved(abs(chips), *way))

    def _set_bet(self, chips: int) -> None:
        if (bet := allowed_bet(chips, self.view.bankroll)) != self.view.bet:
            self._emit(BetSet(bet))


def _dealer_draws(view: View) -> bool:
    total = add_up(view.dealer.cards)
    return dealer_draws(total.points(), total.soft, view.rules.hits_soft_17)


def _is_live(hand: Hand, hands: int) -> bool:
    """Tells whether the dealer's draws can change the result of one of a player's `hands`."""
    over = hand.last_move is Action.SURRENDER or is_blackjack(hand.cards, hands)
    return not over and add_up(hand.cards).points() <= TARGET


def _judge(hand: Hand, hands: int, view: View) -> Verdict:
    """Returns the verdict on `hand` against the dealer. Its player has `hands` hands in all."""
    mine, theirs = add_up(hand.cards).points(), add_up(view.dealer.cards).points()
    blackjack = is_blackjack(hand.cards, hands)
    if hand.last_move is Action.SURRENDER:
        reason, bets = Reason.SURRENDERED, -0.5
    elif hand.last_move is Action.INSURE and offers_even_money(view.rules, hand.cards):
        reason, bets = Reason.EVEN_MONEY, 1
    elif mine > TARGET:
        reason, bets = Reason.BUST, -1
    elif is_blackjack(view.dealer.cards):
        reason, bets = (Reason.BOTH_BLACKJACK, 0) if blackjack else (Reason.DEALER_BLACKJACK, -1)
    elif blackjack:
        reason, bets = Reason.BLACKJACK, view.rules.blackjack_pays
    elif theirs > TARGET:
        reason, bets = Reason.DEALER_BUST, 1
    elif mine == theirs:
        reason, bets = Reason.LEVEL, 0
    else:
        reason, bets = (Reason.HIGHER, 1) if mine > theirs else (Reason.LOWER, -1)
    # Bets are in tens, so every payout is whole; rounding only mends the float.
    return Verdict(Outcome.of(bets), reason, mine, theirs, round(bets * hand.stake))
