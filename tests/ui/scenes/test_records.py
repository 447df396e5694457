"""Players and their records."""

import unicodedata

import pytest

from tests.support.tidy import assert_tidy

WINS = "KS KC QS 9C"


def old_line(name, day, wins, losses, chips, deck="stacked.txt"):
    return (
        f"Name: {name}\tHands: {wins + losses}\tWins: {wins}\tLosses: {losses}\tDraws: 0"
        f"\tTable: Casino\tDeck: {deck}\tEnded: 2026-12-{day:02}T10:00:00+00:00\tChips: {chips:+}\n"
    )


@pytest.fixture
def with_old_lines(tmp_path):
    (tmp_path / "game").mkdir()
    lines = [
        old_line("Ada", 1, 3, 1, 50),
        old_line("Bo", 2, 1, 0, 100),
        old_line("Ada", 3, 0, 2, -20),
    ]
    lines += [old_line("Cy", 4, 1, 0, 10, "other.txt")] * 60
    (tmp_path / "game" / "results.txt").write_text("".join(lines))


@pytest.mark.parametrize("again", ["JOSÉ", unicodedata.normalize("NFD", "José"), " josé "])
def test_case_and_form_make_no_new_player(start, again):
    game = start(WINS, "José", table="casino")
    game.press("Enter S")
    game.close()
    game = start(WINS, again)
    assert (game.session.sitting.name, game.view.bankroll) == ("José", 1010)


def test_each_player_has_their_own_table_rules_and_looks(start):
    game = start(WINS, "Ada", table="casino")
    game.make_the_dealer_hit_soft_17()
    game.press("F2 F Esc Esc")
    game.type("Bo")
    game.press("Enter")
    assert (game.session.sitting.game.value, game.session.player.settings.four_colours) == (
        "twenty-one",
        False,
    )
    game.close()
    game = start(WINS)
    game.click("Ada", "Play")
    assert game.view.rules.hits_soft_17 and game.canvas.look.four_colours and game.view.bankroll


def test_a_renamed_player_keeps_everything_and_results_are_not_rewritten(start):
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S Esc T")
    game.click("Records", "Players", "Rename")
    game.type("Eve")
    game.press("Enter Esc")
    assert [line["Name"] for line in game.close()] == ["Ada"]
    game.folder.results.write_text("# edited\n" + game.folder.results.read_text())
    game = start(WINS)
    game.press("Enter")
    assert (game.session.people.names, game.view.bankroll) == (["Eve"], 1010)


def test_a_name_that_is_taken_is_refused(start, with_old_lines):
    game = start()
    game.click("Records", "Players", "Rename")
    game.type("ada")
    game.press("Enter")
    assert "Another player has that name." in game.words()


def test_removing_asks_first_and_the_player_stays_gone(start):
    game = start(WINS, "Ada", table="casino")
    game.press("Enter S Esc T")
    game.click("Records", "Players", "Remove")
    game.press("Enter")
    assert game.session.people.names == ["Ada"]
    game.click("Remove", "Remove")
    assert len(game.close()) == 1
    game.folder.results.write_text("# edited\n" + game.folder.results.read_text())
    assert start().session.people.names == []
    assert start(WINS, "Ada", table="casino").view.bankroll == 1000


def test_records_count_old_lines_and_new_hands(start, with_old_lines):
    game = start(WINS, "Ada", table="casino")
    game.press("PgUp Enter S Enter S Enter H Esc R")
    words = game.words()
    for figure in (
        "Hands: 9",
        "Chips: +140",
        "Best sitting: +110",
        "Longest streak: at least 2",
        "Highest bankroll: at least 1,250",
    ):
        assert figure in words
    assert "3 sittings · 9 hands: 5 won, 4 lost, 0 tied" in words and "1 Dec 2026" in words
    game.click("Compare")
    # Neither has played enough hands for a rate, so they go by their chips.
    assert "1. Ada | 9 hands: 5 won, 4 lost, 0 tied | too few hands | 2. Bo" in game.words()
    assert "Cy" not in game.words()
    game.click("Next deck")
    assert "1. Cy | 60 hands" in game.words()
    game.click("Twenty-One")
    assert "Nothing here yet" in game.words()
    game.press("Esc")
    assert game.scene == "Summary"


def test_every_sitting_can_be_scrolled_to(start, tmp_path):
    (tmp_path / "game").mkdir()
    lines = [old_line("Ada", 1 + n // 20, 1, 0, n) for n in range(500)]
    (tmp_path / "game" / "results.txt").write_text("".join(lines))
    game = start(table="casino")
    game.click("Ada", "Records", "Casino", "Sittings")
    assert "+499" in game.words()
    game.press("PgDn " * 60)
    assert game.words().count("tied, 0") == 1


@pytest.mark.parametrize("large", [False, True])
def test_a_stored_hand_shows_its_cards_moves_and_mistakes(start, large):
    game = start(
        "KS 6H QS 9C KD  8S 6H 8D TC 3C 9H KD 2C " + "KD 9S 2S " * 20, "Ada", table="casino"
    )
    game.change(large_text=large)
    game.press("Enter H Enter P D S Esc")
    game.session.people.welcome("Bob")
    for label in ("Records", "Compare", "Sittings"):
        game.click(label)
        assert_tidy(game)
    game.click(next(label for label in game.buttons if "stacked" in label))
    words = game.words()
    assert (
        "King of Spades, Queen of Spades, King of Diamonds" in words and "Bust on 30: −10" in words
    )
    assert "Hit | “Split” was better. The gap is" in words and "Round 1, Mistake" in words
    game.click("Round 2")
    assert "20 beats 18: +20" in game.words()
    assert_tidy(game)


def test_a_hand_that_a_short_bankroll_ended_is_shown_as_it_was_played(start):
    game = start("AS 6H AD TC AH 9S TD " + "5S " * 30, "Ada", table="casino")
    game.change(split_hands=4, resplit_aces=True)
    game.press("End Enter P Esc")
    game.click("Records", "Sittings")
    game.click(next(label for label in game.buttons if "stacked" in label))
    assert game.words().count("Dealer busts: +500") == 2
    assert "Your cards: Ace of Spades, Ace of Hearts" in game.words()
