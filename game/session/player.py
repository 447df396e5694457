"""Whoever is named at the title screen, with their settings and the game that they would play."""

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
        self.chosen_game = game  # for this run, whoever plays; None is the player's last game
        self._names_a_deck = names_a_deck
        self.names_a_puzzle = False  # whether the deck on the command line says that it is one

    @property
    def game(self) -> Game:
        """Whoever names a deck on the command line means to be dealt from it."""
        if self._names_a_deck and self.names_a_puzzle:
            return self.chosen_game or Game.PUZZLE
        last = Game(self.settings.table)
        fits = last.takes_named_deck or not self._names_a_deck
        return self.chosen_game or (last if fits else Game.TWENTY_ONE)

    @property
    def training(self) -> Training:
        return self._people.training(self.name)

    def choose(self, typed: str) -> None:
        """A name that is new gets a newcomer's settings."""
        self.typed, self.name = typed, self._people.find(typed)
        self.settings = self._people.settings(self.name)

    def look_up(self) -> None:
        """The name that was typed may have played since, in another window."""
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
        """Change settings or rules, and remember them."""
        before, self.settings = self.settings.by_name, self.settings.but(**changes)
        for name, value in changes.items():
            if value != before[name]:
                self._people.change(self.name, name, value)

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not self.settings.by_name[setting]})
