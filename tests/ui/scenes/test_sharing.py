"""The daily from the title screen and the calendar, and puzzles passed on as text."""

import os
import re
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pygame
import pytest

from game import daily_puzzle
from game.__main__ import main
from game.decks import puzzle_sharing as sharing
from game.decks import puzzles
from game.decks.reader import parse_deck
from game.rules.codes import spell
from game.ui import system
from game.wording.language import LANGUAGES, use_language
from tests.support.puzzles import SWAP, cut, follow_the_hints, solve
from tests.support.tidy import assert_tidy


def test_todays_puzzle_is_one_click_from_the_title(start, today):
    today(2027, 2, 5)
    game = start()
    game.type("Bo")
    game.click("Today's puzzle")
    assert game.session.solving.name == "Bo"
    assert game.session.solving.puzzle == daily_puzzle(date(2027, 2, 5))
    follow_the_hints(game)
    game.click("Copy result")
    result = "Blackjack · Puzzle of 2027-02-05 · ★★☆ · 💡[💡🟩]*🟩 · 1 day in a row"
    assert re.fullmatch(result, system.clipboard())
    assert sharing.from_text(system.clipboard()) == daily_puzzle(date(2027, 2, 5))


def test_a_past_day_is_marked_but_makes_no_streak(start, today):
    today(2027, 3, 1)
    game = start(name="Ada", table="puzzle")
    game.click("All puzzles", "Calendar")
    assert "Mon 1 Mar 2027" in game.buttons and "Tue 2 Mar 2027" not in game.buttons
    assert "Later" not in game.buttons
    game.click("Earlier", "Sun 28 Feb 2027")
    follow_the_hints(game)
    game.click("Another day")
    assert "Puzzle of 1 Mar 2027 | Mon" in game.words()
    game.click("All puzzles")
    assert "in a row" not in game.words()
    game.click("Calendar")
    assert (
        "Sun 28 Feb 2027, solved later, 2 stars" in game.buttons and "February 2027" in game.words()
    )
    assert_tidy(game)


def test_a_day_that_was_solved_with_other_cards_stays_solved(start, today):
    today(2027, 3, 1)
    game = start("2S 3S 4S AS KS", "Ada", table="puzzle")
    cut(game, 3)
    game.close()
    with closing(sqlite3.connect(game.folder.saves)) as db, db:
        db.execute("UPDATE puzzles SET daily = '2027-03-01', in_time = 1")
    game = start()
    assert "Today's puzzle, solved on the day, 1 day in a row" in game.words()
    game.click("Today's puzzle")
    assert spell(game.session.solving.puzzle.cards) == "2S3S4SASKS"


@pytest.mark.parametrize("where", ["title", "list", "puzzle"])
def test_a_puzzle_is_passed_to_a_second_player(start, tmp_path, where):
    game = start(SWAP, "Ada")
    game.click("Share")
    assert system.clipboard() == "Blackjack swap [rVntmf] Next door"
    game.close()
    game = start(folder=tmp_path / "other")
    game.press({"title": "", "list": "Ctrl-2 Enter Esc", "puzzle": "Ctrl-2 Enter"}[where])
    system.copy("Try this one:\n> Blackjack swap [rVn\n> tmf] Next door\nSee you")
    game.press("V", mod=pygame.KMOD_CTRL)
    puzzle = game.session.solving.puzzle
    assert (spell(puzzle.cards), puzzle.swap, puzzle.title) == ("5C9HAC7CKS", True, "Next door")


@pytest.mark.parametrize("text", ["7", " #7\n", "Deal 7", "deal 7.", "Blackjack · Deal 7 · ★☆☆"])
def test_a_deals_number_opens_it(text):
    assert sharing.from_text(text) == puzzles.numbered(7)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "First copy a line"),
        ("Room 7", "First copy a line"),
        ("9" * 5000, "First copy a line"),
        ("Blackjack · Puzzle of 9999-01-01 · ★★☆", "has not come yet"),
        ("Blackjack puzzle [abc", "cut short"),
        ("Blackjack puzzle [ab3c] Typo", "cut short"),
        ("Blackjack swap [rvntmf]", "has been changed"),
        ("Blackjack puzzle []", "cut short"),
        (f"Blackjack swap [{'a' * 105}]", "cut short"),
    ],
    ids=range(9),
)
def test_text_that_is_no_puzzle_gets_a_plain_message(start, text, said):
    game = start(name="Ada", table="puzzle")
    game.click("All puzzles")
    system.copy(text)
    game.click("Paste a puzzle")
    assert said in game.words()


def test_the_workshop_copies_a_puzzle_and_marks_its_file(start):
    game = start()
    game.press("Ctrl-O N")
    game.type("Gift {n}")
    game.press("Enter 5 9 A 7 K")
    game.click("Deck options", "A puzzle with a swap", "Close", "Share", "Close")
    assert "the best score is 2" in game.words()
    assert system.clipboard() == "Blackjack swap [eiagmh] Gift {n}"
    game.press("Esc Enter")
    assert "# puzzle: swap" in (game.folder.decks / "gift_n.txt").read_text()


@pytest.mark.parametrize(
    ("comment", "kind", "title"),
    [
        ("puzzle: yes", "yes", ""),
        ("Puzzle = Swap,,", "swap", ""),
        ("puzzle: swop", "swap", ""),
        ("puzzle: no", "", ""),
        ("Puzzle", "", "Puzzle"),
        ("Puzzle: Tuesday", "", "Puzzle: Tuesday"),
        ("Puzzle 3", "", "Puzzle 3"),
    ],
)
def test_a_deck_file_can_say_that_it_is_a_puzzle(comment, kind, title):
    deck = parse_deck(Path(), f"# {comment}\nAS KS")
    assert (deck.puzzle, deck.title) == (kind, title)


def test_the_clipboard_can_be_used_again_and_again(start):
    """pygame's own starts SDL's video anew each time, and a count of that overflows at 256."""
    game = start()
    for n in range(300):
        system.copy(f"★ {n} é")
        assert system.clipboard() == f"★ {n} é"
    game.click("Puzzles")
    assert "Exactly twenty-one" in game.words()


@pytest.mark.parametrize("pasted_on", [4, 5])
def test_a_daily_that_comes_from_a_friend_is_still_the_daily(start, today, pasted_on):
    today(2027, 2, pasted_on)
    game = start(name="Ada", table="puzzle")
    system.copy(sharing.as_line(daily_puzzle(date(2027, 2, 5)), "From a friend"))
    game.press("V", mod=pygame.KMOD_CTRL)
    cut(game, 2)
    today(2027, 2, 5)
    game.press("Esc Enter")
    follow_the_hints(game)
    assert game.session.puzzles.streak == 1


@pytest.mark.parametrize(
    "where", ["", "Ctrl-2 Enter", "Ctrl-2 Enter Esc"], ids=["title", "puzzle", "list"]
)
@pytest.mark.parametrize("text", ["Blackjack · Deal 31 · ★★★", "Blackjack · Partie 31 · ★★★", "31"])
def test_pasted_text_means_the_same_on_every_screen(start, where, text):
    game = start()
    game.press(where)
    system.copy(text)
    game.press("V", mod=pygame.KMOD_CTRL)
    assert game.session.solving.puzzle.number == 31 and game.session.people.names == ["Player"]


def test_other_text_is_a_name_at_the_title_screen(start):
    game = start()
    system.copy("Room 7")
    game.press("V", mod=pygame.KMOD_CTRL)
    assert game.top.field.text == "Room 7"


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_result_opens_in_any_language(code):
    sent = [puzzles.numbered(31), daily_puzzle(date(2026, 12, 25))]
    use_language(code)
    results = [sharing.as_result(puzzle, 2, "whw", 1) for puzzle in sent]
    use_language("en")
    assert [sharing.from_text(f"Look!\n{result}\nYour turn") for result in results] == sent


@pytest.mark.parametrize("title", ["21", "Xmas 2026-12-25", "Deal 31", "Puzzle of 2026-12-25"])
def test_a_result_never_opens_another_puzzle(start, title):
    game = start(f"# {title}\n2S 3S 4S AS KS", "Ada", table="puzzle")
    solve(game)
    game.click("Copy result")
    opened = sharing.from_text(system.clipboard())
    assert (spell(opened.cards), opened.title) == ("2S3S4SASKS", title)


@pytest.mark.parametrize("title", ["21", "Xmas 2026-12-25", "Next door"])
def test_a_result_that_has_only_a_title_is_refused_and_becomes_no_name(start, title):
    game = start()
    system.copy(f"Blackjack · {title} · ★★★")
    game.press("V", mod=pygame.KMOD_CTRL)
    assert "does not say which cards" in game.words() and not game.stage.scenes[0].field.text


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
def test_a_files_name_is_copied_and_printed_as_plain_text(start, tmp_path, capsys):
    (path := tmp_path / "a\x1b[31m\tb\nc.txt").write_text("2S 3S 4S AS KS joker")
    game = start(name="Ada", table="puzzle")
    game.drop(path)
    solve(game)
    game.click("Copy result")
    assert system.clipboard().endswith("] a[31mbc.txt · ★★★ · 🟩")
    for text in ("AS joker", "rubbish"):
        path.write_text(text)
        main(["--check-deck", str(path)])
        (line,) = capsys.readouterr().err.splitlines()
        assert "a[31mbc.txt: " in line and line.isprintable()
