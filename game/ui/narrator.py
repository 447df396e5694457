"""The narrator tells a screen reader what the page holds, and what has just happened on it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.desktop.screen_reader import ScreenReader, Spoken
from game.ui.route import Go
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Button, Page
from game.ui.widgets.page import Text
from game.ui.widgets.text_field import TextField
from game.wording import speech
from game.wording.screens import SettingsWords


class _Switch(NamedTuple):
    words: str
    on: bool


class _Told(NamedTuple):
    """This records a scene's texts and switches as they were when the player last heard of them."""

    texts: list[str]
    switches: dict[Hashable, _Switch]


class Narrator:
    def __init__(self, reader: ScreenReader) -> None:
        self._reader = reader
        # There is an entry for each open scene that has been read out. The last one was on top.
        self._told: dict[Scene, _Told] = {}
        self._news: list[str] = []
        self._heard = self._waiting = self._pressed = False

    def wants_a_frame(self) -> bool:
        """Tells whether a frame must be drawn for the screen reader's sake.

        One must when a screen reader has just come or gone, or words wait for an animation to end.
        """
        before, self._heard = self._heard, self._reader.listening
        if self._heard != before:
            self._told, self._news, self._waiting = {}, [], False
        return self._heard != before or self._waiting

    def say_again(self) -> None:
        if self._told:
            self._told.popitem()

    def note_press(self) -> None:
        self._pressed = True

    def tell(self, stage: Stage, focused: bool) -> None:
        if not self._heard:
            return
        scene, focus = stage.scene, stage.controls.focus
        focus = scene.field if focus is None else focus
        things = list(_things(stage.page))
        self._news += [words for each in stage.scenes for words in each.news if words]
        # A screen reader drops what is said by a window that lacks the keyboard.
        said = self._take_words(stage, things, focus) if focused else []
        self._waiting = focused and stage.in_motion
        things.append(Spoken(None, "GROUP", speech.resting(), (0, 0, *stage.canvas.pixels)))
        self._reader.follow_window(focused, stage.canvas.density)
        self._reader.show(things, focus, speech.together(said))

    def _take_words(self, stage: Stage, things: list[Spoken], focus: Hashable) -> list[str]:
        """Returns the words to speak, and notes that they have been told.

        A scene is read whole when it opens. After that, only what has changed is read.
        """
        scene, news = stage.scene, self._news
        now = _Told([t.words for t in things if t.role == "LABEL"], _switches(stage))
        if (before := self._told.get(scene)) is None:
            said = [t.words for t in things if t.role == "LABEL" or t.key == "Enter"] + news
        else:
            top = next(reversed(self._told))
            lead = [] if top is scene else [*map(speech.closed, self._told[top].texts[:1])]
            switched = dict(_switched(before.switches, now.switches))
            if stage.in_motion and not (lead or news or switched):
                # Speech waits, or a count would be read out at each card, and ahead of the cards.
                return []
            # The screen reader itself tells the state of the control that it is on.
            lead += [words for id_, words in switched.items() if id_ != focus]
            fresh = [words for words in now.texts if words not in before.texts]
            live = {i.words for i in stage.page.items if not isinstance(i, Button) and i.live}
            # The texts that a press has changed are read as its answer, unless the scene has news
            # of its own.
            answers = lead or switched or (self._pressed and not news)
            said = lead + news + [words for words in fresh if answers or words in live]
        below = {each: self._told[each] for each in stage.scenes[:-1] if each in self._told}
        self._told, self._news, self._pressed = below | {scene: now}, [], False
        return said


def _switches(stage: Stage) -> dict[Hashable, _Switch]:
    """Returns the state of each switch and choice on the page, by its id.

    Sound and full screen are always included, as a key can change them on a page that has no
    button for them.
    """
    switches: dict[Hashable, _Switch] = {
        "sound": _Switch(SettingsWords.sound, stage.scene.settings.sound),
        Go.FULL_SCREEN: _Switch(SettingsWords.full_screen, stage.scene.settings.full_screen),
    }
    for button in stage.page.buttons:
        if button.on is not None:
            switches[button.id] = _Switch(speech.named(button.about, button.words), button.on)
    return switches


def _switched(
    before: dict[Hashable, _Switch], now: dict[Hashable, _Switch]
) -> Iterator[tuple[Hashable, str]]:
    """Yields the id of each switch or choice that has changed, with the words to say about it.

    Of several choices, only the one that is taken is said.
    """
    changed = {id_: switch for id_, switch in now.items() if switch != before.get(id_)}
    one_is_on = any(switch.on for switch in changed.values())
    for id_, (words, on) in changed.items():
        # A switch's id is its setting's name or a Go. Any other id belongs to a choice.
        if not isinstance(id_, str | Go):
            if on:
                yield id_, speech.chosen(words)
        elif id_ in before and before[id_].on != on and (on or not one_is_on):
            yield id_, speech.switched(words, on)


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
        elif isinstance(field := item.id, TextField):
            typed = field.text, *field.selection
            yield Spoken(field, "TEXT_INPUT", item.about, pixels, typed=typed)
        else:
            state, about = (item.enabled, item.on, item.key), speech.about(item.about, item.key)
            yield Spoken(item.id, "BUTTON", item.words, pixels, *state, about=about)
