"""A row of whole numbers to answer with. Digits answer too, after a minus if need be."""

from collections.abc import Callable
from functools import partial

from game.ui.drawing.box import Box
from game.ui.widgets.button import flat
from game.ui.widgets.page import Button, Page
from game.wording.language import signed

SPAN = 6  # each side of the middle


class Numbers:
    _sign = 1

    def add_to(self, page: Page, row: Box, middle: int, answer: Callable[[int], None]) -> None:
        def give(number: int) -> None:
            self._sign = 1
            answer(number)

        numbers = range(middle - SPAN, middle + SPAN + 1)
        page.keys["-"] = partial(setattr, self, "_sign", -self._sign)
        page.keys |= {
            f"{n}": partial(give, self._sign * n) for n in range(10) if self._sign * n in numbers
        }
        for number, box in zip(numbers, row.columns(len(numbers), 4), strict=True):
            button = Button(("number", number), signed(number), box, partial(give, number))
            flat(page, button._replace(on=True) if self._sign < 0 and number < 0 else button)
