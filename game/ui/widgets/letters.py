"""Text input is on only while a field is open, as an input method would swallow the letter keys.

A frame's events are all made before any is handled, so those that follow the opening or closing of
a field were made with text input set wrongly. While it is off, SDL sends the key and no text.
"""

import sys
from collections.abc import Callable, Iterator

import pygame

NOT_TYPING = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


class Letters:
    def __init__(self) -> None:
        # None forces the first switch, as SDL starts with text input on.
        self._on: bool | None = None

    def switch(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            (pygame.key.start_text_input if on else pygame.key.stop_text_input)()

    def mend(
        self, events: list[pygame.event.Event], field: Callable[[], object]
    ) -> Iterator[pygame.event.Event]:
        """Yields `events`, less the text of the key that opened a field, plus any that SDL missed.

        `field` returns the text field that is open, if any. The caller must handle each event
        before it takes the next.
        """
        used = False  # This is true if the last event was a key that was pressed outside any field.
        for event in events:
            before = field()
            if not (used and event.type == pygame.TEXTINPUT):
                yield event
            used = event.type == pygame.KEYDOWN and not before
            if before and before is field() and self._on is False and (text := _character(event)):
                yield pygame.event.Event(pygame.TEXTINPUT, text=text)


def _character(event: pygame.event.Event) -> str:
    """Returns the character that a key press types, or "" if it types none.

    It is also "" where only the keyboard layout could tell, as for a shifted sign or a dead key.
    """
    if event.type != pygame.KEYDOWN or event.key > sys.maxunicode:
        return ""
    plain, mod = chr(event.key), getattr(event, "mod", 0)
    if mod & NOT_TYPING or not plain.isprintable():
        return ""
    shifted = bool(mod & pygame.KMOD_SHIFT)
    if plain.isalpha():
        return plain.upper() if shifted != bool(mod & pygame.KMOD_CAPS) else plain
    return "" if shifted else plain
