"""What a scene is: it lists what shows and can be pressed. The main loop does the rest."""

from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.session.session import Session
from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.frame import BUTTON_HEIGHT
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Press, Route
from game.ui.widgets.button import quiet, raised
from game.ui.widgets.page import Button, Page, Picture
from game.ui.widgets.text_field import TextField
from game.wording.saves import Saving
from game.wording.screens import Common

NOWHERE = Box(0, 0, 0, 0)  # for a button that something else will place
PANEL_CORNER = 16


class Scene:
    field: TextField | None = None  # where typing goes
    covered = False  # by a panel, or minimised
    arrows_move = True  # between buttons, as Tab does

    def __init__(self, session: Session, canvas: Canvas) -> None:
        self.session, self.canvas = session, canvas
        self.sounds: list[str] = []  # for the loop to play
        self.news: list[str] = []  # and for a screen reader to say

    def compose(self, page: Page) -> None:
        """It changes nothing, and may be called at any time."""
        raise NotImplementedError

    def handle(self, event: pygame.event.Event) -> bool:
        """Sees each event before the buttons do. True keeps it from them."""
        return False

    def update(self, dt: float) -> bool:
        """True if there is something new to draw."""
        return False

    def hurry(self) -> bool:
        """End any motion at once. True if cards were still moving."""
        return False

    @property
    def busy(self) -> bool:
        """Whether something that it shows is still being worked out."""
        return False

    @property
    def ticking(self) -> bool:
        """Whether it needs each frame's time even while nothing moves."""
        return False

    def help(self) -> Route:
        """Where F1 leads."""
        return Go.HELP

    def dropped(self, path: Path, use: Press) -> Route:
        """A file has been dropped on the window. A screen with work to lose can ask first."""
        return use()

    def closing(self) -> Route:
        """Where the window's close button leads."""
        return Go.QUIT

    def leave(self) -> None:
        pass

    def header(
        self,
        page: Page,
        first: str = "",
        second: str = "",
        before: Sequence[Button] = (),
        after: Sequence[Button] = (),
        room: float = 0,
    ) -> Box:
        """Two lines at the left and quiet buttons at the right. Returns `room` between them."""
        box = self.canvas.frame.header
        signs: dict[Hashable, str] = {
            Go.HELP: shapes.HELP,
            Go.SETTINGS: shapes.GEAR,
            "unmute": shapes.SILENT,
            "chart": shapes.GRID,
        }
        menu = [
            *before,
            Button(Go.HELP, Common.help, NOWHERE, self.help, "F1"),
            Button(Go.SETTINGS, Common.settings, NOWHERE, lambda: Go.SETTINGS, "F2"),
            *after,
        ]
        widths = [
            38 if button.id in signs else min(104, page.width(button.words, theme.SMALL_BOLD) + 22)
            for button in menu
        ]
        bar = box.tail(sum(widths) + 4 * len(menu)).row(0, 32)
        middle = box.sized(room, box.h)
        middle = middle.moved(min(0, bar.x - middle.right), 0) if room else bar.column(0, 0)
        lines = box.column(0, middle.x - box.x - 8)
        page.text(first, lines.row(0, 24), theme.BOLD, Ink.CREAM, "left")
        if self.session.saver.troubles:
            box = lines.row(24, 22).column(
                0, min(lines.w, page.width(Saving.failed, theme.SMALL_BOLD) + 20)
            )
            page.add(Button(Go.TROUBLE, Saving.failed, box, lambda: Go.TROUBLE))
            page.panel(box, Ink.LOSS, Ink.BAD, 6)
            page.text(Saving.failed, box, theme.SMALL_BOLD, caption=True)
        else:
            page.text(second, lines.row(23, 20), theme.SMALL, Ink.BRASS, "left")
        for button, place in zip(menu, bar.spread(widths, 4), strict=True):
            quiet(page, button._replace(box=place), signs.get(button.id, ""))
        return middle


def button_row(page: Page, box: Box, *buttons: Button) -> None:
    """Raised buttons side by side, each as wide as its words ask, as far as there is room."""
    wishes = [max(130, page.width(button.words, theme.BOLD) + 36) for button in buttons]
    squeeze = min(1, (box.w - 10 * len(buttons)) / sum(wishes))
    for button, place in zip(buttons, box.spread([w * squeeze for w in wishes], 10), strict=True):
        raised(page, button._replace(box=place))


class Panel(Scene):
    """A scene that opens over another. A click outside closes it."""

    def open(self, page: Page, title: str, width: float, height: float, tabs: float = 0) -> Box:
        """Adds the frame, with `tabs` of room beside the title. Returns the room inside."""
        window = Box(0, 0, *self.canvas.size)
        box = window.sized(width, min(height, window.h - 16))
        page.hides = box.inset(PANEL_CORNER, 2)
        page.items.append(Picture(window, partial(self.canvas.dim, around=page.hides)))
        page.add(Button("outside", "", window, lambda: Go.BACK, tab_stop=False))
        page.add(Button("inside", "", box, lambda: None, enabled=False))
        page.panel(box, Ink.PANEL, Ink.BRASS_DARK, PANEL_CORNER)
        box = box.inset(26, 16)
        page.text(title, box.row(0, 30).cut(right=tabs), theme.HEADING, Ink.BRASS, "left")
        page.fill(box.row(36, 1), Ink.PANEL_EDGE)
        self.tabs = box.row(-2, 32).tail(tabs)
        self._foot = box.foot(BUTTON_HEIGHT - 4)
        return box.cut(top=48, bottom=BUTTON_HEIGHT + 10)

    def finish(self, page: Page, *buttons: Button, back: str = "") -> None:
        """Adds `buttons` and Close along the foot, last, so that Tab comes to them last."""
        label = Common.not_now if any(button.id == "yes" for button in buttons) else Common.close
        main = not any(button.main for button in buttons)
        close = Button(Go.BACK, back or label, NOWHERE, lambda: Go.BACK, "Esc", main=main)
        button_row(page, self._foot, *buttons, close)
