"""Draws the hands: cards, totals, stakes and verdicts."""

import math

from game.rules.view import Hand, Outcome, Verdict, View
from game.ui import art, theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.layout import Seat, TableLayout, card_height, fan
from game.ui.motion import Motion, Sprite, all_hands, ease

PILE_WIDTH = 84
MARKS = {
    Outcome.WIN: "M-34 4L-10 28L34-26",
    Outcome.LOSS: "M-27-27L27 27M27-27L-27 27",
    Outcome.DRAW: "M-30-16H30M-30 16H30",
}
ARROW = f'<path d="M-30-40L40 0L-30 40Z" fill="{theme.BRASS}"/>'
SPARK = f'<path d="M0-50Q6-6 50 0Q6 6 0 50Q-6 6-50 0Q-6-6 0-50Z" fill="{theme.BRASS_LIGHT}"/>'


class Hands:
    def __init__(self, canvas: Canvas, motion: Motion) -> None:
        self._canvas, self._motion = canvas, motion
        self._sliding: list[tuple[int, Box]] = []  # chips, drawn last so that they pass over cards

    def place(self, view: View, layout: TableLayout) -> None:
        """Aim each card that has left the deck at its place among the others that have."""
        when = self._motion.last_change
        seats = (*layout.hands[: len(view.hands)], layout.dealer)
        for hand, seat in zip(all_hands(view), filter(None, seats), strict=True):
            for sprite, box in zip(self._out(hand), self._places(hand, seat), strict=False):
                sprite.aim(layout.stack, box, when)

    def _out(self, hand: Hand) -> list[Sprite]:
        sprites = (self._motion.sprites[serial] for serial in hand.cards)
        return [sprite for sprite in sprites if self._motion.out(sprite)]

    def _places(self, hand: Hand, seat: Seat) -> list[Box]:
        return fan(max(1, len(self._out(hand))), seat.zone, card_height(self._canvas.size))

    def prepare(self, layout: TableLayout, four_colours: bool) -> None:
        """Start making any face that is missing, or was made for another size."""
        canvas = self._canvas
        wanted = (min(canvas.card_pixels, canvas.px(layout.hands[0].zone.h)), four_colours)
        for sprite in self._motion.sprites.values():
            if sprite.card is not None and (not sprite.art or sprite.art.made_for != wanted):
                sprite.art = art.CardArt(sprite.card, *wanted)

    def draw(self, view: View, layout: TableLayout, four_colours: bool) -> None:
        canvas, motion = self._canvas, self._motion
        self.place(view, layout)
        if not motion.moving or any(
            not s.art and s.turned(motion.now) > 0.5 for s in motion.sprites.values()
        ):
            self.prepare(layout, four_colours)
        if layout.dealer and view.dealer:
            self._draw_dealer(view.dealer, layout.dealer)
            if not view.hands:
                self._draw_empty(layout.dealer)
                self._draw_empty(layout.hands[0])
                draw_pile(canvas, view.purse.bet if view.purse else 0, layout.hands[0].badge)
        swept = canvas.size[0] * ((motion.now - motion.began) / theme.SLIDE) ** 2
        for sprite in motion.swept:
            self._draw_card(sprite, sprite.box(motion.now).moved(swept, 0))
        for hand in all_hands(view):
            boxes = [sprite.box(motion.now) for sprite in self._out(hand)]
            won = hand.verdict and hand.verdict.outcome is Outcome.WIN
            if motion.since_landing >= 0 and (won or (hand.live and len(view.hands) > 1)):
                for box in boxes:
                    canvas.panel(box.inset(-4, -4), theme.BRASS, radius=box.h / 22 + 4)
            for sprite, box in zip(self._out(hand), boxes, strict=True):
                self._draw_card(sprite, box)
            if hand.verdict and hand.verdict.perfect:
                self._draw_flourish(boxes)
        for hand, seat in zip(view.hands, layout.hands, strict=False):
            self._draw_badge(hand, seat, len(view.hands) > 1)
        while self._sliding:
            draw_pile(canvas, *self._sliding.pop())

    def _draw_card(self, sprite: Sprite, box: Box) -> None:
        turned = sprite.turned(self._motion.now)
        face = sprite.art if turned > 0.5 else None
        if 0 < turned < 1:
            box = box.sized(box.w * abs(math.cos(math.pi * turned)), box.h)
        picture = face or art.back(self._canvas.card_pixels)
        self._canvas.card(picture, box, moving=sprite.changing(self._motion.now))

    def _draw_empty(self, seat: Seat) -> None:
        for box in fan(2, seat.zone, card_height(self._canvas.size)):
            rect = self._canvas.rect(box)
            self._canvas.blit(art.outline(rect.size), rect)

    def _total(self, hand: Hand) -> str:
        landed = self._motion.face_up(hand)
        return hand.totals[landed - 1] if landed else ""

    def _draw_dealer(self, hand: Hand, seat: Seat) -> None:
        if total := self._total(hand):
            box = seat.badge.moved(self._places(hand, seat)[0].x - seat.zone.x, 0)
            self._canvas.text("Dealer", box.row(0, 18), theme.SMALL, theme.MUTED)
            self._draw_pill(total, box.row(20, 32), theme.PANEL_EDGE)

    def _draw_pill(self, total: str, box: Box, edge: str) -> None:
        self._canvas.panel(box, theme.PANEL, edge, 16)
        self._canvas.text(total, box, theme.BOLD)

    def _draw_badge(self, hand: Hand, seat: Seat, split: bool) -> None:
        canvas, box = self._canvas, seat.badge
        verdict = hand.verdict if self._motion.since_landing >= 0 else None
        if not hand.stake:
            box = box.moved(0, self._places(hand, seat)[-1].bottom - seat.zone.bottom)
            if verdict:
                self._draw_large_verdict(verdict, box)
            else:
                canvas.text(self._total(hand), box, theme.TITLE)
            return
        if verdict:  # it names the total, so it takes that place, and the stake's if it must
            width = self._verdict_width(verdict)
            if width + 104 <= box.w:
                box, stake = box.spread([width, PILE_WIDTH], 8)
                self._draw_stake(hand.stake, verdict.chips, stake)
            else:
                self._slide(verdict.chips, box)
            self._draw_verdict(verdict, box.sized(box.w, 34))
            return
        total, stake = box.spread([68, PILE_WIDTH], 6)
        marked = split and hand.live
        if figure := self._total(hand):
            self._draw_pill(
                figure, total.sized(68, 32), theme.BRASS if marked else theme.PANEL_EDGE
            )
        self._draw_stake(hand.stake, 0, stake)
        if marked:
            canvas.drawing(ARROW, Box.around(total.x - 9, box.cy, 14, 14))

    def _slide(self, gain: int, box: Box) -> bool:
        """Chips to or from the dealer's side. True until they arrive."""
        share = ease(self._motion.since_landing / theme.PAYOUT) if gain else 1
        if share < 1:
            house = box.moved(0, self._canvas.frame.felt.y - box.y + 8)
            start, end = (house, box) if gain > 0 else (box, house)
            self._sliding.append((abs(gain), start.towards(end, share)))
        return share < 1

    def _draw_stake(self, stake: int, gain: int, box: Box) -> None:
        lying = stake + (min(0, gain) if self._slide(gain, box) else gain)
        draw_pile(self._canvas, lying, box)

    def _draw_large_verdict(self, verdict: Verdict, room: Box) -> None:
        canvas, (fill, ink) = self._canvas, theme.OUTCOMES[verdict.outcome]
        width = canvas.width(verdict.reason, theme.TITLE) + 2
        if width + 52 > room.w:
            self._draw_verdict(verdict, room.sized(room.w, 34))
            return
        medal, words = room.spread([40, width], 12)
        canvas.panel(medal.sized(40, 40), fill, theme.BRASS_DARK, 20)
        canvas.drawing(art.stroke(MARKS[verdict.outcome], ink), medal.sized(26, 26))
        canvas.text(verdict.reason, words, theme.TITLE, theme.OUTCOME_INKS[verdict.outcome])

    def _verdict_width(self, verdict: Verdict) -> float:
        return self._canvas.width(verdict.reason, theme.BOLD) + 52

    def _draw_verdict(self, verdict: Verdict, room: Box) -> None:
        canvas, (fill, ink) = self._canvas, theme.OUTCOMES[verdict.outcome]
        width = self._verdict_width(verdict)
        box = room.sized(min(width, room.w), room.h)
        canvas.panel(box, fill, theme.BRASS_DARK, 17)
        canvas.drawing(art.stroke(MARKS[verdict.outcome], ink), box.column(12, 18))
        style = theme.BOLD if width <= room.w + 8 else theme.SMALL_BOLD
        canvas.text(verdict.reason, box.column(33, box.w - 43), style, ink)

    def _draw_flourish(self, cards: list[Box]) -> None:
        share = self._motion.since_landing / theme.FLOURISH
        if not 0 <= share < 1:
            return
        left, top = min(card.x for card in cards), min(card.y for card in cards)
        right, bottom = max(card.right for card in cards), max(card.bottom for card in cards)
        spread = Box(left, top, right - left, bottom - top)
        for n in range(22):
            angle, reach = n * math.tau / 22, 0.95 + ease(share) * (0.3 + 0.14 * (n % 3))
            size = 4 * round((3 + 2 * (n % 3)) * math.sin(math.pi * share))
            x = spread.cx + math.cos(angle) * reach * spread.w / 2
            y = spread.cy + math.sin(angle) * reach * spread.h / 2
            self._canvas.drawing(SPARK, Box.around(x, y, size, size))


def draw_pile(canvas: Canvas, amount: int, box: Box) -> None:
    """The fewest chips that make `amount`, stacked, with the amount beside them."""
    values, rest = [], amount
    for value in theme.CHIPS:
        values += [value] * (rest // value)
        rest %= value
    if values:
        chips, figure = box.spread([44, PILE_WIDTH - 46], 2)
        canvas.drawing(art.pile(values[:5][::-1]), chips.sized(44, 44))
        canvas.text(f"{amount:,}", figure, theme.SMALL_BOLD, align="left")
