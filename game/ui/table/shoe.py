"""The cards out of play are drawn here: the stack, its shuffle, the cut card and the discards."""

import math

from game.rules.events import StartedOver
from game.rules.view import View
from game.ui.drawing import Box, Ink, theme
from game.ui.table.hands import add_outline
from game.ui.table.layout import TableLayout
from game.ui.table.timeline import Timeline
from game.ui.widgets import Page

STACK_LAYERS = 7


def add_stack(
    page: Page, layout: TableLayout, timeline: Timeline, lifted: bool, shuffles: bool
) -> None:
    view, stack = timeline.begun, layout.stack
    starts = (step.start for step in timeline.steps if isinstance(step.event, StartedOver))
    share = (timeline.now - next(starts, -math.inf)) / theme.SHUFFLE if shuffles else 1
    apart = abs(math.sin(2 * math.pi * share)) if 0 < share < 1 and timeline.moving else 0
    layers = math.ceil(STACK_LAYERS * view.left / sum(view.full))
    if not layers:
        add_outline(page, stack)
    for n in range(layers):
        # In a shuffle the stack parts in two and closes again, twice.
        box = stack.moved(3 - n * 1.1 + (-1) ** n * apart * stack.w * 0.4, 5 - n * 1.7)
        if lifted and n == layers - 1:
            box = box.moved(3, 3)
            page.panel(box.inset(-3, -3), Ink.BRASS, radius=8)
        page.card(None, box, layout.tallest, shadow=not n)
    if layout.tray.w and view.cut_card:
        page.panel(stack.moved(-10, 8), Ink.BRASS, Ink.BRASS_DARK, stack.h / 22)


def discarded(view: View) -> int:
    on_the_table = sum(len(hand.dealt) for hand in view.spots.values())
    return max(0, sum(view.full) - view.left - on_the_table)


def add_tray(page: Page, tray: Box, share: float) -> Box:
    """Adds the discard tray, seen from the side, and returns the box of the pile in it.

    The tray is as tall as the whole shoe, and the pile fills `share` of it.
    """
    page.panel(tray.inset(-4, -4), Ink.FELT_EDGE, Ink.BRASS_DARK, 5, 1)
    pile = tray.foot(tray.h * share)
    if pile.h >= 0.5:
        page.fill(pile, Ink.CREAM)
    for y in range(2, int(pile.h), 3):
        page.fill(pile.row(y, 0.7), Ink.FADED)
    return pile
