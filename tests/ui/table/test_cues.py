"""What is heard at the table: the sound of a verdict, and which hand is spoken of."""

import pytest

from tests.ui.test_access import Ears

SPARE = " 5S" * 30


@pytest.mark.parametrize(
    ("deck", "keys", "sound"),
    [
        ("8S 9H 8D TC 3C TH 9D", "D S", "win"),  # 21 wins 20, and 17 loses 10
        ("9S 9H 9D TC 2C 2H AD", "D S", "loss"),  # 13 loses 20, and 20 wins 10
        ("9S 9H 9D TC 8C AD", "S S", "draw"),  # 17 loses 10, and 20 wins 10
    ],
)
def test_split_hands_get_one_sound_for_the_chips_won_in_all(start, monkeypatch, deck, keys, sound):
    game, played = start(deck + SPARE, "Ada", table="casino"), []
    monkeypatch.setattr(game.app.sounds, "play", played.append)
    game.press(f"Enter P {keys}")
    assert [name for name in played if name in ("win", "loss", "draw")] == [sound]


def test_split_hands_are_spoken_of_as_the_first_and_the_second(start, monkeypatch):
    game = start("8S 6H 8D TC KH QC 9D" + SPARE, "Ada", table="casino")
    ears = Ears(game, monkeypatch)
    game.press("Enter P S")
    assert "Split hand 1: King of Hearts, making 18" in ears.said
    assert "Split hand 2: Queen of Clubs, making 18" in ears.said
