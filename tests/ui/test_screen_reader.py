"""Played through AT-SPI alone, in a real window."""

import pytest

from tests.support.blind import LAUNCHER, BlindPlayer
from tests.support.driver import read_results, tally
from tests.support.screen import MISSING, wait_for

pytestmark = [
    pytest.mark.window,
    pytest.mark.skipif(bool(MISSING) or not LAUNCHER.exists(), reason="needs Xvfb and AT-SPI"),
]


@pytest.fixture
def sit(screen, launch, tmp_path):
    def sit(deck, *arguments):
        player = BlindPlayer(screen, tmp_path)
        launch(deck, *arguments)
        return player

    return sit


def saved(folder):
    (line,) = wait_for(lambda: read_results(folder / "results.txt"), "the line")
    return line


def test_a_hand_of_twenty_one(sit, screen, tmp_path):
    player = sit("5S 6H KD 2C 3C")
    player.hears("What is your name?")
    assert "focused" in player.things["Your name"]
    screen.xdotool("type", "Ada")
    player.press("Play")
    assert "You: Five of Spades. You: Six of Hearts, making 11." in player.hears("Aces low")
    assert "on" not in player.things["Coach"]
    player.press("Coach")
    wait_for(lambda: "on" in player.things["Coach"], "the switch")
    player.press("Aces high")
    player.hears("You need 10 more")
    player.focus("Stand")
    player.type("F12")
    player.hears("Your cards: Five of Spades, Six of Hearts")
    player.press("Draw")
    assert "King of Diamonds, making 21. Exactly 21: a win." in player.hears("Next hand")
    player.press("Finish")
    player.hears("Thank you for playing, Ada")
    assert tally(saved(tmp_path)) == (1, 1, 0, 0)


def test_a_hand_at_the_casino(sit, tmp_path):
    player = sit("KS 6H 9D TC 2S 3S", "--name", "Ada", "--table", "casino")
    player.press("Chip of 50")
    player.hears("Bet 50")
    player.press("Deal")
    said = player.hears("Stand")
    assert "Dealer: Six of Hearts" in said and "Dealer: a face-down card" in said
    assert "Ten of Clubs" not in said + " ".join(player.things)
    player.press("Stand")
    said = player.hears("Bankroll: 1,050")
    assert "Ten of Clubs, making 16. Dealer: Two of Spades, making 18. 19 beats 18: +50." in said
    player.press("Finish")
    assert saved(tmp_path)["Chips"] == "+50"


def test_the_coach_advises_at_the_casino(sit):
    """For the wheel and the bundle, this shows that NumPy came along."""
    player = sit(
        "6S 6H 5D TC " + "2S 3S 4S 5S 7S 8S 9S KS AS KD QD " * 8,
        "--name",
        "Ada",
        "--table",
        "casino",
    )
    player.press("Coach")
    player.press("Deal")
    wait_for(lambda: any(name.startswith("Double: +") for name in player.things), "the advice")


def test_quick_keys_are_each_answered(sit):
    player = sit("5S 6H KD 2C 3C", "--name", "Ada")
    player.hears("Aces low")
    player.type("m m m")
    player.hears("Sound: off. Sound: on. Sound: off.")


def test_the_focus_tells_keys_and_cuts_off_no_news(sit):
    player = sit("5S 6H KD 2C 3C", "--name", "Ada")
    player.hears("Aces low")
    player.type("Tab")
    assert "Aces high" in player.hears("key H")
    player.type("Return")
    assert "frame" not in player.hears("You need 10 more")
    player.type("Tab")
    player.hears("key D")


def test_the_name_in_the_field_is_said(sit, start, tmp_path):
    for name in ("Zoë", "Bo"):
        start(name=name, folder=tmp_path).close()
    player = sit("5S 6H KD")
    assert "Your name entry Bo." in player.hears("Who is playing?")
    player.type("Down")
    player.hears("Your name entry Zoë.")


def test_a_puzzle(sit, tmp_path):
    player = sit("2S 3S 4S AH KH", "--name", "Ada", "--table", "puzzle")
    said = player.hears("Best possible: 1")
    assert "Two of Spades, Three of Spades, Four of Spades, Ace of Hearts, King of Hearts" in said
    for card in ("3. Four of Spades", "4. Ace of Hearts", "5. King of Hearts"):
        player.focus(card)
    player.press("Cut after card 3")
    assert "Ace of Hearts, King of Hearts: 21, a win" in player.hears("Solved!")
    player.press("All puzzles")
    assert saved(tmp_path)["Par"] == "1"


def test_a_german_system_gets_the_game_in_german(sit, screen):
    screen.environment |= {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "de_DE.UTF-8"}
    player = sit("QH 5S 6D", "--name", "Ada")
    player.press("Asse hoch")
    player.press("Ziehen")
    assert "Karo-Sechs" in player.hears("Nächste Hand")
