"""The Records screen shows a player's records, one game at a time."""

from functools import partial
from itertools import accumulate
from sqlite3 import Connection as Db

from game.rules.games import Game
from game.rules.outcome import Outcome
from game.rules.view import Hand, View
from game.storage import records as stored
from game.storage.results import Result
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.scenes.games.descriptions import GAMES
from game.ui.scenes.records.replay import Replay
from game.ui.widgets import Button, Page, Scroller, button_row, choices, flat, link, tile
from game.ui.widgets.figures import cells, dated_graph, figure, section, small_cards
from game.ui.widgets.list import StoredRows
from game.wording import puzzles, records, screens, table
from game.wording.language import number, percent, signed
from game.wording.records import Players, RecordsWords

ROW, MOST_DAYS, LATEST = 38, 400, 60
RECORDED = [game for game in GAMES if game.label]
WIN_ROW = 70


class RecordsScene(Scene):
    def __init__(self, over: Scene, back: Go = Go.TITLE) -> None:
        super().__init__(over)
        self._back, self._tab = back, "overview"
        self._show(self.player.game if self.player.game in RECORDED else RECORDED[-1])

    def _show(self, game: Game) -> None:
        session = self.session
        self._game, self._deck = game, 0
        self._records: stored.Records | None = None
        self._rivals: list[tuple[str, stored.Totals]] = []
        self._latest: list[View] = []  # Each view shows how one of the latest rounds ended.
        self._scroller = Scroller()
        self._sittings = StoredRows(
            session.saver, lambda db, *part: stored.sittings(db, session.player.name, game, *part)
        )
        session.saver.ask(partial(_look_up, session.player.name, game), partial(self._take, game))

    def _take(self, game: Game, found: tuple[stored.Records, list[View]]) -> None:
        if game is self._game:
            self._records, self._latest = found
            self._compare(0)

    def _compare(self, deck: int) -> None:
        if self._records and (decks := self._records.decks):
            self._deck = deck % len(decks)
            rivals = partial(stored.rivals, game=self._game, deck=decks[self._deck])
            self.session.saver.ask(rivals, partial(setattr, self, "_rivals"))

    def _set_tab(self, tab: str) -> None:
        self._tab, self._scroller = tab, Scroller()

    def update(self, dt: float) -> bool:
        self._sittings.look_at(self._scroller.first)
        return False

    def compose(self, page: Page) -> None:
        frame, found, game = self.canvas.frame, self._records, GAMES[self._game]
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 980), min(frame.cloth.h - 4, 620))
        games, tabs = sheet.row(0, 38).spread([sheet.w * 0.45, sheet.w * 0.41], sheet.w * 0.14)
        names = {game: GAMES[game].words.name for game in RECORDED}
        choices(page, "game", games, names, self._game, self._show)
        labels = {"overview": RecordsWords.overview, "sittings": RecordsWords.sittings}
        if self.session.people.names[1:]:
            labels["rivals"] = RecordsWords.rivals
        choices(page, "tab", tabs, labels, self._tab, self._set_tab)
        body = sheet.cut(top=50)
        if self._tab in game.own_records:
            game.own_records[self._tab](self, page, body, self._scroller)
        elif found and self._tab == "rivals" and found.decks:
            self._add_rivals(page, body, found.decks)
        elif found and not found.totals.sittings:
            page.announce(RecordsWords.none, body, theme.QUIET)
        elif found and self._tab == "sittings":
            for n, box in self._scroller.rows(page, body, found.totals.sittings, ROW):
                if result := self._sittings.get(n):
                    self._add_sitting(page, box, result)
        elif found:
            self._add_overview(page, body, found)
        back = link(self._back, RecordsWords.back, "Esc", main=True)
        players = Button("players", Players.title, lambda: (Go.TITLE, Go.PLAYERS), "P")
        button_row(page, frame.footer, back, *([players] if self._back is Go.TITLE else []))
        self.header(page, records.of(self.player.name), game.words.name)

    def _add_overview(self, page: Page, box: Box, found: stored.Records) -> None:
        tally, words = found.totals.tally, GAMES[self._game].words
        figures = {RecordsWords.hands: number(tally.hands)}
        if found.totals.rate is not None:
            figures[RecordsWords.won] = percent(tally.wins / tally.hands)
        figures |= {
            words.standing: signed(found.totals.score),
            RecordsWords.best: signed(found.best),
            RecordsWords.streak: records.highest(found.streak),
        }
        if found.peak:
            figures[RecordsWords.peak] = records.highest(found.peak)
        places = box.row(4, 62).columns(len(figures), 4)
        for (label, amount), place in zip(figures.items(), places, strict=True):
            figure(page, amount, label, place)
        page.announce(records.lifetime(found.totals), box.row(74, 24), theme.NOTE)
        box = box.cut(top=106)
        wins = [hand for view in self._latest for hand in view.hands if _has_won(hand)]
        if wins:
            _add_wins(page, section(page, box.end(box.w * 0.36), RecordsWords.latest_wins), wins)
            box = box.cut(right=box.w * 0.36 + 10)
        if len(found.days) > 1 or not self._latest:
            title, scores = RecordsWords.days, [score for _, score in found.days]
        else:  # One day is too little for a graph, so the latest hands are plotted.
            title, scores = words.one_by_one, [_score(view) for view in self._latest]
        standing = list(accumulate(scores, initial=0))
        stride, span = -(-len(standing) // MOST_DAYS), (found.days[0][0], found.days[-1][0])
        dated_graph(
            page, section(page, box, title, words.standing), standing[::-stride][::-1], span
        )

    def _add_sitting(self, page: Page, box: Box, result: Result) -> None:
        words = [
            records.when(result),
            GAMES[self._game].title_of(self, result.deck),
            puzzles.rows(result.run_rows) if result.run_rows else screens.tally(result.tally),
            signed(result.score),
        ]
        tile(page, box, Button(result.id, ", ".join(words), partial(Replay, self, result)), 7)
        cells(page, box.inset(12, 0), words, (0.22, 0.25, 0.43, 0.1), caption=True)

    def _add_rivals(self, page: Page, box: Box, decks: list[str]) -> None:
        page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
        box, shares = box.inset(16, 10), (0.3, 0.48, 0.22)
        page.text(
            records.on_deck(decks[self._deck]), box.row(0, 34).cut(right=170), theme.LABEL.left
        )
        if len(decks) > 1:
            onward = Button("deck", RecordsWords.next_deck, partial(self._compare, self._deck + 1))
            flat(page, box.row(0, 34).end(160), onward)
        heading = GAMES[self._game].words.rate
        page.text(heading, box.row(38, 22), theme.NOTE.right)
        for n, row in self._scroller.rows(page, box.cut(top=62), len(self._rivals), ROW):
            name, totals = self._rivals[n]
            if name == self.player.name:
                page.panel(row.inset(-8, 0), Ink.WELL, Ink.BRASS_DARK, 7)
            rate = RecordsWords.too_few if totals.rate is None else signed(100 * totals.rate)
            cells(page, row, [f"{n + 1}. {name}", screens.tally(totals.tally), rate], shares)


def _look_up(player: str, game: Game, db: Db) -> tuple[stored.Records, list[View]]:
    kind = GAMES[game].table
    assert kind is not None  # A game that has records has stored hands.
    latest = [hand.replay(kind)[-1] for hand in stored.latest_hands(db, player, game, LATEST)]
    return stored.records(db, player, game), latest


def _has_won(hand: Hand) -> bool:
    return hand.verdict is not None and hand.verdict.outcome is Outcome.WIN


def _score(view: View) -> int:
    """Returns a round's result: the chips won if it had a bet, or else wins minus losses."""
    return view.net if view.bet else view.tally.wins - view.tally.losses


def _add_wins(page: Page, box: Box, wins: list[Hand]) -> None:
    """Adds as many of the latest wins as fit in `box`."""
    for n, hand in enumerate(wins[::-1][: int(box.h / WIN_ROW)]):
        assert hand.verdict is not None
        row = box.row(n * WIN_ROW + 4, WIN_ROW - 8)
        taken = small_cards(page, hand.cards, row.column(0, row.w * 0.58))
        page.text(table.verdict(hand.verdict), row.cut(left=taken + 10), theme.SMALL.left)
