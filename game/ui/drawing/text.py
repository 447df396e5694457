"""Text is drawn in the game's font or, for scripts that the font lacks, in one of the system's."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
from font_source_serif_pro import font_directory
from pygame import freetype

from game.ui.drawing.theme import LEADING

LONGEST_LINE = 400
# Non-breaking spaces are drawn as plain spaces, and the emoji selector is dropped.
UNSEEN = {0xA0: " ", 0x202F: " ", 0xFE0F: ""}
# These are the usual fonts of Linux, Windows and macOS. The first to have a character draws it.
SYSTEM_FONTS = (
    "notosanscjksc notosanscjkjp notosanscjkkr microsoftyahei malgungothic yugothic pingfangsc "
    "hiraginosans applesdgothicneo wenquanyizenhei droidsansfallback notocoloremoji segoeuiemoji "
    "applecoloremoji segoeui nirmalaui leelawadeeui ebrima segoeuisymbol arialunicodems notosans "
    "notosansarabic notosanshebrew notosansdevanagari notosansbengali notosanstamil notosansthai "
    "pingfang hiraginosansgb arialunicode dejavusans freeserif unifont"
)


def _own(weight: str) -> str:
    return str(Path(font_directory, f"SourceSerifPro-{weight}.otf"))


@lru_cache(maxsize=8)  # A screen uses about this many fonts, and each takes 300 kB.
def _font(path: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)


@lru_cache(maxsize=1)
def _glyphs(path: str) -> freetype.Font:
    """Opens a font with freetype, which, unlike pygame.font, reports a missing glyph."""
    freetype.init()
    return freetype.Font(path, 12)


def _has(path: str, character: str) -> bool:
    try:
        font = _glyphs(path)
        if not font.scalable:
            font.size = font.get_sizes()[0][3:]
        return bool(font.get_metrics(character)[0]) and _font(path, 12).size(character)[0] >= 0
    except (OSError, pygame.error):
        return False


@cache
def _system_font(character: str) -> str | None:
    """Returns the path of a system font for `character`.

    Returns None if the game's own font has the character, or if no font has it.
    """
    if character.isascii() or character in "·−–×…“”’" or _has(_own("Regular"), character):
        return None
    paths = map(pygame.font.match_font, SYSTEM_FONTS.split())
    return next((path for path in paths if path and _has(path, character)), None)


def _runs(text: str, pixels: int, weight: str) -> Iterator[tuple[pygame.font.Font, str, float]]:
    """Splits `text` by font, and yields each stretch as its font, its text and its scale."""
    shown = filter(str.isprintable, unicodedata.normalize("NFC", text).translate(UNSEEN))
    for path, characters in groupby(shown, _system_font):
        font = _font(path or _own(weight), pixels)
        fixed_size = font.get_height() > 2 * pixels  # Colour emoji come in one fixed size.
        yield font, "".join(characters), 1.1 * pixels / font.get_height() if fixed_size else 1.0


@lru_cache(maxsize=1024)
def width(text: str, pixels: int, weight: str) -> int:
    return sum(round(font.size(run)[0] * scale) for font, run, scale in _runs(text, pixels, weight))


def render(text: str, pixels: int, weight: str, colour: str) -> pygame.Surface:
    """Returns `text` as a picture with its capitals centred vertically, whatever the fonts."""
    picture = pygame.Surface((width(text, pixels, weight) + 1, pixels * 3 // 2), pygame.SRCALPHA)
    # The clear pixels take the text's colour, so that scaling leaves no dark fringe.
    picture.fill(f"{colour}00")
    x, baseline = 0, round(pixels * 1.08)
    for font, run, scale in _runs(text, pixels, weight):
        if not font.size(run)[0]:  # SDL refuses to draw text that has no width.
            continue
        part = font.render(run, True, colour)
        if scale != 1:
            part = pygame.transform.smoothscale_by(part, scale)
        picture.blit(part, (x, baseline - round(font.get_ascent() * scale)))
        x += part.get_width()
    return picture


def _longest_start(text: str, room: float, pixels: int, weight: str, tail: str = "") -> int:
    lengths = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect(lengths, room, key=lambda n: width(text[:n] + tail, pixels, weight))


def _fits(text: str, room: float, pixels: int, weight: str) -> bool:
    return len(text) < LONGEST_LINE and width(text, pixels, weight) <= room


@lru_cache(maxsize=128)
def wrap(text: str, room: float, pixels: int, weight: str, most: int) -> tuple[str, ...]:
    """Breaks `text` into at most `most` lines that are `room` pixels wide.

    It breaks at spaces, or anywhere in a word that is too long, such as a path. The last line takes
    all the rest, even if that does not fit.
    """
    lines: list[str] = []
    while len(lines) < most - 1 and not _fits(text, room, pixels, weight):
        end = max(1, _longest_start(text, room, pixels, weight))
        space = text.rfind(" ", 0, end + 1)
        lines.append(text[: space if space > 0 else end])
        text = text[len(lines[-1]) :].lstrip()
    return (*lines, text)


@lru_cache(maxsize=512)
def fit(
    text: str, room: tuple[int, int], largest: int, smallest: int, weight: str
) -> tuple[tuple[str, ...], int, bool]:
    """Fits `text` into `room` by wrapping it, then shrinking it, then cutting it with an ellipsis.

    Returns the lines, their font size in pixels, and whether they hold all of the text with no word
    broken.
    """
    wide, tall = room[0] + 1, room[1] + 1
    for pixels in (*range(largest, smallest, -max(1, largest // 14)), smallest):
        lines = wrap(text, wide, pixels, weight, max(1, int(tall / (pixels * LEADING))))
        unbroken = len(lines) == 1 or " ".join(lines).split() == text.split()
        if _fits(lines[-1], wide, pixels, weight) and (unbroken or pixels == smallest):
            return lines, pixels, unbroken
    cut = lines[-1][: _longest_start(lines[-1], wide, pixels, weight, "…")].rstrip()
    return (*lines[:-1], f"{cut}…"), pixels, False


def evened(lines: tuple[str, ...], pixels: int, weight: str) -> tuple[str, ...]:
    """Returns `lines` with words moved down to even the last two, so that no word is left alone."""
    if len(lines) < 2:
        return lines
    *above, upper, lower = lines
    start, _, word = upper.rpartition(" ")
    if start and width(f"{word} {lower}", pixels, weight) <= width(start, pixels, weight):
        return evened((*above, start, f"{word} {lower}"), pixels, weight)
    return lines
