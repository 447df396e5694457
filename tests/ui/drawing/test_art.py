import io
import math
from itertools import combinations

import pygame
import pytest

from game import Card
from game.storage.folders import SPRITES
from game.ui.drawing import art, text, theme
from game.ui.drawing.theme import Ink, Look
from sprites.source.make import drawings
from tests.support.helpers import STANDARD


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def test_the_sprites_are_what_their_script_makes():
    assert {
        p.relative_to(SPRITES).as_posix()[:-4]: p.read_text() for p in SPRITES.rglob("*.svg")
    } == drawings()


def middle(card, four_colours=False):
    """The card between its corner indices."""
    return art.card_picture(art.face(card, Look(four_colours=four_colours)), 350).subsurface(
        48, 20, 154, 310
    )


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
    card = art.card_picture(art.face(Card(4, 2), Look()), 3 * h)
    far_pip = card.get_width() * 224 // 250, card.get_height() * 272 // 350
    assert card.get_at(far_pip) == pygame.Color("#c8202f")


def test_a_card_has_a_rim_on_every_side():
    card = art.card_picture(art.face(Card(4, 2), Look()), 1400)
    sides = [(2, 700), (997, 700), (250, 2), (750, 2), (250, 1397), (750, 1397)]
    assert {card.get_at(at)[:] for at in sides} == {pygame.Color("#bdb6a4")[:]}


def test_the_widest_fan_is_not_cut_off():
    fan = art.fan((art.face(Card(), Look()),) * 4, 200)
    assert fan.get_rect().inflate(-2, -2).contains(fan.get_bounding_rect())
    assert fan.get_bounding_rect().w > 0.9 * fan.get_width()


def test_four_colours():
    def inks(four_colours):
        return {
            tuple(middle(Card(suit, 3), four_colours).get_at((77, 155))) for suit in range(1, 5)
        }

    assert (len(inks(False)), len(inks(True))) == (2, 4)


def test_every_large_print_card_and_every_back_is_distinct():
    sides = [art.face(card, Look(large_print=True)) for card in STANDARD]
    sides += [art.face(None, Look(back=back)) for back in theme.BACKS]
    corners = [art.card_picture(side, 140).subsurface(0, 0, 38, 77) for side in sides]
    assert len({pygame.image.tobytes(corner, "RGB") for corner in corners}) == 52 + 8


def linear(colour):
    parts = [part / 255 for part in pygame.Color(colour)[:3]]
    return [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]


def times(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def contrast(*pair):
    """As WCAG 2 defines it."""
    dark, light = sorted(times([(0.2126, 0.7152, 0.0722)], linear(colour))[0] for colour in pair)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("cloth", theme.CLOTHS)
def test_text_contrast_is_4_5_or_better(cloth):
    grounds = (Ink.FELT, Ink.PANEL, Ink.RAIL, Ink.BUTTON_LIGHT)
    pairs = [(ink, g) for ink in (Ink.CREAM, Ink.MUTED, Ink.BRASS, Ink.BAD) for g in grounds]
    pairs += [(Ink.FADED, Ink.RAIL), (Ink.FADED, Ink.PANEL), (Ink.BLACK, Ink.BRASS)]
    pairs += [(Ink.CREAM, ground) for ground in (Ink.LOSS, *theme.CHIPS.values())]
    pairs += [(ink, "#fdfaf2") for inks in theme.SUIT_INKS.values() for ink in inks]
    for pair in pairs:
        assert contrast(*map(Look(cloth).colour, pair)) >= 4.5, pair


# Full protanopia, deuteranopia and tritanopia, from Machado, Oliveira and Fernandes (2009).
@pytest.mark.parametrize(
    "sight",
    [
        [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
        [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
        [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
    ],
)
def test_the_four_colours_stay_apart_with_colour_blindness(sight):
    def lab(colour):
        to_xyz = [(0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)]
        xyz = times(to_xyz, times(sight, linear(colour)))
        x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
        return 116 * y, 500 * (x - y), 200 * (y - z)

    assert min(math.dist(*two) for two in combinations(map(lab, theme.SUIT_INKS[True]), 2)) > 30


def test_a_script_that_the_font_lacks_uses_a_system_font():
    pygame.font.init()
    if not pygame.font.match_font("notosanscjksc,notosanscjkjp,malgungothic,applesdgothicneo"):
        pytest.skip("no Korean font is installed")
    first, second = (
        pygame.image.tobytes(text.render(c, 20, "Regular", "#ffffff"), "RGBA") for c in "민수"
    )
    assert first != second  # two missing-glyph boxes would be the same
