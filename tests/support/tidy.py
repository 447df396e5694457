"""Whether a screen is tidy: nothing overlaps, nothing leaves the window, no word is cut."""

from itertools import combinations

from game.ui.drawing import shapes
from game.ui.drawing.box import Box

LONGEST_NAME = "W" * 40
DOTTED_LINES = [shapes.dots(count) for count in range(4, 20)]


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 0.6 < min(a.bottom, b.bottom) - max(a.y, b.y)


def inside(a, b):
    b = b.inset(-0.6, -0.6)
    return a.x >= b.x and a.y >= b.y and a.right <= b.right and a.bottom <= b.bottom


def inked(item):
    """Returns the box that an item marks. A dotted line fills only the middle of its square."""
    body, *_ = getattr(getattr(item, "paint", None), "args", None) or [None]
    is_line = isinstance(body, str) and body in DOTTED_LINES
    return item.box.sized(item.box.w / 10, item.box.h) if is_line else item.box


def assert_tidy(game):
    game.settle()
    page, window = game.page, Box(0, 0, *game.canvas.size)
    texts, buttons = game.texts(), [button for button in page.buttons if button.words]
    paints = [item for item in page.items if hasattr(item, "paint")]
    cards = [item.box for item in paints if getattr(item.paint, "func", None) == page.canvas.card]
    assert not [item for item in page.items if not inside(inked(item), window)]
    for a, b in [*combinations(buttons, 2), *combinations(texts, 2)]:
        assert not overlap(a.box, b.box), (a.words, b.words)
    for text in texts:
        assert not any(overlap(text.box, card) for card in cards), text.words
        players_own = LONGEST_NAME in text.words or str(game.folder.path) in text.words
        assert text.whole or players_own, text.words
        for button in buttons:
            keys = [other.key for other in page.buttons]
            if overlap(text.box, button.box) and text.words not in keys:
                assert inside(text.box, button.box.inset(-1, -1)), (text.words, button.words)
