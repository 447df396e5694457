"""The command line, the wiring, and the one way out."""

from __future__ import annotations

import argparse
import gc
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.storage.deck_file import DeckError, read_deck

if TYPE_CHECKING:
    from game.storage.folders import GameFolder


def parse(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="blackjack",
        description="Twenty-One and casino blackjack, dealt from any deck file.",
        # A set width saves argparse from importing shutil to measure the terminal.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, max_help_position=32, width=88),
    )
    add = parser.add_argument
    add("deck", nargs="?", type=Path, metavar="DECK", help="a deck file to deal from")
    add("--name", help="go straight to the table under this name")
    add("--table", choices=("twenty-one", "casino"), help="which table")
    add("--shuffle", action=argparse.BooleanOptionalAction, help="overrule the deck file's order")
    add("--seed", type=int, metavar="N", help="one seed always gives one deal")
    add("--data-dir", type=Path, metavar="DIR", help="the folder for results, decks and saves")
    add("--results", type=Path, metavar="FILE", help="append results here instead")
    add("--check-deck", type=Path, metavar="FILE", help="list a deck's cards, or say what is wrong")
    add("--install-shortcut", action="store_true", help="add the game to the applications menu")
    add("--browse", type=Path, help=argparse.SUPPRESS)  # the deck picker's file dialog
    add("--version", action="version", version=f"blackjack {__version__}")
    return parser.parse_args(argv)


def main(argv: list[str] | None = None) -> int:
    options = parse(argv)
    if options.check_deck:
        return check_deck(options.check_deck)
    if options.browse:
        from game.ui.desktop import run_file_dialog

        return run_file_dialog(options.browse)
    if options.install_shortcut:
        from game.storage.shortcut import install_shortcut

        try:
            say(f"Added {install_shortcut()}")
        except OSError as error:
            return fail(f"the shortcut could not be added: {error}")
        return 0
    return play(options)


def say(words: str, error: bool = False) -> None:
    """There may be no console, a closed one, or one that cannot spell a path."""
    if stream := sys.stderr if error else sys.stdout:
        with suppress(OSError):
            stream.write(words.encode(stream.encoding, "replace").decode(stream.encoding) + "\n")
            stream.flush()


def fail(words: str) -> int:
    say(f"blackjack: {words}", error=True)
    return 1


def check_deck(path: Path) -> int:
    try:
        deck = read_deck(path)
    except DeckError as fault:
        return fail(str(fault))
    for notice in deck.notices:
        say(f"{path}: {notice}", error=True)
    say("\n".join([card.name for card in deck.cards]))
    return 0


def import_pygame() -> None:
    """Without its banner, and without the optional parts that would triple the time it takes."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    optional = ("numpy", "pkg_resources")
    unwanted = [name for name in optional if name not in sys.modules]
    sys.modules.update(dict.fromkeys(unwanted))  # type: ignore[arg-type]
    import pygame  # noqa: F401

    for name in unwanted:
        del sys.modules[name]


def play(options: argparse.Namespace) -> int:
    gc.disable()  # starting up makes no garbage worth looking for
    stop = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):  # noted, not raised, so that no action is left half done
            signal.signal(getattr(signal, name), lambda *_: stop.append(True))
    import_pygame()
    from game.session.session import LONGEST_NAME, Session
    from game.storage.folders import GameFolder
    from game.ui.app import App
    from game.ui.system import NoDisplayError, alert, open_display
    from game.ui.window import TITLE, Window

    try:
        visible = open_display()
    except NoDisplayError as error:
        return fail(f"cannot open a window: {error}. The game needs a desktop to run on.")
    folder = GameFolder(options.data_dir, options.results)
    session, trouble = None, ""
    try:
        deck = options.deck and folder.locate(options.deck)
        session = Session(folder, options.table, deck, options.shuffle, options.seed)
        if session.deck_fault:
            fail(str(session.deck_fault))
            if not visible:  # nobody could choose another
                return 1
        if len(options.name or "") > LONGEST_NAME:
            fail(f"the name is cut to its first {LONGEST_NAME} characters.")
        app = App(session, Window(session.settings), options.name)
        gc.freeze()
        gc.enable()
        app.run(until=stop)
    except Exception:
        trouble = log_error(folder)
    finally:
        unsaved = session.close() if session else ""
    if session and session.played:
        report_results(folder, unsaved)
    if trouble:
        fail(trouble)
        if visible:
            alert(TITLE, trouble)
    return 1 if trouble else 0


def report_results(folder: GameFolder, unsaved: str) -> None:
    if unsaved:
        fail(unsaved)
    else:
        say(f"Results saved to {folder.results}")


def log_error(folder: GameFolder) -> str:
    """Returns what to tell the player."""
    import time
    import traceback

    words = "The game met an unexpected error and has to close. Finished hands are kept."
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} blackjack {__version__}, Python {sys.version}"
    try:
        with folder.log.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{heading}\n{traceback.format_exc()}\n")
    except OSError:
        return f"{words}\n{traceback.format_exc()}"
    return f"{words}\nThe details are in {folder.log}"


if __name__ == "__main__":
    sys.exit(main())
