"""These are the words that the games share at the table."""

from game.rules.actions import ACE_CHOICES, Action
from game.rules.card import TARGET
from game.rules.events import Reason, Verdict
from game.rules.history import PlayedHand
from game.rules.house import Rules, offers_even_money, total_of
from game.rules.outcome import Outcome
from game.rules.view import Hand, Tally, View
from game.wording.language import Phrase, _, in_context, number, plural, signed


class TableWords:
    coach = Phrase("Coach")
    finish = Phrase("Finish")
    unmute = Phrase("Turn the sound on")
    dealer = Phrase("Dealer")
    bankroll = Phrase("Bankroll")
    insurance = Phrase("Insurance")
    change_deck = Phrase("Change deck")
    take_card = Phrase("Take a card")
    take_back = Phrase("Take a chip back")
    most = Phrase("Max")
    bet_most = Phrase("Bet the most")
    cut_card = Phrase("Cut card: last round")
    shuffled = Phrase("Shuffled")
    reshuffled = Phrase("Reshuffled.")
    started_over = Phrase("The deck started over.")
    finish_now = Phrase("Finish in the middle of this hand?")
    will_stand = Phrase("You will stand on the cards that you hold.")
    not_counted = Phrase("It will not be counted.")


class GameWords:
    """Each game overrides what it says in its own way. The defaults score hands by wins."""

    name: Phrase
    tagline: Phrase
    standing = Phrase("Wins minus losses")
    rate = Phrase("Wins minus losses in 100 hands")
    one_by_one = Phrase("Hand by hand")
    measure = Phrase("Wins − losses in 100 hands")  # This is the unit of the coach's figures.

    def how_to_play(self, rules: Rules) -> list[str]:
        raise NotImplementedError

    def move(self, action: Action, even_money: bool = False) -> str:
        return move(action, even_money)

    def motto(self, view: View) -> tuple[str, str]:
        """Returns the two lines of rules that are printed on the cloth."""
        raise NotImplementedError

    def status(self, view: View) -> str:
        return self.numbered(max(1, view.number))

    def numbered(self, deal: int) -> str:
        """Names one deal of a sitting. Where a split can make it several hands, it is a round."""
        return _("Hand {number}", number=deal)

    def prompt(self, view: View) -> str:
        """Returns what the table is asking, or "" if the buttons say it all."""
        return ""

    def about_hand(self, hand: PlayedHand) -> str:
        """Returns the bet and rules that a stored hand was played under, or "" if none apply."""
        return ""

    def worth(self, value: float, largest: float) -> str:
        """Returns a move's worth as a figure. The `largest` in its list may set the digits."""
        return signed(100 * value)

    def gap(self, worth: float, better: Action | None) -> str:
        """Returns a sentence on how much more the `better` move is worth than the one played."""
        hands = max(1, round(100 * worth))
        if better is Action.STAND:
            return plural(
                "It saves about {n} loss in 100 hands.",
                "It saves about {n} losses in 100 hands.",
                hands,
            )
        if hands > 100:  # Only aces played high into a bust cost this much.
            return _("It turns a sure loss into a chance to win.")
        return plural(
            "It is worth about {n} win in 100 hands.",
            "It is worth about {n} wins in 100 hands.",
            hands,
        )

    def cost_of_mistakes(self, cost: float) -> str:
        return _("Luck aside, these mattered most.")


def about_the_coach() -> str:
    return _("The coach knows which cards have been seen, never the order of the rest.")


def amount(chips: float) -> str:
    """Returns an average number of chips as text. A small one is never rounded down to zero."""
    return number(max(chips, 0.01) if chips else 0, 2 if chips < 1 else 1 if chips < 10 else 0)


def move(action: Action, even_money: bool = False) -> str:
    if even_money and action in (Action.INSURE, Action.DECLINE):
        return _("Even money") if action is Action.INSURE else _("Play on")
    return {
        Action.DEAL: _("Deal"),
        Action.ACES_HIGH: _("Aces high"),
        Action.ACES_LOW: _("Aces low"),
        Action.STAND: _("Stand"),
        Action.HIT: _("Hit"),
        Action.DOUBLE: _("Double"),
        Action.SPLIT: _("Split"),
        Action.SURRENDER: _("Surrender"),
        Action.INSURE: _("Insure"),
        Action.DECLINE: _("No insurance"),
        Action.REBUY: _("New chips"),
        Action.SIT_OUT: _("Sit out"),
    }[action]


def is_even_money(view: View) -> bool:
    return Action.DECLINE in view.legal and offers_even_money(view.rules, view.hands[0].cards)


def move_detail(action: Action, view: View) -> str:
    """Returns the second line of a move's button, or "" if it has none."""
    if action is Action.INSURE and is_even_money(view):
        return plural("win {n} chip now", "win {n} chips now", view.bet)
    if action is Action.INSURE:
        return plural("for {n} chip", "for {n} chips", view.bet // 2)
    if action not in ACE_CHOICES:
        return ""
    cards = view.hands[0].cards
    if not any(card.soft for card in cards):
        return _("an ace would count {points}", points=11 if action is Action.ACES_HIGH else 1)
    total = total_of(cards, ACE_CHOICES[action]).points()
    if total > TARGET:
        return _("busts you on {total}", total=total)
    return _("gives you {total}", total=total)


def tally(hands: Tally) -> dict[str, int]:
    return {_("Wins"): hands.wins, _("Losses"): hands.losses, _("Ties"): hands.draws}


def labelled(label: str, amount: str) -> str:
    return _("{label}: {amount}", label=label, amount=amount)


def first_bet() -> str:
    return _("Choose chips for your bet, then deal.")


def bet(chips: int) -> str:
    return _("Bet {chips}", chips=chips)


def chip(value: int) -> str:
    return _("Chip of {value}", value=value)


def cards_left(left: int) -> str:
    return plural("{n} card left", "{n} cards left", left)


def reason(verdict: Verdict) -> str:
    mine, theirs = verdict.points, verdict.dealer
    return {
        Reason.TWENTY_ONE: _("Exactly 21: a win"),
        Reason.STOOD: _("Stood on {total}: no win, no loss", total=mine),
        Reason.BUST: _("Bust: {total} is over 21", total=mine),
        Reason.BLACKJACK: _("Blackjack"),
        Reason.BOTH_BLACKJACK: _("Both blackjack"),
        Reason.DEALER_BLACKJACK: _("Dealer blackjack"),
        Reason.RETURNED: _("Bet returned"),
        Reason.DEALER_BUST: _("Dealer busts"),
        Reason.HIGHER: _("{mine} beats {theirs}", mine=mine, theirs=theirs),
        Reason.LOWER: _("{mine} loses to {theirs}", mine=mine, theirs=theirs),
        Reason.LEVEL: _("Both have {total}", total=mine),
        Reason.EVEN_MONEY: _("Even money"),
        Reason.SURRENDERED: _("Surrendered"),
    }[verdict.reason]


def payout(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.DRAW:
        return _("a tie") if verdict.dealer and verdict.reason is not Reason.RETURNED else ""
    return signed(verdict.chips) if verdict.chips else ""


def verdict(settled: Verdict) -> str:
    if settled.reason is Reason.BUST and settled.chips:
        return _("Bust on {total}: {payout}", total=settled.points, payout=payout(settled))
    if paid := payout(settled):
        return _("{reason}: {payout}", reason=reason(settled), payout=paid)
    return reason(settled)


def seat(which: int) -> str:
    return _("Seat {number}", number=which + 1)


def others_state(hand: Hand) -> str:
    """Says how another player's hand ended, or else that it was doubled, or else returns ""."""
    if hand.last_move is Action.SURRENDER:
        return _("Gave up")
    if hand.verdict:
        outcomes = {
            Outcome.WIN: in_context("one hand", "Won"),
            Outcome.LOSS: _("Lost"),
            Outcome.DRAW: _("Tied"),
        }
        return outcomes[hand.verdict.outcome]
    return move(Action.DOUBLE) if hand.last_move is Action.DOUBLE else ""


def hand(cards: str, dealers: bool) -> str:
    return _("Dealer: {cards}", cards=cards) if dealers else _("Your cards: {cards}", cards=cards)
