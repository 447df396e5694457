"""Only help costs stars, and a solved puzzle can be looked at and passed on."""

import pygame
import pytest

from game.decks.puzzle_sharing import from_text
from game.ui import system
from tests.support.helpers import cards, names
from tests.support.puzzles import cut, move, solve
from tests.support.saves import left_by

TWO_WINS = "2S 3S 4S AS KS 7S 7H 7D"  # Three cards make a tie, and then two and three make 21.
NEW_YEAR = "AS9SKC9D2HTC5DTD7C3S8H4C swap"
NEXT_DOOR = "5C9HAC7CKS swap"


@pytest.fixture
def game(start, today):
    today(2027, 2, 1)
    return start(TWO_WINS, "Ada", table="puzzle")


def stars(game):
    """Returns the stars of this try, and the stored ones."""
    attempt = game.session.solving
    assert attempt.solved
    return attempt.stars, game.session.puzzles.stars(attempt.puzzle)


def copied_result(game):
    game.press("Y")
    return system.clipboard()


@pytest.mark.parametrize(("keys", "earned"), [("U", 3), ("I I", 2), ("I W Enter I", 1)])
def test_help_costs_stars_until_a_later_day(game, start, today, keys, earned):
    cut(game, 1, 2)
    game.press(f"{keys} R")
    move(game, 3, 5)
    assert stars(game) == (earned, earned)
    game.close()
    game = start(TWO_WINS, "Ada", table="puzzle")
    game.press("R")
    move(game, 3, 5)
    assert stars(game) == (earned, earned)
    game.close()
    today(2027, 2, 2)
    game = start(TWO_WINS, "Ada", table="puzzle")
    game.press("R")
    move(game, 3, 5)
    assert stars(game) == (3, 3)


def test_stars_are_regained_on_a_later_day_in_a_window_that_stayed_open(game, today):
    game.press("I")
    move(game, 3, 5)
    today(2027, 2, 2)
    game.press("R")
    move(game, 3, 5)
    assert stars(game) == (3, 3)


def test_a_worse_try_lowers_neither_the_stored_stars_nor_the_result(game, start):
    move(game, 3, 5)
    best = copied_result(game)
    game.press("R I W Enter")
    move(game, 3, 5)
    assert stars(game) == (1, 3)
    game.close()
    game = start(TWO_WINS, "Ada", table="puzzle")
    assert (stars(game), copied_result(game)) == ((3, 3), best)


def test_a_solved_puzzle_opens_as_it_was_solved(game, start):
    move(game, 1, 1)
    game.press("I")
    move(game, 5, 8, 3)
    result = copied_result(game)
    assert "★★☆" in result and "💡" in result
    game.close()
    system.copy("")
    game = start(TWO_WINS, "Ada", table="puzzle")
    assert "Solved!" in game.words() and game.session.solving.cutting.cuts == {3, 5, 8}
    assert copied_result(game) == result
    assert len(game.close()) == 1


def test_a_dailys_result_gives_nothing_away_and_opens_it_for_a_friend(start, today, tmp_path):
    today(2027, 1, 1)
    game = start(name="Ada", table="puzzle")
    game.press("Esc D")
    solve(game)
    opening, marks, streak = copied_result(game).rsplit(" · ", 2)
    assert (opening, streak) == ("Blackjack · Puzzle of 2027-01-01 · ★★★", "1 day in a row")
    assert set(marks) == {"🟩"} and len(marks) <= 3  # Par is 3, and there are twelve cards.
    friend = start(name="Bo", table="puzzle", folder=tmp_path / "friend")
    friend.press("V", mod=pygame.KMOD_CTRL)
    opened = friend.session.solving
    assert (opened.puzzle.key, opened.cutting.moves) == (NEW_YEAR, ())


def test_results_do_not_tell_where_the_cuts_were(start, tmp_path):
    endings = set()
    for deck, cuts in ((TWO_WINS, (5, 3)), ("7S 7H 7D 2S 3S 4S AS KS", (3, 6))):
        game = start(deck, "Ada", table="puzzle", folder=tmp_path / str(cuts[0]))
        move(game, *cuts)
        result = copied_result(game)
        assert names(from_text(result).cards) == names(cards(deck))
        endings.add(result.partition("]")[2])
    assert len(endings) == 1


# Commit 3107777 copied each of these.
@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Blackjack swap [rVntmf] Next door", NEXT_DOOR),
        ("Blackjack swap [rVntmf] По соседству", NEXT_DOOR),
        ("Blackjack swap [aizIOwEJtcUqg] Puzzle of 2027-01-01", NEW_YEAR),
        ("Blackjack · Puzzle of 2027-01-01 · ★★☆ · 3 days in a row", NEW_YEAR),
        ("Blackjack · Rätsel vom 2027-01-01 · ★★☆ · 3 Tage in Folge", NEW_YEAR),
        ("Blackjack · Reto del 2027-01-01 · ★★☆ · 3 días seguidos", NEW_YEAR),
        ("Blackjack · Défi du 2027-01-01 · ★★☆ · 3 jours de suite", NEW_YEAR),
        ("Blackjack · Desafio de 2027-01-01 · ★★☆ · 3 dias seguidos", NEW_YEAR),
        ("Blackjack · Задача дня 2027-01-01 · ★★☆ · 3 дня подряд", NEW_YEAR),
        *(
            (f"Blackjack · {deal} 7 · ★★☆", "QS3SKHADJD3CAC2H7C4CJS2SKSAH9DTS4D9SQC8D2D5H3H9C")
            for deal in ("Deal", "Partie", "Reparto", "Donne", "Sorteio", "Расклад")
        ),
    ],
)
def test_what_the_last_release_copied_still_opens(today, text, key):
    today(2027, 1, 2)
    assert from_text(text).key.startswith(key)


def test_a_daily_that_an_older_release_solved_opens_solved_with_its_stars(start, today, tmp_path):
    today(2027, 1, 2)
    left_by("1.2.0", tmp_path / "game")
    game = start(name="Fay", table="puzzle")
    game.press("Esc")  # That folder has a draft, which the game offers.
    system.copy("Blackjack · Puzzle of 2027-01-01 · ★★☆")
    game.press("V", mod=pygame.KMOD_CTRL)
    assert stars(game) == (2, 2) and "★★☆" in copied_result(game)
