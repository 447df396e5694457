"""Text as pictures, in the game's font or, for scripts that it lacks, the system's."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from os.path import join

import pygame
from font_source_serif_pro import font_directory

# The usual ones of Linux, Windows and macOS. The first to have a character draws it.
SYSTEM_FONTS = (
    "notosanscjksc notosanscjkjp notosanscjkkr microsoftyahei malgungothic yugothic pingfangsc "
    "hiraginosans applesdgothicneo wenquanyizenhei droidsansfallback notocoloremoji segoeuiemoji "
    "applecoloremoji segoeui nirmalaui leelawadeeui ebrima segoeuisymbol arialunicodems notosans "
    "notosansarabic notosanshebrew notosansdevanagari notosansbengali notosanstamil notosansthai "
    "pingfang hiraginosansgb arialunicode dejavusans freeserif unifont"
)


def _own(weight: str) -> str:
    return join(font_directory, f"SourceSerifPro-{weight}.otf")


@lru_cache(maxsize=12)
def _font(path: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, pixels)


def _has(path: str, character: str) -> bool:
    from pygame import freetype  # unlike pygame.font, it admits to a missing glyph

    freetype.init()
    try:
        font = freetype.Font(path, 12)
        if not font.scalable:
            font.size = font.get_sizes()[0][3:]
        return bool(font.get_metrics(character)[0]) and _font(path, 12).size(character)[0] >= 0
    except (OSError, pygame.error):
        return False


@cache
def _system_font(character: str) -> str | None:
    """None where the game's font has the character, or no font has."""
    if character.isascii() or character in "·−…“”" or _has(_own("Regular"), character):
        return None
    paths = map(pygame.font.match_font, SYSTEM_FONTS.split())
    return next((path for path in paths if path and _has(path, character)), None)


def _runs(text: str, pixels: int, weight: str) -> list[tuple[pygame.font.Font, str, float]]:
    """Stretches of one font each, with the scale that each needs. SDL refuses empty ones."""
    shown = (c for c in unicodedata.normalize("NFC", text) if c.isprintable() and c != "\ufe0f")
    runs = []
    for path, characters in groupby(shown, _system_font):
        font, run = _font(path or _own(weight), pixels), "".join(characters)
        fixed_size = font.get_height() > 2 * pixels  # as colour emoji are
        if font.size(run)[0]:
            runs.append((font, run, 1.1 * pixels / font.get_height() if fixed_size else 1.0))
    return runs


@lru_cache(maxsize=1024)
def width(text: str, pixels: int, weight: str) -> int:
    return sum(round(font.size(run)[0] * scale) for font, run, scale in _runs(text, pixels, weight))


@lru_cache(maxsize=160)
def render(text: str, pixels: int, weight: str, colour: str) -> pygame.Surface:
    """A picture whose middle is the middle of a capital letter, whatever the fonts."""
    picture = pygame.Surface((width(text, pixels, weight) + 1, pixels * 3 // 2), pygame.SRCALPHA)
    picture.fill(f"{colour}00")  # so that scaling it leaves no dark fringe
    x, baseline = 0, round(pixels * 1.08)
    for font, run, scale in _runs(text, pixels, weight):
        part = font.render(run, True, colour)
        if scale != 1:
            part = pygame.transform.smoothscale_by(part, scale)
        picture.blit(part, (x, baseline - round(font.get_ascent() * scale)))
        x += part.get_width()
    return picture


def _longest_start(text: str, room: float, pixels: int, weight: str, tail: str = "") -> int:
    low, high = 0, min(len(text), 400)
    while low < high:
        middle = (low + high + 1) // 2
        if width(text[:middle] + tail, pixels, weight) <= room:
            low = middle
        else:
            high = middle - 1
    return low


@lru_cache(maxsize=256)
def shorten(text: str, room: float, pixels: int, weight: str) -> str:
    if len(text) < 400 and width(text, pixels, weight) <= room:
        return text
    return text[: _longest_start(text, room, pixels, weight, "…")].rstrip() + "…"


@lru_cache(maxsize=64)
def wrap(text: str, room: float, pixels: int, weight: str, most: int) -> tuple[str, ...]:
    """Breaks at spaces, or anywhere in a long path. The last line takes the rest."""
    lines: list[str] = []
    while len(lines) < most - 1 and width(text[:400], pixels, weight) > room:
        end = max(1, _longest_start(text, room, pixels, weight))
        space = text.rfind(" ", end // 3, end + 1)
        lines.append(text[: space if space > 0 else end])
        text = text[len(lines[-1]) :].lstrip()
    return (*lines, text)
