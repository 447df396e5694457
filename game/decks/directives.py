"""A deck file's comments give its title, directives such as "shuffle: yes", and card notes."""

import re
from difflib import get_close_matches
from functools import partial

from game.decks.notation import NotCardsError, plain
from game.rules.puzzle import MOST_CARDS
from game.wording import decks as words

SWITCH = dict.fromkeys(("yes", "on", "true"), True) | dict.fromkeys(("no", "off", "false"), False)
WITH_MORE_WORDS = re.compile(
    r"[#\s]*(copies\s*[:=]\s*\d+|shuffle\s*[:=]\s*(?:yes|on|true))[,;.]?\s+[^#\s]"
)
LONGEST_COMMENT = 300


class Comments:
    def __init__(self) -> None:
        self.title = ""
        self.shuffle = False
        self.copies = 1
        self.puzzle = ""  # This is "yes" or "swap" if the deck asks to be played as a puzzle.
        self.notes: dict[int, str] = {}
        self.notice: words.Notice | None = None

    def read(self, comment: str, cards_so_far: int) -> None:
        """Takes in one comment, or raises NotCardsError if it is an unclear directive.

        An empty comment stands for a blank line, which drops the note just above it.
        """
        comment = comment.strip()[:LONGEST_COMMENT]
        if comment.lower().startswith("title:"):
            self.title = comment[len("title:") :].strip()
            return
        comment = comment.rstrip('",;\t ')  # A spreadsheet pads a row with empty cells.
        if not comment:
            self.notes.pop(cards_so_far, None)
        elif self._is_directive(plain(comment)):
            pass
        elif not self.title and not cards_so_far:
            self.title = comment
        elif cards_so_far <= MOST_CARDS:  # Notes are shown only in puzzles.
            note = f"{self.notes.get(cards_so_far, '')} {comment}"
            self.notes[cards_so_far] = note.strip()[:LONGEST_COMMENT]

    def _is_directive(self, text: str) -> bool:
        if nearly := WITH_MORE_WORDS.match(text):
            self.notice = partial(words.not_a_directive, nearly[1])
        found = re.fullmatch(r"[#\s]*([a-z]{5,9})\s*([:=]?)\s*([-\w.,]*?)\.?\s*(#.*)?", text)
        meant = found and get_close_matches(found[1], ("shuffle", "copies", "puzzle"), 1, 0.8)
        if not found or not meant:
            return False
        marked, value = found[2], found[3]
        if meant == ["puzzle"]:  # Followed by anything unknown, "puzzle" is an ordinary comment.
            kinds = {word: "yes" if on else "" for word, on in SWITCH.items()} | {"swap": "swap"}
            said = [value] if value in kinds else get_close_matches(value, ["swap"], 1, 0.75)
            self.puzzle = kinds[said[0]] if said else self.puzzle
            return bool(said)
        if meant == ["copies"]:
            if value.isdecimal() and int(value):
                self.copies = int(value)
            elif marked:
                raise NotCardsError(words.Line.unclear_copies)
            return value.isdecimal()
        if value in SWITCH:
            self.shuffle = SWITCH[value]
        elif marked:
            raise NotCardsError(words.Line.unclear_shuffle)
        elif not value:
            self.notice = words.bare_shuffle
        return value in SWITCH
