"""A counter's bets: one for each true count, and what they come to."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.coach.bets import RISKY, Outlook
from game.session.planning import proposed, ramp_of
from game.storage.settings import BANKROLLS, BETS
from game.ui.drawing import Box, Ink, theme
from game.ui.scene import Panel
from game.ui.widgets import Button, Page, tile
from game.ui.widgets.figures import add_progress
from game.wording import counting, table
from game.wording.counting import Bets, Counting
from game.wording.language import number

LIMITS = (10, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500)
BARS, REACH = 61, 3  # of the picture, and the deviations that it spans to each side


class BetsPanel(Panel):
    def update(self, dt: float) -> bool:
        self.session.want_plan()
        return False

    def _set_limit(self, setting: str, chips: int) -> None:
        """The other limit gives way, and the bets are proposed anew."""
        least, most = self.settings.least_bet, self.settings.most_bet
        others = {
            "least_bet": {"most_bet": max(most, chips)},
            "most_bet": {"least_bet": min(least, chips)},
        }
        self.player.change(own_bets="", **{setting: chips}, **others.get(setting, {}))

    def _set_bet(self, ramp: dict[int, int], count: int, chips: int) -> None:
        self.player.change(own_bets=" ".join(map(str, (ramp | {count: chips}).values())))

    def compose(self, page: Page) -> None:
        settings, planner = self.settings, self.session.planner
        body = self.open(page, f"{Counting.bets} · {counting.name(settings.counting)}", 780, 584)
        if not (plan := planner.plan):
            add_progress(page, body, counting.no_plan(planner.trouble), planner.progress)
            self.finish(page)
            return
        limits = settings.bet_bankroll, settings.least_bet, settings.most_bet
        ramp, best = ramp_of(plan, settings), plan.outlook(proposed(plan, *limits), limits[0])
        outlook = plan.outlook(ramp, settings.bet_bankroll)
        verdict = counting.verdict(outlook, best.wins or outlook.wins, *limits[1:])
        ink = Ink.BRASS_LIGHT if outlook.wins and outlook.ruin <= RISKY else Ink.BAD
        page.announce(verdict, body.row(-6, 48), theme.BOLD.inked(ink))
        steppers = {"bet_bankroll": BANKROLLS, "least_bet": LIMITS, "most_bet": LIMITS}
        for (setting, values), box in zip(
            steppers.items(), body.row(54, 56).columns(3, 24), strict=True
        ):
            label, choose = getattr(Bets, setting), partial(self._set_limit, setting)
            _add_stepper(page, box, label, getattr(settings, setting), values, choose)
        page.text(Bets.by_count, body.row(128, 22), theme.SMALL_LABEL.left)
        for (count, bet), box in zip(
            ramp.items(), body.row(150, 56).columns(len(ramp), 18), strict=True
        ):
            label = counting.band(count, list(ramp))
            _add_stepper(page, box, label, bet, BETS, partial(self._set_bet, ramp, count))
        picture, words = body.cut(top=228).columns(2, 20)
        _add_spread(page, picture, outlook)
        page.paragraphs(counting.outlook(outlook, settings.bet_bankroll), words)
        again = Button("propose", Bets.propose, partial(self.player.change, own_bets=""), "R")
        self.finish(page, *[again] * bool(settings.own_bets))


def _add_stepper(
    page: Page,
    box: Box,
    label: str,
    value: int,
    values: Sequence[int],
    choose: Callable[[int], None],
) -> None:
    page.caption(label, box.row(0, 22), theme.NOTE)
    row = box.foot(32)
    page.panel(row, Ink.WELL, radius=7)
    lower = max((other for other in values if other < value), default=None)
    higher = min((other for other in values if other > value), default=None)
    page.say(table.labelled(label, number(value)), row, live=True)
    page.caption(number(value), row.inset(28, 0), theme.BOLD)
    for sign, words, to, place in (
        ("−", Bets.less, lower, row.column(0, 28)),
        ("+", Bets.more, higher, row.end(28)),
    ):
        press, said = partial(choose, to or value), table.labelled(label, words)
        tile(page, place, Button((label, sign), said, press, "", bool(to), repeats=True), 7)
        page.caption(sign, place, theme.BOLD.inked(Ink.CREAM if to else Ink.FADED))


def _add_spread(page: Page, box: Box, outlook: Outlook) -> None:
    """How 100 rounds can end: the likelier a result, the taller its bar."""
    page.caption(Bets.spread, box.row(0, 22), theme.SMALL_LABEL)
    plot, (win, deviation, _) = box.cut(top=28, bottom=26), outlook
    for n, column in enumerate(plot.columns(BARS, 1)):
        away = REACH * (2 * (n + 0.5) / BARS - 1)
        ink = Ink.BRASS if win + away * deviation > 0 else Ink.LOSING
        page.fill(column.foot(max(1, plot.h * math.exp(-(away**2) / 2))), ink)
    for away in (-2, -1, 0, 1, 2):
        x = plot.cx + away * plot.w / REACH / 2
        page.fill(Box(x, plot.bottom, 1, 5), Ink.MUTED)
        if away % 2 == 0:
            label = counting.about(win + away * deviation, signs=True)
            page.caption(label, Box.around(x, plot.bottom + 15, 100, 20), theme.NOTE)
