"""These functions draw a month of daily puzzles as a line of dots, and its medal."""

from calendar import monthrange
from datetime import date

from game.storage.daily_puzzles import Dailies, Medal
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.widgets import Page
from game.wording import days, puzzles, table


def add_month_medal(page: Page, box: Box, medal: Medal | None) -> None:
    """Each medal has one more star than the last, so that they differ in more than colour."""
    if medal:
        page.shape(
            shapes.medal(list(Medal).index(medal) + 1), box, theme.METALS[medal.name.lower()]
        )
    else:
        page.shape(shapes.ring(4, 34), box, Ink.FADED)
        page.shape(shapes.EMPTY_STAR, box.sized(box.w * 0.4, box.h * 0.4), Ink.FADED)


def add_month(page: Page, box: Box, dailies: Dailies, month: date) -> None:
    """Adds a dot for each day, filled if it is solved, over the month's standing."""
    length = monthrange(month.year, month.month)[1]
    medal, rest = box.spread([44, 15 * 31], 8)
    add_month_medal(page, medal.sized(44, 44), dailies.medal(month))
    for n, place in enumerate(rest.row(4, 16).spread([12] * length, 3), 1):
        solved = dailies.stars(month.replace(day=n))
        page.shape(
            shapes.disc("INK") if solved else shapes.ring(12),
            place,
            Ink.BRASS if solved else Ink.FADED,
        )
    standing = table.labelled(days.month(month), puzzles.month_standing(dailies, month))
    page.text(standing, rest.cut(top=24), theme.NOTE)
