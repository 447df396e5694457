"""A stepper shows a value between two buttons, which step through its choices."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.ui.drawing import Box, Ink, theme
from game.ui.widgets.button import tile
from game.ui.widgets.page import Button, Page
from game.wording import table
from game.wording.language import number
from game.wording.screens import Common

T = TypeVar("T", bound=float)
SIDE = 28


def stepper(
    page: Page,
    box: Box,
    label: str,
    value: T,
    values: Sequence[T],
    choose: Callable[[T], None],
    words: Callable[[T], str] = number,
) -> None:
    """Adds `value` between buttons that `choose` the next lower and the next higher of `values`.

    The label is shown above the value if `box` is tall enough, and is always spoken.
    """
    row = box.foot(min(32, box.h))
    if box.h > 50:
        page.caption(label, box.cut(bottom=row.h + 2), theme.NOTE)
    page.panel(row, Ink.WELL, radius=7)
    lower = max((other for other in values if other < value), default=None)
    higher = min((other for other in values if other > value), default=None)
    page.say(table.labelled(label, words(value)), row, live=True)
    page.caption(
        words(value), row.inset(SIDE + 1, 0), theme.BOLD if row.h > 30 else theme.SMALL_BOLD
    )
    for sign, said, to, place in (
        ("−", Common.lower, lower, row.column(0, SIDE)),
        ("+", Common.higher, higher, row.end(SIDE)),
    ):
        press, enabled = partial(choose, value if to is None else to), to is not None
        button = Button(
            (label, sign), table.labelled(label, said), press, "", enabled, repeats=True
        )
        tile(page, place, button, 7)
        page.caption(sign, place, theme.BOLD.inked(Ink.CREAM if enabled else Ink.FADED))
