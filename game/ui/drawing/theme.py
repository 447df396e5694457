"""The theme names the colours, type styles and durations. The colour values are in themes.json."""

import json
from enum import StrEnum, auto
from typing import NamedTuple

from game.storage.folders import SPRITES

_THEMES = json.loads((SPRITES / "themes.json").read_text(encoding="utf-8"))
CLOTHS: dict[str, dict[str, str]] = _THEMES["cloths"]
BACKS: dict[str, str] = _THEMES["backs"]
INKS: dict[str, str] = _THEMES["inks"]
CHIPS: dict[int, str] = {int(value): colour for value, colour in _THEMES["chips"].items()}
# These are the colours of the moves in the strategy chart.
MOVES: dict[str, str] = _THEMES["moves"]
METALS: dict[str, str] = _THEMES["metals"]
LEVELS: list[str] = _THEMES["levels"]
SUIT_INKS: dict[bool, list[str]] = {False: _THEMES["two_colours"], True: _THEMES["four_colours"]}


class Ink(StrEnum):
    """An ink names a colour by its use. Its value is the colour's key in themes.json."""

    FELT = auto()
    HOVER = auto()
    FELT_EDGE = auto()
    PANEL = auto()
    PANEL_EDGE = auto()
    WELL = auto()
    MUTED = auto()
    RAIL = auto()
    WOOD = auto()
    WOOD_LIGHT = auto()
    SHADOW = auto()
    BRASS = auto()
    BRASS_LIGHT = auto()
    BRASS_DARK = auto()
    CREAM = auto()
    FADED = auto()
    BLACK = auto()
    BAD = auto()
    LOSING = auto()
    LOSS = auto()
    BUTTON = auto()
    BUTTON_LIGHT = auto()
    BUTTON_EDGE = auto()


class Look(NamedTuple):
    """A look holds a player's choices of appearance. An unknown cloth or back gives the first."""

    cloth: str = ""
    back: str = ""
    four_colours: bool = False
    large_print: bool = False
    large_text: bool = False

    def colour(self, ink: str) -> str:
        """Returns the colour of an Ink with this cloth. A #colour is returned as it is."""
        cloth = CLOTHS.get(self.cloth) or next(iter(CLOTHS.values()))
        return cloth.get(ink) or INKS.get(ink, ink)


class Style(NamedTuple):
    size: int
    weight: str
    ink: str = Ink.CREAM
    # The text sits this far across its box, from 0 at the left to 1 at the right.
    across: float = 0.5

    @property
    def left(self) -> "Style":
        return self._replace(across=0)

    @property
    def right(self) -> "Style":
        return self._replace(across=1)

    def inked(self, ink: str) -> "Style":
        return self._replace(ink=ink)


SMALL, SMALL_BOLD = Style(14, "Regular"), Style(14, "Semibold")
BODY, BOLD = Style(17, "Regular"), Style(17, "Semibold")
HEADING, LARGE, TITLE = Style(22, "Semibold"), Style(30, "Semibold"), Style(42, "Semibold")
WORDMARK = Style(58, "Semibold", Ink.BRASS)
# These styles are for text that matters less.
NOTE, QUIET = SMALL.inked(Ink.MUTED), BODY.inked(Ink.MUTED)
ACCENT, ALERT = SMALL.inked(Ink.BRASS), SMALL.inked(Ink.BAD)
SMALL_LABEL, LABEL = SMALL_BOLD.inked(Ink.BRASS), BOLD.inked(Ink.BRASS)
NAME = HEADING.inked(Ink.BRASS)
LEADING = 1.28
LARGE_TEXT = 3  # The large text setting adds this to the size of each style below HEADING.
SMALLEST_TEXT = 12

# The durations below are in seconds, at normal speed.
FRAME = 1 / 60
SLIDE = 0.3
STAGGER = 0.14
DEALER_PAUSE = 0.3
CHIP_FLIGHT = 0.36
FALL, LAYING_STAGGER, LONGEST_LAYING = 0.13, 0.045, 0.35
# When others are at the table, this pause comes between dealt cards and before each of their moves.
BRISK = 0.08
FLOURISH = SHUFFLE = 0.8
PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.9}
DOUBLE_CLICK = 0.4
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.04
