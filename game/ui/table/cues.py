"""The events at the table are matched to their sound effects here."""

from collections.abc import Sequence

from game.rules import events
from game.rules.events import ChipPlace, Event
from game.rules.outcome import Outcome

VERDICTS = {Outcome.WIN: "win", Outcome.LOSS: "loss", Outcome.DRAW: "draw"}
STARTING = {events.Dealt: "card", events.Turned: "card", events.StartedOver: "shuffle"}


def sounds_for(started: Sequence[Event], landed: Sequence[Event]) -> list[str]:
    """Returns the sound effects for the events whose animations have just started or landed.

    Each is named at most once, so that skipping an animation makes no din. A verdict's sound
    replaces all the others.
    """
    sounds = [STARTING[type(event)] for event in started if type(event) in STARTING]
    verdicts = []
    for event in landed:
        match event:
            case events.BetSet():
                sounds.append("chip")
            case events.ChipsMoved(_, source, _):
                sounds.append("chip" if source is ChipPlace.BANKROLL else "chips")
            case events.Settled(_, verdict):
                verdicts.append(verdict.chips or verdict.outcome.value)
    if verdicts:  # Split hands get one sound, for how the round went in all.
        return [VERDICTS[Outcome.of(sum(verdicts))]]
    return list(dict.fromkeys(sounds))
