"""The table. It draws whatever view it is given, so one scene serves both games."""

from functools import partial

import pygame

from game.rules.coach import Advice
from game.rules.view import Action, Choice, Outcome, Tally, View, plural
from game.ui import art, theme
from game.ui.box import Box
from game.ui.coach_panel import draw_coach
from game.ui.hands import Hands
from game.ui.layout import TableLayout, action_row, table_layout
from game.ui.motion import Motion
from game.ui.scene import Button, Go, Look, Route, Say, Scene
from game.ui.widgets import draw_figure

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
        view = self.sitting.view
        self._before = view._replace(
            number=0,
            tally=Tally(),
            stock=view.stock._replace(left=sum(view.stock.full), unseen=view.stock.full),
            choices=tuple(
                Choice(c.action, c.label.partition(" ·")[0], False) for c in view.choices
            ),
        )
        self._follow()

    @property
    def era(self) -> int:
        return self.sitting.view.number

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
        dealing = self._dealing_to_player or (
            not self._landed and self._before.number != view.number
        )
        return self._buttons(self._before if dealing else view, self._landed)

    def _buttons(self, view: View, tray: bool = True) -> list[Button]:
        layout, session, advice = self.layout, self.session, self._advice
        best = advice.moves[0].action if advice and advice.moves else None

        def button(choice: Choice, box: Box, look: Look = "plain") -> Button:
            key = KEYS.get(choice.action, choice.label[0])  # "Draw" and "Hit" are one action
            look = "main" if key == "Enter" else look
            press = partial(self._play, choice.action)
            return Button(key, choice.label, box, press, look, choice.legal, choice.action is best)

        labels = [choice.label for choice in view.choices]
        *boxes, finish = action_row(self.canvas.frame.footer, [*labels, "Finish"])
        buttons = list(map(button, view.choices, boxes))
        if tray and layout.tray and view.question:
            buttons += map(button, view.question, layout.tray.sized(340, 50).columns(2, 10))
        elif tray and layout.tray and view.purse and not view.in_play:
            boxes = self._tray(layout.tray)
            del boxes[2]
            buttons += map(partial(button, look="chip"), view.purse.bets, boxes)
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
                "F3", name, layout.deck.row(158, 44), lambda: Go.DECKS, "choice", not view.in_play
            ),
            menu[0]._replace(on=session.settings.coach),
            *menu[1:],
        ]

    def _tray(self, tray: Box) -> list[Box]:
        """Two ways down, the bet, and three ways up."""
        return tray.spread([48, 48, 88, 48, 48, 48], 4)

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
        # A press on a button skips ahead when it acts; anything else skips ahead here.
        if event.type == pygame.MOUSEBUTTONUP or event.type == pygame.KEYDOWN:
            self._skip()
        return False

    def update(self, dt: float) -> bool:
        moving = self.motion.moving
        self.sounds += (
            self.motion.advance(dt) if self.session.settings.motion else self.motion.finish()
        )
        return moving

    def draw(self) -> None:
        view, layout, settings = self.sitting.view, self.layout, self.session.settings
        shown = view if self._landed else self._before
        self._draw_header(view.number, shown)
        self._draw_motto(view.motto, layout.motto)
        self._draw_deck(shown, layout)
        if shown.purse and layout.tray and layout.bankroll:
            draw_figure(self.canvas, f"{shown.purse.bankroll:,}", "Bankroll", layout.bankroll)
            if self._landed and not view.in_play:
                self._draw_bet(shown.purse.bet, self._tray(layout.tray)[2])
        self.canvas.text(self._prompt(view), layout.prompt, theme.BODY)
        self._hands.draw(view, layout, settings.four_colours)
        if layout.coach:
            mistake = self.sitting.review.last_mistake if not self.sitting.reviewing else None
            draw_coach(self.canvas, layout.coach, shown, self._advice, mistake)

    def _prompt(self, view: View) -> str:
        if self._landed:
            return view.prompt
        if view.number != self._before.number:
            return f"Dealing hand {view.number}…"
        if view.dealer != self._before.dealer and not self._dealing_to_player:
            return "The dealer plays…"
        return self._before.prompt

    def _draw_header(self, number: int, view: View) -> None:
        canvas = self.canvas
        header = canvas.frame.header
        tally = header.sized(156, header.h).moved(min(0, header.w / 2 - 390), 0)
        hand = f"Hand {number:,} · " if number else ""
        self.heading(self.sitting.name, hand + view.mode, tally.x - header.x - 12)
        for count, label, box in zip(
            view.tally, ("Wins", "Losses", "Draws"), tally.columns(3), strict=True
        ):
            canvas.text(f"{count}", box.row(2, 22), theme.BOLD)
            canvas.text(label, box.row(24, 18), theme.SMALL, theme.MUTED)

    def _draw_motto(self, motto: tuple[str, str], box: Box) -> None:
        canvas, radius = self.canvas, 1900 * self.canvas.scale
        first = art.curved(motto[0], canvas.px(theme.BOLD.size), 3 * canvas.scale, radius)
        second = art.curved(motto[1], canvas.px(theme.SMALL.size), 0.3 * canvas.scale, radius)
        canvas.centred(first, box.row(4, 22))
        canvas.centred(second, box.row(25, 20))

    def _draw_deck(self, view: View, layout: TableLayout) -> None:
        canvas, stock, deck = self.canvas, view.stock, self.sitting.deck
        layers = -(-7 * stock.left // len(deck.cards))
        if not layers:
            canvas.blit(art.outline(canvas.rect(layout.stack).size), canvas.rect(layout.stack))
        for n in range(layers):
            box = layout.stack.moved(3 - n * 1.1, 5 - n * 1.7)
            canvas.card(art.back(canvas.card_pixels), box, shadow=not n)
        count = f"{stock.left:,} of {plural(len(deck.cards), 'card')}"
        canvas.text(count, layout.deck.row(136, 18), theme.SMALL, theme.MUTED)
        notes = " ".join(deck.notices)
        if stock.started_over:
            notes = "Reshuffled." if self.sitting.table.shoe.shuffled else "The deck started over."
        canvas.paragraph(notes, layout.deck.row(206, 94), theme.SMALL, theme.BRASS, "centre")

    def _draw_bet(self, bet: int, box: Box) -> None:
        spot = box.row(3, 38).inset(6, 0)
        self.canvas.panel(spot, theme.PANEL, theme.BRASS, 19)
        self.canvas.text(f"{bet}", spot, theme.BOLD)
        self.canvas.text("Bet", box.row(45, 16), theme.SMALL, theme.MUTED)
