from random import Random

import pytest

from game.decks.reader import read_deck
from game.decks.writer import Draft, save
from game.storage.folders import GameFolder
from tests.support.helpers import STANDARD, cards, names

PIECES = [
    "shuffle",
    "copies",
    ": ",
    "yes",
    "8",
    "../",
    "..\\",
    "#",
    "AS",
    '",',
    "\n",
    "title:",
    "é",
    "con",
    "\ufffd",
    " ",
    "/",
]


def test_whatever_is_saved_reads_back_the_same_from_inside_the_folder(tmp_path):
    rng, folder = Random(1), GameFolder(tmp_path)
    for _ in range(300):
        title = "".join(rng.choices(PIECES, k=rng.randint(0, 4)))
        draft = Draft(tuple(rng.choices(STANDARD, k=rng.randint(1, 30))), title, rng.random() < 0.5)
        deck = read_deck(path := save(folder, draft, None, Draft()))
        assert (names(deck.cards), deck.shuffle, deck.notices) == (
            names(draft.cards),
            draft.shuffle,
            (),
        )
        assert deck.title == title.replace("\n", "").strip() and path.parent == folder.decks
        path.unlink()


@pytest.mark.parametrize(
    ("text", "in_place"),
    [
        ("# Mine\n\nAce of Spades\n", True),
        ("# Mine\n\nAce of Spades  # lucky\n", False),
        ("# Mine\nAS", False),
    ],
)
def test_only_a_file_that_can_be_written_back_whole_is_overwritten(tmp_path, text, in_place):
    folder = GameFolder(tmp_path)
    folder.decks.mkdir()
    (path := folder.decks / "mine.txt").write_text(text)
    saved = save(folder, Draft(tuple(cards("KH")), "Mine"), path, Draft.of(read_deck(path)))
    assert saved.name == ("mine.txt" if in_place else "mine_2.txt")
    assert in_place or path.read_text() == text
