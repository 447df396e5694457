"""The choice to count, and all that comes with it."""

import math
import re
import sqlite3
from contextlib import closing

import pygame
import pytest

from game.coach.counting.systems import Count
from game.desktop import programs
from game.rules.actions import Action
from game.session.counting import planning
from game.ui.route import Go
from tests.storage.test_formats import left_by
from tests.support.counting import plan
from tests.support.screen import wait_for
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


@pytest.fixture
def funded(counter):
    def begin(deck):
        game = counter(deck)
        game.session.sitting.fund(20_000)
        return game

    return begin


def test_someone_who_does_not_count_sees_none_of_it(start):
    game, seen = start(name="Ada", table="casino", seed=7), []
    for keys in ("C", "Enter N", "B", "Esc S", "Esc", "T Ctrl-4 Enter"):
        game.press(keys)
        seen.append(game.words().replace("Learn to count", "").replace("Counting cards", ""))
    assert not [word for word in ("ount ", "ndex", "plan", "favour") if word in " ".join(seen[:5])]
    assert "Index" not in seen[5] and not game.session.planner.plan


def test_the_count_and_the_cards_left_show_only_when_asked_for(funded):
    game = funded(LOW_FIRST)
    game.press("Enter S")  # 2 4 against 3 5, and the dealer draws 6 2 3
    assert "cards left" not in game.words() and "Running count" not in game.words()
    game.click("Count")
    assert (
        "Running count: +7 | Decks left: 5.9 | True count: +1 | Your plan bets 20" in game.words()
    )
    assert "unseen" not in game.words()
    game.click("Bet my plan", "Coach")
    assert game.view.bet == 20
    assert "which no count sees, favour you by 0." in game.words()


def test_betting_the_least_at_a_high_count_is_what_the_summary_names(funded):
    game = funded(LOW_FIRST)
    game.press("Enter S " * 6 + "K")
    assert "True count: +7" in game.words()
    game.press("Enter")
    assert "your plan was to bet 120" in game.words()
    game.press("S Esc")
    words = game.words()
    assert "Raised bets: 0.0" in words and "Bet changes: 0 of 6" in words
    assert words.count("istakes") == 1
    assert_tidy(game)


def test_a_bad_bet_is_listed_among_the_mistakes(funded):
    game = funded("2S 3S 4S 5S 6S 6S 6S " * 2 + "KS KH QS QH " * 3 + "AS AH " + "7S 8S 9S " * 20)
    while game.view.number < 4:
        game.press("Enter")
        while game.view.in_play:
            game.settle()
            game.press(KEYS[game.session.sitting.advice.better])
    game.press("Esc")
    assert re.search(r"At a true count of \+\d+: bet 120, not 10\. \| The gap is", game.words())
    assert_tidy(game)


def test_the_table_neither_urges_nor_grades_bets_that_the_chips_cannot_carry(counter):
    game = counter(LOW_FIRST)
    game.press("Enter S " * 6 + "K")
    assert "Your chips cannot carry" in game.words() and "plan bets" not in game.words()
    assert game.session.sitting.review.scores["bets"] == (0, 0)
    chips = game.view.bankroll
    game.click("Bets", "Play with 10,000 chips")
    assert "Your plan bets 120" in game.words() and "Bankroll: 10,000" in game.words()
    (line,) = game.close()
    assert (int(line["Granted"]), line["Bankroll"]) == (10_000 - chips, "10000")


def test_one_press_in_the_trainer_funds_the_casino_and_never_takes_chips_away(counter, start):
    game = counter(table="trainer")
    game.press("E P")
    assert (game.scene, game.view.bankroll) == ("TableScene", 10_000)
    game.change(bet_bankroll=5000, sit_out_below=-1)
    game.press("F2 K E P")
    assert game.scene == "TableScene" and game.view.bankroll == 10_000
    assert [line["Granted"] for line in game.close()] == ["9000"]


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
    assert "These bets win about" in game.words() and "From +6: 120" in game.words()
    assert_tidy(game)
    game.click("From +1: more", "From +1: more")
    assert "At the risk that you chose, they take" in game.words()
    game.click(*["Below +1: more"] * 9)
    assert "These bets lose about" in game.words()
    game.close()
    game = start(name="Ada")
    game.press("E")
    assert "Below +1: 100" in game.words()
    game.click("Propose again")
    assert "Below +1: 10 " in game.words()


def test_with_too_small_a_bankroll_nothing_is_proposed_and_what_would_help_is_named(counter):
    game = counter(table="trainer")
    game.change(bet_bankroll=1000)
    game.press("E")
    needed, sitting_out = re.findall(r"bankroll of ([\d,]+)", game.words())[:2]
    # By another method, with every index, these come to about 8,300 and 4,100.
    assert "8,000" < needed < "9,600" and "3,900" < sitting_out < "4,600"
    assert "From +1" not in game.words() and "Play with" not in game.words()
    game.click("Choose my own bets", "From +3: more")
    assert "These bets lose" in game.words() and "Play with 1,000 chips" in game.buttons


def test_a_spread_that_is_too_narrow_is_named_and_not_the_table(counter):
    game = counter(table="trainer")
    game.change(most_bet=20)
    game.press("E")
    assert "No bets from 10 to 20 win" in game.words() and "A wider spread helps" in game.words()
    assert "3 to 2" not in game.words()


def test_a_trip_follows_the_hours_the_money_and_the_plan(counter):
    def broke():
        return float(re.search(r"going home broke: (?:under )?([\d.]+)%", game.words())[1])

    game = counter(table="trainer")
    game.change(trip_money=2000)
    game.press("E")
    game.click("A trip")
    assert_tidy(game)
    risks = [broke()]
    for more_risk in (["Money with you: less"], ["Hours of play: more"], ["Rounds an hour: more"]):
        game.click(*more_risk)
        risks.append(broke())
    assert risks == sorted(set(risks)) and "Skill outweighs luck only after" in game.words()


@pytest.mark.parametrize(
    ("rules", "advice"),
    [({"dealt_share": 0.0}, "deals more of the shoe"), ({"blackjack_pays": 1.2}, "pays 3 to 2")],
)
def test_a_table_that_cannot_be_beaten_says_so_and_why(start, rules, advice):
    game = start(name="Ada", table="trainer")
    game.change(counting="hi-lo", **rules)
    game.stage.go(Go.BETS)
    assert "Working out the plan for this table…" in game.shown()
    assert "No bets from 10 to 120 win" in game.words() and advice in game.words()


def test_each_count_is_shown_with_what_it_would_win(start):
    game = start(name="Ada", table="trainer")
    game.press("C")
    wait_for(lambda: game.tick() or len(game.session.planner.compared) == 4, "the four counts")
    wins = [float(win) for win in re.findall(r"\+([\d.]+) an hour", game.words())]
    assert len(wins) == 4 and max(wins) < 1.25 * min(wins) and "side count of aces" in game.words()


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
    assert "Insurance: Insure from +3" in game.words() and "Your 24 plays add" in game.words()
    assert "Hard 16 against 10, three cards or more: Stand from 0" in game.words()
    assert_tidy(game)
    game.press("P Esc Esc I")
    (path,) = game.folder.path.glob("charts/*-hi-lo.png")
    assert pygame.image.load(path).get_width() > 2000
    asked = answer_by_the_list(game)
    assert "20 of 20 right" in game.words() and asked[0].play.cell[0] == "insurance"
    assert {q.counters_move.true >= q.play.at for q in asked} == {True, False}


def answer_by_the_list(game):
    asked = []
    for _ in range(20):
        game.settle()
        asked.append(question := game.top._question)
        true, play = question.counters_move.true, question.play
        assert f"True count: {true:+}".replace("+0", "0").replace("-", "−") in game.words()
        game.press(KEYS[play.above if true >= play.at else play.below])
    return asked


def test_the_drill_and_the_win_follow_the_players_own_set(counter, start):
    def added():
        return float(re.search(r"that is \+([\d.]+) chips an hour", game.words())[1])

    game = counter(table="trainer")
    game.change(own_bets="10 20 40 80")
    game.press("C I")
    with_24 = added()
    game.change(plays_learnt=3)
    game.click("Hard 16 against 10, three cards or more", *["Insurance: more"] * 2)
    assert "Your 2 plays" in game.words() and "Insure from +5 (was +3)" in game.words()
    assert added() < with_24 / 2
    game.close()
    game = start(name="Ada")
    game.press("I")
    asked = {(q.play.cell, q.play.at) for q in answer_by_the_list(game)}
    assert asked == {(("insurance", 0, 1), 5), (("hard", 14, 10), 3)}
    assert "20 of 20 right" in game.words()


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


def test_bets_are_judged_by_the_players_own_and_their_risk_is_shown(counter):
    game = counter(LOW_FIRST)
    game.change(own_bets="10 10 10 10 10 10 20")
    game.press("Enter S " * 7 + "K")
    assert "Your plan bets 20. | Chance of ruin with these chips: 100%" in game.words()
    game.press("Esc")
    assert "Bet changes: 0 of 1" in game.words()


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
    ("given", "said"),
    [("4", "Right"), ("5", "Near enough"), ("3", "Not quite"), ("6", "Not quite")],
)
def test_a_true_count_is_rounded_down_and_may_be_half_a_deck_out(counter, given, said):
    game = counter(table="trainer")
    game.press("U")
    game.top._asked = Count(14, 156)
    game.type(given)
    game.press("Enter")
    assert f"{said}: +14 ÷ 3.0 decks left is +4.7, so the true count is +4." in game.words()


def test_the_true_count_drill_asks_only_what_a_shoe_can_give(counter):
    game = counter(table="trainer")
    game.press("U")
    for _ in range(200):
        game.top._ask()
        running, unseen = game.top._asked
        played = 312 - unseen
        assert abs(running) < 5 * math.sqrt(40 / 52 * played * unseen / 312)


def test_proposed_bets_that_are_kept_stay_when_the_chips_fall(counter):
    game = counter(LOW_FIRST)
    game.press("K E")
    game.click("Keep these bets", "Most bet: more", "Close")
    assert "Your plan bets 10. | Chance of ruin with these chips: 7" in game.words()
