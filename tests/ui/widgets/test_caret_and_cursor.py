"""Where the caret lands, and what shape the mouse's cursor takes."""

import pygame
import pytest


@pytest.mark.parametrize(("key", "name"), [("Left", "xAda"), ("Right", "Adax")])
def test_an_arrow_leaves_a_selection_by_its_own_end(start, key, name):
    game = start()
    game.type("Ada")
    game.press("A", mod=pygame.KMOD_CTRL)
    game.press(key)
    game.type("x")
    assert game.top.field.text == name


def test_the_cursor_is_a_hand_only_over_what_can_be_pressed(start, monkeypatch):
    cursors = [pygame.SYSTEM_CURSOR_ARROW]
    monkeypatch.setattr(pygame.mouse, "set_cursor", cursors.append)
    game = start()

    def over(place):
        game.post(pygame.MOUSEMOTION, pos=place)
        return cursors[-1]

    assert over(game.rect_of(game.top.field).center) == pygame.SYSTEM_CURSOR_IBEAM
    assert over(game.where("Play")) == pygame.SYSTEM_CURSOR_HAND
    assert over((1, 300)) == pygame.SYSTEM_CURSOR_ARROW
    game.press("Ctrl-O N")
    assert over(game.where("Close")) == pygame.SYSTEM_CURSOR_HAND
    assert over(game.where("Undo")) == pygame.SYSTEM_CURSOR_ARROW  # there is nothing to undo yet
