"""Who has played here, and each one's settings."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.coach.chart import Cell, Entry
from game.coach.drills import Known, name_of
from game.session.saver import Saver
from game.storage import players, progress, training
from game.storage.players import EVERYONE
from game.storage.progress import Progress
from game.storage.results import printable
from game.storage.settings import SHARED, Settings
from game.storage.training import Training

LONGEST_NAME = 40
NO_NAME = "Player"  # stored, so the same in every language


def clean_name(text: str) -> str:
    name = printable(text[: LONGEST_NAME * 8]).strip()[:LONGEST_NAME].rstrip()
    visible = any(c.isprintable() and not c.isspace() and c != "\ufe0f" for c in name)
    return name if visible else NO_NAME


class People:
    def __init__(self, saver: Saver) -> None:
        self._saver = saver
        self._settings: dict[str, dict[str, Any]] = {EVERYONE: {}, **saver.roster.settings}
        self._puzzles = saver.roster.puzzles
        self._training = saver.roster.training
        self._known = list(saver.roster.starts)

    @property
    def names(self) -> list[str]:
        """Whoever played last comes first."""
        last = self._settings[EVERYONE].get("name")
        return sorted(
            dict.fromkeys([*self._saver.bankrolls, *self._known]), key=lambda n: n != last
        )

    def find(self, typed: str) -> str:
        """EVERYONE for a name that is new."""
        return players.find(self.names, clean_name(typed)) or EVERYONE

    def settings(self, player: str) -> Settings:
        own = {
            name: to for name, to in self._settings.get(player, {}).items() if name not in SHARED
        }
        return Settings(**self._settings[EVERYONE] | own)

    def change(self, player: str, name: str, value: Any) -> None:
        owner = EVERYONE if name in SHARED else player
        self._settings.setdefault(owner, {})[name] = value
        self._saver.write(
            (owner, name), partial(players.remember, player=owner, name=name, value=value)
        )

    def welcome(self, name: str) -> None:
        """From now on their settings are their own, whatever the next newcomer chooses."""
        own = {key: to for key, to in self.settings(name)._asdict().items() if key not in SHARED}
        if name not in self._known or own.keys() - self._settings.get(name, {}).keys():
            self._known.append(name)
            self._settings[name] = own
            self._saver.write(name, partial(players.add, name=name, settings=dict(own)))

    def puzzles(self, player: str) -> dict[str, Progress]:
        """By their cards, the one last played last."""
        return self._puzzles.setdefault(player, {})

    def keep_puzzle(self, player: str, cards: str, now: Progress) -> None:
        self.puzzles(player).pop(cards, None)
        self.puzzles(player)[cards] = now
        self._saver.write(
            (player, cards), partial(progress.store, player=player, cards=cards, progress=now)
        )

    def training(self, player: str) -> Training:
        return self._training.setdefault(player, Training({}, {}))

    def learn(self, player: str, cell: Cell, entry: Entry, cost: float) -> None:
        """Note an answer, from a drill or the table. It was right if it cost nothing."""
        record, name, day = self.training(player), name_of(cell, entry), date.today().isoformat()
        known = record.cells[name] = record.cells.get(name, Known()).after(cost)
        right, asked = record.days.get(day, (0, 0))
        answers = record.days[day] = right + (not cost), asked + 1
        store = partial(
            training.store, player=player, cell=name, known=known, day=day, answers=answers
        )
        self._saver.write((player, name), store)

    def rename(self, old: str, new: str, then: Callable[[], object]) -> None:
        def renamed(_: None) -> None:
            self._known.append(new)
            self._settings[new] = self._settings.get(old, {})
            self._puzzles[new] = self.puzzles(old)
            self._training[new] = self.training(old)
            self._forget(old, new)
            then()

        self._saver.ask(partial(players.rename, old=old, new=new), renamed, write=True)

    def remove(self, name: str, then: Callable[[], object]) -> None:
        def removed(_: None) -> None:
            self._forget(name, "")
            then()

        self._saver.ask(partial(players.remove, name=name), removed, write=True)

    def _forget(self, name: str, successor: str) -> None:
        self._known = [other for other in self._known if other != name]
        self._settings.pop(name, None)
        self._puzzles.pop(name, None)
        self._training.pop(name, None)
        bankroll = self._saver.bankrolls.pop(name, None)
        if successor and bankroll is not None:
            self._saver.bankrolls[successor] = bankroll
        if self._settings[EVERYONE].get("name") == name:
            self.change(EVERYONE, "name", successor)
