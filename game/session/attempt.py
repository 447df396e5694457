"""A sitting at one puzzle, with undo and hints."""

from datetime import date
from functools import partial, reduce
from operator import add
from sqlite3 import Connection as Db
from typing import NamedTuple

from game.coach.par import Guide
from game.rules.events import Events
from game.rules.history import Played, PlayedHand, Streak
from game.rules.house import Action, Game, Outcome
from game.rules.puzzle import Puzzle, PuzzleDeck
from game.rules.view import Tally
from game.session.people import People
from game.session.saver import Saver
from game.session.sitting import new_id, now
from game.storage import hands, sittings
from game.storage.progress import Stars
from game.storage.results import Result

ALL_STARS = Stars.PAR | Stars.NO_HINT | Stars.NO_UNDO


class _Score(NamedTuple):
    """The hands that a try adds to this sitting's line."""

    total: int  # of the whole try
    outcomes: list[Outcome]
    hands: list[PlayedHand]


class Attempt:
    """Each try has a line of its own. A try that is left and taken up again has one each time."""

    game = Game.PUZZLE

    def __init__(self, name: str, layout: PuzzleDeck, people: People, saver: Saver) -> None:
        self.name, self.layout, self.guide = name, layout, Guide(layout.cards)
        self.played = False  # whether any line has come of it
        self._people, self._saver = people, saver
        self._states = [Puzzle(layout.cards)]
        self._moves: list[Played] = []
        self._marks = [0]  # how many moves had been made at each point that undo goes back to
        stored = people.progress(name, layout)
        self.progress = stored._replace(
            layout=layout, begun=stored.begun or date.today().isoformat()
        )
        for action in stored.moves:
            self._mark()
            self._step(action)
        self._begin_line(stored.counted)

    @property
    def puzzle(self) -> Puzzle:
        return self._states[-1]

    @property
    def can_undo(self) -> bool:
        return bool(self._moves)

    @property
    def earned(self) -> Stars:
        """By this attempt, once it is over."""
        reached = self.puzzle.over and self.puzzle.score == self.guide.par
        return ALL_STARS & ~self.progress.lost_stars if reached else Stars(0)

    def play(self, action: Action) -> Events:
        self._mark()
        events = self._step(action)
        self._save()
        return events

    def draw_to(self, place: int) -> Events:
        """As one step to undo. It stops if the hand ends first."""
        self._mark()
        hand, events = self.puzzle.places.start, Events()
        while self.puzzle.places.start == hand and self.puzzle.places.stop <= place:
            if not (more := self._step(Action.HIT)):
                break
            events += more
        self._save()
        return events

    def undo(self) -> None:
        if self.can_undo:
            self._mark()
            self._marks.pop()
            self._back_to(self._marks[-1], self.progress.lost_stars | Stars.NO_UNDO)

    def restart(self) -> None:
        """A fresh try for the star without undo. A hint stays known, and a finished try stays."""
        if not self.can_undo:
            return
        if self._best_ending:
            self.end()
            self._begin_line(Tally())
        self._counted = Tally()
        self._marks = [0]
        self._back_to(0, self.progress.lost_stars & Stars.NO_HINT)

    def hint(self) -> Action | None:
        """None if par is out of reach from here."""
        self.forfeit_hint_star()
        in_reach = not self.puzzle.over and self.guide.best_score(self.puzzle) == self.guide.par
        return self.guide.best_move(self.puzzle) if in_reach else None

    def forfeit_hint_star(self) -> None:
        self.progress = self.progress._replace(lost_stars=self.progress.lost_stars | Stars.NO_HINT)
        self._save()

    def end(self) -> None:
        self.played |= not self.result.empty
        self._saver.finish(self.result)

    def _begin_line(self, counted: Tally) -> None:
        self._counted = counted  # the hands of this try that earlier lines have
        self._best_ending: _Score | None = None
        self.result = Result(
            self.name, Tally(), self.game, self.layout.name, now(), par=self.guide.par, id=new_id()
        )

    def _mark(self) -> None:
        if self._marks[-1] != len(self._moves):
            self._marks.append(len(self._moves))

    def _step(self, action: Action) -> Events:
        reach, puzzle = self.guide.reach(self.puzzle), self.puzzle.copy()
        if events := puzzle.play(action):
            cost = max(reach.values()) - reach[action]
            self._moves.append(
                Played(action, cost, self.guide.best_move(self.puzzle) if cost else None)
            )
            self._states.append(puzzle)
        return events

    def _back_to(self, moves: int, lost: Stars) -> None:
        del self._moves[moves:], self._states[moves + 1 :]
        self.progress = self.progress._replace(lost_stars=lost)
        self._save()

    def _save(self) -> None:
        """Once a try has been finished, undo takes nothing from its line. It can be bettered."""
        score, best = self._score(), self._best_ending
        if self.puzzle.over and (best is None or score.total > best.total):
            self._best_ending = score
        _, outcomes, played = self._best_ending or score
        if outcomes or self.result.tally.hands:
            self.result = self.result._replace(
                tally=reduce(Tally.after, outcomes, Tally()), ended=now()
            )
            longest = Streak().over(outcomes).longest
            self._saver.write(self.result.id, partial(_store, self.result, longest, played))
            self._saver.keep(self.result)
        self._save_progress()

    def _save_progress(self) -> None:
        """As it would be if the player left now."""
        progress = self.progress._replace(stars=self.progress.stars | self.earned)
        if self.earned and self._in_time:
            progress = progress._replace(day=progress.begun)
        self.progress = progress
        if self.puzzle.over:
            left = progress._replace(
                moves=(), counted=Tally(), lost_stars=progress.lost_stars & Stars.NO_HINT
            )
        else:
            counted = Tally(*map(add, self._counted, self.result.tally))
            moves = tuple(move.action for move in self._moves)
            left = progress._replace(moves=moves, counted=counted)
        self._people.keep_puzzle(self.name, left)

    @property
    def _in_time(self) -> bool:
        """A daily that was begun on its day can be finished after midnight."""
        day = self.layout.day
        if day is None or day.isoformat() != self.progress.begun:
            return False
        return (date.today() - day).days <= 1

    def _score(self) -> _Score:
        """The hands that earlier lines lack, each with the cost of the moves that were chosen."""
        costs = {
            (len(state.finished), len(state.hand.moves)): move
            for state, move in zip(self._states, self._moves, strict=False)
        }
        score = _Score(self.puzzle.score, [], [])
        # Earlier lines stand for the first wins, losses and ties, even if those were played again.
        to_pass = dict(zip(Outcome, self._counted, strict=True))
        for n, (_, verdict, hand) in enumerate(self.puzzle.finished):
            to_pass[verdict.outcome] -= 1
            if to_pass[verdict.outcome] < 0:
                moves = tuple(costs.get((n, at), move) for at, move in enumerate(hand.moves))
                score.outcomes.append(verdict.outcome)
                score.hands.append(hand._replace(moves=moves))
        return score


def _store(result: Result, streak: int, played: list[PlayedHand], db: Db) -> None:
    sittings.store(db, result, streak)
    hands.drop(db, result.id)
    for hand in played:
        hands.store(db, result.id, hand)
