"""The board shows a puzzle's cards, and lets the player cut, add up and swap them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.rules.card import TARGET, score_hand
from game.rules.outcome import Outcome
from game.rules.puzzle import Swap, hand_at
from game.rules.puzzle_cutting import Cutting, Move
from game.storage.settings import Settings
from game.ui.drawing import Ink, shapes, theme
from game.ui.route import Route
from game.ui.scenes.puzzles.layout import FULL_FACES, Rows, spanned
from game.ui.table.celebration import Celebration
from game.ui.table.timeline import Laying, ease, paced
from game.ui.widgets import Button, Page
from game.wording import cards, puzzle_cutting
from game.wording.puzzles import PuzzleKeys

Play = Callable[[Cutting], Route]  # This makes a move, given the row that it would leave.


class Board:
    def __init__(self, cutting: Cutting, may_swap: bool, large_print: bool) -> None:
        self.cutting, self._may_swap, self._large_print = cutting, may_swap, large_print
        self.summed = range(0)
        self.picked: int | None = None  # This is the place of the first card of a swap.
        self.hinted: Sequence[int] = ()
        self._cursor: int | None = None  # The arrow keys have come to the card at this place.
        self._anchor = 0  # Adding up with the keys began at this place.
        self._laying = Laying(len(cutting.cards))
        # This has the old place of each card that a swap is moving.
        self._came_from: dict[int, int] = {}
        self._slid = 0.0

    def show(self, cutting: Cutting, hinted: Sequence[int] = ()) -> None:
        before, self.cutting = self.cutting.swap, cutting
        self.summed, self.picked, self.hinted = range(0), None, hinted
        if before != cutting.swap:
            pairs = [pair for pair in (before, cutting.swap) if pair]
            self._came_from = {to: from_ for a, b in pairs for to, from_ in ((a, b), (b, a))}
            self._slid = 0.0

    @property
    def has_21(self) -> bool:
        """Tells whether the cards that are being added up would be a winning hand."""
        hand = hand_at(self.cutting.cards, self.summed)
        return hand is not None and hand.outcome is Outcome.WIN

    @property
    def is_over_21(self) -> bool:
        return score_hand([self.cutting.cards[n] for n in self.summed], False) > TARGET

    @property
    def _offered_swap(self) -> Swap | None:
        """Returns the two ends of a 21 that were clicked, as that may have been meant as a swap."""
        return None if self.picked is None or not self.summed else (self.summed[0], self.summed[-1])

    @property
    def _swap_is_open(self) -> bool:
        return self._may_swap and not self.cutting.swap

    def update(self, dt: float, settings: Settings) -> bool:
        sliding = bool(self._came_from)
        self._slid += paced(dt, settings) / (1.5 * theme.SLIDE)
        self._came_from = self._came_from if self._slid < 1 else {}
        return self._laying.update(dt, settings) or sliding

    def _step(self, by: int, adding: bool = False) -> None:
        """Moves the key cursor `by` cards. With `adding`, the cards that it passes are added up."""
        at = self._cursor
        self._cursor = 0 if at is None else max(0, min(len(self.cutting.cards) - 1, at + by))
        if not (adding and self.summed):
            self._anchor = at or 0
        first, last = sorted((self._anchor, self._cursor))
        self.summed = range(first, last + 1) if adding else range(0)
        self.picked = None if adding else self.picked

    def add_to(
        self, page: Page, rows: Rows, play: Play | None, celebration: Celebration | None
    ) -> None:
        """Adds the cards to the page. With no `play`, they cannot be cut or swapped."""
        cutting, pointed = self.cutting, self._add_buttons(page, rows, play) if play else None
        page.say(puzzle_cutting.row(cutting, self._may_swap), page.canvas.frame.cloth)
        marked = self._marked(page, pointed)
        if play:
            rows.add_arrows(page)
        for piece in cutting.pieces:
            rows.add_piece(page, cutting, piece, set(marked))
        for run in [marked] if isinstance(marked, range) else [range(n, n + 1) for n in marked]:
            if run:
                rows.add_sum(page, cutting, run)
        by_keys = self._cursor is not None and page.touch.keys_shown and play is not None
        at = 2 * self._cursor + 2 if by_keys and self._cursor is not None else None
        lit = None if page.touch.pressed not in (None, pointed) else pointed or at
        for cut in range(1, len(cutting.cards) + 1) if play else ():
            made, last = cut in cutting.cuts, cut == len(cutting.cards)
            if made or lit == 2 * cut or not (last or (cut in marked and cut - 1 in marked)):
                rows.add_gap(page, cut, made, lit == 2 * cut)
        ringed = {self.picked, self._cursor if by_keys else None}
        ringed.add(lit // 2 if lit and lit % 2 and self._swap_is_open else None)
        self._add_cards(page, rows, ringed, celebration)
        if lit and lit % 2 == 0:
            sign = shapes.CROSS if lit // 2 in cutting.cuts else shapes.SCISSORS
            rows.add_sign(page, sign, rows.gap(lit // 2))
        if by_keys and self._cursor is not None and not self.summed:
            page.say(
                puzzle_cutting.at_card(cutting, self._cursor), rows.cards[self._cursor], live=True
            )

    def _marked(self, page: Page, pointed: int | None) -> Sequence[int]:
        """Returns the places of the cards that are being added up, or else hinted at."""
        pressed = page.touch.pressed
        if isinstance(pressed, int) and pointed not in (None, pressed) and pointed:
            return spanned(pressed, pointed)
        return self.summed or self.hinted

    def _add_cards(
        self, page: Page, rows: Rows, ringed: set[int | None], celebration: Celebration | None
    ) -> None:
        cutting = self.cutting
        winning = [place for win in cutting.wins for place in win.places]
        for n in sorted(range(len(cutting.cards)), key=self._came_from.__contains__):
            box = rows.cards[self._came_from.get(n, n)].towards(rows.cards[n], ease(self._slid))
            lift = (
                celebration.lift(winning.index(n) / len(winning))
                if celebration and n in winning
                else 0
            )
            box = box.moved(0, -box.h * 0.14 * lift - (6 if n == self.picked else 0))
            if shown := self._laying.on_its_way(n, box):
                if n in ringed:
                    page.panel(shown.inset(-3, -3), Ink.BRASS_LIGHT, radius=box.h / 22 + 3)
                full = box.h > FULL_FACES and not self._large_print
                page.card(cutting.cards[n], shown, shadow=full, large_print=not full)
                if n == self.picked or n in (self._offered_swap or cutting.swap or ()):
                    rows.add_sign(page, shapes.SWAP, shown)

    def _add_buttons(self, page: Page, rows: Rows, play: Play) -> int | None:
        """Returns the target that is pointed at."""
        pointed, held = None, self.cutting.cards
        for target in range(1, 2 * len(held) + 1):
            n = (target - 1) // 2
            words, press = f"{n + 1}. {cards.name(held[n])}", partial(self._touch, play, n)
            if target % 2 == 0:
                words = puzzle_cutting.gap(n + 1, made=n + 1 in self.cutting.cuts)
                press = partial(self._play, play, n + 1)
            button = Button(
                target, words, press, tab_stop=False, drop=partial(self._drag, play, target)
            )
            state = page.add(rows.target(target), button)
            pointed = target if state.hover or state.focus else pointed
        if swap := self._offered_swap or self.cutting.swap:
            for place in swap:  # Each badge is a button. It is unnamed, as Undo and X do the same.
                back = Button(("swap", place), "", partial(self._play, play, swap), tab_stop=False)
                page.add(rows.badge(rows.cards[place]), back)
        steps = {"Left": -1, "Right": 1, "Up": -rows.across, "Down": rows.across}
        page.key(PuzzleKeys.move, {key: partial(self._step, by) for key, by in steps.items()})
        ends = {"Home": -len(held), "End": len(held)}
        page.key(PuzzleKeys.ends, {key: partial(self._step, by) for key, by in ends.items()})
        page.key(PuzzleKeys.cut, {"Enter": partial(self._at_cursor, partial(self._cut, play))})
        for key in ("Left", "Right"):
            page.key(PuzzleKeys.add_up, {f"Shift-{key}": partial(self._step, steps[key], True)})
        if self._may_swap:
            pick = partial(self._at_cursor, partial(self._pick, play))
            page.key(PuzzleKeys.swap, {"X": pick})
        return pointed

    def _at_cursor(self, do: Callable[[int], Route]) -> Route:
        if self._cursor is None:
            self._step(0)
            return None
        return do(self._cursor)

    def _play(self, play: Play, move: Move) -> Route:
        return play(self.cutting.after(move))

    def _cut(self, play: Play, place: int) -> Route:
        """Cuts out the 21 that has been added up. If there is none, it cuts after this card."""
        return (
            play(self.cutting.with_hand(self.summed))
            if self.has_21
            else self._play(play, place + 1)
        )

    def _add_up(self, play: Play, places: range) -> Route:
        self.summed, self.picked = places, None
        return play(self.cutting.with_hand(places)) if self.has_21 else None

    def _drag(self, play: Play, target: int, dragged: Hashable) -> Route:
        return self._add_up(play, spanned(target, dragged)) if isinstance(dragged, int) else None

    def _touch(self, play: Play, place: int) -> Route:
        """A click picks a card for the swap. With no swap to make, it adds cards up to this one."""
        summed = self.summed
        if place in summed:
            if self.has_21:
                return play(self.cutting.with_hand(summed))
            if len(summed) == 1 or self._swap_is_open:
                self.summed = range(0)
                return None
        if self._swap_is_open:
            return self._click_to_swap(play, place)
        if not summed or place in summed or self.is_over_21:  # A new selection starts here.
            summed = range(place, place + 1)
        return self._add_up(play, range(min(summed.start, place), max(summed.stop, place + 1)))

    def _click_to_swap(self, play: Play, place: int) -> Route:
        """Picks the card for the swap, but waits if it and the first one are the ends of a 21."""
        if self._offered_swap:
            self.picked = None
        if self.picked is not None:
            self.summed = range(min(self.picked, place), max(self.picked, place) + 1)
            if self.has_21:
                return None
        return self._pick(play, place)

    def _pick(self, play: Play, place: int) -> Route:
        """The second card that is picked makes the swap. Picking a swapped one takes it back."""
        first, swap = self.picked, self.cutting.swap
        if first is None and swap and place in swap:
            return self._play(play, swap)
        if first is None or first == place:
            self.summed, self.picked = range(0), place if first is None else None
            return None
        return self._play(play, (min(first, place), max(first, place)))
