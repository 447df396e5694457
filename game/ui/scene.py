"""A scene lists what shows and what can be pressed. The main loop does the rest."""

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
    """An opener is the scene that another is opened from, or the stage for the first scene."""

    session: Session
    canvas: Canvas


class Scene(Destination):
    field: TextField | None = None  # Typed text goes to this field.
    covered = False  # This is true while a panel lies over the scene or the window is minimised.
    drawn = False  # This is true once the scene's first frame has been drawn.
    # The stage moves the celebration on and draws its sparks.
    celebration: Celebration | None = None
    arrows_move = True  # If this is true, the arrow keys move between buttons, as Tab does.

    def __init__(self, over: Opener) -> None:
        self.session, self.canvas, self.player = over.session, over.canvas, over.session.player
        self.sounds: list[str] = []  # The main loop plays these effects, and empties the list.
        self.news: list[str] = []  # A screen reader says these words once.
        self.leads_to: Route = None  # `update` sets this to go somewhere without a press.

    @property
    def settings(self) -> Settings:
        return self.player.settings

    def want_odds(self) -> None:
        """Asks for the strategy chart and the counting plan to be worked out.

        Nothing is asked before the first frame, which loading NumPy would hold up, nor while the
        scene is covered, as each click in the table rules panel would start a chart.
        """
        if self.drawn and not self.covered:
            self.session.want_chart()
            self.session.want_plan()

    def compose(self, page: Page) -> None:
        """Adds all that the scene shows to `page`.

        It changes nothing in the scene, and may be called at any time.
        """
        raise NotImplementedError

    def handle(self, event: pygame.event.Event) -> bool:
        """Handles an event before the buttons see it. Returns True to keep the event from them."""
        return False

    def update(self, dt: float) -> bool:
        """Moves the scene on by `dt` seconds. Returns whether there is something new to draw."""
        return False

    def hurry(self) -> bool:
        """Ends any animation at once. Returns whether cards were still moving."""
        return False

    @property
    def busy(self) -> bool:
        """Tells whether part of the scene is still being worked out. The tests wait while it is."""
        return False

    @property
    def ticking(self) -> bool:
        """Tells whether the scene needs an update at every frame, even while nothing moves."""
        return False

    @property
    def explanation(self) -> tuple[str, str] | None:
        """Returns a title and a text for Help to show, or None for the rules of the game."""
        return None

    def help(self) -> Route:
        """Returns where F1 and the Help button lead."""
        return Go.HELP

    def dropped(self, path: Path, use: Press) -> Route:
        """Handles a file that is dropped on the window, and returns where to go.

        Calling `use` takes the file as a deck. A screen with work to lose can ask first.
        """
        return use()

    def closing(self) -> Route:
        """Returns where the window's close button leads."""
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
        """Adds the header, with the lines `first` and `second` at the left and a menu at the right.

        The menu is `before`, Help, Settings and `after`. If saving has failed, a warning takes the
        place of `second`. Returns a free box, `room` wide, between the lines and the menu.
        """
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
    """A panel is a scene that opens over another. A click outside the panel closes it."""

    def open(self, page: Page, title: str, width: float, height: float, tabs: float = 0) -> Box:
        """Adds the panel's frame and title, and returns the room inside.

        A width of `tabs` is left free beside the title.
        """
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
    assert box is not None  # `Panel.open` has added this box.
    return box.inset(26, 16)
