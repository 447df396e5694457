import pytest

from tests.support.screen import PROGRAM, Screen


@pytest.fixture
def screen():
    with Screen() as screen:
        yield screen


@pytest.fixture
def launch(screen, tmp_path):
    """Starts the game in a real window, with this text as its deck."""

    def launch(deck, *arguments):
        (tmp_path / "deck.txt").write_text(deck)
        options = {"program": [PROGRAM], "cwd": tmp_path} if PROGRAM else {}
        return screen.launch(tmp_path / "deck.txt", "--data-dir", tmp_path, *arguments, **options)

    return launch
