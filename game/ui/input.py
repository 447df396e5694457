"""Each key, click and dropped file is taken to the scene or the button that it is meant for."""

from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from game.ui.drawing import Box, Point
from game.ui.narrator import Narrator
from game.ui.route import Go, Press
from game.ui.scenes.decks.picker import use_deck
from game.ui.stage import Stage
from game.ui.widgets import Page
from game.ui.widgets.controls import key_name
from game.ui.widgets.letters import Letters
from game.ui.widgets.text_field import TextField
from game.ui.window import Window


class Input:
    def __init__(self, stage: Stage, window: Window, narrator: Narrator) -> None:
        self._stage, self._window, self._narrator = stage, window, narrator
        self._controls, self._letters = stage.controls, Letters()
        # The position is kept in the system's points, so that it stays true when the window is
        # resized.
        self._mouse: Point = (-1, -1)

    def take(self, events: list[Event], now: float) -> bool:
        """Handles `events` and a screen reader's requests. Returns whether a redraw is needed."""
        stage, changed = self._stage, False
        self._controls.pointer = stage.canvas.from_mouse(self._mouse)
        events = self._controls.without_echoes(events, now)
        for event in self._letters.mend(events, lambda: stage.scene.field):
            changed |= self._follow_pointer(event)
            if stage.running and event.type != pygame.MOUSEMOTION:
                self._handle(event, now)
                self._wake_field()
                changed = True
        for id_, press in self._window.reader.requests():
            for button in [b for b in stage.page.buttons if b.id == id_ and b.enabled][:1]:
                self._controls.focus = None if button.id is stage.scene.field else button.id
                self._press(button.press if press else None)
                self._wake_field()
            changed = True
        return changed

    def follow_page(self) -> None:
        """Tells the system where text is typed, and which cursor suits what the mouse is over."""
        stage, pointer = self._stage, self._controls.pointer
        self._letters.switch(on=bool(stage.scene.field))
        field = stage.scene.field and stage.page.box_of(stage.scene.field)
        if field:
            in_points = Box(*(n / stage.canvas.density for n in field))
            pygame.key.set_text_input_rect(stage.canvas.rect(in_points))
        if field and field.holds(pointer):
            self._window.point_with(pygame.SYSTEM_CURSOR_IBEAM)
        elif stage.page.button_at(pointer):
            self._window.point_with(pygame.SYSTEM_CURSOR_HAND)
        else:
            self._window.point_with(pygame.SYSTEM_CURSOR_ARROW)

    def _wake_field(self) -> None:
        """Activates a text field that has been given the focus, so that typing goes into it."""
        if isinstance(field := self._controls.focus, TextField):
            self._controls.reset()
            self._stage.scene.compose(page := Page(self._stage.canvas))
            self._press(next((button.press for button in page.buttons if button.id is field), None))

    def _follow_pointer(self, event: Event) -> bool:
        """Tracks the mouse. Returns whether the button under it changed, or it may be dragging."""
        if not hasattr(event, "pos") and event.type != pygame.WINDOWLEAVE:
            return False
        page, controls = self._stage.page, self._controls
        before, self._mouse = page.button_at(controls.pointer), getattr(event, "pos", (-1, -1))
        controls.pointer = page.canvas.from_mouse(self._mouse)
        return page.button_at(controls.pointer) is not before or controls.pressed is not None

    def _handle(self, event: Event, now: float) -> None:
        stage = self._stage
        screen, scene, field = stage.scenes[0], stage.scene, stage.scene.field
        if event.type == pygame.QUIT:
            stage.go(screen.closing())
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            stage.go(screen.dropped(path, partial(use_deck, scene, path)))
        elif event.type == pygame.MOUSEWHEEL and stage.page.wheel:
            stage.page.wheel(-event.y)
        elif self._controls.focus is not None and _is_space(event):
            # Space presses the button that has the focus, and types nothing.
            self._press(self._key(event) if event.type == pygame.KEYDOWN else None)
        elif scene.handle(event) or (scene.field and scene.field.handle(event)):
            self._controls.reset()
            # Typing has moved, so the keys of the page that was drawn do not apply.
            if scene.field is not field:
                stage.outdate()
        elif event.type == pygame.KEYDOWN:
            self._press(self._key(event))
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._press(self._click(event, now))

    def _key(self, event: Event) -> Press | None:
        """Returns the action that a key calls for, or None if there is none.

        Any animation is ended at once, and the key acts on the scene as it then is. If cards were
        still moving, Enter only ends the animation.
        """
        stage, name = self._stage, key_name(event)
        scene, page = stage.scene, stage.page
        self._controls.keys_shown |= name in ("Enter", "Tab") or not scene.field
        if scene.hurry() and name == "Enter":
            return None
        if stage.in_motion or stage.hidden or not page.items:
            scene.compose(page := Page(stage.canvas))
        anywhere: dict[str, Press] = {
            "F1": scene.help,
            "F11": lambda: Go.FULL_SCREEN,
            "F12": self._narrator.say_again,
        }
        return anywhere.get(name) or self._controls.key(event, page, scene.arrows_move)

    def _click(self, event: Event, now: float) -> Press | None:
        """Returns the action for a click, or None. Only what was drawn can be clicked."""
        controls, page, down = (
            self._controls,
            self._stage.page,
            event.type == pygame.MOUSEBUTTONDOWN,
        )
        if event.button == pygame.BUTTON_RIGHT and down:
            button = page.button_at(controls.pointer)
            return button.right_press if button else None
        if event.button != pygame.BUTTON_LEFT:
            return None
        if not down:
            return controls.release(page)
        if not controls.is_second_click(page, now) and not self._stage.scene.hurry():
            controls.push(page)
        return None

    def _press(self, press: Press | None) -> None:
        if press:
            self._narrator.note_press()
            self._stage.go(press())
            self._stage.outdate()


def _is_space(event: Event) -> bool:
    return getattr(event, "key", 0) == pygame.K_SPACE or getattr(event, "text", "") == " "
