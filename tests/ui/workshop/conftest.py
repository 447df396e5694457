import pytest

from tests.support.workshop import own_deck


@pytest.fixture
def game(start):
    """In the workshop, with a new deck."""
    game = start()
    game.click("Decks", "New deck")
    return game


@pytest.fixture
def mine(tmp_path):
    return own_deck(tmp_path / "game")
