from itertools import permutations
from random import Random

import pytest

from game import Card, action_values, house_edge
from game.coach.advice import advise
from game.rules.actions import Action
from tests.support.helpers import (
    STANDARD,
    best_total,
    cards,
    casino,
    from_counts,
    play,
    reference,
    slow,
    twenty_one,
)
from tests.support.plain_odds import plain_values
from tests.support.tables import openings, random_rules, rules_of, shoe_of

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


@pytest.mark.parametrize("seed", [*range(24), *slow(*range(24, 80))])
def test_odd_shoes_under_random_rules_against_plain_recursion(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    unseen = [rng.choice([0, 0, 0, 1, 3]) for _ in range(8)] + [2, rng.randint(12, 16)]
    hand, up = [rng.randint(1, 9), rng.randint(2, 9)], rng.randint(1, 10)
    if seed % 2:
        hand = hand[:1] * 2
        unseen[hand[0] - 1] += rng.randint(0, 4)
    assert_plain(hand, up, unseen, rules)


def assert_plain(hand, up, unseen, rules):
    values = action_values(map(Card, hand), Card(up), from_counts(unseen), **rules)
    early = rules["early_surrender"] and up != 1
    expected = {"surrender": -0.5} if (rules["surrender"] if rules["hole_card"] else early) else {}
    expected |= plain_values(hand, up, unseen, **rules)
    assert values == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("up", [1, 10])
@pytest.mark.parametrize("hand", [[8, 8], [1, 1], [9, 2]])
def test_a_blackjack_that_takes_one_bet_against_plain_recursion(hand, up):
    rules = {"hole_card": False, "original_bets_only": True, "early_surrender": True}
    rules |= {"split_hands": 3, "resplit_aces": True}
    assert_plain(hand, up, [3, 0, 2, 0, 0, 0, 2, 3, 2, 12], rules)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_million_cards_against_plain_recursion(seed):
    rng = Random(seed)
    unseen = [0] * 5 + [rng.randint(0, 200_000) for _ in range(4)] + [600_000]
    assert_plain([rng.randint(6, 9)] * 2, rng.randint(1, 10), unseen, random_rules(rng))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", [*range(6), *slow(*range(6, 120))])
def test_any_shoe_gets_a_number_or_a_plain_refusal(seed):
    rng = Random(seed)
    shoe = from_counts(rng.choice([0, 0, 0, 1, 2, 5, 30, 900]) for _ in range(10))
    hand, up, rules = [Card(rng.randint(1, 10))] * 2, Card(rng.randint(1, 10)), random_rules(rng)
    for answer in (
        lambda: [house_edge(shoe, **rules)],
        lambda: action_values(hand, up, shoe, **rules).values(),
    ):
        try:
            assert all(-8 <= value <= 8 for value in answer())  # four hands, each doubled
        except ValueError as refusal:
            assert "run out" in str(refusal) or "must have blackjack" in str(refusal)


@pytest.mark.parametrize("doubles", [0, 1, 2])
def test_a_split_counts_only_on_the_doubles_that_can_be_paid_for(doubles):
    unseen = [1, 3, 3, 1, 0, 0, 2, 0, 2, 14]
    table = play(casino([*cards("8 6 8"), *from_counts(unseen)], 100, 200 + 100 * doubles), "deal")
    expected = plain_values([8, 8], 6, unseen, doubles=doubles)["split"]
    assert dict(advise(table.position()).moves)[Action.SPLIT] == pytest.approx(100 * expected)


def test_the_reference_resplits():
    for row in reference("resplit.csv"):
        unseen = from_counts(map(int, row["unseen"].split()))
        values = action_values(
            cards(row["player"]), *cards(row["up"]), unseen, split_hands=4, **rules_of(row)
        )
        assert values["split"] == pytest.approx(
            max(float(row["split_once"]), float(row["always_resplit"])), abs=1e-8
        )


@pytest.mark.parametrize("row", [*reference("more-edges.csv"), *slow(*reference("edges.csv"))])
def test_reference_edges(row):
    edge = house_edge(shoe_of(row), **rules_of(row))
    assert 100 * edge == pytest.approx(float(row["house_edge_percent"]), abs=1e-6)


@pytest.mark.parametrize("seed", [0, *slow(1, 2, 3, 4, 5)])
def test_the_edge_of_an_odd_shoe_is_the_sum_of_its_deals(seed):
    rng = Random(seed)
    rules, shoe = random_rules(rng), [rng.choice([0, 0, 3, 9]) for _ in range(8)] + [9, 20]
    total = 0
    for hand, up, unseen, chance in openings(shoe):
        if chance:
            blackjack = {1: unseen[9], 10: unseen[0]}.get(up, 0) / sum(unseen) * rules["hole_card"]
            best = max(
                action_values(map(Card, hand), Card(up), from_counts(unseen), **rules).values()
            )
            total += chance * ((1 - blackjack) * best - blackjack * (hand != (1, 10)))
    assert house_edge(from_counts(shoe), **rules) == pytest.approx(-total, abs=1e-10)


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ({"double": "8-11"}, ValueError),
        ({"split_hands": 5}, ValueError),
        ({"surender": True}, TypeError),
    ],
)
def test_a_bad_rule_is_named(rule, error):
    for function, arguments in (
        (house_edge, [STANDARD]),
        (action_values, [cards("2 3"), Card(5), STANDARD]),
    ):
        with pytest.raises(error, match=next(iter(rule))):
            function(*arguments, **rule)


def test_only_legal_actions_have_a_value():
    assert action_values(cards("A K"), Card(5), STANDARD) == {"stand": 1.5}
    assert set(action_values(cards("2 3 4"), Card(5), STANDARD)) == {"stand", "hit"}
    assert "split" in action_values(cards("K Q"), Card(5), STANDARD)


@pytest.mark.parametrize(
    ("hand", "up", "unseen"),
    [
        ("2 3", "5", "2 2 2"),
        ("9 9", "A", "K " * 20),
        ("8 8", "6", "T T T T"),
        ("K K K", "5", "K " * 20),
    ],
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
