"""Working a puzzle in the window."""

from game.coach.puzzles.par import best_swaps, points_of, solution
from game.rules.puzzle import swapped

FAVOUR = "2S 3S 4S AS KS"
SWAP = "# Next door\n# puzzle: swap\n5C 9H AC 7C KS"


def cut(game, *cuts):
    for after in cuts:
        game.click(f"Cut after card {after}")


def work(game, steps):
    """A number clicks the gap after that card, and anything else is a key."""
    for step in steps.split():
        if step.isdigit():
            game.click_id(2 * int(step))
        else:
            game.press(step)


def best_moves(puzzle):
    points = points_of(puzzle.cards)
    swap = best_swaps(points)[1][0] if puzzle.swap else None
    return [*([swap] if swap else []), *(hand.stop for hand, _ in solution(swapped(points, swap)))]


def move(game, *moves):
    """Makes each move, which is a cut or a swap, without aiming the mouse at it."""
    for each in moves:
        game.stage.scenes[0].play(game.session.solving.cutting.after(each))
    game.settle()


def solve(game):
    """Solves a row that has no moves yet, with no help and nothing taken back."""
    move(game, *best_moves(game.session.solving.puzzle))
    assert game.session.solving.solved


def follow_the_hints(game):
    """Makes the gold cards a hand, or swaps them."""
    attempt = game.session.solving
    while not attempt.solved:
        game.press("I", dt=0)
        gold, said = game.top.board.hinted, " ".join(game.shown())
        if "swap the two" in said:
            move(game, tuple(gold))
        elif "once one of them" not in said:
            for place in range(max(1, gold[0]), gold[-1] + 2):
                if (place in attempt.cutting.cuts) != (place in (gold[0], gold[-1] + 1)):
                    move(game, place)
