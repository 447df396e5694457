"""Trouble with the saves or the results."""

from pathlib import Path

from game.storage.trouble import Fault, Trouble, reason
from game.wording.language import Phrase, _


class Saving:
    title = Phrase("About your saved games")
    failed = Phrase("Saving failed")
    seat_taken = Phrase("This player is at the Casino in another window")
    one_window = Phrase("A bankroll can be used in one window at a time. Finish there first.")


def trouble(what: Trouble) -> str:
    path, why = what.path, what.detail
    return {
        Fault.DAMAGED: _(
            "The saved games were damaged. All that could be read was kept, and results.txt has "
            "filled in the rest. The old file is at {path}",
            path=path,
        ),
        Fault.MENDED: _(
            "A setting or a bankroll in {path} made no sense, and starts afresh. Nothing else "
            "was lost.",
            path=path,
        ),
        Fault.NEWER: _(
            "A newer version of the game wrote {path}, so it is left alone. You can play, and "
            "your results are kept, but not settings or single hands.",
            path=path,
        ),
        Fault.UNUSABLE: _(
            "{path} cannot be used ({why}). The game keeps trying. Your results and chips are "
            "safe, but settings and single hands are lost unless it works before you quit.",
            path=path,
            why=why,
        ),
        Fault.UNCHANGED: _(
            "Nothing was changed, because {path} cannot be written. Try again later.", path=path
        ),
        Fault.NOT_UTF8: _(
            "Not saved yet: {path} was saved as UTF-16. Save it as UTF-8, and the line that is "
            "waiting will be added.",
            path=path,
        ),
        Fault.LINE_WAITS: _(
            "Not saved yet: {path} cannot be written ({why}). The line is kept, and will be "
            "added at the next chance.",
            path=path,
            why=why,
        ),
        Fault.LINE_AT_RISK: _(
            "Not saved yet: {path} cannot be written ({why}). Unless that is mended, the latest "
            "hands may be lost.",
            path=path,
            why=why,
        ),
    }[what.fault]


def cannot_write(path: Path, error: OSError) -> str:
    return _("{path} cannot be written ({why}).", path=path, why=reason(error))
