"""Text as pictures, in the game's font or, for scripts that it lacks, the system's."""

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
UNSEEN = {0xA0: " ", 0x202F: " ", 0xFE0F: ""}  # spaces that do not break, and the emoji selector
# The usual ones of Linux, Windows and macOS. The first to have a character draws it.
SYSTEM_FONTS = (
    "notosanscjksc notosanscjkjp notosanscjkkr microsoftyahei malgungothic yugothic pingfangsc "
    "hiraginosans applesdgothicneo wenquanyizenhei droidsansfallback notocoloremoji segoeuiemoji "
    "applecoloremoji segoeui nirmalaui leelawadeeui ebrima segoeuisymbol arialunicodems notosans "
    "notosansarabic notosanshebrew notosansdevanagari notosansbengali notosanstamil notosansthai "
    "pingfang hiraginosansgb arialunicode dejavusans freeserif unifont"
)


def _own(weight: str) -> str:
    return str(Path(font_directory, f"SourceSerifPro-{weight}.otf"))


@lru_cache(maxsize=8)  # about a screen's worth, at 300 kB each
def _font(path: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)


@lru_cache(maxsize=1)
def _glyphs(path: str) -> freetype.Font:
    """Unlike pygame.font, it admits to a missing glyph."""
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
    """None where the game's font has the character, or no font has."""
    if character.isascii() or character in "·−–×…“”’" or _has(_own("Regular"), character):
        return None
    paths = map(pygame.font.match_font, SYSTEM_FONTS.split())
    return next((path for path in paths if path and _has(path, character)), None)


def _runs(text: str, pixels: int, weight: str) -> Iterator[tuple[pygame.font.Font, str, float]]:
    """Stretches of one font each, with the scale that each needs."""
    shown = filter(str.isprintable, unicodedata.normalize("NFC", text).translate(UNSEEN))
    for path, characters in groupby(shown, _system_font):
        font = _font(path or _own(weight), pixels)
        fixed_size = font.get_height() > 2 * pixels  # as colour emoji are
        yield font, "".join(characters), 1.1 * pixels / font.get_height() if fixed_size else 1.0


@lru_cache(maxsize=1024)
def width(text: str, pixels: int, weight: str) -> int:
    return sum(round(font.size(run)[0] * scale) for font, run, scale in _runs(text, pixels, weight))


def render(text: str, pixels: int, weight: str, colour: str) -> pygame.Surface:
    """A picture whose middle is the middle of a capital letter, whatever the fonts."""
    picture = pygame.Surface((width(text, pixels, weight) + 1, pixels * 3 // 2), pygame.SRCALPHA)
    picture.fill(f"{colour}00")  # so that scaling it leaves no dark fringe
    x, baseline = 0, round(pixels * 1.08)
    for font, run, scale in _runs(text, pixels, weight):
        if not font.size(run)[0]:  # SDL refuses to draw nothing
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
    """Breaks at spaces, or anywhere in a long path. The last line takes the rest."""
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
    """The lines, their size, and whether they hold all of the text with no word broken."""
    wide, tall = room[0] + 1, room[1] + 1
    for pixels in (*range(largest, smallest, -max(1, largest // 14)), smallest):
        lines = wrap(text, wide, pixels, weight, max(1, int(tall / (pixels * LEADING))))
        unbroken = len(lines) == 1 or " ".join(lines).split() == text.split()
        if _fits(lines[-1], wide, pixels, weight) and (unbroken or pixels == smallest):
            return lines, pixels, unbroken
    cut = lines[-1][: _longest_start(lines[-1], wide, pixels, weight, "…")].rstrip()
    return (*lines[:-1], f"{cut}…"), pixels, False


def evened(lines: tuple[str, ...], pixels: int, weight: str) -> tuple[str, ...]:
    """Moves words down until the last two lines are about as long, so that none is left alone."""
    if len(lines) < 2:
        return lines
    *above, upper, lower = lines
    start, _, word = upper.rpartition(" ")
    if start and width(f"{word} {lower}", pixels, weight) <= width(start, pixels, weight):
        return evened((*above, start, f"{word} {lower}"), pixels, weight)
    return lines
