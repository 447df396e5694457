"""The controls turn the mouse and the keyboard into presses, and ignore slips of the hand."""

import math
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

import pygame

from game.ui.drawing import Point, theme
from game.ui.route import Press
from game.ui.widgets.page import Page, Touch

KEY_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}
REDO_KEYS = ("Ctrl-Y", "Ctrl-Shift-Z")
FOCUS_STEPS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
SAME_SPOT = 8  # The mouse may drift this many layout units within a double-click.
# A key that was held is ignored for this many seconds after the window regains focus, which covers
# the delay before a held key repeats.
ECHO_WITHIN = 0.6


def key_name(event: pygame.event.Event) -> str:
    """Returns a key's name as the game shows it, such as "H" or "Ctrl-Z", whatever Caps Lock says.

    Returns "" if Alt is held, as those shortcuts belong to the system.
    """
    mod, place = getattr(event, "mod", 0), getattr(event, "scancode", 0)
    if mod & pygame.KMOD_ALT:
        return ""
    # Where a layout has no Latin letters, or shifts its digits, keys go by their place.
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        name = chr(ord("A") + place - pygame.KSCAN_A)
    elif pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        name = "1234567890"[place - pygame.KSCAN_1]
    else:
        name = KEY_NAMES.get(event.key) or pygame.key.name(event.key).strip("[]").title()
    shifted = mod & pygame.KMOD_SHIFT
    if mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return "Ctrl-Shift-Z" if name == "Z" and shifted else f"Ctrl-{name}"
    return f"Shift-{name}" if name in FOCUS_STEPS and shifted else name


class _Click(NamedTuple):
    time: float
    point: Point
    on: Hashable


class Controls:
    def __init__(self) -> None:
        self.pointer: Point = (-1, -1)
        # This is the id of the button that has the keyboard's focus, once Tab has been used.
        self.focus: Hashable = None
        self.pressed: Hashable = None
        self.keys_shown = False
        self._click = _Click(-math.inf, (0, 0), None)
        self._maybe_held: set[int] = set()  # These keys were down when the window lost focus.
        self._focused_at = -math.inf

    @property
    def touch(self) -> Touch:
        return Touch(self.pointer, self.pressed, self.focus, self.keys_shown)

    def reset(self) -> None:
        self.focus = self.pressed = None

    def without_echoes(
        self, events: list[pygame.event.Event], now: float
    ) -> list[pygame.event.Event]:
        """Returns `events` without the false presses of keys that were held while focus was away.

        SDL releases held keys when the window loses focus, and presses them anew when it returns.
        """
        real = []
        for n, event in enumerate(events):
            if event.type == pygame.WINDOWFOCUSGAINED:
                self._focused_at = now
            elif event.type == pygame.KEYUP:
                if any(later.type == pygame.WINDOWFOCUSLOST for later in events[n:]):
                    self._maybe_held.add(event.key)
                else:
                    self._maybe_held.discard(event.key)
            held = event.type == pygame.KEYDOWN and event.key in self._maybe_held
            if not (held and now - self._focused_at < ECHO_WITHIN):
                real.append(event)
        return real

    def is_second_click(self, page: Page, now: float) -> bool:
        """Tells whether a click is the second of a double-click, and so should be ignored.

        A second click on the same button is not ignored if that button `repeats`. A click that
        counts is remembered, and it clears the keyboard's focus and hides the keys.
        """
        button, last = page.button_at(self.pointer), self._click
        double = (
            now - last.time < theme.DOUBLE_CLICK and math.dist(self.pointer, last.point) < SAME_SPOT
        )
        if double and not (button and button.repeats and button.id == last.on):
            return True
        self._click = _Click(now, self.pointer, button and button.id)
        self.reset()
        self.keys_shown = False
        return False

    def push(self, page: Page) -> None:
        button = page.button_at(self.pointer)
        self.pressed = button and button.id

    def release(self, page: Page) -> Press | None:
        button, pressed, self.pressed = page.button_at(self.pointer), self.pressed, None
        if button and button.drop and pressed not in (None, button.id):
            return partial(button.drop, pressed)
        if not button or button.id != pressed:
            return None
        return partial(button.click_at, self.pointer) if button.click_at else button.press

    def key(self, event: pygame.event.Event, page: Page, arrows_move: bool) -> Press | None:
        name = key_name(event)
        enabled = [button for button in page.buttons if button.enabled]
        stops = {button.id: button for button in enabled if button.tab_stop}
        if name == "Enter" and self.focus in stops:
            return stops[self.focus].press
        if name == "Enter" and any(b.id == self.focus and not b.enabled for b in page.buttons):
            # A focused button that has just been disabled must not pass Enter on to another.
            return None
        if press := page.presses.get(name):
            self.reset()
            return press
        if name == "Tab" or (name in FOCUS_STEPS and (arrows_move or self.focus in stops)):
            backwards = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
            order = [None, *stops]
            at = order.index(self.focus) if self.focus in stops else 0
            self.focus = order[(at + FOCUS_STEPS.get(name, -1 if backwards else 1)) % len(order)]
        return None
