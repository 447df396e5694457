"""In the workshop, a player makes or changes a deck, and can then play it."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game.coach.puzzles.par import par
from game.decks import puzzle_sharing
from game.decks.workshop_drafts import DraftFile, Work
from game.rules.card import Card, Rank, Suit
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.session.workshop.draft_saver import DraftSaver
from game.session.workshop.workbench import Workbench
from game.ui import system
from game.ui.drawing import CARD_SHAPE, Box, Ink, theme
from game.ui.route import Press, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message
from game.ui.scenes.games.descriptions import GAMES
from game.ui.scenes.workshop.exits import Exits
from game.ui.scenes.workshop.options import DeckOptions, deck_tools
from game.ui.scenes.workshop.text_entry import Typing
from game.ui.widgets import Button, Page, Scroller, flat, raised, tile
from game.ui.widgets.controls import REDO_KEYS
from game.wording import cards, decks, workshop
from game.wording.language import number
from game.wording.puzzles import PuzzleKeys, Puzzles, Sharing
from game.wording.screens import Common
from game.wording.workshop import Workshop, WorkshopKeys

ACROSS, TOOLS = 13, 440
STEPS = {"Left": -1, "Right": 1, "Up": -ACROSS, "Down": ACROSS}
RANK_KEYS = {key: Rank(n) for n, key in enumerate("A23456789TJQK", 1)} | {"0": Rank.TEN}
SUIT_KEYS = {key: Suit(n) for n, key in enumerate("SCDH", 1)}
_par = lru_cache(maxsize=1)(par)


def _grid(deck: Box) -> tuple[Box, float, float]:
    """Returns the box for the deck's cards, the step between cards, and their height."""
    room = deck.inset(10, 7)
    step = (room.w - 34) / ACROSS
    tallest = (step - 8) / CARD_SHAPE
    # Rounding ensures that no row is left out when it nearly fits.
    rows = max(1, round(room.h / (tallest + 4)))
    return room, step, min(tallest, room.h / rows - 4.5)


class WorkshopScene(Scene):
    arrows_move = False

    def __init__(self, over: Scene, work: Work, file: DraftFile | None = None) -> None:
        """Opens the workshop on `work`. Pass `file` if a draft file already holds that work."""
        super().__init__(over)
        self.session.leave()
        self.bench = Workbench(self.session.folder, work)
        self._draft_saver = DraftSaver(file or DraftFile(self.session.folder), work)
        self._typing = Typing(self.bench)
        self.field = self._typing.field
        self._suit = Suit.SPADES  # The next card that is added has this suit.
        self._scroller = Scroller()
        self._followed: int | None = None  # The list last scrolled to the card at this position.

    @property
    def _exits(self) -> Exits:
        """Returns a new `Exits`. A stored one would keep the scene alive in a reference cycle."""
        return Exits(self, self.bench, self._draft_saver)

    @property
    def busy(self) -> bool:
        return self._draft_saver.busy

    @property
    def explanation(self) -> tuple[str, str]:
        return Workshop.heading, workshop.how_to_use()

    def dropped(self, path: Path, use: Press) -> Route:
        self._typing.update()
        return self._exits.for_file(path, use)

    def closing(self) -> Route:
        self._typing.update()
        return self._exits.quit()

    def leave(self) -> None:
        self._exits.keep_draft()

    def handle(self, event: pygame.event.Event) -> bool:
        self._typing.update()
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._typing.stop_naming()
        self.field = self._typing.field
        return False

    def _focus(self, on_title: bool) -> None:
        (self._typing.start_naming if on_title else self._typing.stop_naming)()
        self.field = self._typing.field

    def _escape(self) -> Route:
        """Stops the typing of a title that has been changed, or else closes the workshop."""
        has_typed = self._typing.has_typed
        self._focus(on_title=False)
        return None if has_typed else self._exits.close()

    def update(self, dt: float) -> bool:
        self._typing.update()
        self.field = self._typing.field
        if self._followed != self.bench.chosen:
            self._followed = self.bench.chosen
            room, _, height = _grid(self._boxes[1])
            self._scroller.show(
                max(0, self.bench.chosen) // ACROSS, int(room.h / (height + 4)) or 1
            )
        return self._draft_saver.update(self.bench.work, dt)

    def _add(self, rank: Rank) -> None:
        self.bench.add(Card(self._suit, rank))
        self.sounds.append("card")

    def _type_suit(self, suit: Suit) -> None:
        self._suit = suit
        self.bench.change_suit(suit)

    def _copy(self) -> Route:
        draft = self.bench.draft
        if len(draft.cards) > MOST_CARDS:
            return Message(self, Puzzles.too_large, workshop.too_many_to_share(MOST_CARDS))
        if len(draft.cards) < 2:
            return Message(self, Puzzles.too_small, Puzzles.needs_two)
        puzzle = PuzzleDeck(draft.cards, "", swap=draft.puzzle == "swap")
        copied = system.copy(puzzle_sharing.as_line(puzzle, draft.title))
        return Message(
            self, Sharing.share, Sharing.puzzle_copied if copied else Sharing.no_clipboard
        )

    def _drop(self, to: int, dragged: Hashable) -> None:
        if isinstance(dragged, int):
            self.bench.move(dragged, to)

    @property
    def _boxes(self) -> tuple[Box, Box, Box]:
        """Returns the boxes of the whole sheet, the deck, and the cards to choose from."""
        cloth = self.canvas.frame.cloth
        sheet = cloth.sized(min(cloth.w - 12, 960), min(cloth.h - 4, 640))
        palette = sheet.foot(min(96, sheet.w / 9.5))
        return sheet, sheet.cut(top=61, bottom=palette.h + 12), palette

    def compose(self, page: Page) -> None:
        frame, bench = self.canvas.frame, self.bench
        sheet, deck, palette = self._boxes
        self._add_state(page, sheet.row(37, 23))
        self._add_deck(page, deck)
        self._add_palette(page, palette)
        self._add_tools(page, sheet.row(0, 36).end(TOOLS))
        games = {game: about.words.name for game, about in GAMES.items() if about.table}
        *places, done = frame.footer.sized(746, frame.footer.h).columns(len(games) + 1, 12)
        for (game, label), box in zip(games.items(), places, strict=True):
            play, any_cards = partial(self._exits.play, game), bool(bench.draft.cards)
            raised(page, box, Button(game, Workshop.play, play, enabled=any_cards), label)
        raised(page, done, Button("done", Common.close, self._exits.close, "Esc"))
        held, swap = bench.draft.cards, bench.draft.puzzle == "swap"
        known = held and not bench.draft.shuffle and (not swap or len(held) <= MOST_CARDS)
        best = _par(held, swap) if known else None
        about = decks.describe(len(held), bench.draft.shuffle)
        share = Button("share", Sharing.share, self._copy, "Ctrl-C")
        self.header(page, Workshop.heading, workshop.standing(about, best), [share] if held else [])
        # The title comes last, so that Tab leads from it round to the cards.
        self._add_title(page, sheet.row(0, 36).cut(right=TOOLS + 12))
        if self.field:
            to_cards = partial(self._focus, on_title=False)
            page.keys.clear()
            page.key(WorkshopKeys.to_cards, dict.fromkeys(("Enter", "Tab", "Down"), to_cards))
            page.key(Common.close, {"Esc": self._escape})
        for tool in deck_tools(bench):
            if tool.enabled:
                page.key(tool.words, {tool.key: tool.press})

    def _add_title(self, page: Page, row: Box) -> None:
        typing, named = self._typing, min(120, page.width(Workshop.title, theme.BOLD) + 16)
        page.caption(Workshop.title, row.column(0, named), theme.BOLD)
        wake = partial(self._focus, on_title=True)
        typing.title.add_to(page, row.cut(left=named), Workshop.title, wake, typing.naming)

    def _add_state(self, page: Page, row: Box) -> None:
        """Adds a line that says where typing goes, or a warning if no draft can be kept."""
        if trouble := self._draft_saver.trouble:
            words = workshop.no_draft(trouble)
            page.panel(row.inset(0, 1), Ink.LOSS, Ink.BAD, 6)
        else:
            words = Workshop.typing_title if self._typing.naming else Workshop.typing_cards
        page.announce(words, row.inset(8, 0), theme.SMALL_BOLD.left)

    def _add_deck(self, page: Page, box: Box) -> None:
        bench, held = self.bench, self.bench.draft.cards
        naming = self._typing.naming
        page.panel(box, Ink.PANEL, Ink.PANEL_EDGE if naming else Ink.BRASS, 12, 1 if naming else 2)
        box, step, height = _grid(box)
        if not held:
            page.text(Workshop.empty, box.inset(40, 0), theme.QUIET)
        dragged, dragging = page.touch.pressed, None
        for row, line in self._scroller.rows(page, box, -(-len(held) // ACROSS), height + 4):
            for n in range(row * ACROSS, min(len(held), (row + 1) * ACROSS)):
                slot = line.column(n % ACROSS * step, step)
                words, choose = f"{n + 1}. {cards.name(held[n])}", partial(bench.choose, n)
                button = Button(n, words, choose, on=n == bench.chosen, tab_stop=False)
                remove, drop = partial(bench.remove, n), partial(self._drop, n)
                state = page.add(slot, button._replace(right_press=remove, drop=drop))
                face = slot.sized(height * CARD_SHAPE, height)
                if state.hover or n == bench.chosen:
                    page.panel(
                        face.inset(-3, -3), Ink.BRASS if n == bench.chosen else Ink.MUTED, radius=6
                    )
                if n == bench.chosen and not naming:  # A caret marks where the next card goes.
                    page.fill(face.column(face.w + 4, 2).inset(0, -4), Ink.CREAM)
                page.card(held[n], face, shadow=False, large_print=True)
                if dragged == n and not state.hover:
                    page.veil(face)
                    dragging = held[n]
        if dragging is not None:
            in_hand = Box.around(*page.touch.pointer, height * CARD_SHAPE, height).moved(16, 20)
            page.card(dragging, in_hand, large_print=True)
        for key, by in STEPS.items():
            page.key(PuzzleKeys.move, {key: partial(bench.choose, bench.chosen + by)})
            move = partial(bench.move, bench.chosen, bench.chosen + by)
            page.key(WorkshopKeys.move_card, {f"Shift-{key}": move})

    def _add_tools(self, page: Page, row: Box) -> None:
        bench, any_ = self.bench, bool(self.bench.draft.cards)
        remove = partial(bench.remove, bench.chosen)
        page.key(Workshop.remove, {"Backspace": remove, "Delete": remove})
        page.key(Puzzles.redo, dict.fromkeys(REDO_KEYS, bench.redo))
        tools = (
            Button("remove", Workshop.remove, remove, "Delete", any_, repeats=True),
            Button("undo", Puzzles.undo, bench.undo, "Ctrl-Z", bench.can_undo, repeats=True),
            Button("redo", Puzzles.redo, bench.redo, "Ctrl-Y", bench.can_redo, repeats=True),
            Button("options", Workshop.options, partial(DeckOptions, self, bench), "Ctrl-O"),
        )
        for tool, box in zip(tools, row.columns(len(tools), 8), strict=True):
            flat(page, box, tool)

    def _add_palette(self, page: Page, box: Box) -> None:
        copies = Counter(card.rank for card in self.bench.draft.cards)
        suits = [
            cell
            for top in (0, box.h / 2)
            for cell in box.row(top, box.h / 2 - 3).column(0, box.h).columns(2, 3)
        ]
        for key, rank in RANK_KEYS.items():
            page.key(WorkshopKeys.rank, {key: partial(self._add, rank)})
        for key, suit in SUIT_KEYS.items():
            page.key(WorkshopKeys.suit, {key: partial(self._type_suit, suit)})
        for suit, cell in zip(Suit, suits, strict=False):
            choose = partial(setattr, self, "_suit", suit)
            tile(page, cell, Button(suit.name, cards.suit(suit), choose, on=suit is self._suit), 6)
            page.pip(suit, cell.sized(cell.h * 0.72, cell.h * 0.72))
        for rank, slot in zip(Rank, box.cut(left=box.h + 8).columns(ACROSS), strict=False):
            card, add = Card(self._suit, rank), partial(self._add, rank)
            state = page.add(
                slot,
                Button(rank.name, workshop.add(cards.name(card), copies[rank]), add, repeats=True),
            )
            face = slot.inset(4, 0).row(
                0 if state.hover else 3, min(box.h - 24, (slot.w - 8) / CARD_SHAPE)
            )
            face = face.sized(face.h * CARD_SHAPE, face.h)
            if state.hover or state.focus:
                page.panel(face.inset(-3, -3), Ink.BRASS, radius=6)
            page.card(card, face, shadow=False, large_print=True)
            page.caption(
                f"×{number(copies[rank])}" if copies[rank] else "", slot.foot(20), theme.ACCENT
            )
