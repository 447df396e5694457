"""The settings panel has tabs for the game, its looks and its language."""

from collections.abc import Iterator
from functools import partial

from game.storage.settings import SPEEDS
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.route import Go
from game.ui.scene import Panel
from game.ui.scenes.games.descriptions import GAMES
from game.ui.widgets import Button, Page, choices, flat, link, switch, tile
from game.wording import puzzles, screens, speech, table
from game.wording.counting import Counting
from game.wording.language import LANGUAGES
from game.wording.rules import House
from game.wording.screens import SettingsWords

ROW = 44
SOUND = "sound", "M"
LOOKS = (("large_text", "T"), ("large_print", "P"), ("four_colours", "F"))


class SettingsPanel(Panel):
    _tab = "play"
    _asked_about = ""  # This names the locked card back that was last pressed.

    def compose(self, page: Page) -> None:
        body = self.open(page, screens.Common.settings, 540, 520, tabs=280)
        page.text(screens.kept_for(self.player.name), self.tabs(page, 280), theme.NOTE.right)
        tabs = {"play": self._add_play, "looks": self._add_looks, "language": self._add_languages}
        labels, choose = {tab: screens.tab(tab) for tab in tabs}, partial(setattr, self, "_tab")
        choices(page, "tab", body.row(0, 36), labels, self._tab, choose)
        tabs[self._tab](page, body.cut(top=50))
        self._add_keys(page)
        self.finish(page)

    def _add_keys(self, page: Page) -> None:
        """Adds the keys, which work on every tab. A switch's key also turns to its tab."""
        game = GAMES[self.player.game]
        for tab, switches in (("play", (SOUND, *game.switches)), ("looks", LOOKS)):
            for setting, key in switches:
                toggle = partial(self._toggle, tab, setting)
                page.key(getattr(SettingsWords, setting), {key: toggle})
        page.key(screens.speed("off"), {"O": partial(self._toggle, "play", "motion")})
        if game.house_rules:
            page.key(House.title, {"R": lambda: Go.HOUSE})
            page.key(Counting.title, {"K": lambda: Go.COUNTING})

    def _toggle(self, tab: str, setting: str) -> None:
        turned, self._tab = tab != self._tab, tab
        self.player.toggle(setting)
        # The narrator announces a change only to a switch that was already on show.
        if turned and setting != "motion":
            on = self.settings.by_name[setting]
            self.news.append(speech.switched(getattr(SettingsWords, setting), on))

    def _add_play(self, page: Page, box: Box) -> None:
        settings, game = self.settings, GAMES[self.player.game]
        rows = _rows(box, 6 + len(game.switches))
        self._switch(page, next(rows), *SOUND)
        full = link(Go.FULL_SCREEN, SettingsWords.full_screen, "F11")
        switch(page, next(rows), full._replace(on=settings.full_screen))
        speeds = {speed: screens.speed(speed) for speed in (*SPEEDS, "off")}
        speed, row = settings.speed if settings.motion else "off", next(rows).inset(10, 3)
        page.text(SettingsWords.speed, row.cut(right=346), theme.BODY.left)
        choices(page, "speed", row.end(340), speeds, speed, self._set_speed, SettingsWords.speed)
        for setting, key in game.switches:
            self._switch(page, next(rows), setting, key)
        if game.house_rules:
            flat(page, next(rows).inset(10, 2).moved(0, 12), link(Go.COUNTING, Counting.title, "K"))
            flat(page, next(rows).inset(10, 2).moved(0, 12), link(Go.HOUSE, House.title, "R"))
        elif game.switches and self.session.seated:
            page.text(SettingsWords.next_hand, next(rows).inset(10, 0), theme.NOTE.left)

    def _add_looks(self, page: Page, box: Box) -> None:
        rows = _rows(box, len(LOOKS) + 1)
        for setting, key in LOOKS:
            self._switch(page, next(rows), setting, key)
        row = next(rows).row(0, 44).inset(10, 0)
        page.caption(SettingsWords.cloth, row.cut(right=206), theme.BODY.left)
        for name, place in zip(
            theme.CLOTHS, row.end(200).columns(len(theme.CLOTHS), 6), strict=True
        ):
            tile(page, place, self._choice("cloth", name))
            page.panel(place.inset(7, 7), theme.CLOTHS[name][Ink.FELT], radius=5)
        self._add_backs(page, box.cut(top=row.bottom - box.y).inset(10, 0))

    def _add_backs(self, page: Page, box: Box) -> None:
        """Adds the card backs. A locked one says how to earn it when pointed at or pressed."""
        locked = [name for name in self.session.puzzles.locked_backs if name != self.settings.back]
        page.caption(SettingsWords.back, box.row(0, 24), theme.BODY.left)
        asked = self._asked_about
        for name, place in zip(
            theme.BACKS, box.row(26, 74).columns(len(theme.BACKS), 4), strict=True
        ):
            button, card = self._choice("back", name), place.sized(62 * CARD_SHAPE, 62)
            if name in locked:
                ask = partial(setattr, self, "_asked_about", name)
                button = button._replace(press=ask, on=None, about=puzzles.how_to_earn(name))
            state = tile(page, place, button)
            page.back(name, card)
            if name in locked:
                asked = name if state.hover or state.focus else asked
                page.panel(lock := card.foot(20).end(20).moved(4, 4), Ink.RAIL, Ink.BRASS_DARK, 10)
                page.shape(shapes.LOCK, lock.sized(12, 12), Ink.BRASS)
        if locked:
            how = table.labelled(screens.colour(asked), puzzles.how_to_earn(asked)) if asked else ""
            page.text(how or SettingsWords.to_earn, box.cut(top=102), theme.NOTE.left)

    def _add_languages(self, page: Page, box: Box) -> None:
        languages = {"": SettingsWords.system_language} | LANGUAGES
        for (code, name), row in zip(languages.items(), _rows(box, len(languages)), strict=True):
            choose, on = partial(self.player.change, language=code), code == self.settings.language
            flat(page, row.sized(280, row.h), Button(("language", code), name, choose, on=on))

    def _switch(self, page: Page, box: Box, setting: str, key: str) -> None:
        on, toggle = self.settings.by_name[setting], partial(self.player.toggle, setting)
        switch(page, box, Button(setting, getattr(SettingsWords, setting), toggle, key, on=on))

    def _choice(self, setting: str, name: str) -> Button:
        words = table.labelled(getattr(SettingsWords, setting), screens.colour(name))
        choose = partial(self.player.change, **{setting: name})
        return Button((setting, name), words, choose, on=name == getattr(self.settings, setting))

    def _set_speed(self, speed: str) -> None:
        self.player.change(motion=speed in SPEEDS, **{"speed": speed} if speed in SPEEDS else {})


def _rows(column: Box, count: int) -> Iterator[Box]:
    step = min(ROW, column.h / count)
    return (column.row(n * step, step - 4) for n in range(count))
