"""How long a player waits for puzzles, counting and company, on small and large inputs."""

import os
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random, SystemRandom
from statistics import median
from unittest.mock import patch

from game import run_puzzle
from game.decks import puzzle_sharing
from game.decks.workshop_drafts import Work
from game.decks.writer import Draft
from game.rules.puzzle import MOST_CARDS, PuzzleDeck
from game.storage.puzzle_progress import Progress
from game.ui import system
from game.ui.route import Go
from game.ui.scenes.workshop.editor import WorkshopScene
from tests.bench.report import row, timed
from tests.bench.window import GAME, first_paint
from tests.support.driver import Driver
from tests.support.helpers import STANDARD
from tests.support.puzzles import solve
from tests.support.screen import Screen

SIZES, DEALS, ROWS = (12, MOST_CARDS), 5, 14


def dealt(size):
    """Never the same twice, so that nothing can have been tuned to it."""
    return tuple(SystemRandom().sample(STANDARD * 2, size))


def as_file(cards):
    return "# puzzle: swap\n" + "\n".join(card.name for card in cards)


def start(root, *arguments, **options):
    return Driver(Path(tempfile.mkdtemp(dir=root)), *arguments, size=(1280, 800), **options)


def until(game, keys, done=lambda: True):
    """Milliseconds from the keys to the frame in which `done` holds."""

    def wait():
        game.press(keys, dt=0)
        while not done():
            time.sleep(1 / 60)
            game.tick()

    return timed(wait)


def rows(label, runs):
    for what in runs[0]:
        times = [run[what] for run in runs]
        row(f"{label}: {what}", f"{median(times):.0f} / {max(times):.0f} ms")


def a_swap_puzzle(root, size):
    game = start(root, name="Ada", table="puzzle")
    system.copy(puzzle_sharing.as_line(PuzzleDeck(dealt(size), "", swap=True), "Bench"))
    waits = {"pasted": until(game, "Ctrl-V")}
    game.settle()
    steps = {"a hint": "I", "a cut": "Right Enter", "a swap": "X Right X", "the next hint": "I"}
    waits |= {what: until(game, keys) for what, keys in (steps | {"the solution": "W"}).items()}
    game.close()
    return waits


def the_workshop(root, size):
    game = start(root)
    draft = Draft(dealt(size - 1), "Bench", False, "swap")
    game.stage.go(WorkshopScene(game.top, Work(draft, draft, None)))
    game.settle()
    waits = {"a card added": until(game, "K"), "and removed": until(game, "Delete")}
    game.close()
    return waits


def with_dailies_solved(root, days):
    game = start(root, name="Ada", table="puzzle")
    for day in (date.today() - timedelta(n) for n in range(1, days + 1)):
        puzzle = PuzzleDeck(tuple(Random(str(day)).sample(STANDARD, 20)), "daily", day=day)
        solved = Progress(puzzle)._replace(stars=3, in_time=True)
        game.session.people.keep_puzzle("Ada", solved)
    game.settle()
    steps = {"all puzzles": "Esc", "the calendar": "K", "today's": "Esc D", "the title": "Esc Esc"}
    waits = {what: until(game, keys) for what, keys in (steps | {"records": "Ctrl-R"}).items()}
    game.close()
    return waits


def a_run(root):
    game = start(root, name="Ada", table="puzzle")
    game.press("Esc")
    waits, later = {"the first row": until(game, "N")}, []
    game.session.solving.spares = ROWS  # These pay for more rows than most runs have.
    for _ in range(ROWS):
        solve(game)
        time.sleep(3)  # Nobody reads and solves a row faster than this.
        later.append(until(game, "Enter"))
    waits |= {f"the slowest of the next {ROWS}": max(later), "a hint there": until(game, "I")}
    game.close()
    return waits


def runs_by_import():
    for n in (1, 6, ROWS):
        times = [timed(run_puzzle, SystemRandom().randrange(10**9), n) for _ in range(50)]
        row(f"run_puzzle, row {n}", f"{median(times):.0f} / {max(times):.0f} ms")


def a_counters_table(root, decks, hands):
    game = start(root, name="Ada", table="trainer")
    game.session.decks.choose_shoe(decks)
    game.change(split_hands=hands, company=4, counting="hi-lo", bet_bankroll=100_000)
    waits = {"the first deal to four others": until(game, "F5 Enter", lambda: game.view.number)}
    waits["then the plan"] = until(game, "F2 K E", lambda: "Most bet: more" in game.buttons)
    waits["a changed bet"] = timed(game.click_at, game.where("Most bet: more"))
    waits["a trip"] = timed(game.click_at, game.rect_of(("tab", "trip")).center)
    waits["the index plays"] = until(game, "Esc I")
    game.stage.go(Go.TRAINER)
    waits["the test's shoe"] = until(game, "X", lambda: game.button("Start").enabled)
    game.close()
    return waits


def command_line(root):
    starts = {
        "the first puzzle": ["--table", "puzzle"],
        "a numbered deal": ["--table", "puzzle", "--seed", str(SystemRandom().randrange(10**5))],
        "the Casino": ["--table", "casino"],
        "the Trainer": ["--table", "trainer"],
    }
    for size in SIZES:
        (path := Path(root, f"{size}.txt")).write_text(as_file(dealt(size)))
        starts[f"a swap puzzle of {size} cards"] = [path]
    with Screen() as screen:
        base = [*GAME, "--data-dir", tempfile.mkdtemp(dir=root), "--name", "Ada"]
        runs = [
            {what: first_paint(screen, [*base, *more]) for what, more in starts.items()}
            for _ in range(DEALS)
        ]
    rows("first picture", runs)


@patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
def run():
    row("", "median / worst")
    with tempfile.TemporaryDirectory() as root:
        for size in SIZES:
            rows(f"swap puzzle of {size}", [a_swap_puzzle(root, size) for _ in range(DEALS)])
            rows("the same in the workshop", [the_workshop(root, size) for _ in range(DEALS)])
        rows("a run", [a_run(root) for _ in range(DEALS)])
        runs_by_import()
        for days in (1, 2000):
            rows(f"{days} dailies solved", [with_dailies_solved(root, days)])
        for decks, hands in ((1, 2), (8, 4)):
            rows(f"{decks} decks, {hands} hands", [a_counters_table(root, decks, hands)])
        command_line(root)
