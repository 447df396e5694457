"""In this panel a counter sets a bet for each true count, within the risk that they choose."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from game.coach.trainer.exam import USUAL_COMPANY
from game.rules.actions import Action
from game.rules.games import Game
from game.session.casino import CasinoSitting
from game.session.counting.own_plan import OwnPlan
from game.storage.settings import BANKROLLS, BETS, NEVER, RUINS, SIT_OUTS
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go, Route
from game.ui.scene import Panel
from game.ui.scenes.casino.table import CasinoScene
from game.ui.scenes.counting.trip import add_trip
from game.ui.widgets import Button, Page, choices, flat
from game.ui.widgets.figures import add_progress
from game.ui.widgets.stepper import stepper
from game.wording import counting, table
from game.wording import counting_bets as words
from game.wording.counting import Counting
from game.wording.counting_bets import Bets
from game.wording.language import number, percent

LIMITS = (10, 20, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500)


class BetsPanel(Panel):
    _tab = "bets"

    def update(self, dt: float) -> bool:
        self.session.want_plan()
        return False

    def _set(self, setting: str, value: float) -> None:
        self.player.change(**{setting: value})

    def _set_limit(self, setting: str, chips: int) -> None:
        """Sets the least or the most bet, and moves the other limit if the two would cross."""
        least, most = self.settings.least_bet, self.settings.most_bet
        limits = {"least_bet": min(least, chips), "most_bet": max(most, chips), setting: chips}
        self.player.change(**limits)

    def _set_bets(self, bets: list[int]) -> None:
        self.player.change(own_bets=" ".join(map(str, bets)))

    def _set_bet(self, bets: dict[int, int], count: int, chips: int) -> None:
        self._set_bets([*(bets | {count: chips}).values()])

    def _play(self) -> Route:
        """Goes to the Casino's table, with its chips made up to the plan's bankroll."""
        if self.settings.sit_out_below != NEVER and not self.settings.rules.company:
            self.player.change(company=USUAL_COMPANY)
        route = Go.SCREEN if self._at_casino else CasinoScene.enter(self)
        if sitting := self._at_casino:
            sitting.fund(self.settings.bet_bankroll)
        return route

    @property
    def _at_casino(self) -> CasinoSitting | None:
        sitting = self.session.sitting
        if isinstance(sitting, CasinoSitting) and sitting.game is Game.CASINO and not sitting.ended:
            return sitting
        return None

    def compose(self, page: Page) -> None:
        session, settings = self.session, self.settings
        title = f"{Counting.bets} · {counting.name(settings.counting)}"
        body = self.open(page, title, 784, 584, tabs=270)
        if not (own := session.own_plan):
            planner = session.planner
            add_progress(page, body, counting.no_plan(planner.trouble), planner.progress)
            self.finish(page)
            return
        if own.ramp:
            tabs = {"bets": Bets.by_count, "trip": Bets.trip}
            choices(
                page, "tab", self.tabs(page, 270), tabs, self._tab, partial(setattr, self, "_tab")
            )
        if own.ramp and self._tab == "trip":
            add_trip(page, body, own.trip, self.player)
        else:
            self._add_limits(page, body.row(-6, 56), own)
            (self._add_bets if own.ramp else self._add_remedies)(page, body.cut(top=62), own)
        buttons = []
        if own.has_own_bets:
            buttons.append(Button("propose", Bets.propose, partial(self._set_bets, []), "R"))
        elif own.bets:
            buttons.append(
                Button("keep", Bets.keep, partial(self._set_bets, [*own.bets.values()]), "K")
            )
        else:
            flat_bets = partial(self._set_bets, [settings.least_bet] * 4)
            buttons.append(Button("own", Bets.choose_own, flat_bets, "R"))
        if own.ramp and not (session.seated and session.sitting and session.sitting.view.in_play):
            buttons.append(Button("fund", words.play_with(settings.bet_bankroll), self._play, "P"))
        self.finish(page, *buttons)

    def _add_limits(self, page: Page, row: Box, own: OwnPlan) -> None:
        steppers: dict[str, tuple[Sequence[float], Callable[..., None], Callable[..., str]]] = {
            "bet_bankroll": (BANKROLLS, self._set, number),
            "ruin": (RUINS, self._set, words.chance),
            "least_bet": (LIMITS, self._set_limit, number),
            "most_bet": (LIMITS, self._set_limit, number),
            "sit_out_below": (SIT_OUTS, self._set, partial(words.sit_out, step=own.steps.step)),
        }
        for (name, (values, choose, spell)), box in zip(
            steppers.items(), row.columns(5, 12), strict=True
        ):
            value = getattr(self.settings, name)
            stepper(page, box, getattr(Bets, name), value, values, partial(choose, name), spell)

    def _add_remedies(self, page: Page, box: Box, own: OwnPlan) -> None:
        box = box.inset(40, 0)
        why = words.none_fit(own.limits, own.bankroll_needed)
        page.announce(why, box.row(24, 84), theme.HEADING.inked(Ink.BRASS_LIGHT))
        remedies = [words.remedy(*remedy, own.steps.step) for remedy in own.remedies]
        if any(remedy.setting == "sit_out_below" for remedy in own.remedies):
            remedies.append(Bets.few_allow_it)
        remedies += words.better_table(self.session.in_force[1], own.bankroll_needed)
        for n, remedy in enumerate(remedies):
            step = min(48, (box.h - 124) / len(remedies))
            page.text(remedy, box.row(124 + n * step, step))

    def _add_bets(self, page: Page, box: Box, own: OwnPlan) -> None:
        outlook, pace = own.outlook, self.settings.rounds_an_hour
        safe = outlook.wins and outlook.ruin <= own.limits.ruin
        style = theme.BOLD.inked(Ink.BRASS_LIGHT if safe else Ink.BAD)
        page.announce(words.verdict(outlook, own.limits, pace), box.row(0, 52), style)
        self._add_ramp(page, box.cut(top=58, bottom=66), own)
        page.text(words.small_print(outlook, pace), box.foot(60), theme.NOTE)

    def _add_ramp(self, page: Page, box: Box, own: OwnPlan) -> None:
        """Adds a bar for each range of counts, as tall as its bet, over its share of the rounds."""
        assert own.ramp and own.bets
        ramp, by_count = own.ramp, own.counter.gains.by_count
        may_add = len(own.bets) < len(own.steps)
        columns = len(ramp) + 1 if may_add else len(ramp)
        places = box.sized(min(box.w, 130 * columns), box.h).columns(columns, 6)
        edges = [-999, *list(ramp)[1:], 999]
        for (low, high), (count, bet), place in zip(
            pairwise(edges), ramp.items(), places, strict=False
        ):
            plot, label = place.cut(bottom=78), words.band(low, high)
            page.fill(plot.foot(max(2, plot.h * bet / max(ramp.values()))).inset(12, 0), Ink.BRASS)
            control = place.cut(bottom=22).foot(54)
            if bet:
                step = max(step for step in own.bets if step <= max(0, count))
                stepper(page, control, label, bet, BETS, partial(self._set_bet, own.bets, step))
            else:
                page.text(label, control.row(0, 20), theme.NOTE)
                page.text(table.move(Action.SIT_OUT), control.foot(32), theme.SMALL_BOLD)
            share = sum(chance for n, (chance, _) in by_count.items() if low <= n < high)
            said = words.share_of_rounds(share)
            fits = page.width(said, theme.NOTE) <= place.w
            page.text(said if fits else percent(share), place.foot(20), theme.NOTE)
        if may_add:
            bets = [*own.bets.values()]
            longer = partial(self._set_bets, [*bets, min(max(BETS), bets[-1] + BETS.step)])
            flat(page, places[-1].cut(bottom=22).foot(54), Button("step", Bets.add_step, longer))
