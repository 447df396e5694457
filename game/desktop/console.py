"""The terminal. There may be none, a closed one, or one that cannot spell a path or a language."""

import sys
from contextlib import suppress
from io import TextIOWrapper


def allow_any_text() -> None:
    """Whoever prints it, a character that the terminal's encoding lacks becomes a question mark."""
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
