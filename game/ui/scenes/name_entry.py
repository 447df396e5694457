"""The title screen: a name and the games. One Enter starts the last one played."""

from functools import partial

from game.rules.card import Card, Rank, Suit
from game.rules.house import Game
from game.session.people import LONGEST_NAME
from game.session.session import Session
from game.ui.drawing import shapes, theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Ink
from game.ui.route import Go, Route
from game.ui.scene import NOWHERE, Scene
from game.ui.scenes.players import PlayersPanel
from game.ui.scenes.swap import sit_down
from game.ui.table.layout import table_layout
from game.ui.widgets.button import flat, key_cap, raised, surface
from game.ui.widgets.page import Button, Page
from game.ui.widgets.text_field import TextField
from game.wording import decks, screens, table
from game.wording.records import Players, Records
from game.wording.screens import Title

FAN = (
    Card(Suit.DIAMONDS, Rank.TEN),
    Card(Suit.CLUBS, Rank.QUEEN),
    Card(Suit.HEARTS, Rank.KING),
    Card(),
)
# Each game's key, and the cards on its tile.
TILES: dict[Game, tuple[str, tuple[Card, ...]]] = {
    Game.TWENTY_ONE: ("F4", (Card(Suit.HEARTS, 6), Card(Suit.CLUBS, 7), Card(Suit.DIAMONDS, 8))),
    Game.PUZZLE: (
        "F9",
        (Card(2), Card(Suit.DIAMONDS, 3), Card(Suit.CLUBS, 4), Card(Suit.HEARTS, 1)),
    ),
    Game.CASINO: ("F5", (Card(Rank.JACK), Card(Suit.HEARTS, Rank.ACE))),
    Game.TRAINER: ("F10", (Card(Suit.DIAMONDS, 8), Card(Suit.CLUBS, 8))),
}
WORDMARK, FORM, TILE = 62, 126, 150


class NameEntry(Scene):
    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        session.people.presence.release()
        self.field: TextField = TextField(session.typed_name, LONGEST_NAME)
        self._typed = self.field.text

    def update(self, dt: float) -> bool:
        """The table takes on the looks and the last game of whoever is named."""
        if self.field.text == self._typed:
            return False
        self._typed = self.field.text
        self.session.choose_player(self._typed)
        return True

    def _choose(self, name: str) -> None:
        self.field = TextField(name or self.session.settings.name, LONGEST_NAME)
        self.session.choose_game(None)
        self.session.choose_player(self.field.text)

    def _step(self, by: int) -> None:
        names, player = self.session.people.names, self.session.player
        self._choose(names[(names.index(player) + by) % len(names) if player in names else 0])

    def _start_last(self) -> Route:
        return sit_down(self, self.field.text)

    def _start(self, game: Game) -> Route:
        self.session.choose_game(game)
        return sit_down(self, self.field.text)

    def compose(self, page: Page) -> None:
        cloth = self.canvas.frame.cloth
        fan = min(cloth.h - WORDMARK - FORM - TILE - 6, 190)
        block = cloth.sized(cloth.w, fan + WORDMARK + FORM + TILE)
        page.fan(FAN, block.row(0, fan + 8))
        page.text(screens.GAME_NAME, block.row(fan, WORDMARK), theme.WORDMARK, Ink.BRASS)
        self._add_form(page, block.row(fan + WORDMARK, FORM))
        width = min(230, (cloth.w - 12 * len(TILES)) / len(TILES))
        for game, box in zip(TILES, block.foot(TILE).spread([width] * len(TILES), 12), strict=True):
            self._add_tile(page, game, box.cut(bottom=4))
        self._add_footer(page)
        self.header(page)
        casino = self.session.game is Game.CASINO
        self.canvas.expect(None, table_layout(self.canvas.size, casino, 1, False).tallest)

    def _add_form(self, page: Page, box: Box) -> None:
        session = self.session
        welcome = Title.welcome_back if session.settings.name else Title.welcome
        page.text(welcome, box.row(0, 24), theme.BOLD)
        field, play = box.row(35, 50).spread([290, 130], 10)
        self.field.add_to(page, field, Title.name)
        button = Button("play", Title.play, play, self._start_last, "Enter")
        raised(page, button._replace(main=True), table.game(session.game))
        if self.field.overflowed:
            page.text(screens.name_limit(LONGEST_NAME), box.row(90, 24), theme.SMALL, Ink.BAD)
        else:
            self._add_players(page, box.row(90, 28))

    def _add_players(self, page: Page, row: Box) -> None:
        """The others who have played here, as many as fit."""
        names = self.session.people.names
        if names:
            page.keys |= {"Down": partial(self._step, 1), "Up": partial(self._step, -1)}
        if names == [self.session.player]:
            return
        widths = [min(150, page.width(name, theme.SMALL_BOLD) + 26) for name in names[:6]]
        while sum(widths) + 6 * len(widths) > row.w:
            widths.pop()
        for name, box in zip(names, row.spread(widths, 6), strict=False):
            flat(
                page,
                Button(
                    ("player", name),
                    name,
                    box,
                    partial(self._choose, name),
                    on=name == self.session.player,
                ),
            )

    def _add_tile(self, page: Page, game: Game, box: Box) -> None:
        key, cards = TILES[game]
        page.keys[key] = partial(self.session.choose_game, game)
        button = Button(game, table.game(game), box, partial(self._start, game), key)
        feel = surface(page, button._replace(on=game is self.session.game), 12)
        picture = box.row(8 - 2 * feel.hover, 72)
        page.fan(cards, picture, large_print=True)
        if game is Game.CASINO:
            page.shape(shapes.pile(260), picture.sized(44, 44).moved(44, 12))
        if game is Game.TRAINER:
            page.shape(shapes.GRID, picture.sized(30, 30).moved(54, 14), Ink.BRASS)
        page.text(button.words, box.row(78, 26).inset(6, 0), theme.HEADING, Ink.BRASS, caption=True)
        page.text(
            table.tagline(game), box.cut(top=104, bottom=4).inset(8, 0), theme.SMALL, Ink.MUTED
        )
        if feel.key_shown:
            key_cap(page, key, box.tail(44).row(16, 0))

    def _add_footer(self, page: Page) -> None:
        session, footer = self.session, self.canvas.frame.footer
        page.keys["F6"] = session.toggle_shuffle
        deck = session.deck
        about = (
            decks.describe(len(deck.cards), session.shuffle)
            if deck and session.game is not Game.PUZZLE
            else ""
        )
        links = [Button(Go.DECKS, Title.decks, NOWHERE, lambda: Go.DECKS, "F3")]
        if session.people.names:
            links += [
                Button(Go.RECORDS, Records.title, NOWHERE, lambda: Go.RECORDS, "F7"),
                Button(
                    "players",
                    Players.title,
                    NOWHERE,
                    partial(PlayersPanel, self, self._choose),
                    "F8",
                ),
            ]
        for link, box in zip(links, footer.row(2, 36).spread([116] * len(links), 10), strict=True):
            flat(page, link._replace(box=box))
        page.text(
            about, footer.column(0, 186).row(2, 36).moved(12, 0), theme.SMALL, Ink.FADED, "left"
        )
        trouble = self.canvas.frame.header.cut(left=170 * bool(session.saver.troubles), right=100)
        if deck:
            page.text(" ".join(deck.notices), trouble, theme.SMALL, Ink.BRASS, "left")
        elif fault := session.deck_fault:
            page.text(
                f"{fault.path.name}: {fault.cause.splitlines()[0]}",
                trouble,
                theme.SMALL,
                Ink.BAD,
                "left",
            )
