"""Working a puzzle in the window."""

from game.coach.par import best_swaps, points_of, solution
from game.rules.puzzle import swapped


def cut(game, *cuts):
    for after in cuts:
        game.click(f"Cut after card {after}")


def solve(game):
    """Solves a puzzle that has no moves yet, with no help and nothing taken back."""
    attempt, scene = game.session.attempt, game.stage.scenes[0]
    points = points_of(attempt.puzzle.cards)
    if swap := attempt.puzzle.swap and best_swaps(points)[1][0]:
        scene._play(swap)
    for hand, _ in solution(swapped(points, swap)):
        scene._play(hand.stop)
    assert attempt.solved
    game.settle()
