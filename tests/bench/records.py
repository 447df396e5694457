"""Start-up, a hand's cost and Records, with no stored hands and with 200,000."""

import os
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from game.rules.actions import Action
from game.rules.games import Game
from game.rules.history import Played, PlayedHand
from game.rules.view import Tally
from game.session.session import Session
from game.storage import hands as stored_hands
from game.storage import sittings
from game.storage.folders import GameFolder
from game.storage.results import Result
from game.storage.saves import Saves
from tests.bench.report import row, timed
from tests.support.driver import Driver
from tests.support.helpers import STANDARD, casino, random_action

HANDS, A_SITTING = 200_000, 20


def fill(folder):
    rng, hands = Random(1), []
    table = casino(STANDARD * 6, bankroll=10**6, rng=rng)
    while len(hands) < 500:
        hand = PlayedHand().after(table.play(Action.DEAL), table.view)
        while table.view.in_play:
            hand = hand.after(table.play(random_action(table, rng)), table.view)
        moves = [Played(move.action, rng.random(), Action.STAND) for move in hand.moves]
        hands.append(hand._replace(moves=moves))

    def store(db):
        for n in range(HANDS // A_SITTING):
            ended = time.strftime("%Y-%m-%dT%H:%M:%S+00:00", time.gmtime(1.7e9 + n * 9000))
            id_ = f"{n:017x}"
            line = Result("Ada", Tally(9, 9, 2), Game.CASINO, "a", ended, 10, id=id_, bankroll=990)
            sittings.store(db, line, 3, 1100)
            for number in range(A_SITTING):
                stored_hands.store(db, id_, rng.choice(hands)._replace(number=number))

    Saves(folder, print).run(store, write=True)


def run():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for stored in (0, HANDS):
        with tempfile.TemporaryDirectory() as temporary:
            folder = GameFolder(Path(temporary))
            Session(folder).close()
            if stored:
                fill(folder)
                row("disk for each hand", f"{folder.saves.stat().st_size / HANDS:.0f} bytes")
            start = timed(lambda folder=folder: Session(folder).close(), runs=9)
            game = Driver(folder.path, name="Ada", size=(1280, 800), table="casino", seed=1)
            hand = median(timed(game.press, "Enter N S") for _ in range(30))
            game.press("Esc")
            game.settle()
            opened = timed(game.press, "R")
            assert game.top._records
            game.close()
            figures = f"{start:.1f} / {hand:.0f} / {opened:.0f} ms"
            row(f"{stored:,} hands: open saves / a hand, saved / Records", figures)
