"""These functions seat a player at a table, or show a message about what stands in the way."""

from collections.abc import Callable

from game.decks.reader import DeckError
from game.session.saver import InUseError
from game.session.sitting import Sitting
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.common.message import Message
from game.wording import decks
from game.wording.decks import Picker
from game.wording.saves import Saving


def sit_down(over: Scene, kind: type[Sitting], scene: Callable[[Scene], Scene]) -> Route:
    was_seated = over.session.seated
    try:
        over.session.sit(kind)
    except DeckError as fault:
        return unusable_deck(over, fault)
    except InUseError:
        refusal = Message(over, Saving.seat_taken, Saving.one_window)
        return (Go.TITLE, refusal) if was_seated else refusal
    return scene(over)


def unusable_deck(over: Scene, fault: DeckError) -> Route:
    """Returns a message that the deck's file is missing or broken, which leads to the picker."""
    title = decks.refused(fault.path.name)
    return Message(over, title, f"{fault}\n{Picker.mend}", Picker.title, lambda: Go.DECKS)
