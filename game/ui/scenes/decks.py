"""The deck picker. It watches the files, so one that is added or edited shows at once."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.session.background import Awaited, lane
from game.session.shelf import Listing, list_decks
from game.ui import theme
from game.ui.box import Box
from game.ui.scene import Button, Go, Panel
from game.ui.swap import describe, swap_deck
from game.ui.widgets import draw_key

if TYPE_CHECKING:
    from subprocess import Popen

PAGE = 5
LOOK_EVERY = 1.0  # seconds


class DeckPicker(Panel):
    title = "Choose a deck"
    size = (700, 560)

    def enter(self) -> None:
        self.listings: list[Listing] = []
        self._page = 0
        self._scan: Awaited[list[Listing]] = Awaited()
        self._look_in = 0.0
        self._dialog: Popen[bytes] | None = None
        self._note = ""

    def leave(self) -> None:
        if self._dialog:
            self._dialog.kill()
            self._dialog.communicate()

    @property
    def era(self) -> int:
        return self._page

    @property
    def _last_page(self) -> int:
        return max(0, len(self.listings) - 1) // PAGE

    def _rows(self) -> list[tuple[Listing, Box]]:
        shown = self.listings[self._page * PAGE :][:PAGE]
        return [(listing, self.body.row(n * 76, 70)) for n, listing in enumerate(shown)]

    def buttons(self) -> list[Button]:
        session = self.session
        in_hand = session.deck_path
        buttons = [
            Button(
                f"{n}",
                row.path.name,
                box,
                partial(swap_deck, session, row.path),
                "bare",
                on=row.path == in_hand,
            )
            for n, (row, box) in enumerate(self._rows(), 1)
        ]
        back, browse, folder, close, on = self.footer.spread([96, 130, 130, 130, 96], 12)
        buttons += [
            Button("B", "Browse…", browse, self._browse, enabled=not self._dialog),
            Button("O", "Open folder", folder, self._open_folder),
            Button("Esc", "Close", close, lambda: Go.BACK, "main"),
        ]
        if self._last_page:
            buttons += [
                Button("PgUp", "Previous", back, partial(self._turn, -1), enabled=self._page > 0),
                Button(
                    "PgDn", "More", on, partial(self._turn, 1), enabled=self._page < self._last_page
                ),
            ]
        return buttons

    def _turn(self, pages: int) -> None:
        self._page = max(0, min(self._last_page, self._page + pages))

    def _browse(self) -> None:
        from game.ui.desktop import start_file_dialog

        self._dialog = start_file_dialog(self.session.folder.decks)

    def _open_folder(self) -> None:
        from game.ui.desktop import open_folder

        # A file manager can fail without a word, so the path is shown either way.
        self._note = f"The game folder is {self.session.folder.path}"
        with suppress(OSError):
            open_folder(self.session.folder.path)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._turn(-event.y)
        return False

    def update(self, dt: float) -> bool:
        self._look_in -= dt
        if self._look_in <= 0 and not self._scan.waiting:
            self._look_in = LOOK_EVERY
            folder, in_hand = self.session.folder, self.session.deck_path
            self._scan.expect(lane("reading").submit(list_decks, folder, in_hand, self.listings))
        if self._scan.arrived() and self._scan.value and self._scan.value != self.listings:
            self.listings = self._scan.value
            self._turn(0)
            return True
        if self._dialog and self._dialog.poll() is not None:
            dialog, self._dialog = self._dialog, None
            if chosen := dialog.communicate()[0]:
                pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=os.fsdecode(chosen)))
            elif dialog.returncode:
                self._note = "The file dialog needs Tk. Drop the file on this window instead."
            return True
        return False

    def draw(self) -> None:
        super().draw()
        if self.session.seated:
            note = "Changing deck saves and ends this sitting."
            self.canvas.text(note, self.body.row(-44, 24), theme.SMALL, theme.MUTED, "right")
        words = (
            self._note
            or "Drop a deck file on this window, or open the folder and put it in “decks”."
        )
        colour = theme.BRASS if self._note else theme.MUTED
        self.canvas.paragraph(words, self.body.row(384, 38), theme.SMALL, colour, "centre")

    def draw_over_buttons(self) -> None:
        canvas, session, chosen = self.canvas, self.session, self.session.deck_path
        for n, (row, box) in enumerate(self._rows(), 1):
            draw_key(canvas, f"{n}", box.column(4, 34), theme.BRASS, theme.PANEL)
            box = box.column(40, box.w - 56)
            in_hand = row.path == chosen
            state = describe(row.cards, session.shuffle if in_hand else row.shuffle)
            state = "Cannot be dealt" if row.fault else f"In use · {state}" if in_hand else state
            words = row.fault or row.notice or row.about
            top = 23 - 9 * (len(canvas.lines(words, box.row(0, 38), theme.SMALL)) if words else 0)
            canvas.text(
                row.path.name, box.row(top, 22).column(0, box.w - 250), theme.BOLD, align="left"
            )
            canvas.text(
                state, box.row(top, 22).column(box.w - 244, 244), theme.SMALL, theme.BRASS, "right"
            )
            colour = theme.BAD if row.fault else theme.BRASS if row.notice else theme.MUTED
            canvas.paragraph(words, box.row(top + 23, 38), theme.SMALL, colour)
