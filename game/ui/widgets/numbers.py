"""A field for a whole number, with a row of keys so that the mouse alone can fill it in.

It takes typed text, not keys: only the text tells a French keyboard's minus from its 6.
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
        """Spaces are dropped: Space turns the drill's cards, so a stray one can land here."""
        super().insert(typed.strip().replace("-", "−"))

    @property
    def complaint(self) -> str:
        """Empty while the text is a number, or the start of one."""
        return "" if re.fullmatch(r"[+−]?\d*", self.text) else Trainer.whole_number

    def _give(self) -> None:
        self._answer(int(self.text.replace("−", "-")))

    @property
    def answer_button(self) -> Button:
        """For the scene to place."""
        ready = self.text[-1:].isdecimal() and not self.complaint
        return Button("answer", Trainer.answer, self._give, "Enter", ready, main=True)

    def add_row(self, page: Page, row: Box) -> None:
        self.add_to(page, row.column(0, FIELD_WIDTH), Trainer.your_answer)
        *places, last = row.cut(left=FIELD_WIDTH + GAP).columns(len(KEYS) + 1, 3)
        for key, box in zip(KEYS, places, strict=True):
            flat(page, box, Button(("key", key), key, partial(self.insert, key), repeats=True))
        tile(page, last, Button("erase", Trainer.erase, self.backspace, repeats=True))
        page.shape(shapes.ARROWS["Left"], last.sized(16, 16), Ink.CREAM)
