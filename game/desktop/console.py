"""The terminal. There may be none, a closed one, or one that cannot spell a path."""

import sys
from contextlib import suppress


def say(words: str, error: bool = False) -> None:
    if stream := sys.stderr if error else sys.stdout:
        with suppress(OSError):
            stream.write(words.encode(stream.encoding, "replace").decode(stream.encoding) + "\n")
            stream.flush()


def fail(words: str) -> int:
    say(f"blackjack: {words}", error=True)
    return 1
