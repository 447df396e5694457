"""The main loop: take input, move time on, and draw the whole frame if anything changed."""

import time
from collections.abc import Sized
from importlib import import_module
from pathlib import Path

import pygame

from game.session.session import Session
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.controls import Controls, key_name
from game.ui.scene import Go, Panel, Route, Say, Scene
from game.ui.scenes.message import Message
from game.ui.sound import Sounds
from game.ui.swap import missing_deck, swap_deck
from game.ui.widgets import draw_button
from game.ui.window import Window

# By name, so that the first paint does not wait for scenes that it does not show.
SCENES = {
    Go.TITLE: "name_entry:NameEntry",
    Go.TABLE: "table:TableScene",
    Go.SUMMARY: "summary:Summary",
    Go.HELP: "help:Help",
    Go.SETTINGS: "settings:SettingsPanel",
    Go.DECKS: "decks:DeckPicker",
}
ANYWHERE = {"F1": Go.HELP, "F11": Go.FULL_SCREEN}
STILL_AFTER = 0.5  # seconds with nothing to draw, after which the loop looks only for input
IDLE_STEP = 0.2  # and this often for what other threads have finished
MOVED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.WINDOWLEAVE)


def scene_class(route: Go) -> type[Scene]:
    module, name = SCENES[route].split(":")
    found: type[Scene] = getattr(import_module(f"game.ui.scenes.{module}"), name)
    return found


class App:
    def __init__(self, session: Session, window: Window, name: str | None = None) -> None:
        self.session, self.window = session, window
        self.canvas = Canvas(window.surface, window.density)
        self.controls = Controls(self.canvas)
        self.sounds = Sounds()
        self.running = True
        self.scenes: list[Scene] = []  # a screen, then the panels open over it
        self._now = self._drawn_at = 0.0
        self._stale = True
        self._minimised = self._audible = self._moved = False
        self.go(Go.TABLE if name is not None and session.sit(name) else Go.TITLE)
        if session.deck_fault:
            self.go(missing_deck(session))
        if session.saves.notice:
            self.go(Say("About your saved games", session.saves.notice))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def run(self, until: Sized = ()) -> None:
        """Play until the player quits, or something is put in `until`."""
        try:
            self.draw()
            self.session.publish()  # what an earlier run could not
            self.step([], 0)
            for route in SCENES:
                scene_class(route)
            before = time.perf_counter()
            while self.running and not until:
                events, now = pygame.event.get(), time.perf_counter()
                if not self._still:
                    self.step(events, now - before)
                    before = now
                elif events or now - before > IDLE_STEP:
                    # The wait passes first, or it would use up the motion that the input starts.
                    self.step([], now - before)
                    self.step(events, theme.FRAME)
                    before = now
                time.sleep(max(0.0, now + theme.FRAME - time.perf_counter()))
        finally:
            self.close()

    def close(self) -> None:
        self._remember_window()
        for scene in self.scenes:
            scene.leave()
        self.sounds.close()

    @property
    def _still(self) -> bool:
        return self._minimised or (not self._stale and self._now - self._drawn_at > STILL_AFTER)

    def _remember_window(self) -> None:
        placement, settings = self.window.placement(), self.session.settings
        if changes := {k: v for k, v in placement.items() if v != getattr(settings, k)}:
            self.session.change(**changes)
        self._moved = False

    def step(self, events: list[pygame.event.Event], dt: float) -> None:
        """One frame."""
        self._now += dt
        surface = self.window.surface
        if surface is not self.canvas.surface or surface.get_size() != self.canvas.pixels:
            self.canvas.use(surface, self.window.density)
            self._stale = True
        for event in self.controls.without_echoes(events):
            if self.running:
                self._handle(event)
        audible = self.session.settings.sound and not self._minimised
        if audible and any(event.type in (pygame.KEYDOWN, *MOUSE[:2]) for event in events):
            self.sounds.wake()
        elif self._audible and not audible:
            self.sounds.rest()
        self._audible = audible
        if self._moved and self._still:  # not sooner: a window's size changes before its state
            self._remember_window()
        for scene in self.scenes:
            self._stale |= scene.update(dt)
            while scene.sounds:
                effect = scene.sounds.pop()
                if audible:
                    self.sounds.play(effect)
        if self._stale and not self._minimised:
            self.draw()
        # Other threads get their work only now, so that they run while the loop sleeps.
        self._stale |= self.session.update()
        for scene in self.scenes:
            self._stale |= scene.prepare()

    def _handle(self, event: pygame.event.Event) -> None:
        scene, controls = self.scene, self.controls
        self._moved |= event.type in MOVED
        if hasattr(event, "pos"):
            event.pos = tuple(self.window.density * at for at in event.pos)
        if event.type == pygame.MOUSEMOTION:  # it redraws only when it changes something
            before = controls.hovered(buttons := scene.buttons())
            controls.mouse(event, scene, self._now)
            hovered = controls.hovered(buttons)
            self._stale |= hovered is not before
            self._point(hovered is not None)
            return
        self._stale = True
        button = None
        if event.type == pygame.QUIT:
            self.go(Go.QUIT)
        elif event.type == pygame.DROPFILE:
            self.go(swap_deck(self.session, Path(event.file)))
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif controls.focus and _is_space(event):  # it presses the button and types nothing
            button = controls.key(event, scene) if event.type == pygame.KEYDOWN else None
        elif scene.handle(event):
            controls.reset()
        elif event.type in MOUSE:
            button = controls.mouse(event, scene, self._now)
        elif event.type == pygame.KEYDOWN:
            if route := ANYWHERE.get(key_name(event)):
                self.go(route)
            else:
                button = controls.key(event, scene)
        if button:
            self.go(button.press())

    def go(self, route: Route) -> None:
        if route is None:
            return
        if route is Go.QUIT:
            self.running = False
            return
        if route is Go.FULL_SCREEN:
            self.window.toggle_full_screen()
            return
        if isinstance(route, Say):
            self._close(Message)
            self.scenes.append(Message(self.session, self.canvas, route))
        elif route is Go.BACK or (route is Go.HELP and type(self.scene) is scene_class(route)):
            self.scenes.pop().leave()
        elif issubclass(kind := scene_class(route), Panel):
            self._close(kind, Message)
            self.scenes.append(kind(self.session, self.canvas))
        else:
            self._close(Panel)
            # A title screen that is already up keeps what has been typed into it.
            if not (route is Go.TITLE and self.scenes and type(self.scene) is kind):
                self._close(Scene)
                self.scenes.append(kind(self.session, self.canvas))
        self.controls.reset()
        # An input method would swallow the letter keys, so it is on only where text is typed.
        if field := self.scene.field:
            pygame.key.set_text_input_rect(
                self.canvas.rect(Box(*(n / self.window.density for n in field)))
            )
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def _close(self, *kinds: type[Scene]) -> None:
        for scene in [scene for scene in self.scenes if isinstance(scene, kinds)]:
            self.scenes.remove(scene)
            scene.leave()

    def draw(self) -> None:
        controls, hovered = self.controls, None
        self.canvas.table()
        for scene in self.scenes:
            scene.draw()
            buttons, top = scene.shown_buttons(), scene is self.scene
            hovered = controls.hovered(buttons) if top else None
            for button in buttons:
                hover, focus = button is hovered, top and button.key == controls.focus
                pressed = hover and button.key == controls.pressed
                draw_button(self.canvas, button, hover, pressed, focus and button.enabled)
            scene.draw_over_buttons()
        self._point(hovered is not None)
        self.window.flip()
        self._stale, self._drawn_at = False, self._now

    def _point(self, at_button: bool) -> None:
        field = self.scene.field
        if field and field.holds(self.controls.pointer):
            self.window.point_with(pygame.SYSTEM_CURSOR_IBEAM)
        else:
            self.window.point_with(
                pygame.SYSTEM_CURSOR_HAND if at_button else pygame.SYSTEM_CURSOR_ARROW
            )


def _is_space(event: pygame.event.Event) -> bool:
    return getattr(event, "key", 0) == pygame.K_SPACE or getattr(event, "text", "") == " "
