"""Everything that outlasts a screen: settings, the chosen deck, and the sitting in progress."""

from pathlib import Path
from random import Random

from game.rules.betting import Chips
from game.rules.casino import Casino
from game.rules.shoe import Shoe
from game.rules.table import HouseRules, Table
from game.rules.twenty_one import TwentyOne
from game.session.background import Awaited, lane
from game.session.sitting import Sitting
from game.storage.deck_file import Deck, DeckError, read_deck
from game.storage.folders import GameFolder
from game.storage.results import printable
from game.storage.saves import Saves

TABLES: dict[str, type[Table]] = {"twenty-one": TwentyOne, "casino": Casino}
LONGEST_NAME = 40


def clean_name(text: str) -> str:
    name = printable(text[: LONGEST_NAME * 8]).strip()[:LONGEST_NAME].rstrip()
    visible = any(c.isprintable() and not c.isspace() and c != "\ufe0f" for c in name)
    return name if visible else "Player"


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
        self.saves = Saves(folder)
        self.settings = self.saves.settings
        table = table or self.settings.table
        self.settings = self.settings._replace(table=table if table in TABLES else "twenty-one")
        self.sitting: Sitting | None = None
        self.saving: Awaited[str] = Awaited()  # what went wrong with results.txt; "" if nothing
        self.played = False  # whether this run has finished a hand
        self.deck: Deck | None = None
        self.deck_fault: DeckError | None = None
        self._given_deck = deck  # from the command line: for this run, at either table
        self._shuffle = shuffle
        self._seed = seed
        self.reload_deck()

    @property
    def table(self) -> type[Table]:
        return TABLES[self.settings.table]

    @property
    def seated(self) -> bool:
        return self.sitting is not None and not self.sitting.ended

    @property
    def shuffle(self) -> bool:
        if self._shuffle is None:
            return self.deck is not None and self.deck.shuffle
        return self._shuffle

    def change(self, **changes: str | bool) -> None:
        """Change settings, and remember them."""
        self.settings = self.settings._replace(**changes)  # type: ignore[arg-type]
        lane("saves").submit(self.saves.remember, changes)
        if self.sitting:
            self.sitting.table.next_rules = self._house_rules()
            self.sitting.view = self.sitting.table.view()

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def toggle_shuffle(self) -> None:
        self._shuffle = not self.shuffle

    def choose_table(self, table: str) -> None:
        before = self.deck_path
        self.change(table=table)
        if self.deck_path != before:
            self._shuffle = None
        self.reload_deck()

    @property
    def _deck_setting(self) -> str:
        return f"{self.settings.table.replace('-', '_')}_deck"

    @property
    def deck_path(self) -> Path:
        return self._given_deck or self.folder.find_deck(getattr(self.settings, self._deck_setting))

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
        self.change(**{self._deck_setting: self.folder.name_deck(deck.path)})
        if self.seated:
            self.leave()
            self._seat(deck)

    def sit(self, name: str) -> bool:
        """Start a sitting. False, with `deck_fault` set, if the deck cannot be read."""
        self.reload_deck()
        if self.deck is None:
            return False
        if (name := clean_name(name)) != self.settings.name:
            self.change(name=name)
        self._seat(self.deck)
        return True

    def _seat(self, deck: Deck) -> None:
        shoe = Shoe(deck.cards, Random(self._seed) if self.shuffle else None)
        name, chips = self.settings.name, None
        table: Table
        if self.table is Casino:
            chips = Chips(lane("saves").submit(self.saves.bankroll, name).result())
            table = Casino(shoe, self._house_rules(), chips)
        else:
            table = TwentyOne(shoe, self._house_rules())
        self.sitting = Sitting(name, deck, table, chips, self.saves)

    def _house_rules(self) -> HouseRules:
        return HouseRules(self.settings.automatic_aces, self.settings.hits_soft_17)

    def leave(self) -> None:
        """End the sitting, if there is one, and append every line that is due."""
        if self.sitting and not self.sitting.ended:
            self.sitting.end()
            self.played = self.played or self.sitting.result.tally.hands > 0
        self.publish()

    def publish(self) -> None:
        self.saving.expect(lane("saves").submit(self.saves.publish))

    def update(self) -> bool:
        """True if there is something new to show."""
        return self.saving.arrived() | bool(self.sitting and self.sitting.update())

    def close(self) -> str:
        """The one way out. Returns what went wrong with the results, if anything."""
        try:
            self.leave()
        finally:
            lane("saves").submit(self.saves.close).result()
        self.saving.arrived()
        return self.saving.value or ""
