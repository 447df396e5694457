"""How buttons look."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Ink
from game.ui.route import Route
from game.ui.widgets.page import Button, Feel, Page

T = TypeVar("T", bound=Hashable)
CAP_HEIGHT = 18


def raised(page: Page, button: Button, detail: str = "", starred: bool = False) -> None:
    """For what the player is most likely to do next."""
    feel = page.add(button._replace(words=f"{button.words}, {detail}") if detail else button)
    box, bright = button.box.moved(0, 1.5 * feel.pressed), button.main or starred
    if not button.enabled:
        fill, edge, ink = Ink.RAIL, Ink.BUTTON, Ink.FADED
    elif bright:
        fill, edge, ink = Ink.BRASS_LIGHT if feel.hover else Ink.BRASS, Ink.BRASS_LIGHT, Ink.BLACK
    elif feel.hover:
        fill, edge, ink = Ink.BUTTON_LIGHT, Ink.BRASS, Ink.CREAM
    else:
        fill, edge, ink = Ink.BUTTON, Ink.BUTTON_EDGE, Ink.CREAM
    if not feel.pressed and button.enabled:
        page.panel(box.moved(0, 2), Ink.SHADOW)
    focus_ring(page, feel, box)
    page.panel(box, fill, edge)
    label = box.inset(8, 2)
    if starred:
        page.shape(shapes.STAR, Box(box.x + 5, box.y + 5, 13, 13), ink)
    if detail:
        page.text(detail, label.row(25, 20), theme.SMALL, ink, caption=True)
        label = label.row(3, 22)
    page.text(button.words, label, theme.BOLD, ink, caption=True)
    _corner_cap(page, feel, button)


def flat(page: Page, button: Button) -> None:
    """A lesser button on a panel or the cloth."""
    feel = surface(page, button)
    ink = Ink.BRASS if button.on else Ink.CREAM if button.enabled else Ink.FADED
    page.text(button.words, button.box.inset(6, 2), theme.SMALL_BOLD, ink, caption=True)
    _corner_cap(page, feel, button)


def surface(page: Page, button: Button, radius: float = 9) -> Feel:
    """The ground of a tile or a row, for the caller to fill."""
    feel = page.add(button)
    focus_ring(page, feel, button.box, radius)
    edge = Ink.BRASS if button.on else Ink.BRASS_DARK if feel.hover else Ink.PANEL_EDGE
    fill = Ink.HOVER if feel.hover and not feel.pressed else Ink.WELL if button.on else Ink.PANEL
    page.panel(button.box, fill, edge, radius, 2 if button.on else 1)
    return feel


def quiet(page: Page, button: Button, sign: str = "") -> None:
    """Only its words, or a sign, until it is pointed at. Its key goes below."""
    feel, box = page.add(button), button.box
    focus_ring(page, feel, box)
    if feel.hover or feel.focus or button.on:
        page.panel(box, Ink.BUTTON, Ink.BRASS if button.on else Ink.BUTTON_EDGE)
    ink = Ink.BRASS if button.on else Ink.CREAM if button.enabled else Ink.FADED
    if sign:
        page.shape(sign, box.sized(20, 20), ink)
    else:
        page.text(button.words, box.inset(5, 1), theme.SMALL_BOLD, ink, caption=True)
    below = box.row(box.h - 3, CAP_HEIGHT)
    if sign and feel.hover:
        key_cap(page, f"{button.words}  {button.key}".strip(), below)
    elif feel.key_shown:
        key_cap(page, button.key, below)


def switch(page: Page, button: Button) -> None:
    feel, box = page.add(button), button.box
    focus_ring(page, feel, box)
    page.panel(box, Ink.HOVER if feel.hover else Ink.PANEL)
    box = box.inset(10, 1)
    page.text(button.words, box.cut(right=84), align="left", caption=True)
    track = box.tail(44).sized(44, 24)
    page.panel(track, Ink.BRASS if button.on else Ink.WELL, Ink.BRASS_DARK, 12)
    knob = track.column(20 if button.on else 0, 24).sized(17, 17)
    page.panel(knob, Ink.BLACK if button.on else Ink.MUTED)
    if feel.key_shown:
        key_cap(page, button.key, track.column(-42, 40))


def choices(
    page: Page,
    group: str,
    box: Box,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], Route],
    about: str = "",
) -> None:
    """A row of buttons, of which one is on. Each is as wide as its words ask."""
    wishes = [page.width(label, theme.SMALL_BOLD) + 22 for label in labels.values()]
    stretch = (box.w - 4 * (len(labels) - 1)) / sum(wishes)
    places = box.spread([wish * stretch for wish in wishes], 4)
    for (value, label), place in zip(labels.items(), places, strict=True):
        button = Button((group, value), label, place, partial(choose, value), about=about)
        flat(page, button._replace(on=value == chosen))


def focus_ring(page: Page, feel: Feel, box: Box, radius: float = 9) -> None:
    if feel.focus:
        page.panel(box.inset(-3, -3), Ink.RAIL, Ink.CREAM, radius + 3, 2)


def key_cap(page: Page, key: str, room: Box) -> None:
    """In the middle of `room`, however narrow that is."""
    cap = room.sized(_cap_width(page, key), CAP_HEIGHT)
    page.panel(cap, Ink.RAIL, Ink.BRASS_DARK, 4)
    if key in shapes.ARROWS:
        page.shape(shapes.ARROWS[key], cap.sized(12, 12), Ink.BRASS)
    else:
        page.text(key, cap, theme.SMALL, Ink.BRASS, caption=True)


def _cap_width(page: Page, key: str) -> float:
    return 20 if key in shapes.ARROWS else max(20, page.width(key, theme.SMALL) + 8)


def _corner_cap(page: Page, feel: Feel, button: Button) -> None:
    if feel.key_shown:
        width = _cap_width(page, button.key)
        key_cap(page, button.key, Box(button.box.right - width - 6, button.box.y - 3, width, 0))
