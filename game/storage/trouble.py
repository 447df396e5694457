"""What went wrong with the player's files, as data."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Fault(Enum):
    DAMAGED = auto()  # saves.db was set aside at `path`
    MENDED = auto()  # values in it made no sense
    NEWER = auto()
    UNUSABLE = auto()
    UNCHANGED = auto()  # what the player asked for was not done, and will not be tried again
    NOT_UTF8 = auto()
    LINE_WAITS = auto()
    LINE_AT_RISK = auto()


class Trouble(NamedTuple):
    fault: Fault
    path: Path
    detail: str = ""  # the system's own words


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
