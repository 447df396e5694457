"""Decks and results files, small and large, through import, the command line and the table."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from game import load_deck
from game.decks.reader import MAX_BYTES, MAX_CARDS
from game.rules.actions import Action
from game.rules.games import Game
from game.rules.view import Tally
from game.session.session import Session
from game.session.twenty_one import TwentyOneSitting
from game.storage.folders import GameFolder
from game.storage.results import Result
from tests.bench.report import row, timed
from tests.support.helpers import STANDARD

CAP = 200 * 2**20
FORMS = {
    "a card a line": ("", "10H\n", ""),
    "one line": ("", "10H,", ""),
    "Russian": ("", "Туз червей\n", ""),
    "CSV": ("rank,suit\n", "K,H\n", ""),
    "JSON codes": ("[", '"KH",', '"KH"]'),
    "JSON objects": ("[", '{"rank":"K","suit":"H"},', '{"rank":"K","suit":"H"}]'),
    "refused, U+FDFA": ("", "\ufdfa", ""),
}


def write_results(path, lines):
    result = Result("Ada", Tally(2, 1, 2), Game.TWENTY_ONE, "a.txt", "2027-01-01T14:03:09+01:00")
    path.write_text(f"{result.line}\n" * lines)


def check(path, status=0):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))

    command = [sys.executable, "-m", "game", "--check-deck", path]
    assert subprocess.run(command, capture_output=True, preexec_fn=cap).returncode == status


def read_in(folder):
    session = Session(folder)
    session.people.catch_up()
    session.close()


def one_sitting(folder):
    session = Session(folder)
    session.sit(TwentyOneSitting)
    session.sitting.play(Action.ACES_LOW)
    session.close()


def run():
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        text, table = root / "deck.txt", root / "deck.csv"
        python = timed(subprocess.call, [sys.executable, "-c", "pass"], runs=9)
        imported = timed(subprocess.call, [sys.executable, "-c", "import game"], runs=9)
        row("import game, in a new process", f"{imported:.0f} ms", f"bare Python {python:.0f} ms")
        for size in (52, 416, 10_000, 100_000):
            deck = Random(size).choices(STANDARD, k=size)
            text.write_text("".join(f"{card}\n" for card in deck))
            rows = (f"{n},{card.rank},{card.suit.name}\n" for n, card in enumerate(deck))
            table.write_text("id,rank,suit\n" + "".join(rows))
            session = Session(GameFolder(root), deck=text, shuffle=True)
            figures = (
                timed(load_deck, text, runs=3),
                timed(load_deck, table, runs=3),
                timed(check, text, runs=3),
                timed(session.sit, TwentyOneSitting, runs=3),
            )
            session.close()
            row(
                f"{size:,} cards: text / numbered CSV / --check-deck / sit",
                " / ".join(f"{ms:.1f}" for ms in figures),
                "ms",
            )
        for form, (start, piece, end) in FORMS.items():
            times = []
            for size in (MAX_BYTES // 16, MAX_BYTES - 99):
                pieces = min(size // len(piece.encode()), MAX_CARDS * size // MAX_BYTES)
                text.write_text(start + piece * pieces + end, encoding="utf-8")
                times.append(f"{timed(check, text, int(form.startswith('refused'))):.0f}")
            row(f"--check-deck, 1/16 and all of the limit: {form}", " / ".join(times), "ms")
        with (root / "huge.txt").open("wb") as huge:
            huge.truncate(2**30)
        row(
            "a 1 GB deck refused, under a 200 MiB cap",
            f"{timed(check, root / 'huge.txt', 1):.0f} ms",
        )
        for lines in (100, 100_000):
            folder = GameFolder(root / f"{lines}")
            folder.path.mkdir()
            write_results(folder.results, lines)
            history = timed(read_in, folder)
            row(
                f"{lines:,} results: read in, once / play and append",
                f"{history:.1f} / {timed(one_sitting, folder, runs=3):.1f}",
                "ms",
            )
