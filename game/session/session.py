"""Everything that outlasts a screen: settings, the chosen deck, and the sitting in progress."""

from pathlib import Path
from random import Random
from typing import Any

from game.decks.reader import Deck, DeckError, read_deck
from game.rules.casino import Casino
from game.rules.house import Game, Rules
from game.rules.shoe import Shoe
from game.rules.table import Table
from game.rules.twenty_one import TwentyOne
from game.session.saver import Saver
from game.session.sitting import Sitting
from game.storage.folders import GameFolder
from game.storage.results import printable

LONGEST_NAME = 40
NO_NAME = "Player"  # stored, so the same in every language
DECK_SETTINGS = {Game.TWENTY_ONE: "twenty_one_deck", Game.CASINO: "casino_deck"}


def clean_name(text: str) -> str:
    name = printable(text[: LONGEST_NAME * 8]).strip()[:LONGEST_NAME].rstrip()
    visible = any(c.isprintable() and not c.isspace() and c != "\ufe0f" for c in name)
    return name if visible else NO_NAME


class Session:
    def __init__(
        self,
        folder: GameFolder,
        table: str | None = None,
        deck: Path | None = None,
        shuffle: bool | None = None,
        seed: int | None = None,
    ) -> None:
        self.folder = folder
        self.saver = Saver(folder)
        self.settings = self.saver.settings
        self.game = Game(table or self.settings.table)
        self.sitting: Sitting | None = None
        self.played = False  # whether this run has finished a hand
        self.deck: Deck | None = None
        self.deck_fault: DeckError | None = None
        self._given_deck = deck  # from the command line: for this run, at any table
        self._shuffle = shuffle
        self._seed = seed
        self.reload_deck()

    @property
    def seated(self) -> bool:
        return self.sitting is not None and not self.sitting.ended

    @property
    def shuffle(self) -> bool:
        if self._shuffle is None:
            return self.deck is not None and self.deck.shuffle
        return self._shuffle

    @property
    def rules(self) -> Rules:
        return Rules(self.settings.automatic_aces, self.settings.hits_soft_17)

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        changes = {name: to for name, to in changes.items() if to != getattr(self.settings, name)}
        if not changes:
            return
        before, self.settings = self.rules, self.settings._replace(**changes)
        self.saver.remember(changes)
        if self.sitting and self.rules != before:
            self.sitting.set_rules(self.rules)

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def toggle_shuffle(self) -> None:
        self._shuffle = not self.shuffle

    def choose_game(self, game: Game) -> None:
        before, self.game = self.deck_path, game
        self.change(table=game.value)
        if self.deck_path != before:
            self._shuffle = None
            self.reload_deck()

    @property
    def deck_path(self) -> Path:
        chosen = getattr(self.settings, DECK_SETTINGS[self.game])
        return self._given_deck or self.folder.find_deck(chosen)

    def reload_deck(self) -> None:
        """Read the chosen deck as its file is now."""
        try:
            self.deck, self.deck_fault = read_deck(self.deck_path), None
        except DeckError as fault:
            self.deck, self.deck_fault = None, fault

    def choose_deck(self, deck: Deck) -> None:
        """A results line names one deck, so at the table this starts a new sitting."""
        if deck.path != self.deck_path:
            self._shuffle = None
        self.deck, self.deck_fault, self._given_deck = deck, None, None
        self.change(**{DECK_SETTINGS[self.game]: self.folder.name_deck(deck.path)})
        if self.seated:
            self.leave()
            self._seat()

    def sit(self, name: str) -> None:
        """Start a sitting with the deck as its file is now. Raises DeckError."""
        self.reload_deck()
        if self.deck_fault:
            raise self.deck_fault
        self.change(name=clean_name(name))
        self._seat()

    def _seat(self) -> None:
        deck = self.deck
        assert deck is not None
        shoe = Shoe(deck.cards, Random(self._seed) if self.shuffle else None)
        name = self.settings.name
        table: Table
        match self.game:
            case Game.CASINO:
                table = Casino(shoe, self.rules, self.saver.bankroll(name), self.settings.bet)
            case Game.TWENTY_ONE:
                table = TwentyOne(shoe, self.rules)
        if self.sitting:
            self.sitting.close()
        self.sitting = Sitting(name, deck, table, self.saver)

    def leave(self) -> None:
        """End the sitting, if there is one, and append every line that is due."""
        if self.sitting and not self.sitting.ended:
            self.sitting.end()
            self.change(bet=self.sitting.view.bet or self.settings.bet)
            self.played = self.played or self.sitting.result.tally.hands > 0
        self.saver.publish()

    def update(self) -> bool:
        """True if there is something new to show."""
        return self.saver.deliver() | bool(self.sitting and self.sitting.update())

    def close(self) -> None:
        """The one way out."""
        try:
            if self.sitting:
                self.sitting.close()
            self.leave()
        finally:
            self.saver.close()
