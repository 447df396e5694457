"""Only this module decides whether a day's puzzle is solved, and whether it counts for a streak."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import IntEnum

from game.storage.puzzle_progress import Progress


class Medal(IntEnum):
    """A medal's value is the solved days of one month that earn it. Gold needs every day."""

    BRONZE = 10
    SILVER = 20
    GOLD = 31

    def days_needed(self, month: date) -> int:
        return min(self.value, monthrange(month.year, month.month)[1])


def is_in_time(day: date, begun: date, solved: date) -> bool:
    """Tells whether the puzzle for `day` was solved in time to count for the streak.

    The puzzle must be begun by its day, and solved by the end of the next. It can be begun early,
    when it comes from a friend who lives further east.
    """
    return begun <= day and (solved - day).days <= 1


class Dailies:
    """Works out one player's stars, medals and streaks at the daily puzzles."""

    def __init__(self, played: Iterable[Progress]) -> None:
        # A day that was played under two releases has two puzzles, and the better one stands.
        ranked = sorted(played, key=lambda one: (one.in_time, one.stars))
        self.played = {one.puzzle.day: one for one in ranked if one.puzzle.day}
        self._in_time = {day.toordinal() for day, one in self.played.items() if one.in_time}
        self._by_month = Counter(day.replace(day=1) for day in self.played if self.stars(day))

    def stars(self, day: date) -> int:
        """Returns the stars that were earned at that day's puzzle, or 0 if it is not solved."""
        return self.played[day].stars if day in self.played else 0

    def counts_for_streak(self, day: date) -> bool:
        return day.toordinal() in self._in_time

    def solved_in(self, month: date) -> int:
        """Returns how many days of this date's month are solved, including those solved late."""
        return self._by_month[month.replace(day=1)]

    def medal(self, month: date) -> Medal | None:
        earned = (medal for medal in Medal if self.solved_in(month) >= medal.days_needed(month))
        return max(earned, default=None)

    @property
    def medals(self) -> dict[date, Medal]:
        """Returns each medal that was earned, by the first day of its month, the latest last."""
        return {month: medal for month in sorted(self._by_month) if (medal := self.medal(month))}

    def streak(self, today: date) -> int:
        """Returns how many days in a row were solved in time, up to today or else to yesterday."""
        return self._run_up_to(today.toordinal()) or self._run_up_to(today.toordinal() - 1)

    @property
    def longest_streak(self) -> int:
        ends = (day for day in self._in_time if day + 1 not in self._in_time)
        return max(map(self._run_up_to, ends), default=0)

    def _run_up_to(self, last: int) -> int:
        length = 0
        while last - length in self._in_time:
            length += 1
        return length
