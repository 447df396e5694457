"""The main loop: take input, move time on, and draw the whole frame if anything changed."""

import time
from collections.abc import Callable, Sized
from functools import partial
from pathlib import Path

import pygame

from game.session.session import Session
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.narrator import Narrator
from game.ui.route import Go, Press, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.decks import DeckPicker
from game.ui.scenes.drafts import offer_draft
from game.ui.scenes.help import Help
from game.ui.scenes.house import HousePanel
from game.ui.scenes.ladder import Ladder
from game.ui.scenes.message import Message, about_trouble
from game.ui.scenes.name_entry import NameEntry
from game.ui.scenes.puzzle import PuzzleScene
from game.ui.scenes.records import RecordsScene
from game.ui.scenes.settings import SettingsPanel
from game.ui.scenes.summary import Summary
from game.ui.scenes.swap import sit_down, swap_deck, unusable_deck
from game.ui.scenes.table import TableScene
from game.ui.scenes.trainer import TrainerScene
from game.ui.sound import Sounds
from game.ui.system import preferred_languages, wait_for_input
from game.ui.widgets.controls import Controls, key_name
from game.ui.widgets.letters import Letters
from game.ui.widgets.page import Page
from game.ui.window import Window
from game.wording import saves
from game.wording.language import speak

SCENES: dict[Go, Callable[[Session, Canvas], Scene]] = {
    Go.TITLE: NameEntry,
    Go.TABLE: TableScene,
    Go.PUZZLE: PuzzleScene,
    Go.TRAINER: TrainerScene,
    Go.LADDER: Ladder,
    Go.SUMMARY: Summary,
    Go.RECORDS: RecordsScene,
    Go.TROUBLE: about_trouble,
    Go.HELP: Help,
    Go.SETTINGS: SettingsPanel,
    Go.HOUSE: HousePanel,
    Go.DECKS: DeckPicker,
}
STILL_AFTER = 0.5  # seconds with nothing to draw, after which the loop looks only for input
IDLE_STEP = 0.2  # and this often for what other threads have finished
MOVED = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED)
SHOWN = (
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWEXPOSED,
)
PLAYING = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


class App:
    def __init__(self, session: Session, window: Window, name: str | None = None) -> None:
        self.session, self.window = session, window
        self.canvas = Canvas(window.surface, window.density)
        self.controls = Controls()
        self.sounds = Sounds()
        self.narrator = Narrator(window.reader)
        self._language: str | None = None
        self._listening = False
        self.running = True
        self.scenes: list[Scene] = []  # a screen, then the panels open over it
        self.page = Page(self.canvas)  # the top scene as it was last drawn
        self._mouse: Point = (-1, -1)  # in points, which a resize leaves true
        self._now = self._drawn_at = 0.0
        self._stale = True
        self._letters = Letters()
        self._draft_offered = False
        self._minimised = self._audible = self._moved = self._in_motion = False
        self._follow_language()
        self.go(Go.TITLE)
        if name is not None:
            self.go(sit_down(self.scene, name, straight=True))
        elif session.deck_fault:
            self.go(unusable_deck(self.scene, session.deck_fault))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def run(self, until: Sized = ()) -> None:
        """Play until the player quits, or something is put in `until`."""
        try:
            self.step(pygame.event.get(), 0)
            self.session.people.catch_up()
            before = time.perf_counter()
            while self.running and not until:
                events, now = pygame.event.get(), time.perf_counter()
                if not self._still:
                    self.step(events, now - before)
                    before = now
                elif events or self.window.reader.asked or now - before >= IDLE_STEP:
                    # The wait passes first, or it would use up the motion that the input starts.
                    self.step([], now - before)
                    if events:
                        self.step(events, theme.FRAME)
                    before = now
                time.sleep(max(0.0, now + theme.FRAME - time.perf_counter()))
                if self._still and not self._listening:  # a screen reader's requests are no events
                    wait_for_input(IDLE_STEP)
        finally:
            self.close()

    def close(self) -> None:
        self.session.change(**self.window.placement())
        self._close(Scene)
        self.canvas.pictures.close()
        self.sounds.close()

    @property
    def _still(self) -> bool:
        resting = not self._stale and self._now - self._drawn_at > STILL_AFTER
        return self._minimised or (resting and not self.scene.ticking)

    def step(self, events: list[pygame.event.Event], dt: float) -> None:
        """One frame."""
        self._now += dt
        with self.session.not_thinking():
            self._take_input(events)
            self._move_on(dt)
            self._sound(wake=any(event.type in PLAYING for event in events))
            if drawing := self._stale and not self._minimised:
                self._follow_language()
                self.draw()
        if drawing:
            self.window.flip()  # it may wait for the display, and a search can use that time
            self._narrate()
        for scene in self.scenes:
            scene.news.clear()
        self._stale |= self.session.update() | self.canvas.pictures.work()

    def _take_input(self, events: list[pygame.event.Event]) -> None:
        surface = self.window.surface
        if surface is not self.canvas.surface or surface.get_size() != self.canvas.pixels:
            self.canvas.use(surface, self.window.density)
            self.controls.pointer = self.canvas.from_mouse(self._mouse)
            self.page, self._stale = Page(self.canvas), True
        events = self.controls.without_echoes(events, self._now)
        for event in self._letters.mend(events, lambda: self.scene.field):
            if self.running:
                self._handle(event)
        self._hear_the_reader()

    def _move_on(self, dt: float) -> None:
        for scene in self.scenes:
            scene.covered = self._minimised or scene is not self.scene
        self._in_motion = sum(scene.update(dt) for scene in self.scenes) > 0
        self._stale |= self._in_motion
        if self.scene.field:
            self._stale |= self.scene.field.update(dt)
        if not isinstance(self.scene, Message) and (notices := self.session.saver.notices):
            self.go(Message(self.scene, saves.Saving.title, saves.trouble(notices.popleft())))
        if not isinstance(self.scene, Message) and not self._draft_offered:
            self._draft_offered = True
            self.go(offer_draft(self.scene))
        self._letters.switch(on=bool(self.scene.field))
        if self._moved and self._still:  # not sooner: a window's size changes before its state
            self.session.change(**self.window.placement())
            self._moved = False

    def _narrate(self) -> None:
        if self._listening:
            news = [words for scene in self.scenes for words in scene.news]
            focus = self.controls.focus
            self.narrator.tell(self.scene, self.page, news, focus, self.window.focused)

    def _follow_language(self) -> None:
        if self._language != self.session.settings.language:
            self._language = self.session.settings.language
            speak(self._language, preferred_languages())
            self.session.reword_deck()

    def _hear_the_reader(self) -> None:
        if self._listening != self.window.reader.listening:
            self._listening, self._stale = not self._listening, True
            self.narrator.say_again()
        for id_, press in self.window.reader.requests():
            self._stale = True
            for button in self.page.buttons:
                if button.id == id_ and button.enabled:
                    self.controls.focus = None if button.id is self.scene.field else button.id
                    self._press(button.press if press else None)
                    break

    def _sound(self, wake: bool) -> None:
        audible = self.session.settings.sound and not self._minimised
        if audible and wake:
            self.sounds.wake()
        elif self._audible and not audible:
            self.sounds.rest()
        self._audible = audible
        for scene in self.scenes:
            for effect in scene.sounds if audible else ():
                self.sounds.play(effect)
            scene.sounds.clear()

    def _handle(self, event: pygame.event.Event) -> None:
        scene, controls, field = self.scene, self.controls, self.scene.field
        self._moved |= event.type in MOVED
        if hasattr(event, "pos") or event.type == pygame.WINDOWLEAVE:
            before = self.page.button_at(controls.pointer)
            self._mouse = getattr(event, "pos", (-1, -1))
            controls.pointer = self.canvas.from_mouse(self._mouse)
            self._stale |= self.page.button_at(controls.pointer) is not before
            self._point()
        if event.type == pygame.MOUSEMOTION:  # it redraws only when it changes something
            self._stale |= controls.pressed is not None  # it may be dragging
            return
        self._stale = True
        if event.type == pygame.QUIT:
            self.go(self.scenes[0].closing())
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            self.go(self.scenes[0].dropped(path, partial(swap_deck, scene, path)))
        elif event.type in SHOWN:
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif controls.focus is not None and _is_space(event):  # it presses, and types nothing
            self._press(self._key(event) if event.type == pygame.KEYDOWN else None)
        elif scene.handle(event) or (scene.field and scene.field.handle(event)):
            controls.reset()
            if scene.field is not field:  # the keys that were drawn are not those that now apply
                self.page = Page(self.canvas)
        elif event.type == pygame.KEYDOWN:
            self._press(self._key(event))
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._press(self._click(event))

    def _key(self, event: pygame.event.Event) -> Press | None:
        """A key acts on the scene as it is once its motion has ended, without waiting for that."""
        name, scene = key_name(event), self.scene
        self.controls.keys_shown |= name in ("Enter", "Tab") or not scene.field
        if scene.hurry() and name == "Enter":
            return None
        page = self.page
        if self._in_motion or self._minimised or not page.items:
            scene.compose(page := Page(self.canvas))
        page.keys |= {
            "F1": scene.help,
            "F11": lambda: Go.FULL_SCREEN,
            "F12": self.narrator.say_again,
        }
        return self.controls.key(event, page, scene.arrows_move)

    def _click(self, event: pygame.event.Event) -> Press | None:
        """A click acts only on what was drawn."""
        controls, down = self.controls, event.type == pygame.MOUSEBUTTONDOWN
        if event.button == pygame.BUTTON_RIGHT and down:
            button = self.page.button_at(controls.pointer)
            return button.right_press if button else None
        if event.button != pygame.BUTTON_LEFT:
            return None
        if not down:
            return controls.release(self.page)
        if not controls.is_second_click(self.page, self._now) and not self.scene.hurry():
            controls.push(self.page)
        return None

    def _press(self, press: Press | None) -> None:
        if press:
            self.go(press())
            self.page = Page(self.canvas)  # what is on the screen is out of date until it is drawn

    def go(self, route: Route) -> None:
        if route is None or isinstance(route, tuple):
            for step in route or ():
                self.go(step)
            return
        if route is Go.QUIT:
            self.running = False
            return
        if route is Go.FULL_SCREEN:
            self.window.toggle_full_screen()
            self.session.change(**self.window.placement())
            return
        if self.scenes and self.scene.field:
            self.scene.field.let_go()
        if route is Go.BACK:
            self.scenes.pop().leave()
        elif route is Go.TITLE and self.scenes and isinstance(self.scenes[0], NameEntry):
            self._close(Panel)  # it keeps what has been typed into it
        else:
            scene = route if isinstance(route, Scene) else SCENES[route](self.session, self.canvas)
            self._close(*((type(scene), Message) if isinstance(scene, Panel) else (Scene,)))
            self.scenes.append(scene)
        self.controls.reset()
        self.page, self._stale = Page(self.canvas), True

    def _close(self, *kinds: type[Scene]) -> None:
        for scene in [scene for scene in self.scenes if isinstance(scene, kinds)]:
            self.scenes.remove(scene)
            scene.leave()

    def draw(self) -> None:
        canvas, settings = self.canvas, self.session.settings
        canvas.look = theme.Look(*(getattr(settings, name) for name in theme.Look._fields))
        self.scene.compose(top := Page(canvas, self.controls.touch))
        below = [Page(canvas, under=top.hides) for _ in self.scenes[:-1]]
        for scene, page in zip(self.scenes, below, strict=False):
            scene.compose(page)
        canvas.pictures.composed()
        canvas.table()
        for page in (*below, top):
            page.paint()
        canvas.pictures.painted()
        self.page, self._stale, self._drawn_at = top, False, self._now
        self._point()
        if field := self.scene.field:
            pygame.key.set_text_input_rect(
                canvas.rect(Box(*(n / canvas.density for n in field.box)))
            )

    def _point(self) -> None:
        field, pointer = self.scene.field, self.controls.pointer
        if field and field.box.holds(pointer):
            self.window.point_with(pygame.SYSTEM_CURSOR_IBEAM)
        elif self.page.button_at(pointer):
            self.window.point_with(pygame.SYSTEM_CURSOR_HAND)
        else:
            self.window.point_with(pygame.SYSTEM_CURSOR_ARROW)


def _is_space(event: pygame.event.Event) -> bool:
    return getattr(event, "key", 0) == pygame.K_SPACE or getattr(event, "text", "") == " "
