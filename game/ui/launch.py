"""One launch of the game in a window is set up here, and ends here however it is stopped."""

import gc
import os
import signal
import sqlite3
import sys
import time
import traceback
from argparse import Namespace
from pathlib import Path

from game import __version__
from game.decks.reader import DeckError
from game.desktop.console import fail, say
from game.session.people import LONGEST_NAME
from game.session.session import Session
from game.storage.folders import GameFolder
from game.storage.schema import OLDEST_SQLITE
from game.ui import system
from game.ui.app import App
from game.ui.window import Window
from game.wording import command, saves
from game.wording.screens import GAME_NAME

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
# NumPy's own threads would crowd out the frames. It uses OpenBLAS, or on macOS Accelerate.
THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def play(options: Namespace) -> int:
    os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))
    sys.setswitchinterval(system.THREAD_TURN)
    # The modules are never freed, and a garbage collection that walks them drops a frame.
    gc.freeze()
    stop = []
    for name in STOP_SIGNALS:
        # A signal is noted and raises nothing, so that no action is left half done.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop.append(True))
    try:
        visible = system.open_display()
    except system.NoDisplayError as error:
        return fail(command.no_window(str(error)))
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        return _give_up(command.old_sqlite(sqlite3.sqlite_version, OLDEST_SQLITE), visible)
    folder = GameFolder(options.data_dir, options.results)
    session, crash = None, ""
    try:
        deck = options.deck and folder.locate(options.deck)
        session = Session(folder, options.table, deck, options.shuffle, options.seed)
        try:
            session.decks.read()
        except DeckError as fault:
            fail(str(fault))
            if not visible:  # With no visible window, nobody could choose another deck.
                return 1
        if len(options.name or "") > LONGEST_NAME:
            fail(command.name_cut(LONGEST_NAME))
        App(session, Window(session.player.settings), options.name).run(until=stop)
    except Exception as error:
        crash = _report(error, folder.log)
    finally:
        if session:
            session.close()
    if session:
        if troubles := session.saver.troubles:
            fail(saves.troubles(troubles, has_quit=True))
        if session.played and not session.saver.results_trouble:
            say(command.results_saved(folder.results))
    return _give_up(crash, visible) if crash else 0


def _give_up(why: str, visible: bool) -> int:
    """Prints `why`, and returns the exit status of a failure.

    If a display is `visible`, a message box shows it too, for a player who has no terminal.
    """
    status = fail(why)
    if visible:
        system.alert(GAME_NAME, why)
    return status


def _report(error: Exception, log: Path) -> str:
    """Appends the traceback to `log`, or else prints it. Returns what to tell the player."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} blackjack {__version__}, Python {sys.version}"
    details = "".join([heading, "\n", *traceback.format_exception(error)])
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(details)
    except OSError:
        say(details, error=True)
        return command.unlogged_error(f"{type(error).__name__}: {error}")
    return command.unexpected_error(log)
