"""The workshop: make a deck, or change one, and play it."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache, partial

import pygame

from game.coach.par import par
from game.decks.puzzles import STANDARD
from game.decks.reader import Deck, DeckError, read_deck
from game.desktop.console import fail
from game.rules.card import Card, Rank, Suit
from game.rules.codes import RANKS, SUITS
from game.rules.house import Game
from game.session.workbench import Workbench
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.frame import CARD_SHAPE
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Route
from game.ui.scene import NOWHERE, Scene
from game.ui.scenes.message import Explanation, Message
from game.ui.scenes.swap import open_as_puzzle, sit_down, unusable_deck
from game.ui.widgets.button import flat, raised, surface, switch
from game.ui.widgets.controls import key_name
from game.ui.widgets.list import Scroller
from game.ui.widgets.page import Button, Page
from game.ui.widgets.text_field import TextField
from game.wording import cards, saves, table, workshop
from game.wording.language import number
from game.wording.puzzles import Puzzles
from game.wording.workshop import Workshop

ACROSS, LONGEST_TITLE = 13, 80
STEPS = {"Left": -1, "Right": 1, "Up": -ACROSS, "Down": ACROSS}
_par = lru_cache(maxsize=1)(par)


class WorkshopScene(Scene):
    arrows_move = False

    def __init__(self, over: Scene, deck: Deck | None = None) -> None:
        super().__init__(over.session, over.canvas)
        self.session.leave()
        self.bench = Workbench(self.session.folder, deck)
        self._title = TextField(
            self.bench.draft.title, max(LONGEST_TITLE, len(self.bench.draft.title))
        )
        self._suit = Suit.SPADES
        self._scroller = Scroller()
        self._followed: int | None = None  # the chosen card that was last scrolled to
        self._discarded = False

    def help(self) -> Route:
        return Explanation(self, Workshop.heading, workshop.how_to_use())

    def leave(self) -> None:
        """However it is left, the window's close button included."""
        if self.bench.changed and self.bench.draft.cards and not self._discarded:
            try:
                self.bench.save()
            except OSError as error:
                fail(saves.cannot_write(self.session.folder.decks, error))

    def handle(self, event: pygame.event.Event) -> bool:
        self._scroller.handle(event)
        name = key_name(event) if event.type == pygame.KEYDOWN else ""
        if self.field:
            done = name in ("Tab", "Esc") or (name == "Enter" and event.key != pygame.K_SPACE)
            if done or event.type == pygame.MOUSEBUTTONDOWN:
                self.field = None
            return done
        if name in STEPS and event.mod & pygame.KMOD_SHIFT:
            self.bench.move(self.bench.chosen, self.bench.chosen + STEPS[name])
            return True
        return False

    def update(self, dt: float) -> bool:
        self.bench.draft = self.bench.draft._replace(title=self._title.text)
        if self._followed != self.bench.chosen:
            self._followed = self.bench.chosen
            self._scroller.show(max(0, self.bench.chosen) // ACROSS)
        return False

    def _add(self, rank: Rank) -> None:
        self.bench.add(Card(self._suit, rank))
        self.sounds.append("card")

    def _type_suit(self, suit: Suit) -> None:
        self._suit = suit
        self.bench.change_suit(suit)

    def _drop(self, to: int, dragged: Hashable) -> None:
        if isinstance(dragged, int):
            self.bench.move(dragged, to)

    def _discard(self) -> Route:
        self._discarded = True
        return Go.TITLE

    def _finish(self, game: Game | None) -> Route:
        session, bench = self.session, self.bench
        if not bench.draft.cards or not (game or bench.changed):
            return Go.TITLE, Go.DECKS
        try:
            deck = read_deck(bench.save())
        except OSError as error:
            why = saves.cannot_write(session.folder.decks, error)
            return Message(
                self, Workshop.not_saved, why, Workshop.discard, self._discard, risky=True
            )
        except DeckError as fault:
            return unusable_deck(self, fault)
        if game is None:
            session.reload_deck()  # it may be the one in use
            return Go.TITLE, Go.DECKS
        if game is Game.PUZZLE:
            return open_as_puzzle(self, deck, deck.shuffle)
        session.choose_game(game)
        session.choose_deck(deck)
        return sit_down(self, session.typed_name)

    def compose(self, page: Page) -> None:
        frame, bench = self.canvas.frame, self.bench
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 960), min(frame.cloth.h - 4, 640))
        palette = min(96, sheet.w / 9.5)
        self._add_settings(page, sheet.row(0, 42))
        self._add_deck(page, sheet.cut(top=50, bottom=palette + 54))
        self._add_tools(page, sheet.cut(bottom=palette + 8).foot(36))
        self._add_palette(page, sheet.foot(palette))
        games = {
            Game.TWENTY_ONE: table.game(Game.TWENTY_ONE),
            Game.PUZZLE: Workshop.as_puzzle,
            Game.CASINO: table.game(Game.CASINO),
        }
        *places, done = frame.footer.spread([170, 170, 170, 200], 12)
        for (game, label), box in zip(games.items(), places, strict=True):
            button = Button(
                game,
                Workshop.play,
                box,
                partial(self._finish, game),
                enabled=bool(bench.draft.cards),
            )
            raised(page, button, label)
        raised(page, Button("done", Workshop.done, done, partial(self._finish, None), "Esc"))
        held = bench.draft.cards
        best = _par(held) if held and not bench.draft.shuffle else None
        self.header(page, Workshop.heading, workshop.standing(cards.count(len(held)), best))
        if self.field:
            page.keys.clear()

    def _add_settings(self, page: Page, row: Box) -> None:
        bench, named = self.bench, min(120, page.width(Workshop.title, theme.BOLD) + 16)
        page.text(Workshop.title, row.column(0, named), theme.BOLD, caption=True)
        self._title.add_to(
            page,
            row.cut(left=named, right=330),
            Workshop.title,
            partial(setattr, self, "field", self._title),
            bool(self.field),
        )

        def toggle() -> None:
            bench.draft = bench.draft._replace(shuffle=not bench.draft.shuffle)

        switch(
            page,
            Button(
                "shuffled", Workshop.shuffled, row.tail(320), toggle, "F6", on=bench.draft.shuffle
            ),
        )

    def _add_deck(self, page: Page, box: Box) -> None:
        bench, held = self.bench, self.bench.draft.cards
        page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
        box = box.inset(10, 8)
        if not held:
            page.text(Workshop.empty, box.inset(40, 0), ink=Ink.MUTED)
        step = (box.w - 34) / ACROSS
        height, dragged = (step - 8) / CARD_SHAPE, page.touch.pressed
        dragging = None
        for row, line in self._scroller.rows(page, box, -(-len(held) // ACROSS), height + 8):
            for n in range(row * ACROSS, min(len(held), (row + 1) * ACROSS)):
                slot = line.column(n % ACROSS * step, step)
                button = Button(
                    n,
                    f"{n + 1}. {cards.name(held[n])}",
                    slot,
                    partial(bench.choose, n),
                    on=n == bench.chosen,
                    tab_stop=False,
                )
                feel = page.add(
                    button._replace(
                        right_press=partial(bench.remove, n), drop=partial(self._drop, n)
                    )
                )
                face = slot.sized(step - 8, height)
                if feel.hover or n == bench.chosen:
                    page.panel(
                        face.inset(-3, -3), Ink.BRASS if n == bench.chosen else Ink.MUTED, radius=6
                    )
                if n == bench.chosen:  # where the next card goes
                    page.fill(face.column(face.w + 4, 2).inset(0, -4), Ink.CREAM)
                page.card(held[n], face, shadow=False, large_print=True)
                if dragged == n and not feel.hover:
                    page.veil(face)
                    dragging = held[n]
        if dragging is not None:
            page.card(
                dragging,
                Box.around(*page.touch.pointer, step - 8, height).moved(16, 20),
                large_print=True,
            )
        page.keys |= {key: partial(bench.choose, bench.chosen + by) for key, by in STEPS.items()}

    def _add_tools(self, page: Page, row: Box) -> None:
        bench, any_ = self.bench, bool(self.bench.draft.cards)
        remove = partial(bench.remove, bench.chosen)
        page.keys |= {"Backspace": remove, "Delete": remove, "Ctrl-Z": bench.undo}
        tools = (
            Button("remove", Workshop.remove, NOWHERE, remove, "Del", any_, repeats=True),
            Button(
                "undo", Puzzles.undo, NOWHERE, bench.undo, "Ctrl-Z", bench.can_undo, repeats=True
            ),
            Button(
                "full",
                Workshop.full_deck,
                NOWHERE,
                partial(bench.add, *STANDARD),
                "F4",
                bench.has_room(52),
            ),
            Button("shuffle", Workshop.shuffle, NOWHERE, bench.shuffle, "F5", any_, repeats=True),
        )
        for tool, box in zip(tools, row.columns(len(tools), 8), strict=True):
            flat(page, tool._replace(box=box))

    def _add_palette(self, page: Page, box: Box) -> None:
        counts = Counter(card.rank for card in self.bench.draft.cards)
        suits = [
            cell
            for top in (0, box.h / 2)
            for cell in box.row(top, box.h / 2 - 3).column(0, box.h).columns(2, 3)
        ]
        for suit, key, cell in zip(Suit, SUITS, suits, strict=False):
            page.keys[key] = partial(self._type_suit, suit)
            choose = partial(setattr, self, "_suit", suit)
            surface(
                page, Button(suit.name, cards.suit(suit), cell, choose, on=suit is self._suit), 6
            )
            page.pip(suit, cell.sized(cell.h * 0.72, cell.h * 0.72))
        page.keys["0"] = partial(self._add, Rank.TEN)
        for rank, key, slot in zip(
            Rank, RANKS, box.cut(left=box.h + 8).columns(ACROSS), strict=False
        ):
            card = Card(self._suit, rank)
            page.keys[key] = add = partial(self._add, rank)
            feel = page.add(
                Button(
                    rank.name, workshop.add(cards.name(card), counts[rank]), slot, add, repeats=True
                )
            )
            face = slot.inset(4, 0).row(
                3 - 3 * feel.hover, min(box.h - 24, (slot.w - 8) / CARD_SHAPE)
            )
            face = face.sized(face.h * CARD_SHAPE, face.h)
            if feel.hover or feel.focus:
                page.panel(face.inset(-3, -3), Ink.BRASS, radius=6)
            page.card(card, face, shadow=False, large_print=True)
            page.text(
                f"×{number(counts[rank])}" if counts[rank] else "",
                slot.foot(20),
                theme.SMALL,
                Ink.BRASS,
                caption=True,
            )
