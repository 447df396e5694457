"""The summary shows a sitting's tally, luck and skill, earlier sittings, and where it was saved."""

from functools import partial

from game.coach.puzzles.par import par
from game.desktop import programs
from game.rules.puzzle import PuzzleDeck
from game.storage import records as stored
from game.storage.results import Result
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.scenes.games.descriptions import GAMES, enter
from game.ui.scenes.puzzles.puzzle import start_puzzle
from game.ui.scenes.records.overview import RecordsScene
from game.ui.table.mistakes import add_mistake
from game.ui.widgets import Button, Page, button_row, flat, link
from game.ui.widgets.figures import cells, figure, line_graph, section
from game.wording import coach, counting, records, saves, screens, table
from game.wording.counting import Scores, Shares
from game.wording.language import number, signed
from game.wording.puzzles import JUST_PLAYED, Puzzles

words = screens.SummaryWords
FEW_ROUNDS = 4  # A graph needs more rounds than this.
# These are the heights of the tally and the file's path together, and of the two boxes between
# them.
AROUND, MIDDLE, LOWER = 126, 210, 98


class Summary(Scene):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        session = self.session
        assert session.sitting is not None
        self.sitting = session.sitting
        held = tuple(card for hand in self.sitting.latest for card in hand.cards)
        scored = sum(hand.verdict.outcome.value for hand in self.sitting.latest if hand.verdict)
        self._puzzle = PuzzleDeck(held, self.sitting.result.deck, JUST_PLAYED)
        self._words = GAMES[self.sitting.game].words
        self._holds_more = par(held) > max(0, scored)
        self._earlier: list[Result] = []
        recent = partial(stored.sittings, player=self.sitting.name, game=self.sitting.game, most=9)
        session.saver.ask(recent, self._take_sittings)

    def compose(self, page: Page) -> None:
        result, frame = self.sitting.result, self.canvas.frame
        review, (middle_height, lower_height) = self.sitting.review, self._heights(frame.cloth.h)
        sheet = frame.cloth.sized(
            min(frame.cloth.w - 12, 980), AROUND + middle_height + lower_height
        )
        figures = {words.hands: result.tally.hands} | table.tally(result.tally)
        boxes = sheet.row(0, 68).spread(
            [140] * (len(figures) + (0 if result.chips is None else 1)), 0
        )
        for (label, count), box in zip(figures.items(), boxes, strict=False):
            figure(page, number(count), label, box)
        if result.chips is not None:
            ink = Ink.BAD if result.chips < 0 else Ink.BRASS_LIGHT
            figure(page, signed(result.chips), words.chips, boxes[-1], ink)
        middle = sheet.row(76, middle_height)
        if len(review.standings) > FEW_ROUNDS:
            chart = section(
                page, middle.column(0, sheet.w * 0.38), self._words.one_by_one, self._words.standing
            )
            line_graph(page, chart, review.standings)
            self._add_decisions(page, middle.cut(left=sheet.w * 0.38 + 10))
        elif review.costliest:
            self._add_decisions(page, middle.sized(min(middle.w, 560), middle.h))
        elif review.has_judged:
            page.text(coach.total_cost(review, self._words), middle)
        self._add_lower(page, middle.row(middle.h + 8, lower_height))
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

    def _heights(self, room: float) -> tuple[float, float]:
        """Returns the heights of the middle and lower boxes, which shrink with little to show."""
        review, spare = self.sitting.review, min(60, (room - AROUND - MIDDLE - LOWER) / 2)
        lower = max(LOWER, min(LOWER + spare, 52 + 22 * len(self._earlier)))
        if not (self._earlier or self._holds_more or review.counted_rounds):
            lower = 0
        if len(review.standings) > FEW_ROUNDS:
            return MIDDLE + spare, lower
        if review.costliest:
            return min(MIDDLE + spare, 84 + 54 * len(review.costliest)), lower
        return 44, lower

    @property
    def _has_shares(self) -> bool:
        return self.sitting.review.counted_rounds > FEW_ROUNDS

    def _take_sittings(self, recent: list[Result]) -> None:
        self._earlier = [other for other in recent if other.id != self.sitting.result.id]

    def _add_lower(self, page: Page, box: Box) -> None:
        if self._holds_more:
            self._add_puzzle(page, box.end(250) if self._earlier else box.sized(360, box.h))
            box = box.cut(right=260)
        if self._has_shares:
            self._add_scores(page, box.column(0, box.w * 0.46))
            self._add_shares(page, box.cut(left=box.w * 0.46 + 10))
        elif self.sitting.review.counted_rounds:
            self._add_scores(page, box.sized(min(box.w, 560), box.h))
        elif self._earlier:
            _add_history(page, box, self._earlier)

    def _add_decisions(self, page: Page, box: Box) -> None:
        review = self.sitting.review
        box = section(page, box, words.decisions, coach.score(review))
        page.text(coach.total_cost(review, self._words), box.row(-6, 36), theme.NOTE.left)
        step = min(54, (box.h - 28) / max(1, len(review.costliest)))
        for n, mistake in enumerate(review.costliest):
            add_mistake(page, mistake, box.row(30 + n * step, step).sized(box.w, 42))

    def _add_puzzle(self, page: Page, box: Box) -> None:
        page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
        box = box.sized(box.w - 24, 90)
        page.text(Puzzles.could_score_more, box.row(0, 42), theme.SMALL)
        play = partial(start_puzzle, self, self._puzzle)
        flat(page, box.foot(34), Button("puzzle", Puzzles.as_puzzle, play, "P"))

    def _add_scores(self, page: Page, box: Box) -> None:
        scores, box = self.sitting.review.scores, section(page, box, Scores.title)
        places = box.sized(box.w, 46).columns(len(scores))
        for (skill, score), place in zip(scores.items(), places, strict=True):
            figure(page, counting.score(score), getattr(Scores, skill), place, small=True)

    def _add_shares(self, page: Page, box: Box) -> None:
        shares = self.sitting.review.shares(self.sitting.result.score)
        box = section(page, box, Shares.title)
        places = box.sized(box.w, 46).columns(len(shares))
        for (name, chips), place in zip(shares.items(), places, strict=True):
            figure(page, signed(chips, 1), getattr(Shares, name), place, small=True)

    def _add_saved(self, page: Page, box: Box) -> None:
        saver, path = self.session.saver, self.session.folder.results
        if saver.results_trouble:
            page.text(saves.troubles([saver.results_trouble]), box, theme.ALERT)
        elif saver.appending:
            page.text(words.saving, box, theme.NOTE)
        else:
            saved = screens.saved_to(path)
            box = box.sized(min(box.w, page.width(saved, theme.SMALL) + 16), box.h)
            state = page.add(box, Button("path", saved, lambda: programs.open_folder(path.parent)))
            lit = state.hover or state.focus
            page.caption(saved, box, theme.SMALL.inked(Ink.BRASS if lit else Ink.MUTED))
            page.fill(
                box.inset(8, 0).foot(1).moved(0, -8 if box.w < 700 else 0),
                Ink.BRASS if lit else Ink.PANEL_EDGE,
            )


def _add_history(page: Page, box: Box, earlier: list[Result]) -> None:
    box = section(page, box, words.earlier)
    for n, result in enumerate(earlier[: int(box.h / 22)]):
        texts = [records.when(result), screens.tally(result.tally), signed(result.score)]
        cells(page, box.row(n * 22, 22), texts, (0.31, 0.59, 0.1))
