"""A player's records, for each game apart."""

from functools import partial
from itertools import accumulate

from game.rules.house import Game
from game.storage import records as stored
from game.storage.results import Result
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.scenes.games import GAMES
from game.ui.scenes.replay import Replay
from game.ui.widgets import Button, Page, Scroller, button_row, choices, flat, link, tile
from game.ui.widgets.figures import cells, figure, line_graph, section
from game.ui.widgets.list import StoredRows
from game.wording import records, screens
from game.wording.language import number, percent, signed
from game.wording.records import Players, RecordsWords

ROW, MOST_DAYS = 38, 400
RECORDED = [game for game in GAMES if game.label]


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
        self._scroller = Scroller()
        self._sittings = StoredRows(
            session.saver, lambda db, *part: stored.sittings(db, session.player.name, game, *part)
        )
        session.saver.ask(
            partial(stored.records, player=session.player.name, game=game),
            partial(self._take, game),
        )

    def _take(self, game: Game, found: stored.Records) -> None:
        if game is self._game:
            self._records = found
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
        button_row(page, frame.footer, back, *[players] * (self._back is Go.TITLE))
        self.header(page, records.of(self.player.name), game.words.name)

    def _add_overview(self, page: Page, box: Box, found: stored.Records) -> None:
        tally, measure = found.totals.tally, GAMES[self._game].words.standing
        figures = {
            RecordsWords.hands: number(tally.hands),
            RecordsWords.won: percent(tally.wins / tally.hands),
            measure: signed(found.totals.score),
            RecordsWords.best: signed(found.best),
            RecordsWords.streak: records.highest(found.streak),
        }
        if found.peak:
            figures[RecordsWords.peak] = records.highest(found.peak)
        charted = len(found.days) > 1  # one day makes no chart
        if not charted:
            box = box.sized(box.w, 150)
        for (label, amount), place in zip(
            figures.items(), box.row(4, 62).columns(len(figures), 4), strict=True
        ):
            figure(page, amount, label, place)
        page.announce(records.lifetime(found.totals), box.row(74, 24), theme.NOTE)
        if charted:
            self._add_days(page, box.cut(top=106), found)

    def _add_days(self, page: Page, box: Box, found: stored.Records) -> None:
        chart = section(page, box, RecordsWords.days, GAMES[self._game].words.standing)
        standing = list(accumulate((score for _, score in found.days), initial=0))
        stride = -(-len(standing) // MOST_DAYS)
        line_graph(page, chart.cut(bottom=18), standing[::-stride][::-1])
        dates = chart.foot(20).cut(left=54).columns(2)
        page.text(found.days[0][0], dates[0], theme.NOTE.left)
        page.text(found.days[-1][0], dates[1], theme.NOTE.right)

    def _add_sitting(self, page: Page, box: Box, result: Result) -> None:
        words = [
            records.when(result),
            GAMES[self._game].title_of(self, result.deck),
            screens.tally(result.tally),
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
            rate = signed(100 * totals.score / totals.tally.hands)
            cells(page, row, [f"{n + 1}. {name}", screens.tally(totals.tally), rate], shares)
