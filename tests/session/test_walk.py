"""A random walk over all that changes the records, checked after each step against a ledger."""

import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

import pygame
import pytest

from game.rules.actions import Action
from game.rules.events import Settled
from game.rules.games import Game
from game.rules.house import RULES
from game.rules.outcome import Outcome
from game.session.session import Session
from game.storage import hands, records
from game.storage.daily_puzzles import Dailies
from game.storage.folders import GameFolder
from game.ui.scenes.games.descriptions import GAMES
from game.ui.scenes.puzzles.puzzle import start_puzzle
from game.ui.scenes.puzzles.run import start_run
from tests.support.driver import ask, bankrolls_in, read_results, tally
from tests.support.helpers import random_action, random_deck, slow
from tests.support.puzzles import move, solve
from tests.support.tables import random_rules

NAMES = ["Ada", "Bo", "Cy", "Di"]
TABLES = {Game.TWENTY_ONE: "Twenty-One", Game.CASINO: "Casino", Game.PUZZLE: "Puzzle"}


ZONES = ["UTC0", "EAST-13", "WEST11", "HALF-5:30"]


class Solved(NamedTuple):
    day: date
    stars: int
    in_time: bool


@dataclass
class Entry:
    """One sitting in the ledger, as it would be if the player left now."""

    name: str  # in its line
    owner: str | None  # after renames and removals
    game: Game
    levels: list[int]  # the bankroll as it began, and after each round and fresh bankroll
    outcomes: list[Outcome] = field(default_factory=list)
    chips: int = 0
    over: bool = False
    solved: Solved | None = None
    rows: int = 0  # So many rows of its run have been solved.

    @property
    def has_line(self):
        return bool(self.outcomes) or len(self.levels) > 1

    @property
    def tally(self):
        return len(self.outcomes), *map(self.outcomes.count, Outcome)

    @property
    def streak(self):
        marks = "".join({1: "w", -1: " ", 0: ""}[outcome.value] for outcome in self.outcomes)
        return max(map(len, marks.split(" ")))


class Copy:
    """A running game, and the rounds that the ledger has seen it finish."""

    def __init__(self, game, entry):
        self.game, self.entry = game, entry
        self.outcomes, self.levels, self.chips = [], entry.levels[:], 0
        self.done, self.undone = [set()], []  # These are a puzzle's cuts after each move.
        self.note((game.session.sitting and game.session.sitting.view.hands) or ())

    def note(self, finished):
        self.outcomes += [hand.verdict.outcome for hand in finished if hand.verdict]


class Walk:
    def __init__(self, start, folder, rng, travel):
        self.travel, self.today = travel, date(2027, 2, 1)
        travel(self.today, ZONES[0])
        self.start, self.folder, self.rng = start, GameFolder(folder), rng
        self.ledger, self.copies, self.known = {}, [], set()
        self.runs = {}  # By player, this has the number and the row of a run that was left.

    def of(self, name, game):
        return [e for e in self.ledger.values() if (e.owner, e.game) == (name, game) and e.has_line]

    def bankroll(self, name):
        return [1000, *(entry.levels[-1] for entry in self.of(name, Game.CASINO))][-1]

    def sit(self):
        rng, name, game = self.rng, self.rng.choice(NAMES), self.rng.choice([*Game, Game.CASINO])
        if len(self.copies) == 2:
            return
        deck = " ".join(card.name for card in random_deck(rng)[: rng.choice([30, 104])])
        driver = self.start(deck, name, table=game.value, shuffle=rng.random() < 0.5, seed=1)
        driver.stage.draw = lambda: None
        self.known.add(name)
        at_casino = [c.entry.name for c in self.copies if c.entry.game is Game.CASINO]
        refused = {Game.CASINO: name in at_casino, Game.PUZZLE: deck.count(" of ") < 2}
        if game is Game.TRAINER or refused.get(game):
            assert not driver.session.sitting
            driver.close()
            return
        driver.change(**random_rules(rng), dealt_share=rng.choice(RULES["dealt_share"].choices))
        entry = Entry(name, name, game, [self.bankroll(name)])
        assert game is not Game.CASINO or driver.view.bankroll == entry.levels[0]
        self.copies.append(Copy(driver, entry))
        self.play(self.copies[-1])

    def play(self, copy=None):
        for copy_ in [copy] if copy else self.copies:
            step = self.puzzle_move if copy_.entry.game is Game.PUZZLE else self.table_move
            for _ in range(self.rng.randint(1, 12)):
                step(copy_)
                copy_.game.tick(9)
            copy_.game.settle()

    def table_move(self, copy):
        sitting, entry = copy.game.session.sitting, copy.entry
        if entry.game is Game.CASINO:
            sitting.set_bet(self.rng.choice([10, 200, 500, 500]))
        sitting.play(action := random_action(sitting.table, self.rng))
        ending = sitting.table.copy()
        last = [event.verdict.outcome for event in ending.leave() if isinstance(event, Settled)]
        if action is Action.REBUY:
            copy.levels.append(1000)
        elif not sitting.view.in_play:
            copy.note(sitting.view.hands)
            copy.levels.append(copy.levels[-1] + sitting.view.net - copy.chips)
            copy.chips = sitting.view.net
        entry.outcomes, entry.chips = copy.outcomes + last, ending.view.net
        entry.levels = copy.levels + [copy.levels[-1] + entry.chips - copy.chips] * bool(last)
        self.ledger[sitting.result.id] = entry

    def puzzle_move(self, copy):
        """A try's line has the hands up to its last cut, or all of them once it is solved."""
        game, attempt = copy.game, copy.game.session.solving
        key, done, undone = self.rng.choice("CCCCCCUUUYYYIR"), copy.done, copy.undone
        if attempt.solved:
            game.press("R", dt=0)
            copy.entry.over = True
            copy.entry = Entry(copy.entry.name, copy.entry.name, Game.PUZZLE, [0])
            done[:], undone[:] = [set()], []
        elif key == "C":
            cut = min(len(attempt.puzzle.cards), max([0, *done[-1]]) + self.rng.randint(0, 4)) or 2
            move(game, cut)
            done[:], undone[:] = [*done, done[-1] ^ {cut}], []
        else:
            game.press(key, pygame.KMOD_CTRL if key == "Y" else 0, dt=0)
            if key == "U" and done[1:]:
                undone.append(done.pop())
            elif key == "Y" and undone:
                done.append(undone.pop())
            elif key == "R" and done[-1]:
                done[:], undone[:] = [*done, set()], []
        assert attempt.cutting.cuts == done[-1]
        last = 999 if attempt.solved else max(attempt.cutting.cuts, default=0)
        copy.entry.outcomes = [h.outcome for h in attempt.cutting.hands if h.places.stop <= last]
        self.ledger[attempt.result.id] = copy.entry

    def daily(self):
        """A day or two passes, or a flight goes back one. Someone solves a day near today."""
        rng, name = self.rng, self.rng.choice(NAMES[:2])
        self.today += timedelta(rng.choice([-1, 0, 1, 1, 1, 2]))
        self.travel(self.today, rng.choice(ZONES))
        day, hinted = self.today + timedelta(rng.choice([-2, -1, 0, 0, 0, 1])), rng.random() < 0.4
        if day in [
            e.solved.day for e in self.ledger.values() if e.solved and name in (e.name, e.owner)
        ]:
            return
        game = self.start(name=name, table="puzzle", seed=1)
        game.stage.draw = lambda: None
        game.stage.go(start_puzzle(game.top, game.session.puzzles.daily(day)))
        attempt = game.session.solving
        if hinted:
            attempt.ask_for_hint()
        solve(game)
        self.known.add(name)
        outcomes = [hand.outcome for hand in attempt.cutting.hands]
        solved = Solved(day, 2 if hinted else 3, day >= self.today)
        entry = Entry(name, name, Game.PUZZLE, [0], outcomes, over=True, solved=solved)
        self.ledger[attempt.result.id] = entry
        rng.choice([game.close, game.kill])()

    def run(self):
        """Someone takes up their run or starts one, solves a few rows, and leaves it or ends it."""
        rng, name = self.rng, self.rng.choice(NAMES[:2])
        game = self.start(name=name, table="puzzle", seed=1)
        game.stage.draw = lambda: None
        self.known.add(name)
        number, row = self.runs.pop(name, (rng.randrange(1, 99), 1))
        game.stage.go(start_run(game.top, number))
        run, entry = game.session.solving, Entry(name, name, Game.PUZZLE, [0], over=True)
        for _ in range(rng.randint(0, 2)):
            game.press("Enter" if run.solved else "")
            assert (run.number, run.row) == (number, row)
            if (spares := run.spares) > 1 and rng.random() < 0.5:
                move(game, 1)
                game.press("U")
                game.press("Y", pygame.KMOD_CTRL)
                assert run.cutting.cuts == {1}
                game.press("R")
                assert run.spares == spares - 2  # The undo and the restart cost, and the redo not.
            solve(game)
            entry.outcomes += [hand.outcome for hand in run.cutting.hands]
            entry.rows, row = row, row + 1
            if run.over:
                break
        self.ledger[run.result.id] = entry
        if run.over:
            assert entry.rows >= 3 and not run.spares
        elif rng.random() < 0.3:
            game.press("Enter" if run.solved else "")
            game.press("W Y")
            assert run.over
        else:
            self.runs[name] = number, row
        rng.choice([game.close, game.kill])()

    def check_dailies(self, session, name):
        solved = [entry.solved for entry in self.of(name, Game.PUZZLE) if entry.solved]
        found = Dailies(session.people.puzzles(name).values())
        best = {one.day: one.stars for one in sorted(solved, key=lambda one: one.stars)}
        assert {day: found.stars(day) for day in found.played} == best
        in_time = {one.day for one in solved if one.in_time}
        days = [self.today - timedelta(back) for back in range(-9, 400)]
        marks = "".join("x" if day in in_time else " " for day in days)
        assert found.longest_streak == max(map(len, marks.split(" ")))
        assert found.streak(self.today) == len(marks[9:].removeprefix(" ").split(" ")[0])

    def leave(self):
        if self.copies:
            copy = self.copies.pop(self.rng.randrange(len(self.copies)))
            self.rng.choice([copy.game.close, copy.game.kill])()
            copy.entry.over = True

    def rename_or_remove(self):
        unused = [name for name in NAMES if name not in self.known]
        if not self.known:
            return
        old, new = self.rng.choice(sorted(self.known)), self.rng.choice([None, *unused])
        game = self.start()
        game.press("Esc Ctrl-R P" if game.scene == "Message" else "Ctrl-R P")
        game.click_id((old, 1 if new else 2))
        if old in [copy.entry.name for copy in self.copies]:
            assert "in another window" in game.words()
        else:
            game.type(new or "")
            game.press("Enter" if new else "Y")
            self.known = self.known - {old} | ({new} - {None})
            if left := self.runs.pop(old, None):
                self.runs[new] = left
            for entry in self.ledger.values():
                entry.owner = new if entry.owner == old else entry.owner
        game.close()

    def lose_the_saves(self):
        """Each line goes back to the name that is written in it."""
        self.rng.choice([self.folder.saves.unlink, lambda: self.folder.saves.write_bytes(b"")])()
        for entry in self.ledger.values():
            entry.owner = entry.name
        self.runs.clear()

    def check(self):
        session = Session(self.folder)
        bankrolls = bankrolls_in(session)
        owners = {entry.owner for entry in self.ledger.values() if entry.has_line} - {None}
        assert owners <= bankrolls.keys() <= owners | self.known
        assert bankrolls == {name: self.bankroll(name) for name in bankrolls}
        self.known = set(bankrolls)
        session.people.refresh_puzzles()
        for name in bankrolls:
            self.check_dailies(session, name)
            best = max((entry.rows for entry in self.of(name, Game.PUZZLE)), default=0)
            assert session.people.best_run(name) == best
            for game in TABLES:
                found = ask(session, lambda db, n=name, g=game: records.records(db, n, g))
                self.check_records(found, self.of(name, game), game)
        self.check_lines()
        self.check_hands(session)
        session.close()

    def check_records(self, found, entries, game):
        played = [entry for entry in entries if entry.outcomes]
        outcomes = Counter(outcome for entry in played for outcome in entry.outcomes)
        scores = [e.chips if game is Game.CASINO else e.tally[1] - e.tally[2] for e in played]
        assert found.totals == (len(played), tuple(outcomes[o] for o in Outcome), sum(scores))
        assert found.best == max(scores, default=0)
        highest = {"streak": max((entry.streak for entry in played), default=0)}
        if game is Game.CASINO and entries:
            highest["peak"] = max([1000, *(level for e in entries for level in e.levels)])
        for name, true in highest.items() if game is not Game.PUZZLE else ():
            value, exact = getattr(found, name)
            assert value == true if exact else value <= true

    def check_lines(self):
        lines = read_results(self.folder.results)
        due = {id_: entry for id_, entry in self.ledger.items() if entry.over and entry.has_line}
        assert sorted(line["Sitting"] for line in lines) == sorted(due)
        for line in lines:
            entry = due[line["Sitting"]]
            expected = entry.name, TABLES[entry.game], entry.tally
            assert (line["Name"], line["Table"], tally(line)) == expected
            assert int(line.get("Rows", 0)) == entry.rows
            if entry.game is Game.CASINO:
                assert int(line["Chips"]) == entry.chips
                assert int(line["Bankroll"]) == entry.levels[-1] >= 0

    def check_hands(self, session):
        for id_, entry in list(self.ledger.items())[-3:]:
            stored = ask(session, lambda db, id_=id_: hands.load(db, id_, 0, -1))
            ends = [hand.replay(GAMES[entry.game].table)[-1] for hand in stored]
            replayed = [hand.verdict.outcome for end in ends for hand in end.hands]
            assert not Counter(replayed) - Counter(entry.outcomes)


@pytest.fixture
def travel(today, monkeypatch):
    """Sets the date, and the time zone where the system allows that."""
    tzset = getattr(time, "tzset", lambda: None)

    def travel(day, zone):
        today(day.year, day.month, day.day)
        monkeypatch.setenv("TZ", zone)
        tzset()

    yield travel
    monkeypatch.undo()
    tzset()


@pytest.mark.parametrize("seed", [1, *slow(*range(2, 8))])
def test_the_records_agree_with_a_plain_ledger(start, tmp_path, travel, seed):
    walk = Walk(start, tmp_path / "game", rng := Random(seed), travel)
    steps = [
        walk.sit,
        walk.play,
        walk.leave,
        walk.daily,
        walk.run,
        walk.rename_or_remove,
        walk.lose_the_saves,
    ]
    walk.check()
    for _ in range(150 if seed > 1 else 36):
        rng.choices(steps, [6, 4, 5, 6, 4, 2, 1])[0]()
        walk.check()
    walk.lose_the_saves()
    walk.check()
    lines = read_results(walk.folder.results)
    assert sum("Daily" in line for line in lines) > 3 and any("Rows" in line for line in lines)
