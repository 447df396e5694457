"""Brings each catalogue up to date with the game's sentences: `python -m tests.tools.translate`.

It adds what is new to each .po file, drops what has gone, and compiles the .mo file that the game
reads. It needs Babel, from the `lint` extra.
"""

from datetime import UTC, datetime

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.wording.language import CATALOGUES, DOMAIN, LANGUAGES
from tests.support.sentences import sentences

NEVER = datetime(2027, 1, 1, tzinfo=UTC)  # so that running this again changes nothing

for code in LANGUAGES.keys() - {"en"}:
    path = CATALOGUES / code / "LC_MESSAGES" / f"{DOMAIN}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    with path.open("rb") as file:
        old = read_po(file, code)
    new = Catalog(
        code,
        project="Blackjack",
        version="",
        header_comment="# Translated by a language model. docs/access.md says how to mend it.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=NEVER,
        revision_date=NEVER,
        fuzzy=False,
    )
    for (context, english, plural), where in sentences().items():
        found = old.get(english, context)
        new.add(
            (english, plural) if plural else english,
            found and found.string,
            [(where, None)],
            context=context,
        )
    with path.open("wb") as file:
        write_po(file, new, width=100)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, new)
