"""These words appear on the command line, and when the game cannot go on."""

from pathlib import Path

from game.wording.language import Phrase, _, plural


class Usage:
    about = Phrase("Twenty-One and casino blackjack, dealt from any deck file.")
    options = Phrase("options")
    deck = Phrase("a deck file to deal from")
    name = Phrase("go straight to the table under this name")
    table = Phrase("which table")
    shuffle = Phrase("overrule the deck file's order")
    seed = Phrase("one seed always gives one deal")
    data_dir = Phrase("the folder for results, decks and saves")
    results = Phrase("append results here instead")
    check_deck = Phrase("list a deck's cards, or say what is wrong")
    install_shortcut = Phrase("add the game to the applications menu")
    version = Phrase("show the game's version")
    help = Phrase("show this help")


def added(path: Path) -> str:
    return _("Added {path}", path=path)


def no_shortcut(why: object) -> str:
    return _("the shortcut could not be added: {why}", why=why)


def no_window(why: str) -> str:
    why = why or _("no display was found")
    return _("cannot open a window: {why}. The game needs a desktop to run on.", why=why)


def old_sqlite(found: str, needed: tuple[int, ...]) -> str:
    return _(
        "The game needs SQLite {needed} or later for its saves, and this Python has {found}. "
        "Use a newer Python, or the standalone folder.",
        needed=".".join(map(str, needed)),
        found=found,
    )


def name_cut(longest: int) -> str:
    return plural(
        "the name is cut to its first {n} character.",
        "the name is cut to its first {n} characters.",
        longest,
    )


def results_saved(path: Path) -> str:
    return _("Results saved to {path}", path=path)


def unexpected_error(log: Path) -> str:
    return _(
        "The game met an unexpected error and has to close.\nThe details are in {path}", path=log
    )


def unlogged_error(error: str) -> str:
    return _(
        "The game met an unexpected error and has to close. The details could not be saved.\n"
        "{error}",
        error=error,
    )
