"""Twenty-One: one player, no dealer, and the aim is exactly 21."""

from collections.abc import Sequence

from game.rules.card import TARGET, Card, add_up, describe_total, score_hand
from game.rules.coach import TwentyOnePosition
from game.rules.odds.twenty_one import Aces
from game.rules.shoe import Shoe
from game.rules.table import HouseRules, Table, running
from game.rules.view import Action, Hand, Outcome, Verdict, View


class TwentyOne(Table):
    title = "Twenty-One"
    tagline = "Just you and the deck. Make exactly 21."
    hit_key = "D"
    help = (
        "Make exactly 21 to win. Go over and you lose. Stand below 21 and the hand counts as a "
        "draw: neither a win nor a loss.",
        "Number cards count as marked. Jacks, queens and kings count 10.",
        "First choose aces high (11) or low (1). The choice binds every ace in that hand, even "
        "one drawn later, so two aces played high make 22: a bust.",
    )

    def __init__(self, shoe: Shoe, rules: HouseRules) -> None:
        super().__init__(shoe, rules)
        self._hand: dict[int, Card] = {}
        self._aces: Aces | None = None
        self._verdict: Verdict | None = None
        self.play(Action.DEAL)

    @property
    def _cards(self) -> tuple[Card, ...]:
        return tuple(self._hand.values())

    def legal(self) -> set[Action]:
        if not self.in_play:
            return {Action.DEAL}
        if self._aces is None:
            return {Action.ACES_HIGH, Action.ACES_LOW}
        return {Action.HIT, Action.STAND}

    def _apply(self, action: Action) -> None:
        match action:
            case Action.DEAL:
                self._hand = dict([self.shoe.deal(), self.shoe.deal()])
                self._aces = Aces.AUTOMATIC if self.rules.automatic_aces else None
                self._verdict = None
            case Action.ACES_HIGH:
                self._aces = Aces.HIGH
            case Action.ACES_LOW:
                self._aces = Aces.LOW
            case Action.HIT:
                self._hand.update([self.shoe.deal()])
        if self._aces is None:
            return
        score = self._score(self._cards)
        if score > TARGET:
            self._settle(Verdict(Outcome.LOSS, f"Bust: {score}"))
        elif score == TARGET:
            self._settle(Verdict(Outcome.WIN, "Exactly 21: a win", perfect=True))
        elif action is Action.STAND:
            self._settle(Verdict(Outcome.DRAW, f"Stood on {score}: a draw"))

    def _settle(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.tally = self.tally.after(verdict.outcome)
        self.in_play = False

    def _score(self, cards: Sequence[Card]) -> int:
        if self._aces is Aces.AUTOMATIC:
            return add_up(cards).points()
        return score_hand(cards, self._aces is Aces.HIGH)

    def position(self) -> TwentyOnePosition | None:
        if not self.in_play:
            return None
        return TwentyOnePosition(self._cards, self._aces, self.shoe.passes())

    def view(self) -> View:
        labels = {Action.HIT: "Draw", Action.STAND: "Stand", Action.DEAL: "Next hand"}
        if not self.rules.automatic_aces:
            answers = {Action.ACES_HIGH: self._answer(True), Action.ACES_LOW: self._answer(False)}
            labels = answers | labels
        if not self.in_play:
            prompt = "Play the next hand, or finish and see your summary."
        elif self._aces is None:
            prompt = f"Hand {self.number}: will aces be high (11) or low (1)?"
        else:
            prompt = f"You need {TARGET - self._score(self._cards)} more. Draw a card, or stand?"
        stock = self._stock()
        if self.in_play:  # an empty deck starts over at the next draw, so that is what is unseen
            stock = stock._replace(unseen=self.shoe.passes()[0])
        return View(
            number=self.number,
            in_play=self.in_play,
            hands=(Hand(dict(self._hand), running(self._cards, self._total), self._verdict),),
            tally=self.tally,
            stock=stock,
            motto=("EXACTLY TWENTY-ONE WINS", "Over is a loss  ·  Standing is a draw"),
            mode=f"Aces {self._aces.value}" if self._aces else "Aces not chosen",
            prompt=prompt,
            choices=self._choices(labels),
        )

    def _answer(self, high: bool) -> str:
        label = "Aces high" if high else "Aces low"
        if self._aces is not None:
            return label
        score = score_hand(self._cards, high)
        return f"{label} · {score}" + (", bust" if score > TARGET else "")

    def _total(self, cards: Sequence[Card]) -> str:
        if self._aces is Aces.AUTOMATIC:
            return describe_total(cards)
        low, high = score_hand(cards, False), score_hand(cards, True)
        return f"{low} or {high}" if self._aces is None and low != high else f"{self._score(cards)}"
