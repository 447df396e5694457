"""The strategy chart, or the list of index plays, can be saved as a picture to print."""

import zlib
from collections.abc import Callable
from io import BytesIO

import pygame

from game.desktop import programs
from game.session.deck_choice import decks_in
from game.session.session import Session
from game.storage.folders import write_atomically
from game.ui.drawing import Box, Ink, theme
from game.ui.drawing.canvas import Canvas
from game.ui.widgets import Page
from game.wording import rules, saves, screens, trainer

SIZE, SCALE = (2340, 1740), 3


def at_this_table(session: Session, title: str) -> str:
    """Returns the title with the name of the table whose rules are in force."""
    deck, in_force = session.in_force
    return f"{title} · {trainer.table_name(decks_in(deck.path) if deck else None, in_force)}"


def save_picture(
    session: Session, title: str, suffix: str, add: Callable[[Page, Box], None]
) -> str:
    """Saves what `add` puts on a page as a PNG in the charts folder, and opens that folder.

    Each deck and set of rules has a file of its own for each `suffix`. Returns what to tell the
    player: where the file is, or why it could not be written.
    """
    deck, in_force = session.in_force
    assert deck is not None  # Without a deck there is nothing to print.
    paper = Canvas(pygame.Surface(SIZE))
    paper.scale = SCALE
    paper.surface.fill("white")
    page, box = Page(paper), Box(0, 0, *(n / SCALE for n in SIZE)).inset(24, 16)
    heading = f"{at_this_table(session, title)} · {deck.path.name}"
    page.text(heading, box.row(0, 30), theme.HEADING.inked(Ink.BLACK).left)
    page.text(rules.summary(in_force), box.row(30, 44), theme.SMALL.inked(Ink.BLACK).left)
    add(page, box.cut(top=80))
    page.paint()
    pygame.image.save(paper.surface, picture := BytesIO(), "picture.png")

    mark = zlib.crc32(repr(in_force.for_odds).encode())
    path = session.folder.path / "charts" / f"{deck.path.stem}-{mark:08x}{suffix}.png"
    try:
        write_atomically(path, picture.getvalue())
    except OSError as error:
        return saves.cannot_write(path, error)
    programs.open_folder(path.parent)
    return screens.saved_to(path)
