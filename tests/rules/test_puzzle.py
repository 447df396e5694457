from functools import reduce
from random import Random

import pytest

from game import Card
from game.rules.actions import Action
from game.rules.puzzle import PieceKind
from game.rules.puzzle_cutting import Cutting
from tests.support.helpers import STANDARD, cards, twenty_one
from tests.support.plain_puzzles import best_score, best_wins


def cut(deck, *moves):
    cutting = Cutting(tuple(cards(deck)))
    for move in moves:
        cutting = cutting.after(move)
    return cutting


@pytest.mark.parametrize(
    ("deck", "cuts", "kinds", "score"),
    [
        ("2 3 4 A K", [3], "HAND HAND", 1),
        ("K Q A 5 5", [3], "HAND HAND", 1),  # the ace is low
        ("A A 9 5 5", [3], "HAND HAND", 0),  # 11 or 31: aces are all alike within a hand
        ("K Q 5 A K", [3], "HAND HAND", 0),  # a bust and a win
        ("A K K Q 5", [2], "HAND REST", 1),  # the last cards need not bust
        ("A K K Q 5", [2, 5], "HAND HAND", 0),
        ("5 A K", [1], "ALONE HAND", 0),
        ("A K 5 A K", [2, 3], "HAND ALONE HAND", 1),
        ("K Q J 9 A K", [4], "TIES HAND", 1),
        ("K Q J 9 8 A K", [5], "STUCK HAND", 0),
        ("K Q 2 3 8 A K", [5], "TIES HAND", 1),
        ("K 2 3 4 K A K", [5], "TIES HAND", 1),  # it need not bust
        ("K 9 5 A K", [3], "HAND HAND", 0),  # it has to
        ("7 7 7 K K A K", [5], "STUCK HAND", 0),  # the 21 in it is for the player to find
        ("7 7 7", [], "REST", 0),
    ],
)
def test_what_each_piece_is(deck, cuts, kinds, score):
    cutting = cut(deck, *cuts)
    assert [piece.kind for piece in cutting.pieces] == [PieceKind[kind] for kind in kinds.split()]
    assert cutting.score == score


def test_cutting_out_the_wins_is_enough_unless_par_takes_a_bust():
    rng, checked = Random(1), 0
    for _ in range(400):
        cutting = Cutting(tuple(rng.sample(STANDARD, 20)))
        points = tuple(min(card.rank, 10) for card in cutting.cards)
        if len(wins := best_wins(points)) == best_score(points) > 0:
            checked += 1
            assert reduce(Cutting.with_hand, wins, cutting).score == len(wins)
    assert checked > 300


def test_a_second_swap_takes_the_place_of_the_first():
    assert cut("2 3 4 5", (0, 1), (1, 3)).cards == tuple(cards("2 5 4 3"))
    assert cut("2 3 4 5", (0, 1), (0, 1)).cards == tuple(cards("2 3 4 5"))


@pytest.mark.parametrize("seed", range(4))
def test_any_cuts_that_score_are_a_legal_play_with_that_score(seed):
    rng, scores = Random(seed), set()
    for _ in range(150):
        deck = [*map(Card, rng.choices([1, 1, 2, 3, 5, 6, 9, 10, 10], k=rng.randint(2, 24)))]
        cutting, places = Cutting(tuple(deck)), range(len(deck))
        for _ in range(rng.randint(1, 9)):
            first, last = swap = tuple(sorted(rng.sample(places, 2)))
            moved = cutting.after(rng.choice([*[rng.choice(places) + 1] * 5, swap]))
            cutting = cutting.with_hand(range(first, last + 1)) if rng.random() < 0.15 else moved
        if cutting.swap:
            first, second = cutting.swap
            deck[first], deck[second] = deck[second], deck[first]
        table, dealt = twenty_one([*deck, Card(5), Card(5)]), 0
        for hand in cutting.hands:
            for move in cutting.as_played(0, hand).moves:
                assert move.action in table.view.legal
                table.play(move.action)
            dealt += len(table.view.hands[0].cards)
            assert not table.view.in_play and dealt == hand.places.stop <= len(deck)
            table.play(Action.DEAL)
        # Whatever is left can be stood through in twos, with low aces, for nothing.
        assert cutting.score == table.view.tally.wins - table.view.tally.losses
        scores.add(cutting.score)
    assert {-1, 0, 1} <= scores
