"""The title screen: a greeting and a name. One Enter gets past it."""

from functools import partial

import pygame

from game.session.background import Kept, lane
from game.session.session import LONGEST_NAME, TABLES
from game.ui import art, theme
from game.ui.box import Box
from game.ui.motion import ease
from game.ui.scene import Button, Go, Route, Scene
from game.ui.swap import describe, missing_deck
from game.ui.text_field import TextField

BELOW_FAN = 284


class NameEntry(Scene):
    def enter(self) -> None:
        self.name = TextField(self.session.settings.name, LONGEST_NAME)
        self._fan: Kept[pygame.Surface] = Kept()
        self._fan_age = 0.0

    @property
    def _fan_box(self) -> Box:
        cloth = self.canvas.frame.cloth
        height = min((cloth.h - BELOW_FAN) * 0.96, cloth.w / 2, 330)
        return Box.around(cloth.cx, cloth.cy - BELOW_FAN / 2, 2 * height, height)

    @property
    def _form(self) -> Box:
        return Box(self._fan_box.cx - 220, self._fan_box.bottom, 440, BELOW_FAN)

    @property
    def field(self) -> Box:
        return self._form.row(112, 50).column(0, 310)

    def buttons(self) -> list[Button]:
        session, form = self.session, self._form
        tables = [
            Button(
                key,
                table.title,
                box,
                partial(session.choose_table, name),
                "choice",
                on=table is session.table,
            )
            for (name, table), key, box in zip(
                TABLES.items(), ("F4", "F5"), form.row(196, 46).spread([130, 130], 8), strict=True
            )
        ]
        deck, shuffle = self.canvas.frame.footer.spread([260, 130], 8)
        order = f"Shuffle: {'on' if session.shuffle else 'off'}"
        return [
            Button("Enter", "Play", self.field.column(320, 120), self._start, "main"),
            *tables,
            Button("F3", f"Deck: {session.deck_path.name}", deck, lambda: Go.DECKS, "choice"),
            Button("F6", order, shuffle, session.toggle_shuffle, "choice"),
            *self.menu(),
        ]

    def _start(self) -> Route:
        return Go.TABLE if self.session.sit(self.name.text) else missing_deck(self.session)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            point = self.canvas.point(event.pos)
            if self.field.holds(point):
                self.name.click(self.canvas, self.field, point[0])
        return self.name.handle(event)

    def update(self, dt: float) -> bool:
        fading = self._fan.value is not None and self._fan_age < theme.SLIDE
        if fading:
            self._fan_age += dt if self.session.settings.motion else theme.SLIDE
        return self.name.update(dt) | fading

    def prepare(self) -> bool:
        fan = (self.canvas.rect(self._fan_box).size, self.session.settings.four_colours)
        arrived = self._fan.keep(fan, lambda: lane("art").submit(art.title_fan, *fan))
        if arrived:
            art.back(self.canvas.card_pixels)  # to have it ready for the first deal
        return arrived

    def draw(self) -> None:
        canvas, session, form = self.canvas, self.session, self._form
        if fan := self._fan.value:
            share = ease(self._fan_age / theme.SLIDE)
            fan.set_alpha(round(255 * share))
            canvas.centred(fan, self._fan_box.moved(0, 16 * (1 - share)))
        canvas.text("Blackjack", form.row(-2, 76), theme.WORDMARK, theme.BRASS)
        greeting = "Welcome back." if session.settings.name else "Welcome to the table."
        canvas.text(f"{greeting} What is your name?", form.row(80, 24), theme.BODY)
        self.name.draw(canvas, self.field, "Player")
        if self.name.overflowed:
            limit = f"A name has {LONGEST_NAME} characters at most."
            canvas.text(limit, form.row(168, 18), theme.SMALL, theme.BAD)
        canvas.text(session.table.tagline, form.row(248, 18), theme.SMALL, theme.MUTED)
        header = canvas.frame.header.column(0, canvas.frame.header.w - 170).inset(0, 3)
        if deck := session.deck:
            words = " ".join([f"{describe(len(deck.cards), session.shuffle)}.", *deck.notices])
            canvas.paragraph(
                words, header, theme.SMALL, theme.BRASS if deck.notices else theme.MUTED
            )
        elif fault := session.deck_fault:
            canvas.paragraph(f"{fault.path.name}: {fault.cause}", header, theme.SMALL, theme.BAD)
