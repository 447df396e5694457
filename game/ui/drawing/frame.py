"""Every screen shares one frame. Sizes are in layout units, and a window is at least 800 by 600."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.drawing.box import Box

Size = tuple[float, float]

CARD_SHAPE = 250 / 350
TOP_RAIL, BOTTOM_RAIL, SIDE_RAIL = 62, 84, 12
WIDEST = 1320
BUTTON_HEIGHT = 50


def scale_for(width: float, height: float) -> float:
    """Returns how many points a layout unit takes in a window of this size in points."""
    return max(0.2, min(width / 800, height / 600, max(1.0, min(width / 1000, height / 700))))


class Frame(NamedTuple):
    header: Box
    felt: Box
    cloth: Box  # This is the part of the felt on which things are laid out.
    footer: Box


@lru_cache(maxsize=2)
def frame(size: Size) -> Frame:
    w, h = size
    felt = Box(SIDE_RAIL, TOP_RAIL, w - 2 * SIDE_RAIL, h - TOP_RAIL - BOTTOM_RAIL)
    used = min(w - 52, WIDEST)
    return Frame(
        header=Box.around(w / 2, 27, used, 44),
        felt=felt,
        cloth=felt.sized(used, felt.h - 20),
        footer=Box.around(w / 2, h - 35, used + 24, BUTTON_HEIGHT),
    )
