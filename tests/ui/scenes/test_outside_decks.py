"""Decks from outside the library, as the picker remembers them."""

import re


def listed(game):
    """The numbers of the outside decks, from every page of the picker."""
    game.press("Ctrl-O")
    words = game.words()
    while game.button("More").enabled:
        game.press("PgDn")
        words += game.words()
    return {int(n) for n in re.findall(r"outside_(\d+)\.txt", words)}


def test_the_picker_keeps_the_eight_that_were_used_last(start, tmp_path):
    game = start()
    for n in (1, 2, 3, 4, 5, 6, 7, 8, 1, 9, 10):
        path = tmp_path / f"outside_{n}.txt"
        path.write_text("AS KS")
        game.drop(path)
    assert listed(game) == {1, 4, 5, 6, 7, 8, 9, 10}
