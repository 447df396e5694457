"""The choice to count, and all that comes with it."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from game.desktop import programs
from game.rules.house import Action
from game.session import planning
from tests.coach.test_counting import plan
from tests.storage.test_formats import left_by
from tests.support.tidy import assert_tidy

KEYS = dict(zip(list(Action)[3:10], "SHDPRNY", strict=True))
LOW_FIRST = "2S 3S 4S 5S 6S " * 24 + "7S 8S 9S " * 24 + "KS AS QS JS TS " * 24


@pytest.fixture
def counter(start, monkeypatch):
    """Starts as a Hi-Lo counter, with the six-deck plan ready."""
    ready = plan()
    monkeypatch.setattr(planning, "plan_for", lambda *_: ready)

    def begin(deck=None, table="casino"):
        game = start(deck, "Ada", table=table, seed=1)
        game.change(counting="hi-lo")
        game.settle()
        return game

    return begin


def test_someone_who_does_not_count_sees_none_of_it(start):
    game, seen = start(name="Ada", table="casino", seed=7), []
    for keys in ("C", "Enter N", "B", "Esc S", "Esc", "T F10 Enter"):
        game.press(keys)
        seen.append(game.words().replace("Learn to count", "").replace("Counting cards", ""))
    assert not [word for word in ("ount ", "ndex", "plan", "favour") if word in " ".join(seen[:5])]
    assert "Index" not in seen[5] and not game.session.planner.plan


def test_the_count_and_the_cards_left_show_only_when_asked_for(counter):
    game = counter(LOW_FIRST)
    game.press("Enter S")  # 2 4 against 3 5, and the dealer draws 6 2 3
    assert "cards left" not in game.words() and "Running count" not in game.words()
    game.click("Count")
    assert (
        "Running count: +7 | Decks left: 5.9 | True count: +1 | Your plan bets 30" in game.words()
    )
    assert "unseen" not in game.words()
    game.click("Bet my plan", "Coach")
    assert game.view.bet == 30
    assert "which no count sees, favour you by 0." in game.words()


def test_betting_the_least_at_a_high_count_is_what_the_summary_names(counter):
    game = counter(LOW_FIRST)
    game.press("Enter S " * 6 + "K")
    assert "True count: +7" in game.words()
    game.press("Enter")
    assert "your plan was to bet 120" in game.words()
    game.press("S Esc")
    said = dict(part.split(": ") for part in game.words().split(" | ") if part.count(": ") == 1)
    parts = [said[name] for name in ("House edge", "Your bets", "Index plays", "Mistakes", "Luck")]
    chips = [float(part.replace("−", "-")) for part in parts]
    assert sum(chips) == pytest.approx(game.view.net) and chips[1] > 5 and chips[3] < -5
    assert "2 of 7 bets by your plan" in game.words()
    assert_tidy(game)


def test_a_right_index_play_does_not_mark_the_charts_cell(counter):
    game = counter("6S 6S 6S 6S 6S " * 4 + "KS 3S 2S KH KD " + "KS " * 17 + "7S 8S 9S " * 60)
    game.press("Enter S " * 4 + "Enter")
    game.settle()
    assert [card.rank for card in game.view.hands[0].cards] == [13, 2]
    game.press("S")
    cells = game.session.people.training("Ada").cells
    assert cells["index hard 12 3 hit stand"].answers == "1" and "hard 12 3 H" not in cells


def test_the_bets_can_be_changed_and_are_kept(counter, start):
    game = counter(table="trainer")
    game.press("E")
    assert "These bets win an estimated" in game.words() and "From +4: 120" in game.words()
    assert_tidy(game)
    for _ in range(9):
        game.click("Below +1: more")
    assert (
        "These bets lose an estimated" in game.words() and "you lose all of 1,000" in game.words()
    )
    game.close()
    game = start(name="Ada")
    game.press("E")
    assert "Below +1: 100" in game.words()
    game.stage.controls.focus = ("Bankroll", "−")
    game.press("Enter Enter")  # the second finds it at its lowest
    assert "Bankroll: 500" in game.words()
    assert "Below +1: 10 " in game.words()


@pytest.mark.parametrize(
    "rules", [{"dealt_share": 0.0}, pytest.param({"blackjack_pays": 1.2}, marks=pytest.mark.slow)]
)
def test_a_table_that_cannot_be_beaten_says_so_first(start, rules):
    game = start(name="Ada", table="trainer")
    game.change(**rules)
    game.press("C 1 E", dt=0)
    assert "Working out the plan for this table…" in game.shown()
    assert game.words().split(" | ")[1].startswith("Counting cannot beat this table")


def test_a_deck_with_no_true_count_says_so(start):
    game = start("2S 3S 9S KS " * 40, "Ada", table="casino")
    game.press("K 1 I")
    assert "This deck has no true count" in game.words()
    game.press("Esc Esc K Enter")
    assert "Running count" in game.words() and "True count" not in game.words()


def test_the_index_plays_are_listed_saved_and_drilled(counter, monkeypatch):
    monkeypatch.setattr(programs, "open_folder", lambda path: None)
    game = counter(table="trainer")
    game.press("C I")
    assert (
        "Insurance: Insure from +3" in game.words()
        and "Hard 12 against 3: Stand from +2" in game.words()
    )
    assert_tidy(game)
    game.press("P Esc Esc I")
    (path,) = game.folder.path.glob("charts/*-hi-lo.png")
    assert pygame.image.load(path).get_width() > 2000
    asked = []
    for _ in range(20):
        game.settle()
        asked.append(question := game.top._question)
        assert f"True count: {question.true:+}".replace("+0", "0").replace("-", "−") in game.words()
        game.press(
            KEYS[question.play.above if question.true >= question.play.at else question.play.below]
        )
    assert "20 of 20 right" in game.words() and asked[0].play.cell[0] == "insurance"
    assert {q.true >= q.play.at for q in asked} == {True, False}


def test_the_old_switches_become_the_choice_to_count(start, tmp_path):
    left_by("1.1.0", tmp_path / "game")
    with closing(sqlite3.connect(tmp_path / "game" / "saves.db")) as db, db:
        db.execute("DELETE FROM settings WHERE name LIKE '%_count'")
        db.execute("INSERT INTO settings VALUES ('Eve', 'ask_count', 'true')")
        db.execute("INSERT INTO settings VALUES ('', 'show_count', 'true')")  # from 1.0.0
    people = start().session.people
    assert (people.settings("Eve").counting, people.settings("Eve").ask_for) == ("hi-lo", "running")
    assert people.settings("Bo").counting == ""


@pytest.mark.parametrize(("drill", "count"), [("I", "0"), ("R", "0"), ("R", "3"), ("U", "2")])
def test_a_count_drill_ends_when_its_count_does(counter, drill, count):
    game = counter(table="trainer")
    game.press(f"{drill} F2 K {count} Esc Esc")
    game.settle()
    assert game.scene == "TrainerScene"


def test_bets_are_judged_by_the_players_own(counter):
    game = counter(LOW_FIRST)
    game.change(own_bets="10 10 10 10 10 10 10")
    game.press("Enter S " * 7 + "Esc")
    assert "7 of 7 bets by your plan" in game.words()


def test_the_plan_is_made_for_the_company_at_the_table(start, monkeypatch):
    asked = []
    monkeypatch.setattr(
        planning, "plan_for", lambda _, __, rules, ___: asked.append(rules) or plan()
    )
    game = start(name="Ada", table="casino")
    game.change(company=3, dealt_share=0.5, counting="hi-lo")
    game.settle()
    assert (asked[-1].company, asked[-1].dealt_share) == (3, 0.5)


@pytest.mark.parametrize(
    ("given", "said"), [("2", "Right"), ("1", "Not quite"), ("4", "Not quite")]
)
def test_a_true_count_that_is_more_than_one_out_is_wrong(counter, given, said):
    game = counter(table="trainer")
    game.press("U")
    game.top._running, game.top._left = 7, 3
    game.type(given)
    game.press("Enter")
    assert f"{said}: +7 ÷ 3.0" in game.words()
