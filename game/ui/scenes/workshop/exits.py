"""No way out of the workshop changes the deck's file or drops the work without being asked to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.decks.reader import Deck, DeckError, read_deck
from game.desktop.console import fail
from game.rules.games import Game
from game.session.workshop.draft_saver import DraftSaver
from game.session.workshop.workbench import Workbench
from game.ui.route import Go, Press, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message, Options
from game.ui.scenes.common.seating import unusable_deck
from game.ui.scenes.games.descriptions import GAMES, enter
from game.ui.widgets import Button
from game.wording import saves, workshop
from game.wording.workshop import Workshop


class Exits:
    def __init__(self, scene: Scene, bench: Workbench, draft_saver: DraftSaver) -> None:
        self._scene, self._bench, self._draft_saver = scene, bench, draft_saver

    def close(self) -> Route:
        return self._ask(lambda: (Go.TITLE, Go.DECKS))

    def play(self, game: Game) -> Route:
        return self._save(partial(self._deal, game))

    def for_file(self, path: Path, use: Press) -> Route:
        try:
            read_deck(path.absolute())
        except DeckError:
            return use()  # The file will be refused, so the workshop stays open.
        return self._ask(use)

    def quit(self) -> Route:
        """Quits the game. It first asks about unsaved work only if no draft could be kept."""
        self._draft_saver.flush(self._bench.work)
        if not (why := self._draft_saver.trouble):
            return Go.QUIT
        return self._ask(lambda: Go.QUIT, workshop.no_draft(why))

    def keep_draft(self) -> None:
        """Writes the last draft, however the workshop ends, or prints the deck if that fails.

        The terminal is used because nothing else is left after a signal or a crash.
        """
        self._draft_saver.close(self._bench.work)
        if why := self._draft_saver.trouble:
            fail(f"{workshop.lost(why)}\n{self._bench.draft.text}")

    def _ask(self, then: Press, words: str = "") -> Route:
        bench = self._bench
        if not bench.changed:
            return then()

        def discard() -> Route:
            bench.discard()
            return then()

        if not bench.draft.cards:
            words = words or Workshop.needs_a_card
        words = words or (
            workshop.saves_over(bench.path.name) if bench.path else Workshop.saves_new
        )
        save = Button("yes", Workshop.save, lambda: self._save(lambda _: then()), "Enter")
        return Options(
            self._scene,
            Workshop.ask_to_save,
            words,
            *[save._replace(main=True)] if bench.draft.cards else [],
            Button("discard", Workshop.discard, discard, "N"),
            back=Workshop.keep_editing,
        )

    def _save(self, then: Callable[[Deck], Route]) -> Route:
        scene, session = self._scene, self._scene.session
        try:
            deck = read_deck(self._bench.save())
        except OSError as error:
            why = saves.cannot_write(session.folder.decks, error)
            return Message(scene, Workshop.not_saved, f"{why}\n{Workshop.still_here}")
        except DeckError as fault:
            return unusable_deck(scene, fault)
        session.decks.forget()  # The saved deck may be the one in use.
        return then(deck)

    def _deal(self, game: Game, deck: Deck) -> Route:
        self._scene.session.decks.choose_for(game)
        return GAMES[game].take_deck(self._scene, deck) or enter(self._scene)
