"""Everything that outlasts a screen: the player, their settings and deck, and the sitting."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import date
from pathlib import Path
from random import Random
from typing import Any

from game.decks import puzzles
from game.decks.reader import Deck, DeckError, read_deck
from game.rules.casino import Casino
from game.rules.codes import spell
from game.rules.house import Game, Rules
from game.rules.puzzle import Layout
from game.rules.shoe import Counts, Shoe, count
from game.rules.table import Table
from game.rules.twenty_one import TwentyOne
from game.session.attempt import Attempt
from game.session.odds import Odds
from game.session.people import People, clean_name
from game.session.saver import Saver, SeatTakenError
from game.session.sitting import Sitting
from game.storage.claims import Claim
from game.storage.folders import GameFolder, shipped_decks
from game.storage.players import EVERYONE
from game.storage.progress import Stars

# A puzzle has no lasting deck; the picker opens on Twenty-One's.
DECK_SETTINGS = dict.fromkeys(Game, "twenty_one_deck") | dict.fromkeys(
    (Game.CASINO, Game.TRAINER), "casino_deck"
)

REMEMBERED_DECKS = 8
SHOES = {
    1: "input_deck.txt",
    2: "shoes/two_deck_shoe.txt",
    4: "shoes/four_deck_shoe.txt",
    6: "six_deck_shoe.txt",
    8: "shoes/eight_deck_shoe.txt",
}


def decks_in(path: Path) -> int | None:
    """None unless it is a standard shoe."""
    return next((n for n, name in SHOES.items() if path == shipped_decks() / name), None)


class Session:
    def __init__(
        self,
        folder: GameFolder,
        table: str | None = None,
        deck: Path | None = None,
        shuffle: bool | None = None,
        seed: int | None = None,
    ) -> None:
        self.folder, self.seed = folder, seed
        self.saver = Saver(folder)
        self.people = People(folder, self.saver)
        self.odds = Odds(self.saver)
        self.player = self.people.find(self.people.settings(EVERYONE).name)
        self.settings = self.people.settings(self.player)
        self.sitting: Sitting | None = None
        self.attempt: Attempt | None = None  # in place of a sitting, at a puzzle
        self.typed_name = self.player
        self.played = False  # whether this run has finished a hand
        self.deck: Deck | None = None
        self.deck_fault: DeckError | None = None
        self._game = Game(table) if table else None  # chosen in this run, whoever then plays
        self._wants_a_table = deck is not None  # whoever names a deck means to be dealt from it
        self._given_deck = deck  # from the command line: for this run, at any table
        self._puzzle_given = deck is not None, seed
        self._shuffle = shuffle
        self._charted: tuple[Deck | None, Counts] = None, count(())
        self._puzzle_claim = Claim(folder.locks, "puzzle")
        self.reload_deck()

    @property
    def game(self) -> Game:
        last = Game(self.settings.table)
        instead = self._wants_a_table and last in (Game.PUZZLE, Game.TRAINER)
        return self._game or (Game.TWENTY_ONE if instead else last)

    @property
    def seated(self) -> bool:
        return self.sitting is not None and not self.sitting.ended

    @property
    def shuffle(self) -> bool:
        return self.shuffles(self.deck is not None and self.deck.shuffle)

    def shuffles(self, file_says: bool) -> bool:
        return file_says if self._shuffle is None else self._shuffle

    @property
    def rules(self) -> Rules:
        return Rules(*(getattr(self.settings, rule) for rule in Rules._fields))

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        before = self.rules
        for name, value in changes.items():
            if value != getattr(self.settings, name):
                self.people.change(self.player, name, value)
                self.settings = self.settings._replace(**{name: value})
        if self.sitting and self.rules != before:
            self.sitting.set_rules(self.rules)

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def toggle_shuffle(self) -> None:
        self._shuffle = not self.shuffle

    def choose_player(self, typed: str) -> None:
        """A name that is new gets a newcomer's settings."""
        self.typed_name = typed
        before, self.player = self.deck_path, self.people.find(typed)
        self.settings = self.people.settings(self.player)
        if self.deck_path != before:
            self.reload_deck()

    def choose_game(self, game: Game | None) -> None:
        """None is the player's last."""
        before, self._game = self.deck_path, game
        if self.deck_path != before:
            self._shuffle = None
            self.reload_deck()

    @property
    def deck_path(self) -> Path:
        chosen = getattr(self.settings, DECK_SETTINGS[self.game])
        return self._given_deck or self.folder.find_deck(chosen)

    @property
    def casino_deck(self) -> Path:
        return self._given_deck or self.folder.find_deck(self.settings.casino_deck)

    @property
    def decks(self) -> int | None:
        """In the shoe that is chosen for the Casino."""
        return decks_in(self.casino_deck)

    @property
    def deck_in_force(self) -> Deck | None:
        """Other decks wait for the end of the round."""
        return self.sitting.deck if self.sitting and self.seated else self.deck

    @property
    def rules_in_force(self) -> Rules:
        """A change waits for the end of the round."""
        return self.sitting.view.rules if self.sitting and self.seated else self.rules

    def want_chart(self) -> None:
        """For the Casino or the Trainer."""
        deck = self.deck_in_force
        if deck is not self._charted[0]:
            self._charted = deck, count(deck.cards if deck else ())
        self.odds.want_chart(self._charted[1], self.rules_in_force)

    def choose_shoe(self, decks: int) -> None:
        self._given_deck = self._shuffle = None
        self.change(casino_deck=SHOES[decks])
        self.reload_deck()

    def take_new_shoe(self) -> None:
        """Between rounds, start a new sitting if other decks have been chosen."""
        sitting, deck = self.sitting, self.deck
        at_casino = (
            sitting and self.seated and self.game is Game.CASINO and not sitting.view.in_play
        )
        if sitting and at_casino and deck and deck.path != sitting.deck.path:
            self.leave()
            self._seat(deck)

    def reload_deck(self) -> None:
        """Read the chosen deck as its file is now."""
        try:
            self.deck, self.deck_fault = read_deck(self.deck_path), None
        except DeckError as fault:
            self.deck, self.deck_fault = None, fault

    def reword_deck(self) -> None:
        """Its notices and faults are in words, so a new language needs them anew."""
        if self.deck is None or self.deck.notices:
            self.reload_deck()
        if self.sitting and self.deck and self.sitting.deck.path == self.deck.path:
            self.sitting.deck = self.sitting.deck._replace(notices=self.deck.notices)

    @property
    def other_decks(self) -> list[Path]:
        """From outside the library, the latest first."""
        return [Path(line) for line in self.settings.other_decks.split("\n") if line]

    def remember_deck(self, path: Path) -> None:
        if self.folder.name_deck(path) != path.name:
            paths = dict.fromkeys(map(str, [path, *self.other_decks]))
            self.change(other_decks="\n".join(list(paths)[:REMEMBERED_DECKS]))

    def choose_deck(self, deck: Deck) -> None:
        """A results line names one deck, so at the table this starts a new sitting."""
        if deck.path != self.deck_path:
            self._shuffle = None
        self.deck, self.deck_fault, self._given_deck = deck, None, None
        self.change(**{DECK_SETTINGS[self.game]: self.folder.name_deck(deck.path)})
        if self.seated:
            self.leave()
            self._seat(deck)

    def sign_in(self, typed: str) -> None:
        self.people.refresh(typed)
        self.choose_player(typed)
        self.player = self.player or clean_name(typed)
        self.people.welcome(self.player)
        self.change(name=self.player, table=self.game.value)
        self._game, self._wants_a_table = None, False

    def sit(self, name: str) -> None:
        """Start a sitting with the deck as its file is now. Raises DeckError or SeatTakenError."""
        self.people.refresh(name)
        self.choose_player(name)
        self.reload_deck()
        if self.deck_fault:
            raise self.deck_fault
        assert self.deck is not None
        self.sign_in(name)
        self._seat(self.deck)

    @property
    def ladder(self) -> list[Layout]:
        return puzzles.ladder()

    def stars(self, layout: Layout) -> Stars:
        return self.people.progress(self.player, layout).stars

    def puzzle_after(self, layout: Layout) -> Layout | None:
        """The next rung, if it is on the ladder."""
        if layout in self.ladder[:-1]:
            return self.ladder[self.ladder.index(layout) + 1]
        return None

    @property
    def unfinished(self) -> list[Layout]:
        """The latest first. A rung is taken from the ladder, which has its lesson too."""
        rungs = {spell(layout.cards): layout for layout in self.ladder}
        stored = reversed(self.people.puzzles(self.player).items())
        return [rungs.get(cards, progress.layout) for cards, progress in stored if progress.moves]

    def next_puzzle(self) -> Layout:
        """The last one if it is unfinished, or else the first rung unsolved, or else today's."""
        if any(last.moves for last in list(self.people.puzzles(self.player).values())[-1:]):
            return self.unfinished[0]
        unsolved = (layout for layout in self.ladder if not self.stars(layout))
        return next(unsolved, None) or puzzles.daily(date.today())

    def take_given(self) -> tuple[bool, int | None]:
        """Whether the command line named a deck, and its seed. Each names one puzzle, once."""
        given, self._puzzle_given = self._puzzle_given, (False, None)
        return given

    def start_puzzle(self, layout: Layout) -> None:
        """Raises SeatTakenError, as two windows would each count the same try."""
        if self._puzzle_claim.is_taken(f"{self.player} {spell(layout.cards)}"):
            raise SeatTakenError
        self.leave()
        self.choose_game(Game.PUZZLE)
        self.sign_in(self.typed_name)
        self._puzzle_claim.take(f"{self.player} {spell(layout.cards)}")
        self.attempt = Attempt(self.player, layout, self.people, self.saver)

    def _seat(self, deck: Deck) -> None:
        shoe = Shoe(deck.cards, Random(self.seed) if self.shuffle else None)
        table: Table
        if self.game is Game.CASINO:
            table = Casino(shoe, self.rules, self.saver.take_seat(self.player), self.settings.bet)
        else:
            table = TwentyOne(shoe, self.rules)
        if self.sitting:
            self.sitting.close()
        self.sitting = Sitting(self.player, deck, table, self.people, self.saver)

    def leave(self) -> None:
        """End the sitting, if there is one, and append every line that is due."""
        if self.attempt:
            self.attempt.end()
            self._puzzle_claim.release()
            self.played, self.attempt = self.played or self.attempt.played, None
        if self.sitting and not self.sitting.ended:
            self.sitting.end()
            self.change(bet=self.sitting.view.bet or self.settings.bet)
            self.played = self.played or self.sitting.result.tally.hands > 0

    @contextmanager
    def not_thinking(self) -> Iterator[None]:
        """Python runs one thread at a time, so a search would take half of a frame's time."""
        with self.odds.paused(), self.sitting.paused() if self.sitting else nullcontext():
            yield

    def update(self) -> bool:
        """True if there is something new to show."""
        return (
            self.saver.deliver()
            | self.odds.deliver()
            | bool(self.sitting and self.sitting.update())
        )

    def close(self) -> None:
        """The one way out."""
        try:
            self.odds.close()
            if self.sitting:
                self.sitting.close()
            self.leave()
        finally:
            self.saver.close()
            self.people.presence.release()
