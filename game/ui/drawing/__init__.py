"""These modules turn boxes, text and SVG into pixels."""

from game.ui.drawing.box import Box, Point
from game.ui.drawing.frame import CARD_SHAPE
from game.ui.drawing.theme import Ink

__all__ = ["CARD_SHAPE", "Box", "Ink", "Point"]
