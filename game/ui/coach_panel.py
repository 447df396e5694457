"""The coach's panel, beside the cards."""

from game.rules.coach import Advice, hi_lo
from game.rules.review import Mistake
from game.rules.view import View, signed
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas

KINDS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
ROW = 20


def draw_coach(
    canvas: Canvas, box: Box, view: View, advice: Advice | None, mistake: Mistake | None
) -> None:
    canvas.panel(box, theme.PANEL, theme.PANEL_EDGE, 14)
    box = box.inset(13, 11)
    canvas.text("Coach", box.row(0, ROW), theme.BOLD, theme.BRASS, "left")
    if advice:
        top = 30 + max(56, canvas.paragraph(advice.words, box.row(26, 76), theme.SMALL_BOLD))
        if advice.moves:
            canvas.text(
                f"worth in {advice.unit}", box.row(0, ROW), theme.SMALL, theme.MUTED, "right"
            )
            _draw_moves(canvas, box.row(top, 5 * ROW), advice)
        if advice.next_card:
            _draw_next_card(canvas, box.row(top + 48, 54), advice.next_card)
    elif not view.in_play:
        canvas.paragraph(
            "Advice comes with the next hand.", box.row(26, 58), theme.SMALL, theme.MUTED
        )
    if mistake:
        canvas.paragraph(f"{mistake.words}.", box.row(208, 40), theme.SMALL, theme.BAD)
    _draw_unseen(canvas, box.row(250, box.h - 250), view)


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
        canvas.fill(track.column(start * track.w, length * track.w), colour)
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
    canvas.fill(box.row(0, 1), theme.PANEL_EDGE)
    unseen = view.stock.unseen
    canvas.text(f"{sum(unseen):,} unseen", box.row(6, 18), theme.SMALL, theme.MUTED, "left")
    for n, (kind, count) in enumerate(zip(KINDS, unseen, strict=True)):
        cell = box.row(28 + n // 5 * 40, 37).columns(5, 3)[n % 5]
        canvas.panel(cell, theme.WELL, radius=4)
        canvas.text(kind, cell.row(1, 17), theme.SMALL_BOLD, theme.BRASS)
        canvas.text(
            f"{count}" if count < 10_000 else f"{count // 1000}k", cell.row(18, 17), theme.SMALL
        )
    if view.purse:
        running, true = hi_lo(view.stock)
        count_line = f"Hi-Lo {signed(running)} · true {signed(true, 1)}"
        canvas.text(count_line, box.row(109, 18), theme.SMALL, theme.MUTED, "left")
