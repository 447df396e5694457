"""This screen lists the puzzles on offer: the ladder, today's, a run, or any deck."""

from datetime import date
from functools import partial

from game.decks import puzzles as sources
from game.decks.reader import DeckError
from game.rules.games import Game
from game.rules.outcome import Outcome
from game.rules.puzzle import PuzzleDeck
from game.ui.drawing import CARD_SHAPE, Box, Ink, shapes, theme
from game.ui.route import Go, Press, Route
from game.ui.scene import Panel, Scene
from game.ui.scenes.common.seating import unusable_deck
from game.ui.scenes.puzzles.calendar import Calendar
from game.ui.scenes.puzzles.puzzle import paste, start_puzzle, take_deck
from game.ui.scenes.puzzles.run import start_run
from game.ui.table.hands import add_outcome_badge
from game.ui.widgets import (
    Button,
    Page,
    Scroller,
    button_row,
    choices,
    flat,
    link,
    signed_tile,
    tile,
)
from game.ui.widgets.figures import add_stars, small_cards
from game.wording import days, puzzles, screens, table
from game.wording.days import Days
from game.wording.puzzles import Puzzles, Runs, Sharing

ACROSS = 5


def enter(over: Scene, from_command_line: bool) -> Route:
    """A newcomer goes straight to the first puzzle, and anyone else to the list."""
    session = over.session
    deck_named, seed = session.puzzles.take_asked_for()
    if deck_named and session.decks.named:
        try:
            deck = session.decks.read()
        except DeckError as fault:
            return unusable_deck(over, fault)
        return take_deck(over, deck._replace(shuffle=session.decks.shuffle), seed)
    if seed is not None:
        return start_puzzle(over, sources.numbered(seed))
    session.people.refresh_puzzles()
    if from_command_line or not session.puzzles.played:
        return start_puzzle(over, session.puzzles.next())
    over.player.sign_in(Game.PUZZLE)
    return Go.LADDER


class Unfinished(Panel):
    """This panel lists every puzzle that was left half-way, with the latest first."""

    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        self._puzzles, self._scroller = self.session.puzzles.unfinished, Scroller()

    def compose(self, page: Page) -> None:
        body = self.open(page, Puzzles.unfinished, 560, min(480, 144 + 46 * len(self._puzzles)))
        for n, row in self._scroller.rows(page, body, len(self._puzzles), 46):
            puzzle = self._puzzles[n]
            flat(page, row, Button(n, puzzles.title(puzzle), partial(start_puzzle, self, puzzle)))
        self.finish(page)


class Ladder(Scene):
    def __init__(self, over: Scene) -> None:
        super().__init__(over)
        rung = self.session.puzzles.next_rung()
        last = [one.puzzle for one in self.session.puzzles.played[-1:]]
        here = self.session.puzzles.known(last[0]) if last else rung
        chapters = sources.chapters()
        named = (name for one in (here, rung) for name, rungs in chapters.items() if one in rungs)
        self._chapter = next(named, "lessons")

    def compose(self, page: Page) -> None:
        book, frame = self.session.puzzles, self.canvas.frame
        sheet = frame.cloth.sized(min(frame.cloth.w - 12, 940), min(frame.cloth.h - 6, 520))
        self._add_sources(page, sheet.row(0, 92))
        chapters = {name: puzzles.chapter(name) for name in sources.CHAPTERS}
        choose = partial(setattr, self, "_chapter")
        choices(page, "chapter", sheet.row(106, 38), chapters, self._chapter, choose)
        for name in book.finished_chapters:
            tab = page.box_of(("chapter", name))
            assert tab is not None
            page.say(table.labelled(chapters[name], Puzzles.is_finished), tab)
            add_outcome_badge(page, Outcome.WIN, Box.around(tab.right - 10, tab.y + 2, 20, 20))
        grid, following = sheet.cut(top=152), book.next_rung()
        rungs = sources.chapters()[self._chapter]
        drop = min(150, grid.h / max(1, -(-len(rungs) // ACROSS)))
        for n, puzzle in enumerate(rungs):
            row = grid.row(n // ACROSS * drop, drop - 8)
            self._add_rung(page, row.columns(ACROSS, 8)[n % ACROSS], puzzle, puzzle == following)
        unfinished = Button("unfinished", Puzzles.unfinished, partial(Unfinished, self), "U")
        onward = Button("next", Puzzles.carry_on, lambda: start_puzzle(self, book.next()), "Enter")
        button_row(
            page,
            frame.footer,
            onward._replace(main=True),
            *([unfinished] if any(one.unfinished.moves for one in book.played) else []),
            link(Go.TITLE, screens.SummaryWords.title, "Esc"),
        )
        ladder = sources.ladder()
        solved = puzzles.solved(sum(bool(book.stars(rung)) for rung in ladder), len(ladder))
        self.header(page, f"{puzzles.PUZZLE.name} · {self.player.name}", solved)

    def _add_sources(self, page: Page, box: Box) -> None:
        book = self.session.puzzles
        daily, run, others = box.spread([(box.w - 16) * share for share in (0.36, 0.36, 0.28)], 8)
        add_daily(self, page, daily, partial(play_today, self), "D")
        about = puzzles.about_run(book.best_run, book.run.row if book.run else None)
        signed_tile(
            page, run, Button("run", Runs.title, partial(start_run, self), "N"), shapes.STEPS, about
        )
        buttons = [
            Button("calendar", Days.title, partial(Calendar, self), "K"),
            Button("paste", Sharing.paste, partial(paste, self), "Ctrl-V"),
            link(Go.DECKS, Puzzles.from_deck, "F3"),
        ]
        for n, button in enumerate(buttons):
            flat(page, others.row(n * (box.h + 3) / 3, (box.h - 6) / 3), button)

    def _add_rung(self, page: Page, box: Box, puzzle: PuzzleDeck, is_next: bool) -> None:
        progress, title = self.session.puzzles.progress(puzzle), puzzles.title(puzzle)
        said = [title, puzzles.stars(progress.stars)]
        if progress.unfinished.moves:
            said.append(Puzzles.unfinished)
        play = partial(start_puzzle, self, puzzle)
        tile(page, box, Button(puzzle.name, ", ".join(said), play, on=is_next or None))
        if box.h > 124:
            picture = box.cut(top=12, bottom=76).sized(3 * (48 * CARD_SHAPE + 2), 48)
            small_cards(page, puzzle.cards[:3], picture, said=False)
        box = box.foot(76) if box.h > 124 else box.sized(box.w, min(box.h, 84))
        page.caption(title, box.cut(top=4, bottom=26).inset(6, 0), theme.BOLD)
        add_stars(page, box.foot(34).sized(54, 16), progress.stars)
        if puzzle.swap:
            page.shape(shapes.SWAP, box.foot(34).end(26).sized(14, 14), Ink.MUTED)
        if progress.unfinished.moves:
            page.shape(shapes.BOOKMARK, box.foot(34).column(8, 16).sized(16, 16), Ink.BRASS)


def play_today(over: Scene) -> Route:
    return start_puzzle(over, over.session.puzzles.daily(date.today()))


def add_daily(scene: Scene, page: Page, box: Box, press: Press, key: str) -> None:
    """Adds the button for today's puzzle, which shows whether it is solved, and the streak."""
    dailies, today = scene.session.puzzles.dailies, date.today()
    button = Button("daily", Puzzles.daily, press, key)
    sign = shapes.STAR if dailies.stars(today) else shapes.EMPTY_STAR
    streak = puzzles.streak(dailies.streak(today))
    signed_tile(page, box, button, sign, streak, days.state(dailies, today))
