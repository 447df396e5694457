import pygame
import pytest

from game import load_deck
from game.ui.route import Go
from tests.support.helpers import cards, names
from tests.support.tidy import assert_tidy
from tests.support.workshop import MINE, drafts, held, key_events, title, write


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
    assert "5 cards, in file order · as a puzzle, the best score is 1" in game.words()
    game.click("Title: ")
    game.type("Friday ../fun")
    game.click("Save and play, Puzzles")
    game.click("Cut after card 3")
    assert "Solved" in game.words() and "Friday ../fun" in game.words()
    assert names(load_deck(game.folder.decks / "friday_fun.txt")) == names(cards("2 3 4 AH KH"))


def test_cards_are_typed_moved_removed_and_undone_by_keys(game):
    game.press("Enter A H Space 1 0 D Space K")
    assert held(game) == names(cards("AH TD KD"))
    game.press("Left Left", mod=pygame.KMOD_SHIFT)
    game.press("Right Delete")
    assert held(game) == names(cards("KD TD"))
    game.press("Z Z Z", mod=pygame.KMOD_CTRL)
    assert held(game) == names(cards("AH TD KD"))


@pytest.mark.parametrize("words", ["Friday", "Jack", "Ada", "As you like it", "7 card stud", "21"])
def test_typing_in_a_new_deck_names_it(game, words):
    assert "You are typing the title" in game.words()
    write(game, f"{words}\r")
    assert "Type cards, like KH" in game.words()
    write(game, "kh")
    assert (title(game), held(game)) == (words, ["King of Hearts"])


@pytest.mark.parametrize("ending", ["\r", "\t"])
def test_a_title_that_looks_like_cards_is_a_title(game, ending):
    write(game, f"KH{ending}")
    assert (title(game), held(game)) == ("KH", [])


def test_a_key_that_is_no_card_does_nothing_among_the_cards(game):
    write(game, "Mine\r2c3d4h5sjcw", dt=0)
    assert (title(game), held(game)) == ("Mine", names(cards("2C 3D 4H 5S JC")))
    assert len(drafts(game)) == 1


def test_typing_follows_the_focus_round_to_the_title_and_back(game):
    write(game, "\rk")
    for _ in range(40):
        if not game.top.field:
            game.press("Tab", dt=0)
    write(game, "Jack\tq")
    assert (title(game), held(game)) == ("Jack", names(cards("K Q")))
    game.press("Z Z", mod=pygame.KMOD_CTRL)
    assert (title(game), held(game)) == ("", names(cards("K")))


@pytest.mark.parametrize("key", ["Enter", "Down", "Esc"])
def test_an_input_method_keeps_its_keys_in_the_title(game, key):
    game.post(pygame.TEXTEDITING, text="にほ", start=0, length=2)
    game.press(key)
    game.type("日本")
    assert (game.scene, title(game)) == ("WorkshopScene", "日本")


def test_keys_in_the_frame_in_which_the_title_is_left(game):
    def typed(char):
        return [*key_events(char), pygame.event.Event(pygame.TEXTINPUT, text=char)]

    game.app.step([*key_events("\r"), *(e for char in "kh" for e in typed(char))], 0)
    assert (title(game), held(game)) == ("", ["King of Hearts"])


@pytest.mark.parametrize("name", ["Ada 2", "Женя"])
def test_letters_typed_in_the_frame_in_which_a_panel_closes(start, name):
    game = start()
    game.press("F2")
    game.app.step([event for char in f"\x1b{name}" for event in key_events(char)], 0)
    assert game.top.field.text == name


@pytest.mark.parametrize(
    ("answer", "cards_saved"), [("Save", 2), ("Discard", 3), ("Keep editing", 3)]
)
def test_leaving_asks_before_the_file_is_touched(start, mine, answer, cards_saved):
    game = start()
    game.click("Decks", "Edit", "Deck options", "Shuffle once", "Remove card")
    game.press("Esc")
    assert "Save your changes?" in game.words() and mine.read_text() == MINE
    game.click(answer)
    stays = answer == "Keep editing"
    assert game.scene == ("WorkshopScene" if stays else "DeckPicker")
    assert (len(load_deck(mine)), len(drafts(game))) == (cards_saved, stays)
    assert answer == "Save" or mine.read_text() == MINE


def test_with_nothing_changed_there_is_no_question_and_no_draft(game):
    game.press("Esc")
    assert game.scene == "DeckPicker"
    game.press("N Enter K")
    game.click("Undo")
    assert not drafts(game)
    game.press("Esc")
    assert game.scene == "DeckPicker"


def test_a_deck_emptied_of_cards_is_not_saved(start, mine):
    game = start()
    game.click("Decks", "Edit")
    game.press("Delete Delete Delete Esc")
    assert "no cards cannot be saved" in game.words() and "Save" not in game.buttons


@pytest.mark.parametrize("text", [MINE, "AS  # by hand", "rubbish"])
def test_only_ones_own_deck_can_be_deleted_and_after_a_question(start, mine, text):
    mine.write_text(text)
    game = start()
    game.click("Decks", "Delete")
    assert "a_mine.txt will be deleted" in game.words()
    game.press("Enter")
    assert mine.exists() and game.buttons.count("Delete") == 1
    game.click("Delete", "Delete")
    assert not mine.exists() and "a_mine" not in game.words() and "Delete" not in game.buttons


def test_the_usual_decks_take_the_place_of_a_deleted_one(start, mine):
    game = start()
    game.change(twenty_one_deck=mine.name, casino_deck=mine.name)
    game.click("Decks", "Delete", "Delete", "Close", "Play")
    assert (game.view.left, game.session.player.settings.casino_deck) == (50, "six_deck_shoe.txt")


def test_the_usual_deck_takes_the_place_of_one_from_the_command_line(start, mine):
    game = start()
    game.session.decks.named = mine
    game.click("Decks", "Delete", "Delete", "Close", "Play")
    assert game.view.left == 50


def test_a_deck_that_is_being_dealt_is_not_deleted(start, mine):
    game = start(name="Ada")
    game.drop(mine)
    game.press("Enter")
    game.stage.go(Go.DECKS)
    game.click("Delete")
    assert "You are playing with it" in game.words() and mine.exists()


def test_a_deck_that_cannot_be_deleted_says_why(start, mine):
    game = start()
    game.click("Decks", "Delete")
    mine.unlink()
    mine.mkdir()
    game.press("Y")
    assert "cannot be deleted" in game.words()


@pytest.mark.parametrize("label", ["Twenty-One", "Casino"])
def test_one_click_plays_it_at_a_table(game, label):
    game.press("Enter 5 6 7 8")
    game.click(f"Save and play, {label}")
    assert (game.scene, game.session.sitting.deck.path.name) == ("TableScene", "my_deck.txt")


def test_a_shipped_deck_is_copied_and_the_copy_is_then_edited_in_place(start):
    game = start()
    game.click(
        "Decks", "Copy and edit", "Deck options", "Shuffle once", "Remove card", "Close", "Save"
    )
    game.click("Edit", "Remove card", "Close", "Save")
    assert [len(load_deck(path)) for path in game.folder.decks.iterdir()] == [10]


def test_work_is_not_lost_when_it_cannot_be_saved(game):
    game.folder.decks.rmdir()
    game.folder.decks.write_text("in the way")
    game.press("Enter A Esc Enter")
    assert "could not be saved" in game.words()
    game.press("Enter")
    assert held(game) == ["Ace of Spades"]


@pytest.mark.parametrize("large", [False, True])
def test_it_is_tidy(game, large):
    game.change(large_text=large)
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
    game.press("Enter K Esc Enter Esc Enter")
    assert len(list(game.folder.decks.iterdir())) == 1 and game.view.left == 50
