"""Each setting and rule, from the key press to the result."""

from threading import Event

import pytest

from game.rules.actions import Action
from game.session import sitting
from tests.support.driver import tally
from tests.support.puzzles import work


@pytest.mark.parametrize(("hits", "chips"), [(False, "+10"), (True, "-10")])
def test_the_soft_17_switch_reaches_the_table_in_mid_sitting(start, hits, chips):
    game = start("KS 6H 8C AD 4D", "Ada", table="casino")  # 18, against soft 17 or 21
    if hits:
        game.make_the_dealer_hit_soft_17()
    game.press("Enter S")
    assert game.close()[0]["Chips"] == chips


@pytest.mark.parametrize(("hits", "worth"), [(False, 10), (True, 0)])
def test_the_coach_follows_the_soft_17_switch(start, hits, worth):
    game = start("KS 6H 8C " + "AD " * 40, "Ada", table="casino")  # one more ace makes 18
    if hits:
        game.make_the_dealer_hit_soft_17()
    game.press("Enter")
    game.settle()
    worths = {move.action.name: move.worth for move in game.session.sitting.advice.moves}
    assert worths["STAND"] == pytest.approx(worth)


def test_automatic_aces_start_with_the_next_hand(start):
    game = start("2S 3S AS KS", "Ada")
    game.press("F2 A Esc L S Enter")
    assert tally(game.close()[0]) == (2, 1, 0, 1)
    assert start().session.player.settings.rules.automatic_aces


@pytest.mark.parametrize(
    ("table", "rules"),
    [("twenty-one", {"Count aces for me"}), ("casino", {"Table rules"}), ("puzzle", set())],
)
def test_the_settings_offer_only_the_rule_of_the_game_and_say_whose_they_are(start, table, rules):
    game = start(name="Ada", table=table)
    game.press("F2")
    assert {"Count aces for me", "Table rules"} & set(game.buttons) == rules
    assert "Kept for Ada" in game.words()


def test_a_fresh_bankroll_is_saved_at_once(start):
    game = start("KS KC 8S 9C", "Ada", table="casino")
    game.press("PgUp " * 5 + "Enter S")
    for keys in ("Enter S", "Enter"):
        game.settle()
        game.press(keys)
    game.settle()
    game.close()
    assert start(name="Ada", table="casino").view.bankroll == 1000


def test_exactly_enough_chips_pay_for_a_double(start):
    game = start("5S KC 6S 9C KD", "Ada", table="casino")
    game.press("PgUp " * 5 + "Enter D")
    assert game.close()[0]["Chips"] == "+1000"


@pytest.mark.parametrize(("kings", "told"), [(4, False), (9, True)])
def test_the_coach_allows_for_both_split_hands_running_out(start, kings, told):
    game = start("8S 6H 8D " + "KC " * kings, "Ada", table="casino")
    game.press("Enter")
    game.settle()
    assert bool(game.session.sitting.advice.moves) == told


@pytest.mark.parametrize(
    ("keys", "last"), [("H", "win"), ("L D D", "loss"), ("L S", "draw"), ("M H", None)]
)
def test_each_verdict_has_its_sound_unless_muted(start, keys, last):
    game, played = start("AS KS 5S 9S", "Ada"), [None]
    game.settle()
    game.app.sounds.play = played.append
    game.press(keys)
    assert played[-1] == last


@pytest.mark.parametrize(
    ("table", "rounds", "keys", "line"),
    [
        ("twenty-one", 60, "L D S", ((60, 4, 23, 33), None)),
        ("casino", 120, "N H S", ((120, 23, 88, 9), "-635")),
    ],
)
def test_a_seed_gives_the_deal_of_the_first_release(start, table, rounds, keys, line):
    """The figures are what 1.0.0 gave, through several reshuffles."""
    game = start(name="Ada", table=table, seed=7)
    game.press("F2 O Esc")
    game.stage.draw = lambda: None  # for speed
    game.press(f"Enter {keys} " * rounds, dt=0)
    (result,) = game.close()
    assert (tally(result), result.get("Chips")) == line


def test_an_edited_deck_is_dealt_from_the_next_sitting(start):
    game = start("2S 3S", "Ada")
    game.session.decks.path.write_text("4H 5H")
    game.press("L S Esc Enter")
    assert game.held == ["Four of Hearts", "Five of Hearts"]


def test_the_chart_follows_wins_less_losses(start):
    game = start("AS KS AH AD", "Ada")
    game.press("H Enter H")
    assert game.session.sitting.review.standings == [0, 1, 0]


def test_the_cloth_prints_the_rule_in_force(start):
    game = start(name="Ada", table="casino")
    assert "Dealer stands on soft 17" in game.words()
    game.make_the_dealer_hit_soft_17()
    assert "Dealer hits soft 17" in game.words()


def test_a_deck_on_the_command_line_is_dealt_at_twenty_one_after_a_puzzle(start):
    start(name="Ada", table="puzzle").close()
    game = start("5S 6H KD")
    game.press("Enter")
    assert (game.scene, game.held) == ("TableScene", ["Five of Spades", "Six of Hearts"])


def test_a_deck_on_the_command_line_goes_by_the_last_game_of_the_player_named(start):
    start(name="Ada", table="puzzle").close()
    start(name="Bo", table="casino").close()
    for name, table in (("Ada", "twenty-one"), ("Bo", "casino")):
        game = start("5S 6H KD 9C", name)
        assert (game.scene, game.session.sitting.game.value) == ("TableScene", table)
        game.close()


def test_a_named_player_starts_in_their_own_last_game_whoever_played_since(start):
    start(name="Ada", table="puzzle").close()
    for name, scene in (("Bo", "TableScene"), ("Ada", "PuzzleScene"), ("Bo", "TableScene")):
        game = start(name=name)
        assert game.scene == scene
        game.close()


def test_a_move_made_before_the_coach_has_finished_is_still_judged(start, monkeypatch):
    go, advise = Event(), sitting.advise
    monkeypatch.setattr(sitting, "advise", lambda *given: go.wait(30) and advise(*given))
    game = start("KS QH " + "KD " * 9, "Ada")
    game.press("L D Esc")
    go.set()
    assert "1 of 2 were the best move" in game.words()


def test_the_charts_word_at_the_table_follows_the_rules(start):
    game, said = (
        start("6S AH 5D 7C KD " * 2 + "AS 2S 3S 4S 5S 6S 7S 8S 9S KS " * 30, "Ada", table="casino"),
        [],
    )
    for change_the_rules in (lambda: None, game.make_the_dealer_hit_soft_17):
        change_the_rules()
        game.press("Enter N")
        game.settle()
        said.append(game.session.sitting.advice.cell[1].worths[Action.STAND])
        game.press("H")
    assert said[0] != pytest.approx(said[1], abs=1e-3)


@pytest.mark.parametrize("change", ["Rename", "Remove"])
def test_training_and_stars_go_where_their_player_goes(start, change):
    game = start("2S 3S 4S AS KS", "Ada", table="puzzle")
    game.session.people.learn("Ada", "chart", "hard 12 2 H", 0)
    work(game, "3 Esc Esc")
    game.click("Records", "Players", change)
    game.type("Eve")
    game.press("Enter" if change == "Rename" else "Y")
    game.close()
    people = start().session.people
    for name, kept in (("Ada", 0), ("Eve", change == "Rename")):
        assert [*map(len, (*people.training(name), people.puzzles(name)))] == [kept] * 3


def test_half_an_emoji_in_a_json_title_does_not_stop_a_puzzle_being_saved(start):
    deck = r'{"title": "Cut \ud83c", "cards": ["AS", "KH", "5C", "6D", "TS", "9C"]}'
    game = start(deck, "Ada", table="puzzle")
    game.click_id(4)
    assert tally(game.close()[0]) == (1, 1, 0, 0)


def test_a_deck_that_replaces_the_command_lines_is_not_opened_as_a_puzzle(start, tmp_path):
    (tmp_path / "other.txt").write_text("2S 3S 4S 5S")
    game = start("AS KH 5C 6D TS 9C")
    game.drop(tmp_path / "other.txt")
    game.press("Ctrl-2 Enter")
    assert "First cuts, 1 of 8" in game.words()


def test_another_window_going_full_screen_does_not_throw_this_ones_switch(start):
    game, other = start(), start()
    game.change(window="800x600+0+0")
    game.finish_saving()
    other.change(full_screen=True)
    other.finish_saving()
    game.press("Enter")
    assert not game.session.player.settings.full_screen


@pytest.mark.parametrize("way", ["workshop", "dropped puzzle"])
def test_a_name_that_another_window_has_just_made_is_the_same_player(start, tmp_path, way):
    game = start()
    game.type("ada")
    other = start("KS 9H", "Ada")
    other.change(cloth="blue")
    other.finish_saving()
    if way == "workshop":
        game.press("Ctrl-O N F4")
        game.click("Save and play, Twenty-One")
    else:
        (tmp_path / "gift.txt").write_text("# puzzle: yes\nAS KH")
        game.drop(tmp_path / "gift.txt")
    assert game.scene != "NameEntry" and game.session.people.names == ["Ada"]
    assert game.session.player.settings.cloth == "blue"
