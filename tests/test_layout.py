"""At any size and in any state: nothing overlaps, nothing leaves the window, every index shows."""

from itertools import combinations
from random import Random

import pytest

from game.ui.box import Box
from game.ui.layout import card_height, fan, scale_for, table_layout
from tests.helpers import casino, play, twenty_one

CORNERS = [
    (800, 600),
    (3840, 2160),
    (800, 2160),
    (3840, 600),
    (1920, 1080),
    (800, 1101),
    (800, 1100),
]
LONGEST_NAME = "W" * 40


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.01
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.01
    )


def inside(a, b):
    return (
        a.x >= b.x - 0.01
        and a.y >= b.y - 0.01
        and a.right <= b.right + 0.01
        and a.bottom <= b.bottom + 0.01
    )


def assert_indices_show(cards):
    for n, card in enumerate(cards):
        index = Box(card.x, card.y, card.w * 46 / 250, card.h * 96 / 350)  # as the sprites draw it
        assert not any(overlap(index, later) for later in cards[n + 1 :])


def test_cards_fit_at_every_size():
    rng = Random(3)
    views = [
        twenty_one("2 3").view(),
        *(play(casino("8 5 8 5"), m).view() for m in ("deal", "deal split")),
    ]
    for pixels in CORNERS + [(rng.randint(800, 3840), rng.randint(600, 2160)) for _ in range(200)]:
        size = tuple(side / scale_for(*pixels) for side in pixels)
        for view in views:
            layout = table_layout(view, size, coach=rng.random() < 0.7)
            seats = [seat for seat in (*layout.hands, layout.dealer) if seat]
            parts = [layout.deck, layout.coach, layout.motto, layout.prompt, layout.bank]
            parts = [part for part in parts if part] + [box for seat in seats for box in seat]
            assert all(inside(part, Box(0, 0, *size)) for part in parts), pixels
            assert not any(overlap(a, b) for a, b in combinations(parts, 2)), pixels
            for seat in seats:
                for count in (2, rng.randint(3, 20), 21):
                    cards = fan(count, seat.zone, card_height(size))
                    assert all(inside(card, seat.zone) for card in cards)
                    assert_indices_show(cards)
                    assert view.dealer or cards[0].h >= size[1] / 4, (pixels, count)


def assert_tidy(game):
    game.settle()
    scene, window = game.app.scene, Box(0, 0, *game.app.canvas.size)
    texts, buttons = game.texts(), [button.box for button in scene.shown_buttons()]
    cards = (
        [s.box(scene.motion.now) for s in scene.motion.sprites.values()]
        if hasattr(scene, "motion")
        else []
    )
    assert all(inside(box, window) for box in [*buttons, *cards, *(box for _, box, _ in texts)])
    assert not any(overlap(a, b) for a, b in combinations(buttons, 2))
    for (first, a, _), (second, b, _) in combinations(texts, 2):
        assert not overlap(a, b), (first, second)
    for line, box, whole in texts:
        assert not any(overlap(box, card) for card in cards), line
        assert all(inside(box, button) for button in buttons if overlap(box, button)), line
        assert whole or line.endswith(LONGEST_NAME) or str(game.folder.path)[-12:] in line, line


@pytest.mark.parametrize("size", [(800, 600), (1013, 707), (1920, 1080), (810, 1500), (2500, 620)])
@pytest.mark.parametrize(
    ("table", "deck", "steps"),
    [
        (
            "twenty-one",
            "AS " * 30,
            ["F1", "Esc F2", "Esc C", "L", "D " * 19, "F3", "Esc Enter Esc", "Enter", "T"],
        ),
        (
            "casino",
            "2S AH 2D 2C " + "AC " * 9 + "KS 9S 8D 7C 6H " * 20,
            [
                "F1",
                "Esc C" + " PgUp" * 3,
                "Enter",
                "Y",
                "P",
                "H " * 7,
                "S H",
                "S",
                "Enter",
                "R Esc",
            ],
        ),
    ],
    ids=["twenty-one", "casino"],
)
def test_every_screen_is_tidy(start, size, table, deck, steps):
    game = start(deck, LONGEST_NAME, size, table=table)
    assert_tidy(game)
    for keys in steps:
        game.press(keys)
        if game.scene == "NameEntry":
            game.type("Ada")  # a long name scrolls inside its field
        assert_tidy(game)
