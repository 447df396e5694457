"""The player chooses which deck their game is dealt from, and whether it is shuffled."""

from contextlib import suppress
from pathlib import Path

from game.decks.reader import Deck, DeckError, read_deck
from game.rules.games import Game
from game.session.player import Player
from game.storage.folders import GameFolder, shipped_decks
from game.storage.settings import DEFAULTS

REMEMBERED = 8  # This many decks from outside the library are remembered.
SHOES = {
    1: "input_deck.txt",
    2: "shoes/two_deck_shoe.txt",
    4: "shoes/four_deck_shoe.txt",
    6: "six_deck_shoe.txt",
    8: "shoes/eight_deck_shoe.txt",
}


def decks_in(path: Path) -> int | None:
    """Returns the number of decks in one of the shipped standard shoes, or None for other files."""
    return next((n for n, name in SHOES.items() if path == shipped_decks() / name), None)


class DeckChoice:
    def __init__(
        self, folder: GameFolder, player: Player, named: Path | None, shuffle: bool | None
    ) -> None:
        self._folder, self._player = folder, player
        # A deck that is named on the command line holds for this launch, at any game.
        self.named = named
        self._shuffle = shuffle  # With None, the deck's file says whether to shuffle.
        self._read: tuple[Path, Deck | None] | None = None

    @property
    def path(self) -> Path:
        chosen = getattr(self._player.settings, self._player.game.deck_setting)
        return self.named or self._folder.find_deck(chosen)

    @property
    def standard(self) -> int | None:
        """Returns the number of decks in the chosen file, or None unless it is a standard shoe."""
        return decks_in(self.path)

    @property
    def deck(self) -> Deck | None:
        """Returns the chosen deck as it was last read, or None if its file is not a usable deck."""
        if not self._read or self._read[0] != self.path:
            with suppress(DeckError):
                return self.read()
        return self._read and self._read[1]

    def read(self) -> Deck:
        """Reads the chosen deck afresh and returns it. Raises DeckError if the file is unusable."""
        self._read = self.path, None
        deck = read_deck(self.path)
        self._read = self.path, deck
        return deck

    def forget(self) -> None:
        """Drops the deck that was last read, so that a changed file is read again."""
        self._read = None

    @property
    def shuffle(self) -> bool:
        return self.shuffles(self.deck is not None and self.deck.shuffle)

    def shuffles(self, file_says: bool) -> bool:
        return file_says if self._shuffle is None else self._shuffle

    def toggle_shuffle(self) -> None:
        self._shuffle = not self.shuffle

    def choose(self, path: Path) -> None:
        if path != self.path:
            self._shuffle = None
        self.named = self._read = None
        self._player.change(**{self._player.game.deck_setting: self._folder.name_deck(path)})

    def choose_shoe(self, decks: int) -> None:
        self._shuffle = None
        self.choose(shipped_decks() / SHOES[decks])

    def choose_for(self, game: Game | None) -> None:
        """Switches to `game`, or with None to the game that the player last played.

        If that changes the deck, the player's choice of whether to shuffle is dropped.
        """
        before, self._player.chosen_game = self.path, game
        if self.path != before:
            self._shuffle = None

    def let_go_of(self, deleted: Path) -> None:
        """Sends each game that was dealt from the deleted file back to its default deck."""
        for setting in {game.deck_setting for game in Game}:
            if self._folder.find_deck(getattr(self._player.settings, setting)) == deleted:
                self._player.change(**{setting: DEFAULTS[setting]})
        self.named, self._read = None if self.named == deleted else self.named, None

    @property
    def others(self) -> list[Path]:
        """Returns the decks that were opened from outside the library, the latest first."""
        return [Path(line) for line in self._player.settings.other_decks.split("\n") if line]

    def remember(self, path: Path) -> None:
        if self._folder.name_deck(path) != path.name:
            paths = dict.fromkeys(map(str, [path, *self.others]))
            self._player.change(other_decks="\n".join(list(paths)[:REMEMBERED]))
