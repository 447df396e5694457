"""Finding a 21 plays it, and a move that was undone can be redone."""

import pygame
import pytest

from tests.support.puzzles import cut
from tests.support.workshop import held

ROW = "2S 3S 7H 4S KD 9C 8H AS QS"  # The third card to the fifth make 21, as do the last two.
CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
REDO = pytest.mark.parametrize(("key", "mod"), [("Y", CTRL), ("Z", CTRL | SHIFT)])


@pytest.fixture
def game(start):
    game = start(ROW, "Ada", table="puzzle")
    game.settle()
    return game


def cuts(game):
    return game.session.solving.cutting.cuts


def drag(game, first, last):
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where(first), button=1)
    game.post(pygame.MOUSEMOTION, pos=game.where(last))
    game.post(pygame.MOUSEBUTTONUP, pos=game.where(last), button=1)


def click(game, first, last):
    game.click(first, last)


@pytest.mark.parametrize("pick", [drag, click])
def test_the_mouse_cuts_out_a_21_and_nothing_else(game, pick):
    pick(game, "5. King of Diamonds", "3. Seven of Hearts")
    assert cuts(game) == {2, 5} and "Seven of Hearts, Four of Spades" in game.words()
    game.press("U")
    assert not cuts(game)
    pick(game, "6. Nine of Clubs", "7. Eight of Hearts")
    assert not cuts(game)


def test_clicking_each_card_of_a_21_cuts_it_out_over_any_cut_within_it(game):
    cut(game, 4)
    game.click("3. Seven of Hearts", "4. Four of Spades", "5. King of Diamonds")
    assert cuts(game) == {2, 5}


def test_keys_cut_out_a_21(game):
    game.press("Right Right Right")
    game.press("Right Right", mod=SHIFT)
    game.press("Enter")
    assert cuts(game) == {2, 5}


def test_a_hand_that_wraps_shows_its_21_once(start):
    game = start("9S " * 6 + "2S 3S 7H 9H " + "9S " * 4 + "AS KS", "Ada", table="puzzle")
    cut(game, 6, 10)
    first, last = game.where("7. Two of Spades"), game.where("10. Nine of Hearts")
    assert first[1] < last[1]
    assert [text.words for text in game.texts()].count("21") == 1


@REDO
def test_redo_in_a_puzzle(game, key, mod):
    cut(game, 2, 5)
    game.press("Z Z", mod=CTRL)
    game.press(key, mod=mod)
    assert cuts(game) == {2}
    game.press(f"{key} {key}", mod=mod)
    assert cuts(game) == {2, 5}


@REDO
def test_redo_in_the_workshop(start, key, mod):
    game = start()
    game.click("Decks", "New deck")
    game.press("Enter A H Space K")
    game.press("Z", mod=CTRL)
    assert held(game) == ["Ace of Hearts"]
    game.press(f"{key} {key}", mod=mod)
    assert held(game) == ["Ace of Hearts", "King of Hearts"]


SWAP = f"# puzzle: swap\n{ROW} 5C 6D 2H KH"


def test_clicking_the_ends_of_a_21_does_not_spend_the_swap_unless_the_sign_is_clicked(start):
    game = start(SWAP, "Ada", table="puzzle")
    click(game, "3. Seven of Hearts", "5. King of Diamonds")
    assert not game.session.solving.cutting.moves
    game.click("4. Four of Spades")
    assert game.session.solving.cutting.moves == (2, 5)
    game.press("U")
    click(game, "3. Seven of Hearts", "5. King of Diamonds")
    game.click_id(("swap", 4))
    assert game.session.solving.cutting.moves == ((2, 4),)


def test_cards_that_are_over_21_say_so_and_a_click_among_them_starts_again(game):
    click(game, "3. Seven of Hearts", "6. Nine of Clubs")
    assert "That is over 21." in game.words()
    click(game, "5. King of Diamonds", "3. Seven of Hearts")
    assert cuts(game) == {2, 5}


def test_an_ace_and_a_ten_that_are_not_yet_cut_out_are_not_called_11(start):
    game = start("9D 5C AS QC 5S 7S 9S", "Ada", table="puzzle")
    cut(game, 4)
    shown = {text.words for text in game.texts()}
    assert {"14", "11 or 21", "21"} <= shown and "11" not in shown


def test_a_hint_stays_through_a_swap(start):
    game = start("# puzzle: swap\n8S 5H AS JC 8H 9C 9D", "Ada", table="puzzle")
    game.press("I")
    click(game, "6. Nine of Clubs", "4. Jack of Clubs")
    assert game.session.solving.cutting.swap == (3, 5) and "Hint: " in game.words()
