from random import Random

import pytest

from game.rules.actions import Action
from game.rules.history import PlayedHand, Streak
from tests.support.helpers import (
    casino,
    maybe_shuffled,
    names,
    random_action,
    random_deck,
    twenty_one,
)


@pytest.mark.parametrize("make", [twenty_one, casino])
def test_a_kept_hand_plays_again_the_same_and_a_copy_disturbs_nothing(make):
    def seen(view):
        return [(names(hand.cards), hand.verdict) for hand in view.spots.values()]

    for seed in range(25):
        rng = Random(seed)
        table, hand = make(random_deck(rng), rng=maybe_shuffled(rng)), None
        for _ in range(40):
            before, action = table.view, random_action(table, rng)
            foretold = table.copy().play(action)
            events = table.play(action)
            assert repr(events) == repr(foretold)
            hand = PlayedHand() if action is Action.DEAL else hand
            if hand and action is not Action.REBUY:
                hand = hand.after(events, before)
                assert table.view.in_play or seen(hand.replay(type(table))[-1]) == seen(table.view)


def test_a_tie_does_not_end_a_streak_and_a_loss_does():
    table, streak = casino("K 9 K K  K K K K  K 9 K K  9 K K K  K 9 K K"), Streak()
    for _ in range(5):
        streak = streak.after(table.play(Action.DEAL) + table.leave())
    assert streak == (1, 2)
