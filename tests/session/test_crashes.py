"""Real processes, killed at random moments."""

import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from game.storage.folders import GameFolder
from game.storage.saves import Saves
from tests.support.driver import read_results

# Wins 10 chips a hand, three hands a sitting, for ever. Prints a line for each hand once stored.
PLAYER = """
import sys, time
from pathlib import Path
from game.rules.house import Action
from game.session.session import Session
from game.storage.folders import GameFolder

folder = Path(sys.argv[1])
session = Session(GameFolder(folder), "casino", folder / "deck.txt")
session.saver.publish()
while True:
    session.sit("Ada")
    for _ in range(3):
        session.sitting.play(Action.DEAL)
        session.sitting.play(Action.STAND)
        while session.saver.busy:
            time.sleep(0.0005)
            session.update()
        print(flush=True)
    session.leave()
    time.sleep(0.002)  # to let the other copy in
"""


@pytest.mark.parametrize("together", [1, 2])
def test_no_hand_is_lost_or_counted_twice(tmp_path, together):
    (tmp_path / "deck.txt").write_text("KS KC QS 9C")
    rng, folder, hands = Random(together), GameFolder(tmp_path), 0
    for _ in range(12):
        command = [sys.executable, "-c", PLAYER, tmp_path]
        copies = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(together)]
        stored = sum(len(copy.stdout.readline().splitlines()) for copy in copies)
        for copy in copies:
            time.sleep(rng.uniform(0, 0.04))
            assert copy.poll() is None
            copy.kill()
        stored += sum(copy.stdout.read().count(b"\n") for copy in copies)
        for copy in copies:
            copy.communicate()
        with closing(Saves(folder)) as saves:
            assert saves.notice is saves.publish() is None
            bankroll = saves.bankroll("Ada")
        lines = read_results(folder.results)
        before, hands = hands, sum(int(line["Hands"]) for line in lines)
        # A copy may die between storing a hand and printing that it has.
        assert stored <= hands - before <= stored + together
        assert bankroll - 1000 == sum(int(line["Chips"]) for line in lines) == 10 * hands
    assert not list(folder.locks.glob("*.running"))
