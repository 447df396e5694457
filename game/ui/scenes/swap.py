"""Getting to the table with a deck, whether it was picked, browsed to or dropped on the window."""

from pathlib import Path
from random import randrange

from game.decks import puzzles
from game.decks.reader import Deck, DeckError, read_deck
from game.rules.house import Game
from game.rules.puzzle import MOST_CARDS, Layout
from game.session.saver import SeatTakenError
from game.ui.route import Go, Route
from game.ui.scene import Scene
from game.ui.scenes.message import Message
from game.wording import decks
from game.wording.decks import Picker
from game.wording.puzzles import Puzzles, too_large
from game.wording.saves import Saving


def sit_down(scene: Scene, name: str, straight: bool = False) -> Route:
    scene.session.people.refresh(name)
    scene.session.choose_player(name)  # the game may be their last
    try:
        if scene.session.game is Game.PUZZLE:
            return _sit_at_puzzles(scene, name, straight)
        if scene.session.game is Game.TRAINER:
            scene.session.sign_in(name)
            return Go.TRAINER
        scene.session.sit(name)
    except DeckError as fault:
        return unusable_deck(scene, fault)
    except SeatTakenError:
        return Message(scene, Saving.seat_taken, Saving.one_window)
    return Go.TABLE


def sit_at_casino(scene: Scene) -> Route:
    scene.session.choose_game(Game.CASINO)
    return sit_down(scene, scene.session.typed_name)


def _sit_at_puzzles(scene: Scene, name: str, straight: bool) -> Route:
    """A newcomer goes straight to the first puzzle, and anyone else to the list."""
    session = scene.session
    deck_given, seed = session.take_given()
    if deck_given:
        return open_as_puzzle(scene, read_deck(session.deck_path), session.shuffle, seed)
    following = session.next_puzzle() if seed is None else puzzles.numbered(seed)
    if seed is None and not straight and session.people.puzzles(session.player):
        session.sign_in(name)
        return Go.LADDER
    return start_puzzle(scene, following)


def start_puzzle(scene: Scene, layout: Layout) -> Route:
    try:
        scene.session.start_puzzle(layout)
    except SeatTakenError:
        return Message(scene, Puzzles.open_elsewhere, Puzzles.leave_it_there)
    return Go.PUZZLE


def open_as_puzzle(scene: Scene, deck: Deck, shuffle: bool, seed: int | None = None) -> Route:
    def deal(size: int) -> Route:
        number = randrange(1, puzzles.DEALS) if seed is None else seed
        return start_puzzle(
            scene, puzzles.numbered(number, deck.cards, size)._replace(name=deck.path.name)
        )

    if len(deck.cards) > MOST_CARDS:
        why = too_large(deck.path.name, len(deck.cards))
        return Message(
            scene, Puzzles.too_large, why, Puzzles.deal_from_it, lambda: deal(puzzles.DEAL_CARDS)
        )
    return deal(len(deck.cards)) if shuffle else start_puzzle(scene, puzzles.from_deck(deck))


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

    session.remember_deck(deck.path)
    if session.game is Game.PUZZLE:
        return open_as_puzzle(scene, deck, deck.shuffle)

    def swap() -> Route:
        session.choose_deck(deck)
        return Go.TABLE if session.seated else Go.TITLE

    if session.seated and session.sitting and session.sitting.view.in_play:
        return Message(scene, Picker.change_now, decks.ends_hand(path.name), Picker.change, swap)
    return swap()
