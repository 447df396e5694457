import os

from game.decks.library import list_decks
from game.storage.folders import GameFolder


def test_an_edit_that_keeps_the_size_is_seen(tmp_path):
    folder, path = GameFolder(tmp_path), tmp_path / "mine.txt"
    path.write_text("AS KS")
    before = list_decks(folder, [path], [])
    path.write_text("AS   ")
    os.utime(path, (1, 1))
    assert [row.cards for row in list_decks(folder, [path], before) if row.path == path] == [1]
