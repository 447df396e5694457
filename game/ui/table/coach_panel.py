"""The coach's advice and notes are shown in panels beside the cards."""

from game.coach.advice import Advice, NextCard, Why
from game.coach.review import Decision
from game.rules.position import TwentyOnePosition
from game.rules.view import View
from game.ui.drawing import Box, Ink, theme
from game.ui.widgets import Page
from game.wording import coach, table
from game.wording.language import number, percent

KINDS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10–K")
ROW, NEXT_CARD = 21, 74


def add_advice(
    page: Page, box: Box, advice: Advice | None, last: Decision | None, after: bool = False
) -> None:
    """Adds a panel, only as tall as it needs, with `advice` and the cost of a `last` mistake.

    With `after`, the panel speaks of the last decision and not the next. With nothing to say, no
    panel is added.
    """
    inner = box.inset(12, 9)
    advice = (last.advice if last else None) if after else advice
    reason = coach.against_the_chart(advice) or coach.reason(advice) if advice else ""
    lesson = f"{coach.better(last)} {coach.cost(last)}" if last and last.cost else ""
    if not (advice or lesson):
        return
    lesson = table.labelled(coach.Coach.last_move, lesson) if lesson and not after else lesson
    moves = advice.moves if advice and advice.why is not Why.STAND_AT_ONCE else ()
    next_card = (
        advice.next_card if advice and isinstance(advice.position, TwentyOnePosition) else None
    )
    wishes = [page.height(words, inner.w, theme.SMALL) for words in (reason, lesson)]
    fixed = 28 + (NEXT_CARD if next_card else 0) + (8 if lesson else 0)
    # Where there is little room, the worst moves' bars give way to the words.
    bars = min(len(moves), int((inner.h - fixed - 0.8 * sum(wishes) - 28) / ROW))
    moves = moves[:bars] if bars > 1 else ()
    if moves:
        fixed += len(moves) * ROW + 28
    heights = [wish * min(1, (inner.h - fixed) / (sum(wishes) or 1)) for wish in wishes]
    page.panel(box.row(0, fixed + sum(heights) + 16), Ink.PANEL, Ink.PANEL_EDGE, 14)
    headline = coach.headline(advice) if advice else table.TableWords.coach
    headline = coach.afterwards(last) if after and last else headline
    if advice:
        page.announce(headline, inner.row(0, 26), theme.LABEL.left)
    else:
        page.text(headline, inner.row(0, 26), theme.BOLD.inked(Ink.MUTED).left)
    rest = inner.cut(top=28)
    page.text(reason, rest.row(0, heights[0]), theme.SMALL.left)
    rest = rest.cut(top=heights[0])
    if next_card:
        _add_next_card(page, rest.row(8, NEXT_CARD - 8), next_card)
        rest = rest.cut(top=NEXT_CARD)
    if advice and moves:
        _add_moves(page, rest.cut(top=6), advice._replace(moves=moves))
        rest = rest.cut(top=len(moves) * ROW + 28)
    page.text(lesson, rest.row(6, heights[1]), theme.ALERT.left)


def _add_moves(page: Page, box: Box, advice: Advice) -> None:
    words, low = coach.words_of(advice), min(0.0, advice.moves[-1].worth)
    span = max(0.0, advice.moves[0].worth) - low or 1
    largest = max(abs(move.worth) for move in advice.moves)
    page.text(words.measure, box.row(0, ROW).cut(right=-8), theme.NOTE.left)
    labels = [coach.label(move.action, advice) for move in advice.moves]
    named = min(box.w - 56, max(page.width(label, theme.SMALL) for label in labels) + 4)
    for n, (label, (action, worth)) in enumerate(zip(labels, advice.moves, strict=True), 1):
        row, ink = box.row(n * ROW, ROW), Ink.BRASS if action in advice.best else Ink.CREAM
        page.say(table.labelled(label, words.worth(worth, largest)), row)
        page.caption(label, row.column(0, named), theme.SMALL.inked(ink).left)
        page.caption(words.worth(worth, largest), row.end(52), theme.SMALL.inked(ink).right)
        track = row.cut(left=named + 2, right=54).inset(0, 7)
        if track.w > 24:
            start, length = (min(0.0, worth) - low) / span, abs(worth) / span
            bar = track.column(start * track.w, length * track.w)
            page.fill(bar, Ink.LOSING if worth < 0 else Ink.BRASS)
            page.fill(track.column(-low / span * track.w, 1).inset(0, -3), Ink.MUTED)


def _add_next_card(page: Page, box: Box, next_card: NextCard) -> None:
    page.text(coach.Coach.next_card, box.row(-5, 19), theme.NOTE.left)
    box = box.cut(top=16)
    bar, x = box.row(0, 8), 0.0
    labels = (coach.Coach.make_21, coach.Coach.neither, coach.Coach.bust)
    parts = zip(next_card, labels, (Ink.BRASS, Ink.MUTED, Ink.BAD), box.columns(3, 6), strict=True)
    for count, label, ink, column in parts:
        share = count / sum(next_card)
        if count:
            page.fill(bar.column(x, max(1.5, share * bar.w - 1.5)), ink)
        x += share * bar.w
        page.say(table.labelled(label, percent(share)), column)
        page.caption(percent(share), column.row(12, 19), theme.SMALL_BOLD.inked(ink))
        page.caption(label, column.row(30, 19), theme.SMALL.inked(ink))


def add_notes(page: Page, room: Box, lines: list[str], at_top: bool = False) -> float:
    """Adds a panel of `lines` at the foot of `room`, or at its top. Returns the height it took."""
    if not lines:
        return 0
    wishes = [page.height(line, room.w - 24, theme.SMALL) + 3 for line in lines]
    heights = [wish * min(1, (room.h - 16) / sum(wishes)) for wish in wishes]
    box = room.row(0, sum(heights) + 16) if at_top else room.foot(sum(heights) + 16)
    page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 14)
    rest = box.inset(12, 8)
    for line, height in zip(lines, heights, strict=True):
        page.announce(line, rest.row(0, height), theme.SMALL.left)
        rest = rest.cut(top=height)
    return box.h


def add_unseen(page: Page, room: Box, view: View) -> float:
    """Adds a panel at the foot of `room` that counts the unseen cards. Returns its height."""
    box = room.foot(112)
    page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 14)
    inner = box.inset(12, 6)
    page.text(coach.unseen(sum(view.unseen)), inner.row(0, 20), theme.NOTE.left)
    cells = [cell for top in (22, 61) for cell in inner.row(top, 38).columns(5, 3)]
    for kind, count, cell in zip(KINDS, view.unseen, cells, strict=True):
        page.say(table.labelled(kind, number(count)), cell)
        page.caption(kind, cell.row(0, 19).inset(-2, 0), theme.SMALL_LABEL)
        short = f"×{count}" if count < 1000 else f"{count // 1000}k"
        page.caption(short, cell.foot(19), theme.SMALL)
    return box.h
