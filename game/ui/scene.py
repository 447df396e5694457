"""What a scene is. It offers buttons and names where to go; the main loop goes there."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple

import pygame

from game.session.session import Session
from game.ui import theme
from game.ui.box import Box
from game.ui.canvas import Canvas


class Go(Enum):
    TITLE = auto()
    TABLE = auto()
    SUMMARY = auto()
    HELP = auto()
    SETTINGS = auto()
    DECKS = auto()
    BACK = auto()
    FULL_SCREEN = auto()
    QUIT = auto()


class Say(NamedTuple):
    """A message to dismiss or, with `yes` and `then`, a question."""

    title: str
    words: str
    yes: str = ""
    then: Callable[[], "Route"] | None = None


Route = Go | Say | None
Look = Literal["plain", "main", "quiet", "choice", "switch", "chip", "bare"]


class Button(NamedTuple):
    key: str  # shown on it, and its identity within a scene
    label: str
    box: Box
    press: Callable[[], Route]
    look: Look = "plain"
    enabled: bool = True
    on: bool = False  # a switch that is on, a choice in force, or the coach's pick


class Scene:
    def __init__(self, session: Session, canvas: Canvas) -> None:
        self.session, self.canvas = session, canvas
        self.sounds: list[str] = []  # for the loop to play
        self.enter()

    @property
    def field(self) -> Box | None:
        """Where text is typed."""
        return None

    @property
    def era(self) -> object:
        """When this changes, the buttons are new ones even if they look the same."""
        return 0

    def enter(self) -> None:
        pass

    def leave(self) -> None:
        pass

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def shown_buttons(self) -> list[Button]:
        return self.buttons()

    def handle(self, event: pygame.event.Event) -> bool:
        """Sees each event before the buttons do. True keeps it from them."""
        return False

    def update(self, dt: float) -> bool:
        """True if there is something new to draw."""
        return False

    def prepare(self) -> bool:
        """Start and collect slow work, once the frame is out. True if there is more to draw."""
        return False

    def draw(self) -> None:
        raise NotImplementedError

    def draw_over_buttons(self) -> None:
        pass

    def menu(self, *first: tuple[str, str, Callable[[], Route]]) -> list[Button]:
        """The buttons at the top right."""
        items = [*first, ("F1", "Help", lambda: Go.HELP), ("F2", "Settings", lambda: Go.SETTINGS)]
        header = self.canvas.frame.header
        boxes = header.column(header.w - 76 * len(items), 76 * len(items)).columns(len(items), 2)
        return [
            Button(key, label, box, press, "quiet")
            for (key, label, press), box in zip(items, boxes, strict=True)
        ]

    def heading(self, first: str, second: str, width: float) -> None:
        """The two lines at the top left."""
        box = self.canvas.frame.header.column(0, width)
        self.canvas.text(first, box.row(2, 22), theme.BOLD, theme.CREAM, "left")
        self.canvas.text(second, box.row(24, 18), theme.SMALL, theme.BRASS, "left")


class Panel(Scene):
    """A scene that opens over another."""

    title = ""
    size: tuple[float, float]

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.canvas.size).sized(*self.size)

    @property
    def body(self) -> Box:
        return self.box.inset(28, 0).row(62, self.box.h - 62 - 86)

    @property
    def footer(self) -> Box:
        return self.body.row(self.body.h + 14, 50)

    def draw(self) -> None:
        self.canvas.dim()
        self.canvas.panel(self.box, theme.PANEL, theme.BRASS_DARK, 16)
        self.canvas.text(self.title, self.body.row(-46, 26), theme.BOLD, theme.BRASS, "left")
        self.canvas.fill(self.body.row(-13, 1), theme.PANEL_EDGE)
