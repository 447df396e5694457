"""A sitting at one puzzle, with undo and hints."""

from datetime import date
from functools import partial, reduce

from game.coach.par import Guide
from game.rules.events import Events
from game.rules.history import Played, PlayedHand, Streak
from game.rules.house import Action, Game
from game.rules.puzzle import Layout, Puzzle
from game.rules.view import Tally
from game.session.people import People
from game.session.saver import Saver
from game.session.sitting import new_id, now
from game.storage import sittings
from game.storage.formats import Db
from game.storage.progress import Progress, Stars
from game.storage.results import Result

ALL_STARS = Stars.PAR | Stars.NO_HINT | Stars.NO_UNDO


class Attempt:
    def __init__(self, name: str, layout: Layout, people: People, saver: Saver) -> None:
        self.name, self.layout, self.guide = name, layout, Guide(layout.cards)
        self.result = Result(
            name, Tally(), Game.PUZZLE, layout.name, now(), par=self.guide.par, id=new_id()
        )
        self._people, self._saver = people, saver
        self._key, self._begun = sittings.spell(layout.cards), date.today()
        self._states = [Puzzle(layout.cards)]
        self._moves: list[Played] = []
        self._marks = [0]  # how many moves had been made at each point that undo goes back to
        stored = people.puzzles(name).get(self._key, Progress())
        self.progress = stored._replace(name=layout.name, title=layout.title)
        for action in stored.moves:
            self._mark()
            self._step(action)
        self._earlier = len(self.puzzle.finished)  # hands that an earlier sitting's line has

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
        return ALL_STARS & ~self.progress.helped if reached else Stars(0)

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
            self._back_to(self._marks[-1], self.progress.helped | Stars.NO_UNDO)

    def restart(self) -> None:
        """A fresh try for the star without undo. A hint stays known."""
        self._marks = [0]
        self._back_to(0, self.progress.helped & Stars.NO_HINT)

    def hint(self) -> Action | None:
        """None if par is out of reach from here."""
        self.give_away()
        in_reach = not self.puzzle.over and self.guide.best_score(self.puzzle) == self.guide.par
        return self.guide.best_move(self.puzzle) if in_reach else None

    def give_away(self) -> None:
        self.progress = self.progress._replace(helped=self.progress.helped | Stars.NO_HINT)
        self._save()

    def end(self) -> None:
        self._saver.finish(self.result)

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

    def _back_to(self, moves: int, helped: Stars) -> None:
        del self._moves[moves:], self._states[moves + 1 :]
        self._earlier = min(self._earlier, len(self.puzzle.finished))
        self.progress = self.progress._replace(helped=helped)
        self._save()

    def _save(self) -> None:
        over, progress = self.puzzle.over, self.progress
        on_the_day = self.earned and self.layout.day == self._begun
        self.progress = progress._replace(
            stars=progress.stars | self.earned,
            day=self._begun.isoformat() if on_the_day else progress.day,
            moves=() if over else tuple(move.action for move in self._moves),
        )
        self._people.keep_puzzle(
            self.name, self._key, self.progress._replace(helped=Stars(0)) if over else self.progress
        )
        outcomes = [hand.verdict.outcome for hand in self.puzzle.finished[self._earlier :]]
        tally, longest = reduce(Tally.after, outcomes, Tally()), Streak().over(outcomes).longest
        if tally.hands or self.result.tally.hands:
            self.result = self.result._replace(tally=tally, ended=now())
            self._saver.write(self.result.id, partial(_store, self.result, longest, self._hands()))
            self._saver.keep(self.result)

    def _hands(self) -> list[PlayedHand]:
        """This sitting's, with the cost of each move that the player chose."""
        costs = {
            (len(state.finished), len(state.hand.moves)): move
            for state, move in zip(self._states, self._moves, strict=False)
        }
        return [
            done.hand._replace(
                moves=tuple(costs.get((n, at), move) for at, move in enumerate(done.hand.moves))
            )
            for n, done in enumerate(self.puzzle.finished)
        ][self._earlier :]


def _store(result: Result, streak: int, hands: list[PlayedHand], db: Db) -> None:
    sittings.store(db, result, streak)
    sittings.drop_hands(db, result.id)
    for hand in hands:
        sittings.store_hand(db, result.id, hand)
