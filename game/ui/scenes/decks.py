"""The deck picker. It watches the files, so one that is added or edited shows at once."""

from functools import partial
from pathlib import Path

import pygame

from game.decks.library import Listing, list_decks
from game.desktop import programs
from game.session.session import Session
from game.session.worker import Worker
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Ink
from game.ui.scene import NOWHERE, Panel
from game.ui.scenes.swap import swap_deck
from game.ui.widgets.button import key_cap, surface, switch
from game.ui.widgets.list import Scroller
from game.ui.widgets.page import Button, Page
from game.wording import decks
from game.wording.decks import Picker

ROW = 72
LOOK_EVERY = 1.0  # seconds


class DeckPicker(Panel):
    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        self._listings: list[Listing] = []
        self._scroller = Scroller()
        self._reader = Worker("decks")
        self._look_in = 0.0
        self._dialog: programs.FileDialog | None = None
        self._note = ""

    @property
    def busy(self) -> bool:
        return self._reader.busy

    def leave(self) -> None:
        self._reader.close()
        if self._dialog:
            self._dialog.close()

    def handle(self, event: pygame.event.Event) -> bool:
        self._scroller.handle(event)
        return False

    def update(self, dt: float) -> bool:
        before = self._listings
        self._look_in -= dt
        if self._reader.busy:
            self._reader.deliver()
        elif self._look_in <= 0:
            self._look_in = LOOK_EVERY
            scan = partial(list_decks, self.session.folder, self.session.deck_path, before)
            self._reader.run(scan, partial(setattr, self, "_listings"))
        if self._dialog and self._dialog.done:
            dialog, self._dialog = self._dialog, None
            if chosen := dialog.close():
                pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(chosen)))
            elif dialog.failed:
                self._note = Picker.needs_tk
            return True
        return self._listings != before

    def _browse(self) -> None:
        self._dialog = programs.FileDialog(self.session.folder.decks)

    def _open_folder(self) -> None:
        # A file manager can fail without a word, so the path is shown either way.
        self._note = decks.folder_is(self.session.folder.path)
        programs.open_folder(self.session.folder.path)

    def compose(self, page: Page) -> None:
        session = self.session
        body = self.open(page, Picker.title, 740, 552)
        rows = self._scroller.rows(page, body.cut(bottom=48), len(self._listings), ROW)
        in_hand = session.deck_path
        for key, (n, box) in enumerate(rows, 1):
            self._add_row(page, self._listings[n], box, f"{key}", in_hand)
        note = self._note or (Picker.ends_sitting if session.seated else Picker.how)
        line = body.foot(44)
        page.text(
            note, line.cut(right=240), theme.SMALL, Ink.BRASS if self._note else Ink.MUTED, "left"
        )
        shuffle = Button("shuffle", Picker.shuffle, line.tail(230), session.toggle_shuffle, "F6")
        switch(page, shuffle._replace(on=session.shuffle))
        self.finish(
            page,
            Button("browse", Picker.browse, NOWHERE, self._browse, "B", enabled=not self._dialog),
            Button("folder", Picker.open_folder, NOWHERE, self._open_folder, "O"),
        )

    def _add_row(self, page: Page, row: Listing, box: Box, key: str, in_hand: Path) -> None:
        chosen = row.path == in_hand
        swap = partial(swap_deck, self, row.path)
        feel = surface(page, Button(row.path, row.path.name, box, swap, key, on=chosen))
        if feel.key_shown:
            key_cap(page, key, box.column(0, 0))
        box = box.inset(16, 4)
        state = decks.describe(row.cards, self.session.shuffle if chosen else row.shuffle)
        state = Picker.refused if row.fault else f"{Picker.in_use} · {state}" if chosen else state
        page.text(
            row.path.name, box.row(2, 24).cut(right=290), theme.BOLD, align="left", caption=True
        )
        page.text(state, box.row(2, 24).tail(284), theme.SMALL, Ink.BRASS, "right")
        ink = Ink.BAD if row.fault else Ink.BRASS if row.notice else Ink.MUTED
        page.text(row.fault or row.notice or row.about, box.cut(top=26), theme.SMALL, ink, "left")
