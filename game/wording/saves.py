"""These messages report trouble with the saved games or the results file."""

from collections.abc import Sequence
from pathlib import Path

from game.storage.trouble import Fault, Trouble, reason
from game.wording.language import Phrase, _


class Saving:
    title = Phrase("About your saved games")
    failed = Phrase("Saving failed")
    seat_taken = Phrase("This player is at the Casino in another window")
    one_window = Phrase("A bankroll can be used in one window at a time. Finish there first.")


def troubles(found: Sequence[Trouble], has_quit: bool = False) -> str:
    """Says what has gone wrong, and then, once for all of it, what is kept and what is not."""
    faults, said = {trouble.fault for trouble in found}, [*map(_cause, found)]
    saves_fail = bool(faults & {Fault.NEWER, Fault.UNUSABLE})
    if Fault.LINE_AT_RISK in faults and has_quit:
        said.append(_("Whatever you have just played is not in results.txt."))
    elif Fault.LINE_AT_RISK in faults:
        said.append(
            _("Unless that is mended, the hands, chips and stars that you play for may be lost.")
        )
    elif faults & {Fault.LINE_WAITS, Fault.NOT_UTF8}:
        said.append(_("The line is kept, and will be added at the next chance."))
    elif saves_fail:
        said.append(_("Your results, chips, stars and streaks are safe."))
    if saves_fail:
        said.append(_("Settings, training, single hands and unfinished puzzles are not saved."))
    if Fault.UNUSABLE in faults and not has_quit:
        said.append(_("The game keeps trying until you quit."))
    return " ".join(said)


def _cause(trouble: Trouble) -> str:
    path, why = trouble.path, trouble.detail
    unwritten = _("Not saved yet: {path} cannot be written ({why}).", path=path, why=why)
    return {
        Fault.DAMAGED: _(
            "The saved games were damaged. All that could be read was kept, and results.txt has "
            "filled in results, chips, stars and streaks. Settings, training, single hands and "
            "unfinished puzzles may be missing. The old file is at {path}",
            path=path,
        ),
        Fault.MENDED: _(
            "A setting or a bankroll in {path} made no sense, and starts afresh. Nothing else "
            "was lost.",
            path=path,
        ),
        Fault.NEWER: _("A newer version of the game wrote {path}, so it is left alone.", path=path),
        Fault.UNUSABLE: _("{path} cannot be used ({why}).", path=path, why=why),
        Fault.UNCHANGED: _(
            "Nothing was changed, because {path} cannot be written. Try again later.", path=path
        ),
        Fault.NOT_UTF8: _(
            "Not saved yet: {path} was saved as UTF-16. Save it as UTF-8.", path=path
        ),
        Fault.LINE_WAITS: unwritten,
        Fault.LINE_AT_RISK: unwritten,
    }[trouble.fault]


def cannot_write(path: Path, error: OSError) -> str:
    return _("{path} cannot be written ({why}).", path=path, why=reason(error))
