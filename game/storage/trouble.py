"""A `Trouble` describes, as data, what went wrong with one of the player's files."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Fault(Enum):
    DAMAGED = auto()  # A damaged saves.db was set aside at the trouble's `path`.
    MENDED = auto()  # Some values in saves.db made no sense, and were reset.
    NEWER = auto()
    UNUSABLE = auto()
    UNCHANGED = auto()  # What the player asked for was not done, and will not be tried again.
    NOT_UTF8 = auto()
    LINE_WAITS = auto()
    LINE_AT_RISK = auto()


class Trouble(NamedTuple):
    fault: Fault
    path: Path
    detail: str = ""  # This gives the cause in the system's own words.


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
