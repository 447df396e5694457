"""The settings panel."""

from collections.abc import Iterator
from functools import partial

from game.rules.house import Game
from game.storage.settings import SPEEDS
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.frame import CARD_SHAPE
from game.ui.drawing.theme import Ink
from game.ui.route import Go
from game.ui.scene import Panel
from game.ui.widgets.button import choices, flat, surface, switch
from game.ui.widgets.page import Button, Page
from game.wording import screens, table
from game.wording.language import LANGUAGES
from game.wording.rules import House
from game.wording.screens import Settings

ROW = 48


class SettingsPanel(Panel):
    def compose(self, page: Page) -> None:
        session, settings = self.session, self.session.settings
        left, right = self.open(page, screens.Common.settings, 770, 580, 360).columns(2, 24)
        page.text(screens.kept_for(session.player), self.tabs, theme.SMALL, Ink.MUTED, "right")
        rows = _rows(left)
        self._switch(page, next(rows), "sound", Settings.sound, "M")
        speeds = {speed: screens.speed(speed) for speed in (*SPEEDS, "off")}
        page.text(Settings.speed, next(rows).inset(10, 0), align="left")
        choices(
            page,
            "speed",
            next(rows).inset(10, 3).moved(0, -8),
            speeds,
            settings.speed if settings.motion else "off",
            self._set_speed,
            Settings.speed,
        )
        page.keys["O"] = partial(session.toggle, "motion")
        if session.game in (Game.CASINO, Game.TRAINER):
            self._switch(page, next(rows), "hits_soft_17", Settings.hits_soft_17, "H")
            self._switch(page, next(rows), "coach_after", Settings.coach_after, "C")
            self._switch(page, next(rows), "show_count", Settings.show_count, "K")
            asks = settings.asks_count
            ask = partial(session.change, ask_count=not asks, show_count=False)
            switch(page, Button("ask_count", Settings.ask_count, next(rows), ask, "Q", on=asks))
            flat(
                page,
                Button(
                    Go.HOUSE,
                    House.title,
                    next(rows).inset(10, 2).moved(0, 6),
                    lambda: Go.HOUSE,
                    "R",
                ),
            )
        elif session.game is Game.TWENTY_ONE:
            self._switch(page, next(rows), "automatic_aces", Settings.automatic_aces, "A")
            note = Settings.next_hand if session.seated else ""
            page.text(note, next(rows).inset(10, 0), theme.SMALL, Ink.MUTED, "left")

        rows = _rows(right)
        full = Button("full", Settings.full_screen, next(rows), lambda: Go.FULL_SCREEN, "F11")
        switch(page, full._replace(on=settings.full_screen))
        self._switch(page, next(rows), "four_colours", Settings.four_colours, "F")
        self._switch(page, next(rows), "large_print", Settings.large_print, "P")
        self._switch(page, next(rows), "large_text", Settings.large_text, "T")
        row = next(rows).row(4, 54)
        for name, box in self._swatches(page, row, "cloth", Settings.cloth, list(theme.CLOTHS)):
            page.panel(box.inset(7, 7), theme.CLOTHS[name][Ink.FELT], radius=5)
        row = row.row(62, 76)
        for name, box in self._swatches(page, row, "back", Settings.back, list(theme.BACKS)):
            page.back(name, box.sized(62 * CARD_SHAPE, 62))
        languages = [*({"": Settings.system_language} | LANGUAGES).items()]
        for top, some in ((340, languages[:3]), (380, languages[3:])):
            choices(
                page,
                "language",
                right.row(top, 36).inset(10, 0),
                dict(some),
                settings.language,
                self._set_language,
            )
        self.finish(page)

    def _switch(self, page: Page, box: Box, setting: str, label: str, key: str) -> None:
        on, toggle = getattr(self.session.settings, setting), partial(self.session.toggle, setting)
        switch(page, Button(setting, label, box, toggle, key, on=on))

    def _swatches(
        self, page: Page, row: Box, setting: str, label: str, names: list[str]
    ) -> Iterator[tuple[str, Box]]:
        row = row.inset(10, 0)
        page.text(label, row.cut(right=206), align="left", caption=True)
        for name, box in zip(names, row.tail(200).columns(len(names), 6), strict=True):
            choose = partial(self.session.change, **{setting: name})
            on, words = name == getattr(self.session.settings, setting), screens.colour(name)
            surface(page, Button((setting, name), table.figure(label, words), box, choose, on=on))
            yield name, box

    def _set_language(self, code: str) -> None:
        self.session.change(language=code)

    def _set_speed(self, speed: str) -> None:
        self.session.change(motion=speed in SPEEDS, **{"speed": speed} if speed in SPEEDS else {})


def _rows(column: Box) -> Iterator[Box]:
    return (column.row(n * ROW, ROW - 4) for n in range(int(column.h / ROW) + 1))
