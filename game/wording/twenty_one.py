"""These are Twenty-One's own words."""

from game.rules.actions import Aces, Action
from game.rules.card import TARGET
from game.rules.house import Rules, total_of
from game.rules.view import View
from game.wording.language import Phrase, _
from game.wording.table import GameWords, about_the_coach


class TwentyOneWords(GameWords):
    name = Phrase("Twenty-One")
    tagline = Phrase("Make exactly 21, on your own.")

    def how_to_play(self, rules: Rules) -> list[str]:
        return [
            _(
                "Make exactly 21 to win. Go over and you lose. Stand below 21 and the hand is "
                "neither won nor lost: it counts as a tie."
            ),
            _("Number cards count as marked. Jacks, queens and kings count 10."),
            _(
                "First choose aces high (11) or low (1). The choice binds every ace in that hand, "
                "even one drawn later, so two aces played high make 22: a bust."
            ),
            about_the_coach(),
        ]

    def move(self, action: Action, even_money: bool = False) -> str:
        own = {Action.HIT: _("Draw"), Action.DEAL: _("Next hand")}
        return own.get(action) or super().move(action)

    def motto(self, view: View) -> tuple[str, str]:
        return _("EXACTLY TWENTY-ONE WINS"), _("Over 21 loses  ·  Standing short of it is a tie")

    def status(self, view: View) -> str:
        hand, modes = super().status(view), {Aces.HIGH: _("Aces high"), Aces.LOW: _("Aces low")}
        return f"{hand} · {modes[view.aces]}" if view.aces in modes else hand

    def prompt(self, view: View) -> str:
        if Action.ACES_HIGH in view.legal:
            if any(card.soft for card in view.hands[0].cards):
                return _("Will aces count 11 or 1 in this hand?")
            return _("No ace yet. If you draw one, will it count 11 or 1?")
        if Action.HIT not in view.legal or view.aces is None:
            return ""
        short = TARGET - total_of(view.hands[0].cards, view.aces).points()
        return _("You need {points} more. Draw a card, or stand?", points=short)


TWENTY_ONE = TwentyOneWords()
