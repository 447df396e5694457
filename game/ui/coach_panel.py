"""The coach's panel, beside the cards."""

from game.rules.coach import Advice, hi_lo
from game.rules.review import Mistake
from game.rules.view import View, signed
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas

KINDS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
ROW = 20
LOSING = "#c4655a"


def draw_coach(
    canvas: Canvas, box: Box, view: View, advice: Advice | None, mistake: Mistake | None
) -> None:
    """Two panels: the advice, as tall as it needs to be, and the unseen cards below."""
    inner = box.inset(12, 9)
    idle = "Thinking…" if view.in_play else "Advice comes with each decision."
    words = advice.words if advice else idle
    moves = advice.moves if advice else ()
    moves_at = (
        30 + len(canvas.lines(words, inner.row(0, 76), theme.SMALL_BOLD)) * theme.SMALL.leading
    )
    bar_at = moves_at + len(moves) * ROW + 4
    mistake_at = bar_at + (58 if advice and advice.next_card else 0)
    canvas.panel(
        box.row(0, mistake_at + (54 if mistake else 14)), theme.PANEL, theme.PANEL_EDGE, 14
    )
    canvas.text("Coach", inner.row(0, ROW), theme.BOLD, theme.BRASS, "left")
    canvas.paragraph(
        words, inner.row(24, 76), theme.SMALL_BOLD, theme.CREAM if advice else theme.MUTED
    )
    if advice and moves:
        canvas.text(
            f"average, in {advice.unit}", inner.row(0, ROW), theme.SMALL, theme.MUTED, "right"
        )
        _draw_moves(canvas, inner.row(moves_at, 5 * ROW), advice)
    if advice and advice.next_card:
        _draw_next_card(canvas, inner.row(bar_at + 2, 54), advice.next_card)
    if mistake:
        canvas.paragraph(
            "; ".join(mistake.words) + ".", inner.row(mistake_at, 38), theme.SMALL, theme.BAD
        )
    height = 130 if view.purse else 114
    _draw_unseen(canvas, box.row(box.h - height, height), view)


def _draw_moves(canvas: Canvas, box: Box, advice: Advice) -> None:
    low = min(0.0, advice.moves[-1].worth)
    span = max(0.0, advice.moves[0].worth) - low or 1
    for n, move in enumerate(advice.moves):
        row, colour = box.row(n * ROW, ROW), theme.MUTED if n else theme.BRASS
        canvas.text(move.name, row.column(0, 68), theme.SMALL, colour, "left")
        figure = signed(move.worth, 2 if abs(move.worth) < 100 else 0)
        canvas.text(figure, row.column(row.w - 48, 48), theme.SMALL, colour, "right")
        track = row.column(70, row.w - 122).inset(0, 6)
        start, length = (min(0.0, move.worth) - low) / span, abs(move.worth) / span
        canvas.fill(track, theme.WELL)
        canvas.fill(
            track.column(start * track.w, length * track.w),
            LOSING if move.worth < 0 else theme.BRASS,
        )
        canvas.fill(track.column(-low / span * track.w, 1).inset(0, -3), theme.CREAM)


def _draw_next_card(canvas: Canvas, box: Box, counts: tuple[int, int, int]) -> None:
    bar, x = box.row(0, 12), 0.0
    parts = zip(
        counts, ("make 21", "neither", "bust"), (theme.BRASS, theme.MUTED, theme.BAD), strict=True
    )
    for (count, label, colour), column in zip(parts, box.columns(3), strict=True):
        share = count / sum(counts)
        if count:
            canvas.fill(bar.column(x, max(1.5, share * bar.w - 1.5)), colour)
        x += share * bar.w
        canvas.text(f"{share:.0%}", column.row(17, 18), theme.SMALL_BOLD, colour)
        canvas.text(label, column.row(35, 18), theme.SMALL, colour)


def _draw_unseen(canvas: Canvas, box: Box, view: View) -> None:
    canvas.panel(box, theme.PANEL, theme.PANEL_EDGE, 14)
    box = box.inset(12, 0)
    unseen = view.stock.unseen
    canvas.text(f"{sum(unseen):,} unseen", box.row(6, 18), theme.SMALL, theme.MUTED, "left")
    cells = [cell for top in (27, 66) for cell in box.row(top, 37).columns(5, 3)]
    for kind, count, cell in zip(KINDS, unseen, cells, strict=True):
        canvas.panel(cell, theme.WELL, radius=4)
        canvas.panel(cell.row(0, 18), theme.MUTED, radius=4)
        canvas.text(kind, cell.row(0, 18), theme.SMALL_BOLD, theme.INK)
        canvas.text(
            f"{count}" if count < 10_000 else f"{count // 1000}k", cell.row(19, 17), theme.SMALL
        )
    if view.purse:
        running, true = hi_lo(view.stock)
        count_line = f"Hi-Lo {signed(running)} · true {signed(true, 1)}"
        canvas.text(count_line, box.row(106, 18), theme.SMALL, theme.MUTED, "left")
