"""The Casino's table: chips, the chart and the count, on top of what every table has."""

from functools import partial
from random import randint

from game.coach.advice import hi_lo
from game.coach.chart import cell_of
from game.rules.house import Action
from game.rules.view import View
from game.session.casino import CasinoSitting
from game.ui.drawing import shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.chart import ChartPanel
from game.ui.scenes.counting import CountCheck
from game.ui.scenes.table import TableScene
from game.ui.table.chips import add_chip_tray, add_chips
from game.ui.table.choices import CASINO_BUTTONS, DEAL, MoveButton, MoveRow
from game.ui.table.coach_panel import add_unseen
from game.ui.table.layout import TableLayout, casino_layout
from game.ui.widgets import Button, Page, flat, link
from game.wording import coach, table
from game.wording.casino import CASINO
from game.wording.rules import House
from game.wording.screens import SettingsWords
from game.wording.trainer import ChartWords

ASK_EVERY = (3, 7)  # rounds, for the count
OTHER_BUTTONS = {
    Action.INSURE: MoveButton("Y", -205),
    Action.DECLINE: MoveButton("N", 5),
    Action.DEAL: DEAL,
    Action.REBUY: DEAL,
}


class CasinoScene(TableScene):
    kind = CasinoSitting
    moves = MoveRow(CASINO, CASINO_BUTTONS | OTHER_BUTTONS)
    deck_presses = frozenset([Action.HIT])  # never a bet
    sitting: CasinoSitting

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._ask_at = randint(*ASK_EVERY)
        self._new_bet = True  # the next chip that is clicked replaces the bet
        self._was_covered = False

    @property
    def coach_waits(self) -> bool:
        return self.settings.coach_after

    def update(self, dt: float) -> bool:
        if self._was_covered and not self.covered:
            self.leads_to = self._take_new_shoe()
        self._was_covered = self.covered
        if not self.covered:  # the coach will need it, and then finds it ready
            self.session.odds.want_chart(*self.session.in_force)
        return super().update(dt)

    def _take_new_shoe(self) -> Route:
        """Between rounds, start a new sitting if other decks have been chosen."""
        deck = self.session.decks.deck
        changed = deck is not None and deck.path != self.sitting.deck.path
        return self.enter(self) if changed and not self.sitting.view.in_play else None

    def play(self, action: Action) -> Route:
        view = self.sitting.view
        if route := self._take_new_shoe():
            return (route, route.play(action)) if isinstance(route, CasinoScene) else route
        due = action is Action.DEAL and view.number >= self._ask_at and not view.started_over
        if due and self.settings.asks_count:
            self._ask_at = view.number + randint(*ASK_EVERY)
            return CountCheck(self, hi_lo(view.full, view.unseen)[0])
        self._new_bet = True
        return super().play(action)

    def _add_to_bet(self, chips: int) -> None:
        self._new_bet = False
        self.sitting.set_bet(self.sitting.view.bet + chips)

    def _click_chip(self, value: int) -> None:
        self._add_to_bet(value - self.sitting.view.bet * self._new_bet)

    def _take_back(self) -> None:
        self._add_to_bet(-shapes.chips_for(self.sitting.view.bet)[-1])

    def _open_chart(self) -> Route:
        position, marked = self.sitting.table.position(), None
        if position and Action.STAND in position.legal:
            marked = cell_of(position.hand, position.up, Action.SPLIT in position.legal)
        self.sitting.note_help()
        return ChartPanel(self, marked)

    def lay_out(self, view: View) -> TableLayout:
        panel = self.settings.coach or self.settings.show_count
        return casino_layout(self.canvas.size, max(1, len(view.hands)), panel)

    def add_cloth(self, page: Page, layout: TableLayout, asking: View) -> None:
        """A question takes the motto's place."""
        if prompt := CASINO.prompt(asking):
            page.text(prompt, layout.prompt, theme.BOLD)
            return
        self.add_motto(page, layout, asking)
        if not self.timeline.begun.hands:
            page.text(table.first_bet(), layout.spots[0].label)

    def add_own(self, page: Page, layout: TableLayout, asking: View) -> float:
        if Action.DEAL in asking.legal:
            add_chip_tray(page, self._click_chip, self._add_to_bet)
            footer = self.canvas.frame.footer
            box = footer.column(footer.w / 2 + 146, 112).inset(0, 5)
            flat(page, box, link(Go.HOUSE, House.title, "T"))
        add_chips(page, self.timeline, self.lay_out, self._take_back)
        if not self.settings.show_count:
            return 0
        count = coach.count(*hi_lo(asking.full, asking.unseen))
        return add_unseen(page, layout.coach, asking, count)

    def own_buttons(self, page: Page) -> list[Button]:
        page.key(SettingsWords.show_count, {"K": partial(self.player.toggle, "show_count")})
        return [Button("chart", ChartWords.short, self._open_chart, "B")]
