"""Real processes, killed at random moments."""

import subprocess
import sys
import time
from random import Random

import pytest

from game.session.session import Session
from game.storage.folders import GameFolder
from tests.support.driver import bankrolls_in, read_results
from tests.support.helpers import slow
from tests.support.saves import BREAKS

# Wins 10 chips a hand, three hands a sitting, for ever. Prints a line as each deal is kept.
PLAYER = """
import sys, time
from pathlib import Path
from game.rules.house import Action
from game.session.casino import CasinoSitting
from game.session.session import Session
from game.storage import saves
from game.storage.folders import GameFolder

saves.PATIENCE = 0.02
folder, name, stop = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]
session = Session(GameFolder(folder), "casino", folder / "deck.txt")
while True:
    session.player.choose(name)
    session.sit(CasinoSitting)
    for _ in range(3):
        session.sitting.set_bet(460 if stop else 10)
        session.sitting.play(Action.DEAL)
        while session.update() or session.saver.busy:
            time.sleep(0.0005)
        print(flush=True)
        time.sleep(60 * bool(stop))
        session.sitting.play(Action.STAND)
    session.leave()
"""


def launch(folder, name, *stop):
    return subprocess.Popen(
        [sys.executable, "-c", PLAYER, folder, name, *stop], stdout=subprocess.PIPE
    )


def relaunch(path):
    session = Session(GameFolder(path))
    bankrolls = bankrolls_in(session)
    session.close()
    return bankrolls, read_results(path / "results.txt")


def test_killing_the_game_stands_the_hand(tmp_path):
    (tmp_path / "deck.txt").write_text("KS KC 6S QC")
    with launch(tmp_path, "Ada", "stop") as game:
        game.stdout.readline()
        game.kill()
    bankrolls, (line,) = relaunch(tmp_path)
    assert (bankrolls, line["Losses"], line["Chips"]) == ({"Ada": 540}, "1", "-460")


@pytest.mark.parametrize("how", [None, "junk", *slow(*(how for how in BREAKS if how != "junk"))])
def test_no_hand_is_lost_or_counted_twice(tmp_path, how, monkeypatch):
    monkeypatch.setattr("game.storage.saves.PATIENCE", 0.02)
    (tmp_path / "deck.txt").write_text("KS KC QS 9C")
    rng, hands, holder = Random(str(how)), {"Ada": 0, "Bo": 0}, None
    for turn in range(2 if how else 6):
        copies = {name: launch(tmp_path, name) for name in hands}
        kept = {name: len(copy.stdout.readline().splitlines()) for name, copy in copies.items()}
        if how and not turn:
            holder = BREAKS[how](tmp_path / "saves.db")
        for copy in copies.values():
            time.sleep(rng.uniform(0, 0.06))
            assert copy.poll() is None
            copy.kill()
        for name, copy in copies.items():
            kept[name] += copy.stdout.read().count(b"\n")
            copy.communicate()
        bankrolls, lines = relaunch(tmp_path)
        assert len({line["Sitting"] for line in lines}) == len(lines)
        for name, before in hands.items():
            mine = [line for line in lines if line["Name"] == name]
            hands[name] = sum(int(line["Hands"]) for line in mine)
            # A copy may die between keeping a hand and printing that it has.
            assert kept[name] <= hands[name] - before <= kept[name] + 1
            assert (
                bankrolls[name] - 1000
                == sum(int(line["Chips"]) for line in mine)
                == 10 * hands[name]
            )
    del holder
