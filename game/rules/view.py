"""What a table shows and accepts: the whole vocabulary between the rules and the screen."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.card import Card
from game.rules.shoe import Counts


class Action(Enum):
    DEAL = "deal"
    ACES_HIGH = "aces high"
    ACES_LOW = "aces low"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    BET_MINIMUM = "bet the minimum"
    BET_DOWN = "bet 10 less"
    BET_UP = "bet 10 more"
    BET_50 = "bet 50 more"
    BET_100 = "bet 100 more"
    REBUY = "take a fresh bankroll"


class Outcome(Enum):
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def hands(self) -> int:
        return sum(self)

    def after(self, outcome: Outcome) -> "Tally":
        return Tally(*(n + (outcome is kind) for n, kind in zip(self, Outcome, strict=True)))


class Verdict(NamedTuple):
    outcome: Outcome
    reason: str
    chips: int = 0
    perfect: bool = False  # 21 at Twenty-One, a winning blackjack at the Casino


class Hand(NamedTuple):
    cards: dict[int, Card | None]  # by serial; a face-down card is None
    totals: tuple[str, ...]  # after each face-up card, so a total can wait for its card to land
    verdict: Verdict | None = None
    stake: int = 0
    live: bool = False


class Choice(NamedTuple):
    action: Action
    label: str
    legal: bool


class Purse(NamedTuple):
    bankroll: int
    bet: int
    bets: tuple[Choice, ...]  # the ways to change the bet


class Stock(NamedTuple):
    """The deck as a player with a perfect memory knows it."""

    left: int
    full: Counts
    unseen: Counts
    started_over: bool


class View(NamedTuple):
    number: int  # of the hand
    in_play: bool
    hands: tuple[Hand, ...]
    tally: Tally
    stock: Stock
    motto: tuple[str, str]  # the rule printed on the cloth
    mode: str
    prompt: str
    choices: tuple[Choice, ...]
    question: tuple[Choice, ...] = ()  # asked now and then, so it has no lasting buttons
    dealer: Hand | None = None
    purse: Purse | None = None


def signed(amount: float, digits: int = 0) -> str:
    if not round(amount, digits):
        return f"{0:.{digits}f}"
    return f"{amount:+,.{digits}f}".replace("-", "−")


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
