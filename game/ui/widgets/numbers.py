"""A number field takes a whole number, and has a row of keys so that the mouse alone can fill it.

It reads typed text, not keys, as only the text tells a French keyboard's minus from its 6.
"""

import re
from collections.abc import Callable
from functools import partial

from game.ui.drawing import Box, Ink, shapes
from game.ui.widgets.button import flat, tile
from game.ui.widgets.page import Button, Page
from game.ui.widgets.text_field import TextField
from game.wording.trainer import Trainer

LONGEST = 8
KEYS = "−1234567890"
FIELD_WIDTH, GAP = 100, 10


class NumberField(TextField):
    def __init__(self, answer: Callable[[int], None]) -> None:
        super().__init__("", LONGEST)
        self._answer = answer

    def insert(self, typed: str) -> None:
        """Inserts `typed` with a true minus sign for each hyphen, and without spaces at its ends.

        Space turns the cards in a counting drill, so a stray one can land in the field.
        """
        super().insert(typed.strip().replace("-", "−"))

    @property
    def complaint(self) -> str:
        """Returns a request for a whole number, or "" while the text is one or the start of one."""
        return "" if re.fullmatch(r"[+−]?\d*", self.text) else Trainer.whole_number

    def _give(self) -> None:
        self._answer(int(self.text.replace("−", "-")))

    @property
    def answer_button(self) -> Button:
        """Returns the Answer button for the scene to place. Typing a number enables it."""
        ready = self.text[-1:].isdecimal() and not self.complaint
        return Button("answer", Trainer.answer, self._give, "Enter", ready, main=True)

    def add_row(self, page: Page, row: Box) -> None:
        self.add_to(page, row.column(0, FIELD_WIDTH), Trainer.your_answer)
        *places, last = row.cut(left=FIELD_WIDTH + GAP).columns(len(KEYS) + 1, 3)
        for key, box in zip(KEYS, places, strict=True):
            flat(page, box, Button(("key", key), key, partial(self.insert, key), repeats=True))
        tile(page, last, Button("erase", Trainer.erase, self.backspace, repeats=True))
        page.shape(shapes.ARROWS["Left"], last.sized(16, 16), Ink.CREAM)
