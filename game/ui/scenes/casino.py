"""The Casino's table: chips, the chart and the count, on top of what every table has."""

from functools import partial
from random import randint

from game.coach.bets import outlook
from game.coach.chart import cell_of
from game.coach.counter import planned_bet
from game.coach.counts import UnbalancedError, count_now
from game.rules.house import Action
from game.rules.view import View
from game.session.casino import CasinoSitting
from game.session.odds import ShoeAndRules
from game.session.own_plan import OwnPlan
from game.ui.drawing import shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.chart import ChartPanel
from game.ui.scenes.counting import CountCheck
from game.ui.scenes.table import TableScene
from game.ui.table.chips import add_chip_tray, add_chips
from game.ui.table.choices import CASINO_BUTTONS, DEAL, INSURANCE_BUTTONS, MoveRow
from game.ui.table.coach_panel import add_notes
from game.ui.table.layout import MOTTO_HEIGHT, TableLayout, casino_layout
from game.ui.widgets import Button, Page, flat, link
from game.wording import bets, counting, table
from game.wording.casino import CASINO
from game.wording.counting import Counting
from game.wording.rules import House
from game.wording.trainer import ChartWords

ASK_EVERY = (3, 7)  # rounds, for the count


class CasinoScene(TableScene):
    kind = CasinoSitting
    moves = MoveRow(
        CASINO, CASINO_BUTTONS | INSURANCE_BUTTONS | {Action.DEAL: DEAL, Action.REBUY: DEAL}
    )
    deck_presses = frozenset([Action.HIT])  # not Deal, so that a stray click places no bet
    sitting: CasinoSitting

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._ask_at = randint(*ASK_EVERY)
        self._new_bet = True  # the next chip that is clicked replaces the bet
        self._was_covered = self._deal_waits = False
        self._edge_asked: ShoeAndRules | None = None

    @property
    def coach_waits(self) -> bool:
        return self.settings.coach_after

    @property
    def hides_cards_left(self) -> bool:
        return bool(self.settings.counting)

    @property
    def _cards_left(self) -> ShoeAndRules | None:
        """When the coach is to give a counter their exact edge."""
        view, settings = self.sitting.view, self.settings
        wanted = settings.counting and settings.coach and not (view.in_play or self.coach_waits)
        return (view.unseen, view.rules.for_odds) if wanted else None

    @property
    def _company_is_waiting(self) -> bool:
        """For the chart, which they play by."""
        return self.sitting.view.rules.company > 0 and self.session.odds.chart is None

    def update(self, dt: float) -> bool:
        if self._was_covered and not self.covered:
            self.leads_to = self._take_new_shoe()
        self._was_covered = self.covered
        self.want_odds()  # the coach will need them, and then finds them ready
        if (left := self._cards_left) and left != self._edge_asked and not self.covered:
            self._edge_asked = left
            self.session.odds.want_edges([left])
        if self._deal_waits and not (self.covered or self._company_is_waiting):
            self.leads_to = self.play(Action.DEAL)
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
        self.session.want_chart()
        self._deal_waits = action is Action.DEAL and self._company_is_waiting
        if self._deal_waits:
            return None
        due = action is Action.DEAL and view.number >= self._ask_at and not view.started_over
        if due and self.settings.asks_count:
            self._ask_at = view.number + randint(*ASK_EVERY)
            return CountCheck(self, view)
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
        panel = self.settings.coach or self.settings.shows_count
        # The last round's cards may still lie at seats that are about to be left.
        company, hands = max(len(view.company), view.rules.company), max(1, len(view.hands))
        return casino_layout(self.canvas.size, hands, panel, company, bool(self.settings.counting))

    def add_cloth(self, page: Page, layout: TableLayout, asking: View) -> None:
        """A question takes the motto's place."""
        fresh = self.settings.counting and asking.started_over and not asking.in_play
        if prompt := CASINO.prompt(asking) or (Counting.shuffled if fresh else ""):
            page.text(prompt, layout.prompt, theme.BOLD)
            return
        if layout.motto.h < MOTTO_HEIGHT:
            page.text(CASINO.motto(asking)[0], layout.motto, theme.SMALL_LABEL)
        else:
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
        if not self.settings.counting or self.covered:  # a question may be asking for the count
            return 0
        own, wants_plan = self.session.own_plan, self.settings.show_count or self._cards_left
        if not (own and wants_plan and asking.legal and not asking.in_play):
            return add_notes(page, layout.coach, self._count_notes(asking, []))
        return add_notes(
            page, layout.coach, self._count_notes(asking, self._add_plan(page, own, asking))
        )

    def _add_plan(self, page: Page, own: OwnPlan, view: View) -> list[str]:
        """Adds the button that follows the plan or that leads to it. Returns the notes on it."""
        footer = self.canvas.frame.footer
        box = footer.column(footer.w / 2 + 266, 112).inset(0, 5)
        if not (ramps := own.ramps_at_table(view.bankroll, may_sit_out=False)):
            flat(page, box, link(Go.BETS, Counting.bets, "E"))
            return [Counting.cannot_carry if own.ramp else Counting.no_bets]
        count = count_now(self.settings.counting, view.full, view.unseen)
        bet = planned_bet(ramps[0], count.true, view.bankroll)
        if Action.DEAL in view.legal:
            flat(
                page,
                box,
                Button("follow", Counting.follow, partial(self.sitting.set_bet, bet), "P"),
            )
        notes = [counting.planned(bet)]
        if own.has_own_bets:
            notes.append(bets.own_risk(outlook(own.counter.gains, ramps[0], view.bankroll).ruin))
        return notes

    def _count_notes(self, view: View, on_plan: list[str]) -> list[str]:
        settings, notes, last = self.settings, [], self.sitting.review.last_bet
        if settings.show_count:
            balanced = self.session.planner.trouble is not UnbalancedError
            notes += counting.standing(
                count_now(settings.counting, view.full, view.unseen), balanced
            )
        if not on_plan and last and not last.right and (settings.coach or settings.show_count):
            on_plan = [counting.off_plan(last)]
        notes += on_plan
        left = self._cards_left if Action.DEAL in view.legal else None
        if left and (edge := self.session.odds.edges.get(left)):
            notes.append(counting.exact_edge(edge))
        return notes

    def own_buttons(self, page: Page) -> list[Button]:
        chart = Button("chart", ChartWords.short, self._open_chart, "B")
        if not self.settings.counting:
            page.keys["K"] = lambda: Go.COUNTING
            return [chart]
        show = partial(self.player.toggle, "show_count")
        return [chart, Button("count", Counting.short, show, "K", on=self.settings.show_count)]
