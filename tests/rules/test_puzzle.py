import pytest

from game.rules.house import Action
from game.rules.puzzle import Puzzle
from tests.support.helpers import cards, play


@pytest.mark.parametrize(
    ("deck", "asked"),
    [("A 5 9", True), ("K K A", True), ("K 9 2 A", False), ("2 3 4 5 6 A", True), ("K 5 4", False)],
)
def test_the_ace_question_comes_only_if_an_ace_can_be_in_the_hand(deck, asked):
    assert (Action.ACES_HIGH in Puzzle(cards(deck)).view.legal) == asked


@pytest.mark.parametrize(
    ("deck", "moves", "tally"),
    [
        ("5", "", (0, 0, 0)),
        ("5 6", "", (0, 0, 1)),
        ("2 3 4", "hit", (0, 0, 1)),
        ("K 5 9 2", "hit", (0, 1, 0)),
        ("2 3 4 A K", "aces_low hit stand aces_high", (1, 0, 1)),
    ],
)
def test_the_deck_is_played_through_once(deck, moves, tally):
    puzzle = play(Puzzle(cards(deck)), moves)
    assert puzzle.over and puzzle.view.tally == tally
