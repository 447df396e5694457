"""What the table scene relies on, checked on both tables."""

from functools import reduce
from random import Random

import pytest

from game.rules.actions import Action
from game.rules.view import View
from tests.support.helpers import casino, maybe_shuffled, random_action, random_deck, twenty_one

TABLES = {
    "twenty-one": twenty_one,
    "automatic aces": lambda deck, rng: twenty_one(deck, True, rng),
    "casino": casino,
}


@pytest.fixture(params=TABLES)
def states(request):
    """Tables after each step of random play."""

    def walk():
        for seed in range(12):
            rng = Random(seed)
            table = TABLES[request.param](random_deck(rng), rng=maybe_shuffled(rng))
            for _ in range(40):
                yield table
                table.play(random_action(table, rng))

    return walk()


def test_the_events_alone_tell_the_whole_view(states):
    for table in states:
        before, action = table.view, min(table.view.legal, key=str)
        happened = table.play(action)
        assert hash(happened) and repr(reduce(View.after, happened, before)) == repr(table.view)


def test_an_illegal_action_changes_nothing(states):
    for table in states:
        before = repr(table.view)
        assert not any(table.play(action) for action in set(Action) - table.view.legal)
        assert repr(table.view) == before


def test_verdicts_come_when_and_only_when_the_hand_is_over(states):
    for table in states:
        assert all((hand.verdict is None) == table.view.in_play for hand in table.view.hands)
        assert (table.position() is not None) == table.view.in_play


def test_leaving_ends_any_hand_that_can_be_ended_once(states):
    for step, table in enumerate(states):
        if step % 7 == 0:
            table.leave()
            tally = table.view.tally
            table.leave()
            assert table.view.tally == tally
            assert not table.view.in_play or Action.ACES_LOW in table.view.legal
