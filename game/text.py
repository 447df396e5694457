"""A player's own text, made safe to write anywhere."""

import unicodedata


def printable(text: str) -> str:
    """`text` without what could break a line, a field or UTF-8."""
    if text.isprintable():
        return text
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
