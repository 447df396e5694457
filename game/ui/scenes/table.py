"""The table shows whatever events it is given. Each game's subclass adds what is its own."""

import math
from collections.abc import Collection
from functools import partial
from typing import ClassVar

from game.coach.advice import Advice
from game.coach.counting.systems import DECK
from game.decks.reader import Deck
from game.rules.actions import Action
from game.rules.events import Chose, Event
from game.rules.view import View
from game.session.sitting import Sitting
from game.ui.drawing import felt, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message
from game.ui.scenes.common.seating import sit_down
from game.ui.table.choices import MoveRow
from game.ui.table.coach_panel import add_advice
from game.ui.table.cues import sounds_for
from game.ui.table.hands import add_hands
from game.ui.table.layout import TableLayout
from game.ui.table.shoe import add_stack, add_tray, discarded
from game.ui.table.timeline import Step, Timeline, paced
from game.ui.widgets import Button, Page, flat, link
from game.ui.widgets.figures import figure
from game.wording import speech, table, trainer
from game.wording.language import number
from game.wording.screens import SettingsWords
from game.wording.table import TableWords


class TableScene(Scene):
    kind: ClassVar[type[Sitting]]
    moves: ClassVar[MoveRow]
    # A click on the deck plays whichever of these is legal.
    deck_presses: ClassVar[frozenset[Action]]
    arrows_move = False
    # Without help, there is no coach, no totals are shown and the deck cannot be changed.
    helps = True

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        assert self.session.sitting is not None
        self.sitting = self.session.sitting
        self.timeline = Timeline(self.sitting.opening)
        self._unsaid: list[tuple[Event, View]] = []

    @classmethod
    def enter(cls, over: Scene, from_command_line: bool = False) -> Route:
        return sit_down(over, cls.kind, cls)

    @classmethod
    def take_deck(cls, over: Scene, deck: Deck) -> Route:
        """Chooses the deck, and returns the way to a new sitting if one is under way, or None.

        A sitting cannot change its deck, because its line in the results names only one.
        """
        over.session.decks.choose(deck.path)
        return cls.enter(over) if over.session.seated else None

    def lay_out(self, view: View) -> TableLayout:
        raise NotImplementedError

    def add_cloth(self, page: Page, layout: TableLayout, asking: View) -> None:
        """Adds the motto and the prompt, which the cards may cover."""
        self.add_motto(page, layout, asking)
        page.text(self.moves.words.prompt(asking), layout.prompt)

    def add_moves(self, page: Page, asking: View, starred: Collection[Action]) -> None:
        self.moves.add_to(page, asking, self.play, starred)

    def add_own(self, page: Page, layout: TableLayout, asking: View) -> float:
        """Adds what the game lays over the cards, and returns the height taken under the coach."""
        return 0

    def status(self, view: View) -> str:
        """Returns the line under the player's name."""
        return self.moves.words.status(view)

    def is_spoken(self, step: Step) -> bool:
        """Tells whether a screen reader is to hear of this step."""
        return True

    def own_buttons(self, page: Page) -> list[Button]:
        """Returns the buttons that this game adds to the header."""
        return []

    @property
    def coached(self) -> bool:
        return self.helps and self.settings.coach

    @property
    def coach_waits(self) -> bool:
        """Tells whether the coach speaks only after the move is made."""
        return False

    @property
    def hides_cards_left(self) -> bool:
        return False

    def update(self, dt: float) -> bool:
        moving = self._follow() or self.timeline.moving
        self._advance(paced(dt, self.settings))
        if self.coached and not self.coach_waits:
            self.sitting.note_help()
        return moving

    def hurry(self) -> bool:
        self._follow()
        cards_moving = self.timeline.cards_moving and self.settings.motion
        self._advance(math.inf)
        return cards_moving

    def _follow(self) -> bool:
        if events := self.sitting.take_events():
            self._advance(math.inf)
            self.timeline.play(events)
        return bool(events)

    def _advance(self, dt: float) -> None:
        started, landed = self.timeline.advance(dt)
        self.sounds += sounds_for(started, [step.event for step in landed])
        # A screen reader drops words that come too soon after its last ones, so speech waits for
        # the last card to land.
        self._unsaid += [(step.event, step.view) for step in landed if self.is_spoken(step)]
        if self._unsaid and not self.timeline.cards_moving:
            shuffles = self.sitting.table.shoe.shuffled
            self.news += speech.of_all(self._unsaid, self.moves.words, shuffles, self.helps)
            self._unsaid = []

    def play(self, action: Action) -> Route:
        self.sitting.play(action)
        return None

    def finish(self) -> Route:
        view = self.sitting.view
        will_stand = Action.ACES_HIGH not in view.legal
        if not view.in_play or not (will_stand or view.tally.hands):
            return self._leave_table()
        why = TableWords.will_stand if will_stand else TableWords.not_counted
        return Message(self, TableWords.finish_now, why, TableWords.finish, self._leave_table)

    def _leave_table(self) -> Route:
        self.session.leave()
        return Go.SUMMARY if self.sitting.result.tally.hands else Go.TITLE

    def compose(self, page: Page) -> None:
        timeline, shown, coach = self.timeline, self.timeline.shown, self.coached
        layout, waiting = self.lay_out(timeline.begun), timeline.cards_moving
        # While cards move, nothing is asked and a click only lands them.
        asking = shown._replace(legal=frozenset()) if waiting else shown
        advice = self.sitting.advice if coach and not (waiting or self.coach_waits) else None
        self.add_cloth(page, layout, asking)
        self._add_resting_moves(page)
        self.add_moves(page, asking, _starred(advice))
        self._add_deck(page, layout, asking)
        add_hands(page, timeline, self.lay_out, totals=self.helps)
        taken = self.add_own(page, layout, asking)
        last = None if waiting else self.sitting.review.last
        deciding = shown.in_play and self.sitting.coached
        if coach and (deciding or (last and (self.coach_waits or last.cost))):
            add_advice(page, layout.coach.cut(bottom=taken + 6), advice, last, self.coach_waits)
        self._add_header(page, shown)

    def _add_resting_moves(self, page: Page) -> None:
        """Draws Hit and Stand while a hit's card is in the air, so that the row does not blink."""
        timeline = self.timeline
        hit = any(step.event == Chose(step.view.turn or 0, Action.HIT) for step in timeline.steps)
        if hit and timeline.cards_moving and timeline.now < theme.SLIDE:
            resting = Page(self.canvas, page.touch)
            view = timeline.before._replace(legal=frozenset([Action.HIT, Action.STAND]))
            self.moves.add_to(resting, view, self.play)
            page.items += [item for item in resting.items if not isinstance(item, Button)]

    def _add_header(self, page: Page, view: View) -> None:
        mute, coach = (partial(self.player.toggle, setting) for setting in ("sound", "coach"))
        page.key(SettingsWords.sound, {"M": mute})
        before = [
            *([] if self.settings.sound else [Button("unmute", TableWords.unmute, mute, "M")]),
            *self.own_buttons(page),
        ]
        if self.helps:
            before.append(Button("coach", TableWords.coach, coach, "C", on=self.settings.coach))
        finish = Button("finish", TableWords.finish, self.finish, "Esc")
        status, tally = self.status(view), table.tally(view.tally)
        room = self.header(page, self.sitting.name, status, before, [finish], 216)
        for (label, count), box in zip(tally.items(), room.columns(3), strict=True):
            figure(page, number(count), label, box, small=True)

    def add_motto(self, page: Page, layout: TableLayout, view: View) -> None:
        motto, width = self.moves.words.motto(view), self.canvas.px(min(layout.motto.w, 560))
        page.say(". ".join(motto), layout.motto)
        page.picture(layout.motto, felt.lettering, motto, width, self.canvas.scale)

    def _add_deck(self, page: Page, layout: TableLayout, view: View) -> None:
        deck, stack, left = self.sitting.deck, layout.stack, self.timeline.begun.left
        lifted = False
        for action in view.legal & self.deck_presses:
            take = Button("deck", TableWords.take_card, partial(self.play, action), tab_stop=False)
            lifted = page.add(stack.inset(-6, -6), take).hover
        shuffled, shown = self.sitting.table.shoe.shuffled, self.timeline.shown
        add_stack(page, layout, self.timeline, lifted, shuffled)
        if layout.tray.w:
            gone = discarded(shown)
            add_tray(page, layout.tray, gone / len(deck.cards))
            page.say(trainer.played(round(2 * gone / DECK) / 2), layout.tray)
        below = layout.deck.cut(top=stack.bottom + 8 - layout.deck.y)
        number_left = table.cards_left(left)
        note = "" if self.hides_cards_left else number_left
        note = TableWords.take_card if lifted and view.in_play else note
        notes = " ".join(deck.notices) if shown.number <= 1 else ""
        if shown.started_over:
            notes = TableWords.reshuffled if shuffled else TableWords.started_over
        if layout.tray.w and (shown.cut_card or (shown.started_over and below.h <= 90)):
            note = TableWords.cut_card if shown.cut_card else TableWords.shuffled
        page.caption(note, below.row(0, 20), theme.NOTE)
        # A screen reader hears this while cards may still be landing, so it gets the final number.
        page.say(table.cards_left(self.sitting.view.left) if note == number_left else note, below)
        below = below.cut(top=20)
        if self.helps and view.legal and not view.in_play:
            page.key(TableWords.change_deck, {"F3": lambda: Go.DECKS})
            if below.h >= 40:
                change = link(Go.DECKS, TableWords.change_deck, "F3")
                flat(page, below.row(12, 28).inset(4, 0), change)
        if below.h > 70:
            page.paragraph(notes, below.cut(top=44), theme.ACCENT)


def _starred(advice: Advice | None) -> set[Action]:
    """Returns the moves to star: the coach's, and the one that the player is judged by."""
    if not advice:
        return set()
    return {*advice.to_play, advice.better} if advice.chart else {*advice.to_play}
