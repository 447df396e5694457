"""At the table."""

from game.rules.card import TARGET
from game.rules.events import Reason, Verdict
from game.rules.house import (
    ACE_CHOICES,
    FRESH_BANKROLL,
    Aces,
    Action,
    Game,
    Outcome,
    offers_even_money,
    total_of,
)
from game.rules.view import Tally, View
from game.wording import rules
from game.wording.language import Phrase, _, plural, signed


class Table:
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
    reshuffled = Phrase("Reshuffled.")
    started_over = Phrase("The deck started over.")
    finish_now = Phrase("Finish in the middle of this hand?")
    will_stand = Phrase("You will stand on the cards that you hold.")
    not_counted = Phrase("It will not be counted.")


def game(which: Game) -> str:
    return {
        Game.TWENTY_ONE: _("Twenty-One"),
        Game.PUZZLE: _("Puzzles"),
        Game.CASINO: _("Casino"),
        Game.TRAINER: _("Trainer"),
    }[which]


def tagline(which: Game) -> str:
    return {
        Game.TWENTY_ONE: _("Make exactly 21, on your own."),
        Game.PUZZLE: _("Every card face up. Find the wins."),
        Game.TRAINER: _("Learn the best play, and to count."),
        Game.CASINO: _("Beat the dealer, for play chips."),
    }[which]


def move(action: Action, which: Game, even_money: bool = False) -> str:
    if even_money and action in (Action.INSURE, Action.DECLINE):
        return _("Even money") if action is Action.INSURE else _("Play on")
    if which is not Game.CASINO and action in (Action.HIT, Action.DEAL):
        return _("Draw") if action is Action.HIT else _("Next hand")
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
    }[action]


def is_even_money(view: View) -> bool:
    return Action.DECLINE in view.legal and offers_even_money(view.rules, view.hands[0].cards)


def move_detail(action: Action, view: View) -> str:
    """A button's second line."""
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


def motto(view: View) -> tuple[str, str]:
    """The rule printed on the cloth."""
    if view.game is not Game.CASINO:
        return _("EXACTLY TWENTY-ONE WINS"), _("Over 21 loses  ·  Standing short of it is a tie")
    return rules.pays(view.rules), rules.on_the_cloth(view.rules)


def status(view: View) -> str:
    hand = _("Hand {number}", number=max(1, view.number))
    if view.game is Game.CASINO:
        standing = (
            _("Up {chips}", chips=view.net) if view.net > 0 else _("Down {chips}", chips=-view.net)
        )
        return f"{hand} · {standing}" if view.net else hand
    modes = {Aces.HIGH: _("Aces high"), Aces.LOW: _("Aces low")}
    return f"{hand} · {modes[view.aces]}" if view.aces in modes else hand


def tally(counts: Tally) -> dict[str, int]:
    return {_("Wins"): counts.wins, _("Losses"): counts.losses, _("Ties"): counts.draws}


def figure(label: str, amount: str) -> str:
    return _("{label}: {amount}", label=label, amount=amount)


def prompt(view: View) -> str:
    """What the table is asking, where the buttons do not say it all."""
    if Action.ACES_HIGH in view.legal:
        if any(card.soft for card in view.hands[0].cards):
            return _("Will aces count 11 or 1 in this hand?")
        return _("No ace yet. If you draw one, will it count 11 or 1?")
    if view.game is not Game.CASINO:
        if Action.HIT not in view.legal or view.aces is None:
            return ""
        short = TARGET - total_of(view.hands[0].cards, view.aces).points()
        return _("You need {points} more. Draw a card, or stand?", points=short)
    if is_even_money(view):
        return _("Take even money? Playing on pays more, unless the dealer has blackjack too.")
    if Action.DECLINE in view.legal:
        return _("Insure against a dealer blackjack? It pays 2 to 1.")
    if Action.REBUY in view.legal:
        return _("You are out of chips. Take a fresh {chips}?", chips=FRESH_BANKROLL)
    if view.insurance_gain > 0:
        return _("Your insurance pays {chips}.", chips=view.insurance_gain)
    if view.insurance_gain:
        return _(
            "No dealer blackjack: your insurance of {chips} is lost.", chips=-view.insurance_gain
        )
    return ""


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
        Reason.DEALER_BUST: _("Dealer busts"),
        Reason.HIGHER: _("{mine} beats {theirs}", mine=mine, theirs=theirs),
        Reason.LOWER: _("{mine} loses to {theirs}", mine=mine, theirs=theirs),
        Reason.LEVEL: _("Both have {total}", total=mine),
        Reason.EVEN_MONEY: _("Even money"),
        Reason.SURRENDERED: _("Surrendered"),
    }[verdict.reason]


def payout(verdict: Verdict) -> str:
    if verdict.outcome is Outcome.DRAW:
        return _("a tie") if verdict.dealer else ""
    return signed(verdict.chips) if verdict.chips else ""


def verdict(settled: Verdict) -> str:
    if settled.reason is Reason.BUST and settled.chips:
        return _("Bust on {total}: {payout}", total=settled.points, payout=payout(settled))
    if paid := payout(settled):
        return _("{reason}: {payout}", reason=reason(settled), payout=paid)
    return reason(settled)


def hand(cards: str, dealers: bool) -> str:
    return _("Dealer: {cards}", cards=cards) if dealers else _("Your cards: {cards}", cards=cards)
