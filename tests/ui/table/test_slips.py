"""No slip of the hand costs a card, a bet or a sitting."""

from random import Random

import pygame
import pytest

from game.desktop import programs
from game.rules.actions import Action
from game.rules.outcome import Outcome
from tests.support.helpers import slow

TWOS = "2S " * 40


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.parametrize(
    ("table", "keys", "label"),
    [("casino", "Enter", "Hit"), ("twenty-one", "L", "Draw"), ("casino", "Enter", "Take a card")],
)
def test_a_double_click_takes_one_card(start, table, keys, label, motion):
    game = start("5S 6D 6H 10C 4D 10H 9C", "Ada", table=table)
    game.change(motion=motion)
    game.press(keys)
    spot = game.where(label)
    game.click_at(spot)
    game.tick(0.09)
    game.click_at(spot)
    assert len(game.held) == 3


@pytest.mark.parametrize("how", ["Space", "Enter", "click", "double-click"])
def test_hurrying_the_dealer_shows_the_verdict_and_does_not_deal(start, how):
    game = start("10S 2D 9H 2C 3D 2H 4C 6S", "Ada", table="casino")
    deal = game.where("Deal")
    game.press("Enter")
    game.press("S", dt=0.7)
    for _ in range({"click": 1, "double-click": 2}.get(how, 0)):
        game.click_at(deal)
    if "click" not in how:
        game.press(how, dt=0.01)
    assert game.view.number == 1 and "Both have 19: a tie" in game.shown()
    game.press("Enter")
    assert game.view.number == 2


def test_insurance_cannot_be_bought_before_it_is_drawn(start):
    game = start("KS AH 9S 7C", "Ada", (1280, 800), table="casino")
    game.press("Enter")
    spot = game.where("Insure")
    game.press("N S")
    game.press("Enter", dt=0.2)
    game.click_at(spot)
    assert Action.INSURE in game.view.legal and game.view.insurance == 0


def test_an_all_in_loss_is_not_given_away(start):
    game = start("KS 2H 8S 2C 2D 3D 4D 6D", "Ada", table="casino")
    game.press("End Enter S Enter")
    game.press("S", dt=0)
    while "18 loses to 19: −500" not in game.shown():
        assert "New chips" not in game.shown() and "Losses: 1" in game.shown()
        game.tick(0.05)
    assert "New chips" in game.shown()


@pytest.mark.parametrize(
    ("keys", "bet"),
    [
        ("Right Right Left", 60),
        ("Left Left Down", 10),
        ("End PgDn Down", 390),
        ("PgUp Home Up", 20),
    ],
)
def test_the_keys_set_the_bet_and_enter_deals_at_once(start, keys, bet):
    game = start(TWOS, "Ada", table="casino")
    game.press(f"{keys} Enter", dt=0.02)
    assert (game.scene, game.view.hands[0].stake) == ("TableScene", bet)


def test_the_mouse_sets_the_bet(start):
    game = start("KS KH QS QH", "Ada", table="casino")
    for label, bet in [("Chip of 100", 100), ("Chip of 50", 150), ("Take a chip back", 100)]:
        game.click(label)
        assert f"Bet {bet}" in game.words()
    game.click("Deal", "Stand", "Chip of 50")
    game.click_at(game.where("Chip of 50"))  # chips take a double-click as two
    assert game.view.bet == 100
    game.click("Bet the most")
    game.click_at(game.where("Chip of 100"), button=3)
    assert game.view.bet == 400


def test_the_bet_outlasts_the_sitting(start):
    game = start("KS KH QS QH", "Ada", table="casino")
    game.press("PgUp Enter S Esc Enter")
    assert "Bet 110" in game.words()


@pytest.mark.parametrize("table", ["casino", "twenty-one"])
def test_finish_is_far_from_every_move(start, table):
    game = start(TWOS, "Ada", table=table)
    game.settle()
    assert game.button("Finish").box.bottom < 100 < 500 < game.canvas.frame.footer.y


def test_a_held_backspace_stops_when_a_panel_opens(start):
    game = start()
    game.type("Adalbert")
    game.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    game.post(pygame.KEYDOWN, key=pygame.K_F1)
    game.post(pygame.KEYUP, key=pygame.K_BACKSPACE)
    game.post(pygame.KEYDOWN, key=pygame.K_ESCAPE)
    for _ in range(20):
        game.tick(0.1)
    assert "Your name: Adalber" in game.shown()


@pytest.mark.parametrize("delay", [0, 0.3])
def test_a_held_key_draws_one_card_however_often_focus_returns(start, delay):
    game = start(TWOS, "Ada")
    game.press("L")
    game.post(pygame.KEYDOWN, key=pygame.K_d)
    for _ in range(4):
        pygame.event.post(pygame.event.Event(pygame.KEYUP, key=pygame.K_d))
        game.post(pygame.WINDOWFOCUSLOST, 1)
        game.post(pygame.WINDOWFOCUSGAINED, 1)
        game.post(pygame.KEYDOWN, delay, key=pygame.K_d)
    assert len(game.held) == 3
    game.post(pygame.KEYUP, key=pygame.K_d)
    game.press("D")
    assert len(game.held) == 4


def test_a_click_outside_closes_a_panel_and_one_inside_does_not(start):
    game = start(TWOS, "Ada")
    game.press("F1")
    game.click_at((400, 200))
    assert game.scene == "Help"
    game.click_at((4, 4))
    assert game.scene == "TableScene"


def test_the_results_path_opens_its_folder(start, monkeypatch):
    opened = []
    monkeypatch.setattr(programs, "open_folder", opened.append)
    game = start(TWOS, "Ada")
    game.press("L S Esc")
    game.click(f"Saved to {game.folder.results}")
    assert opened == [game.folder.path]


def test_key_caps_wait_for_the_keyboard_or_the_pointer(start):
    def caps():
        return {text.words for text in game.texts()} & {"H", "L", "D", "S"}

    game = start(TWOS, "Ada")
    game.settle()
    assert not caps()
    game.post(pygame.MOUSEMOTION, pos=game.where("Aces low"))
    assert caps() == {"L"}
    game.press("L")
    assert caps() == {"D", "S"}


@pytest.mark.parametrize("seed", [0, 1, *slow(*range(2, 8))])
def test_random_clicks_press_only_what_is_drawn_and_nothing_shows_early(start, seed):
    rng = Random(seed)
    game = start(name="Ada", table=["casino", "twenty-one"][seed % 2], seed=seed)
    game.change(speed=rng.choice(["slow", "normal", "fast"]))
    sitting, played = game.session.sitting, []
    play = sitting.play
    sitting.play = lambda action: (played.append(action), play(action))
    for _ in range(160):
        game.tick(rng.choice([0.01, 0.05, 0.2, 0.45, 1]))
        view, said = game.view, " ".join(game.shown())
        # The cards that are said to be on the table are the ones that have landed.
        if said.count(" of ") - said.count("Chip of") < sum(
            len(h.cards) for h in view.spots.values()
        ):
            assert not {"Deal", "Next hand", "New chips", "Double", "Insure"} & set(game.buttons)
            settled = [hand.verdict.outcome for hand in view.hands if hand.verdict]
            for label, count, outcome in zip(
                ("Wins", "Losses", "Ties"), view.tally, Outcome, strict=True
            ):
                assert f"{label}: {count - settled.count(outcome)} " in f"{said} "
        spot = (rng.choice([rng.randrange(800), 340, 460]), rng.choice([565, 565, 565, 300, 120]))
        under = [b.id for b in game.page.buttons if b.box.holds(spot)]
        played.clear()
        game.click_at(spot)
        if "stand" in under:  # with no ace in the hand, it answers that question too
            assert played in ([], [Action.ACES_LOW, Action.STAND])
            continue
        assert all(action in under or "deck" in under for action in played) and len(played) < 2
        if game.scene != "TableScene":
            game.press("Esc")
    assert game.view.tally.hands > 2
