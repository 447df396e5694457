"""A puzzle opens from each of its sources, and its screen can be worked and read."""

import os
import sys
from random import Random

import pygame
import pytest

from game.decks import puzzles
from tests.support.driver import tally
from tests.support.helpers import slow
from tests.support.puzzles import FAVOUR, SWAP, cut, follow_the_hints, work
from tests.support.tidy import assert_tidy


def test_a_newcomer_gets_the_first_lesson_and_then_the_next(start):
    game = start()
    game.click("Puzzles")
    assert "Which cards in a row add up to exactly 21?" in game.words()
    cut(game, 3)
    assert "Solved!" in game.words() and "King of Diamonds: 21, a win" in game.words()
    game.click("Next puzzle")
    assert "First cuts, 2 of 8" in game.words()
    game.click("All puzzles")
    assert "Exactly twenty-one, 3 stars" in game.words() and "1 of 46 solved" in game.words()


def test_cuts_are_made_in_any_order_and_say_what_is_wrong(start):
    game = start("9S 2S 5S AS KS 7S 7H 7D 4S", "Ada", table="puzzle")
    cut(game, 8, 5)
    assert "Cards 1 to 5: Ties" in game.words() and "Score: 1" in game.words()
    cut(game, 1)
    assert "One card alone is no hand" in game.words() and "Score: 0" in game.words()
    game.click("Take back the cut after card 1")
    cut(game, 3)
    assert "Solved!" in game.words() and tally(game.close()[0]) == (3, 2, 0, 1)


def test_dragging_adds_cards_up_and_costs_nothing(start):
    game = start(FAVOUR, "Ada", table="puzzle")
    game.settle()
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("4. Ace of Spades"), button=1)
    game.post(pygame.MOUSEMOTION, pos=game.where("Cut after card 1"))
    assert "Three of Spades, Four of Spades, Ace of Spades: 8 or 18" in [
        i.words for i in game.page.items
    ]
    game.post(pygame.MOUSEBUTTONUP, pos=game.where("3. Four of Spades"), button=1)
    assert "Four of Spades, Ace of Spades: 5 or 15" in game.words()
    game.click("2. Three of Spades")
    assert "Three of Spades, Four of Spades, Ace of Spades: 8 or 18" in game.words()
    assert not game.session.solving.cutting.cuts
    cut(game, 3)
    assert game.session.solving.progress.stars == 3


def test_by_keys_a_cursor_adds_up_swaps_and_cuts(start):
    game = start(SWAP, "Ada", table="puzzle")
    game.press("Right Right")
    assert "2. Nine of Hearts, making 14" in [item.words for item in game.page.items]
    game.press("Right", mod=pygame.KMOD_SHIFT)
    assert "Nine of Hearts, Ace of Clubs: 10 or 20" in game.words()
    game.press("X Right X Left Enter")
    assert "Solved!" in game.words()


def test_a_swap_is_made_by_clicking_the_cards_and_taken_back_for_free_by_a_badge(start):
    game = start(SWAP, "Ada")  # the file asks for a puzzle
    assert "Next door" in game.words() and "Best possible: 2" in game.words()
    game.click("1. Five of Clubs", "5. King of Spades")
    assert "1. King of Spades" in game.buttons
    game.click_id(("swap", 0))
    assert "1. Five of Clubs" in game.buttons
    game.click("4. Seven of Clubs", "3. Ace of Clubs")
    game.close()
    game = start(name="Ada")
    cut(game, 3)
    assert game.session.solving.progress.stars == 3
    assert [(line["Wins"], line["Par"]) for line in game.close()] == [("2", "2")]
    plain = start("5C 9H AC 7C KS", "Ada", table="puzzle").session
    assert not plain.solving.progress.stars and plain.solving.guide.par == 0


def test_a_puzzle_deck_that_is_dropped_on_a_table_opens_as_a_puzzle(start, tmp_path):
    (path := tmp_path / "gift.txt").write_text(SWAP)
    game = start(name="Ada", seed=1)
    game.drop(path)
    game.press("Enter")  # it asks, as a hand is in play
    assert game.session.solving.puzzle.swap and "Next door" in game.words()


def test_a_hint_gives_the_swap_only_when_asked_again(start):
    game = start(SWAP, "Ada")
    game.click("Hint (−1 star)")
    assert "Five of Clubs, Nine of Hearts, Ace of Clubs: 15 or 25" in game.words()
    game.click("Hint")
    assert "swap the two gold" in game.words() and "Seven of Clubs: 7" in game.words()


@pytest.mark.parametrize("seed", range(4))
def test_following_the_hints_reaches_par(start, seed):
    game = start(name="Ada", table="puzzle", seed=seed)
    game.stage.draw = lambda: None  # for speed
    follow_the_hints(game)
    assert f"Deal {seed}" in game.shown() and "Solved" in game.words()
    (line,) = game.close()
    assert (line["Table"], int(line["Wins"]) - int(line["Losses"])) == ("Puzzle", int(line["Par"]))


def test_a_large_deck_is_refused_with_the_offer_of_a_deal(start):
    game = start("AS 2H 3C 9D KS " * 21, "Ada", table="puzzle")
    assert "has 105 cards, and a puzzle takes 104 at most" in game.words()
    game.click("Deal from it")
    assert len(game.session.solving.puzzle.cards) == 52


def test_the_summary_offers_its_cards_as_a_puzzle(start):
    game = start(FAVOUR, "Ada")
    game.press("L S Enter L D S Esc")
    assert "the same cards could have scored more" in game.words()
    work(game, "P 3")
    assert "Solved" in game.words()


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", [5, 52, *slow(104)])
def test_a_puzzle_is_tidy_and_readable(start, size, large):
    deck = " ".join(Random(size).choices(["AS", "2H", "10D", "KC", "7S"], k=size))
    game = start(deck, "Ada", table="puzzle")
    game.change(large_text=large)
    for keys in (
        "Tab",
        "Right " * 3 + "Enter I",
        "Right Right Enter " * (size // 2),
        "F1",
        "Esc Esc",
    ):
        game.press(keys, dt=0)
        assert_tidy(game)
        faces = [item.box for item in game.page.items if item.words[:3] == "1. "]
        assert game.scene != "PuzzleScene" or all(
            box.h > (56 if size <= 52 else 34) for box in faces
        )


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is Unicode")
def test_a_deck_whose_name_is_not_unicode_is_played_and_saved(start, tmp_path):
    (path := tmp_path / os.fsdecode(b"caf\xe9.txt")).write_text("KH 5S 6D 2C")
    game = start(name="Ada", table="puzzle")
    game.drop(path)
    cut(game, 3)
    assert [line["Wins"] for line in game.close()] == ["1"] and not game.session.saver.troubles


def test_a_stray_file_among_the_puzzles_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "puzzles").mkdir()
    for name, text in {"01_a": "KH 5S 6D", "02_notes": "my notes", "03_huge": "2S " * 999}.items():
        (tmp_path / "puzzles" / f"{name}.txt").write_text(text)
    monkeypatch.setattr(puzzles, "shipped_decks", lambda: tmp_path)
    assert [puzzle.name for puzzle in puzzles.chapters.__wrapped__()["lessons"]] == ["01_a.txt"]


def test_a_cut_that_cannot_be_dealt_solves_nothing(start):
    game = start("KS KH KD KC QS QH", "Ada", table="puzzle")
    cut(game, 1)
    assert "Solved" not in game.words()


def test_one_card_is_refused_as_a_puzzle(start):
    game = start("AS", "Ada", table="puzzle")
    assert "one card alone is no puzzle" in game.words() and not game.session.solving
