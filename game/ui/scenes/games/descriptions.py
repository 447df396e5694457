"""Each game is described once, here, so the shared screens never ask which game they show."""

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
    moves: MoveRow  # The row of moves also carries all of the game's words.
    cards: str  # These cards are shown on the game's tile on the title screen.
    # This starts the game, and is told whether the command line led there.
    enter: Callable[[Scene, bool], Route]
    # This switches to a deck, and returns where to go, or None to stay.
    take_deck: Callable[[Scene, Deck], Route]
    # This class replays stored hands. If a game has one, the workshop offers "Save and play".
    table: type[Table] | None = None
    # This shape is drawn beside the tile's cards, at this size.
    badge: tuple[str, float] | None = None
    # These are the game's own settings, each with its key.
    switches: tuple[tuple[str, str], ...] = ()
    # If this is true, the settings lead to the table rules and to counting.
    house_rules: bool = False
    shows_deck_on_title: bool = True
    # If this is false, a replay lists moves only for a hand with a mistake. A puzzle is cut into
    # hands, not played move by move.
    lists_moves: bool = True
    # The game draws these tabs of Records itself, in place of the usual ones.
    own_records: Mapping[str, Callable[[Scene, Page, Box, Scroller], None]] = {}
    # This returns the title that Records shows for a deck's name.
    title_of: Callable[[Scene, str], str] = lambda scene, name: name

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
    """Returns the way into `game`, or with None into the chosen game or else the last played."""
    over.player.look_up()
    if game:
        over.session.decks.choose_for(game)
    return GAMES[over.player.game].enter(over, from_command_line)
