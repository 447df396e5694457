"""A workbench holds the deck that is being edited, its steps to undo, and where it is saved."""

from collections.abc import Sequence
from pathlib import Path
from random import shuffle

from game.decks import writer
from game.decks.reader import Deck
from game.decks.workshop_drafts import LARGEST_DRAFT, Work
from game.decks.writer import Draft
from game.rules.card import Card, Suit
from game.storage.folders import GameFolder


def work_on(folder: GameFolder, deck: Deck) -> Work:
    draft = Draft.of(deck)
    return Work(draft, draft, deck.path if writer.can_overwrite(folder, deck.path, draft) else None)


class Workbench:
    def __init__(self, folder: GameFolder, work: Work) -> None:
        self._folder = folder
        self.draft, self._saved, self.path = work
        self.chosen = len(self.draft.cards) - 1  # A new card goes after the card at this place.
        self._earlier: list[tuple[Draft, int]] = []
        self._undone: list[tuple[Draft, int]] = []
        self._retitled = False  # This is true if the last step changed the title.

    @property
    def work(self) -> Work:
        return Work(self.draft, self._saved, self.path)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def changed(self) -> bool:
        # The texts are compared because cards are equal if their ranks are, whatever their suits.
        return self.draft.text != self._saved.text

    def has_room(self, cards: int) -> bool:
        return len(self.draft.cards) + cards <= LARGEST_DRAFT

    def choose(self, place: int) -> None:
        self.chosen = min(max(0, place), len(self.draft.cards) - 1)

    def add(self, *new: Card) -> None:
        cards, at = self.draft.cards, self.chosen + 1
        if self.has_room(len(new)):
            self._edit([*cards[:at], *new, *cards[at:]], self.chosen + len(new))

    def remove(self, place: int) -> None:
        if cards := self.draft.cards:
            self._edit(cards[:place] + cards[place + 1 :], place - 1)

    def move(self, place: int, to: int) -> None:
        cards = list(self.draft.cards)
        if cards and (to := min(max(0, to), len(cards) - 1)) != place:
            cards.insert(to, cards.pop(place))
            self._edit(cards, to)

    def change_suit(self, suit: Suit) -> None:
        if cards := list(self.draft.cards):
            cards[self.chosen] = Card(suit, cards[self.chosen].rank)
            self._edit(cards, self.chosen)

    def shuffle(self) -> None:
        cards = list(self.draft.cards)
        shuffle(cards)
        self._edit(cards, self.chosen)

    def toggle_shuffled(self) -> None:
        self._step(self.draft._replace(shuffle=not self.draft.shuffle), self.chosen)

    def set_kind(self, puzzle: str) -> None:
        self._step(self.draft._replace(puzzle=puzzle), self.chosen)

    def start_title(self) -> None:
        self._retitled = False

    def retitle(self, title: str) -> None:
        """Sets the title. All changes to it since `start_title` are one step to undo."""
        if self._retitled:
            self.draft = self._earlier.pop()[0]
        self._retitled = False
        if title != self.draft.title:
            self._step(self.draft._replace(title=title), self.chosen)
            self._retitled = True

    def discard(self) -> None:
        self._step(self._saved, self.chosen)

    def undo(self) -> None:
        if self._earlier:
            self._undone.append((self.draft, self.chosen))
            self.draft, self.chosen = self._earlier.pop()
            self._retitled = False

    def redo(self) -> None:
        if self._undone:
            self._earlier.append((self.draft, self.chosen))
            self.draft, self.chosen = self._undone.pop()

    def save(self) -> Path:
        """Writes the deck if it has changed or has no file, and returns the file's path.

        Raises OSError if the file cannot be written.
        """
        if self.changed or not self.path:
            self.path = writer.save(self._folder, self.draft, self.path, self._saved)
            self._saved = self.draft
        return self.path

    def _edit(self, cards: Sequence[Card], chosen: int) -> None:
        self._step(self.draft._replace(cards=tuple(cards)), chosen)

    def _step(self, draft: Draft, chosen: int) -> None:
        self._earlier.append((self.draft, self.chosen))
        self.draft, self._retitled, self._undone = draft, False, []
        self.choose(chosen)
