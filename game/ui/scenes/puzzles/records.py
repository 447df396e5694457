"""These tabs of Records show the puzzles that were solved, the stars and the streaks."""

import re
from datetime import date
from functools import partial

from game.decks.puzzles import as_rung
from game.storage.daily_puzzles import Dailies
from game.ui.drawing import Box, Ink, theme
from game.ui.scene import Scene
from game.ui.scenes.puzzles.medals import add_month, add_month_medal
from game.ui.scenes.puzzles.puzzle import start_puzzle
from game.ui.widgets import Button, Page, Scroller, tile
from game.ui.widgets.figures import add_stars, cells, figure
from game.wording import days, puzzles, table
from game.wording.language import number
from game.wording.puzzles import Puzzles, Runs
from game.wording.records import RecordsWords

ROW = 38


def add_overview(scene: Scene, page: Page, box: Box, scroller: Scroller) -> None:
    book = scene.session.puzzles
    solved = [one for one in reversed(book.played) if one.stars]
    if not (solved or book.best_run):
        page.text(RecordsWords.none, box, theme.QUIET)
        return
    figures = {
        Puzzles.solved: len(solved),
        Puzzles.stars: sum(one.stars for one in solved),
        Puzzles.streak: book.streak,
        Puzzles.longest: book.dailies.longest_streak,
        Runs.best: book.best_run,
    }
    for (label, amount), place in zip(figures.items(), box.row(4, 62).columns(5, 4), strict=True):
        figure(page, number(amount), label, place)
    box, dailies, today = box.cut(top=76), book.dailies, date.today()
    add_month(page, box.row(0, 48), dailies, today)
    box = box.cut(top=56)
    if medals := list(dailies.medals.items())[-8:]:
        for (month, medal), place in zip(
            medals, box.row(0, 60).spread([88] * len(medals), 2), strict=True
        ):
            page.say(table.labelled(days.month(month), puzzles.medal(medal)), place)
            add_month_medal(page, place.row(0, 38), medal)
            page.caption(days.month(month), place.foot(22), theme.NOTE)
        box = box.cut(top=66)
    for n, row in scroller.rows(page, box, len(solved), ROW):
        puzzle, stars = as_rung(solved[n].puzzle), solved[n].stars
        title, play = puzzles.title(puzzle), partial(start_puzzle, scene, puzzle)
        tile(page, row, Button(n, f"{title}, {puzzles.stars(stars)}", play), 7)
        page.caption(title, row.cut(left=12, right=90), theme.SMALL_BOLD.left)
        add_stars(page, row.end(78).sized(54, 16), stars)


def add_rivals(scene: Scene, page: Page, box: Box, scroller: Scroller) -> None:
    """Adds the players in the order of their stars."""
    people = scene.session.people
    played = {name: people.puzzles(name).values() for name in people.names}
    stars = {name: sum(one.stars for one in each) for name, each in played.items() if each}
    ranked = sorted(stars, key=stars.__getitem__, reverse=True)
    page.panel(box, Ink.PANEL, Ink.PANEL_EDGE, 12)
    for n, row in scroller.rows(page, box.inset(16, 10), len(ranked), ROW):
        each, name = played[ranked[n]], ranked[n]
        solved, streak = sum(bool(one.stars) for one in each), Dailies(each).streak(date.today())
        texts = [f"{n + 1}. {name}", puzzles.standing(solved, streak), puzzles.stars(stars[name])]
        cells(page, row, texts, (0.3, 0.48, 0.22))


def title_of(scene: Scene, name: str) -> str:
    """Returns the title to show for the puzzle that has this name in results.txt."""
    if run := re.fullmatch(r"run (-?\d+)", name):
        return puzzles.RUN.filled(number=run[1])
    book = scene.session.puzzles
    named = (one.puzzle for one in reversed(book.played) if one.puzzle.name == name)
    return next((puzzles.title(as_rung(puzzle)) for puzzle in named), name)
