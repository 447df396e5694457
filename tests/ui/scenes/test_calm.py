"""A screen shows what can be used now, says little when there is little to say, and celebrates."""

import pytest

from game.rules.actions import Action
from game.ui.drawing import text
from game.ui.scenes.trainer import count_drills as counting
from game.ui.widgets.page import Picture


def starred(game):
    """The moves on brass, as the coach marks its choice."""
    game.settle()
    moves = [b for b in game.page.buttons if isinstance(b.id, Action) or b.id == "stand"]
    rects = {button.words.split(",")[0]: game.canvas.rect(button.box) for button in moves}
    surface = game.canvas.surface
    return [
        name for name, at in rects.items() if surface.get_at((at.right - 8, at.centery)).r > 180
    ]


@pytest.mark.parametrize(
    ("deck", "best"),
    [
        ("KS 9H KD QC 2S", ["Stand"]),  # two cards bust 19, and one makes 21
        ("KS 9H 2D 2C KC", ["Aces high", "Aces low"]),  # the other way round
        ("AS 8H KD QC JS", ["Aces high", "Aces low"]),  # an ace in the hand needs its answer
    ],
)
def test_the_coach_stars_standing_at_once_where_drawing_loses(start, deck, best):
    game = start(deck, "Ada")
    game.press("C")
    assert starred(game) == best
    assert ("however aces count" in game.words()) == (best == ["Stand"])


def test_no_choice_is_said_to_be_worth_more_wins_than_hands(start):
    game = start("AS AH 9D", "Ada")
    game.press("H Esc")
    assert "It turns a sure loss into a chance to win." in game.words()


def test_a_decks_notice_goes_after_the_first_hand(start):
    game = start("Joker\nKS 9H KD 9C 2S", "Ada")
    assert "Left out 1 joker" in game.words()
    game.press("S Enter")
    assert "joker" not in game.words()


def test_the_title_screen_has_no_more_buttons_than_in_1_1_0(start):
    start(name="Ada").close()
    assert len(start().buttons) == 11  # the name, Play, four games, three below and two above


@pytest.mark.parametrize(
    ("keys", "scene"),
    [("Ctrl-O", "DeckPicker"), ("Ctrl-R", "RecordsScene"), ("Ctrl-R P", "PlayersPanel")],
)
def test_the_title_screen_needs_no_function_key(start, keys, scene):
    start(name="Ada").close()
    game = start()
    game.press(keys)
    assert game.scene == scene


def test_a_settings_key_works_on_any_tab_and_shows_what_it_did(start):
    game = start()
    game.press("F2 F")
    assert game.button("Four-colour suits").on
    game.press("M")
    assert game.button("Sound").on is False


def test_one_round_is_too_few_to_split_into_luck_and_skill(start):
    game = start(name="Ada", table="casino", seed=1)
    game.change(counting="hi-lo")
    game.press("Enter N S Esc")
    assert game.scene == "Summary" and "Luck:" not in game.words()


@pytest.mark.parametrize("misses", [0, 1])
def test_only_a_perfect_round_of_true_counts_is_celebrated(start, misses):
    game = start(name="Ada", table="trainer", seed=1)
    game.as_counter().press("U")
    for n in range(counting.COUNT_QUESTIONS):
        game.press("Enter" if n else "")
        game.type(f"{game.top._asked.true + 9 * (n < misses)}")
        game.press("Enter", dt=0)
    still = sum(isinstance(item, Picture) for item in game.page.items)
    game.tick(0.8)
    assert (sum(isinstance(item, Picture) for item in game.page.items) > still) == (not misses)


def test_no_word_is_left_alone_under_a_centred_line(start):
    start()
    lines = text.evened(("one two one two one two one", "two"), 14, "Regular")
    assert lines == ("one two one two", "one two one two")


@pytest.mark.parametrize(
    ("deck", "keys", "offered"),
    [
        ("JS QH 5D", "S Esc", False),  # two cards with no win in them
        ("AS KH 9D 8C", "H Esc", False),  # the one win was found
        ("AS KH", "H Enter Esc Enter", False),  # the second hand was left at its question
        ("AS KH 9D 8C", "L S Esc", True),
    ],
)
def test_the_cards_are_offered_as_a_puzzle_only_if_they_hold_more(start, deck, keys, offered):
    game = start(deck, "Ada")
    game.press(keys)
    assert game.scene == "Summary" and ("Play as a puzzle" in game.words()) == offered


def test_lost_insurance_is_told_until_the_next_move(start):
    game = start("5S AH 2D 6C 3C 9H KD" + " 9S 8D" * 20, "Ada", table="casino")
    game.press("Enter Y")
    assert "insurance of 5 is lost" in game.words()
    game.press("H")
    assert "insurance of 5 is lost" not in game.words()


def test_with_no_hole_card_lost_insurance_is_told_at_the_end(start):
    game = start("KS AH 9D 7C" + " 9S 8D" * 20, "Ada", table="casino")
    game.change(hole_card=False)
    game.press("Enter Y S")
    assert "insurance of 5 is lost" in game.words()


def test_a_new_name_is_said_to_be_a_new_player(start):
    start(name="Ada").close()
    game = start()
    assert "Welcome back" in game.words()
    game.type("Bob")
    assert "starts a new player" in game.words()


def test_a_long_sitting_is_offered_as_a_puzzle_by_its_last_hands(start):
    game = start("AS KH", "Ada")
    for move in [Action.ACES_HIGH, Action.DEAL] * 60 + [Action.ACES_LOW, Action.STAND]:
        game.session.sitting.play(move)
    game.press("Esc")
    assert "Play as a puzzle" in game.words()


def test_help_from_a_panel_gives_no_key_two_meanings(start):
    game = start(name="Ada", table="casino")
    game.press("F2 T F1")
    game.click("Keys")
    assert "Table rules: R" in game.words() and "Sound: M" in game.words()
    assert "Surrender" not in game.words()
