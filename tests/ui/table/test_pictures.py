"""What is really on the screen, read from its pixels."""

import pygame
import pytest

from game.ui.table.layout import card_boxes, casino_layout
from tests.support.screen import wait_for

RED, BLACK, BLUE, WINE = "#c8202f", "#17171f", "#1a1fd0", "#7d1d2c"


def patches(game, colour):
    """The areas, in pixels, of each patch of one colour."""
    mask = pygame.mask.from_threshold(game.canvas.surface, pygame.Color(colour), (2, 2, 2))
    return [part.count() for part in mask.connected_components(20)]


def pips(game, colour):
    """The large marks in the middle of number cards; corner indices are under half their size."""
    areas = patches(game, colour)
    return sum(area > 0.7 * max(areas) for area in areas)


@pytest.mark.parametrize("size", [(1280, 800), (1900, 1000)])
def test_the_cards_dealt_are_the_cards_drawn(start, size):
    game = start("7H 6S 3H", "Ada", size)
    game.settle()
    assert (pips(game, RED), pips(game, BLACK)) == (7, 6)
    game.press("L D")
    game.settle()
    assert (pips(game, RED), pips(game, BLACK)) == (10, 6)


def test_the_hole_card_shows_its_back_until_the_dealer_plays(start):
    game = start("8S 9S 7S 8H", "Ada", (1280, 800), table="casino")
    game.press("Enter")
    game.settle()
    backs = sum(patches(game, WINE))
    assert pips(game, RED) == 0
    game.press("S")
    game.settle()
    assert pips(game, RED) == 8 and sum(patches(game, WINE)) < backs


def test_an_empty_casino_table_marks_the_places_for_the_cards(start):
    game = start("8S 9S 7S 8H", "Ada", (1280, 800), table="casino")
    game.settle()
    canvas = game.canvas
    layout = casino_layout(canvas.size, 1, False)
    places = [
        box for spot in layout.spots.values() for box in card_boxes(2, spot.zone, layout.tallest)
    ]
    assert len(places) == 4
    for place in map(canvas.rect, places):
        # The cloth has little red in it, and brass has much.
        across = [canvas.surface.get_at((x, place.centery)).r for x in range(place.x, place.right)]
        assert min(max(across[:4]), max(across[-4:])) > max(across[8:-8]) + 30


def test_four_colours_reach_the_cards_on_the_table(start):
    game = start("5D 4S", "Ada")
    game.settle()
    assert (pips(game, RED), pips(game, BLUE)) == (5, 0)
    game.press("F2 F Esc")
    game.settle()
    assert (pips(game, RED), pips(game, BLUE)) == (0, 5)


@pytest.mark.parametrize(("keys", "at_once"), [("", 0), ("F2 O Esc", 3)])
def test_with_motion_off_a_card_is_there_at_once(start, keys, at_once):
    game = start("7S 6S 3H", "Ada")
    game.press(f"{keys} L")
    game.settle()
    game.press("D", dt=0)
    assert pips(game, RED) == at_once


@pytest.mark.parametrize(
    ("table", "decks", "keys"),
    [
        ("twenty-one", ("KS 9H 2C", "KS 9H AC", "KS 9H 5C"), "L D"),
        ("casino", ("KS 9H 2C 8C 9D", "KS 9H 2C 8C 2D", "KS 9H 2C 8C KD"), "Enter H"),
        ("casino", ("KS KH AC 8C", "KS KH 5C AC", "KS KH 5C 8C"), "Enter"),
    ],
)
def test_nothing_on_screen_hints_at_a_card_before_it_turns(start, tmp_path, table, decks, keys):
    def frames(deck):
        game = start(deck, "Ada", table=table, folder=tmp_path / deck)
        *before, last = keys.split()
        game.press(" ".join(before))
        game.settle()
        game.press(last, dt=0)
        for _ in range(5):
            game.tick()
            yield pygame.image.tobytes(game.canvas.surface, "RGB")

    assert len({tuple(frames(deck)) for deck in decks}) == 1


def test_each_speed_is_quicker_than_the_last(start):
    def frames(speed):
        game.click("Settings", speed, "Close")
        game.press("D", dt=0)
        before = game.shown()
        return next(n for n in range(99) if game.tick() or game.shown() != before)

    game = start("2S " * 9, "Ada")
    game.press("L")
    assert frames("Slow") > frames("Normal") > frames("Fast") > 0


def test_the_cloth_the_back_and_the_print_reach_the_table(start):
    game = start("7H 6S", "Ada", (1280, 800))
    game.click("Settings", "Looks", "Cloth: Blue", "Card back: Navy", "Large-print cards", "Close")
    game.settle()
    red, green, blue, _ = game.canvas.surface.get_at((200, 600))
    assert blue > green > red and not patches(game, WINE) and pips(game, RED) == 1


def test_larger_text_is_larger(start):
    def height():
        return next(text.box.h for text in game.texts() if text.words == "Hand 1")

    game = start("7H 6S", "Ada")
    before = height()
    game.press("F2 T Esc")
    assert height() >= before * 1.2


def test_the_bankroll_counts_up_to_what_was_won(start):
    game, counted = start("KS KH QS 9H", "Ada", table="casino"), []
    game.press("PgUp Enter")
    game.press("S", dt=0)
    for _ in range(120):
        game.tick()
        texts = [text.words for text in game.texts()]
        counted.append(int(texts[texts.index("Bankroll") - 1].replace(",", "")))
    assert counted == sorted(counted) and len(set(counted)) > 5
    assert (counted[0], counted[-1]) == (890, 1110)


def test_the_coach_lights_the_best_move_and_only_once_the_card_has_landed(start):
    def lit():
        surface = game.canvas.surface
        spots = {label: game.where(label) for label in ("Draw", "Stand")}
        return [label for label, (x, y) in spots.items() if surface.get_at((x + 70, y)).r > 200]

    game = start("2S 3S KS " + "KD " * 9, "Ada")
    game.press("C L")
    game.press("D", dt=0)
    wait_for(lambda: game.tick(0) or not game.session.sitting.thinking, "the coach")
    assert "bust you" not in "".join(game.shown())
    game.settle()
    assert lit() == ["Stand"]


@pytest.mark.parametrize("size", [(800, 600), (1279, 803)])
def test_a_panel_dims_all_that_is_around_it_and_loses_none(start, size):
    game = start(size=size)
    game.settle()
    expected = game.canvas.surface.copy()
    expected.fill((90, 90, 90), special_flags=pygame.BLEND_RGB_MULT)
    game.drop(game.folder.path / "missing.txt")
    game.settle()
    surface, panel = game.canvas.surface, game.rect_of("inside")
    for part in (panel.inflate(0, -8), panel.inflate(-8, 0)):  # all but the tips of its corners
        expected.blit(surface, part, part)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(expected, "RGB")


@pytest.mark.parametrize(("motion", "at_once"), [(True, 0), (False, 9)])
def test_a_puzzle_is_laid_out_in_order_and_takes_keys_meanwhile(start, motion, at_once):
    game = start("2H 3H 4H", size=(1280, 800), table="puzzle")
    game.change(motion=motion)
    game.press("Enter", dt=0)
    seen = [pips(game, RED)]
    assert "3. Four of Hearts" in game.buttons
    game.press("Right Enter", dt=0)
    assert game.session.solving.cutting.cuts == {1}
    game.press("R", dt=0)
    for _ in range(30):
        game.tick()
        seen.append(pips(game, RED))
    assert list(dict.fromkeys(seen)) == [0, 2, 5, 9][-1 if at_once else 0 :]
    landed = pygame.image.tobytes(game.canvas.surface, "RGB")
    game.stage.draw()
    assert pygame.image.tobytes(game.canvas.surface, "RGB") == landed


def test_the_first_picture_has_the_large_fan_and_each_tiles_cards(start):
    game = start(size=(1280, 800))
    surface = game.canvas.surface
    paper = pygame.mask.from_threshold(surface, pygame.Color("#fdfaf2"), (2, 2, 2))
    cards = paper.get_bounding_rects()
    assert any(card.h > 150 and card.bottom < 400 for card in cards)
    for tile in ("Twenty-One", "Puzzles", "Casino", "Trainer"):
        assert game.canvas.rect(game.button(tile).box).collidelistall(cards)


def test_the_settings_show_every_back(start):
    game = start(size=(1280, 800))
    game.click("Settings", "Looks")
    for back, colour in (("wine", WINE), ("navy", "#24426f"), ("onyx", "#26242b")):
        swatch = game.canvas.surface.subsurface(game.rect_of(("back", back)))
        assert pygame.mask.from_threshold(swatch, pygame.Color(colour), (9, 9, 9)).count() > 200
