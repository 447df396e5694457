"""The Casino table: blackjack against a dealer, for play chips."""

from game.rules.betting import FRESH_BANKROLL, Chips
from game.rules.card import TARGET, Card, add_up, describe_total
from game.rules.coach import CasinoPosition
from game.rules.odds.dealer import dealer_draws
from game.rules.shoe import Shoe
from game.rules.table import HouseRules, Table, running
from game.rules.view import Action, Hand, Outcome, Purse, Verdict, View, signed

FEWEST_CARDS = 26  # a shuffled shoe with fewer is reshuffled between rounds
MOVES = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER)
BETS = {
    Action.BET_MINIMUM: "Min",
    Action.BET_DOWN: "−10",
    Action.BET_UP: "10",
    Action.BET_50: "50",
    Action.BET_100: "100",
}


class _Hand:
    def __init__(self, stake: int = 0, split: bool = False) -> None:
        self.dealt: dict[int, Card] = {}
        self.stake = stake
        self.split = split
        self.done = False
        self.surrendered = False
        self.verdict: Verdict | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(self.dealt.values())

    @property
    def total(self) -> int:
        return add_up(self.cards).points()

    @property
    def blackjack(self) -> bool:
        return len(self.dealt) == 2 and self.total == TARGET and not self.split

    @property
    def live(self) -> bool:
        """Whether the dealer's draws can still change this hand's result."""
        return self.total <= TARGET and not self.surrendered and not self.blackjack


class Casino(Table):
    title = "Casino"
    tagline = "Blackjack against a dealer, for play chips."
    hit_key = "H"
    help = (
        "Set a bet and deal. Get closer to 21 than the dealer without going over. Courts count "
        "10, an ace 11 or 1. Blackjack, 21 in two cards, pays 3 to 2.",
        "Hit takes a card. Double doubles the bet for exactly one more. Split plays a pair as two "
        "hands, once. Surrender, as a first move, gives back half.",
        "With an ace up you may insure for half the bet. It pays 2 to 1 if the dealer has "
        "blackjack. The dealer draws to 17.",
    )

    def __init__(self, shoe: Shoe, rules: HouseRules, chips: Chips) -> None:
        super().__init__(shoe, rules)
        self.chips = chips
        self._dealer = _Hand()
        self._hands: list[_Hand] = []
        self._offering_insurance = False
        self._insurance = 0

    @property
    def _hand(self) -> _Hand:
        return next(hand for hand in self._hands if not hand.done)

    def legal(self) -> set[Action]:
        if not self.in_play:
            return self.chips.legal()
        hand, bankroll = self._hand, self.chips.bankroll
        if self._offering_insurance:
            return {Action.DECLINE} | ({Action.INSURE} if bankroll >= hand.stake // 2 else set())
        legal = {Action.HIT, Action.STAND}
        if len(hand.cards) == 2:
            first, second = hand.cards
            if not hand.split:
                legal.add(Action.SURRENDER)
            if bankroll >= hand.stake:
                legal.add(Action.DOUBLE)
                if not hand.split and first.points() == second.points():
                    legal.add(Action.SPLIT)
        return legal

    def _apply(self, action: Action) -> None:
        if not self.in_play:
            self.chips.apply(action)
            return
        match action:
            case Action.DEAL:
                self._deal()
            case Action.INSURE:
                self._insurance = self.chips.stake(self._hand.stake // 2)
            case Action.HIT:
                self._give(self._hand)
            case Action.STAND:
                self._hand.done = True
            case Action.DOUBLE:
                self._hand.stake += self.chips.stake(self._hand.stake)
                self._give(self._hand)
                self._hand.done = True
            case Action.SPLIT:
                self._split(self._hand)
            case Action.SURRENDER:
                self._hand.surrendered = True
                self._hand.done = True
        self._offering_insurance = action is Action.DEAL and self._dealer.cards[0].soft
        if not self._offering_insurance:
            self._move_on()

    def _give(self, hand: _Hand, face_down: bool = False) -> None:
        hand.dealt.update([self.shoe.deal(face_down)])

    def _deal(self) -> None:
        hand = _Hand(self.chips.stake(self.chips.bet))
        self._hands, self._dealer, self._insurance = [hand], _Hand(), 0
        self._give(hand)
        self._give(self._dealer)
        self._give(hand)
        self._give(self._dealer, face_down=True)

    def _split(self, hand: _Hand) -> None:
        second = _Hand(self.chips.stake(hand.stake), split=True)
        second.dealt.update([hand.dealt.popitem()])
        hand.split = True
        self._hands.append(second)

    def _move_on(self) -> None:
        """Go to the next decision, or play out the round when there is none."""
        for hand in self._hands:
            if len(hand.cards) == 1:
                self._give(hand)
                hand.done = hand.cards[0].soft  # split aces get one card each
            # A dealer blackjack shows an ace or a ten, so the peek always finds it.
            hand.done = hand.done or hand.total >= TARGET or self._dealer.blackjack
            if not hand.done:
                return
        self.shoe.turn_up()
        if any(hand.live for hand in self._hands):
            while dealer_draws(add_up(self._dealer.cards), self.rules.hits_soft_17):
                self._give(self._dealer)
        self._settle()

    def _settle(self) -> None:
        staked, gain = self._insurance, self._insurance_gain()
        for hand in self._hands:
            hand.verdict = _judge(hand, self._dealer)
            self.tally = self.tally.after(hand.verdict.outcome)
            staked += hand.stake
            gain += hand.verdict.chips
        self.chips.settle(staked, gain)
        self.in_play = False
        # Reshuffle now, not at the deal, so that the next bet is made on the true count.
        shoe = self.shoe
        if shoe.shuffled and shoe.left < max(len(shoe.cards) / 4, FEWEST_CARDS):
            shoe.clear_table()
            shoe.start_over()

    def _insurance_gain(self) -> int:
        return self._insurance * (2 if self._dealer.blackjack else -1)

    def position(self) -> CasinoPosition | None:
        if not self.in_play:
            return None
        return CasinoPosition(
            hand=self._hand.cards,
            up=self._dealer.cards[0],
            unseen=self.shoe.unseen(),
            legal=frozenset(self.legal()),
            stake=self._hand.stake,
            hits_soft_17=self.rules.hits_soft_17,
            started_over=self.shoe.started_over and self.shoe.left == sum(self.shoe.unseen()),
        )

    def view(self) -> View:
        labels = {action: action.value.title() for action in MOVES}
        if Action.REBUY in self.legal():
            labels[Action.REBUY] = "New chips"
        else:
            labels[Action.DEAL] = "Deal"
        question = {}
        if self._offering_insurance:
            cost = self._hand.stake // 2
            question = {Action.INSURE: f"Insure for {cost}", Action.DECLINE: "No insurance"}
        soft_17 = "hits" if self.rules.hits_soft_17 else "stands on"
        return View(
            number=self.number,
            in_play=self.in_play,
            hands=tuple(map(self._show, self._hands)),
            tally=self.tally,
            stock=self._stock(),
            motto=("BLACKJACK PAYS 3 TO 2", f"Dealer {soft_17} soft 17  ·  Insurance pays 2 to 1"),
            mode=f"Net {signed(self.chips.net)}",
            prompt=self._prompt(),
            choices=self._choices(labels),
            question=self._choices(question),
            dealer=self._show_dealer(),
            purse=Purse(self.chips.bankroll, self.chips.bet, self._choices(BETS)),
        )

    def _show(self, hand: _Hand) -> Hand:
        live = self.in_play and hand is self._hand
        totals = running(hand.cards, describe_total)
        return Hand(dict(hand.dealt), totals, hand.verdict, hand.stake, live)

    def _show_dealer(self) -> Hand:
        dealer = self._dealer
        if not self.in_play:
            return self._show(dealer)
        up, hole = dealer.dealt
        return Hand({up: dealer.cards[0], hole: None}, running(dealer.cards[:1], describe_total))

    def _prompt(self) -> str:
        if self._offering_insurance:
            return "Insure against a dealer blackjack? It pays 2 to 1."
        if Action.REBUY in self.legal():
            prompt = f"Take a fresh {FRESH_BANKROLL:,} chips?"
        elif not self.in_play:
            prompt = "Set your bet, then deal."
        elif len(self._hands) > 1:
            prompt = f"{'Left' if self._hand is self._hands[0] else 'Right'} hand: hit or stand?"
        else:
            prompt = "Hit for another card, or stand?"
        if self._insurance:
            result = "paid" if self._dealer.blackjack else "lost"
            return f"Insurance {result}, {signed(self._insurance_gain())}. {prompt}"
        return prompt


def _judge(hand: _Hand, dealer: _Hand) -> Verdict:
    mine, theirs, stake = hand.total, dealer.total, hand.stake
    if hand.surrendered:
        reason, gain = "Surrendered", -stake // 2
    elif mine > TARGET:
        reason, gain = f"Bust: {mine}", -stake
    elif dealer.blackjack:
        reason, gain = ("Both blackjack", 0) if hand.blackjack else ("Dealer blackjack", -stake)
    elif hand.blackjack:
        reason, gain = "Blackjack", stake * 3 // 2
    elif theirs > TARGET:
        reason, gain = "Dealer busts", stake
    elif mine > theirs:
        reason, gain = f"{mine} beats {theirs}", stake
    elif mine < theirs:
        reason, gain = f"{mine} loses to {theirs}", -stake
    else:
        reason, gain = f"Both {mine}", 0
    if not gain:
        return Verdict(Outcome.DRAW, f"{reason}: a push")
    outcome = Outcome.WIN if gain > 0 else Outcome.LOSS
    return Verdict(outcome, f"{reason}, {signed(gain)}", gain, perfect=hand.blackjack)
