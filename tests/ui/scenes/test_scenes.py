"""The three scenes and their panels, played through posted events."""

import pygame
import pytest

from game.desktop import programs
from tests.support.driver import tally

# A win, a loss, then a draw that starts over in mid-hand.
STACKED = "AS KH  TC 9D 5S  2C 3D"


def test_a_sitting_by_keyboard(start):
    game = start(STACKED)
    assert "What is your name?" in game.words()
    game.type("Ada")
    game.press("Enter H Enter L D Space L D")
    assert game.held == ["Two of Clubs", "Three of Diamonds", "Ace of Spades"]
    assert "The deck started over." in game.words()
    game.press("S Esc")
    assert game.scene == "Summary" and "results.txt" in game.words()
    game.press("Esc")
    (line,) = game.close()
    assert not game.stage.running
    assert (line["Name"], tally(line), line["Deck"]) == ("Ada", (3, 1, 1, 1), "stacked.txt")


def test_two_sittings_by_mouse(start):
    game = start(STACKED)
    game.click("Play", "Aces high", "Next hand", "Aces low", "Draw", "Finish", "Play again")
    game.click("Aces low", "Stand", "Finish")
    assert "2 hands: 1 won, 1 lost, 0 tied" in game.words()
    game.click("Quit")
    assert [tally(line) for line in game.close()] == [(2, 1, 1, 0), (1, 0, 0, 1)]


def test_tab_reaches_a_button_and_enter_or_space_presses_it(start):
    game = start(STACKED)
    game.press("Tab Space Tab Tab Enter")
    assert "Hand 1 · Aces low" in game.words()


def test_finishing_in_mid_hand_asks_first(start):
    game = start(STACKED, "Ada")
    game.press("L Esc Esc")
    assert game.scene == "TableScene" and game.view.in_play
    game.press("Esc Enter")
    assert [tally(line) for line in game.close()] == [(1, 0, 0, 1)]


def test_a_sitting_with_no_finished_hand_adds_no_line(start):
    game = start(STACKED, "Ada")
    game.press("Esc")
    assert game.scene == "NameEntry" and game.close() == []


@pytest.mark.parametrize("dt", [0, 1 / 60, 1000])
def test_results_do_not_hang_on_the_motion(start, dt):
    game = start("8S 6H 8D TC 3C 9H KD 2C", "Ada", table="casino")
    game.press("Up Enter P D S", dt=dt)
    assert (game.view.tally, game.view.bankroll) == ((1, 0, 1), 1040)


def test_totals_and_verdicts_wait_for_their_cards(start):
    game = start("KS 9H 5C", "Ada")
    game.press("L D", dt=0.01)
    assert "19" in game.shown() and "24" not in "".join(game.shown())
    assert "Bust: 24 is over 21" in game.words()


def test_settings_the_name_and_the_bankroll_are_remembered(start):
    game = start("KS KC QS 9C", "Ada", table="casino")
    game.click("Settings", "Instant", "Looks", "Four-colour suits")
    game.press("Esc")
    game.make_the_dealer_hit_soft_17()
    game.press("M C Enter S")
    (line,) = game.close()
    assert (line["Table"], line["Chips"]) == ("Casino", "+10")
    again = start()
    settings = again.session.player.settings
    assert settings.rules.hits_soft_17 and settings.four_colours and settings.coach
    assert not settings.motion and not settings.sound
    again.press("Ctrl-3 Enter")
    assert (again.session.sitting.name, again.view.bankroll, again.view.left) == ("Ada", 1010, 312)


def test_help_explains_the_table(start):
    game = start(STACKED, "Ada")
    game.press("F1")
    words = game.words()
    assert "two aces played high make 22" in words and "counts as a tie" in words
    game.press("F1")
    assert game.scene == "TableScene"


def test_a_seed_gives_one_deal_and_the_switch_overrules_the_file(start):
    assert start(name="Ada", seed=7).held == start(name="Ada", seed=7).held
    game = start()
    game.click("Decks", "Shuffle", "Close", "Play")
    assert game.held == ["Ace of Spades", "Two of Spades"]


def test_the_coach_is_off_at_first_and_never_stale(start):
    game = start("KS 2H 8C " + "KD " * 9, "Ada")
    game.press("L")
    assert "unseen" not in game.words()
    game.press("C")
    assert "Stand | 9 of the 10 unseen cards bust you." in game.words()
    game.press("D", dt=0)
    assert "9 of the 10" not in "".join(game.shown())
    assert "“Stand” was better than “Draw”. It saves about 90 losses in 100 hands." in game.words()


def test_the_summary_reviews_decisions_with_the_coach_hidden(start):
    game = start("KS QH " + "KD " * 9, "Ada")
    game.press("L D Esc")
    words = game.words()
    assert "1 of 2 were the best move" in words and "about 100 losses" in words


def test_the_summary_says_when_results_cannot_be_written(start):
    game = start(STACKED, "Ada")
    game.folder.results.mkdir()
    game.press("H Esc")
    assert "Not saved yet" in game.words()
    game.folder.results.rmdir()
    assert [tally(line) for line in game.close()] == [(1, 1, 0, 0)]


def test_damaged_saves_are_announced(start):
    game = start()
    game.close()
    game.folder.saves.write_text("junk" * 99)
    assert "damaged" in start().words()


def test_the_picker_follows_the_files_and_the_choice_is_remembered(start):
    game = start()
    game.press("Ctrl-O")
    assert "312 cards, shuffled" in game.words()
    (game.folder.decks / "spanish_48.txt").write_text("AS KH joker\n" * 52)
    (game.folder.decks / "bad.txt").write_text("AS\nKing")
    words = game.words()
    assert "104 cards, in file order" in words and "52 jokers" in words and "has no suit" in words
    game.click("spanish_48.txt")
    game.close()
    assert "102 cards left" in start(name="Ada").words()


def test_a_remembered_deck_that_has_gone_is_reported(start, tmp_path):
    game = start()
    (tmp_path / "mine.txt").write_text("2S")
    game.post(pygame.DROPFILE, file=str(tmp_path / "mine.txt"))
    game.close()
    (tmp_path / "mine.txt").unlink()
    again = start(name="Ada")
    assert "no such file" in again.words()
    again.press("Enter")
    again.settle()
    again.click("input_deck.txt", "Play")
    assert again.view.left == 50


def test_a_dropped_deck_ends_the_sitting_and_a_bad_one_changes_nothing(start, tmp_path):
    game = start(STACKED, "Ada")
    (tmp_path / "bad.txt").write_text("Quen of Hearts")
    (tmp_path / "good.txt").write_text("2S 3S")
    game.press("L")
    game.post(pygame.DROPFILE, file=str(tmp_path / "bad.txt"))
    assert "Did you mean" in game.words()
    game.press("Esc")
    assert game.held == ["Ace of Spades", "King of Hearts"]
    game.post(pygame.DROPFILE, file=str(tmp_path / "good.txt"))
    game.press("Enter L S")
    assert [line["Deck"] for line in game.close()] == ["stacked.txt", "good.txt"]


def test_the_picker_remembers_a_dropped_file_and_its_folder(start, tmp_path, monkeypatch):
    (tmp_path / "mine.txt").write_text("# Friday game\n2S")
    game, browsed = start(), []
    game.post(pygame.DROPFILE, file=str(tmp_path / "mine.txt"))
    game.click("Decks", "input_deck.txt")
    game.close()
    monkeypatch.setattr(programs, "FileDialog", browsed.append)
    game = start()
    game.press("Ctrl-O B")
    assert "mine.txt, Friday game | Two of Spades" in game.words() and browsed == [tmp_path]


def test_the_picker_says_when_the_deck_in_play_has_changed(start):
    game = start("# shuffle: yes\n" + "2S " * 9, "Ada")
    game.press("L S F3")
    assert "9 cards, shuffled · In use" in game.words()
    game.session.decks.path.write_text("3S " * 5)
    assert "5 cards, in file order | The file has changed" in game.words()


def test_open_folder_shows_the_game_folder(start, monkeypatch):
    opened = []
    monkeypatch.setattr(programs, "open_folder", opened.append)
    game = start()
    game.press("Ctrl-O O")
    assert opened == [game.folder.path]


@pytest.mark.parametrize(("deck", "ties"), [("KS 9H 2S 2H", 1), ("AS 8H 2S 2H", 0)])
def test_with_no_ace_in_the_hand_standing_needs_no_answer(start, deck, ties):
    game = start(deck + " KD" * 9, "Ada")
    game.press("S")
    game.settle()
    assert (
        game.view.tally == (0, 0, ties)
        and game.session.sitting.review.scores["chart"].asked == ties
    )


def test_a_short_sitting_has_a_short_summary(start):
    game = start("KS QH " * 9, "Ada")
    game.press("S Esc")
    assert "You made no mistake" in game.words() and "Hand by hand" not in game.words()
    game.press("Enter" + " S Enter" * 3 + " S Esc")
    assert "Hand by hand" in game.words() and "Earlier sittings" in game.words()


@pytest.mark.parametrize("keys", ["S", "H S", "L S"])
def test_standing_costs_the_same_whether_or_not_the_ace_question_is_answered(start, keys):
    game = start("6S 4S AS AH AD 2S", "Ada")
    for key in keys.split():
        game.settle()
        game.press(key)
    game.settle()
    # With aces high, three of the four cards win at once. With aces low, 21 is out of reach.
    assert game.session.sitting.review.cost == pytest.approx(0.75)


def test_the_casino_counts_rounds_and_the_tally_hands(start):
    game = start("8S 6H 8D KC KS KH 9D", "Ada", table="casino")
    game.press("Enter P S S")
    assert "Round 1" in game.words() and "Wins: 2" in game.words()
    assert "Hand 1" not in game.words()


def test_the_cards_left_are_told_as_they_will_be_once_the_deal_has_landed(start):
    game = start(name="Ada")
    assert game.top.timeline.cards_moving and "50 cards left" in game.shown()
