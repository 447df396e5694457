"""The main loop takes input, moves time on, and draws the whole frame if anything changed."""

import time
from collections.abc import Sized

import pygame

from game.session.session import Session
from game.ui.drawing import theme
from game.ui.input import Input
from game.ui.narrator import Narrator
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.stage import Stage
from game.ui.system import preferred_languages, wait_for_input
from game.ui.window import Window
from game.wording.language import use_language

# After this many seconds with nothing to draw, the loop rests and waits for input.
STILL_AFTER = 0.5
# A resting loop checks this often, in seconds, for work that other threads have finished.
IDLE_STEP = 0.2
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
        self._language: str | None = None
        self._follow_language()
        self.stage = Stage(session, window, name)
        self.sounds = Sounds()
        self.narrator = Narrator(window.reader)
        self._input = Input(self.stage, window, self.narrator)
        self._now = self._drawn_at = 0.0
        self._stale = True  # This is true while the picture in the window is out of date.
        # This is true if the window has been moved or resized since its place was last saved.
        self._moved = False

    def run(self, until: Sized = ()) -> None:
        """Runs the game until the player quits or something is put in `until`, then closes it."""
        try:
            self.step(pygame.event.get(), 0)
            self.session.people.catch_up()
            before = time.perf_counter()
            while self.stage.running and not until:
                events, now = pygame.event.get(), time.perf_counter()
                if not self._still:
                    self.step(events, now - before)
                    before = now
                elif events or self.window.reader.asked or now - before >= IDLE_STEP:
                    # The time spent waiting passes first, or it would use up the animation that the
                    # input starts.
                    self.step([], now - before)
                    if events:
                        self.step(events, theme.FRAME)
                    before = now
                time.sleep(max(0.0, now + theme.FRAME - time.perf_counter()))
                # The wait is skipped while a screen reader listens, as its requests would not end
                # it.
                if self._still and not self.window.reader.listening:
                    wait_for_input(IDLE_STEP)
        finally:
            self.close()

    def close(self) -> None:
        self.session.player.change(**self.window.placement())
        self.stage.close(Scene)
        self.sounds.close()

    @property
    def _still(self) -> bool:
        resting = not self._stale and self._now - self._drawn_at > STILL_AFTER
        return self.stage.hidden or (resting and not self.stage.scene.ticking)

    def step(self, events: list[pygame.event.Event], dt: float) -> None:
        """Runs one frame: handles `events`, moves time on by `dt` seconds, and draws if needed."""
        stage = self.stage
        self._now += dt
        self._follow_window(events)
        self._stale |= self._input.take(events, self._now) | stage.update(dt)
        self._stale |= self.narrator.wants_a_frame()
        audible = self.session.player.settings.sound and not stage.hidden
        effects = [effect for scene in stage.scenes for effect in scene.sounds]
        self.sounds.follow(audible, any(event.type in PLAYING for event in events), effects)
        if self._stale and not stage.hidden:
            self._follow_language()
            stage.draw()
            self._stale, self._drawn_at = False, self._now
            self.window.flip()
            self.narrator.tell(stage, self.window.focused)
        self._input.follow_page()
        for scene in stage.scenes:
            scene.sounds.clear()
            scene.news.clear()
        self._stale |= self.session.update()

    def _follow_window(self, events: list[pygame.event.Event]) -> None:
        surface, canvas = self.window.surface, self.stage.canvas
        if surface is not canvas.surface or surface.get_size() != canvas.pixels:
            canvas.use(surface, self.window.density)
            self.stage.outdate()
        # The place is saved only once all is still, because a window reports its new size before it
        # reports that it is maximised.
        if self._moved and self._still:
            self.session.player.change(**self.window.placement())
            self._moved = False
        for event in events:
            self._moved |= event.type in MOVED
            if event.type in SHOWN:
                self.stage.hidden = event.type == pygame.WINDOWMINIMIZED

    def _follow_language(self) -> None:
        if self._language != self.session.player.settings.language:
            self._language = self.session.player.settings.language
            use_language(self._language, preferred_languages())
