"""Tells a screen reader what the page holds, and what has just happened on it."""

from collections import Counter
from collections.abc import Iterator

from game.desktop.screen_reader import ScreenReader, Spoken
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Button, Page
from game.ui.widgets.page import Text
from game.ui.widgets.text_field import TextField


class Narrator:
    def __init__(self, reader: ScreenReader) -> None:
        self._reader = reader
        self._scene: Scene | None = None
        self._live: list[str] = []
        self._heard = False

    def is_newly_heard(self) -> bool:
        """True when a screen reader has just come or gone, which calls for a frame."""
        before, self._heard = self._heard, self._reader.listening
        if self._heard != before:
            self.say_again()
        return self._heard != before

    def say_again(self) -> None:
        self._scene = None

    def tell(self, stage: Stage, focused: bool) -> None:
        """A scene is read whole when it opens. After that, only its news and what is live."""
        if not self._heard:
            return
        scene, page, focus = stage.scene, stage.page, stage.controls.focus
        news = [words for each in stage.scenes for words in each.news]
        things = list(_things(page))
        live = [item.words for item in page.items if not isinstance(item, Button) and item.live]
        if scene is self._scene:
            news = news + [words for words in live if words not in self._live]
        else:
            news = [t.words for t in things if t.role == "LABEL" or t.key == "Enter"] + news
        self._scene, self._live = scene, live
        said = " ".join(w if w[-1] in ".?!…" else f"{w}." for w in news if w)
        self._reader.show(things, scene.field if focus is None else focus, said, focused)


def _things(page: Page) -> Iterator[Spoken]:
    seen: Counter[str] = Counter()
    for item in page.items:
        if not item.words or (isinstance(item, Text) and item.caption):
            continue
        rect = page.canvas.rect(item.box)
        pixels = (*rect.topleft, *rect.bottomright)
        if not isinstance(item, Button):
            seen[item.words] += 1
            yield Spoken((item.words, seen[item.words]), "LABEL", item.words, pixels)
        elif isinstance(item.id, TextField):
            yield Spoken(item.id, "TEXT_INPUT", item.about, pixels, value=item.id.text)
        else:
            state = item.enabled, item.on, item.key
            yield Spoken(item.id, "BUTTON", item.words, pixels, *state, about=item.about)
