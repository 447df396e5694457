"""The strategy chart is drawn as a grid, whose cells differ by letter as well as by colour."""

from collections.abc import Iterator
from functools import lru_cache, partial

import pygame

from game.coach.chart import LETTERS, ROWS, UPS, Cell, Chart
from game.coach.trainer.drills import Knowledge, Known, name_of
from game.ui.drawing import Box, Ink, text, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import INKS, SMALL, SMALL_BOLD
from game.ui.widgets import Page
from game.ui.widgets.page import Picture
from game.wording import table, trainer

LINES = 20.4  # The taller half of the chart takes this many lines.
LEVEL_MARKS = ("·", "×", "~", "")
Painted = tuple[tuple[Cell, str, str], ...]  # Each cell comes with its letters and its colour.


def _blocks(box: Box) -> Iterator[tuple[str, Box]]:
    """Yields each kind of hand (hard, soft and pair) with the box of its heading row."""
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
    """Returns each cell with its letters and its colour.

    They show the best move or, if `knowledge` is given, how well the player knows the cell.
    """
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
    """Adds the chart with its headings and a legend: of the moves, or `by_level` of knowledge.

    A screen reader skips all of it, as each cell is named when it is chosen.
    """
    label, plain, bold = page.caption, SMALL.inked(ink).left, SMALL_BOLD.inked(ink)
    for kind, heading in _blocks(box):
        label(trainer.kind(kind), heading.column(0, heading.w * 0.15), bold.left)
        for up, slot in zip(UPS, _slots(heading), strict=True):
            label(trainer.mark(up), slot, bold)
        for n, total in enumerate(ROWS[kind], 1):
            place = heading.column(0, heading.w * 0.13).moved(0, n * heading.h)
            label(trainer.row(kind, total), place, plain)
    page.items.append(Picture(box, partial(_paint_cells, page.canvas, box, cells)))
    keys = [(LETTERS[move], theme.MOVES[move.value], table.move(move)) for move in LETTERS]
    if by_level:
        keys = [
            (LEVEL_MARKS[n] or "H", colour, trainer.level_name(n))
            for n, colour in enumerate(theme.LEVELS)
        ]
    legend = box.columns(2, 14)[0].foot(box.h / LINES * 3)
    for n, (letter, colour, words) in enumerate(keys):
        place = legend.row(n // 3 * legend.h / 3, legend.h / 3).columns(3)[n % 3]
        page.fill(place.column(0, 20).inset(0, 1), colour)
        label(letter, place.column(0, 20), bold.inked(Ink.BLACK))
        label(words, place.cut(left=24), plain)
    if not by_level:
        note = legend.foot(legend.h / 3)
        label(trainer.ChartWords.second_letter, note, plain._replace(size=12))


def _paint_cells(canvas: Canvas, box: Box, cells: Painted) -> None:
    """Paints all the cells at once, as there are too many to lay out one by one in each frame."""
    slots, style = places(box), (canvas.px(SMALL_BOLD.size), SMALL_BOLD.weight, INKS[Ink.BLACK])
    line = canvas.px(1)
    marks = {
        letters: canvas.pictures.get(text.render, letters, *style)
        for letters in {letters for _, letters, _ in cells}
    }
    for cell, letters, colour in cells:
        # Each edge is rounded to a pixel, so that the lines between the cells are even.
        x, y, w, h = slots[cell]
        left, top, right, bottom = (round(edge * canvas.scale) for edge in (x, y, x + w, y + h))
        rect = pygame.Rect(left, top, right - left - line, bottom - top - line)
        canvas.surface.fill(colour, rect)
        canvas.blit(marks[letters], marks[letters].get_rect(center=rect.center))
