"""Turns the mouse and the keyboard into button presses, so that both do the same things."""

import math
from typing import NamedTuple

import pygame

from game.ui import theme
from game.ui.box import Point
from game.ui.canvas import Canvas
from game.ui.scene import Button, Scene

KEY_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}


def key_name(event: pygame.event.Event) -> str:
    """As buttons show it, whatever Caps Lock says. Empty for the system's shortcuts."""
    if getattr(event, "mod", 0) & SHORTCUT:
        return ""
    place = getattr(event, "scancode", 0)
    # Where a layout has no Latin letters, or shifts its digits, keys go by their place.
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return chr(ord("A") + place - pygame.KSCAN_A)
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return "1234567890"[place - pygame.KSCAN_1]
    return KEY_NAMES.get(event.key) or pygame.key.name(event.key).strip("[]").title()


class _Click(NamedTuple):
    time: float
    point: Point
    target: tuple[Scene, object, str] | None


class Controls:
    def __init__(self, canvas: Canvas) -> None:
        self.focus: str | None = None  # of the keyboard, once Tab has been used
        self.pressed: str | None = None
        self._canvas = canvas
        self._let_go: set[int] = set()  # the keys that were down when focus was lost
        self._pointer: Point = (-1, -1)  # in pixels, which a resize leaves true
        self._click = _Click(-math.inf, (0, 0), None)

    @property
    def pointer(self) -> Point:
        return self._canvas.point(self._pointer)

    def reset(self) -> None:
        self.focus = self.pressed = None

    def without_echoes(self, events: list[pygame.event.Event]) -> list[pygame.event.Event]:
        """If focus goes and returns, as it may for F11, SDL presses held keys anew."""
        kinds = {event.type for event in events}
        if pygame.WINDOWFOCUSLOST in kinds:
            self._let_go = {event.key for event in events if event.type == pygame.KEYUP}
        if pygame.WINDOWFOCUSGAINED not in kinds:
            return events
        held, self._let_go = self._let_go, set()
        return [e for e in events if not (e.type == pygame.KEYDOWN and e.key in held)]

    def hovered(self, buttons: list[Button]) -> Button | None:
        return next((b for b in buttons if b.enabled and b.box.holds(self.pointer)), None)

    def mouse(self, event: pygame.event.Event, scene: Scene, now: float) -> Button | None:
        self._pointer = getattr(event, "pos", (-1, -1))
        if getattr(event, "button", 0) != pygame.BUTTON_LEFT:
            return None
        button = self.hovered(scene.buttons())
        if event.type == pygame.MOUSEBUTTONUP:
            pressed, self.pressed = self.pressed, None
            return button if button and button.key == pressed else None
        last = self._click
        click = _Click(now, self.pointer, (scene, scene.era, button.key) if button else None)
        double = now - last.time < theme.DOUBLE_CLICK and math.dist(click.point, last.point) < 6
        self.reset()
        # The second click of a double-click must not land on what the first one brought up.
        if button and not (double and last.target and click.target != last.target):
            self.pressed = button.key
        self._click = click if self.pressed or not double else last._replace(time=now)
        return None

    def key(self, event: pygame.event.Event, scene: Scene) -> Button | None:
        name, buttons = key_name(event), scene.buttons()
        enabled = {button.key: button for button in buttons if button.enabled}
        if name == "Enter" and self.focus in enabled:
            return enabled[self.focus]
        if name == "Tab" or (name in ARROWS and all(button.key != name for button in buttons)):
            backwards = getattr(event, "mod", 0) & pygame.KMOD_SHIFT
            stops: list[str | None] = [None, *enabled]
            at = stops.index(self.focus) if self.focus in stops else 0
            self.focus = stops[(at + ARROWS.get(name, -1 if backwards else 1)) % len(stops)]
            return None
        main = next((button for button in enabled.values() if button.look == "main"), None)
        button = enabled.get(name, main if name == "Enter" else None)
        if button:
            self.reset()
        return button
