import io

import pygame
import pytest

from game import Card
from game.storage.folders import SPRITES
from game.ui import art, text, theme
from sprites.source.make import drawings
from tests.helpers import STANDARD


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def test_the_sprites_are_what_their_script_makes():
    assert {path.stem: path.read_text() for path in SPRITES.glob("*.svg")} == drawings()


def middle(card, four_colours=False):
    """The card between its corner indices."""
    return art.card_picture(card, 350, four_colours).subsurface(48, 20, 154, 310)


def test_every_sprite_is_distinct_and_not_blank():
    pictures = [middle(card) for card in [*STANDARD, None]]
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 53
    for picture in pictures:
        paper = pygame.mask.from_threshold(picture, pygame.Color("#fdfaf2"), (9, 9, 9)).count()
        assert paper < 0.96 * 154 * 310


@pytest.mark.parametrize("card", [card for card in STANDARD if 2 <= card.rank <= 10], ids=str)
def test_a_number_card_has_its_count_of_pips(card):
    ink = pygame.mask.from_threshold(middle(card), pygame.Color("#fdfaf2"), (60, 60, 60))
    ink.invert()
    assert len(ink.connected_components(50)) == card.rank


@pytest.mark.parametrize("size", [(40, 40), (300, 180), (90, 700)])
def test_art_fills_any_size_to_its_far_corner(monkeypatch, size):
    def as_on_windows(file, name):
        return load(io.BytesIO(file.getvalue().replace(b"viewBox", b"unread")), name)

    load = pygame.image.load
    monkeypatch.setattr(pygame.image, "load", as_on_windows)
    quarters = '<path d="M-50-50H0V0H-50Z" fill="#ff0000"/><path d="M0 0H50V50H0Z" fill="#0000ff"/>'
    picture, (w, h) = art.rasterise(quarters, size, "-50 -50 100 100"), size
    corners = [picture.get_at(at)[:] for at in ((1, 1), (w - 2, h - 2), (w - 2, 1))]
    assert corners[:2] == [(255, 0, 0, 255), (0, 0, 255, 255)] and corners[2][3] == 0
    card = art.card_picture(Card(4, 2), 3 * h, False)
    far_pip = card.get_width() * 224 // 250, card.get_height() * 272 // 350
    assert card.get_at(far_pip) == pygame.Color("#c8202f")


def test_four_colours():
    def inks(four_colours):
        return {
            tuple(middle(Card(suit, 3), four_colours).get_at((77, 155))) for suit in range(1, 5)
        }

    assert (len(inks(False)), len(inks(True))) == (2, 4)


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = [part / 255 for part in pygame.Color(colour)[:3]]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_contrast_is_4_5_or_better():
    grounds = (theme.FELT, theme.PANEL, theme.RAIL, theme.BUTTON_LIGHT)
    pairs = [
        (ink, ground)
        for ink in (theme.CREAM, theme.MUTED, theme.BRASS, theme.BAD)
        for ground in grounds
    ]
    pairs += [(theme.FADED, theme.DISABLED), (theme.DIM, theme.PANEL), *theme.OUTCOMES.values()]
    pairs += [(theme.CREAM, chip) for chip in theme.CHIPS.values()]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_a_script_that_the_font_lacks_uses_a_system_font():
    pygame.font.init()
    if not pygame.font.match_font("notosanscjksc,notosanscjkjp,malgungothic,applesdgothicneo"):
        pytest.skip("no Korean font is installed")
    first, second = (
        pygame.image.tobytes(text.render(c, 20, "Regular", "#ffffff"), "RGBA") for c in "민수"
    )
    assert first != second  # two missing-glyph boxes would be the same
