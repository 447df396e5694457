"""Scenes are made of these widgets."""

from game.ui.widgets.button import (
    button_row,
    choices,
    flat,
    key_cap,
    raised,
    signed_tile,
    switch,
    tile,
)
from game.ui.widgets.list import Scroller
from game.ui.widgets.page import Button, Page, link

__all__ = [
    "Button",
    "Page",
    "Scroller",
    "button_row",
    "choices",
    "flat",
    "key_cap",
    "link",
    "raised",
    "signed_tile",
    "switch",
    "tile",
]
