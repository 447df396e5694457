"""The table. It plays whatever events it is given, so one scene serves both games."""

import math
from functools import partial
from random import randint

from game.coach.advice import hi_lo
from game.coach.chart import cell_of
from game.rules.events import Chose
from game.rules.house import Action, Game
from game.rules.position import CasinoPosition
from game.rules.view import View
from game.session.session import Session
from game.ui.drawing import felt, shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Route
from game.ui.scene import NOWHERE, Scene
from game.ui.scenes.chart import ChartPanel
from game.ui.scenes.counting import CountCheck
from game.ui.scenes.message import Message
from game.ui.table.chips import add_chips
from game.ui.table.choices import add_chip_tray, add_moves
from game.ui.table.coach_panel import add_advice, add_unseen
from game.ui.table.cues import sounds_for
from game.ui.table.hands import add_hands, add_outline
from game.ui.table.layout import TableLayout, table_layout
from game.ui.table.timeline import Timeline, paced
from game.ui.widgets.button import flat
from game.ui.widgets.figures import figure
from game.ui.widgets.page import Button, Page
from game.wording import speech
from game.wording import table as words
from game.wording.language import number
from game.wording.rules import House
from game.wording.trainer import Chart

STACK_LAYERS = 7
ASK_EVERY = (3, 7)  # rounds, for the count


class TableScene(Scene):
    arrows_move = False  # they set the bet

    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        self._sit()

    def _sit(self) -> None:
        assert self.session.sitting is not None
        self.sitting = self.session.sitting
        self.timeline = Timeline(self.sitting.opening)
        self._casino = self.sitting.view.game is Game.CASINO
        self._ask_at = randint(*ASK_EVERY)
        self._new_bet = True  # the next chip that is clicked replaces the bet

    def update(self, dt: float) -> bool:
        news = self._follow()
        moving = news or self.timeline.moving
        settings = self.session.settings
        self._advance(paced(dt, settings))
        if settings.coach and not settings.coach_after:
            self.sitting.note_help()
        return moving

    def hurry(self) -> bool:
        self._follow()
        cards_moving = self.timeline.cards_moving and self.session.settings.motion
        self._advance(math.inf)
        return cards_moving

    def _follow(self) -> bool:
        if self.session.sitting is not self.sitting:  # a new shoe
            self._sit()
        if events := self.sitting.take_events():
            self._advance(math.inf)
            self.timeline.play(events)
        return bool(events)

    def _advance(self, dt: float) -> None:
        started, landed = self.timeline.advance(dt)
        self.sounds += sounds_for(started, [step.event for step in landed])
        self.news += [speech.of(step.event, step.view) for step in landed]

    def _play(self, action: Action) -> Route:
        view, settings = self.sitting.view, self.session.settings
        asks = self._casino and settings.asks_count
        if asks and action is Action.DEAL and view.number >= self._ask_at and not view.started_over:
            self._ask_at = view.number + randint(*ASK_EVERY)
            return CountCheck(self, hi_lo(view.full, view.unseen)[0])
        self.session.take_new_shoe()
        self._follow()
        self._new_bet = True
        self.sitting.play(action)
        return None

    def _add_to_bet(self, chips: int) -> None:
        self._new_bet = False
        self.sitting.set_bet(self.sitting.view.bet + chips)

    def _click_chip(self, value: int) -> None:
        self._add_to_bet(value - self.sitting.view.bet * self._new_bet)

    def _take_back(self) -> None:
        self._add_to_bet(-shapes.chips_for(self.sitting.view.bet)[-1])

    def _finish(self) -> Route:
        view = self.sitting.view
        counted = Action.ACES_HIGH not in view.legal
        if not view.in_play or not (counted or view.tally.hands):
            return self._leave_table()
        why = words.Table.will_stand if counted else words.Table.not_counted
        return Message(self, words.Table.finish_now, why, words.Table.finish, self._leave_table)

    def _leave_table(self) -> Route:
        self.session.leave()
        return Go.SUMMARY if self.sitting.result.tally.hands else Go.TITLE

    @property
    def _counting(self) -> bool:
        """At Twenty-One, the unseen cards come with the coach."""
        return self.session.settings.show_count if self._casino else self.session.settings.coach

    def _open_chart(self) -> Route:
        position, marked = self.sitting.table.position(), None
        if isinstance(position, CasinoPosition) and Action.STAND in position.legal:
            marked = cell_of(position.hand, position.up, Action.SPLIT in position.legal)
        self.sitting.note_help()
        return ChartPanel(self, marked)

    def _lay_out(self, view: View) -> TableLayout:
        hands = max(1, len(view.hands))
        return table_layout(
            self.canvas.size, self._casino, hands, self.session.settings.coach or self._counting
        )

    def compose(self, page: Page) -> None:
        timeline, shown = self.timeline, self.timeline.shown
        layout, waiting = self._lay_out(timeline.begun), timeline.cards_moving
        # While cards move, nothing is asked and a click only lands them.
        asking = shown._replace(legal=frozenset()) if waiting else shown
        settings = self.session.settings
        after = self._casino and settings.coach_after
        advice = None if waiting or after or not settings.coach else self.sitting.advice
        self.canvas.expect(None, layout.tallest)
        self._add_cloth(page, layout, asking)
        if waiting and any(
            step.event == Chose(step.view.turn or 0, Action.HIT) for step in timeline.steps
        ):
            self._add_resting_moves(page)
        add_moves(
            page,
            asking,
            self._play,
            {*advice.best, advice.better} if advice and advice.moves else (),
        )
        if self._casino and Action.DEAL in asking.legal:
            add_chip_tray(page, self._click_chip, self._add_to_bet)
            footer = self.canvas.frame.footer
            box = footer.column(footer.w / 2 + 146, 112).inset(0, 5)
            flat(page, Button(Go.HOUSE, House.title, box, lambda: Go.HOUSE, "T"))
        self._add_deck(page, layout, asking)
        add_hands(page, timeline, self._lay_out)
        if self._casino:
            add_chips(page, timeline, self._lay_out, self._take_back)
        taken = add_unseen(page, layout.coach, shown) if self._counting else 0
        last = None if waiting else self.sitting.review.last
        if settings.coach and (shown.in_play or (last and (after or last.cost))):
            add_advice(page, layout.coach.cut(bottom=taken + 6), advice, last, after)
        self._add_header(page, shown)

    def _add_resting_moves(self, page: Page) -> None:
        """After a hit, Hit and Stand stay until the card lands, so that the row does not blink."""
        if self.timeline.now < theme.SLIDE:
            resting = Page(self.canvas, page.touch)
            view = self.timeline.before._replace(legal=frozenset([Action.HIT, Action.STAND]))
            add_moves(resting, view, self._play)
            page.items += [item for item in resting.items if not isinstance(item, Button)]

    def _add_header(self, page: Page, view: View) -> None:
        session = self.session
        page.keys["M"] = mute = partial(session.toggle, "sound")
        coach = partial(session.toggle, "coach")
        before = [
            Button("coach", words.Table.coach, NOWHERE, coach, "C", on=session.settings.coach)
        ]
        if self._casino:
            page.keys["K"] = partial(session.toggle, "show_count")
            before.insert(0, Button("chart", Chart.short, NOWHERE, self._open_chart, "B"))
        if not session.settings.sound:
            before.insert(0, Button("unmute", words.Table.unmute, NOWHERE, mute, "M"))
        finish = Button("finish", words.Table.finish, NOWHERE, self._finish, "Esc")
        room = self.header(page, self.sitting.name, words.status(view), before, [finish], 216)
        for (label, count), box in zip(
            words.tally(view.tally).items(), room.columns(3), strict=True
        ):
            figure(page, number(count), label, box, small=True)

    def _add_cloth(self, page: Page, layout: TableLayout, view: View) -> None:
        canvas, prompt = self.canvas, words.prompt(view)
        motto = (words.motto(view), canvas.px(min(layout.motto.w, 560)), canvas.scale)
        printed = canvas.pictures.ahead(motto, partial(felt.lettering, *motto))
        if not (prompt and self._casino):  # there, a question takes its place
            page.say(". ".join(motto[0]), layout.motto)
            if printed:
                page.picture(printed, layout.motto)
        page.text(prompt, layout.prompt, theme.BOLD if self._casino else theme.BODY)
        if self._casino and not self.timeline.begun.hands and not prompt:
            page.text(words.first_bet(), layout.seats[0].label)

    def _add_deck(self, page: Page, layout: TableLayout, view: View) -> None:
        deck, stack, left = self.sitting.deck, layout.stack, self.timeline.begun.left
        takes = [Action.HIT] if self._casino else [Action.HIT, Action.DEAL]  # never a bet
        lifted = False
        for action in view.legal.intersection(takes):
            press, label = partial(self._play, action), words.Table.take_card
            lifted = page.add(
                Button("deck", label, stack.inset(-6, -6), press, tab_stop=False)
            ).hover
        layers = math.ceil(STACK_LAYERS * left / len(deck.cards))
        if not layers:
            add_outline(page, stack)
        for n in range(layers):
            box = stack.moved(3 - n * 1.1, 5 - n * 1.7)
            if lifted and n == layers - 1:
                box = box.moved(3, 3)
                page.panel(box.inset(-3, -3), Ink.BRASS, radius=8)
            page.card(None, box, layout.tallest, shadow=not n)
        below = layout.deck.cut(top=stack.bottom + 8 - layout.deck.y)
        note = words.Table.take_card if lifted and view.in_play else words.cards_left(left)
        page.text(note, below.row(0, 20), theme.SMALL, Ink.MUTED)
        below = below.cut(top=20)
        notes = " ".join(deck.notices)
        if self.timeline.shown.started_over:
            shuffled = self.sitting.table.shoe.shuffled
            notes = words.Table.reshuffled if shuffled else words.Table.started_over
        if view.legal and not view.in_play:
            change = Button(
                Go.DECKS,
                words.Table.change_deck,
                below.row(12, 28).inset(4, 0),
                lambda: Go.DECKS,
                "F3",
            )
            flat(page, change)
        if below.h > 70:
            page.paragraph(notes, below.cut(top=44), theme.SMALL, Ink.BRASS, "centre")
