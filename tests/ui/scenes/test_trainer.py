import re

import pygame
import pytest

from game.desktop import programs
from game.session import odds
from game.ui.scenes.casino.count_check import CountCheck
from game.ui.scenes.trainer.count_drills import RunningCount, TrueCount
from tests.coach.test_chart import chart
from tests.support.helpers import STANDARD, casino
from tests.support.tidy import assert_tidy

KEYS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}


@pytest.fixture
def worked_out(monkeypatch):
    """Gives the six-deck chart at once."""
    ready = chart()
    monkeypatch.setattr(odds, "chart_for", lambda *_: ready)


def best_key(game):
    return KEYS[chart()[game.top._question.cell].best.value]


@pytest.mark.parametrize("large", [False, True])
def test_a_round_of_drills_shows_in_the_progress_and_nowhere_else(start, worked_out, large):
    game = start(name="Ada", table="trainer", seed=1)
    game.change(large_text=large)
    assert_tidy(game)
    game.click("My weak hands")
    right = best_key(game)
    game.press("S" if right == "H" else "H")
    assert re.search(r"is best\. “(Hit|Stand)” costs .* to go on|to go on.* is best", game.words())
    assert_tidy(game)
    for _ in range(20):
        game.press(best_key(game), dt=0)
    assert "19 of 20 right" in game.words()
    assert_tidy(game)
    assert game.bankrolls == {"Ada": 1000} and game.close() == []
    game = start(name="Ada")
    game.click("Chart")
    assert "Your mistakes cost about" in game.words() and "19 of 20 right" in game.words()
    assert_tidy(game)
    game.click("Strategy chart", "What I know")
    assert_tidy(game)


def test_each_question_is_laid_out_afresh_a_card_at_a_time(start, worked_out):
    game = start(name="Ada", table="trainer", seed=1)
    game.click("My weak hands")
    game.settle()
    game.press(best_key(game), dt=0)
    showing = []
    for _ in range(15):
        game.tick()
        paper = pygame.mask.from_threshold(game.canvas.surface, pygame.Color("#fdfaf2"), (2, 2, 2))
        showing.append(sum(patch.h > 200 for patch in paper.get_bounding_rects()))
    assert list(dict.fromkeys(showing)) == [1, 2, 3]


def test_the_chart_marks_the_hand_and_saves_as_a_picture(start, worked_out, monkeypatch):
    monkeypatch.setattr(programs, "open_folder", lambda path: None)
    game = start(name="Ada", table="casino", seed=7)
    game.press("Enter N B")
    assert (
        "The pair 10,10 against A: Stand" in game.words()
        and "For every 100 bet: Stand +" in game.words()
    )
    game.press("Down Left P")
    (path,) = game.folder.path.glob("charts/six_deck_shoe-*.png")
    picture = pygame.image.load(path)
    assert picture.get_at((5, 5)) == pygame.Color("white") and picture.get_width() > 2000
    assert pygame.mask.from_threshold(picture, pygame.Color("#8fc7f0"), (2, 2, 2)).count() > 50_000


def test_a_deck_too_small_for_a_chart_gets_a_message(start):
    game = start("AS KS 5H 6H 9C", "Ada", table="trainer")
    game.press("B")
    assert "too small for a chart" in game.words()


def test_the_coach_can_wait_for_the_move_and_the_table_feeds_the_record(start):
    game = start(name="Ada", table="casino", seed=7)
    game.press("F2 C Esc C Enter N")
    assert "“No insurance” was right" in game.words() and "Stand:" not in game.words()
    game.press("H")
    assert "“Hit” was a mistake" in game.words()
    assert game.session.people.training("Ada").cells["pair 10 1 S"].answers == "0"
    game.press("S Esc")
    assert "1 of 2 right by the chart" in game.words()


def test_none_of_it_shows_at_twenty_one(start):
    game = start(name="Ada", seed=1)
    game.change(coach=True, coach_after=True, show_count=True, counting="hi-lo")
    game.press("L B K")
    assert not re.search("Chart|Hi-Lo", game.words()) and "Stand:" in game.words()


def test_the_running_count_drill(start, worked_out):
    game, count = start(name="Ada", table="trainer", seed=3), 0
    game.as_counter().press("R")
    game.click("0.5 s a card", "Start")
    while "What is the running count?" not in game.shown():
        rank = next(
            words for words in game.shown() if " of " in words and words[0].isalpha()
        ).split()[0]
        count += (rank in "Two Three Four Five Six") - (rank in "Ten Jack Queen King Ace")
        game.tick(0.5)
    assert_tidy(game)
    game.type(f"{count}")
    game.press("Enter")
    assert "Right: the count is" in game.words() and re.search(
        r"right count is 23\.\d", game.words()
    )


def test_the_true_count_drill(start, worked_out):
    game = start(name="Ada", table="trainer", seed=3)
    game.as_counter().press("U")
    for _ in range(4):
        running, played = re.search(r"count is (\S+)\. .*About (\S+) decks", game.words()).groups()
        true = int(int(running.replace("−", "-")) // (6 - float(played)))
        game.click(*f"{true}".replace("-", "−"), "Answer")
        assert_tidy(game)
        game.press("Enter")
    assert "4 of 4 right" in game.words()


def test_the_casino_asks_for_the_count_now_and_then(start):
    game, rounds = start("5S 6H 4D KC 2S " * 20, "Ada", table="casino"), 0
    game.change(counting="hi-lo", ask_for="running")
    game.press("Enter")
    while game.scene == "TableScene":
        rounds += 1
        game.press("S Enter")
    game.type(f"{3 * rounds}")  # four low cards and a king in each round
    game.press("Enter")
    assert 3 <= rounds <= 7 and "Right: the count is" in game.words()


@pytest.mark.slow
def test_a_drill_follows_a_change_of_rules_in_mid_round(start):
    game = start(name="Ada", table="trainer", seed=1)
    game.click("Hard hands")
    game.settle()
    game.make_the_dealer_hit_soft_17()
    game.settle()
    assert game.top._source["hard", 11, 1].code == "Dh"  # H where the dealer stands


@pytest.mark.slow
def test_the_chart_is_named_for_the_shoe_in_play_and_each_table_has_its_own_picture(
    start, worked_out, monkeypatch
):
    monkeypatch.setattr(programs, "open_folder", lambda path: None)
    game = start(name="Ada", table="casino", seed=7)
    game.press("Enter N F2 R")
    game.click_id(("decks", 8))
    game.press("Esc Esc B")
    assert "Strategy chart · Our table" in game.words()
    game.press("Esc S")
    for change in ({"hits_soft_17": True}, {"surrender": False}, {"language": "ru"}):
        game.change(**change)
        game.press("B")
        game.settle()
        game.press("P Esc")
    assert len(list(game.folder.path.glob("charts/*"))) == 2


def ask_at_the_casino(start, count):
    game = start(name="Ada", table="casino", seed=1)
    game.change(counting="hi-lo")
    low_gone = (24, 24 - max(0, count), *(24,) * 7, 96 + min(0, count))
    game.stage.go(
        CountCheck(game.top, casino(STANDARD * 6).view._replace(unseen=low_gone), ["running"])
    )
    game.settle()
    return game


@pytest.fixture(params=["running", "true", "casino"])
def asked(request, start, worked_out, monkeypatch):
    """Each question about a count, and a list of the answers that it gets."""
    given = []
    for scene in (RunningCount, TrueCount, CountCheck):
        monkeypatch.setattr(scene, "_answer", lambda _, number: given.append(number))
    if request.param == "casino":
        return ask_at_the_casino(start, 3), given
    game = start(name="Ada", table="trainer", seed=1)
    if request.param == "running":
        game.as_counter().press("R")
        game.click("My own pace")
    game.as_counter().press("Enter " * 47 if request.param == "running" else "U", dt=0)
    return game, given


def test_any_count_can_be_typed_and_corrected(asked):
    game, given = asked
    game.press("Enter")
    for character in " -139":
        game.type(character)
    game.press("Backspace")
    assert not given
    game.press("Enter")
    assert given == [-13]


def test_any_count_can_be_clicked_and_corrected(asked):
    game, given = asked
    game.click("−", "1")
    game.click_at(game.where("1"))  # as quick as a double-click
    game.click("7", "Erase", "0", "Answer")
    assert given == [-110]


def test_minus_is_minus_on_a_french_keyboard(asked):
    """These are the events that SDL sends on X11: the key is the 6, and only its text differs."""
    game, given = asked
    for text, key, place, mod in (("-", 54, 35, 0), ("6", 54, 35, 1), ("1", 49, 30, 1)):
        game.post(pygame.KEYDOWN, unicode=text, key=key, scancode=place, mod=mod)
        game.type(text)
        game.post(pygame.KEYUP, unicode=text, key=key, scancode=place, mod=mod)
    game.press("Enter")
    assert given == [-61]


def test_what_is_no_whole_number_is_kept_and_explained(asked):
    game, given = asked
    game.change(large_text=True)
    for text in ("2.5", "é", "3-", "--3", "²", "1_0"):
        game.press("A", mod=pygame.KMOD_CTRL)
        game.type(text)
        game.press("Enter")
        assert "Type a whole number" in game.words() and not given
        assert len(game.top.field.text) == len(text)
    assert_tidy(game)


def test_nothing_on_screen_hints_at_the_count(start):
    low, high = (ask_at_the_casino(start, count).shown() for count in (-25, 14))
    assert low == high


def test_an_answer_after_a_look_at_the_chart_is_not_recorded(start, worked_out):
    game = start(name="Ada", table="trainer", seed=1)
    game.change(large_text=True)
    game.click("My weak hands")
    training = game.session.people.training("Ada")
    game.press("B Esc")
    assert "not recorded" in game.words()
    assert_tidy(game)
    game.press(best_key(game))
    assert training == ({}, {}) and "not recorded" not in game.words()
    game.press("S" if best_key(game) == "H" else "H")
    game.press(f"B Esc {best_key(game)}")  # to study the miss, which is no help with the next
    game.press(best_key(game))
    assert [known.answers for known in training.cells.values()] == ["0", "1"]


def test_the_count_waits_while_the_window_is_minimised(start, worked_out):
    game = start(name="Ada", table="trainer", seed=1)
    game.as_counter().press("R Enter", dt=0)
    game.post(pygame.WINDOWMINIMIZED)
    for _ in range(10):
        game.tick(2)
    assert "1 of 46" in game.shown()


def test_a_needless_surrender_is_answered_as_one(start, worked_out):
    game = start(name="Ada", table="trainer", seed=1)
    game.click("Soft hands", "Surrender")  # no chart surrenders a soft hand
    assert "better than giving up half the bet" in game.words()


def test_the_chart_on_show_is_for_the_rules_last_chosen(start):
    game = start(name="Ada", table="trainer")
    game.settle()
    for hits in (True, False, True):  # the second is for a chart that has been seen before
        game.change(hits_soft_17=hits)
        game.session.odds.want_chart(*game.session.in_force)
    game.press("B")
    game.settle()
    game.press("Down " * 7 + "Right " * 9)
    assert "Hard 11 against A: Double" in game.words()  # a hit where the dealer stands


def test_the_loop_keeps_its_pace_while_cards_are_being_counted(start, worked_out):
    game = start(name="Ada", table="trainer", seed=1)
    game.as_counter().press("R Enter", dt=0)
    game.tick(0)
    game.tick(1)  # nothing has been drawn for a while, but a card is due
    assert not game.app._still
    game.press("Esc")
    game.settle()
    game.tick(1)
    assert game.app._still
