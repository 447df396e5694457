"""Trouble with the saves or the results."""

from game.storage.saves import Fault, Trouble
from game.wording.language import _


def title() -> str:
    return _("About your saved games")


def trouble(what: Trouble) -> str:
    path, why = what.path, what.detail
    match what.fault:
        case Fault.DAMAGED:
            return _(
                "The saved settings and bankrolls were damaged, so they start afresh. The old "
                "file is kept as {path}. Your results file is not affected.",
                path=path,
            )
        case Fault.NEWER | Fault.UNUSABLE:
            if what.fault is Fault.NEWER:
                why = _("a newer version of the game wrote it")
            return _(
                "{path} cannot be used ({why}). You can play, but settings and bankrolls will "
                "not be kept, and a crash would lose the sitting.",
                path=path,
                why=why,
            )
        case Fault.LINE_WAITS:
            return _(
                "Not saved yet: {path} cannot be written ({why}). The line is kept, and will be "
                "added at the next chance.",
                path=path,
                why=why,
            )
    return _(
        "Not saved yet: {path} cannot be written ({why}). Unless that is mended before the game "
        "closes, the latest hands are lost.",
        path=path,
        why=why,
    )
