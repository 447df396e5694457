"""A puzzle's cards are laid out in rows, and the cards between two cuts share a ground.

A *target* is a card or a gap. They are numbered along the row: card n is 2n + 1, and the gap before
it is 2n. So any two targets span the cards between them.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil

from game.rules.outcome import Outcome
from game.rules.puzzle import CutHand, Piece, PieceKind, hand_at
from game.rules.puzzle_cutting import Cutting
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.table.hands import OUTCOME_INKS, add_outcome_badge
from game.ui.widgets import Page
from game.wording import cards, puzzle_cutting, table

LABEL = 23  # This much room is kept under each row for totals.
FULL_FACES = 120  # Cards at least this tall have their usual faces.
TALLEST, ARROW = 190, 17
ONE_ROW = 12  # Up to this many cards are never wrapped.
TWO_ROWS = 24  # Up to this many are wrapped only once, though more rows would make them larger.
REACH = 0.16  # A gap's button overlaps this share of the card on each side.


def spanned(one: int, other: int) -> range:
    return range(min(one, other) // 2, (max(one, other) + 1) // 2)


class Rows:
    """A puzzle's cards are placed in reading order, as large as fit. No cut moves a card."""

    def __init__(self, count: int, room: Box) -> None:
        def height(across: int) -> float:
            wide = room.w / across * 0.76 / CARD_SHAPE
            return min(TALLEST, wide, room.h / ceil(count / across) - LABEL - 9)

        fewest = ceil(count / 2) if count <= TWO_ROWS else 1
        across = max(range(count, fewest - 1, -1), key=lambda n: round(height(n)))
        self.across = count if count <= ONE_ROW else ceil(count / ceil(count / across))
        h = height(self.across)
        spare = min(20, room.h / ceil(count / self.across) - h - LABEL - 9)
        w, drop, self._label = h * CARD_SHAPE, h + LABEL + 9 + spare, LABEL + spare * 0.4
        step = min(room.w / self.across, w * 1.34)
        block = room.sized(step * self.across, drop * ceil(count / self.across))
        self._gap = step - w
        places = (divmod(n, self.across) for n in range(count))
        self.cards = [
            Box(block.x + column * step + self._gap / 2, block.y + row * drop + 6, w, h)
            for row, column in places
        ]
        self.style = theme.HEADING if h > 100 else theme.SMALL_BOLD

    def gap(self, cut: int) -> Box:
        """Returns the box of the gap after that many cards. It may be at the end of a row."""
        return self.cards[cut - 1].column(self.cards[0].w, self._gap)

    def target(self, target: int) -> Box:
        reach = REACH * self.cards[0].w
        if target % 2:
            return self.cards[target // 2].inset(reach, 0)
        return self.gap(target // 2).inset(-reach, 0)

    def add_ground(self, page: Page, places: Sequence[int], fill: str, edge: str) -> Box:
        """Adds a ground in each row that the cards reach, with an arrow where it goes on.

        Returns the room for the one label, under the widest part.
        """
        margin = min(7, self._gap * 0.3)
        boxes = (self.cards[n] for n in places)
        rows, labels = [list(row) for _, row in groupby(boxes, key=lambda box: box.y)], []
        for n, (first, *_, last) in enumerate(row * 2 for row in rows):
            ground = Box(first.x, first.y, last.right - first.x, first.h).inset(-margin, 0)
            ground = ground.cut(top=-margin, bottom=-self._label - 1)
            left, right = ARROW if n else 0, ARROW if n < len(rows) - 1 else 0
            labels.append(ground.foot(self._label))
            ground = ground.cut(left=-left, right=-right)
            page.panel(ground, fill, edge, 8, 2 if edge == Ink.BRASS else 1)
            ink = Ink.BLACK if fill == Ink.BRASS else Ink.BRASS_LIGHT
            for end in (ground.column(2, left), ground.end(right).moved(-2, 0)):
                if end.w:
                    page.shape(
                        shapes.ARROWS["Right"], end.foot(self._label).sized(ARROW, ARROW), ink
                    )
        return max(labels, key=lambda label: label.w)

    def add_sum(self, page: Page, cutting: Cutting, places: range) -> None:
        """Shows cards that are being added up or pointed out, with their total."""
        held, hand = [cutting.cards[n] for n in places], hand_at(cutting.cards, places)
        label = self.add_ground(page, places, Ink.BRASS, Ink.BRASS_LIGHT)
        total = str(hand.total) if hand and hand.outcome is Outcome.WIN else cards.total(held, None)
        page.say(table.labelled(cards.names(held), total), label, live=True)
        if page.width(total, theme.SMALL_BOLD) <= label.w:
            page.caption(total, label, self.style.inked(Ink.BLACK))

    def add_piece(self, page: Page, cutting: Cutting, piece: Piece, marked: set[int]) -> None:
        """Adds the ground under the cards between two cuts, and a label unless any is `marked`."""
        if piece.kind is not PieceKind.REST:
            page.say(puzzle_cutting.about_piece(cutting, piece), self.cards[piece.places[0]])
        for hand in piece.hands if piece.kind is not PieceKind.REST else ():
            scores = piece.kind is PieceKind.HAND and piece.in_score
            edge = Ink.BRASS if scores and hand.outcome is Outcome.WIN else Ink.PANEL_EDGE
            label = self.add_ground(page, hand.places, Ink.PANEL if scores else Ink.FELT_EDGE, edge)
            if not marked.isdisjoint(hand.places):
                continue
            if hand == hand_at(cutting.cards, hand.places):
                self._add_total(page, hand, label, piece.in_score)
            else:  # These cards would win with a high ace, but they have not been cut out.
                both = cards.total(cutting.cards_of(hand), None)
                page.caption(
                    both if page.width(both, theme.NOTE) <= label.w else "?", label, theme.NOTE
                )
        if not piece.hands and cutting.cuts:
            spare = piece.kind is PieceKind.REST
            edge = Ink.PANEL_EDGE if spare else Ink.BAD
            label = self.add_ground(page, piece.places, Ink.PANEL, edge)
            words, style = puzzle_cutting.label(piece), theme.NOTE if spare else theme.ALERT
            if marked.isdisjoint(piece.places):
                fits = page.width(words, style) <= label.w
                page.caption(words if fits else "0" if spare else "!", label, style)

    def _add_total(self, page: Page, hand: CutHand, label: Box, scores: bool) -> None:
        ink = OUTCOME_INKS[hand.outcome] if scores else Ink.MUTED
        total, style = str(hand.total), self.style.inked(ink)
        if scores:
            badge, label = label.spread([18, page.width(total, style)], 3)
            add_outcome_badge(page, hand.outcome, badge.sized(18, 18))
        page.caption(total, label, style)

    def add_arrows(self, page: Page) -> None:
        """Adds arrows to show that each row goes on into the next."""
        for last, first in zip(
            self.cards[self.across - 1 :: self.across],
            self.cards[self.across :: self.across],
            strict=False,
        ):
            for x, card in ((last.right + ARROW / 2 + 4, last), (first.x - ARROW / 2 - 4, first)):
                box = Box.around(x, card.bottom + self._label / 2, ARROW, ARROW)
                page.shape(shapes.ARROWS["Right"], box, Ink.MUTED)

    def add_gap(self, page: Page, cut: int, made: bool, lit: bool) -> None:
        gap = self.gap(cut)
        if made or lit:
            ink = Ink.BRASS_LIGHT if lit else Ink.BRASS
            page.fill(gap.sized(3 if lit else 2, gap.h + 12), ink)
        else:
            dots = shapes.dots(max(4, round(gap.h / 11)))
            page.shape(dots, gap.sized(gap.h * 0.9, gap.h * 0.9), Ink.MUTED)

    def badge(self, over: Box) -> Box:
        """Returns the place for a round badge at the top of a card, clear of its rank, or a gap."""
        size = max(18, min(30, over.h * 0.24))
        return Box.around(max(over.cx, over.right - size / 2), over.y + size / 4, size, size)

    def add_sign(self, page: Page, sign: str, over: Box) -> None:
        badge = self.badge(over)
        size = badge.h
        page.panel(badge, Ink.BRASS_LIGHT, Ink.BRASS_DARK, size / 2)
        page.shape(sign, badge.sized(size * 0.66, size * 0.66), Ink.BLACK)


rows_in = lru_cache(maxsize=2)(Rows)
