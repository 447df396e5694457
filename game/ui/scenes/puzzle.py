"""A puzzle: the whole deck face up."""

from functools import partial
from random import randrange

from game.coach.par import Guide
from game.decks import puzzles as sources
from game.decks.reader import Deck
from game.rules.events import Events
from game.rules.house import Action
from game.rules.puzzle import MOST_CARDS, Puzzle, PuzzleDeck
from game.session.saver import InUseError
from game.storage.progress import Stars
from game.ui.drawing import Box, Ink, shapes, theme
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.message import Message
from game.ui.table.choices import TWENTY_ONE_BUTTONS, MoveRow
from game.ui.table.cues import sounds_for
from game.ui.table.puzzle_rows import add_rows, card_rows
from game.ui.table.timeline import Laying
from game.ui.widgets import Button, Page, button_row, flat
from game.ui.widgets.figures import figure
from game.wording import puzzles, speech, table
from game.wording.language import from_a_deck, number
from game.wording.puzzles import Puzzles
from game.wording.screens import SettingsWords

WORDS = 76  # the room under the cards
SHOWING_PACE = 0.9  # seconds a move
MOVES = MoveRow(puzzles.PUZZLE, TWENTY_ONE_BUTTONS)


def start_puzzle(over: Scene, layout: PuzzleDeck) -> Route:
    try:
        over.session.start_puzzle(layout)
    except InUseError:
        return Message(over, Puzzles.open_elsewhere, Puzzles.leave_it_there)
    return PuzzleScene(over)


def take_deck(over: Scene, deck: Deck, seed: int | None = None) -> Route:
    def deal(size: int) -> Route:
        number = randrange(1, sources.DEALS) if seed is None else seed
        dealt = sources.numbered(number, deck.cards, size)
        return start_puzzle(over, dealt._replace(name=deck.path.name))

    if len(deck.cards) > MOST_CARDS:
        why = puzzles.too_large(deck.path.name, len(deck.cards))
        some = partial(deal, sources.DEAL_CARDS)
        return Message(over, Puzzles.too_large, why, Puzzles.deal_from_it, some)
    return deal(len(deck.cards)) if deck.shuffle else start_puzzle(over, sources.from_deck(deck))


class PuzzleScene(Scene):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        session = self.session
        assert session.attempt is not None
        self.attempt = session.attempt
        self._guide: Guide = self.attempt.guide
        self._hinted = False
        self._best: Action | None = None
        self._aim: int | None = None  # a card that was clicked before the ace question was answered
        self._showing: Puzzle | None = None  # a best line, apart from the player's own
        self._next_move_in = 0.0
        self._laying = Laying(len(self.puzzle.cards))

    @property
    def puzzle(self) -> Puzzle:
        return self._showing or self.attempt.puzzle

    def update(self, dt: float) -> bool:
        laying = self._laying.update(dt, self.settings)
        self._next_move_in -= dt * theme.PACES[self.settings.speed]
        if not self._showing or self._showing.over or self._next_move_in > 0:
            return laying
        self._next_move_in = SHOWING_PACE
        self._moved(self._showing.play(self._guide.best_move(self._showing)))
        return True

    def _moved(self, events: Events = ()) -> None:
        self._hinted, self._aim = False, None
        self.sounds += sounds_for(events, events)
        self.news += [speech.of(event, MOVES.words) for event in events]

    def _play(self, action: Action) -> None:
        aim, hand, events = self._aim, self.puzzle.places.start, self.attempt.play(action)
        if aim is not None and self.puzzle.places.start == hand:
            events += self.attempt.draw_to(aim)
        self._moved(events)

    def _draw_to(self, place: int) -> None:
        if self.puzzle.view.aces is None:
            self._aim = place
        else:
            self._moved(self.attempt.draw_to(place))

    def _undo(self) -> None:
        self.attempt.undo()
        self._moved()

    def _restart(self) -> None:
        self._showing = None
        self.attempt.restart()
        self._moved()

    def _hint(self) -> None:
        self._hinted, self._best = True, self.attempt.hint()

    def _show_how(self) -> None:
        self.attempt.forfeit_hint_star()
        self._showing, self._next_move_in = Puzzle(self.attempt.layout.cards), SHOWING_PACE

    def _leave(self) -> Route:
        self.session.leave()
        return Go.LADDER

    def compose(self, page: Page) -> None:
        cloth, puzzle = self.canvas.frame.cloth, self.puzzle
        room = cloth.cut(bottom=WORDS).inset(10, 0)
        add_rows(page, room, puzzle, None if self._showing else self._draw_to, self._laying)
        under = min(room.bottom, card_rows(len(puzzle.cards), room)[-1].bottom + 48)
        words = cloth.row(under - cloth.y, WORDS).inset(12, 0)
        if self._showing:
            page.text(Puzzles.watching, words)
            again = Button("again", Puzzles.again, self._restart, "Enter", main=True)
            button_row(page, self.canvas.frame.footer, again)
        elif puzzle.over:
            self._add_ending(page, words)
        else:
            self._add_choices(page, words)
        self._add_header(page)

    def _add_choices(self, page: Page, words: Box) -> None:
        puzzle, attempt, footer = self.puzzle, self.attempt, self.canvas.frame.footer
        best = [self._best] if self._hinted and self._best else []
        notes = [note for place, note in attempt.layout.notes.items() if place in puzzle.places]
        line, ink = from_a_deck(notes[-1]) if notes else "", Ink.BRASS_LIGHT
        if best:
            line = puzzles.hint(best[0])
        elif self._hinted or (
            self.settings.coach and self._guide.best_score(puzzle) < self._guide.par
        ):
            line, ink = Puzzles.out_of_reach, Ink.BAD
        elif self.settings.coach and not line:
            line = Puzzles.in_reach
        page.announce(line, words.row(0, 48), theme.BOLD.inked(ink))
        page.announce(
            puzzles.prompt(puzzle), words.foot(26), (theme.BOLD if self._aim else theme.BODY)
        )
        MOVES.add_to(page, puzzle.view, self._play, best)
        undo, restart = footer.column(8, footer.w / 2 - 222).inset(0, 7).end(166).columns(2, 6)
        page.key(Puzzles.undo, {"U": self._undo, "Ctrl-Z": self._undo})
        flat(
            page,
            undo,
            Button("undo", Puzzles.undo, self._undo, "U", attempt.can_undo, repeats=True),
        )
        flat(
            page, restart, Button("restart", Puzzles.restart, self._restart, "R", attempt.can_undo)
        )
        flat(
            page,
            footer.column(footer.w / 2 + 214, 110).inset(0, 7),
            Button("hint", Puzzles.hint, self._hint, "I"),
        )

    def _add_ending(self, page: Page, words: Box) -> None:
        attempt, earned = self.attempt, self.attempt.earned
        ending = puzzles.ending(self.puzzle.score, self._guide.par)
        page.announce(
            ending, words.row(0, 42), theme.LARGE.inked(Ink.BRASS_LIGHT if earned else Ink.CREAM)
        )
        widths = [page.width(puzzles.star(star), theme.SMALL) + 26 for star in Stars]
        for star, box in zip(
            Stars if earned else (), words.foot(30).spread(widths, 24), strict=False
        ):
            won = star in earned
            page.shape(shapes.STAR if won else shapes.EMPTY_STAR, box.column(0, 20), Ink.BRASS)
            (page.caption if not won else page.text)(
                puzzles.star(star),
                box.cut(left=26),
                theme.SMALL.inked(Ink.CREAM if won else Ink.MUTED),
            )
        page.keys |= {"Ctrl-Z": self._undo, "R": self._restart}
        undo = Button("undo", Puzzles.undo, self._undo, "U", attempt.can_undo)
        again = Button("again", Puzzles.again, self._restart, "R")
        watch = Button("watch", Puzzles.watch, self._show_how, "W")
        following = self.session.puzzles.after(attempt.layout)
        onward = (
            Button("next", Puzzles.next, partial(start_puzzle, self, following), "N")
            if following
            else Button("next", Puzzles.all, self._leave)
        )
        if earned:
            buttons = [again, onward._replace(main=True, key="Enter"), watch]
        else:
            buttons = [undo, again._replace(main=True, key="Enter"), watch, onward]
        page.keys |= {"U": self._undo, "N": onward.press}
        button_row(page, self.canvas.frame.footer, *buttons)

    def _add_header(self, page: Page) -> None:
        session, layout = self.session, self.attempt.layout
        page.key(SettingsWords.sound, {"M": partial(self.player.toggle, "sound")})
        page.key(Puzzles.from_deck, {"F3": lambda: Go.DECKS})
        coach = partial(session.player.toggle, "coach")
        before = [
            Button("coach", table.TableWords.coach, coach, "C", on=session.player.settings.coach)
        ]
        after = [Button("finish", Puzzles.all, self._leave, "Esc")]
        rungs = sources.ladder()
        second = (
            puzzles.place_on_ladder(rungs.index(layout) + 1, len(rungs))
            if layout in rungs
            else self.attempt.name
        )
        score, par = self.header(page, puzzles.title(layout), second, before, after, 216).spread(
            [90, 126], 0
        )
        figure(page, number(self.puzzle.score), Puzzles.score, score, small=True)
        figure(page, number(self._guide.par), Puzzles.par, par, Ink.BRASS, small=True)
