"""Any mix of moves at a puzzle is a legal play, and each of its hands is counted once."""

from random import Random

import pytest

from game.rules.actions import Aces, Action
from game.rules.house import Rules
from game.rules.puzzle import PuzzleDeck
from game.rules.shoe import Shoe
from game.rules.twenty_one import TwentyOne
from game.session.session import Session
from game.storage.folders import GameFolder
from tests.support.driver import read_results, tally
from tests.support.helpers import STANDARD, slow
from tests.support.plain_puzzles import plain_par

STEPS = {"cut": 12, "swap": 3, "undo": 4, "redo": 4, "restart": 1, "ask_for_hint": 0.3, "leave": 2}


class Model:
    """The history is a list with a place in it. Each entry is a set of cuts and swaps."""

    def __init__(self, moves=()):
        """Moves that are taken up again can be undone from the right, and the swap last."""
        moves = sorted(moves, key=lambda move: 0 if isinstance(move, tuple) else move)
        self.history, self.at = [set(moves[:n]) for n in range(len(moves) + 1)], len(moves)

    @property
    def now(self):
        return self.history[self.at]

    def go(self, moves):
        if moves != self.now:
            self.history[self.at + 1 :] = [moves]
            self.at += 1

    def step(self, by):
        self.at = max(0, min(len(self.history) - 1, self.at + by))


def replayed(puzzle, moves, hands):
    """Deals the hands at the real table, and returns its wins, losses and ties."""
    deck, dealt = list(puzzle.cards), 0
    for a, b in (move for move in moves if isinstance(move, tuple)):
        deck[a], deck[b] = deck[b], deck[a]
    table = TwentyOne(Shoe(deck, None), Rules(automatic_aces=False))
    for hand in hands:
        aces = Action.ACES_HIGH if hand.aces is Aces.HIGH else Action.ACES_LOW
        for action in (Action.DEAL, aces, *[Action.HIT] * (len(hand.places) - 2)):
            assert table.play(action)
        table.play(Action.STAND)
        assert hand.places.start == dealt
        dealt += len(table.view.hands[0].cards)
        assert hand.places.stop == dealt <= len(deck)
    return tuple(table.view.tally)


def take_a_step(step, rng, attempt, model):
    size = len(attempt.puzzle.cards)
    if step == "cut":
        attempt.play(attempt.cutting.after(cut := rng.randint(1, size)))
        model.go(model.now ^ {cut})
    elif step == "swap":
        attempt.play(attempt.cutting.after(swap := tuple(sorted(rng.sample(range(size), 2)))))
        if attempt.puzzle.swap:
            model.go({move for move in model.now if move == swap or type(move) is int} ^ {swap})
    else:
        getattr(attempt, step)()
        if step == "restart":
            model.go(set())
        model.step({"undo": -1, "redo": 1}.get(step, 0))


def open_at(folder, puzzle):
    session = Session(folder)
    session.player.choose("Ada")
    session.start_puzzle(puzzle)
    return session


@pytest.mark.parametrize("seed", [*range(6), *slow(*range(6, 100))])
def test_any_mix_of_moves_is_a_legal_play_that_is_counted_once(tmp_path, today, seed):
    today(2027, 2, 1)
    rng, folder = Random(seed), GameFolder(tmp_path)
    deals = iter(lambda: tuple(rng.sample(STANDARD, rng.randint(7, 13))), None)
    puzzles = (PuzzleDeck(cards, "walk", swap=seed % 2 == 1) for cards in deals)
    puzzle = next(puzzle for puzzle in puzzles if plain_par(puzzle) >= 2)
    session, model, stars = open_at(folder, puzzle), Model(), 3
    left_with = [(0, 0, 0)]  # These are the hands that were cut off, each time that it was left.

    def note_leaving():
        attempt = session.solving
        last = len(puzzle.cards) if attempt.solved else max(attempt.cutting.cuts, default=0)
        hands = [hand for hand in attempt.cutting.hands if hand.places.stop <= last]
        left_with.append(replayed(puzzle, model.now, hands))

    try:
        for step in rng.choices(list(STEPS), list(STEPS.values()), k=50):
            if step == "leave":
                note_leaving()
                model = Model(model.now)
                if rng.random() < 0.3:
                    session.close()
                    session = open_at(folder, puzzle)
                else:
                    session.start_puzzle(puzzle)
            else:
                take_a_step(step, rng, session.solving, model)
            attempt, stars = session.solving, 2 if step == "ask_for_hint" else stars
            wins, losses, _ = replayed(puzzle, model.now, attempt.cutting.hands)
            assert (set(attempt.cutting.moves), attempt.stars) == (model.now, stars)
            assert attempt.cutting.score == wins - losses
            assert attempt.solved == (wins - losses == plain_par(puzzle))
            if attempt.solved:
                break
        else:
            attempt.play(solution := attempt.guide.solved(attempt.cutting))
            model.go(set(solution.moves))
        note_leaving()
        session.start_puzzle(puzzle)  # A look at the solved puzzle counts nothing more.
    finally:
        session.close()
    lines = read_results(folder.results)
    _, *counted = map(sum, zip(*map(tally, lines), strict=True))
    assert counted == [max(each) for each in zip(*left_with, strict=True)]
    assert [line["Stars"] for line in lines if "Stars" in line] == [str(stars)]
