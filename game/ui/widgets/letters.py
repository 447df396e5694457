"""Text input. An input method would swallow the letter keys, so it is on only where text is typed.

A frame's events are all made before any is handled, so those after a field opens or closes were
made with it set wrongly. While it is off, SDL sends the key and no text.
"""

import sys
from collections.abc import Callable, Iterator

import pygame

NOT_TYPING = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


class Letters:
    def __init__(self) -> None:
        self._on: bool | None = None  # SDL starts with it on

    def switch(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def mend(
        self, events: list[pygame.event.Event], field: Callable[[], object]
    ) -> Iterator[pygame.event.Event]:
        """As if it were switched between events. Each must be handled before the next is taken."""
        used = False  # whether the last event was a key that was pressed outside any field
        for event in events:
            before = field()
            if not (used and event.type == pygame.TEXTINPUT):
                yield event
            used = event.type == pygame.KEYDOWN and not before
            if before and before is field() and self._on is False and (text := _character(event)):
                yield pygame.event.Event(pygame.TEXTINPUT, text=text)


def _character(event: pygame.event.Event) -> str:
    """Empty where only the layout could tell, as for a shifted sign or a dead key."""
    if event.type != pygame.KEYDOWN or event.key > sys.maxunicode:
        return ""
    plain, mod = chr(event.key), getattr(event, "mod", 0)
    if mod & NOT_TYPING or not plain.isprintable():
        return ""
    shifted = bool(mod & pygame.KMOD_SHIFT)
    if plain.isalpha():
        return plain.upper() if shifted != bool(mod & pygame.KMOD_CAPS) else plain
    return "" if shifted else plain
