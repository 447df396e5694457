"""The trip tab shows what a trip of so many hours, with so much money, may win or lose."""

from functools import lru_cache, partial

from game.coach.counting.trips import Trip
from game.session.player import Player
from game.storage.settings import BANKROLLS, HOURS, PACES
from game.ui.drawing import Box, Ink, art, theme
from game.ui.widgets import Page
from game.ui.widgets.stepper import stepper
from game.wording import counting_bets as words
from game.wording.counting_bets import Bets

# The outer quantiles bound 19 trips in 20, and the inner ones bound two in three.
SHARES = (0.025, 1 / 6, 0.5, 5 / 6, 0.975)
POINTS = 24


def add_trip(page: Page, box: Box, trip: Trip, player: Player) -> None:
    def choose(setting: str, value: int) -> None:
        player.change(**{setting: value})

    settings = player.settings
    steppers = {"trip_hours": HOURS, "trip_money": BANKROLLS, "rounds_an_hour": PACES}
    places = box.row(-6, 56).inset(70, 0).columns(len(steppers), 24)
    for (name, values), place in zip(steppers.items(), places, strict=True):
        value = getattr(settings, name)
        stepper(page, place, getattr(Bets, name), value, values, partial(choose, name))
    box, lines = box.cut(top=66), _lines(trip)
    _add_fan(page, box.column(0, box.w * 0.56), lines, trip.money, settings.trip_hours)
    answers = words.trip(trip, [line[-1] for line in lines], settings.rounds_an_hour)
    page.paragraphs(answers, box.end(box.w * 0.44 - 20))


@lru_cache(maxsize=1)
def _lines(trip: Trip) -> tuple[tuple[float, ...], ...]:
    """Returns a line for each quantile in SHARES, which gives the result as the trip goes on.

    The early points lie closer together.
    """
    so_far = [trip._replace(rounds=trip.rounds * (n / POINTS) ** 2) for n in range(1, POINTS + 1)]
    return tuple((0.0, *(part.result_at(share) for part in so_far)) for share in SHARES)


def _add_fan(
    page: Page, box: Box, lines: tuple[tuple[float, ...], ...], money: float, hours: int
) -> None:
    """Adds a fan chart of the results, and marks the loss of all `money` if that is near them."""
    plot, canvas = box.cut(left=58, top=8, bottom=62), page.canvas
    low, high = min(0, *lines[0]), max(1, *lines[-1])
    low = -money if money < -2 * low else low
    levels = {
        0.0: Ink.MUTED,
        high: Ink.PANEL_EDGE,
        low: Ink.LOSING if low == -money else Ink.PANEL_EDGE,
    }
    size, brass = canvas.rect(plot).size, canvas.look.colour(Ink.BRASS)
    xs = tuple((n / POINTS) ** 2 for n in range(POINTS + 1))
    page.picture(plot, art.fan_chart, xs, lines, (low, high), size, canvas.scale, brass)
    labelled: list[float] = []
    for level, ink in levels.items():
        y = plot.bottom - (level - low) / (high - low) * plot.h
        page.fill(Box(plot.x, y, plot.w, 1), ink)
        if all(abs(y - other) > 20 for other in labelled):
            labelled.append(y)
            page.caption(
                words.about(level, signs=True), Box(box.x - 12, y - 9, 64, 18), theme.NOTE.right
            )
    under = plot.row(plot.h + 3, 20).columns(2)
    page.caption(Bets.broke if low == -money else "", under[0], theme.ALERT.left)
    page.caption(words.hours(hours), under[1], theme.NOTE.right)
    page.caption(Bets.fan, box.foot(38), theme.NOTE)
