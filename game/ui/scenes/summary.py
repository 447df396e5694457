"""The summary: the tally, luck and skill apart, earlier sittings, and where it was all saved."""

from functools import partial

from game.coach.par import par
from game.coach.review import Decision
from game.desktop import programs
from game.rules.position import CasinoPosition
from game.rules.puzzle import PuzzleDeck
from game.storage import records as stored
from game.storage.results import Result
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.scenes.games import GAMES, enter
from game.ui.scenes.puzzle import start_puzzle
from game.ui.scenes.records import RecordsScene
from game.ui.widgets import Button, Page, button_row, flat, link
from game.ui.widgets.figures import cells, figure, line_graph, section, small_cards
from game.wording import coach, counting, records, saves, screens, table
from game.wording.counting import Shares
from game.wording.language import number, signed
from game.wording.puzzles import JUST_PLAYED, Puzzles

words = screens.SummaryWords
FEW_ROUNDS = 4  # fewer make no graph


class Summary(Scene):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        session = self.session
        assert session.sitting is not None
        self.sitting = session.sitting
        self._puzzle = PuzzleDeck(tuple(self.sitting.dealt), self.sitting.result.deck, JUST_PLAYED)
        self._words = GAMES[self.sitting.game].words
        self._holds_more = par(self._puzzle.cards) > max(0, self.sitting.result.score)
        self._earlier: list[Result] | None = None
        recent = partial(stored.sittings, player=self.sitting.name, game=self.sitting.game, most=9)
        session.saver.ask(recent, partial(setattr, self, "_earlier"))

    def compose(self, page: Page) -> None:
        result, frame = self.sitting.result, self.canvas.frame
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 980), min(frame.cloth.h, 600))
        sheet = sheet if self._has_a_story else sheet.sized(sheet.w, 280)
        figures = {words.hands: result.tally.hands} | table.tally(result.tally)
        boxes = sheet.row(0, 68).spread([140] * (len(figures) + (result.chips is not None)), 0)
        for (label, count), box in zip(figures.items(), boxes, strict=False):
            figure(page, number(count), label, box)
        if result.chips is not None:
            ink = Ink.BAD if result.chips < 0 else Ink.BRASS_LIGHT
            figure(page, signed(result.chips), words.chips, boxes[-1], ink)
        spare, review = (sheet.h - 434) / 2, self.sitting.review
        middle = sheet.row(76, 210 + spare if self._has_a_story else 44)
        if len(review.standings) > FEW_ROUNDS:
            chart = section(
                page, middle.column(0, sheet.w * 0.38), words.chart, self._words.standing
            )
            line_graph(page, chart, review.standings)
            self._add_decisions(page, middle.cut(left=sheet.w * 0.38 + 10))
        elif review.costliest:
            self._add_decisions(page, middle.sized(min(middle.w, 560), middle.h))
        elif review.decisions:
            page.text(coach.total_cost(review, self._words), middle)
        self._add_lower(
            page, sheet.row(middle.bottom + 8 - sheet.y, 98 + spare * self._has_a_story)
        )
        button_row(
            page,
            frame.footer,
            Button("again", words.again, partial(enter, self, result.game), "Enter", main=True),
            Button(
                Go.RECORDS, records.RecordsWords.title, partial(RecordsScene, self, Go.SUMMARY), "R"
            ),
            link(Go.TITLE, words.title, "T"),
            link(Go.QUIT, words.quit, "Esc"),
        )
        self._add_saved(page, sheet.foot(40))
        self.header(page, screens.thanks(result.name), self._words.name)

    @property
    def _has_a_story(self) -> bool:
        """After a few hands with no mistake there is little to say, so the screen says little."""
        review = self.sitting.review
        return len(review.standings) > FEW_ROUNDS or bool(review.costliest)

    def _add_lower(self, page: Page, box: Box) -> None:
        earlier = [other for other in self._earlier or () if other.id != self.sitting.result.id]
        if self._holds_more:
            self._add_puzzle(page, box.end(250) if earlier else box.sized(360, box.h))
            box = box.cut(right=260)
        if self.sitting.review.counted.bets_made > FEW_ROUNDS:
            self._add_shares(page, box)
        elif earlier:
            _add_history(page, box, earlier)

    def _add_decisions(self, page: Page, box: Box) -> None:
        review = self.sitting.review
        box = section(page, box, words.decisions, coach.score(review) if review.decisions else "")
        page.text(coach.total_cost(review, self._words), box.row(-6, 36), theme.NOTE.left)
        step = min(54, (box.h - 28) / 3)
        for n, mistake in enumerate(review.costliest):
            _add_mistake(page, mistake, box.row(30 + n * step, step).sized(box.w, 42))

    def _add_puzzle(self, page: Page, box: Box) -> None:
        page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
        box = box.sized(box.w - 24, 90)
        page.text(Puzzles.could_score_more, box.row(0, 42), theme.SMALL)
        play = partial(start_puzzle, self, self._puzzle)
        flat(page, box.foot(34), Button("puzzle", Puzzles.as_puzzle, play, "P"))

    def _add_shares(self, page: Page, box: Box) -> None:
        review = self.sitting.review
        bets = counting.bets_right(review.counted.bets_right, review.counted.bets_made)
        box, shares = (
            section(page, box, Shares.title, bets),
            review.shares(self.sitting.result.score),
        )
        places = box.sized(box.w, 46).columns(len(shares))
        for (name, chips), place in zip(shares.items(), places, strict=True):
            figure(page, signed(chips, 1), getattr(Shares, name), place, small=True)

    def _add_saved(self, page: Page, box: Box) -> None:
        saver, path = self.session.saver, self.session.folder.results
        if saver.results_trouble:
            page.text(saves.trouble(saver.results_trouble), box, theme.ALERT)
        elif saver.appending:
            page.text(words.saving, box, theme.NOTE)
        else:
            saved = screens.saved_to(path)
            box = box.sized(min(box.w, page.width(saved, theme.SMALL) + 16), box.h)
            state = page.add(box, Button("path", saved, lambda: programs.open_folder(path.parent)))
            lit = state.hover or state.focus
            page.caption(saved, box, theme.SMALL.inked(Ink.BRASS if lit else Ink.MUTED))
            page.fill(
                box.inset(8, 0).foot(1).moved(0, -8 * (box.w < 700)),
                Ink.BRASS if lit else Ink.PANEL_EDGE,
            )


def _add_history(page: Page, box: Box, earlier: list[Result]) -> None:
    box = section(page, box, words.earlier)
    for n, result in enumerate(earlier[: int(box.h / 22)]):
        texts = [records.when(result), screens.tally(result.tally), signed(result.score)]
        cells(page, box.row(n * 22, 22), texts, (0.31, 0.59, 0.1))


def _add_mistake(page: Page, mistake: Decision, box: Box) -> None:
    position = mistake.advice.position
    up = position.up if isinstance(position, CasinoPosition) else None
    line = box.inset(0, 1.5)
    line = line.cut(
        left=small_cards(page, position.hand, line.column(0, 120 if up is None else 76))
    )
    if up is not None:
        page.caption(words.against, line.column(0, 28), theme.NOTE)
        line = line.cut(left=28 + small_cards(page, [up], line.cut(left=28), dealers=True))
    lines = box.end(line.w - 10)
    page.text(coach.better(mistake), lines.row(0, 21), theme.ACCENT.left)
    page.text(coach.cost(mistake), lines.foot(21), theme.SMALL.left)
