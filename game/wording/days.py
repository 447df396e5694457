"""These are the words for dates and for the calendar of daily puzzles."""

from datetime import date

from game.storage.daily_puzzles import Dailies
from game.wording.language import Phrase, _, in_context


class Days:
    title = Phrase("Calendar")
    another = Phrase("Another day")
    earlier = Phrase("Earlier")
    later = Phrase("Later")
    in_time = Phrase("solved on the day")
    late = Phrase("solved later")
    key = Phrase(
        "Past days count for the medal. A tick marks one that was solved too late for the streak, "
        "and a bookmark one that is unfinished."
    )


def state(dailies: Dailies, which: date) -> str:
    """Says whether the day's puzzle was solved on the day or later, or returns "" if unsolved."""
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


def written(iso: str) -> str:
    """Returns the day of an ISO date or time as people write it, such as 2 Jan 2027.

    Text that is not a date comes back unchanged.
    """
    try:
        which = date.fromisoformat(iso[:10])
    except ValueError:  # A line of results.txt may have been edited.
        return iso
    names = in_context("months, in a date", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
    month_ = names.split()[which.month - 1]
    return _("{day} {month} {year}", day=which.day, month=month_, year=str(which.year))


def day(which: date) -> str:
    return f"{weekdays()[which.weekday()]} {written(str(which))}"
