"""The title screen asks for a name and offers the games. Enter starts the last one played."""

from collections.abc import Callable
from functools import partial

import pygame

from game.decks.reader import DeckError
from game.rules.codes import unspell
from game.rules.games import Game
from game.session.people import LONGEST_NAME, clean_name
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Opener, Scene
from game.ui.scenes.common.seating import unusable_deck
from game.ui.scenes.games.descriptions import GAMES, enter
from game.ui.scenes.menus.players import PlayersPanel
from game.ui.scenes.puzzles.ladder import add_daily, play_today
from game.ui.scenes.puzzles.puzzle import open_pasted
from game.ui.widgets import Button, Page, flat, key_cap, link, raised, signed_tile, tile
from game.ui.widgets.controls import key_name
from game.ui.widgets.figures import small_cards
from game.ui.widgets.text_field import TextField
from game.wording import decks, screens
from game.wording.puzzles import Sharing
from game.wording.records import Players, RecordsWords
from game.wording.screens import Title

FAN = unspell("TDQCKHAS")
LOGO, FORM, TILE, CORNER = 68, 124, 148, 216


class NameEntry(Scene):
    def __init__(self, over: Opener) -> None:
        super().__init__(over)
        self.session.people.presence.release()
        self.field: TextField = TextField(self.player.typed, LONGEST_NAME)

    def at_launch(self, name: str | None) -> Route:
        """Returns where to go at launch, or None to stay on the title screen.

        A `name` from the command line starts the game at once. Without one, a deck that cannot be
        read leads to a message.
        """
        if name is not None:
            self.field = TextField(clean_name(name), LONGEST_NAME)
            return self._start(from_command_line=True)
        try:
            if not self.session.decks.deck:
                self.session.decks.read()  # Reading it again raises the error that says why.
        except DeckError as fault:
            return unusable_deck(self, fault)
        return None

    def update(self, dt: float) -> bool:
        """Switches to the player whose name is typed, and so to their looks and last game."""
        if changed := self.field.text != self.player.typed:
            self.player.choose(self.field.text)
        return changed

    def handle(self, event: pygame.event.Event) -> bool:
        """Opens a puzzle that is pasted here, so that it does not become a name."""
        if event.type != pygame.KEYDOWN or key_name(event) != "Ctrl-V":
            return False
        self.leads_to = self._as_named(open_pasted)
        return self.leads_to is not None

    def _as_named(self, go: Callable[[Scene], Route]) -> Route:
        self.player.choose(self.field.text)
        self.player.look_up()
        return go(self)

    def choose(self, name: str) -> None:
        self.field = TextField(name or self.settings.name, LONGEST_NAME)
        self.session.decks.choose_for(None)
        self.player.choose(self.field.text)

    def _step(self, by: int) -> None:
        names, player = self.session.people.names, self.player.name
        self.choose(names[(names.index(player) + by) % len(names) if player in names else 0])

    def _start(self, game: Game | None = None, from_command_line: bool = False) -> Route:
        self.player.choose(self.field.text)
        return enter(self, game, from_command_line)

    def compose(self, page: Page) -> None:
        cloth = self.canvas.frame.cloth
        fan = min(cloth.h - LOGO - FORM - TILE - 6, 190)
        block = cloth.sized(cloth.w, fan + LOGO + FORM + TILE)
        page.fan(FAN, block.row(0, fan + 8))
        page.text(screens.GAME_NAME, block.row(fan, LOGO - 6), theme.WORDMARK)
        self._add_form(page, block.row(fan + LOGO, FORM))
        width = min(230, (cloth.w - 12 * len(GAMES)) / len(GAMES))
        for game, box in zip(GAMES, block.foot(TILE).spread([width] * len(GAMES), 12), strict=True):
            self._add_tile(page, game, box.cut(bottom=4))
        self._add_footer(page)
        self.header(page)

    def _add_form(self, page: Page, box: Box) -> None:
        welcome = Title.welcome_back if self.settings.name else Title.welcome
        if self.settings.name and self.field.text and not self.player.name:
            welcome = Title.new_player
        page.text(welcome, box.row(0, 24), theme.BOLD)
        field, play = box.row(35, 48).spread([290, 130], 10)
        self.field.add_to(page, field, Title.name)
        button = Button("play", Title.play, self._start, "Enter", main=True)
        raised(page, play, button, GAMES[self.player.game].words.name)
        if self.field.overflowed:
            page.text(screens.name_limit(LONGEST_NAME), box.row(87, 24), theme.ALERT)
        else:
            self._add_players(page, box.row(87, 26))

    def _add_players(self, page: Page, row: Box) -> None:
        """Adds a button for each recent player, as many as fit, and keys to step through them."""
        names = self.session.people.names
        if names:
            page.key(Players.title, {"Up": partial(self._step, -1), "Down": partial(self._step, 1)})
        if names == [self.player.name]:
            return
        widths = [min(150, page.width(name, theme.SMALL_BOLD) + 26) for name in names[:6]]
        while sum(widths) + 6 * len(widths) > row.w:
            widths.pop()
        for name, box in zip(names, row.spread(widths, 6), strict=False):
            choose, on = partial(self.choose, name), name == self.player.name
            flat(page, box, Button(("player", name), name, choose, on=on))

    def _add_tile(self, page: Page, game: Game, box: Box) -> None:
        about = GAMES[game]
        key = f"Ctrl-{list(GAMES).index(game) + 1}"
        choose = partial(self.session.decks.choose_for, game)
        page.key(about.words.name, {key: choose})
        button = Button(game, about.words.name, partial(self._start, game), key)
        state = tile(page, box, button._replace(on=game is self.player.game), 12)
        held, picture = unspell(about.cards), box.row(14 if state.hover else 16, 54)
        width = (len(held) + 1 if about.badge else len(held)) * (picture.h * CARD_SHAPE + 2)
        picture = picture.sized(width, picture.h)
        small_cards(page, held, picture, said=False)
        if about.badge:
            sign, size = about.badge
            page.shape(sign, picture.end(size).sized(size, size).moved(6, 0), Ink.BRASS)
        page.caption(button.words, box.row(78, 26).inset(6, 0), theme.NAME)
        page.text(about.words.tagline, box.cut(top=104, bottom=4).inset(8, 0), theme.NOTE)
        if state.key_shown:
            key_cap(page, key, box.end(64).row(0, 0))

    def _add_footer(self, page: Page) -> None:
        session, row = self.session, self.canvas.frame.footer.row(-2, 44).inset(12, 0)
        page.key(Sharing.paste, {"Ctrl-V": partial(self._as_named, open_pasted)})
        self._add_deck(page, row.column(0, CORNER))
        if session.people.names:
            flat(page, row.sized(130, row.h), link(Go.RECORDS, RecordsWords.title, "Ctrl-R"))
        add_daily(self, page, row.end(CORNER), partial(self._as_named, play_today), "Ctrl-D")

    def _add_deck(self, page: Page, box: Box) -> None:
        session, about = self.session, ""
        trouble = self.canvas.frame.header.cut(left=170 if session.saver.troubles else 0, right=100)
        if not (deck := session.decks.deck):
            page.text(decks.refused(session.decks.path.name), trouble, theme.ALERT.left)
        elif GAMES[self.player.game].shows_deck_on_title:
            about = decks.describe(len(deck.cards), session.decks.shuffle)
            page.say(about, box)
            page.text(" ".join(deck.notices), trouble, theme.ACCENT.left)
        signed_tile(page, box, link(Go.DECKS, Title.decks, "Ctrl-O"), shapes.DECK, about)


def open_players(over: Scene) -> Scene:
    """Returns the list of players. Choosing one puts their name in the title screen's field."""
    assert isinstance(over, NameEntry)
    return PlayersPanel(over, over.choose)
