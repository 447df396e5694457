"""The game starts here, by reading the command line and running the command that it names."""

import argparse
import sys
from pathlib import Path

from game import __version__
from game.decks.reader import DeckError, read_deck
from game.desktop.console import allow_any_text, fail, say
from game.rules.games import Game
from game.text import printable
from game.wording import command
from game.wording.command import Usage
from game.wording.language import use_language


def parse(argv: list[str] | None) -> argparse.Namespace:
    # The headings of argparse, and its words for --help and --version, are only in English, so the
    # game gives its own.
    parser = argparse.ArgumentParser(prog="blackjack", description=Usage.about, add_help=False)
    add = parser.add_argument_group(Usage.options).add_argument
    add("deck", nargs="?", type=Path, metavar="DECK", help=Usage.deck)
    add("--name", help=Usage.name)
    add("--table", choices=[game.value for game in Game], help=Usage.table)
    add("--shuffle", action=argparse.BooleanOptionalAction, help=Usage.shuffle)
    add("--seed", type=int, metavar="N", help=Usage.seed)
    add("--data-dir", type=Path, metavar="DIR", help=Usage.data_dir)
    add("--results", type=Path, metavar="FILE", help=Usage.results)
    add("--check-deck", type=Path, metavar="FILE", help=Usage.check_deck)
    add("--install-shortcut", action="store_true", help=Usage.install_shortcut)
    # The deck picker starts the game with --browse to show a file dialog.
    add("--browse", type=Path, help=argparse.SUPPRESS)
    add("--version", action="version", version=f"blackjack {__version__}", help=Usage.version)
    add("-h", "--help", action="help", help=Usage.help)
    return parser.parse_args(argv)


def main(argv: list[str] | None = None) -> int:
    """Runs the command that the arguments name, and returns the exit status.

    Each command imports its own modules, as only playing needs pygame and only browsing needs Tk.
    """
    allow_any_text()
    use_language()
    options = parse(argv)
    if options.check_deck:
        return check_deck(options.check_deck)
    if options.browse:
        from game.desktop.dialog import ask_for_file

        return ask_for_file(options.browse)
    if options.install_shortcut:
        from game.desktop.shortcut import install_shortcut

        try:
            say(command.added(install_shortcut()))
        except OSError as error:
            return fail(command.no_shortcut(error))
        return 0
    from game.ui.launch import play

    return play(options)


def check_deck(path: Path) -> int:
    try:
        deck = read_deck(path)
    except DeckError as fault:
        return fail(str(fault))
    for notice in deck.notices:
        say(f"{printable(str(path))}: {notice}", error=True)
    say("\n".join([card.name for card in deck.cards]))
    return 0


if __name__ == "__main__":
    sys.exit(main())
