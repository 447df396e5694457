"""A Casino table's rules."""

from game.rules.house import Rules
from game.wording.language import _


def soft_17(rules: Rules) -> str:
    return _("Dealer hits soft 17") if rules.hits_soft_17 else _("Dealer stands on soft 17")


def summary(rules: Rules) -> str:
    return soft_17(rules)
