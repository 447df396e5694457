"""What a scene is: it lists what shows and can be pressed. The main loop does the rest."""

from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from game.session.session import Session
from game.storage.settings import Settings
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.frame import BUTTON_HEIGHT
from game.ui.route import Destination, Go, Press, Route
from game.ui.table.celebration import Celebration
from game.ui.widgets import Button, Page, button_row, link
from game.ui.widgets.button import quiet
from game.ui.widgets.page import Picture
from game.ui.widgets.text_field import TextField
from game.wording.saves import Saving
from game.wording.screens import Common

SIGNS: dict[Hashable, str] = {
    Go.HELP: shapes.HELP,
    Go.SETTINGS: shapes.GEAR,
    "unmute": shapes.SILENT,
    "chart": shapes.GRID,
}


class Opener(Protocol):
    """The scene that another is opened from, or the stage for the first."""

    session: Session
    canvas: Canvas


class Scene(Destination):
    field: TextField | None = None  # where typing goes
    covered = False  # by a panel, or minimised
    drawn = False  # whether its first frame is out
    party: Celebration | None = None  # The stage moves it on and draws its sparks.
    arrows_move = True  # between buttons, as Tab does

    def __init__(self, over: Opener) -> None:
        self.session, self.canvas, self.player = over.session, over.canvas, over.session.player
        self.sounds: list[str] = []  # for the loop to play
        self.news: list[str] = []  # and for a screen reader to say
        self.leads_to: Route = None  # for `update` to set, to go somewhere with no press

    @property
    def settings(self) -> Settings:
        return self.player.settings

    def want_odds(self) -> None:
        """Not before the first frame, which loading NumPy would hold up. Nor under a panel, where
        each click in the table rules would start a chart."""
        if self.drawn and not self.covered:
            self.session.want_chart()
            self.session.want_plan()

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
        """For the tests, which wait until nothing that it shows is still being worked out."""
        return False

    @property
    def ticking(self) -> bool:
        """Whether it needs each frame's time even while nothing moves."""
        return False

    @property
    def explanation(self) -> tuple[str, str] | None:
        """Returns a title and a text for Help to show, or None for the rules of the game."""
        return None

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
        menu = [
            *before,
            Button(Go.HELP, Common.help, self.help, "F1"),
            link(Go.SETTINGS, Common.settings, "F2"),
            *after,
        ]
        widths = [
            38 if button.id in SIGNS else min(104, page.width(button.words, theme.SMALL_BOLD) + 22)
            for button in menu
        ]
        bar = box.end(sum(widths) + 4 * len(menu)).row(0, 32)
        middle = box.sized(room, box.h)
        middle = middle.moved(min(0, bar.x - middle.right), 0) if room else bar.column(0, 0)
        lines = box.column(0, middle.x - box.x - 8)
        page.text(first, lines.row(0, 24), theme.BOLD.left)
        if self.session.saver.troubles:
            box = lines.row(24, 22).column(
                0, min(lines.w, page.width(Saving.failed, theme.SMALL_BOLD) + 20)
            )
            page.add(box, link(Go.TROUBLE, Saving.failed))
            page.panel(box, Ink.LOSS, Ink.BAD, 6)
            page.caption(Saving.failed, box, theme.SMALL_BOLD)
        else:
            page.text(second, lines.row(23, 20), theme.ACCENT.left)
        for button, place in zip(menu, bar.spread(widths, 4), strict=True):
            quiet(page, place, button, SIGNS.get(button.id, ""))
        return middle


class Panel(Scene):
    """A scene that opens over another. A click outside closes it."""

    def open(self, page: Page, title: str, width: float, height: float, tabs: float = 0) -> Box:
        """Adds the frame, with `tabs` of room beside the title. Returns the room inside."""
        window = Box(0, 0, *self.canvas.size)
        box = window.sized(width, min(height, window.h - 16))
        page.items.append(Picture(window, self.canvas.dim))
        page.add(window, Button("outside", "", lambda: Go.BACK, tab_stop=False))
        page.add(box, Button("inside", "", lambda: None, enabled=False))
        page.panel(box, Ink.PANEL, Ink.BRASS_DARK, 16)
        box = _inside(page)
        page.text(title, box.row(0, 30).cut(right=tabs), theme.NAME.left)
        page.fill(box.row(36, 1), Ink.PANEL_EDGE)
        return box.cut(top=48, bottom=BUTTON_HEIGHT + 10)

    def tabs(self, page: Page, width: float) -> Box:
        return _inside(page).row(-2, 32).end(width)

    def finish(self, page: Page, *buttons: Button, back: str = "") -> None:
        """Adds `buttons` and Close along the foot, last, so that Tab comes to them last."""
        label = Common.not_now if any(button.id == "yes" for button in buttons) else Common.close
        close = link(Go.BACK, back or label, "Esc", main=not any(button.main for button in buttons))
        button_row(page, _inside(page).foot(BUTTON_HEIGHT - 4), *buttons, close)


def _inside(page: Page) -> Box:
    box = page.box_of("inside")
    assert box is not None  # the panel has been opened
    return box.inset(26, 16)
