"""A whole deck laid out in rows, with each hand bracketed."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import groupby
from math import ceil

from game.rules.card import TARGET
from game.rules.house import Aces, Outcome, total_of
from game.rules.puzzle import Puzzle
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.table.hands import INKS, add_medal
from game.ui.table.timeline import Laying
from game.ui.widgets import Button, Page
from game.wording import cards, puzzles, table
from game.wording.language import signed

LABEL = 21  # under each row
FULL_FACES = 120  # cards at least this tall have their usual faces
TALLEST = 190
ONE_ROW = 10  # this few cards are never wrapped


@lru_cache(maxsize=2)
def card_rows(count: int, room: Box) -> list[Box]:
    """In reading order, as large as fit. No card ever moves."""

    def height(across: int) -> float:
        wide = room.w / across * 0.8 / CARD_SHAPE
        return min(TALLEST, wide, room.h / ceil(count / across) - LABEL - 8)

    across = max(range(count, 0, -1), key=lambda n: round(height(n)))
    across = count if count <= ONE_ROW else ceil(count / ceil(count / across))  # even rows
    h = height(across)
    step, drop = min(room.w / across, h * CARD_SHAPE + 22), h + LABEL + 8
    block = room.sized(step * across, drop * ceil(count / across))
    corners = (
        (block.x + (n % across + 0.5) * step, block.y + n // across * drop + 5)
        for n in range(count)
    )
    return [Box(x - h * CARD_SHAPE / 2, y, h * CARD_SHAPE, h) for x, y in corners]


def add_rows(
    page: Page, room: Box, puzzle: Puzzle, draw_to: Callable[[int], None] | None, laying: Laying
) -> None:
    boxes, hand = card_rows(len(puzzle.cards), room), puzzle.places
    style = theme.HEADING if boxes[0].h > 100 else theme.SMALL_BOLD
    bright: set[int] = set()
    for places, verdict, _ in puzzle.finished:
        won = verdict.outcome is Outcome.WIN
        bright.update(places if won else ())
        score = signed(verdict.outcome.value)
        label = _bracket(page, boxes, places, Ink.PANEL, Ink.BRASS_DARK if won else Ink.PANEL_EDGE)
        medal, total = label.spread([18, page.width(score, style)], 3)
        add_medal(page, verdict.outcome, medal.sized(18, 18))
        page.caption(score, total, style.inked(INKS[verdict.outcome]))
        page.say(f"{cards.names(puzzle.cards[n] for n in places)}. {table.reason(verdict)}", label)
    if hand:
        label = _bracket(page, boxes, hand, Ink.BRASS, Ink.BRASS_LIGHT)
        held = puzzle.view.hands[0].cards
        page.say(table.hand(cards.names(held), dealers=False), label)
        page.text(cards.total(held, puzzle.view.aces), label, style.inked(Ink.BLACK))
    for n, (card, box) in enumerate(zip(puzzle.cards, boxes, strict=True)):
        if n >= hand.stop:
            box = box.moved(0, -4 * _add_ahead(page, box, puzzle, n, draw_to, style))
        if shown := laying.on_its_way(n, box):
            page.card(card, shown, shadow=box.h > FULL_FACES, large_print=box.h < FULL_FACES)
            if n not in bright and (n < hand.start or puzzle.over):
                page.veil(shown)


def _bracket(page: Page, boxes: list[Box], places: range, fill: str, edge: str) -> Box:
    """A ground for each row that the hand reaches, longer at a break. Returns a label's room."""
    margin = min(6, boxes[0].w * 0.085)
    rows = [list(row) for _, row in groupby((boxes[n] for n in places), key=lambda box: box.y)]
    grounds = []
    for n, row in enumerate(rows):
        left, right = (
            row[0].x - margin - 10 * bool(n),
            row[-1].right + margin + 10 * (n < len(rows) - 1),
        )
        grounds.append(Box(left, row[0].y - margin, right - left, row[0].h + margin + LABEL + 1))
        page.panel(grounds[-1], fill, edge, 8)
        ends = [grounds[-1].column(2, 11)] * bool(n) + [grounds[-1].end(13).column(0, 11)] * (
            n < len(rows) - 1
        )
        for end in ends:
            page.shape(shapes.ARROWS["Right"], end, Ink.BLACK if fill == Ink.BRASS else Ink.MUTED)
    return max(reversed(grounds), key=lambda ground: round(ground.w)).foot(LABEL)


def _add_ahead(
    page: Page,
    box: Box,
    puzzle: Puzzle,
    place: int,
    draw_to: Callable[[int], None] | None,
    style: theme.Style,
) -> bool:
    """A card that is still to come. True if it is pointed at."""
    hand, aces, name = puzzle.places, puzzle.view.aces, cards.name(puzzle.cards[place])
    held = puzzle.cards[hand.start : place + 1]
    if not (hand and draw_to and total_of(held[:-1], aces or Aces.LOW).points() < TARGET):
        # It cannot be clicked, but the arrows walk to it, for those who cannot see it.
        if page.add(box.sized(0, 0), Button(place, name, lambda: None)).focus:
            page.panel(box.inset(-3, -3), Ink.CREAM, radius=box.h / 22 + 3)
        return False
    total = cards.total(held, aces)
    state = page.add(box, Button(place, puzzles.card_ahead(name, total), partial(draw_to, place)))
    if lit := state.hover or state.focus:
        page.panel(box.moved(0, -4).inset(-3, -3), Ink.BRASS_LIGHT, radius=box.h / 22 + 3)
        page.caption(total, box.row(box.h, LABEL).inset(-16, 0), style.inked(Ink.BRASS_LIGHT))
    return lit
