"""The summary: the tally, luck and skill apart, earlier sittings, and where it was all saved."""

from game.rules.card import Card
from game.rules.coach import amount
from game.rules.review import Mistake
from game.rules.view import Tally, plural, signed
from game.session.background import Awaited, lane
from game.storage.results import History, read_history
from game.ui import art, theme
from game.ui.box import Box
from game.ui.scene import Button, Go, Route, Scene
from game.ui.swap import missing_deck
from game.ui.widgets import draw_figure

INKS = {"Wins": theme.BRASS, "Losses": theme.BAD}


class Summary(Scene):
    def enter(self) -> None:
        assert self.session.sitting is not None
        self.sitting = self.session.sitting
        self.history: Awaited[History | None] = Awaited()
        self._asked = False

    def buttons(self) -> list[Button]:
        again, change, quit_ = self.canvas.frame.footer.spread([170, 230, 130], 12)
        return [
            Button("Enter", "Play again", again, self._again, "main"),
            Button("T", "Change name or table", change, lambda: Go.TITLE),
            Button("Esc", "Quit", quit_, lambda: Go.QUIT),
            *self.menu(),
        ]

    def _again(self) -> Route:
        return Go.TABLE if self.session.sit(self.sitting.name) else missing_deck(self.session)

    def update(self, dt: float) -> bool:
        if not self._asked and not self.session.saving.waiting:  # so that it has the new line
            self._asked = True
            self.history.expect(lane("reading").submit(self._read_history))
        return self.history.arrived()

    def _read_history(self) -> History | None:
        try:
            return read_history(self.session.folder.results, self.sitting.name)
        except OSError:
            return None

    def draw(self) -> None:
        canvas, result = self.canvas, self.sitting.result
        self.heading(
            f"Thank you for playing, {result.name}",
            f"{result.table} · {result.deck}",
            canvas.frame.header.w - 170,
        )
        cloth = canvas.frame.cloth
        page = cloth.sized(min(cloth.w - 12, 980), min(cloth.h, 600))
        figures = {"Hands": f"{result.tally.hands:,}"}
        figures |= {name.title(): f"{n:,}" for name, n in result.tally._asdict().items()}
        if result.chips is not None:
            figures["Chips"] = signed(result.chips)
        boxes = page.row(0, 68).spread([140] * len(figures), 0)
        for (label, figure), box in zip(figures.items(), boxes, strict=True):
            draw_figure(
                canvas,
                figure,
                label,
                box,
                INKS.get(label, theme.BAD if "−" in figure else theme.CREAM),
            )
        spare = (page.h - 432) / 2
        middle = page.row(76, 190 + spare)
        self._draw_chart(middle.column(0, page.w * 0.42))
        self._draw_decisions(middle.column(page.w * 0.42 + 10, page.w * 0.58 - 10))
        self._draw_history(page.row(276 + spare, 112 + spare))
        self._draw_saved(page.row(page.h - 38, 38))

    def _card(self, box: Box, title: str, aside: str = "") -> Box:
        """A titled panel. Returns the room inside."""
        self.canvas.panel(box, theme.PANEL, theme.PANEL_EDGE, 12)
        box = box.inset(16, 10)
        self.canvas.text(title, box.row(0, 22), theme.BOLD, theme.BRASS, "left")
        taken = self.canvas.width(title, theme.BOLD) + 12
        self.canvas.text(
            aside, box.row(0, 22).column(taken, box.w - taken), theme.SMALL, align="right"
        )
        return box.row(28, box.h - 28)

    def _draw_chart(self, box: Box) -> None:
        canvas, points = self.canvas, tuple(self.sitting.review.chart)
        box = self._card(box, "Hand by hand", "Chips" if self.sitting.chips else "Wins less losses")
        low, high = (min(points), max(points)) if any(points) else (-1, 1)
        plot = box.column(48, box.w - 48).inset(0, 10)
        labelled: list[float] = []
        for level in (0, high, low):
            y = plot.bottom - (level - low) / (high - low) * plot.h
            if all(abs(y - other) > 18 for other in labelled):
                labelled.append(y)
                canvas.fill(Box(plot.x, y, plot.w, 1), theme.PANEL_EDGE)
                canvas.text(
                    signed(level), Box(box.x - 10, y - 9, 52, 18), theme.SMALL, theme.MUTED, "right"
                )
        around = plot.inset(-5, -5)
        canvas.centred(
            art.chart(points, (low, high), canvas.rect(around).size, canvas.scale), around
        )

    def _draw_decisions(self, box: Box) -> None:
        canvas, review = self.canvas, self.sitting.review
        if not review.decisions:
            box = self._card(box, "Your decisions")
            canvas.text(
                "There were none to judge.", box.row(0, 20), theme.SMALL, theme.MUTED, "left"
            )
            return
        share = 100 * review.best // review.decisions
        box = self._card(
            box, "Your decisions", f"{review.best:,} of {review.decisions:,} best · {share}%"
        )
        if review.costliest:
            cost = amount(review.cost, review.costliest[0].unit)
            words = f"The others cost {cost} in all, luck aside."
        else:
            words = "Every one was the best. The rest was luck."
        canvas.text(words, box.row(0, 20), theme.SMALL, theme.MUTED, "left")
        step = min(48, (box.h - 26) / 3)
        for n, mistake in enumerate(review.costliest):
            self._draw_mistake(mistake, box.row(26 + n * step, step).sized(box.w, 37))

    def _draw_mistake(self, mistake: Mistake, box: Box) -> None:
        canvas, room = self.canvas, 176
        own = room - (48 if mistake.up is not None else 0)
        shown = mistake.hand if len(mistake.hand) * 24 <= own else mistake.hand[: own // 24 - 1]
        for n, card in enumerate(shown):
            self._draw_small_card(card, box.column(n * 24, 22))
        x = len(shown) * 24
        if more := len(mistake.hand) - len(shown):
            canvas.text(f"+{more}", box.column(x, 26), theme.SMALL, theme.MUTED)
            x += 26
        if mistake.up is not None:
            canvas.text("v", box.column(x, 18), theme.SMALL, theme.MUTED)
            self._draw_small_card(mistake.up, box.column(x + 20, 22))
        words = box.column(room, box.w - room)
        cost, better = mistake.words
        canvas.text(cost, words.row(1, 18), theme.SMALL, align="left")
        canvas.text(better, words.row(19, 18), theme.SMALL, theme.BRASS, "left")

    def _draw_small_card(self, card: Card, box: Box) -> None:
        mark = f"{card.rank.value}" if 2 <= card.rank <= 10 else card.rank.name[0]
        self.canvas.panel(box.sized(22, 30), theme.CREAM, radius=3)
        self.canvas.text(
            mark, box, theme.SMALL_BOLD, art.ink(card, self.session.settings.four_colours)
        )

    def _draw_history(self, box: Box) -> None:
        canvas, history = self.canvas, self.history.value
        lifetime = ""
        if history and history.sittings:
            chips = f", {signed(history.chips)} chips" if history.chips else ""
            lifetime = (
                f"Lifetime: {plural(history.sittings, 'sitting')}, {_tally(history.tally)}{chips}"
            )
        box = self._card(box, "Earlier sittings", lifetime)
        if not history:
            return
        earlier = list(history.recent)
        if self.sitting.result in earlier:
            earlier.remove(self.sitting.result)
        if not earlier:
            canvas.text(
                "None yet: this one is your first.",
                box.row(0, 20),
                theme.SMALL,
                theme.MUTED,
                "left",
            )
        for n, result in enumerate(earlier[: int(box.h / 21)]):
            cells = {
                (0.0, 0.18): result.ended[:16].replace("T", " "),
                (0.19, 0.33): f"{result.table} · {result.deck}",
                (0.53, 0.38): _tally(result.tally),
                (0.92, 0.08): "" if result.chips is None else signed(result.chips),
            }
            for (start, share), cell in cells.items():
                place = box.row(n * 21, 20).column(start * box.w, share * box.w)
                canvas.text(
                    cell, place, theme.SMALL, theme.MUTED, "right" if start > 0.9 else "left"
                )

    def _draw_saved(self, box: Box) -> None:
        saving, colour = self.session.saving, theme.MUTED
        if saving.waiting:
            words = "Saving…"
        elif saving.value:
            words, colour = f"Not saved yet: {saving.value}", theme.BAD
        elif self.sitting.result.tally.hands:
            words = f"Saved to {self.session.folder.results}"
        else:
            words = f"No hand was finished, so nothing was added to {self.session.folder.results}"
        self.canvas.paragraph(words, box, theme.SMALL, colour, "centre")


def _tally(tally: Tally) -> str:
    wins, losses, draws = tally
    return f"{plural(tally.hands, 'hand')}: {wins:,} won, {losses:,} lost, {draws:,} drawn"
