"""Each style of button has a function that adds it to a page and draws it."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.route import Route
from game.ui.widgets.page import Button, ButtonState, Page
from game.wording import screens

T = TypeVar("T", bound=Hashable)
CAP_HEIGHT = 18


def raised(page: Page, box: Box, button: Button, detail: str = "", starred: bool = False) -> None:
    """Adds a prominent button, for what the player is most likely to do next.

    `detail` is a second line of text. A `starred` button is bright and carries a star.
    """
    state = page.add(box, button._replace(words=f"{button.words}, {detail}") if detail else button)
    place, box, bright = box, box.moved(0, 1.5 if state.pressed else 0), button.main or starred
    if not button.enabled:
        fill, edge, ink = Ink.RAIL, Ink.BUTTON, Ink.FADED
    elif bright:
        fill, edge, ink = Ink.BRASS_LIGHT if state.hover else Ink.BRASS, Ink.BRASS_LIGHT, Ink.BLACK
    elif state.hover:
        fill, edge, ink = Ink.BUTTON_LIGHT, Ink.BRASS, Ink.CREAM
    else:
        fill, edge, ink = Ink.BUTTON, Ink.BUTTON_EDGE, Ink.CREAM
    if not state.pressed and button.enabled:
        page.panel(box.moved(0, 2), Ink.SHADOW)
    focus_ring(page, state, box)
    page.panel(box, fill, edge)
    label = box.inset(8, 2)
    if starred:
        page.shape(shapes.STAR, Box(box.x + 5, box.y + 5, 13, 13), ink)
    if detail:
        page.caption(detail, label.row(25, 20), theme.SMALL.inked(ink))
        label = label.row(3, 22)
    page.caption(button.words, label, theme.BOLD.inked(ink))
    _corner_cap(page, state, place, button.key)


def flat(page: Page, box: Box, button: Button) -> None:
    """Adds a less prominent button, for use on a panel or the cloth."""
    state = tile(page, box, button)
    ink = Ink.BRASS if button.on else Ink.CREAM if button.enabled else Ink.FADED
    page.caption(button.words, box.inset(6, 2), theme.SMALL_BOLD.inked(ink))
    _corner_cap(page, state, box, button.key)


def tile(page: Page, box: Box, button: Button, radius: float = 9) -> ButtonState:
    """Adds a button with only a background, for the caller to draw on, and returns its state."""
    state = page.add(box, button)
    focus_ring(page, state, box, radius)
    edge = Ink.BRASS if button.on else Ink.BRASS_DARK if state.hover else Ink.PANEL_EDGE
    fill = Ink.HOVER if state.hover and not state.pressed else Ink.WELL if button.on else Ink.PANEL
    page.panel(box, fill, edge, radius, 2 if button.on else 1)
    return state


def signed_tile(
    page: Page, box: Box, button: Button, sign: str, detail: str, sign_says: str = ""
) -> None:
    """Adds a tile that shows the SVG `sign`, with the button's words and `detail` beside it.

    A screen reader says `sign_says` for the sign.
    """
    size, style = (34, theme.NAME) if box.h > 60 else (20, theme.SMALL_BOLD)
    said = ", ".join(filter(None, [button.words, sign_says, detail]))
    state = tile(page, box, button._replace(words=said))
    page.shape(sign, box.column(size / 2, size).sized(size, size), Ink.BRASS)
    words = box.cut(left=size * 1.5 + 8, right=4)
    words = words.sized(words.w, size + 20)
    page.caption(button.words, words.cut(bottom=19 if detail else 0), style.left)
    page.caption(detail, words.foot(20), theme.NOTE.left)
    _corner_cap(page, state, box, button.key)


def quiet(page: Page, box: Box, button: Button, sign: str = "") -> None:
    """Adds a button that shows only its words, or the SVG `sign`, unless hovered, focused or on.

    Its key is shown below it.
    """
    state = page.add(box, button)
    focus_ring(page, state, box)
    if state.hover or state.focus or button.on:
        page.panel(box, Ink.BUTTON, Ink.BRASS if button.on else Ink.BUTTON_EDGE)
    ink = Ink.BRASS if button.on else Ink.CREAM if button.enabled else Ink.FADED
    if sign:
        page.shape(sign, box.sized(20, 20), ink)
    else:
        page.caption(button.words, box.inset(5, 1), theme.SMALL_BOLD.inked(ink))
    below = box.row(box.h - 3, CAP_HEIGHT)
    if sign and state.hover:
        key_cap(page, f"{button.words}  {button.key}".strip(), below)
    elif state.key_shown:
        key_cap(page, button.key, below)


def switch(page: Page, box: Box, button: Button) -> None:
    state = page.add(box, button)
    focus_ring(page, state, box)
    page.panel(box, Ink.HOVER if state.hover else Ink.PANEL)
    box = box.inset(10, 1)
    page.caption(button.words, box.cut(right=84), theme.BODY.left)
    track = box.end(44).sized(44, 24)
    page.panel(track, Ink.BRASS if button.on else Ink.WELL, Ink.BRASS_DARK, 12)
    knob = track.column(20 if button.on else 0, 24).sized(17, 17)
    page.panel(knob, Ink.BLACK if button.on else Ink.MUTED)
    if state.key_shown:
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
    """Adds a row of buttons, of which `chosen` is on. Their widths follow their labels."""
    wishes = [page.width(label, theme.SMALL_BOLD) + 22 for label in labels.values()]
    stretch = (box.w - 4 * (len(labels) - 1)) / sum(wishes)
    places = box.spread([wish * stretch for wish in wishes], 4)
    for (value, label), place in zip(labels.items(), places, strict=True):
        press, on = partial(choose, value), value == chosen
        flat(page, place, Button((group, value), label, press, on=on, about=about))


def button_row(page: Page, box: Box, *buttons: Button) -> None:
    """Adds raised buttons side by side, each as wide as its words need, as far as there is room."""
    wishes = [max(130, page.width(button.words, theme.BOLD) + 36) for button in buttons]
    squeeze = min(1, (box.w - 10 * len(buttons)) / sum(wishes))
    for button, place in zip(buttons, box.spread([w * squeeze for w in wishes], 10), strict=True):
        raised(page, place, button)


def focus_ring(page: Page, state: ButtonState, box: Box, radius: float = 9) -> None:
    if state.focus:
        page.panel(box.inset(-3, -3), Ink.RAIL, Ink.CREAM, radius + 3, 2)


def key_cap(page: Page, key: str, room: Box) -> None:
    """Adds a picture of `key` in the middle of `room`, at full size however narrow `room` is."""
    cap = room.sized(cap_width(page, key), CAP_HEIGHT)
    page.panel(cap, Ink.RAIL, Ink.BRASS_DARK, 4)
    if key in shapes.ARROWS:
        page.shape(shapes.ARROWS[key], cap.sized(12, 12), Ink.BRASS)
    else:
        page.caption(screens.key(key), cap, theme.ACCENT)


def cap_width(page: Page, key: str) -> float:
    return 20 if key in shapes.ARROWS else max(20, page.width(screens.key(key), theme.SMALL) + 8)


def _corner_cap(page: Page, state: ButtonState, box: Box, key: str) -> None:
    if state.key_shown:
        width = cap_width(page, key)
        key_cap(page, key, Box(box.right - width - 6, box.y - 3, width, 0))
