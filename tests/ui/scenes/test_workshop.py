import pygame
import pytest

from game import load_deck
from tests.support.helpers import cards, names
from tests.support.tidy import assert_tidy


@pytest.fixture
def game(start):
    game = start()
    game.click("Decks", "New deck")
    return game


def held(game):
    return names(game.app.scene.bench.draft.cards)


def add(game, *labels):
    for label in labels:
        game.click(next(words for words in game.buttons if words.startswith(f"Add {label}")))


def test_a_puzzle_is_made_saved_and_played_by_mouse(game):
    add(game, "Three", "Two", "Nine", "Four")
    game.click("Hearts")
    add(game, "Ace", "King")
    game.click("3. Nine of Spades", "Remove card")
    game.settle()
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.where("2. Two of Spades"), button=1)
    game.post(pygame.MOUSEBUTTONUP, pos=game.where("1. Three of Spades"), button=1)
    assert "5 cards · as a puzzle, the best score is 1" in game.words()
    game.click("Title: ")
    game.type("Friday ../fun")
    game.click("Save and play, As a puzzle")
    game.press("L D S H")
    assert "Solved" in game.words() and "Friday ../fun" in game.words()
    assert names(load_deck(game.folder.decks / "friday_fun.txt")) == names(cards("2 3 4 AH KH"))


def test_cards_are_typed_moved_removed_and_undone_by_keys(game):
    game.press("A H Space 1 0 D Space K")
    assert held(game) == names(cards("AH TD KD"))
    game.press("Left Left", mod=pygame.KMOD_SHIFT)
    game.press("Right Delete")
    assert held(game) == names(cards("KD TD"))
    game.press("Z Z Z", mod=pygame.KMOD_CTRL)
    assert held(game) == names(cards("AH TD KD"))


def test_typing_a_title_adds_no_card_and_closing_the_window_saves(game):
    game.press("F4 F6")
    game.click("Title: ")
    game.press("A K Delete")
    game.close()
    assert (game.folder.decks / "my_deck.txt").read_text().startswith("# shuffle: yes\n\nAce of")
    assert len(load_deck(game.folder.decks / "my_deck.txt")) == 52


@pytest.mark.parametrize("label", ["Twenty-One", "Casino"])
def test_one_click_plays_it_at_a_table(game, label):
    game.press("5 6 7 8")
    game.click(f"Save and play, {label}")
    assert (game.scene, game.session.sitting.deck.path.name) == ("TableScene", "my_deck.txt")


def test_a_shipped_deck_is_copied_and_the_copy_is_then_edited_in_place(start):
    game = start()
    game.click("Decks", "Copy and edit", "Shuffle once", "Remove card", "Save and close", "Edit")
    game.click("Remove card", "Save and close")
    assert [len(load_deck(path)) for path in game.folder.decks.iterdir()] == [10]


def test_work_is_not_lost_when_it_cannot_be_saved(game):
    game.folder.decks.rmdir()
    game.folder.decks.write_text("in the way")
    game.press("A Esc")
    assert "could not be saved" in game.words()
    game.press("Enter")
    assert held(game) == ["Ace of Spades"]


@pytest.mark.parametrize("large", [False, True])
def test_it_is_tidy(game, large):
    game.session.change(large_text=large)
    for keys in ("Tab", "F4 " * 8, "Esc"):
        game.press(keys, dt=0)
        assert_tidy(game)


def test_help_on_the_deck_screens_is_about_decks(game):
    game.click("Help")
    assert "Drag a card to move it" in game.words()
    game.press("F1 Esc")
    game.click("Help")
    assert "one card on each line" in game.words()


def test_saving_a_deck_does_not_make_it_the_one_in_use(game):
    game.press("K Esc Esc Enter")
    assert len(list(game.folder.decks.iterdir())) == 1 and game.view.left == 50
