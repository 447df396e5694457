from itertools import permutations
from random import Random

import pytest

from game import Card, action_values
from game.coach.advice import advise
from game.rules.house import Action
from tests.support.helpers import (
    STANDARD,
    best_total,
    cards,
    from_counts,
    play,
    reference,
    twenty_one,
)
from tests.support.plain_odds import plain_values

REFERENCE = reference("odds-reference.csv")


def test_all_210_reference_positions():
    assert len(REFERENCE) == 210
    for row in REFERENCE:
        unseen = from_counts(map(int, row["unseen"].split()))
        values = action_values(
            cards(row["player"]), *cards(row["up"]), unseen, row["soft17"] == "hit"
        )
        expected = {a: float(row[a]) for a in ("stand", "hit", "double", "split") if row[a]}
        expected |= {"surrender": -0.5} if row["double"] else {}
        assert values == pytest.approx(expected, abs=1e-8), row["case"]


@pytest.mark.parametrize("seed", range(40))
def test_odd_shoes_against_plain_recursion(seed):
    rng = Random(seed)
    unseen = [rng.choice([0, 0, 1, 2, 3]) for _ in range(8)] + [2, rng.randint(3, 9)]
    hand, up = [rng.randint(1, 9), rng.randint(2, 9)], rng.randint(1, 10)
    hand = hand if seed % 3 else hand[:1] * 2
    values = action_values(map(Card, hand), Card(up), from_counts(unseen), seed % 2)
    expected = plain_values(hand, up, unseen, seed % 2)
    assert {action: values[action] for action in expected} == pytest.approx(expected, abs=1e-12)


def test_only_legal_actions_have_a_value():
    assert action_values(cards("A K"), Card(5), STANDARD) == {"stand": 1.5}
    assert set(action_values(cards("2 3 4"), Card(5), STANDARD)) == {"stand", "hit"}
    assert "split" in action_values(cards("K Q"), Card(5), STANDARD)


@pytest.mark.parametrize(
    ("hand", "up", "unseen"),
    [("2 3", "5", "2 2 2"), ("9 9", "A", "K " * 20), ("K K K", "5", "K " * 20)],
)
def test_a_position_with_no_answer_is_refused(hand, up, unseen):
    with pytest.raises(ValueError):
        action_values(cards(hand), *cards(up), cards(unseen))


def total(hand, aces):
    if aces == "automatic":
        return best_total(hand)
    return sum(11 if rank == 1 and aces == "high" else min(rank, 10) for rank in hand)


def brute_draw(hand, aces, futures, refills):
    """The worth of a draw when each of `futures` is equally likely to be the order of the deck."""
    if not futures[0]:
        futures, refills = list(permutations(refills[0])), refills[1:] or refills
    worth = 0
    for rank in {future[0] for future in futures}:
        matching, then = [future[1:] for future in futures if future[0] == rank], [*hand, rank]
        score = total(then, aces)
        if score < 21:
            worth += len(matching) * max(0, brute_draw(then, aces, matching, refills))
        else:
            worth += len(matching) * (1 if score == 21 else -1)
    return worth / len(futures)


@pytest.mark.parametrize("aces", ["high", "low", "automatic"])
@pytest.mark.parametrize("shuffled", [False, True])
def test_twenty_one_against_every_order_of_small_decks(aces, shuffled):
    checked = 0
    for seed in range(40):
        rng = Random(seed)
        deck = rng.choices([1, 2, 3, 4, 5, 6, 7, 9, 10], k=rng.randint(4, 6))
        table = twenty_one(
            [Card(rank) for rank in deck], aces == "automatic", rng if shuffled else None
        )
        gone = []
        if seed % 2:  # play a hand first, so that there are discards
            gone = [card.rank for card in table.view.hands[0].cards]
            table.play(Action.ACES_LOW)
            table.leave()
            play(table, "deal")
        table.play(Action.ACES_HIGH if aces == "high" else Action.ACES_LOW)
        if not table.view.in_play:
            continue
        hand = [card.rank for card in table.view.hands[0].cards]
        unseen = deck.copy()
        for rank in gone + hand:
            unseen.remove(rank)
        refills = [gone, deck] if shuffled and gone else [deck]
        worths = {move.action: move.worth for move in advise(table.position()).moves}
        expected = brute_draw(hand, aces, list(permutations(unseen)), refills)
        assert worths == pytest.approx({Action.HIT: expected, Action.STAND: 0}, abs=1e-12)
        checked += 1
    assert checked > 30
