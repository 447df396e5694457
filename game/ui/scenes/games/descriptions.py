"""Each game, described once. The screens that all games share read this, and never ask which."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.decks.reader import Deck
from game.rules.casino import Casino
from game.rules.games import Game
from game.rules.table import Table
from game.rules.twenty_one import TwentyOne
from game.ui.drawing import Box, shapes
from game.ui.route import Route
from game.ui.scene import Scene
from game.ui.scenes.casino.table import CasinoScene
from game.ui.scenes.puzzles import ladder, puzzle
from game.ui.scenes.puzzles import records as puzzle_records
from game.ui.scenes.trainer import chart_drill
from game.ui.scenes.trainer import path as trainer
from game.ui.scenes.twenty_one.table import TwentyOneScene
from game.ui.table.choices import MoveRow
from game.ui.widgets import Page, Scroller
from game.wording.table import GameWords


class Description(NamedTuple):
    moves: MoveRow  # with all of the game's words
    cards: str  # on its tile on the title screen
    enter: Callable[[Scene, bool], Route]  # it is told whether the command line led there
    take_deck: Callable[[Scene, Deck], Route]  # uses a deck; returns where to go, or None to stay
    # The class that replays its stored hands. With one, the workshop offers Save and play.
    table: type[Table] | None = None
    badge: tuple[str, float] | None = None  # a sign beside the tile's cards, and its size
    switches: tuple[tuple[str, str], ...] = ()  # its own settings, each with a key
    house_rules: bool = False  # whether the settings lead to them
    shows_deck_on_title: bool = True
    lists_moves: bool = True  # in a replay; a puzzle is cut, not played move by move
    # Tabs of Records that it draws itself, in place of the usual ones.
    own_records: Mapping[str, Callable[[Scene, Page, Box, Scroller], None]] = {}
    title_of: Callable[[Scene, str], str] = lambda scene, name: name  # of a deck, in Records

    @property
    def words(self) -> GameWords:
        return self.moves.words


CASINO_SWITCHES = (("coach_after", "C"),)
GAMES = {
    Game.TWENTY_ONE: Description(
        TwentyOneScene.moves,
        cards="6H7C8D",
        enter=TwentyOneScene.enter,
        take_deck=TwentyOneScene.take_deck,
        table=TwentyOne,
        switches=(("automatic_aces", "A"),),
    ),
    Game.PUZZLE: Description(
        puzzle.MOVES,
        cards="5S6DKC",
        enter=ladder.enter,
        take_deck=puzzle.take_deck,
        table=TwentyOne,
        shows_deck_on_title=False,
        lists_moves=False,
        own_records={"overview": puzzle_records.add_overview, "rivals": puzzle_records.add_rivals},
        title_of=puzzle_records.title_of,
    ),
    Game.CASINO: Description(
        CasinoScene.moves,
        cards="JSAH",
        enter=CasinoScene.enter,
        take_deck=CasinoScene.take_deck,
        table=Casino,
        badge=(shapes.pile(260), 44),
        switches=CASINO_SWITCHES,
        house_rules=True,
    ),
    Game.TRAINER: Description(
        chart_drill.MOVES,
        cards="8D8C",
        enter=trainer.enter,
        take_deck=trainer.take_deck,
        badge=(shapes.GRID, 30),
        switches=CASINO_SWITCHES,
        house_rules=True,
    ),
}


def enter(over: Scene, game: Game | None = None, from_command_line: bool = False) -> Route:
    """With no game, it is the one that is chosen, or else the player's last."""
    over.player.look_up()
    if game:
        over.session.decks.choose_for(game)
    return GAMES[over.player.game].enter(over, from_command_line)
