"""The coach cannot work out the odds if the cards might run out within the round."""

from game.rules.actions import Action
from game.rules.card import TARGET, add_up
from game.rules.house import DEALER_STANDS_ON
from game.rules.position import CasinoPosition

HIGHEST_BUST = 30


class TooFewCardsError(ValueError):
    pass


def points_needed(up: int, hands: int) -> int:
    """Returns the points that the cards must total so that no hand can be left without a card.

    The player has `hands` hands, and the dealer's up card is worth `up`. Aces count 1.
    """
    # The dealer still draws on 16. A second card, up to a ten, is taken even if the player busts.
    dealers = max(DEALER_STANDS_ON - 1, up + 9)
    return TARGET + HIGHEST_BUST * (hands - 1) + dealers + 1


def could_run_out(position: CasinoPosition) -> bool:
    """Tells whether the hand, any that it splits into, and the dealer could run out of cards."""
    hands, up = 1, position.up.points(ace_high=False)
    if Action.SPLIT in position.legal:
        hands += position.rules.split_hands - position.hands + position.waiting
    unseen = sum(n * points for points, n in enumerate(position.unseen, 1))
    return unseen + add_up(position.hand).points(ace_high=False) + up < points_needed(up, hands)
