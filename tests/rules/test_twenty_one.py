import pytest

from game.rules.actions import Action
from game.rules.house import Rules
from game.wording import cards
from tests.support.helpers import play, twenty_one


@pytest.mark.parametrize(
    ("deck", "moves", "reason", "tally"),
    [
        ("A K", "aces_high", ("TWENTY_ONE", 21), (1, 0, 0)),
        ("A K T", "aces_low hit", ("TWENTY_ONE", 21), (1, 0, 0)),
        ("A A", "aces_high", ("BUST", 22), (0, 1, 0)),
        ("K 3 A", "aces_high hit", ("BUST", 24), (0, 1, 0)),
        ("K 7 A", "aces_low hit stand", ("STOOD", 18), (0, 0, 1)),
    ],
)
def test_a_hand(deck, moves, reason, tally):
    view = play(twenty_one(deck), moves).view
    verdict = view.hands[0].verdict
    assert ((verdict.reason.name, verdict.points), view.tally) == (reason, tally)


def test_the_ace_question_is_always_asked():
    assert twenty_one("5 6").view.legal == {Action.ACES_HIGH, Action.ACES_LOW}


@pytest.mark.parametrize(
    ("deck", "total"), [("A A T", "12"), ("A A 9", "21"), ("A A A 6", "Soft 19"), ("5 A A 5", "12")]
)
def test_automatic_aces(deck, total):
    table = play(twenty_one(deck, automatic=True), "hit " * (len(deck.split()) - 2))
    assert cards.total(table.view.hands[0].cards, table.view.aces) == total


def test_the_position_carries_over_and_starts_over_in_mid_hand():
    view = play(twenty_one("2 3 4 5 6"), "aces_low stand deal aces_low hit hit").view
    assert [card.rank for card in view.hands[0].cards] == [4, 5, 6, 2]
    assert view.started_over


def test_leaving_stands_an_answered_hand_and_drops_an_unanswered_one():
    answered, unanswered = play(twenty_one("5 6"), "aces_low"), twenty_one("A K")
    answered.leave()
    unanswered.leave()
    assert (answered.view.tally, unanswered.view.tally) == ((0, 0, 1), (0, 0, 0))


def test_a_change_of_setting_waits_for_the_next_hand():
    table = twenty_one("5 6")
    table.set_rules(Rules(automatic_aces=True))
    assert play(table, "aces_low stand deal").view.legal == {Action.HIT, Action.STAND}
