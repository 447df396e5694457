"""Getting to the table with a deck, whether it was picked, browsed to or dropped on the window."""

from pathlib import Path

from game.decks.reader import DeckError, read_deck
from game.session.saver import SeatTakenError
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.message import Message
from game.wording import decks
from game.wording.decks import Picker
from game.wording.saves import Saving


def sit_down(scene: Scene, name: str) -> Route:
    try:
        scene.session.sit(name)
    except DeckError as fault:
        return unusable_deck(scene, fault)
    except SeatTakenError:
        return Message(scene, Saving.seat_taken, Saving.one_window)
    return Go.TABLE


def unusable_deck(scene: Scene, fault: DeckError) -> Route:
    """For when the deck that was to be dealt has gone or broken."""
    title = decks.refused(fault.path.name)
    return Message(scene, title, f"{fault}\n{Picker.mend}", Picker.title, lambda: Go.DECKS)


def swap_deck(scene: Scene, path: Path) -> Route:
    session = scene.session
    try:
        deck = read_deck(path.absolute())
    except DeckError as fault:
        return Message(scene, decks.refused(path.name), f"{fault}\n{Picker.unchanged}")

    def swap() -> Route:
        session.choose_deck(deck)
        return Go.TABLE if session.seated else Go.TITLE

    if session.seated and session.sitting and session.sitting.view.in_play:
        return Message(scene, Picker.change_now, decks.ends_hand(path.name), Picker.change, swap)
    return swap()
