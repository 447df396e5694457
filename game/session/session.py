"""A `Session` holds the parts of one launch of the game, and the sitting or puzzle being played."""

from pathlib import Path
from random import Random

from game.coach.trainer.exam import Exam
from game.decks.reader import Deck
from game.rules.games import Game
from game.rules.house import Rules
from game.rules.puzzle import PuzzleDeck
from game.rules.shoe import Shoe
from game.session.counting.own_plan import OwnPlan, own_plan
from game.session.counting.planning import Planner
from game.session.deck_choice import DeckChoice
from game.session.odds import Odds
from game.session.people import People
from game.session.player import Player
from game.session.puzzles.attempt import Attempt
from game.session.puzzles.book import PuzzleBook
from game.session.puzzles.run import Run, RunState
from game.session.puzzles.solving import Solving
from game.session.saver import InUseError, Saver
from game.session.sitting import Sitting
from game.session.trainer_exam import ExamSitting
from game.storage.claims import Claim
from game.storage.folders import GameFolder


class Session:
    def __init__(
        self,
        folder: GameFolder,
        table: str | None = None,
        deck: Path | None = None,
        shuffle: bool | None = None,
        seed: int | None = None,
    ) -> None:
        self.folder, self.seed = folder, seed
        self.saver = Saver(folder)
        self.people = People(folder, self.saver)
        self.player = Player(self.people, Game(table) if table else None, deck is not None)
        self.decks = DeckChoice(folder, self.player, deck, shuffle)
        self.player.names_a_puzzle = bool(deck and self.decks.deck and self.decks.deck.puzzle)
        self.puzzles = PuzzleBook(self.people, self.player, deck is not None, seed)
        self.odds, self.planner = Odds(), Planner()
        # A sitting stays here after it has ended, for the summary.
        self.sitting: Sitting | None = None
        self.solving: Solving | None = None  # At a puzzle, this takes the place of a sitting.
        self.played = False  # This is true once a hand has been finished in this launch.
        self._puzzle_claim = Claim(folder.locks, "puzzle")

    @property
    def seated(self) -> bool:
        return self.sitting is not None and not self.sitting.ended

    @property
    def in_force(self) -> tuple[Deck | None, Rules]:
        """Returns the deck and the rules of the table in play, or else those that are chosen.

        At a table, a change of deck or of rules does not apply during a round.
        """
        if self.sitting and self.seated:
            return self.sitting.deck, self.sitting.view.rules
        return self.decks.deck, self.player.settings.rules

    def want_chart(self) -> None:
        self.odds.want_chart(*self.in_force)

    def want_plan(self) -> None:
        self.planner.want(*self.in_force, self.player.settings.counting)

    @property
    def own_plan(self) -> OwnPlan | None:
        """Returns the player's counting plan, or None if it is not ready or they do not count."""
        plan, settings = self.planner.plan, self.player.settings
        return own_plan(plan, settings) if plan and plan.count == settings.counting else None

    def sit(self, kind: type[Sitting]) -> None:
        """Reads the chosen deck afresh, ends whatever is being played, and starts a sitting.

        Raises DeckError if the deck is unusable, and InUseError if another window has the bankroll.
        """
        deck = self.decks.read()
        self.leave()
        self.player.sign_in(kind.game)
        shoe = Shoe(deck.cards, Random(self.seed) if self.decks.shuffle else None)
        self._seat(kind(self.player, deck, shoe, self.people, self.saver, self.planner))

    def sit_exam(self, exam: Exam) -> None:
        assert self.decks.deck is not None  # The exam was made from this deck.
        self._seat(
            ExamSitting(exam, self.player, self.decks.deck, self.people, self.saver, self.planner)
        )

    def _seat(self, sitting: Sitting) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = sitting

    def start_puzzle(self, puzzle: PuzzleDeck) -> None:
        """Starts a try at the puzzle.

        Raises InUseError if the player has it open in another window, as both would count the try.
        """
        self._claim(puzzle.key)
        self.solving = Attempt(
            self.player.name, self.puzzles.known(puzzle), self.people, self.saver
        )

    def start_run(self, state: RunState) -> None:
        """Starts or resumes a run of puzzles.

        Raises InUseError if the player has a run in another window, as they have one at a time.
        """
        self._claim("run")
        self.solving = Run(state, self.player, self.people, self.saver)

    def _claim(self, puzzle: str) -> None:
        """Leaves whatever is being played, and reserves the player's puzzle for this window.

        Raises InUseError, and leaves nothing, if another window has that puzzle.
        """
        if self._puzzle_claim.is_taken(self.player.name + puzzle):
            raise InUseError
        self.leave()
        self.people.refresh_puzzles()
        self.decks.choose_for(Game.PUZZLE)
        self.player.sign_in(Game.PUZZLE)
        if not self._puzzle_claim.take(self.player.name + puzzle):
            raise InUseError

    def leave(self) -> None:
        """Ends any sitting or puzzle, which sends the lines that are due to results.txt."""
        if self.solving:
            self.solving.end()
            self._puzzle_claim.release()
            self.played, self.solving = self.played or self.solving.played, None
        if self.sitting and not self.sitting.ended:
            self.sitting.end()
            self.played = self.played or self.sitting.result.tally.hands > 0

    def update(self) -> bool:
        """Takes in the work of the background threads, and tells whether there is news to show."""
        coached = self.sitting is not None and self.sitting.update()
        return self.saver.deliver() | self.odds.deliver() | self.planner.deliver() | coached

    def close(self) -> None:
        """Ends play, stops the threads and waits for the last writes. Every exit must call this."""
        try:
            self.odds.close()
            self.planner.close()
            if self.sitting:
                self.sitting.close()
            self.leave()
        finally:
            self.saver.close()
            self.people.presence.release()
