"""These are the Casino's own words."""

from game.rules.actions import Action
from game.rules.history import PlayedHand
from game.rules.house import FRESH_BANKROLL, Rules
from game.rules.view import View
from game.wording.language import Phrase, _, signed
from game.wording.rules import on_the_cloth, pays, summary
from game.wording.table import GameWords, about_the_coach, amount, bet, is_even_money


class Company:
    find = Phrase("Add company")
    join = Phrase("Add a player")
    leave = Phrase("One player fewer")
    sitting_out = Phrase("You sat this round out.")


class CasinoWords(GameWords):
    name = Phrase("Casino")
    tagline = Phrase("Beat the dealer, for play chips.")
    standing = Phrase("Chips")
    rate = Phrase("Chips in 100 hands")
    one_by_one = Phrase("Round by round")
    measure = Phrase("Average gain, in chips")

    def how_to_play(self, rules: Rules) -> list[str]:
        return [
            _(
                "Get closer to 21 than the dealer without going over, which is a bust. Jacks, "
                "queens and kings count 10. An ace counts 11, making the hand “soft”, or 1."
            ),
            _(
                "Hit takes a card, and Stand keeps what you have. Double doubles the bet for "
                "one more card. Split plays a pair as two hands. Surrender gives back half the bet."
            ),
            _(
                "The dealer takes cards until reaching 17 or more. A win pays your bet, and "
                "blackjack, 21 in two cards, pays more. Insurance is a side bet that a dealer who "
                "shows an ace has blackjack."
            ),
            _(
                "Click chips to bet, and the bet to take a chip back. A right-click on a chip "
                "takes that much off."
            ),
            about_the_coach(),
            summary(rules),
        ]

    def motto(self, view: View) -> tuple[str, str]:
        return pays(view.rules), on_the_cloth(view.rules)

    def numbered(self, deal: int) -> str:
        return _("Round {number}", number=deal)

    def status(self, view: View) -> str:
        hand, net = super().status(view), view.net
        standing = _("Up {chips}", chips=net) if net > 0 else _("Down {chips}", chips=-net)
        return f"{hand} · {standing}" if net else hand

    def prompt(self, view: View) -> str:
        if is_even_money(view):
            return _("Take even money? Playing on pays more, unless the dealer has blackjack too.")
        if Action.DECLINE in view.legal:
            return _("Insure against a dealer blackjack? It pays 2 to 1.")
        if Action.REBUY in view.legal:
            return _("You are out of chips. Take a fresh {chips}?", chips=FRESH_BANKROLL)
        if (gain := view.insurance_gain) > 0:
            return _("Your insurance pays {chips}.", chips=gain)
        if gain and not _has_played_on(view):
            return _("No dealer blackjack: your insurance of {chips} is lost.", chips=-gain)
        return ""

    def about_hand(self, hand: PlayedHand) -> str:
        return f"{bet(hand.bet)} · {summary(hand.rules, only_unusual=True)}"

    def worth(self, value: float, largest: float) -> str:
        return signed(value, 2 if largest < 1 else 1 if largest < 100 else 0)

    def gap(self, worth: float, better: Action | None) -> str:
        return _("The gap is {chips} chips, on average.", chips=amount(worth))

    def cost_of_mistakes(self, cost: float) -> str:
        return _("Luck aside, mistakes cost you {chips} chips.", chips=amount(cost))


def _has_played_on(view: View) -> bool:
    """Tells whether the player has made a move since the dealer peeked for blackjack.

    With no hole card there is no peek and insurance is settled last, so the answer is False.
    """
    moved = any(hand.last_move not in (None, Action.INSURE) for hand in view.hands)
    return moved and view.rules.hole_card


CASINO = CasinoWords()
