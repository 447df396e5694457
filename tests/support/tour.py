"""A walk through every screen of every game, by keys and button ids, so in any language."""

from game.coach.counting.indices import INSURANCE, IndexPlay
from game.coach.trainer.practice import SKILLS
from game.decks.puzzles import chapters, numbered
from game.rules.actions import Action
from game.session.puzzles.run import RunState
from game.storage.folders import shipped_decks
from game.ui.route import Go
from game.ui.scenes.puzzles.puzzle import start_puzzle
from game.ui.scenes.puzzles.run import start_run
from game.ui.scenes.records.overview import RECORDED
from game.ui.scenes.workshop.drafts import offer_draft
from game.wording import counting
from game.wording.counting_bets import Bets
from game.wording.puzzles import GOOD_RUN
from tests.support.puzzles import solve

# Insurance, a split with a double, a blackjack against an ace, a surrender, a bust and a tie.
SHOE = "8S AH 8D 6C 3C 9H KD  AS AH KS 7C  KS 9H 6D 9C  KS 6H QS 9C KD  KS QH KD QC "
INSURING = IndexPlay(INSURANCE, *[None] * 5)
LOCKED_BACKS = ("jade", "amethyst", "copper", "sun", "frost")
BROKEN = "Ace of Spades\nAce of Spdes\nQueen\n# shuffle: perhaps\n# copies: none\nRubbish"


def every_screen(game):
    """Yields a name at each stop. The game must be new, at its title screen."""
    for part in (title, twenty_one, puzzles, run, casino, trainer, records, decks):
        for n, _ in enumerate(part(game), 1):
            game.settle()
            yield f"{part.__name__} {n}"


def walk(game, *stops):
    """Each is some keys, or a list that holds the id of a button to click."""
    for stop in stops:
        if isinstance(stop, str):
            game.press(stop)
        else:
            game.click_id(*stop)
        yield


def deal_from(game, name, text):
    path = game.folder.path / name
    path.write_text(text, encoding="utf-8")
    game.drop(path)


def title(game):
    game.type("Ada")
    yield from walk(game, "Tab", "F1", [("tab", True)], "Esc F2")
    yield from walk(game, [("tab", "looks")])
    yield from walk(game, *([("back", name)] for name in LOCKED_BACKS), [("tab", "language")])
    game.press("Esc")


def twenty_one(game):
    deal_from(game, "few.txt", "My cards\nJoker\nAS AH  KS 9H 2D  5S 6H KD  KS 9H  9S 9H 9D 2C")
    yield from walk(game, "", "Enter", "C", "H", "Enter", "L", "D", "Enter L", "S", "Enter H D")
    yield from walk(game, "Enter L D", "Enter L Esc", "Enter")
    game.press("T")


def puzzles(game):
    yield from walk(
        game, "Ctrl-2 Enter", "I", [2], [4], "U U", [8], "W", "Enter F1", [("tab", True)]
    )
    game.press("Esc R")
    for lesson in chapters()["lessons"]:
        assert game.session.solving.puzzle == lesson
        solve(game)
        yield from walk(game, "", "Y", "Enter")
    yield from walk(game, "Esc", [("chapter", "easy")], ["33_next_door.txt"], [1], [5], "I")
    yield from walk(game, "Esc D")
    solve(game)
    assert game.session.solving.puzzle.day
    yield from walk(game, "", "Y", "Esc K", "PgUp", "Esc")
    game.stage.go(start_puzzle(game.top, numbered(1)))
    yield from walk(game, "", [14], [20], "Right Right", "Esc", "U", [0])
    yield from walk(game, "Esc", ["paste"], "Esc")
    game.drop(shipped_decks() / "six_deck_shoe.txt")
    yield
    game.press("Esc Esc")


def run(game):
    game.press("Ctrl-2 Enter")
    game.stage.go(start_run(game.top, 1))
    yield from walk(game, "", [2], "U", [2], "U", "I")
    solve(game)
    yield from walk(game, "", "Enter", "Esc")
    game.stage.go(start_run(game.top, 2))  # It asks before it ends the run that was left.
    yield from walk(game, "", "Esc N")
    yield from walk(game, "W", "Esc", [2], "Y")
    assert game.session.solving.over
    for row, key in ((3, "9H8H4H7S7H7DASKD"), (GOOD_RUN, "9H8H4SASKD")):
        game.press("Esc")
        game.change(run=RunState(2, row, spares=0, key=key).text)
        yield from walk(game, "N")
        solve(game)
        yield
    assert game.session.solving.over
    yield from walk(game, "Esc")
    game.press("Esc")


def casino(game):
    game.session.seed = 1
    game.press("Ctrl-3")
    deal_from(game, "shoe.txt", SHOE + "KS 9S 8D 7C 6H 5D 2S " * 20)
    yield from walk(game, "Enter", "F1", [("tab", True)], "Esc F2", "Esc PgUp Enter", "Y")
    yield from walk(game, "B", "Esc P", "D", "S", "Enter", "Y", "Enter", "R", "Enter H")
    yield from walk(game, "F2 C Esc Enter S", "Esc", "Enter T", "6", "Esc", "F1", "Esc Enter")
    while game.view.in_play:
        game.click_id(Action.STAND if Action.STAND in game.view.legal else Action.DECLINE)
    game.press("T 1 Esc Esc")
    game.press("T" if game.scene == "Summary" else "")


def trainer(game):
    yield from walk(game, "Ctrl-4 Enter", "F1", "Esc B", "Down", [("tab", "known")], "Esc Enter")
    while "again" not in (ids := [button.id for button in game.page.buttons]):
        for move in [id_ for id_ in ids if isinstance(id_, Action)]:
            if game.scene == "DrillScene" and any(b.id is move for b in game.page.buttons):
                yield from walk(game, [move])
    yield from walk(game, "Esc", [("step", "test")], "C", "1", "E", [("tab", "trip")])
    yield from walk(game, [("tab", "bets")], [(Bets.sit_out_below, "+")], [(Bets.most_bet, "+")])
    game.change(bet_bankroll=500)
    yield from walk(game, "Tab", "R", ["step"], "R Esc I", [(counting.hand(INSURING), "+")])
    game.change(bet_bankroll=10_000, sit_out_below=-1)
    yield from walk(game, "Esc Esc", *([("step", step)] for step in SKILLS), "I", "N", "Y")
    yield from walk(game, "Esc R", [("pace", 0.0)], "Enter", "Enter " * 46, [("key", "3")])
    yield from walk(
        game, "Enter", "Esc U", [("key", "1")], "Enter", "Esc W", [("key", "1")], "Enter"
    )
    yield from walk(game, "Esc X", "Enter", "Enter")
    while game.scene != "ExamVerdict":
        if game.scene == "CountCheck" and game.view.number < 5:
            yield from walk(game, [("key", "9")], "Enter", "Enter", [("key", "9")], "Enter")
        game.press("Esc" if game.scene == "CountCheck" else "N S" if game.view.in_play else "Enter")
    yield from walk(game, "", "PgDn", "Esc F5", "J", "J J J K C", "O", "Enter", "N S", "F2 K")
    yield from walk(game, [("ask", "true")], "Esc Esc Esc")
    game.press("Enter" if game.scene == "Message" else "")
    yield from walk(game, "", "T")


def records(game):
    game.session.people.welcome("Bob")  # to be compared with
    game.press("Ctrl-R")
    for which in RECORDED:
        yield from walk(game, [("game", which)], [("tab", "rivals")], [("tab", "sittings")])
        first = [b.id for b in game.page.buttons if isinstance(b.id, str) and b.id != "players"][-1]
        yield from walk(game, [first])
        game.press("Esc")
        yield from walk(game, [("tab", "overview")])
    yield from walk(game, "Esc", "Ctrl-R P", [("Ada", 1)], "Esc", [("Ada", 2)])
    game.press("Esc Esc")


def decks(game):
    yield from walk(game, "Ctrl-1 Ctrl-O", "F1", "Esc PgDn", "N", "F1")
    game.press("Esc")
    yield from walk(game, "", "Enter A K Q", "F4 F6", ["options"], "Esc Esc")
    game.press("Esc")
    game.stage.go(Go.TITLE)  # as a crash would, it leaves the draft behind
    game.stage.go(offer_draft(game.top))
    yield from walk(game, "", "Enter Esc Enter")
    yield from walk(game, [(game.folder.decks / "my_deck.txt", "delete")], "Y")
    deal_from(game, "broken.txt", BROKEN)
    yield
