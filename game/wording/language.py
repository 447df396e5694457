"""Whole sentences with named gaps, as gettext wants them, and numbers as people write them."""

import gettext

_catalogue = gettext.NullTranslations()


def _(sentence: str, **gaps: object) -> str:
    return _fill(_catalogue.gettext(sentence), gaps)


def plural(one: str, many: str, n: int, **gaps: object) -> str:
    """`n` chooses the form, and fills {n}."""
    return _fill(_catalogue.ngettext(one, many, n), {"n": n, **gaps})


class Phrase:
    """A class attribute that is put into the player's language each time it is read."""

    def __init__(self, english: str) -> None:
        self._english = english

    def __get__(self, *_owner: object) -> str:
        return _(self._english)


def _fill(sentence: str, gaps: dict[str, object]) -> str:
    return sentence.format_map({k: number(v) if type(v) is int else v for k, v in gaps.items()})


def number(amount: float, digits: int = 0) -> str:
    return f"{round(amount, digits) + 0:,.{digits}f}".replace("-", "−")


def signed(amount: float, digits: int = 0) -> str:
    return ("+" if round(amount, digits) > 0 else "") + number(amount, digits)


def percent(share: float, digits: int = 0) -> str:
    return _("{number}%", number=number(100 * share, digits))
