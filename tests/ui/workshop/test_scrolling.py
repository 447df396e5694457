"""The workshop's deck scrolls to keep the chosen card in sight."""

import pytest


@pytest.mark.parametrize("column", [1, 13])
def test_the_chosen_card_stays_in_sight_from_the_first_row_to_the_last(start, column):
    game = start()
    game.press("Ctrl-O N Tab F4 F4 F4")  # twelve rows of thirteen, with the last card chosen
    game.press("Left " * (13 - column))
    for key, rows in (("Up", range(10, -1, -1)), ("Down", range(1, 12))):
        for row in rows:
            game.press(key)
            chosen = [button.words for button in game.page.buttons if button.on]
            assert any(words.startswith(f"{13 * row + column}. ") for words in chosen)
