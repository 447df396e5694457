"""The settings panel."""

from collections.abc import Iterator
from functools import partial

from game.storage.settings import SPEEDS
from game.ui.drawing import CARD_SHAPE, Box, Ink, theme
from game.ui.route import Go
from game.ui.scene import Panel
from game.ui.scenes.games import GAMES
from game.ui.widgets import Button, Page, choices, flat, link, switch, tile
from game.wording import screens, table
from game.wording.counting import Counting
from game.wording.language import LANGUAGES
from game.wording.rules import House, soft_17
from game.wording.screens import SettingsWords

ROW = 48


class SettingsPanel(Panel):
    def compose(self, page: Page) -> None:
        settings, game = self.settings, GAMES[self.player.game]
        left, right = self.open(page, screens.Common.settings, 770, 580, 360).columns(2, 24)
        page.text(screens.kept_for(self.player.name), self.tabs(page, 360), theme.NOTE.right)
        rows = _rows(left)
        self._switch(page, next(rows), "sound", "M")
        speeds = {speed: screens.speed(speed) for speed in (*SPEEDS, "off")}
        page.text(SettingsWords.speed, next(rows).inset(10, 0), theme.BODY.left)
        speed, row = settings.speed if settings.motion else "off", next(rows).inset(10, 3)
        choices(
            page, "speed", row.moved(0, -8), speeds, speed, self._set_speed, SettingsWords.speed
        )
        page.key(speeds["off"], {"O": partial(self.player.toggle, "motion")})
        for setting, key in game.switches:
            self._switch(page, next(rows), setting, key)
        if game.house_rules:
            flat(page, next(rows).inset(10, 2).moved(0, 6), link(Go.COUNTING, Counting.title, "K"))
            flat(page, next(rows).inset(10, 2).moved(0, 6), link(Go.HOUSE, House.title, "R"))
            page.text(soft_17(settings.rules), next(rows).row(2, 24), theme.NOTE)
            page.keys |= {
                "H": partial(self.player.toggle, "hits_soft_17"),
                "Q": lambda: Go.COUNTING,
            }
        elif game.switches and self.session.seated:
            page.text(SettingsWords.next_hand, next(rows).inset(10, 0), theme.NOTE.left)

        rows = _rows(right)
        full = link(Go.FULL_SCREEN, SettingsWords.full_screen, "F11")
        switch(page, next(rows), full._replace(on=settings.full_screen))
        self._switch(page, next(rows), "four_colours", "F")
        self._switch(page, next(rows), "large_print", "P")
        self._switch(page, next(rows), "large_text", "T")
        row = next(rows).row(4, 54)
        for name, box in self._swatches(page, row, "cloth", list(theme.CLOTHS)):
            page.panel(box.inset(7, 7), theme.CLOTHS[name][Ink.FELT], radius=5)
        row = row.row(62, 76)
        for name, box in self._swatches(page, row, "back", list(theme.BACKS)):
            page.back(name, box.sized(62 * CARD_SHAPE, 62))
        languages = [*({"": SettingsWords.system_language} | LANGUAGES).items()]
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

    def _switch(self, page: Page, box: Box, setting: str, key: str) -> None:
        on, toggle = self.settings.by_name[setting], partial(self.player.toggle, setting)
        switch(page, box, Button(setting, getattr(SettingsWords, setting), toggle, key, on=on))

    def _swatches(
        self, page: Page, row: Box, setting: str, names: list[str]
    ) -> Iterator[tuple[str, Box]]:
        label = getattr(SettingsWords, setting)
        row = row.inset(10, 0)
        page.caption(label, row.cut(right=206), theme.BODY.left)
        for name, box in zip(names, row.end(200).columns(len(names), 6), strict=True):
            choose = partial(self.player.change, **{setting: name})
            on, words = name == getattr(self.settings, setting), screens.colour(name)
            tile(page, box, Button((setting, name), table.figure(label, words), choose, on=on))
            yield name, box

    def _set_language(self, code: str) -> None:
        self.player.change(language=code)

    def _set_speed(self, speed: str) -> None:
        self.player.change(motion=speed in SPEEDS, **{"speed": speed} if speed in SPEEDS else {})


def _rows(column: Box) -> Iterator[Box]:
    return (column.row(n * ROW, ROW - 4) for n in range(int(column.h / ROW) + 1))
