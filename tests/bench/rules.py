"""The house edge, the chart and advice, beside 1.1.0's search, on one thread."""

from random import Random
from statistics import median

from game import Card, action_values, house_edge, load_deck, strategy_chart
from game.rules.shoe import cards_by_value
from game.storage.folders import shipped_decks
from tests.bench.report import in_release, row, timed
from tests.support.helpers import STANDARD, from_counts
from tests.support.tables import openings

EDGE = """
from game import house_edge
from tests.bench.report import timed
from tests.support.helpers import STANDARD
print(timed(lambda: house_edge(STANDARD * 6, split_hands={hands}), runs={runs}))
"""
IN_THE_WINDOW = """
import os, pathlib, tempfile, time
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
import game.ui
from tests.support.driver import Driver
game = Driver(pathlib.Path(tempfile.mkdtemp()), table="trainer")
game.press("Enter", dt=0)
for keys in ("B", "Esc T", "2", "3", "Esc B"):
    start = time.perf_counter()
    game.press(keys, dt=0)
    while game.session.odds.busy:
        time.sleep(1 / 60)
        game.tick()
    print(round(1000 * (time.perf_counter() - start)))
game.close()
"""
WAITS = (
    "the first chart, with loading NumPy",
    "every figure of our table",
    "every figure of Strip 6:5",
    "every figure of the good shoe",
    "the chart of the good shoe",
)


def run():
    for what, waited in zip(WAITS, in_release("HEAD", IN_THE_WINDOW).split(), strict=True):
        row(f"in the window, {what}", f"{waited} ms")
    for hands in (2, 4):
        before = float(in_release("83207c2", EDGE.format(hands=hands, runs=3)))
        first, edge = (float(in_release("HEAD", EDGE.format(hands=hands, runs=n))) for n in (1, 7))
        beside = f"{before / edge:.1f} x 1.1.0's {before:.0f} ms; {first:.0f} ms with loading NumPy"
        row(f"house_edge, six decks, {hands} hands", f"{edge:.0f} ms", beside)
        chart = timed(lambda hands=hands: strategy_chart(STANDARD * 6, split_hands=hands), runs=3)
        row(f"strategy_chart, six decks, {hands} hands", f"{chart:.0f} ms")
    for size in (100, 1_000_000):
        deck = Random(size).choices(STANDARD, k=size)
        row(f"house_edge, {size:,} random cards", f"{timed(house_edge, deck, runs=3):.0f} ms")
    for path in [*shipped_decks().glob("[is]*.txt"), *shipped_decks().glob("shoes/*")]:
        deals = [deal for *deal, chance in openings(cards_by_value(load_deck(path))) if chance]
        times = [timed(advice, *deal) for deal in deals]
        figure = f"{median(times):.1f} / {max(times):.0f} ms"
        row(f"advice with resplits, {path.name}: median / worst", figure)


def advice(hand, up, unseen):
    action_values(
        map(Card, hand), Card(up), from_counts(unseen), True, split_hands=4, resplit_aces=True
    )
