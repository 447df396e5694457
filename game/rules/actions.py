"""These are the things that a player can do at a table, and the ways to count aces."""

from enum import Enum


class Action(Enum):
    """An action is anything that a player can ask a table to do.

    Taking a card is HIT at every table. The values are stored in saves, so they must not change.
    """

    DEAL = "deal"
    ACES_HIGH = "high"
    ACES_LOW = "low"
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    DECLINE = "decline"
    INSURE = "insure"
    REBUY = "rebuy"
    SIT_OUT = "sit-out"


DEALS = (Action.DEAL, Action.SIT_OUT)  # Each of these starts a round.


class Aces(Enum):
    HIGH = "high"
    LOW = "low"
    AUTOMATIC = "automatic"


ACE_CHOICES = {Action.ACES_HIGH: Aces.HIGH, Action.ACES_LOW: Aces.LOW}
