"""Cards in flight. This holds poses and nothing else: the game has already moved on."""

import math

from game.rules.card import Card
from game.rules.view import Hand, View
from game.ui import theme
from game.ui.art import CardArt
from game.ui.box import Box


def ease(share: float) -> float:
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


def all_hands(view: View) -> tuple[Hand, ...]:
    return (*view.hands, view.dealer) if view.dealer else view.hands


class Sprite:
    def __init__(self, leaves_at: float) -> None:
        self.card: Card | None = None
        self.art: CardArt | None = None
        self.leaves_at = leaves_at
        self.turns_at = math.inf
        self._path: tuple[Box, Box] | None = None
        self._moved_at = leaves_at

    def aim(self, source: Box, target: Box, when: float) -> None:
        if self._path is None:
            self._path = source, target
        elif target != self._path[1]:
            self._path, self._moved_at = (self.box(when), target), when

    def box(self, now: float) -> Box:
        assert self._path is not None
        return self._path[0].towards(self._path[1], ease((now - self._moved_at) / theme.SLIDE))

    def turned(self, now: float) -> float:
        """From 0, face down, to 1, face up."""
        return max(0.0, min(1.0, (now - self.turns_at) / theme.SLIDE))

    def changing(self, now: float) -> bool:
        """Whether it is growing, shrinking or turning."""
        resized = self._path is not None and self.box(now).h != self._path[1].h
        return resized or 0 < self.turned(now) < 1

    @property
    def placed(self) -> bool:
        return self._path is not None


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.sprites: dict[int, Sprite] = {}
        self.swept: list[Sprite] = []
        self.began = 0.0
        self._lands_at = 0.0
        self._ends_at = 0.0
        self._cues: list[tuple[float, str]] = []

    @property
    def moving(self) -> bool:
        return self.now < self._ends_at

    @property
    def since_landing(self) -> float:
        """Negative while cards are still on their way."""
        return self.now - self._lands_at

    @property
    def last_change(self) -> float:
        """When the cards last had cause to make room."""
        return max([self.began, *(s.leaves_at for s in self.sprites.values() if self.out(s))])

    def out(self, sprite: Sprite) -> bool:
        return sprite.leaves_at <= self.now

    def face_up(self, hand: Hand) -> int:
        """How many of the hand's cards have landed and turned."""
        return sum(self.sprites[serial].turned(self.now) == 1 for serial in hand.cards)

    def follow(self, view: View, closing_sound: str = "") -> None:
        """Plan the way from what is on the table to `view`."""
        cards = {serial: card for hand in all_hands(view) for serial, card in hand.cards.items()}
        dealers = list(view.dealer.cards) if view.dealer else []
        self.swept = [s for serial, s in self.sprites.items() if serial not in cards and s.placed]
        self.sprites = {serial: s for serial, s in self.sprites.items() if serial in cards}
        self.began = self._lands_at = time = self.now
        # The hole card turns after the player's last card, and before the dealer draws.
        hole = [serial for serial in dealers[1:2] if serial in self.sprites]
        draws = dealers[2:]
        for serial in sorted(cards, key=lambda n: (n in draws, n in hole, n)):
            sprite, card = self.sprites.get(serial), cards[serial]
            if sprite and (card is None or sprite.card is not None):
                continue
            if serial in draws or (serial in hole and time > self.now):
                time += theme.DEALER_PACE - theme.STAGGER
            turn = time
            if sprite is None:
                sprite = self.sprites[serial] = Sprite(time)
                turn += theme.SLIDE / 5
            if card is not None:
                sprite.card, sprite.turns_at = card, turn
            self._cues.append((time, "deal"))
            self._lands_at = turn + theme.SLIDE + 1e-6
            time += theme.STAGGER
        self._ends_at = self._lands_at
        if closing_sound:
            self._cues.append((self._lands_at, closing_sound))
            self._ends_at += theme.FLOURISH

    def advance(self, dt: float) -> list[str]:
        """Returns the sounds that fall due."""
        self.now += dt
        due = [sound for time, sound in self._cues if time <= self.now]
        del self._cues[: len(due)]
        if self.now > self.began + theme.SLIDE:
            self.swept.clear()
        return due

    def finish(self) -> list[str]:
        """Snap to the end. Only the last sound is still worth playing."""
        return self.advance(max(0.0, self._ends_at - self.now) + theme.FLOURISH)[-1:]
