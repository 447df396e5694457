"""A list that scrolls: by the wheel, Page Up and Down, or the bar at its side."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection as Db
from typing import Generic, TypeVar

import pygame

from game.session.saver import Saver
from game.ui.drawing import shapes
from game.ui.drawing.box import Box, Point
from game.ui.drawing.theme import Ink
from game.ui.widgets.button import quiet
from game.ui.widgets.page import Button, Page
from game.wording.screens import Common

T = TypeVar("T")
BAR, BLOCK = 30, 40


class Scroller:
    def __init__(self) -> None:
        self.first = 0
        self._fit = 1

    def show(self, row: int) -> None:
        self.first = max(row - self._fit + 1, min(self.first, row))

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y)

    def rows(self, page: Page, box: Box, count: int, height: float) -> list[tuple[int, Box]]:
        """Adds the bar if one is needed, and gives the index and place of each row that shows."""
        self._fit = fit = max(1, int(box.h / height))
        self.first = max(0, min(self.first, count - fit))
        if count > fit:
            self._bar(page, box.tail(BAR).row(0, fit * height - 4), count, fit)
            box = box.cut(right=BAR + 4)
        shown = range(self.first, min(count, self.first + fit))
        return [(n, box.row((n - self.first) * height, height - 4)) for n in shown]

    def _scroll(self, rows: int) -> None:
        self.first += rows

    def _bar(self, page: Page, box: Box, count: int, fit: int) -> None:
        track = box.inset(0, BAR + 4)

        def jump(to: Point) -> None:
            self.first = round((to[1] - track.y) / track.h * count - fit / 2)

        bar = Button((self, "bar"), "", track, lambda: None, repeats=True, tab_stop=False)
        feel = page.add(bar._replace(click_at=jump))
        thumb = max(16, track.h * fit / count)
        page.panel(track.sized(6, track.h), Ink.WELL, radius=3)
        place = track.row((track.h - thumb) * self.first / (count - fit), thumb).sized(6, thumb)
        page.panel(place, Ink.BRASS if feel.hover else Ink.BRASS_DARK, radius=3)
        for key, label, arrow, place, rows, enabled in (
            ("PgUp", Common.previous, "Up", box.row(0, BAR), -fit, self.first > 0),
            ("PgDn", Common.more, "Down", box.foot(BAR), fit, self.first < count - fit),
        ):
            page.keys[key] = press = partial(self._scroll, rows)
            button = Button((self, key), label, place, press, enabled=enabled, repeats=True)
            quiet(page, button, shapes.ARROWS[arrow])


class StoredRows(Generic[T]):
    """Rows of saves.db, fetched around the part of a list that shows."""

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
