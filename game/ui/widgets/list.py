"""A long list scrolls by the wheel, by Page Up and Page Down, or by the bar at its side."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection as Db
from typing import Generic, TypeVar

from game.session.saver import Saver
from game.ui.drawing import Box, Ink, Point, shapes
from game.ui.widgets.button import quiet
from game.ui.widgets.page import Button, Page
from game.wording.screens import Common, Keys

T = TypeVar("T")
BAR, BLOCK = 30, 40


class Scroller:
    first = 0  # This is the index of the first row that shows.

    def show(self, row: int, fit: int) -> None:
        self.first = max(row - fit + 1, min(self.first, row))

    def rows(self, page: Page, box: Box, count: int, height: float) -> list[tuple[int, Box]]:
        """Adds a scroll bar if needed, and returns the index and box of each row that shows."""
        fit = max(1, int(box.h / height))
        first = max(0, min(self.first, count - fit))
        if count > fit:
            self._bar(page, box.end(BAR).row(0, fit * height - 4), first, count, fit)
            box = box.cut(right=BAR + 4)
        shown = range(first, min(count, first + fit))
        return [(n, box.row((n - first) * height, height - 4)) for n in shown]

    def _bar(self, page: Page, box: Box, first: int, count: int, fit: int) -> None:
        def scroll(rows: int) -> None:
            self.first = max(0, min(min(self.first, count - fit) + rows, count - fit))

        def jump(to: Point) -> None:
            scroll(round((to[1] - track.y) / track.h * count - fit / 2) - first)

        track, page.wheel = box.inset(0, BAR + 4), scroll
        bar = Button((self, "bar"), "", lambda: None, repeats=True, tab_stop=False, click_at=jump)
        state = page.add(track, bar)
        thumb = max(16, track.h * fit / count)
        page.panel(track.sized(6, track.h), Ink.WELL, radius=3)
        place = track.row((track.h - thumb) * first / (count - fit), thumb).sized(6, thumb)
        page.panel(place, Ink.BRASS if state.hover else Ink.BRASS_DARK, radius=3)
        for key, label, arrow, place, rows, enabled in (
            ("PgUp", Common.previous, "Up", box.row(0, BAR), -fit, first > 0),
            ("PgDn", Common.more, "Down", box.foot(BAR), fit, first < count - fit),
        ):
            press = partial(scroll, rows)
            page.key(Keys.scroll, {key: press})
            button = Button((self, key), label, press, enabled=enabled, repeats=True)
            quiet(page, place, button, shapes.ARROWS[arrow])


class StoredRows(Generic[T]):
    """The rows around the visible part of a list are fetched from saves.db on another thread."""

    def __init__(self, saver: Saver, fetch: Callable[[Db, int, int], list[T]]) -> None:
        self._saver, self._fetch = saver, fetch
        self._wanted: int | None = None
        self._rows: dict[int, T] = {}

    def get(self, n: int) -> T | None:
        return self._rows.get(n)

    def look_at(self, first: int) -> None:
        start = max(0, first // BLOCK - 1) * BLOCK

        def take(rows: list[T]) -> None:
            self._rows = dict(enumerate(rows, start))

        if start != self._wanted:
            self._wanted = start
            self._saver.ask(lambda db: self._fetch(db, start, 3 * BLOCK), take)
