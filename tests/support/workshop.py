"""Working the deck workshop, and looking at what it holds."""

import pygame

from tests.support.helpers import names

MINE = "# Mine\n\nAce of Spades\nTwo of Hearts\nThree of Clubs\n"


def own_deck(folder):
    """It comes first in the picker."""
    path = folder / "decks" / "a_mine.txt"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(MINE)
    return path


def key_events(char):
    """All that SDL sends for a character while text input is off."""
    mod = pygame.KMOD_SHIFT * char.isupper()
    return [pygame.event.Event(pygame.KEYDOWN, key=ord(char.lower()), mod=mod)]


def write(game, text, dt=0.1):
    """As SDL does, it sends a key's text only while there is a field to type in."""
    for char in text:
        typed = game.top.field and char.isprintable()
        extra = [pygame.event.Event(pygame.TEXTINPUT, text=char)] if typed else []
        game.app.step(key_events(char) + extra, dt)


def title(game):
    return game.stage.scenes[0].bench.draft.title


def drafts(game):
    game.settle()
    return list(game.folder.drafts.glob("*"))


def held(game):
    return names(game.stage.scenes[0].bench.draft.cards)
