"""The timeline decides when each event shows, so that the player can catch up with the game.

An event has landed once its animation has ended. Totals, verdicts, buttons and sounds all follow
the timeline, so none comes early.
"""

import math
from functools import reduce
from typing import NamedTuple

from game.rules import events
from game.rules.company import seat_of
from game.rules.events import DEALER, ChipPlace, Event, Events
from game.rules.view import View
from game.storage.settings import Settings
from game.ui.drawing import Box, theme

CARD_EVENTS = (events.Began, events.Dealt, events.Turned, events.Parted)
DROP = 12  # A card that is laid out drops this many layout units into its place.


def _after(landed: float, pause: float) -> float:
    """Returns the time `pause` after the last card lands, or 0 if there is no card to wait for."""
    return landed + pause if landed else 0


def ease(share: float) -> float:
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


def paced(dt: float, settings: Settings) -> float:
    """Returns `dt` scaled by the player's speed setting, or infinity if that is Instant."""
    return dt * theme.PACES[settings.speed] if settings.motion else math.inf


class Step(NamedTuple):
    event: Event
    start: float
    end: float
    view: View  # This is the table once the event has happened.


class Timeline:
    def __init__(self, view: View) -> None:
        self.before = view  # This is the table before the first step.
        self.shown = view  # This view includes the events that have landed.
        self.begun = view  # This view also includes the events that are on their way.
        self.steps: list[Step] = []
        self.now = 0.0
        self._passed = -math.inf  # `advance` has reported the steps up to this time.
        self._cards_land = self._ends = 0.0

    @property
    def cards_moving(self) -> bool:
        return self.now < self._cards_land

    @property
    def moving(self) -> bool:
        return self.now < self._ends

    @property
    def since_landing(self) -> float:
        return self.now - self._cards_land

    def progress(self, step: Step) -> float:
        """Returns the share of `step` that has passed: -1 before it starts, and 1 once it ends."""
        if self.now >= step.end:
            return 1.0
        return (self.now - step.start) / (step.end - step.start) if self.now >= step.start else -1

    def play(self, happened: Events) -> None:
        """Schedules the events that `happened`, starting from the table that the last ones left."""
        self.before = view = self.steps[-1].view if self.steps else self.before
        self.steps, self.now, self._passed = [], 0.0, -math.inf
        next_card = landed = chips_land = paid = shuffled = 0.0
        dealers_turn = settled = False
        for event in happened:
            start = end = landed
            match event:
                case events.CompanyChose():
                    start = end = next_card = _after(landed, theme.BRISK)
                case events.Parted(spot) if seat_of(spot):
                    start, end = next_card, next_card + theme.SLIDE
                    next_card += theme.STAGGER
                case events.Began() | events.Parted():
                    start, end = 0.0, theme.SLIDE
                    next_card = theme.STAGGER if view.number else 0
                case events.Dealt(spot):
                    dealers_turn |= spot == DEALER and len(view.dealer.dealt) > view.rules.hole_card
                    start = _after(landed, theme.DEALER_PAUSE) if dealers_turn else next_card
                    end, next_card = (
                        start + theme.SLIDE,
                        start + (theme.BRISK if view.company else theme.STAGGER),
                    )
                case events.Turned():
                    start, dealers_turn = _after(landed, theme.DEALER_PAUSE), True
                    end = start + theme.SLIDE
                # The shuffle waits until the verdict has been heard.
                case events.StartedOver() if settled:
                    start = end = paid + theme.CHIP_FLIGHT
                    shuffled = end + theme.SHUFFLE
                case events.CutCardOut():
                    start = end = next_card
                case events.Chose():
                    start = end = 0.0
                case events.Settled() | events.CompanySettled():
                    settled, paid = True, landed + theme.DEALER_PAUSE
                case events.ChipsMoved(_, source, target):
                    if source is ChipPlace.BANKROLL:
                        start = 0.0
                    elif target is ChipPlace.BANKROLL and settled:
                        # The chips go back to the bankroll once the dealer has paid.
                        start = paid + theme.CHIP_FLIGHT + theme.STAGGER
                    else:
                        start = max(landed, paid, 0 if settled else chips_land)
                    end = start + theme.CHIP_FLIGHT
                    chips_land = max(chips_land, end)
                case events.BetSet() if not settled:
                    end = theme.CHIP_FLIGHT * 0.7
            if isinstance(event, CARD_EVENTS):
                landed = max(landed, end)
            view = view.after(event)
            self.steps.append(Step(event, start, end, view))
        self._cards_land = landed
        self._ends = max(
            [
                landed + theme.FLOURISH if settled else landed,
                shuffled,
                *(step.end for step in self.steps),
            ]
        )
        self._fold()

    def advance(self, dt: float) -> tuple[list[Event], list[Step]]:
        """Moves time on by `dt`. Returns the events that started and the steps that landed."""
        self.now = min(self.now + dt, self._ends)
        passed, self._passed = self._passed, self.now
        started = [step.event for step in self.steps if passed < step.start <= self.now]
        landed = [step for step in self.steps if passed < step.end <= self.now]
        if started or landed:
            self._fold()
        return started, landed

    def _fold(self) -> None:
        landed = (step.event for step in self.steps if step.end <= self.now)
        begun = (step.event for step in self.steps if step.start <= self.now)
        self.shown = reduce(View.after, landed, self.before)
        self.begun = reduce(View.after, begun, self.before)


class Laying:
    """This animation drops face-up cards into place, one after another."""

    def __init__(self, cards: int) -> None:
        self._stagger = min(theme.LAYING_STAGGER, theme.LONGEST_LAYING / cards)
        self._now, self._ends = 0.0, self._stagger * (cards - 1) + theme.FALL

    def update(self, dt: float, settings: Settings) -> bool:
        """Moves the cards on by `dt` seconds. Returns whether there is something new to draw."""
        moving = self._now < self._ends
        self._now += paced(dt, settings)
        return moving

    def on_its_way(self, n: int, box: Box) -> Box | None:
        """Returns where card `n` is on its way to `box`, or None until its turn comes."""
        fallen = (self._now - n * self._stagger) / theme.FALL
        return box.moved(0, -DROP * (1 - ease(fallen))) if fallen > 0 else None
