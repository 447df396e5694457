"""Cards in JSON are found here, and handed to the usual readers as text or as named cells."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from game.decks.notation import NotCardsError, plain, read_cards, tokenise
from game.text import printable
from game.wording import decks as words

CARD_LISTS = ("cards", "deck", "shoe")
JsonEntry = str | dict[str, str]


class JsonDeck(NamedTuple):
    entries: Iterator[JsonEntry]
    title: str
    shuffle: bool


def read_json(text: str) -> JsonDeck | None:
    """Returns the deck in a JSON text, or None if the text is not JSON.

    Broken JSON with objects in it raises NotCardsError. A broken list of plain cards gives None, so
    that it is read as text.
    """
    if not text.lstrip().startswith(("[", "{")):
        return None
    values, at, decoder, gap = [], 0, json.JSONDecoder(), re.compile(r"[\s,;]*")
    try:
        while (at := gap.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            value, at = decoder.raw_decode(text, at)
            values.append(value)
    except (ValueError, RecursionError) as error:
        if re.search(r'\{\s*"\w+"\s*:', text):
            raise NotCardsError(words.broken_json(getattr(error, "lineno", 1))) from None
        return None
    top = values[0] if len(values) == 1 else values
    about = top if isinstance(top, dict) and not _is_card(top) else {}
    title = next((about[key] for key in ("title", "name") if isinstance(about.get(key), str)), "")
    return JsonDeck(_entries(top), printable(title[:200]), about.get("shuffle") is True)


def _entries(value: Any, depth: int = 0) -> Iterator[JsonEntry]:
    if depth > 8:
        raise NotCardsError(words.File.no_card_list)
    if isinstance(value, list):
        if depth and not any(isinstance(item, list | dict) for item in value) and len(value) < 5:
            # A short inner list, such as [9, "Clubs"], is one entry.
            yield ",".join(map(_text, value))
        else:
            for item in value:
                yield from _entries(item, depth + 1)
    elif not isinstance(value, dict):
        yield _text(value)
    elif _is_card(value):
        yield _cells(value)
    else:
        yield from _in_object(value, depth)


def _in_object(value: dict[str, Any], depth: int) -> Iterator[JsonEntry]:
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    named = [key for key in nested if key.lower() in CARD_LISTS]
    if any(map(_names_a_card, value)):  # If one key names a card, every key has to name one.
        yield from value
    elif nested and all(map(_names_a_suit, nested)):
        for suit, ranks in nested.items():
            for rank in ranks:
                cells = _cells(rank) if isinstance(rank, dict) else None
                yield {"suit": suit} | (cells or {"rank": _text(rank)})
    elif depth and nested and not named and _holds_card(value):
        yield _cells(value)
    elif len(named or nested) == 1:
        yield from _entries(nested[(named or list(nested))[0]], depth and depth + 1)
    elif (value and all(key.isdecimal() for key in value)) or (
        nested == value and all(_is_card(item) or _holds_card(item) for item in value.values())
    ):
        for item in value.values():
            yield from _entries(item, depth + 1)
    elif len(lines := [value[key] for key in value if key.lower() in CARD_LISTS]) == 1 and (
        not depth and isinstance(lines[0], str)
    ):
        yield lines[0]  # The cards are in one string, as in "cards": "AS KH".
    elif (depth and not named) or _holds_card(value):
        yield _cells(value)  # The reader finds the object's card, or says that it has none.
    else:
        raise NotCardsError(words.File.no_card_list)


def _is_card(value: Any) -> bool:
    """Tells whether the value is an object with a key such as "suit", and no list of cards."""
    if not isinstance(value, dict):
        return False
    keys = {key.lower() for key, item in value.items() if not isinstance(item, list)}
    holds_cards = any(
        key.lower() in CARD_LISTS and isinstance(item, list | dict) for key, item in value.items()
    )
    return not holds_cards and any("suit" in key or key in ("code", "card", "name") for key in keys)


def _holds_card(value: Any) -> bool:
    """Tells whether the value is an object with a card or a suit in a field of any name.

    An object that has other cards inside it does not count.
    """
    if not isinstance(value, dict):
        return False
    inner = [item for item in value.values() if isinstance(item, list | dict)]
    texts = [item for item in value.values() if isinstance(item, str)]
    return any(_names_a_card(text) or _names_a_suit(text) for text in texts) and not any(
        isinstance(item, list) or _is_card(item) or any(map(_names_a_card, item)) for item in inner
    )


@lru_cache(maxsize=256)
def _names_a_card(key: str) -> bool:
    try:
        return len(read_cards(plain(key[:80])).cards) == 1
    except NotCardsError:
        return False


def _names_a_suit(key: str) -> bool:
    return [(bool(token.suit), token.rank) for token in tokenise(plain(key[:80]))] == [(True, None)]


def _cells(value: dict[str, Any]) -> dict[str, str]:
    return {key: _text(cell) for key, cell in value.items()}


def _text(value: Any) -> str:
    # A field may be an object, as in "suit": {"name": "Hearts", "colour": "red"}.
    if isinstance(value, dict):
        value = value.get("name", "")
    return "" if isinstance(value, list | dict) else str(value)
