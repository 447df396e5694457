from threading import Event

import pytest

from tests.support.helpers import slow
from tests.support.screen import wait_for
from tests.support.tidy import assert_tidy

OTHERS = ("Good 3:2 shoe", "0.46"), ("Downtown, two decks", "0.53")
FOUR_HANDS = "8S 6H 8D KC 8H 8C 3S KD KH 9C 2D 5S KS " + "KD 9S 2S AH " * 20


@pytest.fixture
def quick(monkeypatch):
    """A made-up edge that tells the rules apart."""

    def edges(shoe, tables):
        return {r: sum(shoe) / 1e5 + 0.002 * r.hits_soft_17 for r in tables}

    monkeypatch.setattr("game.session.odds.edges", edges)


def test_the_panel_works_out_the_edge_of_the_loaded_deck(start):
    game = start("KS " * 40, "Ada", table="casino")  # every hand ties
    game.press("T")
    assert "costs about 0.00 chips in every 100" in game.words()


def test_a_deck_that_is_too_small_gets_a_message(start):
    game = start("KS 5S 2S 9S", "Ada", table="casino")
    game.press("T")
    assert "too small" in game.words()


@pytest.mark.parametrize("large", [False, True])
def test_a_real_table_brings_its_rules_and_its_shoe(start, quick, large):
    game = start(name="Ada", table="casino")
    game.change(large_text=large)
    game.click("Table rules", "Single deck, 6:5")
    game.click_id(("decks", 2))
    assert "costs about 0.30" in game.words()
    assert "8 | +0.05 | Dealer's soft 17 | Stands | Hits | +0.20" in game.words()
    assert_tidy(game)
    game.click("Close")
    assert "BLACKJACK PAYS 6 TO 5. Dealer hits soft 17" in game.words() and game.view.left == 104
    game.press("F1")
    assert "Double after a split: No" in game.words()
    game.close()
    assert start(name="Ada").view.left == 104


def test_a_change_in_mid_round_waits_for_the_next(start, quick):
    game = start(name="Ada", table="casino", seed=7)
    game.press("Enter F2 R 6 Esc Esc")
    assert game.view.rules.hole_card
    game.press("F2 R 4 Esc Esc N S")
    assert 104 < game.view.left < 312 and game.view.rules.split_hands == 4
    game.press("Enter")
    assert game.view.left < 104
    assert [line["Deck"] for line in game.close()] == ["six_deck_shoe.txt", "two_deck_shoe.txt"]


@pytest.mark.parametrize("large", [True, *slow(False)])
def test_four_hands_and_the_coach_fit_the_smallest_window(start, large):
    game = start(FOUR_HANDS, "Ada", table="casino")
    game.change(split_hands=4, coach=True, show_count=True, large_text=large)
    for key in ("Enter", "P", "P", "P", "D", "S", "S", "H", "S"):
        game.press(key, dt=0.3)
        assert_tidy(game)
    assert game.view.tally.hands == 4


def test_the_european_dealers_card_comes_after_yours_and_the_hand_keeps_its_rules(start):
    game = start("6S KH 5S KD AH", "Ada", table="casino")
    game.change(hole_card=False)
    game.press("Enter")
    assert "Dealer: King of Hearts |" in game.words()
    game.press("D", dt=0.35)
    assert "21" in game.shown() and "Ace of Hearts" not in "".join(game.shown())
    assert "Dealer blackjack: −20" in game.words()
    game.click("Finish", "Records", "Sittings")
    game.click(next(label for label in game.buttons if "stacked" in label))
    assert "Dealer peeks for blackjack: No" in game.words() and "Dealer blackjack" in game.words()


def test_a_blackjack_against_an_ace_is_offered_even_money(start):
    game = start("AS AH KS KH", "Ada", table="casino")
    game.click("Deal", "Even money")
    assert "Even money: +10" in game.words()


def test_the_coach_does_not_count_on_a_double_that_cannot_be_paid(start):
    game = start(name="Ada", table="casino", seed=1255)
    game.press("C End Enter")
    assert "Hit: +42 " in game.words() and "Split: −3 " in game.words()


def test_a_cost_that_is_still_to_come_is_not_left_blank(start, monkeypatch):
    def edges(shoe, tables):
        assert (sum(shoe), tables[0].hits_soft_17) == (312, False) or go.wait(30)
        return dict.fromkeys(tables, 0.01)

    go = Event()
    monkeypatch.setattr("game.session.odds.edges", edges)
    game = start(name="Ada", table="casino")
    game.press("T")
    wait_for(lambda: game.tick() or game.session.odds.edges, "the table's own cost")
    assert "8 | … | Dealer's soft 17" in " | ".join(game.shown())
    go.set()


def test_a_round_is_played_when_no_card_is_left_for_the_dealer(start):
    game = start("5S AS 6S", "Ada", table="casino")
    game.change(hole_card=False, coach=True)
    game.press("Enter")
    assert "Cannot tell" in game.words()
    game.press("N S")
    assert game.close()[0]["Hands"] == "1"


def test_a_rule_that_cannot_apply_is_not_shown_and_moves_no_other_row(start, quick):
    game = start(name="Ada", table="casino")
    game.change(resplit_aces=True)
    game.press("T")
    place = game.rect_of(("hole_card", False))
    game.click_id(("hole_card", False))
    assert game.rect_of(("hole_card", False)) == place
    shown = {button.id[0] for button in game.page.buttons if isinstance(button.id, tuple)}
    assert "early_surrender" in shown and not shown & {"resplit_aces", "surrender"}
    game.press("Esc F1")
    assert "Split aces again" not in game.words() and "Early surrender: No" in game.words()


@pytest.mark.parametrize(
    ("decks", "offered", "said"),
    [
        (1, "50%", "The 52 cards are shuffled once fewer than 26 are left."),
        (2, "50% 64% 75%", "The 104 cards are shuffled once fewer than 26 are left."),
        (6, "50% 65% 75% 85%", "The 312 cards are shuffled once fewer than 47 are left."),
    ],
)
def test_the_panel_offers_the_shuffles_that_can_happen(start, quick, decks, offered, said):
    game = start(name="Ada", table="casino")
    game.change(dealt_share=0.85)
    game.press("T")
    game.click_id(("decks", decks))
    assert said in game.words()
    assert [words for words in game.buttons if "%" in words] == offered.split()
    assert game.button(offered.split()[-1]).on
    game.click("1 round")
    assert "The cards are shuffled after every round." in game.words()
    game.press("Esc Enter N S")
    assert game.view.left == 52 * decks


@pytest.mark.parametrize(
    ("table", "cost"),
    [("Strip 6:5", "1.98"), *(pytest.param(*row, marks=pytest.mark.slow) for row in OTHERS)],
)
def test_todays_tables_cost_what_farmers_analyser_says(start, table, cost):
    game = start(name="Ada", table="casino")
    game.click("Table rules", table)
    assert f"a fresh shoe here costs about {cost}" in game.words()
    assert "…" not in game.words()


def test_where_a_blackjack_takes_one_bet_the_other_is_returned(start):
    game = start("8S KH 8D KC KD AH", "Ada", table="casino")
    game.change(hole_card=False, original_bets_only=True)
    game.press("Enter P S S")
    assert "−10 | Dealer blackjack" in game.words() and "Bet returned |" in game.words()
    assert_tidy(game)


@pytest.mark.parametrize("pair", ["AS 6H AD", "2S 6H 2D"])
def test_a_pair_that_cannot_be_paid_for_marks_no_other_hands_cell(start, pair):
    game = start(f"KS KC 8S 9C {pair} " + "KD 9S 2S AH " * 30, "Ada", table="casino")
    game.press("End Enter S Enter B")
    assert "against 6" not in game.words()


@pytest.mark.parametrize(
    ("keys", "counted"), [("", 1), ("C", 0), ("C C", 0), ("B Esc", 0), ("F2 C Esc C", 1)]
)
def test_only_an_unaided_move_counts_as_training(start, keys, counted):
    game = start(name="Ada", table="casino", seed=7)
    game.press(f"Enter N {keys} S")
    game.settle()
    assert len(game.session.people.training("Ada").cells) == counted


def test_no_two_shuffles_on_offer_are_nearly_the_same(start):
    game = start(name="Ada", table="trainer")
    game.change(company=2)
    game.press("T")
    game.click_id(("decks", 2))
    assert [words for words in game.buttons if "%" in words] == ["50%", "65%"]
