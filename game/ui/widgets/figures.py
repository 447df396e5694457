"""These functions add small displays: figures, panels, graphs, rows, cards, bars and stars."""

from collections.abc import Callable, Sequence

from game.rules.card import Card
from game.storage.puzzle_progress import MOST_STARS
from game.ui.drawing import CARD_SHAPE, Box, Ink, art, shapes, theme
from game.ui.widgets.page import Page
from game.wording import cards, days, table
from game.wording.language import signed


def figure(
    page: Page, amount: str, label: str, box: Box, ink: str = Ink.CREAM, small: bool = False
) -> None:
    """Adds the number `amount` with its label below it."""
    style = theme.BOLD if small else theme.TITLE if box.h >= 66 else theme.LARGE
    page.say(table.labelled(label, amount), box)
    page.caption(amount, box.cut(bottom=20), style.inked(ink))
    page.caption(label, box.foot(20), theme.NOTE)


def section(page: Page, box: Box, title: str, aside: str = "") -> Box:
    """Adds a panel with a title and, at the right, an `aside`. Returns the room inside."""
    page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
    box = box.inset(16, 10)
    taken = min(page.width(title, theme.BOLD), box.w * (0.55 if aside else 1))
    page.text(title, box.row(0, 24).column(0, taken), theme.LABEL.left)
    page.text(aside, box.row(-4, 32).cut(left=taken + 12), theme.NOTE.right)
    return box.cut(top=30)


def line_graph(
    page: Page,
    box: Box,
    points: Sequence[float],
    label: Callable[[float], str] = signed,
    top: float = 0,
) -> None:
    canvas = page.canvas
    low, high = (min(0, *points), max(top, *points)) if any(points) or top else (-1, 1)
    plot = box.cut(left=54).inset(0, 10)
    labelled: list[float] = []
    for level in (0, high, low):
        y = plot.bottom - (level - low) / (high - low) * plot.h
        if all(abs(y - other) > 20 for other in labelled):
            labelled.append(y)
            page.fill(Box(plot.x, y, plot.w, 1), Ink.PANEL_EDGE)
            place = Box(box.x - 10, y - 9, 58, 18)
            page.caption(label(level), place, theme.NOTE.right)
    around, brass = plot.inset(-5, -5), canvas.look.colour(Ink.BRASS)
    size = canvas.rect(around).size
    page.picture(around, art.graph, tuple(points), (low, high), size, canvas.scale, brass)


def dated_graph(
    page: Page,
    box: Box,
    points: Sequence[float],
    span: tuple[str, str],
    label: Callable[[float], str] = signed,
    top: float = 0,
) -> None:
    """Adds a line graph, and writes below it the two days that `span` gives as ISO dates."""
    line_graph(page, box.cut(bottom=18), points, label, top)
    places = box.foot(20).cut(left=54).columns(2)
    for day, place, style in zip(span, places, (theme.NOTE.left, theme.NOTE.right), strict=True):
        page.text(days.written(day), place, style)


def cells(
    page: Page, row: Box, texts: Sequence[str], shares: Sequence[float], caption: bool = False
) -> None:
    """Adds one row of a table, in which each cell takes its share of the width.

    The last cell is set at the right, as a number. With `caption`, a screen reader skips the row.
    """
    boxes = row.spread([row.w * share for share in shares], 0)
    write = page.caption if caption else page.text
    for words, box in zip(texts[:-1], boxes, strict=False):
        write(words, box.cut(right=6), theme.SMALL.left)
    write(texts[-1], boxes[-1], theme.SMALL_LABEL.right)


def small_cards(
    page: Page, held: Sequence[Card], box: Box, dealers: bool | None = None, said: bool = True
) -> float:
    """Adds cards from the left of `box`, overlapping if they must. Returns the width they took.

    A screen reader names them if `said` is true. Unless `dealers` is None, it also says whether
    they are the dealer's or the player's.
    """
    width = box.h * CARD_SHAPE
    step = min(width + 2, (box.w - width) / max(1, len(held) - 1))
    names = cards.names(held) if said else ""
    page.say(names if dealers is None else table.hand(names, dealers), box)
    for n, card in enumerate(held):
        page.card(card, box.column(n * step, width), shadow=False, large_print=True)
    return width + step * (len(held) - 1)


def add_progress(page: Page, box: Box, words: str, share: float) -> None:
    """Adds `words` in the middle of `box`, over a progress bar once `share` is above zero."""
    page.announce(words, box.sized(box.w, 60), theme.QUIET)
    if share:
        bar = box.sized(320, 8).moved(0, 44)
        page.fill(bar, Ink.WELL)
        page.fill(bar.column(0, bar.w * share), Ink.BRASS)


def add_stars(page: Page, box: Box, earned: int) -> None:
    for n, place in enumerate(box.columns(MOST_STARS, 2)):
        if n < earned:
            page.shape(shapes.STAR, place, Ink.BRASS)
        else:
            page.shape(shapes.EMPTY_STAR, place, Ink.FADED)
