"""A page is a scene as one list. Painting, clicks and speech all use that list, so they agree."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVarTuple

import pygame

from game.rules.card import Card, Suit
from game.ui.drawing import Box, Point, art, text, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Style
from game.ui.route import Go, Press, Route

PARAGRAPH_GAP = 12
Arguments = TypeVarTuple("Arguments")


class Picture(NamedTuple):
    box: Box
    paint: Callable[[], object]
    words: str = ""  # These words describe the picture for those who cannot see it.
    live: bool = False  # If this is true, a screen reader says the words whenever they change.


class Text(NamedTuple):
    box: Box  # The box covers only as much as the words take up.
    paint: Callable[[], object]
    words: str
    whole: bool  # This is false if the text had to be cut, or a word broken.
    caption: bool  # A screen reader skips a caption, as another item says the same.
    live: bool


class Button(NamedTuple):
    """A button is a place that can be pressed. The items after it on the page give it its look."""

    id: Hashable
    words: str
    press: Press
    key: str = ""
    enabled: bool = True
    on: bool | None = None  # This is the state of a switch or a choice, and None for other buttons.
    main: bool = False  # Enter presses the main button.
    repeats: bool = False  # If this is true, a double-click presses the button twice.
    tab_stop: bool = True
    right_press: Press | None = None
    # A click calls this with its position, in place of `press`.
    click_at: Callable[[Point], None] | None = None
    # This tells a screen reader what the button is for, where only the layout shows that.
    about: str = ""
    # This is called with the id of a button that is dragged onto this one.
    drop: Callable[[Hashable], Route] | None = None
    box: Box = Box(0, 0, 0, 0)  # `Page.add` sets the box.


def link(to: Go, words: str, key: str = "", main: bool = False) -> Button:
    return Button(to, words, lambda: to, key, main=main)


class Touch(NamedTuple):
    """A touch says what the player points at, presses and has focused, and whether keys show."""

    pointer: Point = (-1, -1)
    pressed: Hashable = None
    focus: Hashable = None
    keys_shown: bool = False


class ButtonState(NamedTuple):
    """The state says how one button should look, given what the player is doing to the page."""

    hover: bool
    pressed: bool
    focus: bool
    key_shown: bool


class Page:
    def __init__(self, canvas: Canvas, touch: Touch | None = None) -> None:
        self.canvas, self.touch = canvas, touch or Touch()
        self.items: list[Picture | Text | Button] = []
        # These keys have no button. They are grouped by the words under which Help lists them.
        self.keys: dict[str, dict[str, Press]] = {}
        self.wheel: Callable[[int], None] | None = None

    @property
    def buttons(self) -> list[Button]:
        return [item for item in self.items if isinstance(item, Button)]

    @property
    def presses(self) -> dict[str, Press]:
        """Returns what each key that works on this page does."""
        enabled = [button for button in self.buttons if button.enabled]
        presses = {button.key: button.press for button in enabled if button.key}
        for group in self.keys.values():
            presses |= group
        if main := next((button for button in enabled if button.main), None):
            presses["Enter"] = main.press
        return presses

    def button_at(self, point: Point) -> Button | None:
        top = next((b for b in reversed(self.buttons) if b.box.holds(point)), None)
        return top if top and top.enabled else None

    def paint(self) -> None:
        for item in self.items:
            if not isinstance(item, Button):
                item.paint()

    def box_of(self, id_: Hashable) -> Box | None:
        return next((button.box for button in self.buttons if button.id == id_), None)

    def key(self, words: str, presses: Mapping[str, Press]) -> None:
        """Adds keys that have no button. Help lists them together, under `words`."""
        self.keys.setdefault(words, {}).update(presses)

    def add(self, box: Box, button: Button) -> ButtonState:
        self.items.append(button._replace(box=box))
        pointer, pressed, focus, keys_shown = self.touch
        hover, focused = button.enabled and box.holds(pointer), focus == button.id
        key_shown = bool(button.key) and button.enabled and (hover or keys_shown)
        return ButtonState(
            hover, hover and pressed == button.id, focused and button.enabled, key_shown
        )

    def say(self, words: str, box: Box, live: bool = False) -> None:
        """Gives a screen reader `words` for what is in `box`. If `live`, each change is said."""
        self.items.append(Picture(box, lambda: None, words, live))

    def picture(
        self, box: Box, make: Callable[[*Arguments], pygame.Surface], *arguments: *Arguments
    ) -> None:
        """Adds the picture that `make(*arguments)` returns, centred in `box`.

        The picture is made when it is first painted, and kept for as long as every frame uses it.
        """
        canvas = self.canvas

        def paint() -> None:
            canvas.centred(canvas.pictures.get(make, *arguments), box)

        self.items.append(Picture(box, paint))

    def shape(self, body: str, box: Box, ink: str = "") -> None:
        self.items.append(Picture(box, partial(self.canvas.shape, body, box, ink)))

    def fill(self, box: Box, ink: str) -> None:
        self.items.append(Picture(box, partial(self.canvas.fill, box, ink)))

    def panel(self, box: Box, ink: str, edge: str = "", radius: float = 9, line: float = 1) -> None:
        self.items.append(Picture(box, partial(self.canvas.panel, box, ink, edge, radius, line)))

    def card(
        self,
        card: Card | None,
        box: Box,
        tallest: float = 0,
        shadow: bool = True,
        moving: bool = False,
        large_print: bool = False,
    ) -> None:
        """Adds a card, or a card's back if `card` is None.

        `tallest` is the height at which to rasterise a card that may grow or shrink.
        """
        self._side(art.face(card, self._look(large_print)), box, tallest or box.h, shadow, moving)

    def back(self, name: str, box: Box) -> None:
        """Adds the card back called `name`, whichever back the player has chosen."""
        self._side(art.face(None, theme.Look(back=name)), box, box.h, shadow=False, moving=False)

    def _side(self, side: art.Face, box: Box, tallest: float, shadow: bool, moving: bool) -> None:
        self.items.append(
            Picture(box, partial(self.canvas.card, side, box, tallest, shadow, moving))
        )

    def pip(self, suit: Suit, box: Box) -> None:
        side = art.face(Card(suit, 2), self._look(large_print=True))
        self.picture(box, art.pip, side, self.canvas.px(box.h))

    def veil(self, card: Box) -> None:
        """Dims a card that is out of play."""
        self.picture(card, art.veil, self.canvas.rect(card).size)

    def fan(self, cards: Sequence[Card], box: Box) -> None:
        sides = tuple(art.face(card, self.canvas.look) for card in cards)
        self.picture(box.sized(box.h * art.FAN_SHAPE, box.h), art.fan, sides, self.canvas.px(box.h))

    def _look(self, large_print: bool) -> theme.Look:
        """Returns the player's look, with large print forced on if asked, as for small cards."""
        return self.canvas.look._replace(large_print=True) if large_print else self.canvas.look

    def _pixels(self, style: Style) -> int:
        larger = self.canvas.look.large_text and style.size < theme.HEADING.size
        return self.canvas.px(style.size + theme.LARGE_TEXT if larger else style.size)

    def width(self, words: str, style: Style) -> float:
        return (text.width(words, self._pixels(style), style.weight) + 2) / self.canvas.scale

    def height(self, words: str, width: float, style: Style) -> float:
        """Returns the height that `words` need when they are wrapped to `width`."""
        pixels = self._pixels(style)
        lines = text.wrap(words, self.canvas.px(width), pixels, style.weight, 40)
        return (len(lines) * pixels * theme.LEADING + 1) / self.canvas.scale if words else 0

    def text(self, words: str, box: Box, style: Style = theme.BODY) -> None:
        """Adds text, centred vertically in `box`. To fit, it wraps, then shrinks, then is cut."""
        self._write(words, box, style)

    def caption(self, words: str, box: Box, style: Style = theme.BODY) -> None:
        """Adds text that a screen reader skips, because something else on the page says it."""
        self._write(words, box, style, caption=True)

    def announce(self, words: str, box: Box, style: Style = theme.BODY) -> None:
        """Adds text that a screen reader says whenever it changes."""
        self._write(words, box, style, live=True)

    def _write(
        self, words: str, box: Box, style: Style, caption: bool = False, live: bool = False
    ) -> None:
        if not words:
            return
        canvas, rect = self.canvas, self.canvas.rect(box)
        smallest = min(self._pixels(style), canvas.px(max(theme.SMALLEST_TEXT, style.size * 0.6)))
        lines, pixels, whole = text.fit(
            words, rect.size, self._pixels(style), smallest, style.weight
        )
        if whole and style.across == theme.BODY.across:  # Only centred text is evened.
            lines = text.evened(lines, pixels, style.weight)
        colour, leading = canvas.look.colour(style.ink), pixels * theme.LEADING

        def paint() -> None:
            for n, line in enumerate(lines):
                picture = canvas.pictures.get(text.render, line, pixels, style.weight, colour)
                at = picture.get_rect(
                    centery=rect.centery + round((n - (len(lines) - 1) / 2) * leading)
                )
                at.x = rect.x + round((rect.w - at.w) * style.across)
                canvas.blit(picture, at)

        wide = max(text.width(line, pixels, style.weight) for line in lines) / canvas.scale
        tall = (pixels + (len(lines) - 1) * leading) / canvas.scale
        taken = box.column((box.w - wide) * style.across, wide).sized(wide, tall)
        self.items.append(Text(taken, paint, words, whole, caption, live))

    def paragraph(self, words: str, box: Box, style: Style) -> float:
        """Adds wrapped text from the top of `box`, and returns the height that it took."""
        height = min(box.h, self.height(words, box.w, style))
        self.text(words, box.row(0, height), style)
        return height

    def paragraphs(self, texts: Sequence[str], box: Box) -> None:
        """Adds paragraphs from the top of `box`, all in the largest size at which they fit."""
        for size in range(theme.BODY.size, theme.SMALLEST_TEXT - 3, -1):
            style = theme.BODY.left._replace(size=size)
            if sum(self.height(words, box.w, style) + PARAGRAPH_GAP for words in texts) <= box.h:
                break
        for words in texts:
            box = box.cut(top=self.paragraph(words, box, style) + PARAGRAPH_GAP)
