from random import Random

import pytest

from game.coach.advice import advise
from game.coach.counting.systems import count_now
from game.coach.review import Review
from game.rules.actions import Action
from game.wording import coach
from tests.support.helpers import (
    STANDARD,
    cards,
    casino,
    maybe_shuffled,
    play,
    random_action,
    random_deck,
    twenty_one,
)


def stacked(top):
    """A standard deck with these cards first."""
    top = cards(top)
    return top + [card for card in STANDARD if card.name not in {first.name for first in top}]


def test_it_speaks_in_cards():
    # On 18, a 4 or more busts: 40 such cards, less the king and the eight in hand.
    advice = advise(play(twenty_one(stacked("K 8")), "aces_low").position())
    assert (coach.headline(advice), coach.reason(advice)) == (
        "Stand",
        "38 of the 50 unseen cards bust you.",
    )
    assert advice.next_card == (4, 8, 38)


@pytest.mark.parametrize(
    ("hand", "best"),
    [
        ("A K", Action.ACES_HIGH),
        ("A AH", Action.ACES_LOW),
        ("K AH", Action.ACES_HIGH),
        ("3 8", Action.ACES_LOW),
    ],
)
def test_the_better_ace_choice(hand, best):
    assert advise(twenty_one(stacked(hand)).position()).moves[0].action is best


@pytest.mark.parametrize("seed", range(10))
def test_neither_the_order_nor_the_hole_card_changes_the_advice(seed):
    def advice(table, seen):
        deck = stacked(seen)
        rest = deck[len(seen.split()) :]
        rng.shuffle(rest)
        table = table(deck[: len(seen.split())] + rest)
        table.play(Action.DEAL)
        return advise(table.position()), table.view

    rng = Random(seed)
    assert advice(casino, "T 6 5") == advice(casino, "T 6 5")
    assert advice(twenty_one, "A 4") == advice(twenty_one, "A 4")


@pytest.mark.parametrize(
    ("tens", "best", "worth"), [(3, Action.DECLINE, 0), (4, Action.INSURE, 5 / 3)]
)
def test_insurance_needs_more_than_a_third_tens(tens, best, worth):
    table = play(casino("5 A 5 " + "K " * tens + "2 " * (9 - tens)), "deal")
    move = advise(table.position()).moves[0]
    assert (move.action, move.worth) == (best, pytest.approx(worth))


@pytest.mark.parametrize("deck", ["2 5 3 4 2 2", "2 5 3"])
def test_it_says_when_it_cannot_tell(deck):
    advice = advise(play(casino(deck), "deal").position())
    assert coach.headline(advice) == "Cannot tell" and not advice.moves


def test_with_the_deck_used_up_the_unseen_cards_are_those_it_starts_over_with():
    table = play(twenty_one("K 5"), "aces_low")
    assert sum(table.view.unseen) == sum(advise(table.position()).next_card) == 2


def test_the_count_takes_in_the_hole_card_only_when_it_is_turned():
    table = play(casino(stacked("2 K 3 9")), "deal")
    assert count_now("hi-lo", table.view.full, table.view.unseen) == (1, 49)
    assert table.view.unseen[8] == 4
    assert play(table, "stand").view.unseen[8] == 3


@pytest.mark.parametrize("make", [twenty_one, casino])
def test_advice_on_any_deck_covers_exactly_the_legal_actions(make):
    for seed in range(40):
        rng = Random(seed)
        table = make(random_deck(rng), rng=maybe_shuffled(rng))
        for _ in range(25):
            if position := table.position():
                assert {move.action for move in advise(position).moves} in (table.view.legal, set())
            table.play(random_action(table, rng))


def test_the_review_keeps_the_three_costliest():
    review = Review()
    for stake in (20, 40, 10, 30):  # with only tens left, 20 beats 19 and a hit busts
        position = play(casino("K 9 " + "K " * 20, stake), "deal").position()
        review.judge(advise(position), Action.HIT)
    review.judge(advise(position), Action.SPLIT)
    assert (review.scores["chart"], review.last.cost) == ((1, 5), 0)
    # Splitting wins two stakes, so a hit costs three.
    assert [mistake.cost for mistake in review.costliest] == pytest.approx([120, 90, 60])
    assert review.cost == pytest.approx(300)


def test_the_chart_stays_small_and_true():
    review = Review()
    for hand in range(1, 10_001):
        review.plot(hand)
    assert review.standings == [*range(0, 10_000, 32), 10_000]


def test_each_cards_hi_lo_tag():
    tags = [count_now("hi-lo", (1,) * 10, [n != kind for n in range(10)])[0] for kind in range(10)]
    assert tags == [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]


def test_the_reason_names_the_dealers_card():
    advice = advise(play(casino(stacked("T 6 3") * 6), "deal").position())
    assert coach.reason(advice).startswith("Against the dealer's 6, standing wins 42% and hitting")


def test_a_tie_shows_as_a_tie():
    advice = advise(twenty_one("J T A 6 4 A").position())
    assert coach.headline(advice) == "Aces high or Aces low"


def test_even_money_is_worth_one_bet():
    advice = advise(play(casino("A A K K 2 2 2", 100, 100), "deal").position())
    assert dict(advice.moves) == {Action.DECLINE: 150 * 3 / 4, Action.INSURE: 100}
    assert coach.label(Action.INSURE, advice) == "Even money"
