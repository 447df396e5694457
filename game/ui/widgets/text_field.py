"""The one-line text field supports a caret, selection, pasting, input methods and key repeat."""

from bisect import bisect, bisect_left
from collections.abc import Callable

import pygame

from game.text import printable
from game.ui.drawing import Box, Ink, Point, theme
from game.ui.system import clipboard
from game.ui.widgets.button import focus_ring
from game.ui.widgets.controls import key_name
from game.ui.widgets.page import Button, Page
from game.wording.table import labelled

EDITING_KEYS = (
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_HOME,
    pygame.K_END,
)


class TextField:
    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self.overflowed = False
        self._longest = longest
        # All the text starts selected, so that typing replaces it.
        self._anchor, self._caret = 0, len(text)
        self._composing = ""
        # On a Russian layout, X11 also sends a shortcut's letter as text, which must be ignored.
        self._in_shortcut = False
        # pygame's own key repeat is for all keys at once, and a held Enter must not repeat.
        self._held: pygame.event.Event | None = None
        self._repeat_in = 0.0

    @property
    def selection(self) -> tuple[int, int]:
        """Returns the index at which the selection was started, and the index of the caret."""
        return self._anchor, self._caret

    def handle(self, event: pygame.event.Event) -> bool:
        """Applies `event` to the field. Returns whether the event was meant for the field."""
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            if not self._in_shortcut:
                self.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing, self._in_shortcut = printable(event.text), False
        elif event.type == pygame.KEYDOWN:
            return bool(self._composing) or self._key(event)
        else:
            if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
                self.let_go()
            return False
        return True

    def let_go(self) -> None:
        self._held, self._in_shortcut = None, False

    def backspace(self) -> None:
        self._edit(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE))

    def update(self, dt: float) -> bool:
        self._repeat_in -= dt
        if self._held is None or self._repeat_in > 0:
            return False
        self._edit(self._held)
        self._repeat_in = theme.REPEAT_EVERY
        return True

    def _key(self, event: pygame.event.Event) -> bool:
        # The name is empty for AltGr, which on Windows arrives as Ctrl and Alt.
        name = key_name(event)
        self._in_shortcut = name.startswith("Ctrl-")
        if name == "Ctrl-V":
            self.insert(clipboard().strip())
        elif name == "Ctrl-A":
            self._anchor, self._caret = 0, len(self.text)
        elif event.key in EDITING_KEYS:
            self._held, self._repeat_in = event, theme.REPEAT_DELAY
            self._edit(event)
        else:
            return bool(event.key == pygame.K_SPACE)  # A space arrives again, as text.
        return True

    def _edit(self, event: pygame.event.Event) -> None:
        step = -1 if event.key in (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_HOME) else 1
        selected = self._anchor != self._caret
        extend = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
        deleting = event.key in (pygame.K_BACKSPACE, pygame.K_DELETE)
        if event.key in (pygame.K_HOME, pygame.K_END):
            self._caret = max(0, step * len(self.text))
        elif not selected or (extend and not deleting):
            self._caret = max(0, min(len(self.text), self._caret + step))
        elif not deleting:
            self._caret = (min if step < 0 else max)(self._anchor, self._caret)
        if deleting:
            self.insert("")
        elif not extend:
            self._anchor = self._caret

    def insert(self, typed: str) -> None:
        start, end = sorted((self._anchor, self._caret))
        room = self._longest - len(self.text) + end - start
        typed = printable(typed[: self._longest * 8])
        self.overflowed = len(typed) > room
        self.text = self.text[:start] + typed[:room] + self.text[end:]
        self._anchor = self._caret = start + len(typed[:room])

    def add_to(
        self,
        page: Page,
        box: Box,
        label: str,
        wake: Callable[[], None] | None = None,
        awake: bool = True,
    ) -> None:
        """Adds the field to `page`, with `label` as its name for a screen reader.

        A field that is not always being typed in is given `wake`, which a press on it calls. The
        caret and the selection show only while it is `awake`.
        """
        shown = self.text[: self._caret] + self._composing + self.text[self._caret :]
        caret, room = self._caret + len(self._composing) if awake else 0, box.inset(16, 0)
        # These lines place each gap between characters, scrolled so that the caret shows.
        widths = [page.width(shown[:n], theme.BOLD) for n in range(len(shown) + 1)]
        first = bisect_left(widths, widths[caret] - room.w)
        last = bisect(widths, widths[first] + room.w) - 1
        gaps = [min(room.right, max(room.x, room.x + wide - widths[first])) for wide in widths]
        press = wake or (lambda: None)

        def place_caret(at: Point) -> None:
            press()
            nearest = min(range(first, last + 1), key=lambda n: abs(gaps[n] - at[0]))
            self._anchor = self._caret = min(nearest, len(self.text))

        words = labelled(label, self.text)
        state = page.add(
            box, Button(self, words, press, tab_stop=bool(wake), click_at=place_caret, about=label)
        )
        focus_ring(page, state, box)
        page.panel(box, Ink.CREAM, Ink.BRASS if awake else Ink.PANEL_EDGE, line=2)
        line = room.sized(room.w, 26)
        if awake and caret != self._anchor:
            start, end = sorted((gaps[self._anchor], gaps[caret]))
            page.fill(line._replace(x=start, w=end - start), Ink.BRASS)
        page.caption(shown[first:last], line.cut(right=-10), theme.BOLD.inked(Ink.BLACK).left)
        if awake:  # The caret is steady, because blinking would cost CPU time.
            page.fill(line._replace(x=gaps[caret], w=1.5), Ink.BLACK)
