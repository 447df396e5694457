"""A sitting's stored hands, each with its moves and mistakes."""

from functools import partial

import pygame

from game.rules.events import DEALER
from game.rules.history import PlayedHand
from game.rules.house import Game
from game.storage import hands
from game.storage.results import Result
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.scene import Panel, Scene
from game.ui.table.hands import add_medal
from game.ui.widgets.button import surface
from game.ui.widgets.figures import small_cards
from game.ui.widgets.list import Scroller, StoredRows
from game.ui.widgets.page import Button, Page
from game.wording import cards, records, rules, table
from game.wording.records import Records

ROW = 38


class Replay(Panel):
    def __init__(self, over: Scene, result: Result) -> None:
        super().__init__(over.session, over.canvas)
        self._result, self._chosen = result, 0
        self._count: int | None = None
        self._list, self._moves = Scroller(), Scroller()
        self._hands = StoredRows(
            self.session.saver, lambda db, *part: hands.load(db, result.id, *part)
        )
        self._hand: PlayedHand | None = None
        self.session.saver.ask(
            partial(hands.count, sitting=result.id), partial(setattr, self, "_count")
        )

    def handle(self, event: pygame.event.Event) -> bool:
        self._list.handle(event)
        return False

    def update(self, dt: float) -> bool:
        self._hands.look_at(self._list.first)
        before, self._hand = self._hand, self._hands.get(self._chosen) or self._hand
        return self._hand is not before

    def _choose(self, n: int) -> None:
        self._chosen, self._moves = n, Scroller()

    def compose(self, page: Page) -> None:
        game = self._result.game
        body = self.open(page, f"{table.game(game)} · {records.when(self._result)}", 780, 580)
        if self._count == 0:
            page.text(Records.not_stored, body, ink=Ink.MUTED)
        if self._hand:
            _add_hand(page, body.cut(left=250), self._hand, game, self._moves)
        for n, box in self._list.rows(page, body.column(0, 236), self._count or 0, ROW):
            if hand := self._hands.get(n):
                wrong, words = any(move.better for move in hand.moves), records.hand(hand.number)
                said = f"{words}, {Records.mistake}" if wrong else words
                surface(
                    page, Button(n, said, box, partial(self._choose, n), on=n == self._chosen), 7
                )
                page.text(
                    words,
                    box.cut(left=10, right=84 * wrong),
                    theme.SMALL_BOLD,
                    align="left",
                    caption=True,
                )
                if wrong:
                    page.text(
                        Records.mistake,
                        box.tail(84).cut(right=8),
                        theme.SMALL,
                        Ink.BAD,
                        "right",
                        caption=True,
                    )
        self.finish(page)


def _add_hand(page: Page, box: Box, hand: PlayedHand, game: Game, scroller: Scroller) -> None:
    *asked, end = hand.replay(game)
    seats = [(seat, held) for seat, held in sorted(end.seats.items()) if held.dealt]
    height = min(76, 220 / len(seats))
    for seat, held in seats:
        row, box = box.row(0, height - 6), box.cut(top=height)
        small_cards(page, held.cards, row.column(0, 220), dealers=seat == DEALER)
        words = table.figure(table.Table.dealer, cards.total(held.cards, end.aces))
        if held.verdict:
            add_medal(page, held.verdict.outcome, row.column(228, 24).sized(24, 24))
            words = table.verdict(held.verdict)
        page.text(words, row.cut(left=260), theme.BOLD, align="left")
    if game is Game.CASINO:
        page.text(
            f"{table.bet(hand.bet)} · {rules.summary(hand.rules, only_unusual=True)}",
            box.row(0, 38),
            theme.SMALL,
            Ink.MUTED,
            "left",
        )
        box = box.cut(top=38)
    page.fill(box.row(2, 1), Ink.PANEL_EDGE)
    if not hand.moves:
        page.text(Records.no_moves, box.row(8, 30), theme.SMALL, Ink.MUTED, "left")
    for n, row in scroller.rows(page, box.cut(top=8), len(hand.moves), 44):
        move, view = hand.moves[n], asked[n]
        small_cards(page, view.hands[view.turn or 0].cards, row.column(0, 96).inset(0, 2))
        ink = Ink.BAD if move.better else Ink.CREAM
        page.text(
            table.move(move.action, game, table.is_even_money(view)),
            row.column(104, 104),
            theme.SMALL_BOLD,
            ink,
            "left",
        )
        page.text(
            records.judgement(move, game),
            row.cut(left=212),
            theme.SMALL,
            Ink.BAD if move.better else Ink.MUTED,
            "left",
        )
