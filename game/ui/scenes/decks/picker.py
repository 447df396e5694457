"""The deck picker watches the deck files, so one that is added or edited shows at once."""

import os
from functools import partial
from pathlib import Path

from game.decks.library import Listing, fingerprint, is_own, list_decks
from game.decks.reader import DeckError, read_deck
from game.decks.workshop_drafts import LARGEST_DRAFT, Work
from game.desktop import programs
from game.rules.games import Game
from game.session.worker import Worker
from game.session.workshop.workbench import work_on
from game.ui.drawing import Box, Ink, theme
from game.ui.route import Go, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.common.message import Message
from game.ui.scenes.common.seating import unusable_deck
from game.ui.scenes.games.descriptions import GAMES
from game.ui.scenes.workshop.editor import WorkshopScene
from game.ui.widgets import Button, Page, Scroller, flat, key_cap, switch, tile
from game.ui.widgets.figures import small_cards
from game.wording import decks, workshop
from game.wording.decks import Picker
from game.wording.language import from_a_deck
from game.wording.screens import Common
from game.wording.workshop import Deleting, Workshop

ROW = 72
LOOK_EVERY = 1.0  # The files are checked once in this many seconds.


def use_deck(over: Scene, path: Path) -> Route:
    """Switches to a deck file that was picked, browsed to or dropped on the window.

    Returns where to go next. That is a message if the file is refused, and a question if a hand is
    in play.
    """
    try:
        deck = read_deck(path.absolute())
    except DeckError as fault:
        return Message(over, decks.refused(path.name), f"{fault}\n{Picker.unchanged}")
    over.session.decks.remember(deck.path)
    session, game = over.session, Game.PUZZLE if deck.puzzle else over.player.game
    take = partial(GAMES[game].take_deck, over, deck)
    if session.seated and session.sitting and session.sitting.view.in_play:
        why = decks.ends_hand(deck.path.name)
        return Message(over, Picker.change_now, why, Picker.change, take)
    return take() or Go.TITLE


class DeckPicker(Panel):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        session = self.session
        self._listings: list[Listing] = []
        self._scroller = Scroller()
        self._reader = Worker("decks")
        self._look_in = 0.0
        self._dialog: programs.FileDialog | None = None
        self._note = ""
        self._dealt = (
            fingerprint(session.decks.deck) if session.decks.deck and session.seated else None
        )

    @property
    def busy(self) -> bool:
        return self._reader.busy

    @property
    def explanation(self) -> tuple[str, str]:
        return Picker.about_files, decks.how_to_write()

    def leave(self) -> None:
        self._reader.close()
        if self._dialog:
            self._dialog.close()

    def update(self, dt: float) -> bool:
        before = self._listings
        self._look_in -= dt
        if self._reader.busy:
            self._reader.deliver()
        elif self._look_in <= 0:
            self._look_in = LOOK_EVERY
            self._reader.run(partial(self._scan, self.session.decks.path), self._take)
        if self._dialog and self._dialog.done:
            dialog, self._dialog = self._dialog, None
            if chosen := dialog.close():
                self.leads_to = use_deck(self, chosen)
            elif dialog.failed:
                self._note = Picker.needs_tk
            return True
        return self._listings != before

    def _scan(self, in_hand: Path) -> list[Listing]:
        others = filter(os.path.isfile, self.session.decks.others)
        return list_decks(self.session.folder, [in_hand, *others], self._listings)

    def _take(self, listings: list[Listing]) -> None:
        if self._listings and listings != self._listings and not self.session.seated:
            self.session.decks.forget()
        self._listings = listings

    def _edit(self, path: Path) -> Route:
        try:
            deck = read_deck(path)
        except DeckError as fault:
            return unusable_deck(self, fault)
        if len(deck.cards) > LARGEST_DRAFT:
            return Message(self, Workshop.too_large, workshop.limit(LARGEST_DRAFT))
        return WorkshopScene(self, work_on(self.session.folder, deck))

    def _ask_to_delete(self, path: Path) -> Route:
        session = self.session
        if session.seated and session.sitting and session.sitting.deck.path == path:
            return Message(self, Deleting.failed, Deleting.being_dealt)
        words = [workshop.deletes(path.name)]
        if path == session.decks.path:
            words.append(Deleting.in_use)
        delete = partial(self._delete, path)
        return Message(self, Deleting.ask, "\n".join(words), Deleting.delete, delete, risky=True)

    def _delete(self, path: Path) -> Route:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            return Message(self, Deleting.failed, workshop.not_deleted(path, error))
        self.session.decks.let_go_of(path)
        self._reader.cancel()
        self._listings = [row for row in self._listings if row.path != path]
        self._look_in = 0
        return Go.BACK

    def _browse(self) -> None:
        last = [path.parent for path in self.session.decks.others[:1]]
        self._dialog = programs.FileDialog([*last, self.session.folder.decks][0])

    def _open_folder(self) -> None:
        # A file manager can fail silently, so the path is always shown.
        self._note = decks.folder_is(self.session.folder.path)
        programs.open_folder(self.session.folder.path)

    def compose(self, page: Page) -> None:
        session = self.session
        body = self.open(page, Picker.title, 776, 560)
        rows = self._scroller.rows(page, body.cut(bottom=48), len(self._listings), ROW)
        in_hand = session.decks.path
        for key, (n, box) in enumerate(rows, 1):
            self._add_row(page, self._listings[n], box, f"{key}", in_hand)
        note = self._note or (Picker.ends_sitting if session.seated else Picker.how)
        line = body.foot(44)
        page.text(
            note,
            line.cut(right=240),
            theme.SMALL.inked(Ink.BRASS if self._note else Ink.MUTED).left,
        )
        shuffle = Button("shuffle", Picker.shuffle, session.decks.toggle_shuffle, "F6")
        switch(page, line.end(230), shuffle._replace(on=session.decks.shuffle))
        self.finish(
            page,
            Button("new", Workshop.new, partial(WorkshopScene, self, Work()), "N"),
            Button("browse", Picker.browse, self._browse, "B", enabled=not self._dialog),
            Button("folder", Picker.open_folder, self._open_folder, "O"),
            Button("help", Common.help, self.help, "F1"),
        )

    def _add_row(self, page: Page, row: Listing, box: Box, key: str, in_hand: Path) -> None:
        chosen, title = (
            row.path == in_hand,
            from_a_deck(row.title).split(". ")[0].rstrip(".") or row.path.name,
        )
        actions, box = box.end(112), box.cut(right=116)
        swap = partial(use_deck, self, row.path)
        state = tile(page, box, Button(row.path, f"{row.path.name}, {title}", swap, key, on=chosen))
        if state.key_shown:
            key_cap(page, key, box.column(0, 0))
        if row.first:
            small_cards(page, row.first, box.column(14, 102).sized(102, 45))
        box = box.cut(left=122, right=10).inset(0, 2)
        changed = chosen and self._dealt not in (None, row.fingerprint)
        size = decks.describe(
            row.cards, self.session.decks.shuffles(row.shuffle) if chosen else row.shuffle
        )
        parts = [row.title and row.path.name, Picker.refused if row.fault else size]
        words = row.fault or (Picker.changed if changed else row.notice)
        box = box if words else box.inset(0, 9)
        page.caption(title, box.row(0, 24), theme.BOLD.left)
        line = " · ".join(filter(None, [*parts, Picker.in_use if chosen and not changed else ""]))
        page.text(line, box.row(23, 20), theme.NOTE.left)
        page.text(words, box.foot(21), theme.SMALL.inked(Ink.BAD if row.fault else Ink.BRASS).left)
        self._add_actions(page, row, actions, title)

    def _add_actions(self, page: Page, row: Listing, box: Box, title: str) -> None:
        path, own, half = row.path, is_own(self.session.folder, row.path), box.h / 2 - 2
        if not row.fault:
            label = Workshop.edit if row.editable else Workshop.copy
            place = box.row(0, half) if own else box
            flat(page, place, Button((path, label), label, partial(self._edit, path), about=title))
        if own:
            ask = partial(self._ask_to_delete, path)
            flat(page, box.foot(half), Button((path, "delete"), Deleting.delete, ask, about=title))
