"""Whole sentences with named gaps are translated here, and numbers written as people do.

The language is English until `use_language` is called, so the Python API is the same everywhere.
"""

import gettext
import os
from collections.abc import Iterable
from pathlib import Path

from game.text import printable

DOMAIN, CATALOGUES = "blackjack", Path(__file__).with_name("locales")
LANGUAGES = {  # Each language goes by its own name.
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ru": "Русский",
}

_catalogue = gettext.NullTranslations()
_marks: dict[int, str] = {}


def use_language(choice: str = "", system: Iterable[str] = ()) -> None:
    """Switches to the language `choice`, or else to the first available one that is wished for.

    The wishes come from the environment's variables, or from `system` if none is set. English is
    the last resort.
    """
    global _catalogue, _marks
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wished = next((os.environ[name].split(":") for name in names if os.environ.get(name)), system)
    code = next((code[:2] for code in (choice, *wished) if code[:2] in LANGUAGES), "en")
    _catalogue = _open(code)
    thousands, point = in_context("thousands separator", ","), in_context("decimal point", ".")
    _marks = {ord(","): thousands, ord("."): point}


def _(sentence: str, **gaps: object) -> str:
    return _fill(_catalogue.gettext(sentence), gaps)


def plural(one: str, many: str, n: int, **gaps: object) -> str:
    """Returns the translated form that suits the number `n`, which also fills the gap {n}."""
    return _fill(_catalogue.ngettext(one, many, abs(n)), {"n": n, **gaps})


def in_context(context: str, text: str) -> str:
    return _catalogue.pgettext(context, text)


def from_a_deck(comment: str) -> str:
    """Returns a deck's title or lesson, translated if it is from one of the shipped decks."""
    return comment and _catalogue.pgettext("deck file", comment)


class Phrase:
    """A phrase is a class attribute that is translated each time it is read."""

    def __init__(self, english: str) -> None:
        self._english = english

    def __get__(self, *_owner: object) -> str:
        return self.filled()

    def filled(self, **gaps: object) -> str:
        return _(self._english, **gaps)

    def in_every_language(self, **gaps: object) -> list[str]:
        return [_fill(_open(code).gettext(self._english), gaps) for code in LANGUAGES]


def _open(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, CATALOGUES, [code], fallback=True)


def _fill(sentence: str, gaps: dict[str, object]) -> str:
    """Returns the sentence with its gaps filled, and whole numbers written as people write them.

    A gap may hold a player's own text, such as a file's name, so it is made printable.
    """
    plain = {k: number(v) if type(v) is int else printable(str(v)) for k, v in gaps.items()}
    return sentence.format_map(plain)


def number(amount: float, digits: int = 0) -> str:
    return f"{round(amount, digits) + 0:,.{digits}f}".translate(_marks).replace("-", "−")


def signed(amount: float, digits: int = 0) -> str:
    return ("+" if round(amount, digits) > 0 else "") + number(amount, digits)


def percent(share: float, digits: int = 0) -> str:
    return _("{number}%", number=number(100 * share, digits))
