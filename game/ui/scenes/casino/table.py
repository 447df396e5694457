"""The Casino adds chips, the chart and the count to the table that the games share."""

from functools import partial
from random import randint

from game.coach.chart import cell_of
from game.coach.counter import planned_bet
from game.coach.counting.bets import outlook
from game.coach.counting.systems import UnbalancedError, count_now
from game.rules.actions import DEALS, Action
from game.rules.company import with_room_for
from game.rules.view import View
from game.session.casino import CasinoSitting
from game.session.odds import ShoeAndRules
from game.ui.drawing import Box, shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.casino.chart import ChartPanel
from game.ui.scenes.casino.count_check import CountCheck
from game.ui.scenes.common.message import Message
from game.ui.scenes.table import TableScene
from game.ui.table.chips import add_chip_tray, add_chips
from game.ui.table.choices import CASINO_BUTTONS, DEAL, INSURANCE_BUTTONS, MoveRow
from game.ui.table.coach_panel import add_notes
from game.ui.table.layout import TableLayout, casino_layout
from game.ui.table.seats import add_seat_buttons, add_seats
from game.ui.widgets import Button, Page, flat, link
from game.ui.widgets.button import quiet
from game.wording import counting, counting_bets, rules, table
from game.wording.casino import CASINO, Company
from game.wording.counting import Counting
from game.wording.language import number
from game.wording.rules import House
from game.wording.trainer import ChartWords


class CasinoScene(TableScene):
    kind = CasinoSitting
    moves = MoveRow(
        CASINO, CASINO_BUTTONS | INSURANCE_BUTTONS | {Action.DEAL: DEAL, Action.REBUY: DEAL}
    )
    # A click on the deck never deals, so that a stray click places no bet.
    deck_presses = frozenset([Action.HIT])
    ask_every = 3, 7  # The count is asked for after a number of rounds between these.
    sitting: CasinoSitting

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._ask_at = randint(*self.ask_every)
        self._new_bet = True  # While this is true, the next chip clicked replaces the bet.
        self._was_covered = False
        # This deal waits for the chart that the other players play by.
        self._waiting_deal: Action | None = None
        self._edge_asked: ShoeAndRules | None = None

    @property
    def coach_waits(self) -> bool:
        return self.settings.coach_after

    @property
    def hides_cards_left(self) -> bool:
        return bool(self.settings.counting)

    @property
    def _cards_left(self) -> ShoeAndRules | None:
        """Returns the unseen cards and the rules if a counter is to be told their exact edge.

        At any other time, it returns None.
        """
        view, settings = self.sitting.view, self.settings
        wanted = settings.counting and self.coached and not (view.in_play or self.coach_waits)
        return (view.unseen, view.rules.for_odds) if wanted else None

    @property
    def _company_is_waiting(self) -> bool:
        """Tells whether the other players are still waiting for the chart that they play by."""
        return self.sitting.view.rules.company > 0 and self.session.odds.chart is None

    def update(self, dt: float) -> bool:
        if self._was_covered and not self.covered:
            self.leads_to = self.take_new_shoe()
        self._was_covered = self.covered
        self.want_odds()  # The odds are worked out early, so that the coach finds them ready.
        if (left := self._cards_left) and left != self._edge_asked and not self.covered:
            self._edge_asked = left
            self.session.odds.want_edges([left])
        if self._waiting_deal and not (self.covered or self._company_is_waiting):
            self.leads_to = self.play(self._waiting_deal)
        return super().update(dt)

    def take_new_shoe(self) -> Route:
        """Returns the way to a new sitting if the deck has changed between rounds, or None."""
        deck = self.session.decks.deck
        changed = deck is not None and deck.path != self.sitting.deck.path
        return self.enter(self) if changed and not self.sitting.view.in_play else None

    def play(self, action: Action) -> Route:
        view = self.sitting.view
        if route := self.take_new_shoe():
            return (route, route.play(action)) if isinstance(route, CasinoScene) else route
        self.session.want_chart()
        self._waiting_deal = action if action in DEALS and self._company_is_waiting else None
        if self._waiting_deal:
            return None
        due = action in DEALS and view.number >= self._ask_at and not view.started_over
        if due and (question := self.count_question(view)):
            self._ask_at = view.number + randint(*self.ask_every)
            return question
        self._new_bet = True
        return super().play(action)

    def count_question(self, view: View) -> Route:
        settings = self.settings
        if not settings.asks_count:
            return None
        balanced = self.session.planner.trouble is not UnbalancedError
        return CountCheck(self, view, [settings.ask_for if balanced else "running"])

    def _seat(self, company: int) -> Route:
        seated = with_room_for(
            self.settings.rules.but(company=company), len(self.sitting.deck.cards)
        )
        if seated.company < company:
            return Message(self, rules.rule("company"), rules.room_for(seated.company))
        self.player.change(company=company)
        self.news.append(table.labelled(rules.rule("company"), number(company)))
        return None

    def _add_to_bet(self, chips: int) -> None:
        self._new_bet = False
        self.sitting.set_bet(self.sitting.view.bet + chips)

    def _click_chip(self, value: int) -> None:
        self._add_to_bet(value - self.sitting.view.bet if self._new_bet else value)

    def _take_back(self) -> None:
        self._add_to_bet(-shapes.chips_for(self.sitting.view.bet)[-1])

    def _open_chart(self) -> Route:
        position, marked = self.sitting.table.position(), None
        if position and Action.STAND in position.legal:
            marked = cell_of(position.hand, position.up, Action.SPLIT in position.legal)
        self.sitting.note_help()
        return ChartPanel(self, marked)

    def lay_out(self, view: View) -> TableLayout:
        settings, hands = self.settings, max(1, len(view.hands))
        panel = self.helps and (settings.coach or settings.shows_count)
        return casino_layout(
            self.canvas.size, hands, panel, view.rules.company > 0, bool(settings.counting)
        )

    def add_cloth(self, page: Page, layout: TableLayout, asking: View) -> None:
        """Adds what lies under the cards. A question to the player takes the motto's place."""
        if layout.seats:
            add_seats(page, layout, self.timeline, totals=self.helps)
        fresh = self.settings.counting and asking.started_over and not asking.in_play
        if prompt := CASINO.prompt(asking) or (Counting.shuffled if fresh else ""):
            page.text(prompt, layout.prompt, theme.BOLD)
            return
        self.add_motto(page, layout, asking)
        if not self.timeline.begun.number and self.takes_bets:
            page.text(table.first_bet(), layout.spots[0].label)
        elif self.timeline.begun.number and not self.timeline.begun.hands:
            page.text(Company.sitting_out, layout.spots[0].zone, theme.QUIET)

    @property
    def takes_bets(self) -> bool:
        return True

    def add_own(self, page: Page, layout: TableLayout, asking: View) -> float:
        if Action.DEAL in asking.legal:
            self._add_betting(page, layout, asking)
        add_chips(page, self.timeline, self.lay_out, self._take_back)
        # The count is hidden under a panel, which may be asking for it.
        if not (self.helps and self.settings.counting) or self.covered:
            return 0
        count, plan = self._count_notes(asking), self._plan_notes(page, asking)
        if not layout.seats:
            return add_notes(page, layout.coach, count + plan)
        add_notes(page, layout.notes, count, at_top=True)
        return add_notes(page, layout.coach, plan)

    def _add_betting(self, page: Page, layout: TableLayout, view: View) -> None:
        """Adds all that can be done between rounds, besides dealing."""
        if self.takes_bets:
            add_chip_tray(page, self._click_chip, self._add_to_bet)
        if self.settings.counting and Action.SIT_OUT in view.legal:
            sit_out = partial(self.play, Action.SIT_OUT)
            flat(page, layout.corner, Button("sit out", table.move(Action.SIT_OUT), sit_out, "O"))
        if not self.helps:
            return
        flat(page, self._beside_deal(0), link(Go.HOUSE, House.title, "T"))
        company = view.rules.company
        join = Button("join", Company.join, partial(self._seat, company + 1), "J")
        if company:
            leave = Button("leave", Company.leave, partial(self._seat, company - 1), "L")
            add_seat_buttons(page, layout, view, join, leave)
        elif layout.corner.w:
            quiet(page, layout.corner, join._replace(words=Company.find))

    def _beside_deal(self, place: int) -> Box:
        footer = self.canvas.frame.footer
        return footer.column(footer.w / 2 + 146 + 120 * place, 112).inset(0, 5)

    def _count_notes(self, view: View) -> list[str]:
        if not self.settings.show_count:
            return []
        balanced = self.session.planner.trouble is not UnbalancedError
        return counting.standing(
            count_now(self.settings.counting, view.full, view.unseen), balanced
        )

    def _plan_notes(self, page: Page, view: View) -> list[str]:
        """Returns the notes on the betting plan that go under the coach.

        Between rounds, it also adds the button that follows the plan or leads to it.
        """
        own, settings, last = self.session.own_plan, self.settings, self.sitting.review.last_bet
        if not (own and Action.DEAL in view.legal and (settings.show_count or self._cards_left)):
            off_plan = last and not last.right and (settings.coach or settings.show_count)
            return [counting.off_plan(last)] if last and off_plan else []
        if ramps := self.sitting.ramps(own, view):
            true = count_now(settings.counting, view.full, view.unseen).true
            notes = [counting.planned(bet := planned_bet(ramps[0], true, view.bankroll))]
            follow = (
                partial(self.sitting.set_bet, bet) if bet else partial(self.play, Action.SIT_OUT)
            )
            words = Counting.follow if bet else table.move(Action.SIT_OUT)
            flat(page, self._beside_deal(1), Button("follow", words, follow, "P"))
            if own.has_own_bets:
                notes.append(
                    counting_bets.own_risk(outlook(own.counter.gains, ramps[0], view.bankroll).ruin)
                )
        else:
            flat(page, self._beside_deal(1), link(Go.BETS, Counting.bets, "E"))
            notes = [counting.why_no_bets(own.ramp, view.rules.company)]
        if (left := self._cards_left) and (edge := self.session.odds.edges.get(left)):
            notes.append(counting.exact_edge(edge))
        return notes

    def own_buttons(self, page: Page) -> list[Button]:
        chart = Button("chart", ChartWords.short, self._open_chart, "B")
        if not self.settings.counting:
            page.key(Counting.title, {"K": lambda: Go.COUNTING})
            return [chart]
        show = partial(self.player.toggle, "show_count")
        return [chart, Button("count", Counting.short, show, "K", on=self.settings.show_count)]
