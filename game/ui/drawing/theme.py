"""Colours by their part, type styles and durations. The colours themselves are in themes.json."""

import json
from typing import NamedTuple

from game.storage.folders import SPRITES

_THEMES = json.loads((SPRITES / "themes.json").read_text(encoding="utf-8"))
CLOTHS: dict[str, dict[str, str]] = _THEMES["cloths"]
BACKS: dict[str, str] = _THEMES["backs"]
INKS: dict[str, str] = _THEMES["inks"]
CHIPS: dict[int, str] = {int(value): colour for value, colour in _THEMES["chips"].items()}
MOVES: dict[str, str] = _THEMES["moves"]  # in the chart
LEVELS: list[str] = _THEMES["levels"]
SUIT_INKS: dict[bool, list[str]] = {False: _THEMES["two_colours"], True: _THEMES["four_colours"]}


class Ink:
    """Each part's name in themes.json."""

    FELT = "felt"
    HOVER = "hover"
    FELT_EDGE = "felt_edge"
    PANEL = "panel"
    PANEL_EDGE = "panel_edge"
    WELL = "well"
    MUTED = "muted"
    RAIL = "rail"
    WOOD = "wood"
    WOOD_LIGHT = "wood_light"
    SHADOW = "shadow"
    BRASS = "brass"
    BRASS_LIGHT = "brass_light"
    BRASS_DARK = "brass_dark"
    CREAM = "cream"
    FADED = "faded"
    BLACK = "black"
    BAD = "bad"
    LOSING = "losing"
    LOSS = "loss"
    BUTTON = "button"
    BUTTON_LIGHT = "button_light"
    BUTTON_EDGE = "button_edge"


class Look(NamedTuple):
    """A player's choices. A cloth or back that is not known gives the first."""

    cloth: str = ""
    back: str = ""
    four_colours: bool = False
    large_print: bool = False
    large_text: bool = False

    def colour(self, ink: str) -> str:
        """Of an Ink. A #colour stays as it is."""
        cloth = CLOTHS.get(self.cloth) or next(iter(CLOTHS.values()))
        return cloth.get(ink) or INKS.get(ink, ink)


class Style(NamedTuple):
    size: int
    weight: str


SMALL, SMALL_BOLD = Style(14, "Regular"), Style(14, "Semibold")
BODY, BOLD = Style(17, "Regular"), Style(17, "Semibold")
HEADING = Style(22, "Semibold")
LARGE = Style(30, "Semibold")
TITLE = Style(42, "Semibold")
WORDMARK = Style(58, "Semibold")
LEADING = 1.28
LARGE_TEXT = 3  # added to the smaller styles
SMALLEST_TEXT = 12

# Seconds, at normal speed.
FRAME = 1 / 60
SLIDE = 0.3
STAGGER = 0.14
DEALER_PAUSE = 0.3
CHIP_FLIGHT = 0.36
FALL, LAYING_STAGGER, LONGEST_LAYING = 0.13, 0.045, 0.35
FLOURISH = 0.8
PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.9}
DOUBLE_CLICK = 0.4
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.04
