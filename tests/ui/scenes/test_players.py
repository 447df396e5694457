"""Stepping through the players, and mending a name."""

import pytest


def meet(start, *names):
    for name in names:
        start(name=name).close()
    return start()


def named(game):
    return game.top.field.text


@pytest.mark.parametrize(("key", "places"), [("Down", [1, 2, 0]), ("Up", [2, 1, 0])])
def test_the_arrows_go_round_the_players_in_opposite_ways(start, key, places):
    names = ("Ada", "Bo", "Cy")
    game = meet(start, *names)
    row = [words for words in game.buttons if words in names]
    assert named(game) == row[0]
    for place in places:
        game.press(key)
        assert named(game) == row[place]


def test_a_player_can_change_only_the_capitals_of_their_name(start):
    game = meet(start, "ada")
    game.click("Records", "Players", "Rename")
    game.type("Ada")
    assert "Another player has that name." not in game.words()
    game.press("Enter")
    game.settle()
    assert "Ada" in game.buttons and "ada" not in game.buttons
