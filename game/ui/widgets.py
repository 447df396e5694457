"""How buttons look."""

from functools import cache

import pygame

from game.ui import art, theme
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Button

ARROWS = {
    "Up": "M0 38V-38M-26-12L0-38L26-12",
    "Down": "M0-38V38M-26 12L0 38L26 12",
    "Right": "M-38 0H38M12-26L38 0L12 26",
}
STAR = "M0-48L13-16L48-15L21 7L30 41L0 22L-30 41L-21 7L-48-15L-13-16Z"


def draw_button(canvas: Canvas, button: Button, hover: bool, pressed: bool, focus: bool) -> None:
    box = button.box.moved(0, 1.5) if pressed else button.box
    if button.look == "chip":
        _draw_chip(canvas, button, box, hover or focus)
        return
    fill, edge, ink, key_ink = _colours(button, hover)
    if pressed:
        fill = _mix(fill, "#000000")
    if focus:
        canvas.panel(box.inset(-3, -3), theme.RAIL, theme.CREAM, 12, 2)
    if fill:
        if button.look in ("plain", "main") and button.enabled and not pressed and not focus:
            canvas.panel(box.moved(0, 2), "#070504")
        canvas.panel(box, fill, edge)
    if button.look == "bare":
        return
    if button.look == "switch":
        _draw_switch(canvas, button, box.inset(14, 0))
        return
    style = theme.SMALL_BOLD if button.look in ("quiet", "choice") else theme.BOLD
    canvas.text(button.label, box.inset(3, 0).row(box.h / 2 - 21, 22), style, ink)
    draw_key(canvas, button.key, box.row(box.h / 2 + 2, 17), key_ink, fill or theme.RAIL)
    if button.on and button.look == "plain":
        star = f'<path d="{STAR}" fill="{ink}"/>'
        canvas.drawing(star, Box(box.right - 21, box.bottom - 21, 15, 15))


def draw_key(canvas: Canvas, key: str, room: Box, ink: str, ground: str) -> None:
    """A key cap."""
    cap = room.sized(20 if key in ARROWS else max(20, canvas.width(key, theme.SMALL) + 10), 17)
    canvas.panel(cap, ground, _mix(ground, ink), 4)
    if key in ARROWS:
        canvas.drawing(art.stroke(ARROWS[key], ink, 11), cap.sized(13, 13))
    else:
        canvas.text(key, cap, theme.SMALL, ink)


@cache
def _mix(first: str, second: str) -> str:
    return "#" + bytes(pygame.Color(first).lerp(second, 0.38)[:3]).hex()


def _colours(button: Button, hover: bool) -> tuple[str, str, str, str]:
    """Fill, edge, label and key."""
    on_cloth = button.look not in ("plain", "main")
    if not button.enabled:
        if on_cloth:
            return theme.PANEL, theme.PANEL, theme.DIM, theme.DIM
        return theme.DISABLED, theme.DISABLED_EDGE, theme.FADED, theme.FADED
    if button.look == "main" or (button.on and button.look == "plain"):
        fill = theme.BRASS_LIGHT if hover else theme.BRASS
        return fill, theme.BRASS_LIGHT, theme.INK, "#54421c"
    if not on_cloth:
        fill = theme.BUTTON_LIGHT if hover else theme.BUTTON
        return fill, theme.BRASS if hover else theme.BUTTON_EDGE, theme.CREAM, theme.BRASS
    chosen = button.on and button.look != "switch"
    edge = theme.BRASS if chosen else theme.BRASS_DARK if hover else theme.PANEL_EDGE
    if button.look == "quiet" and not hover and not chosen:
        return "", "", theme.CREAM, theme.BRASS
    fill = theme.FELT if hover else theme.WELL if chosen else theme.PANEL
    return fill, edge, theme.BRASS if chosen else theme.CREAM, theme.BRASS


def _draw_switch(canvas: Canvas, button: Button, box: Box) -> None:
    canvas.text(button.label, box.column(0, box.w - 90), theme.BODY, align="left")
    draw_key(canvas, button.key, box.column(box.w - 80, 24), theme.BRASS, theme.PANEL)
    track = box.column(box.w - 44, 44).sized(44, 24)
    canvas.panel(track, theme.BRASS if button.on else theme.PANEL, theme.BRASS_DARK, 12)
    knob = track.column(20 if button.on else 0, 24).sized(17, 17)
    canvas.panel(knob, theme.INK if button.on else theme.MUTED)


def _draw_chip(canvas: Canvas, button: Button, box: Box, lifted: bool) -> None:
    disc = Box.around(box.cx, box.y + 22 - 2 * lifted, 42, 42)
    ink, key_ink = (theme.CREAM, theme.BRASS) if button.enabled else (theme.DIM, theme.DIM)
    canvas.drawing(
        art.chip(int(button.label)) if button.enabled else art.ring(theme.PANEL_EDGE, 4), disc
    )
    if lifted:
        canvas.drawing(art.ring(theme.BRASS_LIGHT, 5), disc.inset(-3, -3))
    canvas.text(button.label, disc, theme.SMALL_BOLD, ink)
    draw_key(canvas, button.key, box.row(47, 17), key_ink, theme.PANEL)


def draw_figure(
    canvas: Canvas, figure: str, label: str, box: Box, colour: str = theme.CREAM
) -> None:
    """A large number over its label."""
    fits = canvas.width(figure, theme.TITLE) <= box.w
    canvas.text(figure, box.row(0, 48), theme.TITLE if fits else theme.BOLD, colour)
    canvas.text(label, box.row(48, 18), theme.SMALL, theme.MUTED)
