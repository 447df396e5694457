"""The figures in the records and the summary, and the hands that are looked at again."""

import re

import pygame
import pytest

from game.ui.drawing import Ink


def with_lines(folder, *sittings):
    """Ada's Casino sittings, oldest first, each as wins, losses, ties and chips."""
    lines = [
        f"Name: Ada\tHands: {wins + losses + ties}\tWins: {wins}\tLosses: {losses}\tDraws: {ties}"
        f"\tTable: Casino\tDeck: old.txt\tEnded: 2020-01-01T{n // 60:02}:{n % 60:02}:00+00:00"
        f"\tChips: {chips:+}\n"
        for n, (wins, losses, ties, chips) in enumerate(sittings)
    ]
    (folder / "game").mkdir()
    (folder / "game" / "results.txt").write_text("".join(lines))


@pytest.mark.parametrize(
    ("ties", "figures"), [(65, "Hands: 100 | Won: 25% | Chips"), (64, "Hands: 99 | Chips")]
)
def test_the_share_won_is_of_all_hands_and_needs_a_hundred(start, tmp_path, ties, figures):
    with_lines(tmp_path, (25, 10, ties, 10))
    game = start()
    game.click("Ada", "Records", "Casino")
    assert figures in game.words()


def test_a_long_list_has_no_blank_rows_wherever_it_is_scrolled_to(start, tmp_path):
    with_lines(tmp_path, *[(1, 0, 0, chips) for chips in range(1, 171)])
    game = start()
    game.click("Ada", "Records", "Casino", "Sittings")
    rows = game.words().count("old.txt")
    assert rows > 7
    for top in range(170, rows, -7):
        shown = re.findall(r"tied, \+(\d+)", game.words())
        assert shown == [str(top - n) for n in range(rows)]
        game.post(pygame.MOUSEWHEEL, y=-7)


def test_each_move_after_a_split_is_shown_with_its_own_hand(start):
    game = start("8S 6H 8D TC KH QC 9D " + "5S " * 30, "Ada", table="casino")
    game.press("Enter P S S Esc")
    game.click("Records", "Sittings")
    game.click(next(label for label in game.buttons if "stacked" in label))
    assert re.findall(r"([^|]+) \| (Split|Stand) \|", game.words()) == [
        (" Eight of Spades, Eight of Diamonds", "Split"),
        (" Eight of Spades, King of Hearts", "Stand"),
        (" Eight of Diamonds, Queen of Clubs", "Stand"),
    ]


@pytest.mark.parametrize(
    ("deck", "chips", "red"),
    [("KS KC QS 9C", "+10", False), ("KS KC QS QC", "0", False), ("KS KC 9S QC", "−10", True)],
)
def test_the_summary_shows_chips_in_red_only_for_a_loss(start, deck, chips, red):
    game = start(deck, "Ada", table="casino")
    game.press("Enter S Esc")
    game.settle()
    (figure,) = (item for item in game.page.items if item.words == f"Chips: {chips}")
    picture = game.canvas.surface.subsurface(game.canvas.rect(figure.box))
    warning = pygame.Color(game.canvas.look.colour(Ink.BAD))
    assert bool(pygame.mask.from_threshold(picture, warning, (2, 2, 2)).count()) == red
