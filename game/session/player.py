"""The player is whoever is named at the title screen, with their settings and choice of game."""

from typing import Any

from game.rules.games import Game
from game.session.people import People, clean_name
from game.storage.players import EVERYONE
from game.storage.training import Training


class Player:
    def __init__(self, people: People, game: Game | None, names_a_deck: bool) -> None:
        self._people = people
        self.name = self.typed = people.find(people.settings(EVERYONE).name)
        self.settings = people.settings(self.name)
        # A chosen game holds for this launch, whoever plays. None means the player's last game.
        self.chosen_game = game
        self._names_a_deck = names_a_deck
        # This is true if the deck that is named on the command line says that it is a puzzle.
        self.names_a_puzzle = False

    @property
    def game(self) -> Game:
        """Returns the game that has been chosen, or else the one that the player last played.

        Whoever names a deck on the command line means to be dealt from it. So unless a game has
        been chosen, a puzzle's deck leads to Puzzle, and any other deck leads to Twenty-One if the
        last game cannot use it.
        """
        if self._names_a_deck and self.names_a_puzzle:
            return self.chosen_game or Game.PUZZLE
        last = Game(self.settings.table)
        fits = last.takes_named_deck or not self._names_a_deck
        return self.chosen_game or (last if fits else Game.TWENTY_ONE)

    @property
    def training(self) -> Training:
        return self._people.training(self.name)

    def choose(self, typed: str) -> None:
        """Switches to the player with the typed name. A new name gets a newcomer's settings."""
        self.typed, self.name = typed, self._people.find(typed)
        self.settings = self._people.settings(self.name)

    def look_up(self) -> None:
        """Looks the typed name up again, as that player may since have played in another window."""
        self._people.look_up(self.typed)
        self.choose(self.typed)

    def sign_in(self, game: Game) -> None:
        if not self.name:
            self.look_up()
        self.name = self.name or clean_name(self.typed)
        self._people.welcome(self.name)
        self.change(name=self.name, table=game.value)
        self.chosen_game, self._names_a_deck = None, False

    def change(self, **changes: Any) -> None:
        """Changes the named settings or house rules, and saves those that differ."""
        before, self.settings = self.settings.by_name, self.settings.but(**changes)
        for name, value in changes.items():
            if value != before[name]:
                self._people.change(self.name, name, value)

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not self.settings.by_name[setting]})
