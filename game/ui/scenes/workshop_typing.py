"""Where typing goes in the workshop: into the title, or into the deck as cards."""

import re

import pygame

from game.rules.card import Card, Rank, Suit
from game.session.workbench import Workbench
from game.ui.widgets.controls import key_name
from game.ui.widgets.letters import character
from game.ui.widgets.text_field import TextField

RANK_KEYS = {key: Rank(n) for n, key in enumerate("A23456789TJQK", 1)} | {"0": Rank.TEN}
SUIT_KEYS = {key: Suit(n) for n, key in enumerate("SCDH", 1)}
A_RANK = "(?:10|[A2-9TJQK])"
LONGEST_TITLE = 80
PAUSE = 1.5  # seconds without a key, which end a word
SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_CAPSLOCK)


def read_cards(text: str, suit: Suit) -> list[Card]:
    """Empty unless all of it is cards. "Jack" is a word, though each letter is a card key."""
    words = text.upper().split()
    if not all(re.fullmatch(f"{A_RANK}|(?:{A_RANK}[SCDH])+", word) for word in words):
        return []
    cards = []
    for rank, named in re.findall(f"({A_RANK})([SCDH]?)", " ".join(words)):
        suit = SUIT_KEYS.get(named, suit)
        cards.append(Card(suit, RANK_KEYS[rank[-1]]))
    return cards


class Typing:
    title: TextField
    _shown: str  # what the field held when it and the bench were last in step

    def __init__(self, bench: Workbench) -> None:
        self.suit = Suit.SPADES  # of the next card
        self.naming = not (bench.draft.cards or bench.draft.title)
        self._bench = bench
        self._show(bench.draft.title)
        self._old_title, self._cards = bench.draft.title, bench.draft.cards
        self._word = ""  # the card keys just typed, which may yet turn out to begin a title
        self._before_word = bench.steps, self.suit
        self._quiet = 0.0

    @property
    def field(self) -> TextField | None:
        return self.title if self.naming else None

    @property
    def as_cards(self) -> list[Card]:
        """What Enter would add, if what has been typed into the title is cards."""
        typed = self.naming and self.title.text != self._old_title
        cards = read_cards(self.title.text, self.suit) if typed else []
        return cards if self._bench.has_room(len(cards)) else []

    def name(self) -> None:
        if not self.naming:
            self.naming = True
            self._bench.start_title()
            self._old_title, self._cards = self._bench.draft.title, self._bench.draft.cards

    def update(self, dt: float = 0) -> None:
        """Brings the field and the bench into step, whichever of them has changed."""
        bench = self._bench
        if self.title.text != self._shown:
            self._shown = self.title.text
            bench.retitle(self._shown)
        elif bench.draft.title != self._shown:
            self._show(bench.draft.title)
        if bench.draft.cards is not self._cards:  # whoever changes the cards has done naming
            self._stop_naming()
        self._quiet += dt

    def handle(self, event: pygame.event.Event) -> bool:
        """True if it has used the event up."""
        self.update()
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._stop_naming()
            self._word = ""
        if event.type != pygame.KEYDOWN or event.key in SHIFTS:
            return False
        return self._title_key(event) if self.naming else self._card_key(event)

    def _title_key(self, event: pygame.event.Event) -> bool:
        name, cards = key_name(event), self.as_cards
        if name not in ("Enter", "Tab", "Down", "Esc") or event.key == pygame.K_SPACE:
            return False
        self._stop_naming()
        if name == "Enter" and cards:
            self._bench.retitle(self._old_title)
            self._bench.add(*cards)
            self.suit = cards[-1].suit
        # With nothing typed, Esc means what it does anywhere else.
        return name != "Esc" or self.title.text != self._old_title

    def _card_key(self, event: pygame.event.Event) -> bool:
        name, typed = key_name(event), character(event)
        if not self._word or self._quiet > PAUSE:
            self._word, self._before_word = "", (self._bench.steps, self.suit)
        self._quiet = 0
        word, self._word = self._word + typed, ""
        if name in RANK_KEYS or name in SUIT_KEYS or name == "1":
            self._word = word
        elif typed.isalpha():
            steps, self.suit = self._before_word
            self._bench.undo_to(steps)
            self.name()
            self._show(self._bench.draft.title)  # all selected, so that the word replaces it
            self.title.handle(pygame.event.Event(pygame.TEXTINPUT, text=word))
            return True
        return False

    def _stop_naming(self) -> None:
        self.naming = False
        self.title.let_go()

    def _show(self, title: str) -> None:
        self.title, self._shown = TextField(title, max(LONGEST_TITLE, len(title))), title
