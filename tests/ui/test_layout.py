"""At any size and in any state: nothing overlaps, nothing leaves the window, every index shows."""

from itertools import combinations
from random import Random

import pytest

from game.ui.drawing.box import Box
from game.ui.drawing.frame import scale_for
from game.ui.table.layout import card_boxes, casino_layout, solo_layout
from tests.support.tidy import LONGEST_NAME, assert_tidy, inside, overlap

CORNERS = [
    (800, 600),
    (3840, 2160),
    (800, 2160),
    (3840, 600),
    (1920, 1080),
    (800, 1101),
    (800, 1100),
]
# The corner index as the sprites draw it, by whether they are large print.
INDEX = {False: (46 / 250, 96 / 350), True: (92 / 250, 190 / 350)}


def test_cards_fit_at_every_size():
    rng, seating = Random(3), Random(4)
    for pixels in CORNERS + [(rng.randint(800, 3840), rng.randint(600, 2160)) for _ in range(150)]:
        size = tuple(side / scale_for(*pixels) for side in pixels)
        for hands in range(5):  # none stands for Twenty-One
            coach, large = rng.random() < 0.7, rng.random() < 0.3
            company = seating.random() < 0.5
            layout = (
                casino_layout(size, hands, coach, company) if hands else solo_layout(size, coach)
            )
            parts = {layout.deck, layout.motto, layout.prompt, layout.bank}
            parts |= {box for spot in layout.spots.values() for box in spot}
            parts |= {box for seat in layout.seats for box in seat[:3]} | {
                layout.corner,
                layout.notes,
            }
            parts |= {layout.coach} if coach else set()
            assert all(inside(part, Box(0, 0, *size)) for part in parts), pixels
            assert not [two for two in combinations(parts, 2) if overlap(*two)], (pixels, hands)
            for spot in layout.spots.values():
                for count in (2, rng.randint(3, 20), 21):
                    cards = card_boxes(count, spot.zone, layout.tallest, large)
                    assert all(inside(card, spot.zone) for card in cards)
                    for n, card in enumerate(cards):
                        index = card.row(0, card.h * INDEX[large][1]).column(
                            0, card.w * INDEX[large][0]
                        )
                        assert not any(overlap(index, later) for later in cards[n + 1 :])
                    assert hands or large or cards[0].h >= size[1] / 4, (pixels, count)


TOURS = {
    "twenty-one": (
        "AS " * 30,
        ["F1", "Esc F2", "Esc C M", "L", "D " * 19, "F3", "Esc Enter H Esc", "T"],
    ),
    "casino": (
        "2S AH 2D 2C " + "AC " * 9 + "KS 9S 8D 7C 6H " * 20,
        [
            "F1",
            "Tab Tab Enter",
            "Esc C K" + " PgUp" * 3,
            "Enter",
            "Y",
            "P",
            "H " * 7,
            "S H",
            "S",
            "Enter",
            "R",
            "Esc",
        ],
    ),
}


@pytest.mark.parametrize("table", TOURS)
@pytest.mark.parametrize(
    ("size", "large"),
    [
        ((800, 600), False),
        ((800, 600), True),
        pytest.param((1280, 800), True, marks=pytest.mark.slow),
        pytest.param((810, 1500), False, marks=pytest.mark.slow),
        pytest.param((2500, 620), False, marks=pytest.mark.slow),
    ],
)
def test_every_screen_is_tidy(start, size, large, table):
    deck, steps = TOURS[table]
    game = start(deck, LONGEST_NAME, size, table=table)
    game.change(large_text=large, large_print=large)
    for keys in ["Tab", *steps]:
        game.press(keys)
        assert_tidy(game)
