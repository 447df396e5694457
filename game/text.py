"""Text that comes from a player is made safe here for any file or terminal."""

import unicodedata


def printable(text: str) -> str:
    """Returns `text` without the characters that could break a line, a field or UTF-8.

    Those are control characters, surrogates, and line and paragraph separators.
    """
    if text.isprintable():
        return text
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
