"""A row of tiles shows what each card adds to the running count in a counting system."""

from game.coach.counting.systems import TAGS
from game.ui.drawing import Box, Ink, theme
from game.ui.widgets import Page
from game.wording import table, trainer
from game.wording.language import signed


def add_tags(page: Page, box: Box, count: str) -> None:
    for points, place in zip((*range(2, 11), 1), box.columns(10, 4), strict=True):
        tag, mark = TAGS[count][points - 1], trainer.mark(points)
        mark = "10–K" if points == 10 else mark
        page.panel(place, Ink.WELL, Ink.PANEL_EDGE, 7)
        page.say(table.labelled(mark, signed(tag)), place)
        page.caption(mark, place.row(2, 22), theme.NOTE)
        ink = Ink.BRASS if tag > 0 else Ink.BAD if tag else Ink.CREAM
        page.caption(signed(tag), place.foot(28), theme.BOLD.inked(ink))
