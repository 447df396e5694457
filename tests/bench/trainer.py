"""Puzzles, and the drills against a simulated learner."""

from datetime import date, timedelta
from random import Random
from statistics import fmean

from game import daily_puzzle, par
from game.coach.values import work_out
from game.decks.puzzles import numbered
from game.rules.house import Rules
from tests.bench.report import row, timed
from tests.support.helpers import STANDARD
from tests.support.learner import questions_needed


def run():
    for size in (52, 104, 10_000):
        deck = Random(size).choices(STANDARD, k=size)
        row(f"par, {size:,} cards", f"{timed(par, deck, runs=3):.1f} ms")
    row(
        "making a numbered deal", f"{max(timed(numbered, n) for n in range(20)):.0f} ms", "at worst"
    )
    deck = Random(1).choices(STANDARD, k=104)
    row("par with a swap, 104 cards", f"{timed(par, deck, True, runs=3):.0f} ms")
    times = [timed(daily_puzzle, date(2031, 1, 1) + timedelta(n)) for n in range(3 * 365)]
    row(
        "making a daily, over three years: mean / worst",
        f"{fmean(times):.0f} / {max(times):.0f} ms",
    )
    chart = work_out((24,) * 9 + (96,), Rules())
    ours, uniform = (
        fmean(questions_needed(chart, seed, way) for seed in range(200)) for way in (False, True)
    )
    row(
        "questions that a simulated learner needs",
        f"{ours:.0f}",
        f"{uniform:.0f} if drilled uniformly",
    )
