"""Everyone who has played here is held in memory, with their settings, puzzles and training."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from sqlite3 import Connection as Db
from typing import Any

from game.coach.trainer.drills import Known
from game.coach.trainer.practice import Practice
from game.rules.puzzle import PuzzleDeck
from game.session.saver import Job, Saver
from game.storage import players, training
from game.storage import puzzle_progress as progress
from game.storage.claims import Claim
from game.storage.folders import GameFolder
from game.storage.players import EVERYONE
from game.storage.puzzle_progress import Progress
from game.storage.settings import SHARED_SETTINGS, Settings
from game.storage.training import Training
from game.storage.trouble import Fault, Trouble
from game.text import printable

LONGEST_NAME = 40
NO_NAME = "Player"  # This name is stored, so it is the same in every language.
_Puzzles = tuple[dict[str, progress.ByKey], dict[str, int]]


def clean_name(text: str) -> str:
    name = printable(text[: LONGEST_NAME * 8]).strip()[:LONGEST_NAME].rstrip()
    visible = any(c.isprintable() and not c.isspace() and c != "\ufe0f" for c in name)
    return name if visible else NO_NAME


def _unshared(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in SHARED_SETTINGS}


def _load_puzzles(db: Db) -> _Puzzles:
    return progress.load(db), progress.best_runs(db)


class People:
    def __init__(self, folder: GameFolder, saver: Saver) -> None:
        self._saver = saver
        self._roster = saver.read_now(players.load)
        self._puzzles, self._best_runs = saver.read_now(_load_puzzles)
        self._puzzles_refreshed = False
        # This lock tells other windows that the player is in a game.
        self.presence = Claim(folder.locks, "player", shared=True)
        if self._roster.spoilt_settings or self._roster.spoilt_bankrolls:
            saver.notices.append(Trouble(Fault.MENDED, folder.saves))
            saver.write("mend", partial(players.mend, roster=self._roster))

    def catch_up(self) -> None:
        """Appends the results that a crash left unwritten, and loads the players of any new ones.

        The work is done on the saver's thread, and is meant for when the window has opened.
        """

        def meet(names: list[str]) -> None:
            self._meet(names)
            self._saver.notices.extend(filter(None, [self._saver.saves_trouble]))

        def take_puzzles(loaded: _Puzzles) -> None:
            # After a refresh, a puzzle may have been played that `loaded` lacks.
            if not self._puzzles_refreshed:
                self._puzzles, self._best_runs = loaded

        self._saver.ask(players.names, meet)
        self._saver.ask(_load_puzzles, take_puzzles)

    def refresh_puzzles(self) -> None:
        """Reloads everyone's progress at puzzles, and waits until all of results.txt is read in."""
        self._puzzles, self._best_runs = self._saver.wait_for(_load_puzzles)
        self._puzzles_refreshed = True

    def refresh(self) -> None:
        """Loads what other copies of the game have saved, unless this one has more to write."""
        if not self._saver.busy and not self._saver.saves_trouble:
            self._reload()

    def look_up(self, typed: str) -> str:
        """Returns the stored spelling of a typed name, or EVERYONE if the name is new.

        Unlike `find`, this method waits to read any new results before it decides that a name is
        new.
        """
        self.refresh()
        if not self.find(typed):
            names = self._saver.wait_for(players.names)
            if players.find(names, clean_name(typed)) and not self._saver.saves_trouble:
                self._reload()  # Nothing is left unwritten, so the player's settings can be loaded.
            self._meet(names)
        return self.find(typed)

    @property
    def names(self) -> list[str]:
        """Returns the players' names, with whoever played last first."""
        last = self._own_settings(EVERYONE).get("name")
        return sorted(self._roster.names, key=lambda name: name != last)

    def find(self, typed: str) -> str:
        """Returns the stored spelling of a typed name, or EVERYONE if the name is new."""
        return players.find(self._roster.names, clean_name(typed)) or EVERYONE

    def settings(self, player: str) -> Settings:
        own = _unshared(self._own_settings(player))
        return Settings().but(**self._own_settings(EVERYONE) | own)

    def change(self, player: str, name: str, value: Any) -> None:
        owner = EVERYONE if name in SHARED_SETTINGS else player
        self._own_settings(owner)[name] = value
        self._saver.write(
            (owner, name), partial(players.remember, player=owner, name=name, value=value)
        )

    def welcome(self, name: str) -> None:
        """Marks the player as being in a game, and adds them if they are new.

        They get their own copy of the settings, which the choices of later newcomers do not change.
        """
        self.presence.take(name)
        own = _unshared(self.settings(name).by_name)
        if new := name not in self._roster.names:
            self._roster.names.insert(0, name)
        if new or own.keys() - self._own_settings(name).keys():
            self._roster.settings[name] = own
            self._saver.write(name, partial(players.add, name=name, settings=dict(own)))

    def puzzles(self, player: str) -> dict[str, Progress]:
        """Returns the player's progress by puzzle key, with the puzzle last played at the end."""
        return self._puzzles.setdefault(player, {})

    def progress(self, player: str, puzzle: PuzzleDeck) -> Progress:
        return self.puzzles(player).get(puzzle.key) or Progress(puzzle)

    def keep_puzzle(self, player: str, now: Progress) -> None:
        key = now.puzzle.key
        self.puzzles(player).pop(key, None)
        self.puzzles(player)[key] = now
        self._saver.write((player, key), partial(progress.store, player=player, progress=now))

    def best_run(self, player: str) -> int:
        return self._best_runs.get(player, 0)

    def note_run(self, player: str, rows: int) -> None:
        """Raises the player's best puzzle run to `rows`, unless it is higher already.

        The change is only in memory, as the run's line in results.txt is what stores it.
        """
        self._best_runs[player] = max(rows, self.best_run(player))

    def training(self, player: str) -> Training:
        return self._roster.training.setdefault(player, Training({}, {}))

    def learn(
        self, player: str, skill: str, cell: str, cost: float, seconds: float | None = None
    ) -> None:
        """Records an answer under `cell`, and as practice at `skill`. A right answer costs 0."""
        cells = self.training(player).cells
        cells[cell] = cells.get(cell, Known()).after(cost)
        add = partial(training.add_answer, player=player, cell=cell, cost=cost)
        self._saver.write(add, add)  # Each answer is its own key, so that none replaces another.
        self.practise(player, skill, not cost, seconds)

    def practise(self, player: str, skill: str, right: bool, seconds: float | None) -> None:
        days, day = self.training(player).days.setdefault(skill, {}), date.today().isoformat()
        days[day] = days.get(day, Practice()).plus(answer := Practice.of(right, seconds))
        add = partial(training.add_practice, player=player, skill=skill, day=day, practice=answer)
        self._saver.write(add, add)

    def rename(self, old: str, new: str, then: Callable[[], object]) -> None:
        self._change_players(partial(players.rename, old=old, new=new), then)

    def remove(self, name: str, then: Callable[[], object]) -> None:
        self._change_players(partial(players.remove, name=name), then)

    def _change_players(self, change: Job[None], then: Callable[[], object]) -> None:
        def changed() -> None:
            self._reload()
            then()

        self._saver.try_once(change, changed)

    def _reload(self) -> None:
        """Reads the players from saves.db again, but keeps the settings that this window has.

        That way no setting changes under the player.
        """
        before, self._roster = self._roster, self._saver.read_now(players.load)
        if set(before.names) != set(self._roster.names):
            self.refresh_puzzles()
        # The last player's name is taken from the file, as a rename or a removal changes it.
        last = self._own_settings(EVERYONE).get("name", "")
        for name in before.settings.keys() & {EVERYONE, *self._roster.names}:
            self._roster.settings[name] = before.settings[name]
        self._own_settings(EVERYONE)["name"] = last

    def _meet(self, names: list[str]) -> None:
        self._roster.names[:] = dict.fromkeys([*names, *self._roster.names])

    def _own_settings(self, player: str) -> dict[str, Any]:
        return self._roster.settings.setdefault(player, {})
