"""Every sentence that is to be translated, found in the source."""

import ast

from game.decks.reader import read_deck
from game.storage.folders import shipped_decks
from game.wording.language import CATALOGUES

# Where the context, the English and the English plural stand among each function's arguments.
CALLS = {
    "_": (None, 0, None),
    "Phrase": (None, 0, None),
    "plural": (None, 0, 1),
    "in_context": (0, 1, None),
}


def sentences():
    """Maps each context, English and English plural to the file that has it."""
    found = {}
    for path in sorted(CATALOGUES.parent.glob("*.py")):
        calls = [
            n
            for n in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(n, ast.Call)
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            places = CALLS.get(getattr(call.func, "id", None))
            if places and isinstance(call.args[0], ast.Constant):
                found.setdefault(
                    tuple(None if at is None else call.args[at].value for at in places), path.name
                )
    for path in sorted(shipped_decks().rglob("*.txt")):
        deck = read_deck(path)
        for comment in (deck.title, *(deck.notes.values() if not deck.shuffle else ())):
            found.setdefault(("deck file", comment, None), path.name)
    return found
