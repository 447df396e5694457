"""The stage holds the open scenes, goes from one to another, moves them on and draws them."""

from collections.abc import Callable
from datetime import date

from game.session.session import Session
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.route import Go, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.casino.house_rules import HousePanel
from game.ui.scenes.common.message import Message, about_trouble
from game.ui.scenes.counting.bets import BetsPanel
from game.ui.scenes.counting.choice import CountingPanel
from game.ui.scenes.counting.index_plays import IndexPlays
from game.ui.scenes.decks.picker import DeckPicker
from game.ui.scenes.menus.help import Help
from game.ui.scenes.menus.settings import SettingsPanel
from game.ui.scenes.name_entry import NameEntry, open_players
from game.ui.scenes.puzzles.ladder import Ladder
from game.ui.scenes.records.overview import RecordsScene
from game.ui.scenes.summary import Summary
from game.ui.scenes.trainer.path import TrainerScene
from game.ui.scenes.trainer.verdict import ExamVerdict
from game.ui.scenes.workshop.drafts import offer_draft
from game.ui.widgets import Page
from game.ui.widgets.controls import Controls
from game.ui.window import Window
from game.wording import saves

SCENES: dict[Go, Callable[[Scene], Scene]] = {
    Go.TITLE: NameEntry,
    Go.TRAINER: TrainerScene,
    Go.LADDER: Ladder,
    Go.SUMMARY: Summary,
    Go.VERDICT: ExamVerdict,
    Go.RECORDS: RecordsScene,
    Go.PLAYERS: open_players,
    Go.TROUBLE: about_trouble,
    Go.HELP: Help,
    Go.SETTINGS: SettingsPanel,
    Go.HOUSE: HousePanel,
    Go.COUNTING: CountingPanel,
    Go.BETS: BetsPanel,
    Go.INDICES: IndexPlays,
    Go.DECKS: DeckPicker,
}


class Stage:
    def __init__(self, session: Session, window: Window, name: str | None) -> None:
        self.session, self._window = session, window
        self.canvas = Canvas(window.surface, window.density)
        self.controls = Controls()
        self.running = True
        # The page holds the top scene as it was last drawn. It is emptied once that is out of date.
        self.page = Page(self.canvas)
        self.in_motion = self.hidden = self._draft_offered = False
        self._today = date.today()
        title = NameEntry(self)
        # The first scene is a screen, and the rest are the panels that are open over it.
        self.scenes: list[Scene] = [title]
        self.go(title.at_launch(name))

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def outdate(self) -> None:
        """Forgets the page that was drawn, so that nothing can be clicked until it is redrawn."""
        self.page = Page(self.canvas)

    def go(self, route: Route) -> None:
        if route is None or isinstance(route, tuple):
            for step in route or ():
                self.go(step)
        elif route is Go.QUIT:
            self.running = False
        elif route is Go.FULL_SCREEN:
            self._window.toggle_full_screen()
            self.session.player.change(**self._window.placement())
        else:
            if self.scene.field:
                self.scene.field.let_go()
            self._open(route)
            self.controls.reset()
            self.outdate()

    def _open(self, route: object) -> None:
        if route is Go.BACK:
            self.scenes.pop().leave()
        elif route is Go.SCREEN or (route is Go.TITLE and isinstance(self.scenes[0], NameEntry)):
            self.close(Panel)  # An open title screen is kept, with what has been typed into it.
        else:
            scene = SCENES[route](self.scene) if isinstance(route, Go) else route
            assert isinstance(scene, Scene)
            self.close(*((type(scene), Message) if isinstance(scene, Panel) else (Scene,)))
            self.scenes.append(scene)

    def close(self, *kinds: type[Scene]) -> None:
        for scene in [scene for scene in self.scenes if isinstance(scene, kinds)]:
            self.scenes.remove(scene)
            scene.leave()

    def update(self, dt: float) -> bool:
        """Moves every scene on by `dt` seconds. Returns whether there is something new to draw."""
        for scene in self.scenes:
            scene.covered = self.hidden or scene is not self.scene
        moving = [scene.update(dt) for scene in self.scenes]
        moving += [
            scene.celebration.update(dt, scene.settings)
            for scene in self.scenes
            if scene.celebration
        ]
        self.in_motion = any(moving)
        typing = self.scene.field is not None and self.scene.field.update(dt)
        route, self.scene.leads_to = self.scene.leads_to, None
        self.go(route or self._interruption())
        yesterday, self._today = self._today, date.today()
        return self.in_motion or typing or self._today != yesterday or not self.page.items

    def _interruption(self) -> Route:
        """Returns a message about trouble with saving or, once a launch, the offer of a draft.

        Returns None if there is neither, or while another message is open.
        """
        if isinstance(self.scene, Message):
            return None
        if notices := self.session.saver.notices:
            troubles = self.session.saver.with_its_like(notices.popleft())
            return Message(self.scene, saves.Saving.title, saves.troubles(troubles))
        offered, self._draft_offered = self._draft_offered, True
        return None if offered else offer_draft(self.scene)

    def draw(self) -> None:
        canvas, settings = self.canvas, self.session.player.settings
        canvas.look = theme.Look(*(getattr(settings, name) for name in theme.Look._fields))
        canvas.table()
        for scene in self.scenes:
            self.page = Page(canvas, self.controls.touch if scene is self.scene else None)
            scene.compose(self.page)
            if scene.celebration:
                scene.celebration.add_sparks(self.page, canvas.frame.cloth)
            self.page.paint()
            scene.drawn = True
        canvas.pictures.end_frame()
