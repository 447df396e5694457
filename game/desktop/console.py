"""These functions write to the terminal.

The terminal may be missing or closed, or its encoding may lack characters of a path or a language.
"""

import sys
from contextlib import suppress
from io import TextIOWrapper


def allow_any_text() -> None:
    """Makes standard output and error print a question mark for a character they cannot encode."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")


def say(words: str, error: bool = False) -> None:
    if stream := sys.stderr if error else sys.stdout:
        with suppress(OSError):
            stream.write(words + "\n")
            stream.flush()


def fail(words: str) -> int:
    say(f"blackjack: {words}", error=True)
    return 1
