"""Dates, and the calendar of daily puzzles."""

from datetime import date

from game.storage.dailies import Dailies
from game.wording.language import Phrase, _, in_context


class Days:
    title = Phrase("Calendar")
    earlier = Phrase("Earlier")
    later = Phrase("Later")
    in_time = Phrase("solved on the day")
    late = Phrase("solved later")
    key = Phrase(
        "Any past day can be played. A tick marks one that was solved later, which a streak does "
        "not count; a bookmark, one that is unfinished."
    )


def state(dailies: Dailies, which: date) -> str:
    """Says how the day was solved, or nothing if it was not."""
    if not dailies.stars(which):
        return ""
    return Days.in_time if dailies.counts_for_streak(which) else Days.late


def weekdays() -> list[str]:
    return _("Mon Tue Wed Thu Fri Sat Sun").split()


def month(first: date) -> str:
    names = in_context(
        "months, standing alone",
        "January February March April May June July August September October November December",
    )
    return f"{names.split()[first.month - 1]} {first.year}"


def day(which: date) -> str:
    return f"{weekdays()[which.weekday()]} {which.isoformat()}"
