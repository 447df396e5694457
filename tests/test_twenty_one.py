import pytest

from game.rules.table import HouseRules
from game.rules.view import Action
from tests.helpers import play, twenty_one


@pytest.mark.parametrize(
    ("deck", "moves", "reason", "tally"),
    [
        ("A K", "aces_high", "Exactly 21: a win", (1, 0, 0)),
        ("A K T", "aces_low hit", "Exactly 21: a win", (1, 0, 0)),
        ("A A", "aces_high", "Bust: 22", (0, 1, 0)),
        ("K 3 A", "aces_high hit", "Bust: 24", (0, 1, 0)),
        ("K 7 A", "aces_low hit stand", "Stood on 18: a draw", (0, 0, 1)),
    ],
)
def test_a_hand(deck, moves, reason, tally):
    view = play(twenty_one(deck), moves).view()
    assert (view.hands[0].verdict.reason, view.tally) == (reason, tally)


def test_the_ace_question_is_always_asked_and_shows_each_total():
    assert twenty_one("5 6").legal() == {Action.ACES_HIGH, Action.ACES_LOW}
    labels = [choice.label for choice in twenty_one("A A").view().choices]
    assert labels[:2] == ["Aces high · 22, bust", "Aces low · 2"]


@pytest.mark.parametrize(
    ("deck", "total"), [("A A T", "12"), ("A A 9", "21"), ("A A A 6", "Soft 19"), ("5 A A 5", "12")]
)
def test_automatic_aces(deck, total):
    table = play(twenty_one(deck, automatic=True), "hit " * (len(deck.split()) - 2))
    assert table.view().hands[0].totals[-1] == total


def test_the_position_carries_over_and_starts_over_in_mid_hand():
    view = play(twenty_one("2 3 4 5 6"), "aces_low stand deal aces_low hit hit").view()
    assert [card.rank for card in view.hands[0].cards.values()] == [4, 5, 6, 2]
    assert view.stock.started_over


def test_leaving_stands_an_answered_hand_and_drops_an_unanswered_one():
    answered, unanswered = play(twenty_one("5 6"), "aces_low"), twenty_one("A K")
    answered.leave()
    unanswered.leave()
    assert (answered.tally, unanswered.tally) == ((0, 0, 1), (0, 0, 0))


def test_a_change_of_setting_waits_for_the_next_hand():
    table = twenty_one("5 6")
    table.next_rules = HouseRules(automatic_aces=True)
    assert play(table, "aces_low stand deal").legal() == {Action.HIT, Action.STAND}
