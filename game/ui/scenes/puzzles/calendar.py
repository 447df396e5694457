"""The calendar shows which of a month's daily puzzles are solved, and opens any so far."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from game.storage.daily_puzzles import Dailies
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.route import Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.puzzles.medals import add_month_medal
from game.ui.scenes.puzzles.puzzle import start_puzzle
from game.ui.widgets import Button, Page, flat, tile
from game.ui.widgets.figures import add_stars
from game.wording import days, puzzles
from game.wording.days import Days


class Calendar(Panel):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        played = self.session.puzzles.played
        day = played[-1].puzzle.day if played else None
        self._month = min(date.today(), day or date.today()).replace(day=1)

    def _turn(self, by: int) -> None:
        self._month = (self._month + timedelta(31 if by > 0 else -1)).replace(day=1)

    def _play(self, day: date) -> Route:
        return start_puzzle(self, self.session.puzzles.daily(day))

    def compose(self, page: Page) -> None:
        month, today = self._month, date.today()
        body = self.open(page, days.month(month), 600, 584, tabs=240)
        turns = (
            Button("earlier", Days.earlier, partial(self._turn, -1), "PgUp", month > date.min),
            Button(
                "later", Days.later, partial(self._turn, 1), "PgDn", month < today.replace(day=1)
            ),
        )
        for turn, box in zip(turns, self.tabs(page, 240).columns(2, 6), strict=True):
            flat(page, box, turn._replace(repeats=True))
        for name, box in zip(days.weekdays(), body.row(-4, 22).columns(7, 6), strict=True):
            page.caption(name, box, theme.NOTE)
        grid, (first, length) = body.cut(top=22, bottom=86), monthrange(month.year, month.month)
        dailies = self.session.puzzles.dailies
        for n in range(length):
            week, weekday = divmod(first + n, 7)
            box = grid.row(week * grid.h / 6, grid.h / 6 - 5).columns(7, 6)[weekday]
            day = month + timedelta(n)
            self._add_day(page, box, day, today, dailies)
        standing = puzzles.month_standing(dailies, month)
        medal, words = (
            body.foot(86)
            .row(0, 44)
            .spread([44, min(body.w - 60, page.width(standing, theme.BOLD))], 8)
        )
        add_month_medal(page, medal, dailies.medal(month))
        page.announce(standing, words, theme.BOLD)
        page.text(Days.key, body.foot(40), theme.NOTE)
        self.finish(page)

    def _add_day(self, page: Page, box: Box, day: date, today: date, dailies: Dailies) -> None:
        if day > today:
            page.caption(str(day.day), box, theme.QUIET)
            return
        earned, sign, state = dailies.stars(day), "", days.state(dailies, day)
        if earned and not dailies.counts_for_streak(day):
            sign = shapes.TICK
        elif not earned and day in dailies.played and dailies.played[day].unfinished.moves:
            sign, state = shapes.BOOKMARK, puzzles.Puzzles.unfinished
        words = [days.day(day), state, puzzles.stars(earned) if earned else ""]
        said = ", ".join(filter(None, words))
        tile(page, box, Button(day, said, partial(self._play, day), on=day == today or None))
        page.caption(str(day.day), box.cut(bottom=16 if earned else 0), theme.BOLD)
        if earned:
            add_stars(page, box.foot(22).sized(48, 14), earned)
        if sign:
            page.shape(sign, box.row(6, 13).end(22).sized(13, 13), Ink.BRASS)
