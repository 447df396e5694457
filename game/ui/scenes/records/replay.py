"""The replay panel lists a sitting's stored hands, and shows each one's moves and mistakes."""

from functools import partial

from game.rules.events import DEALER
from game.rules.history import PlayedHand
from game.storage import hands
from game.storage.results import Result
from game.ui.drawing import Box, Ink, theme
from game.ui.scene import Panel, Scene
from game.ui.scenes.games.descriptions import GAMES, Description
from game.ui.table.hands import add_outcome_badge
from game.ui.widgets import Button, Page, Scroller, tile
from game.ui.widgets.figures import small_cards
from game.ui.widgets.list import StoredRows
from game.wording import cards, records, rules, table
from game.wording.records import RecordsWords

ROW, FEW_HANDS = 38, 7


class Replay(Panel):
    def __init__(self, over: Scene, result: Result) -> None:
        super().__init__(over)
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

    def update(self, dt: float) -> bool:
        self._hands.look_at(self._list.first)
        before, self._hand = self._hand, self._hands.get(self._chosen) or self._hand
        return self._hand is not before

    def _choose(self, n: int) -> None:
        self._chosen, self._moves = n, Scroller()

    def compose(self, page: Page) -> None:
        game = GAMES[self._result.game]
        height = 580 if self._result.tally.hands > FEW_HANDS or game.house_rules else 420
        body = self.open(page, f"{game.words.name} · {records.when(self._result)}", 780, height)
        if self._count == 0:
            page.text(RecordsWords.not_stored, body, theme.QUIET)
        if self._hand:
            _add_hand(page, body.cut(left=250), self._hand, game, self._moves)
        for n, box in self._list.rows(page, body.column(0, 236), self._count or 0, ROW):
            if hand := self._hands.get(n):
                wrong, words = (
                    any(move.better for move in hand.moves),
                    game.words.numbered(hand.number),
                )
                said = f"{words}, {RecordsWords.mistake}" if wrong else words
                tile(page, box, Button(n, said, partial(self._choose, n), on=n == self._chosen), 7)
                page.caption(
                    words, box.cut(left=10, right=84 if wrong else 0), theme.SMALL_BOLD.left
                )
                if wrong:
                    page.caption(RecordsWords.mistake, box.end(84).cut(right=8), theme.ALERT.right)
        self.finish(page)


def _add_hand(
    page: Page, box: Box, hand: PlayedHand, game: Description, scroller: Scroller
) -> None:
    assert game.table is not None  # A game that stores hands has a table class to replay them.
    *asked, end = hand.replay(game.table)
    spots = [
        (spot, held) for spot, held in sorted(end.spots.items()) if held.dealt and spot >= DEALER
    ]
    height = min(76, 220 / len(spots))
    for spot, held in spots:
        row, box = box.row(0, height - 6), box.cut(top=height)
        small_cards(page, held.cards, row.column(0, 220), dealers=spot == DEALER)
        words = table.labelled(table.TableWords.dealer, cards.total(held.cards, end.aces))
        if held.verdict:
            add_outcome_badge(page, held.verdict.outcome, row.column(228, 24).sized(24, 24))
            words = table.verdict(held.verdict)
        page.text(words, row.cut(left=260), theme.BOLD.left)
    if others := [card for hands in end.company for held in hands for card in held.cards]:
        page.caption(rules.rule("company"), box.row(0, 36).column(0, 110), theme.NOTE.left)
        small_cards(page, others, box.row(0, 34).cut(left=114))
        box = box.cut(top=38)
    if about := game.words.about_hand(hand):
        page.text(about, box.row(0, 38), theme.NOTE.left)
        box = box.cut(top=38)
    if not (game.lists_moves or any(move.better for move in hand.moves)):
        return
    page.fill(box.row(2, 1), Ink.PANEL_EDGE)
    if not hand.moves:
        page.text(RecordsWords.no_moves, box.row(8, 30), theme.NOTE.left)
    for n, row in scroller.rows(page, box.cut(top=8), len(hand.moves), 44):
        move, view = hand.moves[n], asked[n]
        small_cards(page, view.hands[view.turn or 0].cards, row.column(0, 96).inset(0, 2))
        played = game.words.move(move.action, table.is_even_money(view))
        style = theme.SMALL_BOLD.inked(Ink.BAD) if move.better else theme.SMALL_BOLD
        page.text(played, row.column(104, 104), style.left)
        style = theme.ALERT if move.better else theme.NOTE
        page.text(records.judgement(move, game.words), row.cut(left=212), style.left)
