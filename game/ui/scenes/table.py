"""The table. It draws whatever view it is given, so one scene serves both games."""

from functools import partial

import pygame

from game.rules.coach import Advice
from game.rules.view import Action, Choice, Outcome, Purse, Tally, View, plural
from game.session.background import Kept, lane
from game.ui import art, theme
from game.ui.box import Box
from game.ui.coach_panel import draw_coach
from game.ui.felt import print_rule
from game.ui.hands import Hands
from game.ui.layout import TableLayout, action_row, bet_buttons, table_layout
from game.ui.motion import Motion
from game.ui.scene import Button, Go, Look, Route, Say, Scene

KEYS = {
    Action.DEAL: "Enter",
    Action.REBUY: "Enter",
    Action.ACES_HIGH: "H",
    Action.ACES_LOW: "L",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.INSURE: "Y",
    Action.DECLINE: "N",
    Action.BET_MINIMUM: "Home",
    Action.BET_DOWN: "Down",
    Action.BET_UP: "Up",
    Action.BET_50: "Right",
    Action.BET_100: "PgUp",
}
VERDICT_SOUNDS = {Outcome.WIN: "win", Outcome.LOSS: "loss", Outcome.DRAW: "draw"}


class TableScene(Scene):
    def enter(self) -> None:
        assert self.session.sitting is not None
        self.sitting = self.session.sitting
        self.motion = Motion()
        self._hands = Hands(self.canvas, self.motion)
        self._prepared = False  # the first frame goes out without waiting for any card art
        self._rule: Kept[pygame.Surface] = Kept()
        view = self.sitting.view
        full = view.stock._replace(left=sum(view.stock.full), unseen=view.stock.full)
        self._before = view._replace(number=0, tally=Tally(), stock=full)
        self._follow()

    @property
    def era(self) -> object:
        view = self.sitting.view
        return view.number, [hand.live for hand in view.hands], [c.action for c in view.choices]

    @property
    def layout(self) -> TableLayout:
        return table_layout(self.sitting.view, self.canvas.size, self.session.settings.coach)

    @property
    def _landed(self) -> bool:
        return self.motion.since_landing >= 0

    @property
    def _dealing_to_player(self) -> bool:
        return any(self.motion.face_up(hand) < len(hand.cards) for hand in self.sitting.view.hands)

    @property
    def _advice(self) -> Advice | None:
        return self.sitting.advice if self.session.settings.coach and self._landed else None

    def buttons(self) -> list[Button]:
        return self._buttons(self.sitting.view)

    def shown_buttons(self) -> list[Button]:
        """Buttons act at once, but their looks wait for the cards, so that they spoil nothing."""
        view = self.sitting.view
        before = self._before
        if not self._landed and before.number != view.number:
            view = _greyed(before)
        elif self._dealing_to_player:
            view = before
        elif not self._landed:
            view = view._replace(purse=before.purse)
        return self._buttons(view)

    def _buttons(self, view: View) -> list[Button]:
        layout, session, advice = self.layout, self.session, self._advice
        best = advice.moves[0].action if advice and advice.moves else None

        def button(choice: Choice, box: Box, look: Look = "plain") -> Button:
            key = KEYS.get(choice.action, self.sitting.table.hit_key)
            look = "main" if key == "Enter" else look
            press = partial(self._play, choice.action)
            return Button(key, choice.label, box, press, look, choice.legal, choice.action is best)

        *boxes, finish = action_row(self.canvas.frame.footer, view)
        buttons = list(map(button, view.choices, boxes))
        buttons += map(button, view.question, layout.motto.sized(340, 50).columns(2, 10))
        if layout.bank and view.purse:
            looks: list[Look] = ["choice", "choice", "chip", "chip", "chip"]
            buttons += map(button, view.purse.bets, bet_buttons(layout.bank), looks)
        coach = ("C", "Coach", partial(session.toggle, "coach"))
        mute = (
            "M",
            "Mute" if session.settings.sound else "Unmute",
            partial(session.toggle, "sound"),
        )
        menu = self.menu(coach, mute)
        name = self.sitting.deck.path.name
        return [
            *buttons,
            Button("Esc", "Finish", finish, self._finish),
            Button(
                "F3", name, layout.deck.row(152, 45), lambda: Go.DECKS, "choice", not view.in_play
            ),
            menu[0]._replace(on=session.settings.coach),
            *menu[1:],
        ]

    def _play(self, action: Action) -> None:
        self._skip()
        before = self.sitting.view
        self.sitting.play(action)
        self._before = before
        if before.purse and self.sitting.view.purse != before.purse and not before.in_play:
            self.sounds.append("chips")
        self._follow()

    def _follow(self) -> None:
        view, sound = self.sitting.view, ""
        if view.tally != self._before.tally:
            verdicts = [hand.verdict for hand in view.hands if hand.verdict]
            sound = VERDICT_SOUNDS[max(verdicts, key=lambda verdict: abs(verdict.chips)).outcome]
        if sound or view.hands != self._before.hands or not self.motion.sprites:
            self.motion.follow(view, sound)

    def _skip(self) -> None:
        self.sounds += self.motion.finish()
        self._hands.place(self.sitting.view, self.layout)

    def _finish(self) -> Route:
        view = self.sitting.view
        if not view.in_play:
            return self._leave_table()
        counted = {Action.STAND, Action.DECLINE} & self.sitting.table.legal()
        words = (
            "You will stand on the cards that you hold." if counted else "It will not be counted."
        )
        return Say("Finish in the middle of this hand?", words, "Finish", self._leave_table)

    def _leave_table(self) -> Route:
        self.session.leave()
        return Go.SUMMARY

    def handle(self, event: pygame.event.Event) -> bool:
        # Any key or click skips ahead, whether or not it goes on to press a button.
        if event.type == pygame.MOUSEBUTTONUP or event.type == pygame.KEYDOWN:
            self._skip()
        return False

    def update(self, dt: float) -> bool:
        moving = self.motion.moving
        self.sounds += (
            self.motion.advance(dt) if self.session.settings.motion else self.motion.finish()
        )
        return moving

    def prepare(self) -> bool:
        layout, canvas = self.layout, self.canvas
        self._hands.prepare(layout, self.session.settings.four_colours)
        if not self._prepared:
            art.back(canvas.card_pixels)
            self._prepared = True
            return True
        if not self.motion.moving:
            self.sitting.think()
        rule = (self.sitting.view.motto, canvas.px(min(layout.motto.w, 560)), canvas.scale)
        return self._rule.keep(rule, lambda: lane("art").submit(print_rule(*rule)))

    @property
    def _shown(self) -> View:
        """Counts and totals wait for the cards to land."""
        return self.sitting.view if self._landed else self._before

    def draw(self) -> None:
        view, shown, layout = self.sitting.view, self._shown, self.layout
        self._draw_header(view.number, (view if view.in_play else shown).mode, shown.tally)
        if self._rule.value and not (view.question and self._landed):  # its buttons lie there
            self.canvas.centred(self._rule.value, layout.motto)
        self._draw_deck(layout)
        if shown.purse and layout.bank:
            self._draw_bank(shown.purse, layout.bank)
        self.canvas.text(self._prompt(view), layout.prompt, theme.BODY)

    def draw_over_buttons(self) -> None:
        layout, sitting = self.layout, self.sitting
        if self._prepared:
            self._hands.draw(sitting.view, layout, self.session.settings.four_colours)
        if layout.coach:
            mistake = None if sitting.reviewing else sitting.review.last_mistake
            draw_coach(self.canvas, layout.coach, self._shown, self._advice, mistake)

    def _prompt(self, view: View) -> str:
        if self._landed:
            return view.prompt
        if view.number != self._before.number:
            return f"Dealing hand {view.number}…"
        if view.dealer != self._before.dealer and not self._dealing_to_player:
            return "The dealer plays…"
        return self._before.prompt

    def _draw_header(self, number: int, mode: str, tally: Tally) -> None:
        canvas, header = self.canvas, self.canvas.frame.header
        room = header.sized(min(210, header.w - 580), header.h).moved(min(0, header.w / 2 - 410), 0)
        hand = f"Hand {max(1, number):,} · {mode}"
        self.heading(self.sitting.name, hand, room.x - header.x - 8)
        for (label, count), box in zip(tally._asdict().items(), room.columns(3), strict=True):
            canvas.text(f"{count:,}", box.row(2, 22), theme.BOLD)
            canvas.text(label.title(), box.row(24, 18), theme.SMALL, theme.MUTED)

    def _draw_deck(self, layout: TableLayout) -> None:
        canvas, stock, deck = self.canvas, self._shown.stock, self.sitting.deck
        waiting = sum(not self.motion.out(sprite) for sprite in self.motion.sprites.values())
        left = (
            stock.left
            if self.sitting.view.stock.started_over
            else self.sitting.view.stock.left + waiting
        )
        layers = -(-7 * left // len(deck.cards))
        if not layers:
            canvas.centred(art.outline(canvas.rect(layout.stack).size), layout.stack)
        for n in range(layers if self._prepared else 0):
            box = layout.stack.moved(3 - n * 1.1, 5 - n * 1.7)
            canvas.card(art.back(canvas.card_pixels), box, shadow=not n)
        count = f"{left:,} of {plural(len(deck.cards), 'card')}"
        canvas.text(count, layout.deck.row(132, 18), theme.SMALL, theme.MUTED)
        notes = " ".join(deck.notices)
        if stock.started_over:
            notes = "Reshuffled." if self.sitting.table.shoe.shuffled else "The deck started over."
        room = layout.deck.row(198, layout.deck.h - 198)
        canvas.paragraph(notes, room, theme.SMALL, theme.BRASS, "centre")

    def _draw_bank(self, purse: Purse, box: Box) -> None:
        canvas = self.canvas
        canvas.panel(box, theme.PANEL, theme.PANEL_EDGE, 14)
        bankroll, bet = box.row(7, 40).spread([88, 48], 0)
        for label, chips, place in (
            ("Bankroll", purse.bankroll, bankroll),
            ("Bet", purse.bet, bet),
        ):
            canvas.text(f"{chips:,}", place.row(0, 22), theme.BOLD)
            canvas.text(label, place.row(21, 18), theme.SMALL, theme.MUTED)


def _greyed(view: View) -> View:
    """The buttons while a new hand is dealt: none lit, and no totals on them."""

    def grey(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        return tuple(Choice(c.action, c.label.partition(" ·")[0], False) for c in choices)

    purse = view.purse and view.purse._replace(bets=grey(view.purse.bets))
    return view._replace(choices=grey(view.choices), purse=purse)
