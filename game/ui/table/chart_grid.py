"""The strategy chart as a grid, by letter as well as by colour."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import pygame

from game.coach.chart import LETTERS, ROWS, UPS, Cell, Chart
from game.coach.drills import Knowledge, Known, name_of
from game.rules.house import Game
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Ink, Look
from game.ui.widgets.page import Page
from game.wording import table, trainer

LINES = 20.4  # that the taller side takes
LEVEL_MARKS = ("·", "×", "~", "")
Painted = tuple[tuple[Cell, str, str], ...]  # each cell's letters and colour


def _blocks(box: Box) -> Iterator[tuple[str, Box]]:
    """Each kind's heading row."""
    (left, right), line = box.columns(2, 14), box.h / LINES
    yield from (
        ("hard", left.row(0, line)),
        ("soft", right.row(0, line)),
        ("pair", right.row(9.4 * line, line)),
    )


def _slots(row: Box) -> list[Box]:
    return row.cut(left=row.w * 0.13).columns(len(UPS))


@lru_cache(maxsize=2)
def places(box: Box) -> dict[Cell, Box]:
    return {
        (kind, total, up): slot
        for kind, heading in _blocks(box)
        for n, total in enumerate(ROWS[kind], 1)
        for up, slot in zip(UPS, _slots(heading.moved(0, n * heading.h)), strict=True)
    }


def painted(chart: Chart, knowledge: Knowledge | None) -> Painted:
    """By move, or with `knowledge` by how well each cell is known."""
    if knowledge is None:
        return tuple(
            (cell, entry.code, theme.MOVES[entry.best.value]) for cell, entry in chart.items()
        )
    levels = {
        cell: trainer.level(knowledge.get(name_of(cell, e), Known())) for cell, e in chart.items()
    }
    return tuple(
        (cell, LEVEL_MARKS[n] or chart[cell].code, theme.LEVELS[n]) for cell, n in levels.items()
    )


def add_grid(page: Page, box: Box, cells: Painted, by_level: bool, ink: str) -> None:
    for kind, heading in _blocks(box):
        page.text(
            trainer.kind(kind), heading.column(0, heading.w * 0.15), theme.SMALL_BOLD, ink, "left"
        )
        for up, slot in zip(UPS, _slots(heading), strict=True):
            page.text(trainer.mark(up), slot, theme.SMALL_BOLD, ink)
        for n, total in enumerate(ROWS[kind], 1):
            page.text(
                trainer.row(kind, total),
                heading.column(0, heading.w * 0.13).moved(0, n * heading.h),
                theme.SMALL,
                ink,
                "left",
            )
    slots = places(box)
    for cell, letters, colour in cells:
        page.fill(slots[cell].inset(0.6, 0.6), colour)
        page.text(letters, slots[cell], theme.SMALL_BOLD, Ink.BLACK)
    keys = [
        (LETTERS[move], theme.MOVES[move.value], table.move(move, Game.CASINO)) for move in LETTERS
    ]
    if by_level:
        keys = [
            (LEVEL_MARKS[n] or "H", colour, trainer.level_name(n))
            for n, colour in enumerate(theme.LEVELS)
        ]
    legend = box.columns(2, 14)[0].foot(box.h / LINES * 3)
    for n, (letter, colour, words) in enumerate(keys):
        place = legend.row(n // 3 * legend.h / 3, legend.h / 3).columns(3)[n % 3]
        page.fill(place.column(0, 20).inset(0, 1), colour)
        page.text(letter, place.column(0, 20), theme.SMALL_BOLD, Ink.BLACK)
        page.text(words, place.cut(left=24), theme.SMALL, ink, "left")
    if not by_level:
        page.text(
            trainer.Chart.second_letter,
            legend.foot(legend.h / 3),
            theme.Style(12, "Regular"),
            ink,
            "left",
        )


def picture(
    size: tuple[int, int], scale: float, look: Look, ground: str, draw: Callable[[Page, Box], None]
) -> pygame.Surface:
    """A page of its own, painted once."""
    canvas = Canvas(pygame.Surface(size))
    canvas.scale, canvas.look = scale, look
    canvas.surface.fill(look.colour(ground))
    page = Page(canvas)
    draw(page, Box(0, 0, size[0] / scale, size[1] / scale))
    page.paint()
    canvas.pictures.close()
    return canvas.surface


def grid_picture(
    size: tuple[int, int], scale: float, look: Look, cells: Painted, by_level: bool
) -> pygame.Surface:
    return picture(
        size,
        scale,
        look,
        Ink.PANEL,
        lambda page, box: add_grid(page, box, cells, by_level, Ink.CREAM),
    )
