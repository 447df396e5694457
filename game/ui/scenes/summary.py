"""The summary: the tally, luck and skill apart, earlier sittings, and where it was all saved."""

from contextlib import suppress

from game.coach.review import Mistake
from game.desktop import programs
from game.rules.position import CasinoPosition
from game.session.session import Session
from game.session.worker import Worker
from game.storage.results import History, read_history
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Ink
from game.ui.route import Go
from game.ui.scene import NOWHERE, Scene, button_row
from game.ui.scenes.swap import sit_down
from game.ui.widgets.figures import figure, line_chart, section
from game.ui.widgets.page import Button, Page
from game.wording import cards, coach, saves, screens, table
from game.wording.language import number, signed

words = screens.Summary


class Summary(Scene):
    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        assert session.sitting is not None
        self.sitting = session.sitting
        self._history: History | None = None
        self._reader = Worker("history")
        self._asked = False

    @property
    def busy(self) -> bool:
        return not self._asked or self._reader.busy

    def leave(self) -> None:
        self._reader.close()

    def update(self, dt: float) -> bool:
        if not self._asked and not self.session.saver.busy:  # so that it has the new line
            self._asked = True
            self._reader.run(self._read_history, lambda history: setattr(self, "_history", history))
        return self._reader.deliver()

    def _read_history(self) -> History | None:
        with suppress(OSError):
            return read_history(self.session.folder.results, self.sitting.name)
        return None

    def compose(self, page: Page) -> None:
        result, frame = self.sitting.result, self.canvas.frame
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 980), min(frame.cloth.h, 600))
        figures = {words.hands: result.tally.hands} | table.tally(result.tally)
        boxes = sheet.row(0, 68).spread([140] * (len(figures) + (result.chips is not None)), 0)
        for (label, count), box in zip(figures.items(), boxes, strict=False):
            figure(page, number(count), label, box)
        if result.chips is not None:
            ink = Ink.BAD if result.chips < 0 else Ink.BRASS_LIGHT
            figure(page, signed(result.chips), words.chips, boxes[-1], ink)
        spare = (sheet.h - 434) / 2
        middle = sheet.row(76, 210 + spare)
        measure = words.standing if result.chips is None else words.chips
        chart = section(page, middle.column(0, sheet.w * 0.38), words.chart, measure)
        line_chart(page, chart, self.sitting.review.chart)
        self._add_decisions(page, middle.cut(left=sheet.w * 0.38 + 10))
        self._add_history(page, sheet.row(294 + spare, 98 + spare))
        button_row(
            page,
            frame.footer,
            Button(
                "again",
                words.again,
                NOWHERE,
                lambda: sit_down(self, result.name),
                "Enter",
                main=True,
            ),
            Button(Go.TITLE, words.title, NOWHERE, lambda: Go.TITLE, "T"),
            Button(Go.QUIT, words.quit, NOWHERE, lambda: Go.QUIT, "Esc"),
        )
        self._add_saved(page, sheet.foot(40))
        self.header(page, screens.thanks(result.name), table.game(result.game))

    def _add_decisions(self, page: Page, box: Box) -> None:
        review = self.sitting.review
        box = section(page, box, words.decisions, coach.score(review) if review.decisions else "")
        cost = coach.total_cost(review, self.sitting.view.game)
        page.text(cost, box.row(-2, 30), theme.SMALL, Ink.MUTED, "left")
        step = min(54, (box.h - 28) / 3)
        for n, mistake in enumerate(review.costliest):
            _add_mistake(page, mistake, box.row(30 + n * step, step).sized(box.w, 42))

    def _add_history(self, page: Page, box: Box) -> None:
        history = self._history
        box = section(
            page,
            box,
            words.earlier,
            screens.lifetime(history) if history and history.sittings > 1 else "",
        )
        if not history:
            return
        earlier = list(history.recent)
        if self.sitting.result in earlier:
            earlier.remove(self.sitting.result)
        if not earlier:
            page.text(words.first, box.row(0, 22), theme.SMALL, Ink.MUTED, "left")
        for n, result in enumerate(earlier[: int(box.h / 22)]):
            when, game, tally, chips = box.row(n * 22, 22).spread(
                [box.w * w for w in (0.22, 0.2, 0.48, 0.1)], 0
            )
            page.text(result.ended[:16].replace("T", " "), when, theme.SMALL, Ink.MUTED, "left")
            page.text(table.game(result.game), game, theme.SMALL, Ink.MUTED, "left")
            page.text(screens.tally(result.tally), tally, theme.SMALL, Ink.MUTED, "left")
            if result.chips is not None:
                page.text(signed(result.chips), chips, theme.SMALL, Ink.MUTED, "right")

    def _add_saved(self, page: Page, box: Box) -> None:
        saver, path = self.session.saver, self.session.folder.results
        if saver.trouble:
            page.text(saves.trouble(saver.trouble), box, theme.SMALL, Ink.BAD)
        elif not self._asked:
            page.text(words.saving, box, theme.SMALL, Ink.MUTED)
        else:
            saved = screens.saved_to(path)
            box = box.sized(min(box.w, page.width(saved, theme.SMALL) + 16), box.h)
            feel = page.add(Button("path", saved, box, lambda: programs.open_folder(path.parent)))
            lit = feel.hover or feel.focus
            page.text(saved, box, theme.SMALL, Ink.BRASS if lit else Ink.MUTED, caption=True)
            page.fill(
                box.inset(8, 0).foot(1).moved(0, -8 * (box.w < 700)),
                Ink.BRASS if lit else Ink.PANEL_EDGE,
            )


def _add_mistake(page: Page, mistake: Mistake, box: Box) -> None:
    position = mistake.advice.position
    up = position.up if isinstance(position, CasinoPosition) else None
    room = min(120 - 58 * (up is not None), 30 * len(position.hand))
    step = min(30, (room - 28) / (len(position.hand) - 1))
    page.say(table.hand(cards.names(position.hand), dealers=False), box)
    for n, card in enumerate(position.hand):
        page.card(card, box.column(n * step, 28).sized(28, 39), shadow=False, large_print=True)
    if up is not None:
        page.say(table.hand(cards.name(up), dealers=True), box)
        page.text(words.against, box.column(room, 28), theme.SMALL, Ink.MUTED, caption=True)
        page.card(up, box.column(room + 30, 28).sized(28, 39), shadow=False, large_print=True)
    lines = box.cut(left=room + 10 + 58 * (up is not None))
    page.text(coach.better(mistake), lines.row(0, 21), theme.SMALL, Ink.BRASS, "left")
    page.text(coach.cost(mistake), lines.foot(21), theme.SMALL, align="left")
